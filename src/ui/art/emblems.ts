import { fill, INK, line, oval, own, shape, star } from './svg.ts';

const roundel = (outer: string, centre: string) =>
  shape(oval(0, 0, 9), outer, '#f7f2df', 1) +
  fill(oval(0, 0, 6), '#fff') +
  fill(oval(0, 0, 3), centre);

const CROSS = 'M-9 0H9M0-9V9';

const EMBLEMS: Record<string, string> = {
  us: line(oval(0, 0, 9), '#fff', 1.3) + fill(star(0, 0, 9), '#fff'),
  germany: `<g stroke-linecap="butt">${line(CROSS, '#fff', 8)}${line(CROSS, INK, 4)}</g>`,
  britain: roundel('#1f3c7a', '#c4281c'),
  japan: fill('M-10-7.5h20v15h-20z', '#fff') + fill(oval(0, 0, 5), '#c4281c'),
  soviet: shape(star(0, 0.8, 10.5), '#d1241a', '#ffe9a8', 1.2),
  france:
    shape('M-10-7h20V7h-20z', '#fff', '#fff', 1) +
    fill('M-10-7h6.7V7H-10z', '#1f3c8a') +
    fill('M3.3-7H10V7H3.3z', '#d1241a'),
};

/** A nation's sign, 20 units across, about the origin. */
export function emblem(nation: string): string {
  return own(EMBLEMS, nation) ?? line('M0-8l8 8-8 8-8-8z', '#fff', 2);
}
