// A battle as its players know it: what they were told is stored, and what they have seen.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { randomCommand } from '../support/table-process.js';

const PATIENCE = 90_000;

export class PlayedBattle {
  acknowledged = [];
  unanswered = [];
  /** By side: its token, its feed as it was pushed, and how much of that has been checked. */
  seats = [];

  static async begin(table, kind) {
    const { id, seats } = await table.call(table.hostKey, '/api/battles', kind);
    const battle = Object.assign(new PlayedBattle(), { kind, id });
    const path = `/api/battles/${id}/links`;
    battle.umpire = (await table.call(table.hostKey, path, { seat: 'umpire' })).token;
    for (const [side, token] of Object.entries(seats))
      battle.seats.push({ side, token, feed: await table.call(token, '/api/seat'), checked: 0 });
    return battle;
  }

  get isOver() {
    return this.seats.some(({ feed }) => feed.updates.at(-1).view.result);
  }

  get rollsSeen() {
    return this.seats[0].feed.updates.filter(({ cause }) => cause === 'roll').length;
  }

  /** Each seat answers as soon as it is asked, until the table dies. Gives the sockets. */
  play(table, roller, { onAcknowledged, onFault }) {
    return this.seats.map(({ side, token, feed }) => {
      const answer = async (updates) => {
        feed.updates.push(...updates);
        const stateNumber = feed.updates.length;
        assert.equal(feed.updates.at(-1).stateNumber, stateNumber, 'An update was pushed twice.');
        const command = randomCommand(feed, side, roller);
        if (!command) return;
        const sent = { token, body: { request: `r${stateNumber}-${side}`, stateNumber, command } };
        this.unanswered.push(sent);
        if (await this.send(table, sent)) onAcknowledged();
      };
      const socket = table.connect(token, feed.updates.length);
      return socket.on('updates', (updates) => answer(updates).catch(onFault));
    });
  }

  /** False if no answer came. */
  async send(table, sent) {
    const answer = await table.call(sent.token, '/api/seat/commands', sent.body).catch(() => null);
    if (!answer) return false;
    assert.deepEqual(answer, { ok: true });
    this.unanswered = this.unanswered.filter((each) => each !== sent);
    if (!this.acknowledged.includes(sent)) this.acknowledged.push(sent);
    return true;
  }

  /** A listing does not bring its battle into memory, so the table must have taken it up by itself. */
  async awaitPlayers(table) {
    for (const start = Date.now(); Date.now() - start < PATIENCE; await sleep(200)) {
      const { waitingFor, isOver } = await table.call(this.umpire, '/api/seat/listing');
      if (isOver || waitingFor.length > 0) return;
    }
    assert.fail(`${this.kind.scenario} did not go on by itself.`);
  }

  /** Sends again the requests that had no answer, and the last that had one. Gives how many of the first were stored already. */
  async check(table, { isLast = false } = {}) {
    const readLog = async () => (await table.call(this.umpire, '/api/seat/save')).log;
    const placesOf = (log, { body }) =>
      log.flatMap(({ request }, index) => (request?.endsWith(` ${body.request}`) ? index : []));
    const checkAcknowledged = (log) => {
      for (const sent of this.acknowledged) {
        const { request, stateNumber, command } = sent.body;
        assert.deepEqual(placesOf(log, sent), [stateNumber], `${request} is not there just once.`);
        assert.deepEqual(log[stateNumber].command, command);
      }
    };
    const log = await readLog();
    checkAcknowledged(log);
    for (const seat of this.seats) {
      const since = isLast ? 0 : seat.checked;
      const seen = seat.feed.updates.slice(since);
      const { updates } = await table.call(seat.token, `/api/seat?since=${since}`);
      assert.deepEqual(updates.slice(0, seen.length), seen, `What ${seat.side} saw has changed.`);
      seat.checked = seat.feed.updates.length;
    }
    const stored = this.unanswered.filter((sent) => placesOf(log, sent).length > 0).length;
    for (const sent of [...this.acknowledged.slice(-1), ...this.unanswered])
      assert(await this.send(table, sent), 'A request that was sent again had no answer.');
    checkAcknowledged(await readLog());
    return stored;
  }
}
