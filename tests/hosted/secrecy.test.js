// What the hosted table sends. tests/random/secrecy.test.js shows that a feed keeps its secrets, and
// these show that nothing else on the wire gives them away. docs/secrets.md lists the exceptions.
import { describe, expect, it } from 'vitest';
import { Battle } from '../../src/engine/battle/battle.ts';
import { openingState } from '../../src/engine/battle/opening.ts';
import { saveOf } from '../../src/engine/saves/save.ts';
import { gameOf } from '../../src/games/registry.ts';
import { feedOf } from '../../src/session/feed/filter.ts';
import { UMPIRE } from '../../src/session/feed/viewer.ts';
import { newToken } from '../../tools/server/tokens.ts';
import { Chance } from '../random/chance.js';
import { Replay } from '../random/checks/replay.js';
import { Secrets } from '../random/checks/secrets.js';
import { Players } from '../random/players.js';
import { builtIn, scenarioText, setupFrom } from '../support/battles.js';
import { Caller, hostedTable } from '../support/hosted.js';
import { bearer, recorded } from '../support/wire.js';

const poll = (read) => expect.poll(read, { timeout: 30_000, interval: 5 });
const UNLIMITED = { requests: Infinity, chatRate: Infinity };

/** A reserve that comes too late, and a briefing, stay secret however the dice fall. */
const sections = (enemy, reserve) => `
  ## Ours {only: us}

  Hold the quince.

  ## Theirs {only: ${enemy}}

  Take the medlar.

  ## Zones

  | Id | Hexes |
  | - | - |
  | east | F1 F2 |

  ## Reserves

  | Id | Side | Unit | Zone | Round | State |
  | - | - | - | - | - | - |
  | ${reserve} |`;

/** With `other`, what is hidden from the Americans differs. */
const GAMES = {
  toi: (other) => ({
    enemy: 'germany',
    head: 'rounds: 2',
    map: '. . . w . . w w\n. . . w . . w w\n. . . . . . w w',
    forces: [
      'able | us | regular, regular | A1',
      'lynx-us | us | regular, elite | D1 | concealed',
      'picket | germany | regular | F3',
      `lynx-1 | germany | ${other ? 'elite, elite, officer' : 'regular'} | G1 | concealed`,
      `lynx-2 | germany | ${other ? 'regular' : 'elite, elite'} | H3 | concealed`,
    ],
    more: sections(
      'germany',
      `lynx-late | germany | ${other ? 'elite' : 'regular'} | east | 3 | concealed`,
    ),
  }),
  fft2: (other) => ({
    enemy: 'soviet',
    ruleset: 'fft2',
    head: 'rounds: 2',
    map: '. . . f . . f f\n. . . f . . f f\n. . . . . . f f',
    forces: [
      'able | us | m1a1 | A3 | facing-e',
      'lynx-us | us | us-infantry | A1 | facing-e',
      'picket | soviet | t-80u | F3 | facing-w | puma-company',
      `lynx-1 | soviet | soviet-infantry | ${other ? 'H1' : 'H2'} | facing-w | ocelot-company`,
      ...(other ? ['lynx-2 | soviet | soviet-infantry | H3 | facing-w | ocelot-company'] : []),
    ],
    more: sections(
      'soviet',
      `lynx-late | soviet | ${other ? 'soviet-infantry' : 't-80u'} | east | 3 | facing-w`,
    ),
  }),
};

/** Asks for no compression, so that the recorded bytes can be searched. */
async function call({ url, token }, path, body) {
  const response = await fetch(url + path, {
    method: body ? 'POST' : 'GET',
    headers: {
      ...bearer(token),
      'accept-encoding': 'identity',
      ...(body && { 'content-type': 'application/json' }),
    },
    body: body && JSON.stringify(body),
  });
  return `${path} ${response.status} ${await response.text()}`;
}

/** Every route that leaves the position as it is, with what the seat may not ask for. Gives the answers. */
async function probe(seat, { stateNumber, setup }) {
  const [us, enemy] = setup.scenario.sides.map(({ id }) => id).sort((a) => (a === 'us' ? -1 : 1));
  const command = (each, at = stateNumber) => [
    '/api/seat/commands',
    { request: newToken(), stateNumber: at, command: each },
  ];
  const requests = [
    ...['', '?since=1', '?all', '?side=', `?side=${enemy}`, '/room', '/listing', '/save'].map(
      (path) => [`/api/seat${path}`],
    ),
    ['/api/battles'],
    ['/api/host/backup', {}],
    ['/api/seat/choices', {}],
    ['/api/seat/choices', { answers: { unit: 'able' } }],
    ['/api/seat/choices', { answers: { unit: 'able', action: 'advance', hex: 'H2' } }],
    ['/api/seat/undo', { answer: 'agree' }],
    ['/api/seat/rematch', {}],
    ...[us, enemy].flatMap((side) => [
      command({ type: 'decide', side, answers: { unit: 'nobody' } }),
      command({ type: 'aside', side, aside: 'end', answers: {} }),
      command({ type: 'aside', side, aside: 'waiver', answers: {} }),
      command({ type: 'undo', side, force: true }),
    ]),
    command({ type: 'undo', side: enemy }),
    command({ type: 'edit-unit', unit: '?3', edit: { hex: 'A2' } }),
    command({ type: 'roll', faces: [[6]], byHand: true }),
    command('roll-for-me'),
    command('go-on'),
    ...[0, stateNumber - 1, stateNumber + 1].map((at) => command({ type: 'undo', side: us }, at)),
  ];
  return Promise.all(requests.map((request) => call(seat, ...request)));
}

/** The hidden units' ids that a viewer has had no way to learn, read from the log and never from a view. */
function neverShown({ setup, log }, viewer) {
  const secrets = new Secrets(setup);
  const replay = new Replay(openingState(setup));
  const { forces, reserves } = setup.scenario;
  const ids = new Set([...forces, ...reserves].map(({ id }) => id).filter((id) => /lynx/.test(id)));
  for (const { units, lost } of log.flatMap((entry) => replay.append(entry)?.states ?? []))
    for (const unit of [...units, ...lost])
      if (unit.side === viewer || !secrets.hides(unit)) ids.delete(unit.id);
  if (viewer === 'us') ids.delete('lynx-us');
  return [...ids];
}

describe('every byte sent to a seat and to a watcher', () => {
  /** Plays at random for `most` commands, or to the end. `tamper` may make the server leak. */
  async function play(game, most, tamper) {
    const { enemy, ...scenario } = GAMES[game](false);
    const setup = setupFrom(scenario);
    const own = [{ id: 'trial', dependencies: [], rules: {}, scenarios: [setup.scenario] }];
    const sources = (withOwn) => (withOwn ? { trial: scenarioText(scenario) } : {});
    const served = { library: { builtIn, own }, languages: [], report: '', sources, onChange() {} };
    const table = await hostedTable({ served, limits: UNLIMITED });
    const save = saveOf(new Battle(setup, gameOf(setup)));
    const links = await table.host.post('/api/battles', { save });
    const hosted = await table.battles.get(links.id);
    const { battle } = hosted;
    tamper?.(hosted);

    const listen = async (viewer, token, briefings) => {
      const wire = await recorded(table.url);
      const seat = new Caller(wire.url, token);
      return { viewer, wire, seat, briefings, page: seat.connect(), bytes: 0 };
    };
    const readers = [
      await listen('us', links.seats.us, ['medlar']),
      await listen(undefined, links.watch, ['medlar', 'quince']),
    ];
    const tokens = [table.host.token, ...Object.values(links.seats), links.watch];
    async function check(isProbing) {
      for (const reader of readers) {
        const { viewer, wire, seat, briefings, page } = reader;
        if (isProbing) await probe(seat, battle);
        await poll(() => page.updates.length).toBe(battle.stateNumber);
        const sent = wire.take();
        reader.bytes += sent.length;
        const words = [...neverShown(battle, viewer), ...briefings, ...tokens];
        const found = words.find((word) => sent.includes(word));
        if (found) throw new Error(`${viewer ?? 'A watcher'} was sent ${found}`);
      }
      const list = JSON.stringify(await table.host.get('/api/battles'));
      expect(list).not.toMatch(/lynx|medlar|quince/);
    }

    for (const { seat } of readers) {
      for (const path of ['/', '/library.json', '/sources.json', '/trial.json'])
        await call(seat, path);
      await call(seat, '/api/seat/name', { name: 'Ann' });
      await call(seat, '/api/seat/chat', { text: 'Good luck.' });
    }
    const seats = { us: readers[0].seat, [enemy]: table.as(links.seats[enemy]) };
    const players = new Players(setup, new Chance(1), () => undefined);
    players.leave = [undefined];
    for (let count = 0; count < most && !battle.state.result; count++) {
      await check(count % 3 === 0);
      if (count === 6) {
        await seats.us.post('/api/seat/undo', { answer: 'ask' });
        await seats[enemy].post('/api/seat/undo', { answer: 'refuse' });
      }
      const { command } = players.interruption(battle) ?? players.next(battle);
      const request = { request: newToken(), stateNumber: battle.stateNumber, command };
      await call(seats[command.side], '/api/seat/commands', request);
    }
    if (!battle.state.result) {
      await check(true);
      await seats.us.post('/api/seat/resign');
    }
    return { battle, readers };
  }

  it.each(Object.keys(GAMES))('holds no secret until a battle of %s is over', async (game) => {
    const { battle, readers } = await play(game, 90);
    expect(battle.stateNumber).toBeGreaterThan(10);
    for (const { seat, wire, bytes } of readers) {
      expect(bytes).toBeGreaterThan(500_000);
      await call(seat, '/api/seat/save');
      expect(wire.take()).toMatch(/(?=.*lynx-late)(?=.*medlar)/s);
    }
  });

  const hiddenId = ({ battle }) => battle.state.units.find(({ id }) => id === 'lynx-1').id;
  it.each([
    [
      'a push',
      (hosted) => {
        const feed = hosted.feed.bind(hosted);
        // Only a page that is connected asks for updates from the second on.
        hosted.feed = (viewer, since) => feed(since > 1 ? UMPIRE : viewer, since);
      },
    ],
    ['the save', (hosted) => (hosted.showsAllTo = () => true)],
    [
      'a refusal',
      (hosted) => (hosted.submit = async () => ({ code: 'stale', text: hiddenId(hosted) })),
    ],
  ])('but is found to if %s has one', async (_, tamper) => {
    await expect(play('toi', 4, tamper)).rejects.toThrow(/was sent (lynx|medlar|quince)/);
  });
});

describe.each(Object.keys(GAMES))('in %s, with other hidden units', (game) => {
  const feedText = (battle) => JSON.stringify(feedOf(battle, 'us'));

  /** Pairs of battles that the Americans' feed cannot tell apart: at the start, and every few decisions. */
  function twins() {
    const [one, other] = [false, true].map((isOther) => {
      const setup = setupFrom(GAMES[game](isOther));
      return new Battle(setup, gameOf(setup));
    });
    const players = new Players(one.setup, new Chance(2), () => undefined);
    const pairs = [];
    for (let tries = 0; tries < 60 && !one.state.result; tries++) {
      const { stateNumber, state } = one;
      if (state.prompt.kind === 'decision' && pairs.at(-1)?.stateNumber !== stateNumber) {
        const saves = [one, other].map((battle) => structuredClone(saveOf(battle)));
        pairs.push({ stateNumber, saves, side: state.prompt.side });
      }
      const { command } = players.next(one);
      const isRefused = one.submit(command) ?? other.submit(command);
      if (isRefused || feedText(one) !== feedText(other))
        for (const battle of [one, other]) battle.truncate(stateNumber);
    }
    const ours = pairs.filter(({ side }) => side === 'us');
    return [ours[0], ours.at(-1), pairs.findLast(({ side }) => side !== 'us')];
  }

  /** What a player could try, to see whether a guess is answered differently when it is right. */
  function guesses(seat, stateNumber) {
    const drafts = ['advance', 'move', 'fire'].flatMap((action) =>
      ['lynx-2', 'H1', 'H2', 'H3'].map((guess) => ({
        unit: 'able',
        action,
        [guess === 'lynx-2' ? 'target' : 'hex']: guess,
      })),
    );
    const named = { type: 'decide', side: 'us', answers: { unit: 'lynx-2' } };
    return Promise.all([
      ...drafts.map((answers) => call(seat, '/api/seat/choices', { answers })),
      call(seat, '/api/seat/commands', { request: 'guess', stateNumber, command: named }),
    ]);
  }

  it('every route gives a seat the same answers', async () => {
    const { host, as } = await hostedTable({ limits: UNLIMITED });
    const pairs = twins();
    expect(new Set(pairs.map(({ stateNumber }) => stateNumber)).size).toBe(3);
    for (const { saves, stateNumber } of pairs) {
      const answers = [];
      for (const save of saves) {
        const { id, seats } = await host.post('/api/battles', { save });
        const seat = as(seats.us);
        const all = [
          ...(await probe(seat, { stateNumber, setup: save.setup })),
          ...(await guesses(seat, stateNumber)),
          JSON.stringify((await host.get('/api/battles')).battles.find((each) => each.id === id)),
          await call(seat, '/api/seat/undo', { answer: 'ask' }),
          JSON.stringify(await seat.command({ type: 'undo', side: 'us' })),
        ];
        answers.push(all.map((text) => text.replaceAll(id, '').replace(/"date":\d+/g, '')));
      }
      expect(answers[1]).toEqual(answers[0]);
    }
  });
});

it('tells the enemy neither the divisions of a split side, nor which of them is asked', async () => {
  const setup = setupFrom(GAMES.fft2(false));
  const { host, as, battles } = await hostedTable();
  const save = saveOf(new Battle(setup, gameOf(setup)));
  const links = await host.post('/api/battles', { save, split: ['soviet'] });
  const { store } = await battles.get(links.id);
  const team = store.record.seats.filter(({ side }) => side === 'soviet').map(({ id }) => id);
  expect(team).toHaveLength(2);
  await store.update(() => [{ waitingFor: [team[1]] }]);

  const mate = as(links.divisions.soviet['puma-company']);
  expect((await mate.get('/api/seat/listing')).waitingFor).toEqual([team[1]]);
  expect(JSON.stringify(await mate.get('/api/seat/room'))).toContain('ocelot');
  expect((await host.get('/api/battles')).battles[0].waitingFor).toEqual(team);
  for (const other of [links.seats.us, links.watch].map(as)) {
    const page = other.connect();
    await poll(() => page.room).toBeDefined();
    const listing = await other.get('/api/seat/listing');
    expect(listing.waitingFor).toEqual(team);
    const seen = [listing, page.room, await other.get('/api/seat/room')];
    expect(JSON.stringify(seen)).not.toContain('ocelot');
  }
});
