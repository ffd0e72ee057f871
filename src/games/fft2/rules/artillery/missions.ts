import type { Form } from '../../../../engine/forms/form.ts';
import { idsOf } from '../../../../engine/lists.ts';
import { refusal, type Refusal } from '../../../../engine/refusal.ts';
import { NO_HEX } from '../../../../hex/grid.ts';
import { msg, rowText } from '../../../../text/text.ts';
import { chanceOf } from '../combat/quality.ts';
import { groupName } from '../display/names.ts';
import type { Fft2Position, Stand } from '../position.ts';
import { aimQuestion, askPlay, button, type Fft2Branch } from '../questions.ts';
import { timed } from '../sequence/clock.ts';
import { ordersOf } from '../sequence/standing-orders.ts';
import { watcher, lineFrom } from '../sight/sight.ts';
import type { Mission } from '../tasks.ts';
import type { Fft2Order, Fft2Transaction, Procedures } from '../transaction.ts';
import {
  aboutBarrage,
  aimed,
  barrageForecast,
  driftsWithWind,
  gunsOf,
  isRockets,
  missionTitle,
  observerKey,
  observersOf,
  refuseRange,
  rocketAim,
  freeBatteries,
} from './artillery.ts';
import { deliver, scattered } from './barrage.ts';
import { fillAxis, fillSalvo, plainSalvo } from './salvo.ts';
import { counterbatteryWarnings, friendlyFireWarnings } from './warnings.ts';

// Rulebook 15.3: a marker goes down in the Command Phase, and its barrage lands in the enemy's turn.

const MARKER = 'barrage-marker';

const missionsOf = ({ flow }: Fft2Position, side: string): Mission[] =>
  flow.missions.filter((each) => each.side === side);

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
    field: 'battery',
    ask: msg('fft2.ask.battery'),
    among: () => batteries,
    value: ([gun]: Stand[]) => gun?.id ?? '',
    look: (guns: Stand[]) => ({
      // A gun in no unit is a battery by itself, and only its own name tells it from the next.
      label:
        guns[0] && guns[0].division === undefined
          ? position.name(guns[0])
          : msg('unit.figures', {
              count: guns.length,
              name: rowText('units', guns[0]?.pieces[0] ?? ''),
            }),
      detail: guns[0] && groupName(position, guns[0]),
    }),
  };
  const lead = form.option(question, batteries[0] ?? []);
  const among = () =>
    batteries.filter((guns) => guns !== lead && guns[0]?.pieces[0] === lead[0]?.pieces[0]);
  const joining = form.many({ ...question, field: 'with', ask: msg('fft2.ask.with'), among });
  const salvo = fillSalvo(position, form, [lead, ...joining]);
  const guns = gunsOf(position, salvo);
  form.about = { firers: idsOf(guns) };
  // The last side's barrage lands in the next turn.
  const turn = position.state.round + Number(side === position.scenario.sides.at(-1)?.id);
  form.warnings.push(...counterbatteryWarnings(position, guns, turn));
  if (form.warnings.length > 0) form.confirm = msg('fft2.button.plot-anyway');
  // Rulebook 15.7: guns that see the place themselves need nobody else.
  const observers = [...guns.filter(({ hex }) => hex !== NO_HEX), ...freeObservers(position, side)];
  const watchers = observers.map((stand) => watcher(position, stand));
  const observerOf = (hex: number): Stand | undefined =>
    observers[watchers.findIndex((sees) => sees(hex))];
  const refuse = (hex: number): Refusal | undefined =>
    refuseRange(position, guns, hex) ?? (observerOf(hex) ? undefined : refusal('no-observer'));
  const barrageAt = (hex: number) => aimed(position, salvo, hex, 0);
  const hex = form.one(aimQuestion(position, msg('fft2.ask.marker'), refuse, barrageAt));
  const observer = hex !== undefined && observerOf(hex);
  if (!observer) return undefined;
  return (tx) => plot(tx, { ...salvo, side, hex, observer: observerKey(position, observer) });
}

function forecastOf(position: Fft2Position, mission: Mission, hex: number, axis: number) {
  const [gun] = gunsOf(position, mission);
  const barrage = aimed(position, mission, hex, axis);
  const onTarget =
    gun && isRockets(position, gun) ? chanceOf(rocketAim(position, mission).hitOn) : 1;
  const scatter = (n: number) => scattered(position.grid, hex, 1 + (n % 6), Math.floor(n / 6));
  const chance = (1 - onTarget) / 36;
  const strays = Array.from({ length: onTarget < 1 ? 36 : 0 }, (_, n) => scatter(n))
    .filter((each) => each !== NO_HEX)
    .map((each) => ({ barrage: aimed(position, mission, each, axis), chance }));
  return barrageForecast(position, barrage.title, [{ barrage, chance: onTarget }, ...strays]);
}

function lift(tx: Fft2Transaction, { id, side }: Mission): void {
  tx.removeFeatures(({ feature, group }) => feature === MARKER && group === id);
  tx.setFlow({ missions: tx.position.flow.missions.filter((each) => each.id !== id) });
  tx.next({ type: 'land', side });
}

function land(tx: Fft2Transaction, mission: Mission, hex: number, axis: number): void {
  const { position } = tx;
  const guns = gunsOf(position, mission);
  lift(tx, mission);
  tx.next({ type: 'counterbattery', units: idsOf(guns) });
  for (const { id } of guns.filter((gun) => gun.hex !== NO_HEX)) tx.mark(id, 'fired');
  tx.spot();
  if (guns.some((gun) => isRockets(position, gun)))
    tx.next({ type: 'scatter', mission: { ...mission, hex }, axis, missed: false });
  else deliver(tx, mission.side, mission, hex, axis);
}

/** The stands that make up a mission's observer. */
function observingStands(position: Fft2Position, { side, observer }: Mission): Stand[] {
  return observersOf(position, side).filter((stand) => observerKey(position, stand) === observer);
}

/** The observer corrects it only if he still sees the marker. */
function fillLanding(position: Fft2Position, form: Form, mission: Mission): Fft2Order {
  const { grid, book } = position;
  const observers = observingStands(position, mission);
  const sees = (hex: number): boolean => observers.some((stand) => lineFrom(position, stand, hex));
  const corrects = sees(mission.hex);
  const most = book.constant('correction');
  const refuse = (hex: number): Refusal | undefined => {
    if (hex === mission.hex) return undefined;
    if (!corrects || grid.distance(hex, mission.hex) > most || !sees(hex))
      return refusal('correction', { most });
    return refuseRange(position, gunsOf(position, mission), hex);
  };
  const axis = fillAxis(position, form, mission);
  const barrageAt = (hex: number) => aimed(position, mission, hex, axis);
  const question = aimQuestion(position, msg('fft2.ask.correct'), refuse, barrageAt);
  const hex = form.option(question, mission.hex);
  // Until the wind is rolled, nobody knows where a screen of smoke will lie.
  if (driftsWithWind(position, mission)) form.about = { ...form.about, hexes: [hex] };
  else {
    const barrage = barrageAt(hex);
    form.about = aboutBarrage(position, barrage, mission.shell);
    if (observers.length > 0)
      form.warnings.push(...friendlyFireWarnings(position, barrage, mission.shell));
  }
  // With its observer lost it cannot be called off, so there is no slip to warn of.
  if (observers.length > 0) {
    const guns = gunsOf(position, mission);
    form.warnings.push(...counterbatteryWarnings(position, guns, position.state.round));
  }
  form.confirm = msg('button.fire');
  if (mission.shell === 'he') form.forecast = () => forecastOf(position, mission, hex, axis);
  return (tx) => land(tx, mission, hex, axis);
}

/** Orders to let barrages land do not extend to one that has friends under it. */
function landsUnasked(view: Fft2Position, mission: Mission): boolean {
  if (ordersOf(view, mission.side).land === 'ask') return false;
  const barrage = aimed(view, mission, mission.hex, 0);
  return friendlyFireWarnings(view, barrage, mission.shell).length === 0;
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
      const most = position.book.constant('decoys');
      const left =
        most - missionsOf(position, side).filter(({ batteries }) => batteries.length === 0).length;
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
        label: msg('fft2.button.decoy', { left }),
        refuse: () => (left > 0 ? undefined : refusal('too-many', { most })),
        fill: () => {
          const hex = form.one(aimQuestion(position, msg('fft2.ask.marker'), () => undefined));
          return hex === undefined ? undefined : (tx) => plot(tx, { ...plainSalvo([]), side, hex });
        },
      };
      const timeOut = timed(position, form, task, 'barrage-minutes');
      return askPlay(form, [mission, decoy, button('done', msg('fft2.button.done')), ...timeOut]);
    },
  },

  land: {
    run(tx, task) {
      const [mission] = missionsOf(tx.position, task.side);
      if (!mission) return;
      if (gunsOf(tx.position, mission).length === 0) lift(tx, mission);
      else if (landsUnasked(tx.viewFor(task.side), mission)) land(tx, mission, mission.hex, 0);
      else tx.ask(task.side, task);
    },
    decide(position, { side }, form) {
      const [mission] = missionsOf(position, side);
      if (!mission) return undefined;
      form.title = missionTitle(position, mission);
      form.about = { firers: idsOf(gunsOf(position, mission)), hexes: [mission.hex] };
      const observed = observingStands(position, mission).length > 0;
      const fire: Fft2Branch = {
        id: 'fire',
        label: msg('fft2.button.land'),
        fill: () => fillLanding(position, form, mission),
      };
      const cancel: Fft2Branch = {
        ...button('cancel', msg('fft2.button.cancel'), (tx) => lift(tx, mission)),
        refuse: () => (observed ? undefined : refusal('observer-lost')),
      };
      return askPlay(form, [fire, cancel]);
    },
  },
};
