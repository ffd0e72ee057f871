import {
  readDice,
  successesIn,
  type DiceCard,
  type Pool,
} from '../../../engine/battle/dice-card.ts';
import type { Question } from '../../../engine/forms/form.ts';
import type { Transaction } from '../../../engine/battle/transaction.ts';
import type { ProceduresOf } from '../../../engine/rules/bind-rules.ts';
import type { FeatureState } from '../../../engine/battle/state.ts';
import { msg, type MessageKey } from '../../../text/messages.ts';
import type { Message, Text } from '../../../text/text.ts';
import type { Board } from './board.ts';
import { facingMarkers, facingOf, hasFacing } from './movement/facing.ts';
import { is, onMap, Position, type Stand } from './position.ts';
import { withoutSecrets } from './sight/secrecy.ts';
import { possibleSpotters, spots, watcher } from './sight/sight.ts';
import type { Fft2Task, Flow, Note } from './tasks.ts';
import { viewOf } from './view.ts';

export type Deed = (turn: Turn) => void;
export type Procedures<K extends Fft2Task['type']> = ProceduresOf<Fft2Task, K, Position, Turn>;

export function standQuestion(
  position: Position,
  field: string,
  ask: Text,
  among: () => readonly Stand[],
): Question<Stand> {
  const look = (stand: Stand) => ({ label: position.name(stand), unit: stand.id });
  return { field, ask, by: 'unit', among, value: ({ id }) => id, look };
}

/** The pools as rolled, and how many successes each had. */
export function readAll(
  pools: readonly Pool[],
  faces: number[][],
): { rolls: DiceCard['pools']; made: number[] } {
  const rolls = pools.map((pool, index) => readDice(pool, faces[index]));
  return { rolls, made: rolls.map(successesIn) };
}

/** The changes that the game's procedures make, in the game's own words. */
export class Turn {
  private last?: Position;

  constructor(
    private readonly board: Board,
    readonly play: Transaction<Fft2Task>,
  ) {}

  get position(): Position {
    if (this.last?.state !== this.play.state) this.last = new Position(this.board, this.play.state);
    return this.last;
  }

  /** For whatever is decided on a side's behalf, which must know no more than the side does. */
  viewFor(side: string): Position {
    return new Position(this.board, viewOf(this.position, side));
  }

  setFlow(changes: Partial<Flow>): void {
    this.play.emit({ type: 'flow-set', flow: { ...this.position.flow, ...changes } });
  }

  note(id: string, changes: Partial<Record<Note, number>>): void {
    this.play.change(id, ({ notes }) => {
      const kept = Object.entries({ ...notes, ...changes }).filter(([, value]) => value);
      return { notes: kept.length > 0 ? Object.fromEntries(kept) : undefined };
    });
  }

  /** Takes off every note that begins with one of the words. */
  forget({ id, notes = {} }: Stand, ...starts: string[]): void {
    const gone = Object.keys(notes).filter((note) =>
      starts.some((start) => note.startsWith(start)),
    );
    this.note(id, Object.fromEntries(gone.map((note) => [note, 0])));
  }

  /** It replaces any marker of the same group. */
  mark(id: string, marker: string, on = true): void {
    const { book } = this.board;
    const group = on ? book.row('markers', marker)?.group : undefined;
    const stays = (other: string): boolean =>
      other !== marker && (!group || book.row('markers', other)?.group !== group);
    this.play.change(id, ({ markers }) =>
      markers.includes(marker) === on
        ? {}
        : { markers: [...markers.filter(stays), ...(on ? [marker] : [])] },
    );
  }

  face(stand: Stand, direction: number): void {
    const marker = facingMarkers(this.board.grid)[direction];
    if (marker !== undefined && hasFacing(this.position, stand)) this.mark(stand.id, marker);
  }

  /** A towed gun is left pointing the way that its tractor does. */
  alight(stand: Stand, carrier: Stand, hex: number): void {
    this.play.change(stand.id, () => ({ carrier: undefined, hex }));
    this.face(stand, facingOf(this.position, carrier) ?? 0);
  }

  /** What names an unspotted stand is shown only to its side. */
  private audience(about: readonly Stand[]): { only?: string } {
    const hidden = about.find((stand) => !is(stand, 'spotted'));
    return hidden ? { only: hidden.side } : {};
  }

  tell(key: MessageKey, stand: Stand, args?: Message['args']): void {
    const text = msg(key, { unit: this.position.name(stand), ...args });
    this.play.emit({ type: 'note', text, ...this.audience([stand]) });
  }

  show(card: DiceCard, about: readonly Stand[] = []): void {
    const audience = this.audience(about);
    const shown = audience.only === undefined ? withoutSecrets(this.position, card) : card;
    this.play.emit({ type: 'rolled', card: shown, ...audience });
  }

  removeFeatures(unwanted: (feature: FeatureState) => boolean): void {
    for (const hex of new Set(this.play.state.features.filter(unwanted).map((each) => each.hex))) {
      const features = this.play.state.features.filter(
        (each) => each.hex === hex && !unwanted(each),
      );
      this.play.emit({ type: 'features-set', hex, features });
    }
  }

  /** A number that no feature on the map has. */
  get newGroup(): number {
    return Math.max(0, ...this.play.state.features.map(({ group = 0 }) => group)) + 1;
  }

  /** Rulebook 10.5: what one stand spots, all do. With `around`, only that stand has changed. */
  spot(around?: string): void {
    const { position } = this;
    const changed = position.stand(around);
    for (const target of position.state.units.filter(
      (stand) => onMap(stand) && !is(stand, 'spotted'),
    )) {
      const spotters =
        !changed || changed === target
          ? possibleSpotters(position, target)
          : [changed].filter(({ side }) => side !== target.side);
      if (!spotters.some((spotter) => spots(position, spotter, target))) continue;
      this.mark(target.id, 'spotted');
      const text = msg('fft2.log.spotted', {
        unit: position.name(target),
        hex: position.grid.name(target.hex),
      });
      this.play.emit({ type: 'revealed', text });
    }
  }

  /** At the start of a phase, a stand that no enemy sees is lost track of. */
  loseTrack(): void {
    const { position } = this;
    for (const target of position.state.units.filter((stand) => is(stand, 'spotted'))) {
      const sees = (enemy: Stand) =>
        position.grid.distance(enemy.hex, target.hex) <= 1 || watcher(position, enemy)(target.hex);
      if (!onMap(target) || !position.enemiesOf(target.side).some(sees))
        this.play.unmark(target.id, 'spotted');
    }
  }
}
