import { onMap, unitOf, type UnitState } from '../../engine/battle/state.ts';
import type { Form } from '../../engine/forms/form.ts';
import { getOrCreate } from '../../engine/memo.ts';
import { NO_HEX } from '../../hex/grid.ts';
import { inForce } from '../../session/feed/feed.ts';
import type { Controller } from '../controller.ts';
import { frames } from './frames.ts';
import { hexArea, hexLine, type Shape } from '../shapes.ts';

interface Marked {
  firers: UnitState[];
  victims: UnitState[];
  hexes: number[];
  subjects: UnitState[];
}

const MARKED = new WeakMap<object, Marked>();

/** A screen that waits cannot read the question, but it has seen the move or the shot that led to it. */
function aboutSeenBy({ game, view, feed, grid }: Controller): Form['about'] {
  const { prompt } = view;
  const reaction = prompt?.kind === 'decision' && game.reactions?.[prompt.task.type];
  if (!reaction) return undefined;
  const updates = inForce(feed.updates);
  const since = reaction === 'move' ? updates.findLastIndex(({ cause }) => cause === 'order') : 0;
  const seen = updates.slice(since).flatMap(({ happenings }) => happenings);
  const ends = ['moved', 'placed', 'phase', ...(reaction === 'shot' ? ['fired'] : [])];
  const last = seen.findLast(({ type }) => ends.includes(type));
  if (last?.type === 'fired') {
    const { unit, target, to } = last;
    const firers = unit === undefined ? [] : [unit];
    if (target !== undefined) return { firers, victims: [target] };
    return { firers, hexes: to === undefined ? [] : [grid.find(to)] };
  }
  const isMove = reaction === 'move' && (last?.type === 'moved' || last?.type === 'placed');
  return isMove && unitOf(view, last.unit)?.side !== prompt.side
    ? { victims: [last.unit] }
    : undefined;
}

function markedBy(controller: Controller): Marked {
  const { view, menu, offers } = controller;
  // The offers are made anew whenever the question or its answers change.
  return getOrCreate(MARKED, offers, () => {
    const about = menu ? menu.form.about : aboutSeenBy(controller);
    const subject = about ? undefined : menu?.form.subject;
    // A passenger is marked at its carrier.
    const counters = (ids: readonly string[] = []): UnitState[] =>
      ids.flatMap((id) => unitOf(view, unitOf(view, id)?.carrier ?? id) ?? []).filter(onMap);
    return {
      firers: counters(about?.firers),
      victims: counters(about?.victims),
      hexes: about?.hexes?.filter((hex) => hex !== NO_HEX) ?? [],
      subjects: counters(subject === undefined ? [] : [subject]),
    };
  });
}

/** Where the open prompt's action is, the victims first. */
export function promptHexes(controller: Controller): number[] {
  const { firers, victims, hexes, subjects } = markedBy(controller);
  const of = (units: UnitState[]): number[] => units.map(({ hex }) => hex);
  return [...new Set([...of(victims), ...hexes, ...of(subjects), ...of(firers)])];
}

/** The way of a move that waits for its last click. */
function waitingMove({ menu, offers, acting, geometry }: Controller): Shape[] {
  const choices = menu?.order ? offers.flatMap((offer) => offer.choices) : [];
  const { path, hex } = choices.find((each) => each.selected && each.path) ?? {};
  if (!path || hex === undefined || !acting || !onMap(acting)) return [];
  return [
    hexLine(geometry, 'path', [acting.hex, ...path]),
    hexArea(geometry, 'selected', [hex], 0.92),
  ];
}

/** Marks the units that the open prompt is about. */
export function promptShapes(controller: Controller): Shape[] {
  const { geometry, selected, menu } = controller;
  // While the player picks a target, the crosshairs and the line to it say all this already.
  const aiming = menu?.form.groups.some(({ by }) => by === 'target');
  const { hexes, subjects, ...units } = markedBy(controller);
  const [firers, victims] = aiming ? [[], []] : [units.firers, units.victims];
  const aims = victims.length > 0 ? victims.map(({ hex }) => hex) : hexes;
  // Lines from each of many to each of many would tell nothing.
  const plain = firers.length === 1 || new Set(aims).size === 1;
  const lines = (plain ? firers : []).flatMap(({ hex }) =>
    [...new Set(aims)].filter((aim) => aim !== hex).map((aim) => lineOfFire(controller, hex, aim)),
  );
  const actors = [...firers, ...subjects].filter((unit) => unit !== selected);
  return [
    ...lines,
    ...(hexes.length > 0 ? [hexArea(geometry, 'victim', hexes, 0.92)] : []),
    ...(actors.length > 0 ? [frames(controller, 'firer', actors)] : []),
    ...(victims.length > 0 ? [frames(controller, 'victim', victims)] : []),
    ...waitingMove(controller),
  ];
}

/** An arrow that stops short of both counters, and leaves their faces legible. */
function lineOfFire({ geometry }: Controller, from: number, to: number): Shape {
  const [a, b] = [geometry.centre(from), geometry.centre(to)];
  const angle = Math.atan2(b.y - a.y, b.x - a.x);
  const off = ({ x, y }: typeof a, length: number, turn = 0) => ({
    x: x + length * Math.cos(angle + turn),
    y: y + length * Math.sin(angle + turn),
  });
  const tip = off(b, -42);
  const head = [off(tip, -16, 0.5), tip, off(tip, -16, -0.5)];
  return { kind: 'line', role: 'firer', strokes: [[off(a, 38), tip], head] };
}
