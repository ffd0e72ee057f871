import { sideOf } from '../../../../engine/battle/opening.ts';
import type { Form } from '../../../../engine/forms/form.ts';
import { askBranch, repeating, wordQuestion } from '../../../../engine/forms/questions.ts';
import { less } from '../../../../engine/lists.ts';
import { freeId, unitFrom } from '../../../../engine/rules/reserves.ts';
import { NO_HEX } from '../../../../hex/grid.ts';
import type { FigurePool, Reserve } from '../../../../schema/scenario.ts';
import { msg, rowText } from '../../../../text/text.ts';
import { figuresText } from '../combat/firepower.ts';
import type { ToiPosition, ToiUnit } from '../position.ts';
import { COMMAND } from '../round/cards.ts';
import { layOutCards } from '../round/drawing.ts';
import type { ToiTask } from '../tasks.ts';
import type { Procedures, ToiBranch, ToiOrder, ToiTransaction } from '../transaction.ts';
import { fillPlace, openHexes, putAnywhere } from './deployment.ts';
import { fillFigures } from './figures.ts';
import { refuseMarkers, refusePieces } from './unit-faults.ts';

/** What is left of a pool. Divisions do not mix figures at setup. */
export function poolOf(position: ToiPosition, division: string): FigurePool | undefined {
  const pool = position.scenario.pools?.find((each) => each.division === division);
  if (!pool) return undefined;
  const { state, scenario } = position;
  const isBuilt = ({ id }: ToiUnit): boolean =>
    state.arrived.includes(id) && !scenario.reserves?.some((reserve) => reserve.id === id);
  const built = [...state.units, ...state.lost].filter(
    (u) => u.division === division && isBuilt(u),
  );
  const squads = position.units(built.map(({ id }) => id));
  const used = (field: 'pieces' | 'markers') => squads.flatMap((squad) => squad[field]);
  const figures = less(pool.figures, used('pieces'));
  const markers = less(pool.markers, used('markers'));
  return { ...pool, squads: pool.squads - built.length, figures, markers };
}

function squadOf(position: ToiPosition, pool: FigurePool, pieces: string[]): Reserve {
  const { division, nation, zone } = pool;
  const id = freeId(position.scenario, position.state, division, []);
  return { id, nation, division, pieces, markers: [], zone, round: 0 };
}

function refuseSquad(position: ToiPosition, squad: Reserve) {
  const unit = unitFrom(position.scenario, squad, NO_HEX);
  return refusePieces(position, squad.pieces) ?? refuseMarkers(position, unit);
}

/** The default: as few bases as hold the figures, with weapons, officers and elites spread out. */
function buildAll(tx: ToiTransaction, pool: FigurePool): void {
  const { book } = tx.position;
  const count = Math.min(pool.squads, book.basesFor(pool.figures));
  const bases = Array.from({ length: count }, (): string[] => []);
  const rarity = (piece: string): number => pool.figures.filter((other) => other === piece).length;
  const figures = pool.figures.toSorted(
    (a, b) => book.pegsOf([b]) - book.pegsOf([a]) || rarity(a) - rarity(b),
  );
  // Heavy weapons bar a specialization, so they double up to leave a base for each token.
  const isHeavy = (piece: string): boolean => book.pegsOf([piece]) > 1;
  const specialists = pool.markers.filter((id) => book.row('specializations', id)).length;
  const needed = book.basesFor(figures.filter(isHeavy));
  const weaponBases = bases.slice(0, Math.max(needed, count - specialists));
  for (const figure of figures) {
    const open = (isHeavy(figure) ? weaponBases : bases).filter(
      (base) => book.basesFor([...base, figure]) <= 1,
    );
    open.sort((a, b) => book.pegsOf(a) - book.pegsOf(b))[0]?.push(figure);
  }
  const tokens = [...pool.markers];
  for (const pieces of bases.filter((base) => base.length > 0)) {
    const squad = squadOf(tx.position, pool, pieces);
    for (const token of new Set(tokens)) {
      const marked = { ...squad, markers: [...squad.markers, token] };
      if (refuseSquad(tx.position, marked) ?? openHexes(tx.position, marked).length === 0) continue;
      squad.markers.push(...tokens.splice(tokens.indexOf(token), 1));
    }
    putAnywhere(tx, squad);
  }
}

function fillSquad(position: ToiPosition, form: Form, pool: FigurePool): ToiOrder | undefined {
  const pieces = fillFigures(position, form, pool.figures);
  if (pieces.length === 0) return undefined;
  const squad = squadOf(position, pool, pieces);
  const name = (id: string) => rowText(position.book.tableOf(id), id);
  const markers = form.many(
    wordQuestion('tokens', msg('ask.tokens'), [...new Set(pool.markers)], name),
    (id, chosen) => refuseSquad(position, { ...squad, markers: [...chosen, id] }),
  );
  return fillPlace(position, form, { ...squad, markers });
}

export const setupProcedures: Procedures<'setup' | 'build-squads'> = {
  /** Overview: cards, then squads, then placement. The side with the initiative sets up last. */
  setup: {
    run(tx) {
      const { scenario } = tx.position;
      const { sides, pools = [], reserves = [] } = scenario;
      const [first] = sides;
      if (!first) {
        tx.emit({ type: 'ended', result: { text: msg('victory.no-forces') } });
        return;
      }
      tx.emit({ type: 'phase-begun', round: 1, phase: 'setup' });
      tx.setFlow({ initiative: first.id });
      for (const { id, command = 0 } of sides) tx.add(id, COMMAND, command);
      const placing = sides
        .toReversed()
        .flatMap(({ id: side }): ToiTask[] => [
          ...pools
            .filter(({ nation }) => sideOf(scenario, nation) === side)
            .map(({ division }) => ({ type: 'build-squads' as const, side, division })),
          { type: 'deploy', side, round: 0 },
        ]);
      // Forces written into their hexes have their op fire markers written too.
      const placed = pools.length > 0 || reserves.some(({ round }) => round === 0);
      const watching = sides.map(({ id }) => ({ type: 'place-op-fire' as const, side: id }));
      const begin = { type: 'round', round: 1 } as const;
      tx.next(...layOutCards(tx), ...placing, ...(placed ? watching : []), begin);
    },
  },

  'build-squads': {
    run(tx, task) {
      const pool = poolOf(tx.position, task.division);
      if (pool && pool.squads > 0 && pool.figures.length > 0) tx.ask(task.side, task);
    },
    decide(position, task, form) {
      const pool = poolOf(position, task.division);
      if (!pool) return undefined;
      const { division, squads } = pool;
      form.division = division;
      const figures = figuresText(pool.figures);
      form.title = msg('title.build-squads', { division, squads, figures });
      const byHand: ToiBranch = {
        id: 'build',
        label: msg('button.build'),
        fill: () => repeating(task, fillSquad(position, form, pool)),
      };
      const auto: ToiBranch = {
        id: 'default',
        label: msg('button.build-all'),
        fill: () => (tx) => buildAll(tx, pool),
      };
      return askBranch(form, 'play', '', [byHand, auto], byHand);
    },
  },
};
