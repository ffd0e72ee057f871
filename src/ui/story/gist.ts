// A roll in few words.
import { thrownPools, type DiceCard } from '../../engine/battle/dice-card.ts';
import { msg, type Text } from '../../text/text.ts';
import { messageIn, type Roll } from './entries.ts';

const MOST_HEXES = 3;

/** Where an attack came from and where it fell, as far as the seat saw. */
export function hexesOf(shots: Roll['shots']): { from: string[]; to: string[] } {
  const struck = shots.filter(({ target }) => target !== undefined);
  const some = (hexes: (string | undefined)[]): string[] =>
    [...new Set(hexes)].filter((hex) => hex !== undefined).slice(0, MOST_HEXES);
  return {
    from: some(shots.map(({ from }) => from)),
    to: some((struck.length > 0 ? struck : shots).map(({ to }) => to)),
  };
}

/** The same, as a sentence. */
export function whereText(shots: Roll['shots']): Text | undefined {
  const { from, to } = hexesOf(shots);
  if (to.length === 0) return undefined;
  return msg('story.where', { count: from.length, from, to });
}

/** Each pool's faces, for a screen reader. */
export function diceLines(card: DiceCard): Text[] {
  return thrownPools(card)
    .filter(({ dice }) => dice.length > 0)
    .map(({ label, dice }) => {
      const value = dice.map(({ face, turnedTo }) => turnedTo ?? face).join(' ');
      return msg('access.value', { label, value });
    });
}

/** A line that says that nothing came of it, or that only gives figures. */
function isMinor(result: Text): boolean {
  const { key, args } = messageIn(result);
  const what = messageIn((args?.result ?? args?.what ?? '') as Text).key;
  return key === 'card.exchange' || /outcome\.(unharmed|passes)$/.test(what);
}

/** What came of a roll, the worst first. A lone target that the title names is not named again. */
export function outcomesOf({ title, results }: DiceCard): Text[] {
  const told = results.filter((each) => messageIn(each).key !== 'card.tally');
  return told
    .toSorted((a, b) => Number(isMinor(a)) - Number(isMinor(b)))
    .map((each) => {
      const { unit, hits, result, what = result } = messageIn(each).args ?? {};
      if (unit === undefined || what === undefined) return each;
      if (told.length > 1 || !JSON.stringify(title).includes(JSON.stringify(unit)))
        return msg('modifier.of', { unit, what });
      return hits ? msg('story.hits', { hits, result: what }) : (what as Text);
    });
}
