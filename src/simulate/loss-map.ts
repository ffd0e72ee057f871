import { Html, markup } from '../text/html.ts';
import type { Setup } from '../engine/setup/rules-data.ts';
import { sideName } from '../engine/setup/sides.ts';
import { Geometry, HEX_SIZE } from '../hex/geometry.ts';
import { Grid } from '../hex/grid.ts';
import { previewSvg } from '../library/thumbnail.ts';
import { msg, rowText, type Translate } from '../text/text.ts';
import { svgUrl } from '../ui/art/url.ts';
import { sideColour, keyChip } from './charts.ts';
import type { Match } from './match.ts';
import { total, type Tally } from './tally.ts';

const WORST_SHOWN = 8;

const num = (value: number): string => value.toFixed(1);

/** The map without its forces, whose dots would be taken for losses. */
function groundOf({ scenario, rules }: Setup, { width, height }: Geometry): Html {
  // The address is safe as it is, and the escaping of text would break SVG's namespace in it.
  const address = new Html(svgUrl(previewSvg({ scenario: { ...scenario, forces: [] }, rules })));
  return markup`<image href="${address}" width="${num(width)}" height="${num(height)}"/>`;
}

/** A pie, drawn as the dashes of a stroke that is as wide as its radius. */
function pie(match: Match, losses: readonly number[], radius: number): Html[] {
  return losses.flatMap((count, place) =>
    count === 0
      ? []
      : markup`<circle r="${num(radius / 2)}" stroke="${sideColour(match, place)}" stroke-width="${num(radius)}" pathLength="${total(losses)}" stroke-dasharray="0 ${total(losses.slice(0, place))} ${count} ${total(losses)}"/>`,
  );
}

/** The map, with a disc in each hex whose area is the number of units lost there. */
export function lossMap(match: Match, { lossesByHex, sides }: Tally, t: Translate): Html {
  const { setup } = match;
  const geometry = new Geometry(new Grid(setup.scenario.map));
  const { grid, width, height } = geometry;
  const most = total(lossesByHex[0]?.losses ?? []);
  const largest = Math.max(0.46 * HEX_SIZE, width / 70);
  const discs = lossesByHex.map(({ hex, losses }) => {
    const { x, y } = geometry.centre(hex);
    const radius = largest * Math.sqrt(total(losses) / most);
    const title = t(msg('simulate.report.lost-in', { hex: grid.name(hex), count: total(losses) }));
    return markup`<g data-hex="${grid.name(hex)}" transform="translate(${num(x)} ${num(y)}) rotate(-90)"><title>${title}</title><circle r="${num(radius + largest / 16)}" fill="#fff"/>${pie(match, losses, radius)}</g>`;
  });
  const heads = sides.map(
    ({ side }, place) =>
      markup`<th class="st-chart-count">${keyChip(sideColour(match, place))}${t(sideName(setup, side))}</th>`,
  );
  const rows = lossesByHex.slice(0, WORST_SHOWN).map(({ hex, losses }) => {
    const terrain = t(rowText('terrain', setup.scenario.map.terrain[hex] ?? ''));
    const counts = losses.map((count) => markup`<td class="st-chart-count">${count}</td>`);
    return markup`<tr><td>${grid.name(hex)}</td><td>${terrain}</td>${counts}</tr>`;
  });
  const caption = t(msg('simulate.report.discs', { most }));
  return markup`<div class="st-chart"><svg viewBox="0 0 ${num(width)} ${num(height)}" role="img" aria-label="${caption}" fill="none">${groundOf(setup, geometry)}${discs}</svg><small>${caption}</small></div>
${rows.length > 0 && markup`<div class="st-chart"><table><tr><th colspan="2">${t(msg('simulate.report.worst'))}</th>${heads}</tr>${rows}</table></div>`}`;
}
