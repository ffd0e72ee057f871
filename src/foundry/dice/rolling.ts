// A roll is in the log before its card is posted, so a card never has to be applied.
import { wantsRealDice } from '../../engine/out-of-turn/real-dice.ts';
import { isRefusal } from '../../engine/refusal.ts';
import { msg } from '../../text/messages.ts';
import { isAuthority } from '../battle/authority-window.ts';
import { cardsOf, isCardOf, postCard, type Posting } from './chat.ts';
import { diceLanded, diceSoNice } from './dice-so-nice.ts';
import { rollOnce } from './dice.ts';
import { isPermitted } from '../settings.ts';
import type { StoredBattle } from '../battle/store.ts';
import { report } from '../language/text.ts';

/** The entries whose cards this client has seen to, so that a card that is deleted stays so. */
const seenTo = new WeakSet<object>();

/** Posts the last command's cards that the chat lacks, as after a reload. Gives the last that has dice to show. */
async function postMissing(stored: StoredBattle, rolls: Roll[]): Promise<Posting | undefined> {
  const { log } = stored.battle;
  const first = log.findLastIndex(({ command }) => command.type !== 'roll');
  let shown: Posting | undefined;
  for (const [index, entry] of log.slice(first).entries()) {
    if (seenTo.has(entry)) continue;
    seenTo.add(entry);
    for (const posting of cardsOf(stored, first + index)) {
      if (game.messages.some((message) => isCardOf(message, stored, posting))) continue;
      if (rolls.length > 0) shown = posting;
      const source = { battle: stored.id, place: posting.place };
      await postCard(posting.card, rolls.splice(0), source).catch((error: unknown) =>
        report(msg('foundry.no-card'), error),
      );
    }
  }
  return shown;
}

/** Rolls for as long as the battle waits for dice, but for real ones. A `request` asks for the first of those too. */
export async function rollDice(stored: StoredBattle, request?: string): Promise<void> {
  const { battle } = stored;
  // An attack's stages are rolled one by one, and share the card at its end.
  let rolls: Roll[] = [];
  let last = await postMissing(stored, []);
  for (let { prompt } = battle.state; prompt?.kind === 'dice'; { prompt } = battle.state) {
    const human = !stored.seats.computer.includes(prompt.side);
    const real = human && wantsRealDice(battle.state) && isPermitted(game.user, 'real-dice');
    if (!isAuthority() || (real && request === undefined)) break;
    const { roll, faces } = await rollOnce(stored, prompt.pools);
    const entry = battle.prepare({ type: 'roll', faces });
    if (isRefusal(entry)) break;
    await stored.write({ ...entry, request });
    request = undefined;
    // The number of blind dice is a secret, or they only stand for a shuffle.
    if (roll && !prompt.blind) rolls.push(roll);
    last = (await postMissing(stored, rolls)) ?? last;
    if (entry.events.some(({ type }) => type === 'rolled')) rolls = [];
  }
  // The tokens would otherwise give the result away.
  if (last && diceSoNice()) await diceLanded(stored, last);
}
