import type { Battle } from '../../src/engine/battle/battle.ts';
import { rollPools } from '../../src/engine/battle/dice-card.ts';
import { systemRoller } from './system-roller.ts';

/** Real dice too, which a battle from elsewhere may wait for and the server does not allow. */
function rollAll(battle: Battle): void {
  for (let { prompt } = battle.state; prompt?.kind === 'dice'; { prompt } = battle.state)
    if (battle.submit({ type: 'roll', faces: rollPools(prompt.pools, systemRoller) })) return;
}

/**
 * For a battle that is not yet stored, so that the computer cannot get in first. A side that gave
 * standing orders before the battle came here keeps them.
 */
export function setQuickestOrders(battle: Battle): void {
  const people = battle.setup.scenario.sides.filter(({ id }) => !battle.computer.includes(id));
  for (const { id: aside, quickest: answers } of battle.game.outOfTurn)
    for (const { id: side } of people) {
      const hasOwn = battle.log.some(
        ({ command }) =>
          command.type === 'aside' && command.aside === aside && command.side === side,
      );
      if (!answers || hasOwn) continue;
      rollAll(battle);
      // It is refused only if the battle is over.
      battle.submit({ type: 'aside', side, aside, answers });
    }
}
