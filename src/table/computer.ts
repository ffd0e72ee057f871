import type { ComputerHost } from '../ui/computer.ts';
import type { TableBattle } from './battle-view.ts';

const KEY = 'sandtable.computer';

function keep(sides: string[]): void {
  try {
    localStorage.setItem(KEY, sides.join());
  } catch {
    // The battle is not kept either, and the table says so.
  }
}

/** The sides that the computer played in the battle that the browser has kept. */
export function keptComputer(): string[] {
  try {
    return localStorage.getItem(KEY)?.split(',') ?? [];
  } catch {
    return [];
  }
}

export function computerAt(table: TableBattle, seed: number, given: string[]): ComputerHost {
  const { battle } = table;
  let sides = battle.setup.scenario.sides.flatMap(({ id }) => (given.includes(id) ? id : []));
  keep(sides);
  return {
    sides: () => sides,
    seat(side, on) {
      sides = [...sides.filter((each) => each !== side), ...(on ? [side] : [])];
      keep(sides);
      table.follow();
    },
    acts: () => true,
    async think(side) {
      const { ponder } = await import('../games/ponder.ts');
      return ponder(battle, side, seed);
    },
    submit: (command) => Promise.resolve(table.submit(command)),
  };
}
