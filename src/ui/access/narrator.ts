import type { DiceCard } from '../../engine/battle/dice-card.ts';
import { unitOf, type State } from '../../engine/battle/state.ts';
import { sideName } from '../../engine/setup/sides.ts';
import { NO_HEX } from '../../hex/grid.ts';
import { isTold, lineOf, type Update } from '../../session/feed/feed.ts';
import { msg, type Text } from '../../text/text.ts';
import type { Controller } from '../controller.ts';

function cardLines({ title, pools, results }: DiceCard): Text[] {
  const thrown = pools
    .filter(({ dice }) => dice.length > 0)
    .map(({ label, dice }) => {
      const value = dice.map(({ face, turnedTo }) => turnedTo ?? face).join(' ');
      return msg('access.value', { label, value });
    });
  return [title, ...thrown, ...results];
}

const names = (text: Text, hex: string): boolean =>
  typeof text === 'object' && 'args' in text && Object.values(text.args ?? {}).includes(hex);

/** Puts into words, once each, what has happened on one screen. */
export class Narrator {
  private told: number;
  private asked = '';
  private view?: State;

  constructor(private readonly controller: Controller) {
    this.told = controller.stateNumber;
  }

  private linesOf({ cause, happenings }: Update): Text[] {
    if (cause === 'undo' && happenings.length === 0) return [msg('access.undone')];
    return happenings
      .filter(isTold)
      .flatMap((each) => (each.type === 'rolled' ? cardLines(each.card) : [lineOf(each) ?? '']));
  }

  /** Where each counter that has moved now stands, unless the log says so. */
  private moveLines(updates: readonly Update[], logged: readonly Text[]): Text[] {
    const { game, view, grid } = this.controller;
    const moved = updates
      .flatMap(({ happenings }) => happenings)
      .flatMap((each) => (each.type === 'moved' ? (unitOf(view, each.unit) ?? []) : []));
    return [...new Set(moved)].flatMap((unit) => {
      if (unit.hex === NO_HEX) return [];
      const hex = grid.name(unit.hex);
      if (logged.some((line) => names(line, hex))) return [];
      return msg('access.moved', { unit: game.name(view, unit), hex });
    });
  }

  /** Whose decision it is, if that has changed. */
  private turnLines(): string[] {
    const { host, view, menu, aside, setup, game } = this.controller;
    const { t, seat } = host;
    if (view.prompt?.kind !== 'decision' || aside !== undefined) return [];
    const side = sideName(setup, view.prompt.side);
    const turn = t(msg('access.turn', { headline: game.headline(view), side }));
    const title = seat.handover === undefined ? menu?.form.title : msg('ui.handover', { side });
    const lines = title === undefined ? [turn] : [turn, t(title)];
    if (lines.join() === this.asked) return [];
    this.asked = lines.join();
    return lines;
  }

  /** What there is to say since it was last asked. */
  news(): string[] {
    const { host, feed, view } = this.controller;
    const updates = feed.updates.slice(this.told);
    if (view === this.view && updates.length === 0 && this.asked) return [];
    [this.told, this.view] = [feed.stateNumber, view];
    const logged = updates.flatMap((update) => this.linesOf(update));
    return [...[...logged, ...this.moveLines(updates, logged)].map(host.t), ...this.turnLines()];
  }
}
