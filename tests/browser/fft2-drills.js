// Short battles that between them use every action and prompt of A Fistful of TOWs 2.

const open = (rows) => Array(rows).fill('. . . . . . . . . . . . . .').join('\n');
const section = (title, header, ...rows) =>
  `## ${title}\n\n${[header, header.replace(/[^|]+/g, '-'), ...rows].map((row) => `| ${row} |`).join('\n')}\n\n`;
const SIDES = section('Sides', 'Side', 'us', 'soviet');
const cards = ({ battle, t }) =>
  battle.log
    .flatMap(({ events }) => events.flatMap(({ card }) => (card ? t(card.title) : [])))
    .join('\n');

export const FFT2_DRILLS = {
  'tanks and infantry, with overwatch, a barrage and a close combat': {
    map: open(3),
    head: 'year: 1991\nrounds: 1',
    forces: [
      'abrams | us | m1a1 | A2 | facing-e',
      'rifles | us | us-infantry | F3 | veteran',
      'guns | us | sp-155mm | off-map',
      'tank | soviet | t-80u | M1 | overwatch, facing-w',
      'picket | soviet | soviet-infantry | H3',
    ],
    more:
      SIDES +
      section(
        'Victory',
        'Side | Condition | Hexes',
        'us | hold-at-end | H3',
        'soviet | hold-out | ',
      ),
    script: [
      { sheaf: 'dispersed', hex: 'L1' },
      { play: 'decoy', hex: 'J2' },
      { at: 'us: movement', unit: 'abrams', hex: 'B2' },
      { unit: 'tank', target: 'abrams' },
      { at: 'us: movement', unit: 'rifles', hex: 'G3' },
      { at: 'soviet: fire', phase: 'close-combat', play: 'at-will' },
      { unit: 'rifles', target: 'picket' },
      { at: 'us: movement', unit: 'rifles', hex: 'H3' },
      { at: 'us: land', axis: 'w', hex: 'M1' },
      { at: 'end' },
    ],
    ends: (trial) =>
      trial.state.result?.winner === 'us' &&
      /Overwatch.*Close combat.*Shells fall/s.test(cards(trial)),
  },

  'a company move, turning, passengers, a wreck and a swamp': {
    map: '. . . . . . . . . . . f\n. . . . . . . . . . f f\n. s . . . . . . . . f f\n. . . . . . . . . . f f',
    head: 'year: 1991',
    features: ['road | A4 B4 C4', 'wreck | B4'],
    forces: [
      'one | us | m1a1 | A1 | facing-e | alpha',
      'two | us | m1a1 | B1 | facing-e | alpha',
      'track | us | m2a2-bradley | A4 | facing-e',
      'rifles | us | us-infantry | | | | track',
      'lorry | us | truck | F4 | facing-e',
      'team | us | machine-gun-team | F4',
      'mired | us | carrier | B3 | stuck, facing-e',
      'rescue | us | recovery-vehicle | A2 | facing-e',
      'far | soviet | soviet-infantry | L4',
    ],
    more: SIDES,
    script: [
      { unit: 'two', action: 'command' },
      { unit: 'one', who: 'unit', facing: 'se', hex: 'D1' },
      { unit: 'two', action: 'turn', facing: 'e' },
      { unit: 'two', gear: 'reverse', hex: 'D2' },
      { unit: 'track', action: 'push', hex: 'B4' },
      { unit: 'track', action: 'drop-off' },
      { unit: 'lorry', action: 'pick-up', passengers: ['team'] },
      { aside: 'dischargers', units: ['one'] },
      { play: 'done' },
    ],
    ends: (trial) =>
      trial.hexOf('rifles') === 'A4' && !trial.unit('mired').markers.includes('stuck'),
  },

  'split fire, direct HE, a mortar, scooting and pivots': {
    map: open(5),
    head: 'year: 1991',
    forces: [
      'abrams | us | m1a1 | A3 | facing-e',
      'other | us | m1a1 | A4 | facing-e',
      'third | us | m1a1 | A2 | facing-e',
      'jeep | us | jeep | F1 | facing-e',
      'tubes | us | sp-107mm-mortar | A5 | facing-e',
      'watch | soviet | t-80u | N5 | overwatch, facing-w',
      'tank | soviet | t-80u | J3 | facing-w',
      'picket | soviet | soviet-infantry | H5',
    ],
    more: SIDES,
    script: [
      { at: 'soviet: fire', unit: 'watch', target: 'other', then: 'scoot' },
      { hex: 'M4' },
      { at: 'us: movement', unit: 'jeep', hex: 'M1' },
      { at: 'soviet: pivot', units: ['tank'] },
      { at: 'us: fire', unit: 'abrams', target: 'tank', shots: '1', support: ['third'] },
      { unit: 'other', action: 'shell', hex: 'H5' },
      { unit: 'tubes', action: 'shell', shell: 'smoke', hex: 'H1' },
      { play: 'at-will' },
    ],
    ends: (trial) => trial.hexOf('watch') === 'M4',
  },

  'a muster from the army lists, against the clock': {
    map: open(6),
    head: 'options:\n  turn-clock: yes',
    forces: ['picket | soviet | soviet-infantry | N6'],
    more:
      SIDES +
      section('Zones', 'Id | Hexes', 'west | A1 A2 A3 A4 A5 A6 B1 B2 B3 B4') +
      section('Musters', 'Side | Zone', 'us | west'),
    script: [
      { year: '1991', formation: 'us-tank-battalion' },
      { hex: 'B2' },
      { play: 'default' },
      { play: 'time-out' },
      { play: 'done' },
      ({ state }) => ({ unit: state.units[1].id, gear: 'strategic', hex: 'C1' }),
    ],
    ends: ({ state }) => state.units.length === 15,
  },
};
