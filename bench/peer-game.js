const UNITS = 40;

/** For boardgame.io: each move puts one unit in another hex, checks nothing and ends the turn. */
export const PEER_GAME = {
  name: 'trivial',
  setup: () => ({ units: Array.from({ length: UNITS }, (_, id) => ({ id, hex: id })) }),
  moves: { move: ({ G }, hex) => void (G.units[hex % UNITS].hex = hex) },
  turn: { maxMoves: 1 },
};
