// A roll in few words.
import { thrownPools, type DiceCard, type Die, type Pool } from '../../engine/battle/dice-card.ts';
import { msg, type Text } from '../../text/text.ts';
import { isSame, messageIn, type Roll } from './entries.ts';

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

/** The dice that there is room for, in their order, and how many are left out. The misses go first. */
export function diceWithin(
  pools: DiceCard['pools'],
  room: number,
): { shown: { die: Die; pool: Pool }[]; more: number } {
  const all = pools.flatMap((pool) => pool.dice.map((die) => ({ die, pool })));
  // The count of the rest takes the place of one die.
  const kept = all
    .toSorted((a, b) => Number(b.die.success) - Number(a.die.success))
    .slice(0, all.length > room ? room - 1 : undefined);
  return { shown: all.filter((each) => kept.includes(each)), more: all.length - kept.length };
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

/** Only the word for a pin differs with the kind of stand, so any other state is one state for all. */
function plainState(state: Text): Text {
  const { key, args } = messageIn(state);
  return args?.kind === undefined || key.endsWith('.pinned') ? state : { key };
}

/** Each state once, with the units that are in it. The state comes first, since a line may be cut short. */
export function byState(fates: readonly { state: Text; unit: Text }[]): Text[] {
  return fates
    .filter(({ state }, index) => fates.findIndex((each) => isSame(each.state, state)) === index)
    .map(({ state }) => {
      const units = fates.filter((each) => isSame(each.state, state)).map(({ unit }) => unit);
      return msg('story.state', { state, units });
    });
}

/** What came of a roll, harm first. A lone target that the title names is not named again. */
export function outcomesOf({ title, results }: DiceCard): Text[] {
  const told = results
    .filter((each) => messageIn(each).key !== 'card.tally')
    .sort((a, b) => Number(isMinor(a)) - Number(isMinor(b)))
    .map((text) => {
      const { unit, hits, result, what = result } = messageIn(text).args ?? {};
      const isFate = unit !== undefined && what !== undefined;
      if (!isFate) return { text, fate: undefined };
      return { text, fate: { unit: unit as Text, state: plainState(what as Text), hits } };
    });
  const fates = told.flatMap(({ fate }) => fate ?? []);
  const rest = told.flatMap(({ text, fate }) => (fate ? [] : [text]));
  const [lone] = fates;
  if (fates.length !== 1 || !lone || !JSON.stringify(title).includes(JSON.stringify(lone.unit)))
    return [...byState(fates), ...rest];
  const { hits, state } = lone;
  return [hits ? msg('story.hits', { hits, result: state }) : state, ...rest];
}
