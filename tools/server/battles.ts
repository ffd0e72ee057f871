// Every battle in the data folder. One is in memory only while it is in use.
import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import type { Battle } from '../../src/engine/battle/battle.ts';
import { isRefusal, refusal } from '../../src/engine/refusal.ts';
import { openSave, SAVE_FORMAT } from '../../src/engine/saves/save.ts';
import { sideName } from '../../src/engine/setup/sides.ts';
import { gameOf } from '../../src/games/registry.ts';
import type { HostedSeat, Listing } from '../../src/session/online/protocol.ts';
import { BattleStore, standingOf } from './battle-store.ts';
import { Chat } from './chat.ts';
import { nth, type BattleRecord, type Change, type Database } from './database.ts';
import { HostedBattle, type Services } from './hosted-battle.ts';
import type { Limits } from './limits.ts';
import { Refused } from './refused.ts';
import { digestOf } from './tokens.ts';

/** A seat in a battle, as its token finds it. */
export interface Seated {
  hosted: HostedBattle;
  seat: HostedSeat;
}

export function listingOf(record: BattleRecord): Listing {
  const { id, scenario, title, sides, status, waitingFor, isOver, stateNumber, date } = record;
  const { seats, computer } = record;
  return {
    id,
    scenario,
    title,
    sides,
    status,
    waitingFor,
    isOver,
    stateNumber,
    date,
    seats,
    computer,
  };
}

export class Battles extends EventEmitter<{ loaded: [HostedBattle] }> {
  private readonly loaded = new Map<
    string,
    { hosted: Promise<HostedBattle>; timer: NodeJS.Timeout }
  >();

  constructor(
    readonly database: Database,
    private readonly services: Services,
    private readonly limits: Limits,
  ) {
    super();
  }

  get countInMemory(): number {
    return this.loaded.size;
  }

  async list(): Promise<Listing[]> {
    const records = this.database.exists ? await this.database.all('battle') : [];
    return records.map(listingOf).sort((a, b) => b.date - a.date);
  }

  /** Stores a battle, new or begun elsewhere. `tokens` are by the ids of its seats. */
  async add(
    battle: Battle,
    seats: HostedSeat[],
    tokens: ReadonlyMap<string, string>,
  ): Promise<string> {
    const { setup, log, computer } = battle;
    const { scenario } = setup;
    const id = randomUUID();
    const digests = [...tokens].map(([seat, token]) => [seat, digestOf(token)] as const);
    const record: BattleRecord = {
      id,
      scenario: scenario.id,
      title: scenario.title,
      sides: scenario.sides.map((side) => ({ id: side.id, name: sideName(setup, side.id) })),
      ...standingOf(battle, seats),
      date: Date.now(),
      seats,
      computer,
      setup: digestOf(JSON.stringify(setup)),
      format: SAVE_FORMAT,
      digests: Object.fromEntries(digests),
    };
    await this.database.write([
      { kind: 'setup', id: record.setup, value: setup },
      { kind: 'battle', id, value: record },
      ...log.map((value, index): Change => ({ kind: 'entry', id: nth(id, index), value })),
      ...digests.map(([seat, digest]): Change => ({
        kind: 'token',
        id: digest,
        value: { battle: id, seat },
      })),
    ]);
    // Its first dice are rolled, and the computer begins.
    await this.get(id);
    return id;
  }

  async record(id: string): Promise<BattleRecord> {
    const record = this.database.exists && (await this.database.get('battle', id));
    if (!record) throw new Refused(404, refusal('no-such-battle'));
    return record;
  }

  private async load(id: string): Promise<HostedBattle> {
    const { database } = this;
    const record = await this.record(id);
    const [setup, log, lines] = await Promise.all([
      database.get('setup', record.setup),
      database.all('entry', id),
      database.all('chat', id),
    ]);
    const { format, computer } = record;
    const battle = openSave({ kind: 'sandtable-battle', format, setup, log, computer }, gameOf);
    if (isRefusal(battle)) {
      // The cause may name a hidden unit, so only the host's console has it.
      console.warn('Sandtable:', id, JSON.stringify(battle));
      throw new Refused(500, refusal('unreadable-battle'));
    }
    const store = new BattleStore(database, battle, record);
    const hosted = new HostedBattle(store, new Chat(store, lines), this.services);
    this.emit('loaded', hosted);
    await hosted.session.resume();
    return hosted;
  }

  get(id: string): Promise<HostedBattle> {
    const found = this.loaded.get(id);
    found?.timer.refresh();
    if (found) return found.hosted;
    const hosted = this.load(id);
    const timer = setInterval(() => {
      void hosted.then(
        (each) => each.isIdle && this.unload(id, each),
        () => undefined,
      );
    }, this.limits.idle).unref();
    this.loaded.set(id, { hosted, timer });
    hosted.catch(() => this.unload(id));
    return hosted;
  }

  private unload(id: string, hosted?: HostedBattle): void {
    clearInterval(this.loaded.get(id)?.timer);
    this.loaded.delete(id);
    if (hosted) hosted.isOpen = false;
  }

  /** Where a token leads, found without reading its battle's log. */
  async placeOf(token: string): Promise<{ battle: string; seat: string }> {
    const place = this.database.exists && (await this.database.get('token', digestOf(token)));
    if (!place) throw new Refused(401, refusal('wrong-link'));
    return place;
  }

  async seated(token: string): Promise<Seated> {
    const place = await this.placeOf(token);
    const hosted = await this.get(place.battle);
    const { seats, digests } = hosted.store.record;
    const seat = seats.find(({ id }) => id === place.seat);
    // The link may have been replaced while the battle was read.
    if (!seat || digests[seat.id] !== digestOf(token))
      throw new Refused(401, refusal('wrong-link'));
    return { hosted, seat };
  }

  async remove(id: string): Promise<void> {
    const { database } = this;
    const hosted = await this.loaded.get(id)?.hosted.catch(() => undefined);
    this.unload(id, hosted);
    // A write that is under way must not bring the record back.
    await hosted?.store.close();
    const { stateNumber, digests } = await this.record(id);
    const lines = await database.all('chat', id);
    await database.write([
      { kind: 'battle', id },
      ...Array.from({ length: stateNumber }, (_, n): Change => ({ kind: 'entry', id: nth(id, n) })),
      ...lines.map((_, n): Change => ({ kind: 'chat', id: nth(id, n) })),
      ...Object.values(digests).map((digest): Change => ({ kind: 'token', id: digest })),
    ]);
    hosted?.emit('revoked');
  }

  async close(): Promise<void> {
    for (const [id, { hosted }] of this.loaded) {
      const each = await hosted.catch(() => undefined);
      this.unload(id, each);
      await each?.store.close();
    }
    await this.database.close();
  }
}
