import type { CounterFace } from '../../engine/faces.ts';
import { box, fill, INK, line, mix, oval, shape, svg } from './svg.ts';

/** Below this many pixels to a unit of the map, a counter is under 22 pixels and cannot be read. */
export const SYMBOL_SCALE = 0.33;

/** A symbol's width in units of the map. It fills most of a hex, and is never under 16 pixels. */
export const symbolSize = (scale: number): number => Math.max(84, 16 / scale);

/** The side that is drawn in red: the one that staff maps would draw so, or else the second. */
export function redSide(sides: readonly string[]): string | undefined {
  return ['soviet', 'japan', 'germany'].find((id) => sides.includes(id)) ?? sides[1];
}

// A symbol is 32 units across, about the origin, so a line of 4 is two pixels at its smallest.
const FRAME = { x: -16, y: -16, width: 32, height: 32 };
const BLUE = { outline: box(-13, -11, 26, 22), colour: '#1250d8' };
const RED = { outline: 'M-2-15h4L15-2v4L2 15h-4L-15 2v-4z', colour: '#d81616' };

const SIGNS = {
  infantry: (ink) => line('M-5-5L5 5M5-5L-5 5', ink, 3.4),
  'machine-gun': (ink) => line('M0 7V-2', ink, 3.6) + fill('M0-9l7 8H-7z', ink),
  mortar: (ink) => line('M0-7V2', ink, 3.6) + fill(oval(0, 3.5, 4.6), ink),
  tank: (ink) => fill(box(-9, -4, 18, 8, 4), ink),
  carrier: (ink) => line(box(-8, -4.5, 16, 9, 4.5), ink, 2.6),
  gun: (ink) => fill(oval(0, 0, 4.6), ink),
  missile: (ink) => line('M-6 4L0-7 6 4', ink, 3.4),
  recon: (ink) => line('M-5.5 5.5l11-11', ink, 4),
  truck: (ink) => fill(oval(-5, 1, 3.4) + oval(5, 1, 3.4), ink),
  boat: (ink) => fill('M-9-2H9L4 6h-8z', ink),
  unknown: (ink) => line('M-4-4a4 3.6 0 1 1 6 3Q0 0 0 2M0 7.5v.1', ink, 3.2),
  other: (ink) => fill(box(-4, -4, 8, 8), ink),
} satisfies Record<string, (ink: string) => string>;

export type SymbolKind = keyof typeof SIGNS;

/** The drawings of pieces that each sign stands for. In a squad, the first that fits is taken. */
const ARTS: [SymbolKind, RegExp][] = [
  ['unknown', /^unknown$/],
  ['mortar', /^mortar$/],
  ['machine-gun', /^machine-gun$/],
  ['infantry', /^(regular|elite|officer|infantry-stand)$/],
  ['missile', /^missile-carrier$/],
  ['tank', /tank(ette)?$/],
  ['gun', /gun$/],
  ['carrier', /(half-track|carrier|ifv|apc|armored-car)$/],
  ['truck', /^truck$/],
  ['boat', /^(amphibian|landing-craft)$/],
];

export function kindOf({ pieces, pegs, markers }: CounterFace): SymbolKind {
  const [kind] = ARTS.find(([, arts]) => pieces.some(({ art }) => arts.test(art))) ?? [];
  if (kind !== 'unknown' && markers.includes('recon')) return 'recon';
  return kind ?? (pegs > 0 ? 'infantry' : 'other');
}

/** The mark in the corner, the most urgent first. They differ in shape as well as in colour. */
const MARKS: [RegExp, string][] = [
  [
    /^(knocked-out|broken|disrupted|heavily-damaged)$/,
    shape(box(4, -15, 11, 11), INK, '#ffdf2b', 2),
  ],
  [/^(pinned|suppressed|lightly-damaged|stuck)$/, shape('M1-15h14v14z', '#ffdf2b', INK, 2)],
  [/^(op-fire|overwatch|hold-fire)$/, shape(oval(10, -10, 5), '#5ff2ff', INK, 2)],
  [/^moved$/, shape('M6-15l9 5-9 5z', '#fff', INK, 2)],
];

/**
 * A unit as a map symbol, made to be read at 16 pixels: a blue oblong or a red diamond, with a sign
 * for its kind. One that is fatigued or has fired is pale, with a dark sign.
 */
export function symbolSvg(face: CounterFace, red: boolean): string {
  const { outline, colour } = red ? RED : BLUE;
  const has = (arts: RegExp) => face.markers.some((art) => arts.test(art));
  const acted = has(/^(fatigued|fired)$/);
  const layers = [
    shape(outline, acted ? mix(colour, '#e8e8e8', 0.6) : colour, '#0c0d08', 2),
    SIGNS[kindOf(face)](acted ? mix(colour, '#000000', 0.6) : '#fff'),
    MARKS.find(([arts]) => has(arts))?.[1] ?? '',
  ];
  return svg(FRAME, layers.join(''), 4);
}
