import type { State } from '../../engine/battle/state.ts';
import { getOrCreate } from '../../engine/memo.ts';
import type { Box, Geometry, Point } from '../../hex/geometry.ts';
import { inForce, type Feed, type Happening } from '../../session/feed/feed.ts';
import type { Controller } from '../controller.ts';
import { counterOf, type Counter } from '../map/counters.ts';
import { preferences, wantsLessMotion } from '../preferences.ts';
import { promptHexes } from '../map/prompt-marks.ts';
import type { Shape } from '../shapes.ts';
import { focusOn } from './framing.ts';
import type { Label } from './labels.ts';
import { lastTurnMarks } from './last-turn.ts';
import { markShapes, weightAt } from './marks.ts';
import { rate } from './pace.ts';
import { joinSteps, happeningsIn, positionIn, stepsOf, type Step } from './steps.ts';
import { laidOut, Timeline, type PlacedPiece } from './timeline.ts';

/** All that playback adds to the map at one moment. */
export interface Picture {
  /** Beneath the counters. It is the same list until it changes. */
  lastTurn: Shape[];
  /** Drawn in place of the counters that are `hidden`, and of those that are no longer there. */
  counters: (Counter & { opacity: number })[];
  shapes: Shape[];
  labels: readonly Label[];
  isPlaying: boolean;
}

/** The part of the map that is on screen. */
export interface Viewport extends Box {
  /** Pixels to a unit of the map. */
  scale: number;
  /** The width of the symbols that stand in for counters, or 0. */
  symbol: number;
}

/** A host's map. Its points are in the map's own units. */
export interface Painter {
  viewport(): Viewport;
  /** Centres the view on a box, in that many milliseconds. */
  glideTo(box: Box, milliseconds: number): void;
  paint(picture: Picture): void;
}

/** However long a turn is, it is shown in this many steps. */
const MOST_STEPS = { waiting: 5, again: 6 };
/** Milliseconds for the view to reach a step that is off screen. */
const PAN = 350;
/** A hidden tab gets no frames. It goes on from where it stopped, so no frame counts for more than this. */
const LONGEST_FRAME = 250;
const NONE: ReadonlySet<string> = new Set();

/** Equal for two pieces that are drawn alike. */
const looksOf = ({ unit, at }: PlacedPiece): string =>
  JSON.stringify([unit.id, at, unit.pieces, unit.markers]);

/** Shows the feed's happenings on the map, one step after another. It never holds up a command. */
export class Playback {
  /** Told of each step as it begins, with the happenings that it shows together. */
  readonly onStep = new Set<(happenings: readonly Happening[]) => void>();
  /** The units whose true counters are not to be drawn yet. It is the same set until it changes. */
  hidden = NONE;
  private shown?: { controller: Controller; painter: Painter; feed: Feed };
  /** The state number up to which the feed has been made into steps. */
  private taken = 0;
  /** The state number whose prompt has been brought into view. */
  private asked = 0;
  private waiting: Step[] = [];
  /** How many steps those that wait are joined into. */
  private most = MOST_STEPS.waiting;
  private current?: { timeline: Timeline; time: number };
  private readonly timelines = new WeakMap<Step, Timeline>();
  /** The units that the host draws itself. */
  private resting = NONE;
  private lastTurn?: { sources: unknown[]; shapes: Shape[] };
  private frame?: number;

  get isPlaying(): boolean {
    return this.current !== undefined;
  }

  /** The view whose terrain and features are to be drawn, while the latest would show too much. */
  get ground(): State | undefined {
    if (!this.current) return undefined;
    const { timeline, time } = this.current;
    return timeline.step[time < timeline.impact ? 'before' : 'after'].ground;
  }

  /** Plays on that map whatever happens from now on. */
  attach(controller: Controller, painter: Painter): void {
    this.shown = { controller, painter, feed: controller.feed };
    this.taken = this.asked = controller.stateNumber;
  }

  detach(): void {
    this.stop();
    this.paint();
    this.shown = undefined;
  }

  /** To be called whenever the host draws, before it reads `hidden` or `ground`. */
  follow(): void {
    const { shown } = this;
    if (shown && shown.feed !== shown.controller.feed) {
      const [before, { feed }] = [shown.feed, shown.controller];
      shown.feed = feed;
      this.take(before, feed);
    }
    if (shown && !this.current && this.asked !== shown.feed.stateNumber) {
      // Once playback is over, the view goes to whatever the open prompt is about.
      const { controller, feed } = shown;
      this.asked = feed.stateNumber;
      this.reveal(promptHexes(controller).map((hex) => controller.geometry.centre(hex)));
    }
    this.paint();
  }

  /** Goes straight to the present position. */
  skip(): void {
    if (!this.isPlaying) return;
    this.stop();
    this.shown?.controller.host.changed();
  }

  /** Plays again all that happened after a state number. */
  playAgain(since: number): void {
    if (!this.shown) return;
    this.stop();
    this.taken = this.shown.feed.stateNumber;
    this.most = MOST_STEPS.again;
    this.enqueue(this.stepsAfter(since));
    this.shown.controller.host.changed();
  }

  /** Queues what a new feed adds to the one `before`. An undo ends playback. */
  private take(before: Feed, feed: Feed): void {
    const sameViewer = feed.setup === before.setup;
    const rewritten = sameViewer && feed.updates[before.stateNumber - 1] !== before.updates.at(-1);
    if (rewritten || feed.updates.slice(before.stateNumber).some(({ cause }) => cause === 'undo')) {
      this.stop();
      this.taken = feed.stateNumber;
      return;
    }
    if (!sameViewer) {
      // What was still to be shown may hold the last viewer's secrets, so it is read again from this feed.
      this.taken = this.current?.timeline.step.since ?? this.taken;
      this.stop();
    }
    const since = this.taken;
    // An attack's rolls may arrive one by one, and its shot waits for the last.
    const whole = feed.updates.findLast(
      ({ cause, view }) => cause !== 'roll' || view.prompt?.kind !== 'dice',
    );
    this.taken = Math.max(since, whole?.stateNumber ?? 0);
    if (preferences().speed !== 'instant') this.enqueue(this.stepsAfter(since));
    else if (this.taken > since) {
      this.stop();
      this.announce(feed.updates.slice(since, this.taken).flatMap(({ happenings }) => happenings));
    }
  }

  private stepsAfter(since: number): Step[] {
    if (!this.shown) return [];
    const { feed, controller } = this.shown;
    const updates = inForce(feed.updates).filter(
      ({ cause, stateNumber }) => cause !== 'undo' && stateNumber <= this.taken,
    );
    const played = updates.findLastIndex(({ stateNumber }) => stateNumber <= Math.max(1, since));
    const start = updates[played];
    return start ? stepsOf(controller, start.view, updates.slice(played + 1)) : [];
  }

  private enqueue(steps: Step[]): void {
    this.waiting = joinSteps([...this.waiting, ...steps], this.most);
    if (!this.current) this.next();
    if (!this.current || !this.shown) return;
    const { geometry, view } = this.shown.controller;
    const timelines = [
      this.current.timeline,
      ...this.waiting.map((step) => this.timelineOf(geometry, step)),
    ];
    const layouts = timelines
      .flatMap((each) => each.layouts)
      .map((all) => new Set(all.map(looksOf)));
    const pieces = laidOut(geometry, positionIn(view).pieces);
    const rests = (piece: PlacedPiece): boolean =>
      !timelines.some(({ walks }) => walks.has(piece.unit.id)) &&
      layouts.every((layout) => layout.has(looksOf(piece)));
    const resting = new Set(pieces.filter(rests).map(({ unit }) => unit.id));
    this.resting = resting;
    this.hidden = new Set(pieces.map(({ unit }) => unit.id).filter((id) => !resting.has(id)));
    if (this.frame === undefined) this.askFrame(performance.now());
  }

  private timelineOf(geometry: Geometry, step: Step): Timeline {
    return getOrCreate(this.timelines, step, () => new Timeline(geometry, step));
  }

  private announce(happenings: readonly Happening[]): void {
    if (happenings.length > 0) for (const listener of this.onStep) listener(happenings);
  }

  /** Begins the next step that takes time, or stops. */
  private next(): void {
    for (let step; this.shown && (step = this.waiting.shift());) {
      const timeline = this.timelineOf(this.shown.controller.geometry, step);
      this.announce(happeningsIn(step));
      if (timeline.duration === 0) continue;
      this.current = { timeline, time: this.reveal(timeline.focus) ? -PAN : 0 };
      return;
    }
    this.stop();
  }

  /** Says whether the view has to move. */
  private reveal(points: readonly Point[]): boolean {
    const painter = preferences().follow ? this.shown?.painter : undefined;
    const box = painter && focusOn(points, painter.viewport());
    if (box) painter.glideTo(box, wantsLessMotion() ? 0 : PAN / rate());
    return box !== undefined;
  }

  private stop(): void {
    if (this.frame !== undefined) cancelAnimationFrame(this.frame);
    this.current = this.frame = undefined;
    this.waiting = [];
    this.most = MOST_STEPS.waiting;
    this.hidden = NONE;
  }

  private askFrame(last: number): void {
    this.frame = requestAnimationFrame((now) => {
      this.askFrame(now);
      this.advance(Math.min(LONGEST_FRAME, Math.max(0, now - last)) * rate());
    });
  }

  private advance(elapsed: number): void {
    const { current, shown, ground } = this;
    if (!current || !shown) return;
    current.time += elapsed;
    if (current.time >= current.timeline.duration) this.next();
    const now = this.ground;
    const sameGround = now?.features === ground?.features && now?.terrain === ground?.terrain;
    if (now && sameGround) this.paint();
    else shown.controller.host.changed();
  }

  private lastTurnShapes({ feed, viewer, geometry }: Controller, weight: number): Shape[] {
    const played = preferences()['last-turn'] ? this.current?.timeline.step.since : 0;
    const sources = [feed, played, weight];
    if (!this.lastTurn?.sources.every((source, index) => source === sources[index])) {
      const marks = lastTurnMarks(geometry.grid, feed, viewer, played);
      const shapes = markShapes(geometry, marks, weight).map((each) => ({
        ...each,
        opacity: 0.85,
      }));
      this.lastTurn = { sources, shapes };
    }
    return this.lastTurn.shapes;
  }

  /** Draws the present moment. A host calls it too, when its view has moved. */
  paint(): void {
    if (!this.shown) return;
    const { controller, painter } = this.shown;
    const { scale, symbol } = painter.viewport();
    const weight = weightAt(scale);
    const frame = this.current?.timeline.frameAt(this.current.time, weight, wantsLessMotion());
    const { pieces = [], shapes = [], labels = [] } = frame ?? {};
    const counters = pieces
      .filter(({ unit }) => !this.resting.has(unit.id))
      .map((piece) => ({ ...counterOf(controller, piece, symbol), opacity: piece.opacity }));
    painter.paint({
      lastTurn: this.lastTurnShapes(controller, weight),
      counters,
      shapes,
      labels,
      isPlaying: this.isPlaying,
    });
  }
}

const playbacks = new WeakMap<Controller, Playback>();

/** It is kept apart from its controller, so that Foundry loads it only with a battle's scene. */
export const playbackOf = (controller: Controller): Playback =>
  getOrCreate(playbacks, controller, () => new Playback());
