// What a turn notice says. It is made from a battle's listing and its result, which any watcher may read.
import type { Battle } from '../../src/engine/battle/battle.ts';
import { sideName } from '../../src/engine/setup/sides.ts';
import type { Listing } from '../../src/session/online/protocol.ts';
import { msg, type Text } from '../../src/text/text.ts';
import { textFor } from './http.ts';
import { openRequestOf } from './undo-rules.ts';

/**
 * Keeps letters, digits and the punctuation of a sentence, rather than trust an escape to be read as we
 * mean it. With a space after each dot and colon, nothing is left that could be a link or an emoji's name.
 */
function plain(text: string, most: number): string {
  const kept = text
    .replace(/[^\p{L}\p{M}\p{N}.,:;!?'’&()·-]+/gu, ' ')
    .replace(/([.:])(?=[\p{L}\p{M}\p{N}-])/gu, '$1 ');
  return Array.from(kept).slice(0, most).join('').trim();
}

function sentenceOf({ setup, state }: Battle, listing: Listing, seats: readonly string[]): Text {
  if (state.result) return msg('hosted.notice.over', { text: state.result.text });
  const called = listing.seats.filter(({ id }) => seats.includes(id));
  const names = called.map(({ name, side: id = '' }) => {
    const side = sideName(setup, id);
    return name === undefined ? side : msg('hosted.notice.player', { user: name, side });
  });
  // Team-mates with no names would each be called by their side's.
  const users = [...new Map(names.map((name) => [JSON.stringify(name), name])).values()];
  const undo = openRequestOf(listing);
  return undo && called.some(({ side = '' }) => undo.awaited.includes(side))
    ? msg('hosted.notice.undo', { users, side: sideName(setup, undo.side) })
    : msg('hosted.notice.turn', { users });
}

/** `seats` are the ids of those that it calls for. With the address it stays under Discord's 2,000 characters. */
export function noticeOf(battle: Battle, listing: Listing, seats: readonly string[]): string {
  const t = textFor(battle.setup);
  const title = plain(listing.title, 100) || plain(listing.scenario, 100);
  return `**${title}** · ${plain(t(sentenceOf(battle, listing, seats)), 500)}`;
}
