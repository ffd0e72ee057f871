import { expect, it, vi } from 'vitest';
import { Battle } from '../../src/engine/battle/battle.ts';
import { gameOf } from '../../src/games/registry.ts';
import { OrderBuilder } from '../../src/ui/order-builder.ts';
import { setupFrom } from '../support/battles.js';

it('gives no command from a screen that was relieved while it thought, and thinks again when it acts again', async () => {
  const setup = setupFrom({
    map: '. . .',
    forces: ['able | us | regular | A1', 'picket | germany | regular | C1'],
  });
  const answers = { unit: 'able', action: 'fatigue' };
  let acts = true;
  const submit = vi.fn(async () => undefined);
  const desk = new OrderBuilder({
    battle: new Battle(setup, gameOf(setup)),
    sides: () => [],
    allows: () => false,
    changed: () => undefined,
    computer: { sides: () => ['us'], acts: () => acts, think: async () => ({ answers }), submit },
  });
  acts = false;
  await new Promise((resolve) => setTimeout(resolve, 5));
  expect(submit).not.toHaveBeenCalled();
  acts = true;
  desk.reset();
  await vi.waitFor(() => expect(submit).toHaveBeenCalledOnce());
  expect(submit).toHaveBeenCalledWith({ type: 'decide', side: 'us', answers });
});
