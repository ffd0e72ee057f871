// A link that starts a battle: `?scenario=ID&side=SIDE&opponent=computer`.
import type { Setup } from '../engine/setup/rules-data.ts';
import { COMPUTER, PERSON, playersAgainst, type Beginning } from '../library/beginning.ts';
import { msg, type Text } from '../text/text.ts';

export const LINK_PARTS = ['scenario', 'side', 'opponent'] as const;

const OPPONENTS = [COMPUTER, PERSON];

type Linked = { setup: Setup; beginning: Beginning } | { fault: Text };

/** Undefined for an address that asks for no battle. One who names a side means to play the computer. */
export function readLink(query: URLSearchParams, setups: readonly Setup[]): Linked | undefined {
  const [id, side, opponent] = LINK_PARTS.map((name) => query.get(name) ?? undefined);
  if ((id ?? side ?? opponent) === undefined) return undefined;
  const wrong = (part: (typeof LINK_PARTS)[number], found: string, known: string[]): Linked => ({
    fault: msg(`table.link.${part}`, { found, known: known.join(', ') }),
  });
  const setup = setups.find(({ scenario }) => scenario.id === id);
  if (!setup) {
    const known = setups.map(({ scenario }) => scenario.id).sort();
    if (id) return wrong('scenario', id, known);
    return { fault: msg('table.link.no-scenario', { known: known.join(', ') }) };
  }
  const { sides } = setup.scenario;
  const own = sides.find(({ nations }) => nations.includes(side ?? ''));
  if (side !== undefined && !own) {
    const known = sides.map((each) => each.id);
    return wrong('side', side, known);
  }
  if (opponent !== undefined && !OPPONENTS.includes(opponent))
    return wrong('opponent', opponent, OPPONENTS);
  const players = playersAgainst(setup, opponent ?? (own ? COMPUTER : PERSON), own?.id);
  return { setup, beginning: { players } };
}
