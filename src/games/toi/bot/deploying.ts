import type { Roller } from '../../../dice/roller.ts';
import type { Draft } from '../../../engine/forms/form.ts';
import { unitFrom } from '../../../engine/rules/reserves.ts';
import { craftFor, due } from '../rules/forces/deployment.ts';
import { poolOf } from '../rules/forces/setup.ts';
import type { Position } from '../rules/position.ts';
import type { FigurePool, Reserve } from '../../../schema/scenario.ts';
import { choicesFor, isLegal } from '../../../bot/forms.ts';
import type { Decision } from '../../../bot/player.ts';
import { figureValues } from './cards.ts';
import { aboard } from './carrying.ts';
import { Evaluator } from './evaluator.ts';
import { figureWorth } from './kit.ts';
import { best, ranked } from '../../../bot/lists.ts';
import { because } from './plan.ts';
import type { Survey } from './survey.ts';

/** The budget of one placement: a larger zone is sampled. */
const MOST_HEXES = 120;
/** Chance has this much say among places that are nearly as good, so that no two battles open alike. */
const WHIM = 0.3;
const BY_DEFAULT = { answers: { play: 'default' }, reason: because('deploy-all') };

/** The best place for a unit, among the hexes that `draft` leaves open and any craft in its zone. */
function place(survey: Survey, roller: Roller, reserve: Reserve, draft: Draft): Decision {
  const { seat, position, grid } = survey;
  const open = choicesFor(seat, draft, 'hex').flatMap(({ hex }) => hex ?? []);
  const hexes = open.filter((_, index) => index % Math.ceil(open.length / MOST_HEXES) === 0);
  const crafts = draft.play === 'place' ? craftFor(position, reserve) : [];
  const start = hexes[Math.floor(hexes.length / 2)] ?? crafts[0]?.hex;
  if (start === undefined) return BY_DEFAULT;
  // It is imagined in the middle of its zone, so that it can be given a goal.
  const arrival = unitFrom(position.scenario, reserve, start);
  const judge = new Evaluator({
    ...seat,
    view: { ...seat.view, units: [...seat.view.units, arrival] },
  });
  const piece = judge.friends.find(({ unit }) => unit === arrival);
  if (!piece) return BY_DEFAULT;
  const unit = judge.name(piece);
  const places = hexes.map((hex) => {
    const stack = judge.beside(piece, hex);
    const serves =
      piece.kit.squad && stack.some(({ kit }) => kit.gun) && !stack.some(({ kit }) => kit.squad);
    const [shelter] = piece.kit.squad ? position.freeShelters(hex) : [];
    const spot = judge.land.spot(piece.kit, hex, serves ? undefined : shelter);
    const crewed = piece.kit.gun && stack.some((each) => each.kit.squad && !each.spot.shelter);
    const value =
      judge.standing(piece, spot) + (crewed ? piece.kit.worth : 0) + (WHIM * roller(100)) / 100;
    const answers = { ...draft, ...(serves && shelter && { enter: 'no' }), hex: grid.name(hex) };
    return { value, answers, reason: because('deploy', { unit, hex: grid.name(hex) }) };
  });
  const berths = crafts
    .flatMap(({ id }) => judge.piece(id) ?? [])
    .map((craft) => ({
      value: aboard(judge, piece, craft),
      answers: { play: 'aboard', unit: reserve.id, carrier: craft.id },
      reason: because('board', { unit, carrier: judge.name(craft) }),
    }));
  const chosen = best<Decision & { value: number }>([...places, ...berths], ({ value }) => value);
  return chosen && isLegal(seat, chosen.answers) ? chosen : BY_DEFAULT;
}

/** Craft come first, to take passengers, and guns last, to join their crews. */
export function deploy(survey: Survey, roller: Roller, round: number): Decision {
  const { position, side } = survey;
  const reserve = best(due(position, side, round).all, (each) =>
    position.has(each, 'amphibious-craft')
      ? 1
      : -Number(position.vehicleType(each)?.kind === 'equipment'),
  );
  return reserve ? place(survey, roller, reserve, { play: 'place', unit: reserve.id }) : BY_DEFAULT;
}

/** Heavy weapons first, each with the cheapest figures; the rest share out the officers and elites. */
function nextSquad({ book }: Position, pool: FigurePool): string[] {
  const room = book.constant('pegs');
  const bases = Math.min(pool.squads, Math.ceil(book.pegsOf(pool.figures) / room));
  const figures = ranked(book.types(pool.figures), figureWorth).map(({ id }) => id);
  const heavy = figures.filter((id) => book.pegsOf([id]) > 1);
  const light = figures.filter((id) => !heavy.includes(id));
  const tokens = pool.markers.filter((id) => book.row('specializations', id)).length;
  // Heavy weapons bar a specialization, so they double up to leave a base for each token.
  const weapons = heavy.slice(0, heavy.length > bases - tokens ? 2 : 1);
  const shared = light.filter((_, index) => index % bases === 0);
  const order = heavy.length > 0 ? [...weapons, ...light.toReversed()] : shared;
  const squad: string[] = [];
  for (const id of order) if (book.pegsOf([...squad, id]) <= room) squad.push(id);
  return squad;
}

export function buildSquad(survey: Survey, roller: Roller, division: string): Decision {
  const pool = poolOf(survey.position, division);
  if (!pool) return BY_DEFAULT;
  const pieces = nextSquad(survey.position, pool);
  const draft = { play: 'build', figures: figureValues(pieces) };
  const markers: string[] = [];
  for (const token of new Set(pool.markers)) {
    const tokens = [...markers, token];
    if (
      choicesFor(survey.seat, { ...draft, tokens }, 'tokens').some(
        ({ value, selected }) => value === token && selected,
      )
    )
      markers.push(token);
  }
  const squad = { id: division, nation: pool.nation, pieces, markers, zone: pool.zone, round: 0 };
  return place(survey, roller, squad, { ...draft, tokens: markers });
}
