// The built command in a process of its own, on a free port of loopback. It needs no test runner.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { io } from 'socket.io-client';
import { thinkThrough } from '../../src/bot/player.ts';
import { random } from '../../src/bot/random.ts';
import { playerViewIn } from '../../src/session/seat.ts';

export class TableProcess {
  errors = '';

  /** `command` is what Node is given in place of the built script. */
  constructor(data, command = ['dist/cli/sandtable.js']) {
    const args = [...command, 'table', '--port', '0', '--data', data, '--json'];
    this.child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'pipe', 'ipc'] });
    this.child.stderr.on('data', (text) => (this.errors += text));
    this.exited = once(this.child, 'exit');
    this.firstLine = once(createInterface(this.child.stdout), 'line');
  }

  async started() {
    const [line] = await Promise.race([this.firstLine, this.exited]);
    if (typeof line !== 'string') throw new Error(`The table did not start.\n${this.errors}`);
    return Object.assign(this, JSON.parse(line));
  }

  async kill() {
    this.child.kill('SIGKILL');
    await this.exited;
  }

  /** A GET, or with a body a POST. */
  async call(token, path, body) {
    const response = await fetch(new URL(path, this.url), {
      headers: {
        authorization: `Bearer ${token}`,
        ...(body && { 'content-type': 'application/json' }),
      },
      ...(body && { method: 'POST', body: JSON.stringify(body) }),
    });
    return response.json();
  }

  connect(token, since = 0) {
    const options = { path: '/api/push', transports: ['websocket'], reconnection: false };
    return io(this.url, { ...options, forceNew: true, timeout: 120_000, auth: { token, since } });
  }
}

/** A legal command for the position that a side's feed has reached, if the decision is that side's. */
export function randomCommand(feed, side, roller) {
  const prompt = feed.updates.at(-1)?.view.prompt;
  if (prompt?.kind !== 'decision' || prompt.side !== side) return undefined;
  const { answers } = thinkThrough(random(playerViewIn(feed, side), roller));
  return { type: 'decide', side, answers };
}
