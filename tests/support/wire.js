// The hosted table's wire, below what `fetch` lets a test say or see. All of it is on loopback.
import { once } from 'node:events';
import { request } from 'node:http';
import { connect, createServer } from 'node:net';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

/** Sends the path and the headers exactly as they are given. */
export async function ask(url, path, { body, ...options } = {}) {
  const [reply] = await once(
    request(url, { path, agent: false, ...options }).end(body),
    'response',
  );
  const { statusCode: status, headers } = reply;
  const said = await text(reply);
  return { status, headers, said, json: /json/.test(headers['content-type']) && JSON.parse(said) };
}

export const bearer = (token) => ({ authorization: `Bearer ${token}` });

/** A bare connection, which has said nothing yet. */
export async function dial(url) {
  const socket = connect(new URL(url).port, '127.0.0.1').on('error', () => {});
  onTestFinished(() => socket.destroy());
  await once(socket, 'connect');
  return socket;
}

/** A second address for the table, which keeps every byte that the table sends through it. */
export async function recorded(url) {
  const connections = [];
  const sockets = [];
  const server = createServer((near) => {
    const far = connect(new URL(url).port, '127.0.0.1');
    const chunks = [];
    connections.push(chunks);
    far.on('data', (chunk) => chunks.push(chunk));
    near.pipe(far).pipe(near);
    for (const socket of [near, far]) sockets.push(socket.setNoDelay().on('error', () => {}));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    for (const socket of sockets) socket.destroy();
    server.close();
  });
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    /** What has been sent since the last call, one connection after another. */
    take: () => connections.map((chunks) => Buffer.concat(chunks.splice(0))).join('\n'),
  };
}
