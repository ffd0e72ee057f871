import type { State } from '../../engine/battle/state.ts';
import { sideName } from '../../engine/setup/sides.ts';
import type { Update } from '../../session/feed/feed.ts';
import { msg, type Text } from '../../text/text.ts';
import type { Controller } from '../controller.ts';
import { entriesOf, lineFor, rollAt } from '../story/entries.ts';
import { diceLines, whereText } from '../story/gist.ts';

/** Puts into words, once each, what has happened on one screen. */
export class Narrator {
  private told: number;
  private asked = '';
  private view?: State;

  constructor(private readonly controller: Controller) {
    this.told = controller.stateNumber;
  }

  /** The log's own lines, with each card read out in full. */
  private linesOf(updates: readonly Update[]): Text[] {
    const { feed } = this.controller;
    const isUndo = ({ cause, happenings }: Update) => cause === 'undo' && happenings.length === 0;
    const undo = updates.findIndex(isUndo);
    const lines = entriesOf(feed, undo < 0 ? updates : updates.slice(0, undo)).flatMap((entry) => {
      if (entry.type !== 'rolled') return [lineFor(feed, entry)];
      const { at, card } = entry;
      // The shots may have come in an update that has already been told.
      const where = whereText(rollAt(feed, at, card)?.shots ?? []);
      const heading = where === undefined ? [card.title] : [card.title, where];
      return [...heading, ...diceLines(card), ...card.results];
    });
    if (undo < 0) return lines;
    return [...lines, msg('access.undone'), ...this.linesOf(updates.slice(undo + 1))];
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
    return [...this.linesOf(updates).map(host.t), ...this.turnLines()];
  }
}
