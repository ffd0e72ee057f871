import { Fault } from '../fault.js';

/** No side may take back a roll, a command that showed a hidden unit, or another side's command. */
export function checkUndo(battle, last, secrets) {
  const { command, events } = last;
  for (const { id: side } of battle.setup.scenario.sides) {
    if ('code' in battle.prepare({ type: 'undo', side })) continue;
    const revealed = secrets.revealedBy(last, side);
    const crossed =
      (command.type === 'roll' && 'a roll') ||
      (events.some(({ type }) => type === 'rolled') && 'a card of dice') ||
      (revealed && `the revealing of ${revealed}`) ||
      (command.side !== side && 'a command that is not its own');
    if (crossed) throw new Fault('undo', `${side} may undo ${crossed}`);
  }
}
