import { FIGURES } from './figures.ts';
import { box, fill, INK, line, mix, oval, PAPER, place, shape, times } from './svg.ts';

/** A side view facing right, from x 0 to 90, on the ground at y 48. */
interface SideView {
  /** Painted parts, back to front. */
  body: string[];
  /** Barrels and other dark lines, with their thickness. */
  gun?: [d: string, width: number];
  /** From, to, height and road wheels. */
  track?: [number, number, number, number];
  /** The radius, then each axle. */
  tyres?: [number, ...number[]];
  /** Armour that hangs over the tracks. */
  skirt?: string;
  glass?: string;
  seams?: string;
}

const PROFILES: Record<string, SideView> = {
  truck: {
    body: [
      'M6 33h76v5H6z',
      'M5 14q0-5 5-5h37q4 0 4 5v11H5z',
      'M5 25h46v9H5z',
      'M53 36V14h12l4 10h13l3 3v9z',
    ],
    tyres: [7, 16, 32, 73],
    glass: 'M56 17h7l3 7H56z',
    seams: 'M16 10v15M28 10v15M40 10v15M75 27v4M79 27v4',
  },
  'half-track': {
    body: ['M5 19h44v3h9v-7h3l3 8h18l3 3v11H5z'],
    gun: ['M40 19v-8M34 11h19', 2],
    track: [7, 49, 13, 4],
    tyres: [7.5, 73],
    seams: 'M49 22v12M61 23v11M9 27h35M77 26v4M81 26v4',
  },
  'armored-half-track': {
    body: ['M3 28l8-11h42l9 7 20 3 4 5-4 6H9z', 'M48 17l2-8h3l2 9z'],
    gun: ['M44 12h19', 1.8],
    track: [7, 62, 13, 6],
    tyres: [7, 75],
    glass: 'M48 20h5l2 2h-7z',
    seams: 'M4 28h55l25 3M62 24l-3 4',
  },
  'round-tank': {
    body: ['M34 8V5h10v3z', 'M26 20q-2-13 12-13h10q9 1 10 7v6z', 'M7 35V25q8-6 20-6h33q9 3 18 16z'],
    gun: ['M56 13.5h25', 3],
    track: [6, 80, 15, 6],
    seams: 'M52 10v7M36 24h12v6H36z',
  },
  tank: {
    body: ['M27 12V7h9v5z', 'M20 14h6l1-3h22l6 4v7H26v-2h-6z', 'M6 35V23h8v-1h47l1 6 14 2 2 5z'],
    gun: ['M54 16.5h31M84 15.5v2h3v-2z', 2.4],
    track: [4, 79, 14, 8],
    seams: 'M35 14h9v5h-9zM12 28h44',
  },
  'heavy-tank': {
    body: [
      'M22 9V4h11v5z',
      'M14 10h6V8h31l3 1v12H20v-3h-6z',
      'M52 10h6v10h-6z',
      'M3 34V20h63v7l10 2v5z',
    ],
    gun: ['M58 14.5h28M84 13.5v2h4v-2z', 3.2],
    track: [2, 78, 17, 7],
    skirt: 'M3 29h72l3 4H2z',
    seams: 'M10 24h48M26 12v5M31 12v5',
  },
  'light-tank': {
    body: ['M39 14v-4h9v4z', 'M32 24l3-11h18l3 11z', 'M14 36l3-10 13-3h30l3 6 12 3v4z'],
    gun: ['M55 18h16', 2.3],
    track: [12, 77, 14, 4],
    seams: 'M20 28h10M40 18h8',
  },
  tankette: {
    body: ['M30 25l2-9h13l3 9z', 'M22 38l2-14h28l17 10v4z'],
    gun: ['M46 20.5h11', 2],
    track: [20, 70, 12, 4],
    seams: 'M52 25v9M29 29h8',
  },
  carrier: {
    body: [oval(48, 18, 4), 'M14 37V23h28v-2h19l3 7 10 4v5z'],
    gun: ['M60 23.5h14M30 23v-9l-2-1h13', 1.8],
    track: [13, 76, 14, 3],
    seams: 'M42 23v10M18 28h20',
  },
  gun: {
    body: ['M4 46l40-13 2 4L8 48H4z', 'M32 22h24v7H32z', 'M46 13h4l8 25h-5z'],
    gun: ['M56 24l28-2M83 21v2h3v-2z', 2.5],
    tyres: [9.5, 47],
  },
  'heavy-gun': {
    body: [
      'M10 48v-4l26-3h16l26 3v4h-5v-2H15v2z',
      'M36 42l3-17h11l3 17z',
      'M18 27l38-15 3 8-38 14z',
      'M48 8h4l8 28h-5z',
    ],
    gun: ['M57 16L87 4', 3.2],
    seams: oval(43, 33, 3),
  },
  amphibian: {
    body: ['M58 19v-7h12l6 7z', 'M5 18h76l6 7-13 18H16L5 34z'],
    gun: ['M40 18v-7M36 11h15', 1.8],
    track: [8, 80, 12, 9],
    skirt: 'M8 25h76L72 41H16z',
    seams: 'M24 30h6v5h-6zM42 30h6v5h-6zM60 30h6v5h-6z',
  },
  'landing-craft': {
    body: ['M9 26V15h13v11z', 'M3 25h62l13-5-7 24H9z', 'M69 44l11-33 5 1-11 32z'],
    glass: 'M15 18h5v3h-5z',
    seams: 'M6 33h66M30 26v7M43 26v7M56 26v7',
    gun: [`M3 46${'q6 4 12 0'.repeat(7)}`, 1.3],
  },
  'modern-tank': {
    body: ['M30 16v-4h9v4z', 'M12 17l8-2h28l12 5-4 6H20l-8-3z', 'M2 35V25h20v1h36l19 4-2 5z'],
    gun: ['M58 20.5h31M68 19.7h5v1.6h-5', 2.5],
    track: [3, 75, 15, 7],
    skirt: 'M3 31h73l-5 8H14z',
    seams: 'M18 15L16 4M34 12V8h9',
  },
  ifv: {
    body: ['M33 21l2-10h17l6 5v5z', 'M7 36V20h52l23 10-3 6z', 'M26 11h15v6H26z'],
    gun: ['M56 15h22', 1.8],
    track: [7, 80, 14, 6],
    skirt: 'M7 30h74l-4 8H9z',
    seams: 'M18 21v8M32 21v8M46 21v8',
  },
  apc: {
    body: ['M40 17v-4h11v4z', 'M11 38V16h52l15 14-3 8z'],
    gun: ['M46 13V9M42 9h17', 1.8],
    track: [11, 77, 13, 5],
    seams: 'M12 31h64M18 21h14v6H18z',
  },
  'armored-car': {
    body: ['M34 22l4-9h11l4 9z', 'M8 31l4-9h44l7 5 20 3-9 10H12z'],
    gun: ['M51 17h17', 1.8],
    tyres: [8.5, 25, 64],
    glass: 'M50 24h5l4 3h-9z',
    seams: 'M9 31h72',
  },
  'missile-carrier': {
    body: ['M37 25V13h6v12z', 'M22 8l34-5 1 9-34 5z', 'M11 38V24h52l15 8-3 6z'],
    gun: ['M58 7l9-1.3', 3.6],
    track: [11, 77, 13, 5],
    seams: 'M23 12.5l33-5M12 32h62',
  },
  'self-propelled-gun': {
    body: ['M7 27V12l4-2h29l8 7v10z', 'M5 37V26h56l14 6-2 5z'],
    gun: ['M46 18L84 5M82 4.5l.8 2.3 4-1.4-.8-2.3z', 3.2],
    track: [4, 75, 14, 7],
    seams: 'M16 15h11v8H16z',
  },
};

function profile(
  { body, gun, track, tyres, skirt, glass, seams }: SideView,
  colour: string,
): string {
  const paint = mix(colour, '#14160e', 0.3);
  const light = mix(colour, '#ffffff', 0.45);
  let gear = '';
  if (track) {
    const [from, to, height, wheels] = track;
    const [top, step] = [48 - height, (to - from - 18) / (wheels - 1)];
    const belt = `M${from + 5} ${top}H${to - 5}q8 3 3 8L${to - 9} 48H${from + 9}L${from + 2} ${top + 8}q-5-5 3-8z`;
    const rollers = times(wheels, (i) =>
      oval(from + 9 + i * step, 42.5, Math.min(3.8, step / 2 - 0.5)),
    );
    gear =
      shape(belt, INK) +
      fill(rollers + oval(from + 4, top + 4.5, 2) + oval(to - 4, top + 4.5, 2), light);
  }
  const [radius = 0, ...axles] = tyres ?? [];
  for (const x of axles) {
    gear +=
      shape(oval(x, 48 - radius, radius), INK, light, 0.6) +
      fill(oval(x, 48 - radius, radius * 0.42), light);
  }
  return (
    (gun ? line(gun[0], INK, gun[1]) : '') +
    body.map((d) => shape(d, paint, INK, 1.4)).join('') +
    gear +
    shape(skirt ?? '', paint, INK, 1.4) +
    fill(glass ?? '', PAPER) +
    line(seams ?? '', light, 1)
  );
}

/** Whatever fills a counter alone, in the same 90 by 48 frame. */
export const VEHICLES: Record<string, (colour: string) => string> = {
  ...Object.fromEntries(
    Object.entries(PROFILES).map(([name, parts]) => [
      name,
      (colour: string) => profile(parts, colour),
    ]),
  ),
  'infantry-stand': (colour) =>
    shape(box(8, 43, 74, 5, 2), mix(colour, '#14160e', 0.3)) +
    times(3, (i) => place(FIGURES[i === 1 ? 'regular' : 'elite'].draw(INK), 22 + 23 * i, 43, 0.95)),
  unknown: unknownPiece,
};

export function unknownPiece(colour: string): string {
  return (
    shape(oval(45, 25, 22), mix(colour, '#14160e', 0.4), INK, 1.4) +
    line('M37 19c0-11 17-11 17-1 0 7-9 6-9 13M45 39v.1', PAPER, 5)
  );
}
