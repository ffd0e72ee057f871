// The routes that take the host key. None gives a secret of any battle.
import { Type, type Static } from '@sinclair/typebox';
import { Battle } from '../../src/engine/battle/battle.ts';
import type { Game } from '../../src/engine/game.ts';
import { getOrCreate } from '../../src/engine/memo.ts';
import { isRefusal, refusal, type Refusal } from '../../src/engine/refusal.ts';
import { openSave } from '../../src/engine/saves/save.ts';
import type { Setup } from '../../src/engine/setup/rules-data.ts';
import { setupsOf, type Library } from '../../src/games/library.ts';
import { gameOf } from '../../src/games/registry.ts';
import { checkedGameOf } from '../compile/checked-game.ts';
import type { Battles } from './battles.ts';
import type { HostKey } from './host-key.ts';
import type { App } from './http.ts';
import type { Limits } from './limits.ts';
import { host, reissue } from './links.ts';
import { Refused } from './refused.ts';
import { listingFor } from './seen-listing.ts';

const Sides = Type.Optional(Type.Array(Type.String(), { uniqueItems: true }));

/** A scenario that the server has, or else a battle's file. A page sends an imported scenario as a file. */
const NewBattle = Type.Object(
  {
    scenario: Type.Optional(Type.String()),
    save: Type.Optional(Type.Unknown()),
    computer: Sides,
    split: Sides,
    pace: Type.Optional(Type.Union([Type.Literal('live'), Type.Literal('turns')])),
  },
  { additionalProperties: false },
);
const params = Type.Object({ id: Type.String({ maxLength: 64 }) });

const setups = new WeakMap<Library, Setup[]>();
const games = new WeakMap<Setup, Game | Refusal>();

function battleOf(
  { scenario = '', save }: Static<typeof NewBattle>,
  library: Library,
): Battle | Refusal {
  if (save !== undefined) return openSave(save, checkedGameOf);
  const all = getOrCreate(setups, library, () => setupsOf(library));
  const setup = all.find((each) => each.scenario.id === scenario);
  if (!setup) return refusal('not-a-choice', { field: 'scenario', value: scenario });
  const game = getOrCreate(games, setup, () => gameOf(setup));
  return isRefusal(game) ? game : Battle.forPeople(setup, game);
}

export interface Hosting {
  battles: Battles;
  key: HostKey;
  limits: Limits;
  library: () => Library;
}

/** `app` has checked the host key. */
export function hostRoutes(app: App, { battles, key, limits, library }: Hosting): void {
  app.get('/api/battles', async () => ({
    battles: (await battles.list()).map((each) => listingFor(each)),
  }));

  const creating = { schema: { body: NewBattle }, bodyLimit: limits.hostBody };
  app.post('/api/battles', creating, ({ body }) => {
    const battle = battleOf(body, library());
    if (isRefusal(battle)) throw new Refused(400, battle);
    const { computer = battle.computer, split = [] } = body;
    const { sides } = battle.setup.scenario;
    const value = [...computer, ...split].find((side) => !sides.some(({ id }) => id === side));
    if (value !== undefined)
      throw new Refused(400, refusal('not-a-choice', { field: 'side', value }));
    battle.computer = computer;
    return host(battles, battle, split, body.pace);
  });

  const body = Type.Object({ seat: Type.String({ maxLength: 64 }) });
  app.post('/api/battles/:id/links', { schema: { params, body } }, async (request) => ({
    token: await reissue(await battles.get(request.params.id), request.body.seat),
  }));

  app.delete('/api/battles/:id', { schema: { params } }, async (request) => {
    await battles.remove(request.params.id);
    return { ok: true };
  });

  app.post('/api/host/key', () => ({ hostKey: key.reissue() }));
}
