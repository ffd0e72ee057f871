// boardgame.io's server as it comes, which keeps its matches in memory only. It sends its port.
import { createRequire } from 'node:module';
import { PEER_GAME } from './peer-game.js';

const { Server } = createRequire(import.meta.url)('boardgame.io/server');
const server = Server({ games: [PEER_GAME], origins: false });
// `run` hands its port to `listen`, which also takes an address.
const { appServer } = await server.run({ port: { host: '127.0.0.1', port: 0 } });
process.send(appServer.address().port);
