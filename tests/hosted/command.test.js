import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { addressesOf } from '../../tools/cli/table-address.ts';
import {
  readData,
  readHost,
  readKey,
  readKeyFile,
  readUrl,
} from '../../tools/cli/table-options.ts';
import { Caller, dataFolder } from '../support/hosted.js';
import { ask } from '../support/wire.js';

const COMMAND = 'dist/cli/sandtable.js';
const KEY = '0123456789abcdef'.repeat(2);

/** Resolves once the built command has printed something, or has ended. */
async function table(args, env) {
  const data = join(dataFolder(), 'new');
  const line = [COMMAND, 'table', '--port', '0', '--data', data, ...args];
  const child = spawn(process.execPath, line, { env: { ...process.env, ...env } });
  onTestFinished(() => child.kill('SIGKILL'));
  const run = { child, data, out: '', err: '', ended: once(child, 'close') };
  child.stdout.on('data', (chunk) => (run.out += chunk));
  child.stderr.on('data', (chunk) => (run.err += chunk));
  await Promise.race([once(child.stdout, 'data'), run.ended]);
  return run;
}

describe('sandtable table', () => {
  it('stops cleanly with pages connected, and has printed no token', async () => {
    const run = await table(['--json', '--host', '127.0.0.1']);
    const { url, hostKey, ...more } = JSON.parse(run.out);
    expect(more).toEqual({});
    expect(existsSync(run.data)).toBe(false);
    const body = { scenario: 'mill-crossing', computer: ['us'] };
    const { seats } = await new Caller(url, hostKey).post('/api/battles', body);
    const page = new Caller(url, seats.germany).connect();
    await once(page.socket, 'room');
    await fetch(`${url}changes`);
    await new Caller(url, seats.germany).post('/api/seat/commands', { command: 'nonsense' });

    run.child.kill('SIGTERM');
    expect(await run.ended).toEqual([0, null]);
    expect([run.out.trim(), run.err]).toEqual([JSON.stringify({ url, hostKey }), '']);
  });

  it('takes a service’s key from a file, and neither prints nor reissues it', async () => {
    const file = join(dataFolder(), 'key');
    writeFileSync(file, `${KEY}\n`);
    const run = await table(['--key-file', file, '--url', 'https://table.example.org']);
    expect(run.out).toMatch(/ https:\/\/table\.example\.org\/#host=\n$/);
    const [url] = /http:\S+/.exec(run.out);
    expect((await ask(url, '/', { headers: { host: 'table.example.org' } })).status).toBe(200);
    expect(await new Caller(url, KEY).post('/api/host/key')).toMatchObject({
      code: 'key-is-given',
    });
    run.child.kill('SIGINT');
    expect(await run.ended).toEqual([0, null]);
    expect(run.out + run.err).not.toContain(KEY);
  });

  it('takes it from the environment, unless it is too short', async () => {
    const { url, ...more } = JSON.parse((await table(['--json'], { SANDTABLE_HOST_KEY: KEY })).out);
    expect(more).toEqual({});
    expect(await new Caller(url, KEY).get('/api/battles')).toEqual({ battles: [] });

    const short = await table([], { SANDTABLE_HOST_KEY: KEY.slice(1) });
    expect(await short.ended).toEqual([2, null]);
    expect(short.err).toMatch(/^SANDTABLE_HOST_KEY: A host key has 32 to 200/);
    expect(short.err).not.toContain(KEY.slice(1));
  });

  it('leaves the server’s libraries out of the script that every command loads', () => {
    expect(readFileSync(COMMAND, 'utf8')).not.toMatch(
      /^import .*['"](@?fastify|socket\.io|classic-level|tinypool)/m,
    );
  });
});

describe('its options', () => {
  it('take an address or a name for a host, and nothing that means every address by a slip', () => {
    const hosts = ['0.0.0.0', '[::1]', '::', 'Den.local'];
    expect(hosts.map(readHost)).toEqual(['0.0.0.0', '::1', '::', 'den.local']);
    for (const host of ['', '0', '0x0', '4173', '127.0.0.1:80', 'http://example.org', '1.2.3.456'])
      expect(() => readHost(host), host).toThrow(/Give an address or a name/);
  });

  it('take a public address with or without a folder', () => {
    expect(readUrl('https://example.org/table#host=x').href).toBe('https://example.org/table/');
    for (const url of ['table.example.org', 'ftp://example.org'])
      expect(() => readUrl(url)).toThrow(/whole address/);
  });

  it('refuse a data folder that is a file or lies under one, and a key that a link would change', () => {
    const file = join(dataFolder(), 'notes.txt');
    writeFileSync(file, '');
    for (const path of [file, join(file, 'battles')])
      expect(() => readData(path)).toThrow(`${file} is a file`);
    expect(() => readData('')).toThrow('Name a folder.');
    expect(() => readKey(`${KEY}+`)).toThrow(/letters, digits/);
    expect(() => readKeyFile(file)).toThrow(/32 to 200/);
    expect(() => readKeyFile(`${file}.absent`)).toThrow(/ENOENT/);
  });
});

describe('the addresses that it prints', () => {
  const interfaces = {
    lo: [{ address: '127.0.0.1', family: 'IPv4', internal: true }],
    eth0: [
      { address: 'fe80::1', family: 'IPv6', internal: false },
      { address: '2001:db8::5', family: 'IPv6', internal: false },
      { address: '192.0.2.5', family: 'IPv4', internal: false },
    ],
  };

  it.each([
    ['::1', '::1', 'http://[::1]:4173/', []],
    ['localhost', '127.0.0.1', 'http://localhost:4173/', []],
    ['den.local', '192.0.2.5', 'http://den.local:4173/', ['http://den.local:4173/']],
    ['0.0.0.0', '0.0.0.0', 'http://127.0.0.1:4173/', ['http://192.0.2.5:4173/']],
    [
      '::',
      '::',
      'http://127.0.0.1:4173/',
      ['http://192.0.2.5:4173/', 'http://[2001:db8::5]:4173/'],
    ],
  ])('for --host %s', (host, address, url, shared) => {
    expect(addressesOf(host, { address, port: 4173 }, interfaces)).toEqual({ url, shared });
  });
});
