import {
  readDice,
  successesIn,
  type DiceCard,
  type Pool,
} from '../../../engine/battle/dice-card.ts';
import type { ProceduresOf } from '../../../engine/rules/bind-rules.ts';
import { msg, type MessageKey } from '../../../text/messages.ts';
import type { Message } from '../../../text/text.ts';
import { facingMarkers, facingOf, hasFacing } from './movement/facing.ts';
import { is, onMap, Position, type Stand } from './position.ts';
import { withoutSecrets } from './sight/secrecy.ts';
import { possibleSpotters, spots, watcher } from './sight/sight.ts';
import type { Fft2Task, Note, Fft2Types } from './tasks.ts';
import { viewOf } from './view.ts';
import { GameTransaction } from '../../../engine/rules/game-transaction.ts';

export type Deed = (turn: Turn) => void;
export type Procedures<K extends Fft2Task['type']> = ProceduresOf<Fft2Task, K, Position, Turn>;

export { unitQuestion as standQuestion } from '../../../engine/rules/position.ts';

/** The pools as rolled, and how many successes each had. */
export function readAll(
  pools: readonly Pool[],
  faces: number[][],
): { rolls: DiceCard['pools']; made: number[] } {
  const rolls = pools.map((pool, index) => readDice(pool, faces[index]));
  return { rolls, made: rolls.map(successesIn) };
}

/** The changes that the game's procedures make, in the game's own words. */
export class Turn extends GameTransaction<Fft2Types, Position> {
  get play(): this {
    return this;
  }

  /** For whatever is decided on a side's behalf, which must know no more than the side does. */
  viewFor(side: string): Position {
    return new Position(this.position.board, viewOf(this.position, side));
  }

  setData(id: string, changes: Partial<Record<Note, number>>): void {
    this.play.change(id, ({ data }) => {
      const kept = Object.entries({ ...data, ...changes }).filter(([, value]) => value);
      return { data: kept.length > 0 ? Object.fromEntries(kept) : undefined };
    });
  }

  /** Takes off every note that begins with one of the words. */
  forget({ id, data = {} }: Stand, ...starts: string[]): void {
    const gone = Object.keys(data).filter((note) => starts.some((start) => note.startsWith(start)));
    this.setData(id, Object.fromEntries(gone.map((note) => [note, 0])));
  }

  face(stand: Stand, direction: number): void {
    const marker = facingMarkers(this.position.board.grid)[direction];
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
