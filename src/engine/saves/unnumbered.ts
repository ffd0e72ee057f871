// The entries of format 1 have no numbers, so a gap among them shows only in what they hold.
import type { Battle, LogEntry } from '../battle/battle.ts';
import type { BattleEvent } from '../battle/events.ts';
import { readAll, type DiceCard } from '../battle/dice-card.ts';
import { pileOf, type State, type Task } from '../battle/state.ts';
import type { Fault } from '../setup/references.ts';
import { fault } from './damage.ts';

type Rolls = DiceCard['pools'];

const same = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other);

/** The same orders or dice cannot do the same to the units twice running. */
function isDoubled(battle: Battle, entry: LogEntry): boolean {
  const { log, state, stateNumber } = battle;
  const last = log.at(-1);
  if (!same(entry.command, last?.command) || !same(entry.events, last?.events)) return false;
  return !same(battle.stateAt(stateNumber - 1).units, state.units);
}

/** A task that rolls in stages keeps the dice so far, and its card shows them all. */
const keptBy = (task?: Task & { rolled?: Rolls }): Rolls => task?.rolled ?? [];

function rollsIn(event: BattleEvent): Rolls[] {
  if (event.type === 'rolled') return [event.card.pools];
  return event.type === 'waiting' ? [event.prompt?.task, ...event.agenda].map(keptBy) : [];
}

/** A card may put a bare message, such as "an unspotted stand", in the place of a name. */
function saysTheSame(shown: unknown, asked: unknown): boolean {
  if (typeof shown !== 'object' || shown === null) return shown === asked;
  if (same(Object.keys(shown), ['key'])) return true;
  const parts = Object(asked) as Record<string, unknown>;
  return Object.entries(shown).every(([key, part]) => saysTheSame(part, parts[key]));
}

/** Whether the entry records other dice than those that the battle asked for. */
function showsOtherDice({ prompt }: State, events: BattleEvent[], faces: number[][]): boolean {
  if (prompt?.kind !== 'dice') return false;
  // A stage with no dice is passed without a roll.
  const gistOf = (rolls: Rolls) =>
    rolls.flatMap(({ id, label, side = prompt.side, sides, hitOn, dice }) =>
      dice.length > 0 ? { id, label, side, sides, hitOn, faces: dice.map(({ face }) => face) } : [],
    );
  const asked = gistOf([...keptBy(prompt.task), ...readAll(prompt.pools, faces).rolls]);
  const shown = events
    .flatMap(rollsIn)
    .map(gistOf)
    .filter(({ length }) => length > 0);
  const isAsked = (gist: unknown[]) => gist.length === asked.length && saysTheSame(gist, asked);
  return asked.length > 0 && shown.length > 0 && !shown.some(isAsked);
}

/** A draw takes one card from a deck, and adds one to a hand. */
function drawsTooMany(state: State, events: BattleEvent[]): boolean {
  const drawn = events.findIndex((event) => event.type === 'card' && event.action === 'drawn');
  const piles = events.slice(0, Math.max(0, drawn)).filter((event) => event.type === 'pile-set');
  return piles.some(({ id, cards }) => Math.abs(cards.length - pileOf(state, id).length) !== 1);
}

/** For an entry whose command is what the battle waits for. */
export function gapFault(battle: Battle, entry: LogEntry): Fault | undefined {
  const { state } = battle;
  const { command, events } = entry;
  if (command.type !== 'roll' && command.type !== 'decide') return undefined;
  if (isDoubled(battle, entry)) return fault([], 'doubled');
  if (command.type !== 'roll') return undefined;
  const isOther = showsOtherDice(state, events, command.faces) || drawsTooMany(state, events);
  return isOther ? fault(['events'], 'wrong-dice') : undefined;
}
