import type { CounterFace } from '../../engine/faces.ts';
import { emblem } from './emblems.ts';
import { FIGURES, type Figure } from './figures.ts';
import { badge, MARKERS } from './markers.ts';
import { box, digits, fill, INK, line, mix, oval, own, place } from './svg.ts';
import { safeColour, shape, star, svg, times, whole } from './svg.ts';
import { unknownPiece, VEHICLES } from './vehicles.ts';

export const PIECE_NAMES = [...Object.keys(FIGURES), ...Object.keys(VEHICLES)];
export const MARKER_NAMES = Object.keys(MARKERS);

const SQUARE = { x: 0, y: 0, width: 100, height: 100 };
const PEG = 22;
const MOST_PEGS = 12;

const VALUE_SIGNS: Record<CounterFace['values'][number]['art'], string> = {
  firepower: star(0, 0, 6.5, 7, 0.48),
  armor: 'M-4.5-5.5h9V1q0 3.5-4.5 5.5Q-4.5 4.5-4.5 1z',
  move: 'M-5-2h4v-4l6.5 6L-1 6V2h-4z',
};

/** These markers also colour the rim, which still shows when counters overlap in a stack. */
const RIMS: Record<string, string> = {
  'knocked-out': '#e0301f',
  broken: '#e0301f',
  disrupted: '#e0301f',
  suppressed: '#e0301f',
  'heavily-damaged': '#e0301f',
  pinned: '#ffcf33',
  'lightly-damaged': '#f59a2b',
  stuck: '#f59a2b',
  overwatch: '#3f93f5',
  'op-fire': '#3f93f5',
};

/** A unit's counter, made to be read at about 62 pixels. A `pale` foot tells one side from the other without colour. */
export function counterSvg(face: CounterFace, pale = false): string {
  const colour = safeColour(face.colour);
  // The table draws facing, and a stand with no grade showing is average.
  const markers = [...new Set(face.markers)].filter((art) => !/^facing-|^average$/.test(art));
  const card = box(2, 2, 95, 95, 8);
  const alarm = Object.entries(RIMS).find(([art]) => markers.includes(art))?.[1];
  const layers = [
    fill(box(3, 3, 97, 97, 9), '#00000077'),
    fill(card, colour),
    fill(box(2, 26, 95, 50), mix(colour, '#fffbe8', 0.58)),
    fill(
      'M2 76h95v13q0 8-8 8H10q-8 0-8-8z',
      pale ? mix(colour, '#ffffff', 0.9) : mix(colour, '#0c0d08', 0.55),
    ),
    place(emblem(face.nation), 17, 14.5),
    face.pegs > 0 ? squad(face, colour) : place(alone(face.pieces[0]?.art, colour), 4.5, 26),
    line(box(3.5, 3.5, 92, 92, 7), '#ffffff55', 1.4),
    markers.includes('fatigued') ? fill(card, '#1b1c1e66') : '',
    values(face.values, pale),
    line(card, INK, 2),
    alarm ? line(box(3.5, 3.5, 92, 92, 7), alarm, 3.6) : '',
    badges(markers),
  ];
  return svg(SQUARE, layers.join(''), 2);
}

/** One figure or vehicle with no counter under it, for sheets. */
export function pieceSvg(art: string, pegs: number, colour: string): string {
  const paint = safeColour(colour);
  const taken = whole(pegs, 1, 2);
  const body = own<Figure>(FIGURES, art)
    ? place(figure(art, taken, paint), 50, 82, 1.75)
    : place(alone(art, paint), 1.4, 22, 1.08);
  return svg(SQUARE, body);
}

export function markerSvg(art: string): string {
  return svg(SQUARE, place(badge(art), 50, 50, 4));
}

function alone(art = 'unknown', colour: string): string {
  if (own<Figure>(FIGURES, art)) return place(figure(art, 1, colour), 45, 42, 0.92);
  return (own(VEHICLES, art) ?? unknownPiece)(colour);
}

/** A figure on a base as wide as its pegs. Anything else is shrunk onto that base. */
function figure(art: string, pegs: number, colour: string): string {
  const known = own<Figure>(FIGURES, art);
  const width = pegs * PEG - 3;
  const base = fill(box(-width / 2, -0.5, width, 8, 3), mix(colour, '#0c0d08', 0.45));
  if (known)
    return base + place(known.draw(INK), 0, 0, Math.min(1, pegs / known.pegs)) + (known.rank ?? '');
  const scale = Math.min(0.8, width / (own(VEHICLES, art) && art !== 'unknown' ? 90 : 46));
  return base + place(alone(art, colour), -45 * scale, -49 * scale, scale);
}

function squad(face: CounterFace, colour: string): string {
  let used = 0;
  const figures = face.pieces.slice(0, MOST_PEGS).map(({ art, pegs }) => {
    const taken = whole(pegs, 1, MOST_PEGS);
    used += taken;
    return place(figure(art, taken, colour), (used - taken / 2) * PEG, 0);
  });
  const pegs = Math.max(used, whole(face.pegs, 1, MOST_PEGS));
  const holes = times(pegs - used, (index) => oval((used + index + 0.5) * PEG, 2.5, 7, 3.6));
  const empty = shape(holes, mix(colour, '#fffbe8', 0.2), mix(colour, '#0c0d08', 0.55), 1.6);
  const scale = Math.min(0.98, 4 / pegs);
  return place(figures.join('') + empty, 49.5 - (pegs * PEG * scale) / 2, 68, scale);
}

function values(all: CounterFace['values'], pale: boolean): string {
  const shown = all.slice(0, 4);
  const step = 89 / shown.length;
  const cells = shown.map(({ art, value }, index) => {
    const number = whole(value, 0, 999);
    const length = String(number).length * 10.6;
    const width = length + 13;
    const sign = place(
      fill(own(VALUE_SIGNS, art) ?? '', pale ? '#5a4a1c' : '#f0dfa4'),
      5.5 - width / 2,
      0,
    );
    const cell = sign + digits(number, 6.5, 6.8, 19, pale ? INK : '#fff');
    return place(cell, 5 + step * (index + 0.5), 86, Math.min(1, (step - 1.5) / width));
  });
  return cells.join('');
}

/** Along the top from the right corner, then down the right side, over the figures. */
const BADGE_PLACES = [
  [85, 14],
  [62, 14],
  [40, 14],
  [86, 41],
  [86, 63],
  [65, 63],
  [44, 63],
  [23, 63],
] as const;

function badges(markers: string[]): string {
  const rank = (art: string) =>
    own(MARKERS, art) ? MARKER_NAMES.indexOf(art) : MARKER_NAMES.length;
  const sorted = markers.toSorted((a, b) => rank(a) - rank(b));
  const bold = own(RIMS, sorted[0] ?? '');
  const placed = BADGE_PLACES.map(([x, y], index) => {
    const art = sorted[index];
    if (art === undefined) return '';
    if (bold && index === 0) return place(badge(art), 83, 16, 1.3);
    return place(badge(art), bold && index < 3 ? x - 4 : x, y, 0.92);
  });
  return placed.reverse().join('');
}
