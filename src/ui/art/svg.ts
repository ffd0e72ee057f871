import type { Box, Point } from '../../hex/geometry.ts';

export const INK = '#22231d';
export const PAPER = '#f7f2df';
export const FONT = 'font-family="Arial,Helvetica,sans-serif" text-anchor="middle"';

/** Every number goes through here, so a value that is not one cannot become markup. */
export function num(value: number, places = 1): number {
  return Number.isFinite(value) ? Math.round(value * 10 ** places) / 10 ** places : 0;
}

export function whole(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, num(value, 0)));
}

export function xy({ x, y }: Point): string {
  return `${num(x)} ${num(y)}`;
}

/** Looks up a name from a pack, which may be `constructor`. */
export function own<T>(table: Record<string, T>, name: string): T | undefined {
  return Object.hasOwn(table, name) ? table[name] : undefined;
}

export function safeColour(colour: string | undefined, fallback = '#7d7a70'): string {
  return typeof colour === 'string' && /^#[\da-f]{6}$/i.test(colour) ? colour : fallback;
}

/** Blends two `#rrggbb` colours. */
export function mix(from: string, to: string, share: number): string {
  const channel = (at: number) => {
    const read = (colour: string) => parseInt(colour.slice(at, at + 2), 16);
    const value = Math.round(read(from) * (1 - share) + read(to) * share);
    return value.toString(16).padStart(2, '0');
  };
  return `#${[1, 3, 5].map(channel).join('')}`;
}

export function svg({ x, y, width, height }: Box, body: string, scale = 1): string {
  const size = `width="${num(width * scale, 3)}" height="${num(height * scale, 3)}"`;
  const view = [x, y, width, height].map((value) => num(value, 3)).join(' ');
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} viewBox="${view}" stroke-linecap="round" stroke-linejoin="round">${body}</svg>`;
}

export function fill(d: string, colour: string, more = ''): string {
  return d && `<path d="${d}" fill="${colour}"${more && ' '}${more}/>`;
}

export function line(d: string, colour: string, width: number, more = ''): string {
  return shape(d, 'none', colour, width, more);
}

export function shape(d: string, colour: string, edge = INK, width = 1.2, more = ''): string {
  return fill(d, colour, `stroke="${edge}" stroke-width="${num(width)}"${more && ' '}${more}`);
}

export function place(body: string, x: number, y: number, scale = 1, degrees = 0): string {
  const turn = degrees ? ` rotate(${num(degrees)})` : '';
  const size = scale === 1 ? '' : ` scale(${num(scale, 3)})`;
  return `<g transform="translate(${xy({ x, y })})${turn}${size}">${body}</g>`;
}

export function digits(value: number, x: number, y: number, size: number, colour: string): string {
  return `<text x="${num(x)}" y="${num(y)}" font-size="${num(size)}" font-weight="700" fill="${colour}" ${FONT}>${num(value)}</text>`;
}

// The rest is path data, so that shapes of one colour can share an element.

export function oval(x: number, y: number, rx: number, ry = rx): string {
  const arc = `a${num(rx)} ${num(ry)} 0 1 0 `;
  return `M${xy({ x: x - rx, y })}${arc}${num(2 * rx)} 0${arc}${num(-2 * rx)} 0z`;
}

export function box(x: number, y: number, width: number, height: number, round = 0): string {
  const [w, h] = [num(width - 2 * round), num(height - 2 * round)];
  const arc = (dx: number, dy: number) =>
    round ? `a${round} ${round} 0 0 1 ${dx * round} ${dy * round}` : '';
  return `M${xy({ x: x + round, y })}h${w}${arc(1, 1)}v${h}${arc(-1, 1)}h${-w}${arc(-1, -1)}v${-h}${arc(1, -1)}z`;
}

export function star(x: number, y: number, radius: number, points = 5, waist = 0.4): string {
  return `M${times(points * 2, (index) => {
    const angle = (Math.PI * index) / points;
    const reach = index % 2 ? radius * waist : radius;
    return `${xy({ x: x + reach * Math.sin(angle), y: y - reach * Math.cos(angle) })} `;
  })}z`;
}

export function times(count: number, draw: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => draw(index)).join('');
}

/** A repeatable number from 0 to 1 for some integers: the only chance in the art. */
export function hash(...values: number[]): number {
  let state = 0x9e3779b9;
  for (const value of values) {
    state = Math.imul(state ^ value, 0x85ebca6b);
    state = Math.imul(state ^ (state >>> 15), 0xc2b2ae35);
    state ^= state >>> 13;
  }
  return (state >>> 0) / 2 ** 32;
}
