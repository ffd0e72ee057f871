// Fixed lists of answers that the first release accepted, each with a prompt that people are now spared.
import { expect, it } from 'vitest';
import { fight as fft2 } from '../fft2-combat/support.js';
import { de, fight as toi, move, pass, RIFLES, skipTo, us } from '../toi/shorthand.js';

const DONE = { play: 'done' };

/** A regular has one die against a vehicle, and a Tiger's thick armor always cancels one hit. */
function tigerPasses(orders) {
  const t = toi({ forces: [us('w', 'regular', 'C1', 'op-fire'), de('x', 'tiger-i', 'E1')] });
  const command = { type: 'aside', aside: 'standing-orders', side: 'us', answers: orders };
  if (orders) expect(t.battle.submit(command)).toBeUndefined();
  return move(pass(t), 'x', 'D1');
}

it('holds op fire that could do no harm', () => {
  const t = tigerPasses();
  expect(t.waiting).toBe('us: op-fire');
  expect(t.order({ action: 'hold' }).waiting).toBe('germany: action-turn');
});

it('rolls for a harmless shot that standing orders take', () => {
  expect(tigerPasses({ when: 'always' }).waiting).toBe('us: attack');
});

it('declines a transfer between like squads', () => {
  const t = toi({ forces: [us('a', RIFLES, 'A1'), us('b', RIFLES, 'A1')] });
  skipTo(t, 'us: place-op-fire').order({});
  expect([t.waiting, t.state.round]).toEqual(['us: transfers', 1]);
  expect(t.order(DONE).state.round).toBe(2);
});

it('holds overwatch at a stand that is pinned and has passed its check', () => {
  const watchers = ['a', 'b'].map((id) => `${id} | us | us-infantry | D3 | overwatch`);
  const battle = fft2(['s | soviet | soviet-infantry | B3 | fired', ...watchers]);
  battle.order({ unit: 'a', target: 's' }).sixes(1).order(DONE).all(6).order(DONE);
  expect([battle.is('s', 'pinned'), battle.asks]).toEqual([true, 'us: overwatch']);
  expect(battle.order(DONE).asks).toBe('soviet: fire');
});

it('ends the Movement Phase of a first side whose stands are all yet to come', () => {
  const more = `## Sides\n\n| Side |\n|-|\n| us |\n| soviet |\n
    ## Zones\n\n| Zone | Hexes |\n|-|-|\n| west | A1 |\n
    ## Reserves\n\n| Id | Side | Unit | Zone | Round |\n|-|-|-|-|-|\n| a | us | m1a1 | west | 1 |`;
  const battle = fft2(['t | soviet | t-80u | K3'], { more });
  expect(battle.asks).toBe('us: movement');
  expect(battle.order(DONE).asks).toBe('soviet: movement');
});
