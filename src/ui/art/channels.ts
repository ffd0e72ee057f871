import { HEX_RADIUS } from '../../hex/geometry.ts';
import { NO_HEX } from '../../hex/grid.ts';
import { curve, pointOn, spread, straightest, trace, type Curve, type Pass } from './curves.ts';
import { SIDES, type HexCell, type Region } from './region.ts';
import type { RoadNet } from './roads.ts';
import { fill, hash, line, oval, own, shape, xy } from './svg.ts';

interface Channel {
  width: number;
  /** Bank, edge, body and middle. */
  colours: [string, string, string, string];
  /** Stones show a ford and white water a flood, for those who cannot tell the blues apart. */
  marks?: 'stones' | 'foam';
  dry?: true;
}

const SHALLOWS: Omit<Channel, 'width'> = {
  colours: ['#cfc896', '#4f7f8c', '#94c4cf', '#7fb6c8'],
  marks: 'stones',
};

export const CHANNELS: Record<string, Channel> = {
  crevasse: { width: 24, colours: ['#c4ad78', '#a98a58', '#84633c', '#2e2115'], dry: true },
  'stream-shallow': { ...SHALLOWS, width: 23 },
  'river-fordable': { ...SHALLOWS, width: 36 },
  'stream-deep': { width: 33, colours: ['#a9ae78', '#41707f', '#72abc4', '#4f8db2'] },
  'stream-flooded': {
    width: 48,
    colours: ['#8fa077', '#365f73', '#5b95b5', '#3f769f'],
    marks: 'foam',
  },
  'river-impassable': {
    width: 54,
    colours: ['#a9ae78', '#365f73', '#5b95b5', '#3a6f9b'],
    marks: 'foam',
  },
};

const WANDER = 11;
const OPEN_WATER = ['lake', 'ocean', 'shoreline'];

export function isBridge({ terrain, hex }: HexCell): boolean {
  return hex !== NO_HEX && (terrain === 'bridge' || terrain === 'wooden-bridge');
}

/** A jagged gash along the curve at `t`; a row of them breaks up a crevasse's smooth sides. */
function crack(way: Curve, t: number, skew: number, lean: number): string {
  const [{ x, y }, ahead] = [pointOn(way, t), pointOn(way, t + 0.05)];
  const along = Math.atan2(ahead.y - y, ahead.x - x) + skew;
  const points = [11, 10, 14 + lean, 8, 11, 10, 14 - lean, 8].map((far, index) => {
    const angle = along + (index * Math.PI) / 4;
    return xy({ x: x + far * Math.cos(angle), y: y + far * Math.sin(angle) });
  });
  return `M${points.join(' ')}z`;
}

/** Streams, rivers and crevasses: terrain that runs from hex to hex. */
export class Channels {
  constructor(
    private readonly region: Region,
    private readonly roads: RoadNet,
  ) {}

  /** The open water that a bridge stands in, when it spans that and no stream. */
  waterUnder(cell: HexCell): string | undefined {
    if (!isBridge(cell)) return undefined;
    const around = SIDES.map((side) => this.region.next(cell, side).terrain);
    if (around.some((terrain) => own(CHANNELS, terrain))) return undefined;
    return around.find((terrain) => OPEN_WATER.includes(terrain));
  }

  /** Where a bridge's deck lies: along its roads, or else squarely across the water. */
  decks(cell: HexCell): Pass[] {
    const roads = this.roads.through(cell).map(({ pass }) => pass);
    if (roads.length) return roads;
    const wet = (side: number) => {
      const { terrain } = this.region.next(cell, side);
      return Number(!!own(CHANNELS, terrain) || OPEN_WATER.includes(terrain));
    };
    const cost = (side: number) =>
      wet(side) + wet(side + 3) - Number(isBridge(this.region.next(cell, side))) / 2;
    const [side = 0] = [...SIDES].sort((a, b) => cost(a) - cost(b));
    return [[side, (side + 3) % 6]];
  }

  /** The banks go under lakes and the water over them, so that a mouth is open. */
  draw(): { banks: string; water: string } {
    const paths = new Map<Channel, string>();
    const marks = { stones: '', foam: '', ripples: '', cracks: '' };
    for (const cell of this.region.cells) {
      const channel = this.channel(cell);
      if (!channel) continue;
      const { passes, pools } = this.course(cell, channel);
      const d = passes.map((pass) => trace(this.region, cell, pass, WANDER)).join('');
      paths.set(channel, (paths.get(channel) ?? '') + d + pools);
      if (!passes[0]) continue;
      const way = curve(this.region, cell, passes[0], WANDER);
      [0.12, 0.3, 0.5, 0.68, 0.86].forEach((t, index) => {
        const off = (axis: number) => (hash(cell.hex, index, axis) - 0.5) * channel.width * 0.55;
        const [dx, dy] = [off(1), off(2)];
        const at = (step: number) => {
          const { x, y } = pointOn(way, t + step);
          return { x: x + dx, y: y + dy };
        };
        if (channel.dry) {
          marks.cracks += crack(way, t, dx / 20, dy);
        } else if (channel.marks === 'stones' && index % 2 === 0) {
          const { x, y } = at(0);
          marks.stones += oval(x, y, 2.6, 2) + oval(x - dx * 1.3, y - dy + 4, 1.8, 1.5);
        } else {
          const streak = `M${xy(at(-0.06))}L${xy(at(0))} ${xy(at(0.06))}`;
          marks[channel.marks === 'foam' ? 'foam' : 'ripples'] += streak;
        }
      });
    }
    const layer = (index: number, width: (full: number) => number) =>
      Object.values(CHANNELS)
        .map((kind) => line(paths.get(kind) ?? '', kind.colours[index] ?? '', width(kind.width)))
        .join('');
    return {
      banks: layer(0, (full) => full + 12) + layer(1, (full) => full + 3),
      water:
        layer(2, (full) => full) +
        layer(3, (full) => full * 0.55) +
        fill(marks.cracks, '#2e2115') +
        line(marks.ripples, '#ffffff88', 1.1) +
        line(marks.foam, '#f2fafc', 2) +
        shape(marks.stones, '#c9c5b2', '#5c6a68', 0.8),
    };
  }

  private channel(cell: HexCell): Channel | undefined {
    if (cell.hex === NO_HEX || this.waterUnder(cell)) return undefined;
    if (!isBridge(cell)) return own(CHANNELS, cell.terrain);
    const around = SIDES.map((side) => own(CHANNELS, this.region.next(cell, side).terrain));
    return around.find(Boolean) ?? CHANNELS['stream-deep'];
  }

  private course(cell: HexCell, channel: Channel): { passes: Pass[]; pools: string } {
    const { region } = this;
    const deck = isBridge(cell) ? this.decks(cell).flat() : [];
    const linked = SIDES.filter((side) => {
      const other = region.next(cell, side);
      const theirs = this.channel(other);
      return theirs && theirs.dry === channel.dry && !(isBridge(other) && deck.includes(side));
    });
    const mouths = SIDES.filter((side) => {
      const { terrain, hex } = region.next(cell, side);
      return !channel.dry && hex !== NO_HEX && OPEN_WATER.includes(terrain);
    });
    const [first = mouths[0] ?? ((deck[0] ?? 0) + 1) % 6] = linked;
    if (linked.length < 2) {
      const exits = region.exits(cell).filter((side) => spread(first, side) > 1);
      const across = deck.length ? (first + 3) % 6 : undefined;
      const to = straightest(first, mouths) ?? straightest(first, exits) ?? across;
      return { passes: [[first, to]], pools: '' };
    }
    const pairs = linked.map((side) => [side, straightest(side, linked) ?? side].sort());
    const passes = [...new Map(pairs.map(([a = 0, b]) => [`${a}${b}`, [a, b] as Pass])).values()];
    // Three hexes round one corner are a wide river, not a ring round an island.
    const pools = linked
      .filter((side) => linked.includes((side + 1) % 6))
      .map((side) => {
        const gate = (at: number) => xy(region.toward(cell, at, 50));
        const corner = xy(region.toward(cell, side + 0.5, HEX_RADIUS));
        const inner = xy(region.toward(cell, side + 0.5, 20));
        return `M${gate(side)}L${corner} ${gate(side + 1)}zM${corner}L${inner}`;
      });
    // A wide river ends where its neighbours all lie to one side.
    if (linked.length <= 3 && pools.length === linked.length - 1) {
      for (const to of mouths.length ? mouths : region.exits(cell).slice(0, 2)) {
        if (linked.includes((to + 3) % 6)) passes.push([(to + 3) % 6, to]);
      }
    }
    return { passes, pools: pools.join('') };
  }
}
