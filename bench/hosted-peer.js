// boardgame.io's server and its own clients, on the same wire: socket.io over a WebSocket.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { PEER_GAME } from './peer-game.js';
import { REPORTING, usageOf } from './usage.js';

/** Resolves with the time at which a client has that state. */
const reaching = (client, stateID) =>
  new Promise((resolve) => {
    const stop = client.subscribe((state) => {
      if (state?._stateID !== stateID) return;
      resolve(performance.now());
      queueMicrotask(() => stop());
    });
  });

export async function boardgameServer() {
  // The package has no entry for ES modules.
  const require = createRequire(import.meta.url);
  const { Client } = require('boardgame.io/client');
  const { SocketIO } = require('boardgame.io/multiplayer');
  const options = { execArgv: [REPORTING], stdio: ['ignore', 'ignore', 'inherit', 'ipc'] };
  const child = fork(new URL('peer-server.js', import.meta.url), options);
  const [port] = await once(child, 'message');
  const socketOpts = { transports: ['websocket'], forceNew: true };

  async function begin(index) {
    const clients = [];
    for (const playerID of ['0', '1']) {
      const multiplayer = SocketIO({ server: `http://127.0.0.1:${port}`, socketOpts });
      const matchID = `match-${index}`;
      const client = Client({ game: PEER_GAME, multiplayer, matchID, playerID, debug: false });
      client.start();
      await reaching(client, 0);
      clients.push(client);
    }
    let moves = 0;
    const send = () => {
      const seen = reaching(clients[(moves + 1) % 2], moves + 1);
      clients[moves % 2].moves.move(++moves);
      return seen;
    };
    return { prepare: () => send, close: () => clients.forEach((client) => client.stop()) };
  }

  return { begin, usage: () => usageOf(child), stop: () => child.kill() };
}
