import { html, nothing, svg, type TemplateResult } from 'lit-html';
import type { Geometry, Point } from '../../hex/geometry.ts';
import { paintLayersOf, type PaintLayer, type Shape } from '../shapes.ts';

const trace = (points: readonly Point[]): string =>
  `M${points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join('L')}`;

function layerView(layer: PaintLayer): TemplateResult {
  const { paths, closed, role, colour, fill, stroke, width, dash } = layer;
  const d = paths.map((path) => (closed ? `${trace(path)}Z` : trace(path))).join('');
  return svg`<path data-role=${role ?? nothing} d=${d} fill=${colour} fill-opacity=${fill}
    stroke=${colour} stroke-opacity=${stroke} stroke-width=${width} stroke-dasharray=${dash?.join(' ') ?? nothing}
    stroke-linejoin="round" stroke-linecap=${dash ? 'butt' : 'round'} />`;
}

function shapeView(shape: Shape): TemplateResult | TemplateResult[] {
  if (shape.kind === 'label')
    return svg`<text x=${shape.at.x} y=${shape.at.y}>${shape.text}</text>`;
  return paintLayersOf(shape).map(layerView);
}

export function shapesView({ width, height }: Geometry, shapes: readonly Shape[]): TemplateResult {
  return html`<svg width=${width} height=${height} aria-hidden="true">
    ${shapes.map(shapeView)}
  </svg>`;
}
