import { Battle, type LogEntry } from '../battle/battle.ts';
import { isRecord } from '../battle/commands.ts';
import type { Game } from '../game.ts';
import { isRefusal, refusal, type Refusal } from '../refusal.ts';
import type { Setup } from '../setup/rules-data.ts';
import { upgradeEntry } from './upgrade.ts';

export const SAVE_FORMAT = 2;

export interface Save {
  kind: 'sandtable-battle';
  format: number;
  setup: Setup;
  log: LogEntry[];
  /** The sides that the computer plays. Format 1 lacks it. */
  computer?: string[];
}

export function saveOf(battle: Pick<Battle, 'setup' | 'log'> & Partial<Battle>): Save {
  const { setup, log, computer = [] } = battle;
  return { kind: 'sandtable-battle', format: SAVE_FORMAT, setup, log, computer: [...computer] };
}

export const fileNameOf = ({ setup }: Pick<Battle, 'setup'>): string =>
  `${setup.scenario.id}.battle.json`;

/** Replays a save's events. One that cannot be played on is refused, and never altered. */
export function openSave(
  save: unknown,
  gameOf: (setup: Setup) => Game | Refusal,
): Battle | Refusal {
  if (!isRecord(save) || save.kind !== 'sandtable-battle') return refusal('not-a-save');
  if (typeof save.format === 'number' && save.format > SAVE_FORMAT) {
    return refusal('newer-save', { format: save.format, known: SAVE_FORMAT });
  }
  try {
    const { format, setup, log, computer = [] } = save as unknown as Save;
    const game = gameOf(setup);
    if (isRefusal(game)) return game;
    if (![1, SAVE_FORMAT].includes(format) || log[0]?.command.type !== 'begin')
      return refusal('damaged-save');
    const entries = log.map((entry) => upgradeEntry(entry, game));
    const battle = new Battle(setup, game, entries);
    battle.computer = computer;
    // Damage that replay passes over shows when the position is first read.
    const { state } = battle;
    for (const unit of state.units) game.sheet(state, unit);
    if (state.prompt) battle.referee.menu(state, state.prompt.side, {});
    return battle;
  } catch {
    return refusal('damaged-save');
  }
}
