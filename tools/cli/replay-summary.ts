import type { UnitState } from '../../src/engine/battle/state.ts';
import { sideName } from '../../src/engine/setup/sides.ts';
import { Grid, NO_HEX } from '../../src/hex/grid.ts';
import { isTold, lineOf, viewIn, type Feed } from '../../src/session/feed/feed.ts';
import { viewerName, type Viewer } from '../../src/session/feed/viewer.ts';
import { refereeOf } from '../../src/session/seat.ts';
import { msg, type Translate } from '../../src/text/text.ts';
import * as luck from '../../src/ui/replay/luck.ts';
import type { Step } from '../../src/ui/replay/timeline.ts';
import { rounded, type Answer } from './answers.ts';

/** A battle up to a step, through one pair of eyes. */
interface Moment {
  feed: Feed;
  viewer: Viewer;
  steps: Step[];
  step: number;
  /** From the whole setup, which has the names of the enemy's divisions too. */
  t: Translate;
}

export function stateAnswer({ feed, steps, step, viewer, t }: Moment): Answer {
  const { setup, game } = refereeOf(feed);
  const { scenario } = setup;
  const grid = new Grid(scenario.map);
  const view = steps[step]?.view ?? viewIn(feed);
  const { round, phase, result, prompt, units, lost } = view;
  const hexOf = ({ hex }: UnitState): string | null => (hex === NO_HEX ? null : grid.name(hex));
  const entry = (unit: UnitState) => {
    const { id, side, pieces, markers, carrier } = unit;
    return { id, side, hex: hexOf(unit), pieces, markers, carrier };
  };
  const json = {
    scenario: scenario.id,
    ruleset: scenario.ruleset,
    sides: scenario.sides.map(({ id }) => id),
    commands: feed.stateNumber - 1,
    steps: steps.length - 1,
    step,
    round,
    phase,
    over: result !== null,
    winner: result?.winner ?? null,
    result: result && t(result.text),
    waiting: prompt && { side: prompt.side, for: prompt.kind },
    units: units.map(entry),
    lost: lost.map(entry),
  };

  const unitLine = (unit: UnitState): string => {
    const markers = game
      .sheet(view, unit)
      .markers.flatMap(({ name, on }) => (on ? t(name) : []))
      .join(', ');
    return `  ${(hexOf(unit) ?? '–').padEnd(5)} ${t(game.name(view, unit))}${markers && ` [${markers}]`}`;
  };
  const sides = game.status(view).flatMap(({ side, values }) => {
    const own = (unit: UnitState): boolean => unit.side === side;
    return [
      '',
      t(sideName(setup, side)),
      ...values.map(({ label, value }) => `  ${t(msg('replay.value', { label, value }))}`),
      ...units.filter(own).map(unitLine),
    ];
  });
  const waiting =
    prompt && msg('replay.waiting', { side: sideName(setup, prompt.side), kind: prompt.kind });
  const lines = [
    t(scenario.title),
    t(msg('replay.moment', { step, steps: json.steps, viewer: viewerName(setup, viewer) })),
    ...[game.headline(view), result?.text ?? waiting].flatMap((text) => (text ? t(text) : [])),
    ...sides,
  ];
  return { json, lines };
}

export function logAnswer({ steps, step: last, t }: Moment): Answer {
  const log = steps.slice(0, last + 1).flatMap(({ happenings }, step) =>
    happenings.filter(isTold).map((happening) => {
      if (happening.type !== 'rolled') return { step, text: t(lineOf(happening) ?? '') };
      const { title, pools, results } = happening.card;
      const dice = pools
        .filter((pool) => pool.dice.length > 0)
        .map(({ label, side, hitOn, dice: rolled }) => {
          return { label: t(label), side, hitOn, faces: rolled.map(({ face }) => face) };
        });
      return { step, text: t(title), dice, results: results.map(t) };
    }),
  );
  const lines = log.flatMap(({ step, text, dice = [], results = [] }) => {
    const rolls = dice.map(({ label, hitOn = 0, faces }) =>
      t(msg('replay.pool', { label, hitOn, faces: faces.join(' ') })),
    );
    const details = [...rolls, ...results].map((line) => `${' '.repeat(9)}${line}`);
    return [`${String(step).padStart(5)}  ${text}`, ...details];
  });
  return { json: { log }, lines };
}

export function diceAnswer({ feed: { setup }, steps, step, t }: Moment): Answer {
  const sides = luck.luckOf(setup, steps.slice(0, step + 1));
  const dice = sides.map(
    ({ side, faces, tries, successes, expected, band, percentile, verdict }) =>
      [
        side,
        {
          faces,
          tries,
          successes,
          expected: rounded(expected),
          ordinary: band,
          percentile: rounded(percentile),
          verdict,
        },
      ] as const,
  );
  const linesOf = (each: luck.Luck): string[] => {
    if (luck.diceIn(each) === 0) return [t(msg('luck.none'))];
    return [
      ...(each.tries > 0 ? [luck.successesText(each), luck.verdictText(each)] : []).map(t),
      each.faces.map((count, before) => `[${before + 1}] ${count}`).join('  '),
      t(luck.facesText(each)),
    ];
  };
  const lines = sides.flatMap((each) => [
    t(msg('luck.of', { side: sideName(setup, each.side) })),
    ...linesOf(each).map((line) => `  ${line}`),
  ]);
  return { json: { dice: Object.fromEntries(dice) }, lines };
}

/** As far as the step. For people, it is one line for each happening. */
export function feedAnswer({ feed, steps, step }: Moment): Answer {
  const stateNumber = step < steps.length - 1 ? steps[step]?.stateNumber : feed.stateNumber;
  const updates = feed.updates.slice(0, stateNumber);
  const lines = updates.flatMap(({ stateNumber: number, happenings }) =>
    happenings.map((happening) => `${String(number).padStart(5)}  ${JSON.stringify(happening)}`),
  );
  return { json: { feed: { ...feed, stateNumber, updates } }, lines };
}
