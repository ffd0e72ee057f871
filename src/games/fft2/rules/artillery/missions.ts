import type { Form } from '../../../../engine/forms/form.ts';
import { hexQuestion } from '../../../../engine/forms/questions.ts';
import { refusal, type Refusal } from '../../../../engine/refusal.ts';
import { NO_HEX } from '../../../../hex/grid.ts';
import { msg } from '../../../../text/messages.ts';
import { rowText } from '../../../../text/text.ts';
import { chanceOf } from '../combat/quality.ts';
import { unitKey, type Fft2Position, type Stand } from '../position.ts';
import { timed } from '../sequence/clock.ts';
import { watcher } from '../sight/sight.ts';
import type { Mission, Salvo } from '../tasks.ts';
import {
  branch,
  type Fft2Branch,
  type Fft2Order,
  type Fft2Transaction,
  type Procedures,
} from '../transaction.ts';
import {
  aimed,
  barrageForecast,
  gunsOf,
  isRockets,
  missionTitle,
  observerKey,
  observerSees,
  observersOf,
  refuseGun,
  refuseRange,
  rocketAim,
} from './artillery.ts';
import { deliver, scattered } from './barrage.ts';
import { fillAxis, fillSalvo } from './salvo.ts';

// Rulebook 15.3: a marker goes down in the Command Phase, and its barrage lands in the enemy's turn.

const MARKER = 'barrage-marker';
const DECOY: Salvo = { batteries: [], shell: 'he', sheaf: 'converged', template: 0, inLine: false };

const missionsOf = ({ flow }: Fft2Position, side: string): Mission[] =>
  flow.missions.filter((each) => each.side === side);

/** A battery is the guns of one type in one unit. */
function freeBatteries(position: Fft2Position, side: string): Stand[][] {
  const guns = position
    .standsOf(side)
    .filter((stand) => position.profile(stand).artillery && !refuseGun(position, stand));
  const key = (gun: Stand): string => `${unitKey(gun)} ${gun.pieces.join()}`;
  return [...new Set(guns.map(key))].map((each) => guns.filter((gun) => key(gun) === each));
}

/** Observer stands are used first, which leaves each company's own observer free for another barrage. */
function freeObservers(position: Fft2Position, side: string): Stand[] {
  const busy = missionsOf(position, side).map(({ observer }) => observer);
  const observers = observersOf(position, side).filter(
    (stand) => !busy.includes(observerKey(position, stand)),
  );
  return observers.sort(
    (a, b) => Number(position.has(b, 'observer')) - Number(position.has(a, 'observer')),
  );
}

function plot(tx: Fft2Transaction, mission: Omit<Mission, 'id'>): void {
  const id = tx.newGroup;
  tx.addFeature({ feature: MARKER, hex: mission.hex, group: id });
  tx.setFlow({ missions: [...tx.position.flow.missions, { ...mission, id }] });
  tx.next({ type: 'place-barrages' });
}

function fillMission(position: Fft2Position, form: Form, side: string): Fft2Order | undefined {
  const batteries = freeBatteries(position, side);
  const question = {
    among: () => batteries,
    value: ([gun]: Stand[]) => gun?.id ?? '',
    look: (guns: Stand[]) => ({
      label: msg('unit.figures', {
        count: guns.length,
        name: rowText('units', guns[0]?.pieces[0] ?? ''),
      }),
      detail: guns[0]?.division ?? guns[0]?.id,
    }),
  };
  const lead = form.option(
    { ...question, field: 'battery', ask: msg('fft2.ask.battery') },
    batteries[0] ?? [],
  );
  const alike = () =>
    batteries.filter((guns) => guns !== lead && guns[0]?.pieces[0] === lead[0]?.pieces[0]);
  const joining = form.many({
    ...question,
    field: 'with',
    ask: msg('fft2.ask.with'),
    among: alike,
  });
  const salvo = fillSalvo(
    position,
    form,
    [lead, ...joining].map((guns) => guns.map(({ id }) => id)),
  );
  const guns = gunsOf(position, salvo);
  // Rulebook 15.7: guns that see the place themselves need nobody else.
  const observers = [...guns.filter(({ hex }) => hex !== NO_HEX), ...freeObservers(position, side)];
  const watchers = observers.map((stand) => watcher(position, stand));
  const observerOf = (hex: number): Stand | undefined =>
    observers[watchers.findIndex((sees) => sees(hex))];
  const refuse = (hex: number): Refusal | undefined =>
    refuseRange(position, guns, hex) ?? (observerOf(hex) ? undefined : refusal('no-observer'));
  const look = (hex: number) => ({
    area: () => aimed(position, salvo, hex, 0).hexes.map((each) => each.hex),
  });
  const hex = form.one({
    ...hexQuestion(
      position.grid,
      msg('fft2.ask.marker'),
      () => position.grid.hexes.filter((each) => !refuse(each)),
      refuse,
      look,
    ),
    direct: true,
  });
  const observer = hex === undefined ? undefined : observerOf(hex);
  return observer && hex !== undefined
    ? (tx) => plot(tx, { ...salvo, side, hex, observer: observerKey(position, observer) })
    : undefined;
}

function forecastOf(position: Fft2Position, mission: Mission, hex: number, axis: number) {
  const [gun] = gunsOf(position, mission);
  const barrage = aimed(position, mission, hex, axis);
  const onTarget =
    gun && isRockets(position, gun) ? chanceOf(rocketAim(position, mission).hitOn) : 1;
  const strays = Array.from({ length: onTarget < 1 ? 36 : 0 }, (_, n) =>
    scattered(position, hex, 1 + (n % 6), Math.floor(n / 6)),
  )
    .filter((each) => each !== NO_HEX)
    .map((each) => ({
      barrage: aimed(position, mission, each, axis),
      chance: (1 - onTarget) / 36,
    }));
  return barrageForecast(position, barrage.title, [{ barrage, chance: onTarget }, ...strays]);
}

function lift(tx: Fft2Transaction, { id, side }: Mission): void {
  tx.removeFeatures(({ feature, group }) => feature === MARKER && group === id);
  tx.setFlow({ missions: tx.position.flow.missions.filter((each) => each.id !== id) });
  tx.next({ type: 'land', side });
}

/** The observer corrects it only if he still sees the marker. */
function fillLanding(position: Fft2Position, form: Form, mission: Mission): Fft2Order {
  const { grid, book } = position;
  const sees = (hex: number): boolean =>
    observerSees(position, mission.side, mission.observer, hex);
  const corrects = sees(mission.hex);
  const most = book.constant('correction');
  const refuse = (hex: number): Refusal | undefined => {
    if (hex === mission.hex) return undefined;
    if (!corrects || grid.distance(hex, mission.hex) > most || !sees(hex))
      return refusal('correction', { most });
    return refuseRange(position, gunsOf(position, mission), hex);
  };
  const axis = fillAxis(position, form, mission);
  const look = (hex: number) => ({
    area: () => aimed(position, mission, hex, axis).hexes.map((each) => each.hex),
  });
  const hexes = () => position.grid.hexes.filter((hex) => !refuse(hex));
  const hex = form.option(
    { ...hexQuestion(grid, msg('fft2.ask.correct'), hexes, refuse, look), direct: true },
    mission.hex,
  );
  form.confirm = msg('button.fire');
  if (mission.shell === 'he') form.forecast = () => forecastOf(position, mission, hex, axis);
  return (tx) => {
    const guns = gunsOf(tx.position, mission);
    lift(tx, mission);
    tx.next({ type: 'counterbattery', units: guns.map(({ id }) => id) });
    for (const { id } of guns.filter((gun) => gun.hex !== NO_HEX)) tx.mark(id, 'fired');
    tx.spot();
    if (guns.some((gun) => isRockets(position, gun)))
      tx.next({ type: 'scatter', mission: { ...mission, hex }, axis, missed: false });
    else deliver(tx, mission.side, mission, hex, axis);
  };
}

export const missionProcedures: Procedures<'place-barrages' | 'land'> = {
  /** A side with guns is asked until it says it is done, so that the asking tells the enemy nothing. */
  'place-barrages': {
    run(tx, task) {
      const { position } = tx;
      const { side } = position.flow;
      if (freeBatteries(position, side).length > 0 || missionsOf(position, side).length > 0)
        tx.ask(side, task);
    },
    decide(position, task, form, side) {
      const decoys =
        position.book.constant('decoys') -
        missionsOf(position, side).filter(({ batteries }) => batteries.length === 0).length;
      form.title = rowText('sequence', 'place-barrages');
      const mission: Fft2Branch = {
        id: 'mission',
        label: msg('fft2.button.mission'),
        refuse: () =>
          freeBatteries(position, side).length > 0 ? undefined : refusal('no-battery'),
        fill: () => fillMission(position, form, side),
      };
      const decoy: Fft2Branch = {
        id: 'decoy',
        label: msg('fft2.button.decoy', { left: decoys }),
        refuse: () =>
          decoys > 0 ? undefined : refusal('too-many', { most: position.book.constant('decoys') }),
        fill: () => {
          const hex = form.one({
            ...hexQuestion(
              position.grid,
              msg('fft2.ask.marker'),
              () => position.grid.hexes,
              () => undefined,
            ),
            direct: true,
          });
          return hex === undefined ? undefined : (tx) => plot(tx, { ...DECOY, side, hex });
        },
      };
      const done: Fft2Branch = {
        id: 'done',
        label: msg('fft2.button.done'),
        fill: () => () => undefined,
      };
      return branch(
        form,
        'play',
        '',
        [mission, decoy, done, ...timed(position, form, task, 'barrage-minutes')],
        mission,
      );
    },
  },

  land: {
    run(tx, task) {
      const [mission] = missionsOf(tx.position, task.side);
      if (!mission) return;
      if (gunsOf(tx.position, mission).length > 0) tx.ask(task.side, task);
      else lift(tx, mission);
    },
    decide(position, { side }, form) {
      const [mission] = missionsOf(position, side);
      if (!mission) return undefined;
      form.title = missionTitle(position, mission);
      const observed = observersOf(position, side).some(
        (stand) => observerKey(position, stand) === mission.observer,
      );
      const fire: Fft2Branch = {
        id: 'fire',
        label: msg('fft2.button.land'),
        fill: () => fillLanding(position, form, mission),
      };
      const cancel: Fft2Branch = {
        id: 'cancel',
        label: msg('fft2.button.cancel'),
        refuse: () => (observed ? undefined : refusal('observer-lost')),
        fill: () => (tx) => lift(tx, mission),
      };
      return branch(form, 'play', '', [fire, cancel], fire);
    },
  },
};
