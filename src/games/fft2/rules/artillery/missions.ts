import type { Form } from '../../../../engine/forms/form.ts';
import { branch, hexQuestion, type Branch } from '../../../../engine/forms/questions.ts';
import { refusal, type Refusal } from '../../../../engine/refusal.ts';
import { NO_HEX } from '../../../../hex/grid.ts';
import { msg } from '../../../../text/messages.ts';
import { rowText } from '../../../../text/text.ts';
import {
  aimed,
  barrageForecast,
  eyesOf,
  gunsOf,
  isRockets,
  missionTitle,
  observerKey,
  observerSees,
  refuseGun,
  refuseRange,
  rocketAim,
} from './artillery.ts';
import { unitKey, type Position, type Stand } from '../position.ts';
import { chanceOf } from '../combat/quality.ts';
import { watcher } from '../sight/sight.ts';
import type { Mission, Salvo } from '../tasks.ts';
import { deliver, scattered } from './barrage.ts';
import { timed } from '../sequence/clock.ts';
import { fillAxis, fillSalvo } from './salvo.ts';
import type { Deed, Procedures, Turn } from '../turn.ts';

// Rulebook 15.3: a marker goes down in the Command Phase, and its barrage lands in the enemy's turn.

const MARKER = 'barrage-marker';
const DECOY: Salvo = { batteries: [], shell: 'he', sheaf: 'converged', template: 0, inLine: false };

const missionsOf = ({ flow }: Position, side: string): Mission[] =>
  flow.missions.filter((each) => each.side === side);

/** A battery is the guns of one type in one unit. */
function freeBatteries(position: Position, side: string): Stand[][] {
  const guns = position
    .standsOf(side)
    .filter((stand) => position.profile(stand).artillery && !refuseGun(position, stand));
  const key = (gun: Stand): string => `${unitKey(gun)} ${gun.pieces.join()}`;
  return [...new Set(guns.map(key))].map((each) => guns.filter((gun) => key(gun) === each));
}

/** Observer stands come first, which leaves the units' own for other barrages. */
function freeEyes(position: Position, side: string): Stand[] {
  const busy = missionsOf(position, side).map(({ observer }) => observer);
  const eyes = eyesOf(position, side).filter(
    (stand) => !busy.includes(observerKey(position, stand)),
  );
  return eyes.sort(
    (a, b) => Number(position.has(b, 'observer')) - Number(position.has(a, 'observer')),
  );
}

function plot(turn: Turn, mission: Omit<Mission, 'id'>): void {
  const id = turn.newGroup;
  turn.play.addFeature({ feature: MARKER, hex: mission.hex, group: id });
  turn.setFlow({ missions: [...turn.position.flow.missions, { ...mission, id }] });
  turn.play.next({ type: 'place-barrages' });
}

function fillMission(position: Position, form: Form, side: string): Deed | undefined {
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
  const eyes = [...guns.filter(({ hex }) => hex !== NO_HEX), ...freeEyes(position, side)];
  const watchers = eyes.map((stand) => watcher(position, stand));
  const eyeOn = (hex: number): Stand | undefined => eyes[watchers.findIndex((sees) => sees(hex))];
  const refuse = (hex: number): Refusal | undefined =>
    refuseRange(position, guns, hex) ?? (eyeOn(hex) ? undefined : refusal('no-observer'));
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
  const eye = hex === undefined ? undefined : eyeOn(hex);
  return eye && hex !== undefined
    ? (turn) => plot(turn, { ...salvo, side, hex, observer: observerKey(position, eye) })
    : undefined;
}

function forecastOf(position: Position, mission: Mission, hex: number, axis: number) {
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

function lift(turn: Turn, { id, side }: Mission): void {
  turn.removeFeatures(({ feature, group }) => feature === MARKER && group === id);
  turn.setFlow({ missions: turn.position.flow.missions.filter((each) => each.id !== id) });
  turn.play.next({ type: 'land', side });
}

/** The observer corrects it only if he still sees the marker. */
function fillLanding(position: Position, form: Form, mission: Mission): Deed {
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
  return (turn) => {
    const guns = gunsOf(turn.position, mission);
    lift(turn, mission);
    turn.play.next({ type: 'counterbattery', units: guns.map(({ id }) => id) });
    for (const { id } of guns.filter((gun) => gun.hex !== NO_HEX)) turn.mark(id, 'fired');
    turn.spot();
    if (guns.some((gun) => isRockets(position, gun)))
      turn.play.next({ type: 'scatter', mission: { ...mission, hex }, axis, missed: false });
    else deliver(turn, mission.side, mission, hex, axis);
  };
}

export const missionProcedures: Procedures<'place-barrages' | 'land'> = {
  /** A side with guns is asked until it says it is done, so that the asking tells the enemy nothing. */
  'place-barrages': {
    run(turn, task) {
      const { position } = turn;
      const { side } = position.flow;
      if (freeBatteries(position, side).length > 0 || missionsOf(position, side).length > 0)
        turn.play.ask(side, task);
    },
    decide(position, task, form, side) {
      const decoys =
        position.book.constant('decoys') -
        missionsOf(position, side).filter(({ batteries }) => batteries.length === 0).length;
      form.title = rowText('sequence', 'place-barrages');
      const mission: Branch<Deed> = {
        id: 'mission',
        label: msg('fft2.button.mission'),
        refuse: () =>
          freeBatteries(position, side).length > 0 ? undefined : refusal('no-battery'),
        fill: () => fillMission(position, form, side),
      };
      const decoy: Branch<Deed> = {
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
          return hex === undefined ? undefined : (turn) => plot(turn, { ...DECOY, side, hex });
        },
      };
      const done: Branch<Deed> = {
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
    run(turn, task) {
      const [mission] = missionsOf(turn.position, task.side);
      if (!mission) return;
      if (gunsOf(turn.position, mission).length > 0) turn.play.ask(task.side, task);
      else lift(turn, mission);
    },
    decide(position, { side }, form) {
      const [mission] = missionsOf(position, side);
      if (!mission) return undefined;
      form.title = missionTitle(position, mission);
      const observed = eyesOf(position, side).some(
        (stand) => observerKey(position, stand) === mission.observer,
      );
      const fire: Branch<Deed> = {
        id: 'fire',
        label: msg('fft2.button.land'),
        fill: () => fillLanding(position, form, mission),
      };
      const cancel: Branch<Deed> = {
        id: 'cancel',
        label: msg('fft2.button.cancel'),
        refuse: () => (observed ? undefined : refusal('observer-lost')),
        fill: () => (turn) => lift(turn, mission),
      };
      return branch(form, 'play', '', [fire, cancel], fire);
    },
  },
};
