// A club's evening on loopback: each battle gives a command every two seconds, and its other seat waits to see it.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { boardgameServer } from './hosted-peer.js';
import { sandtableServer } from './hosted-table.js';
import { duration, megabytes, under, within } from './table.js';

const PERIOD = 2000;
/** Milliseconds of play that are not counted, while the code is compiled. */
const WARM_UP = 10_000;

const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];

/**
 * A match's `prepare` chooses its next command, and gives a function that sends it and waits for the
 * opponent's update. A command that is sent late, because the last was slow, counts from when it was due.
 */
async function play(match, first, end, record) {
  let freeAt = 0;
  for (let due = first; due < end; due += PERIOD) {
    const send = await match.prepare();
    await sleep(due - performance.now());
    const start = freeAt > due ? due : performance.now();
    freeAt = await send();
    record(due, freeAt - start);
  }
}

async function measure(startServer, { battles, seconds, stored }) {
  const data = mkdtempSync(join(tmpdir(), 'sandtable-bench-'));
  const matches = [];
  let server;
  try {
    server = await startServer(data, stored - battles);
    for (let index = 0; index < battles; index++) matches.push(await server.begin(index));
    const first = performance.now() + PERIOD;
    const [counted, end] = [first + WARM_UP, first + WARM_UP + seconds * 1000];
    const times = [];
    const record = (due, time) => due >= counted && times.push(time);
    const [before] = await Promise.all([
      sleep(counted - performance.now()).then(server.usage),
      ...matches.map((match, n) => play(match, first + (PERIOD * n) / battles, end, record)),
    ]);
    const after = await server.usage();
    const cpu = ({ userCPUTime, systemCPUTime }) => (userCPUTime + systemCPUTime) / 1000;
    return {
      median: percentile(times, 0.5),
      slow: percentile(times, 0.99),
      cpu: (cpu(after) - cpu(before)) / times.length,
      memory: after.maxRSS * 1024,
    };
  } finally {
    for (const match of matches) match.close();
    await server?.stop();
    rmSync(data, { recursive: true, force: true });
  }
}

const FIGURES = [
  ['median', 'to the opponent: median', duration, 50],
  ['slow', 'to the opponent: 99th percentile', duration, 250],
  ['memory', 'the server’s peak memory', megabytes, 500e6],
  ['cpu', 'the server’s CPU for a command', duration],
];

export async function* hosted({ battles, seconds }) {
  const size = { battles, seconds, stored: battles };
  const ours = await measure(sandtableServer, size);
  for (const [key, subject, format, limit] of FIGURES)
    if (limit) yield under(`${battles} hosted battles`, subject, ours[key], limit, format);

  const peer = await measure(boardgameServer, size);
  for (const [key, subject, format] of FIGURES)
    yield within('Beside boardgame.io’s server', subject, ours[key], peer[key], undefined, format);

  const stored = battles * 10;
  const many = await measure(sandtableServer, { ...size, stored });
  const work = `${stored.toLocaleString('en')} stored battles beside ${battles}`;
  for (const [key, subject, format] of FIGURES)
    yield within(work, subject, many[key], ours[key], undefined, format);
}
