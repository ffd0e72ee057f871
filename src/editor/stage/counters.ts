import { html, type TemplateResult } from 'lit-html';
import { openingState } from '../../engine/battle/opening.ts';
import type { CounterFace } from '../../engine/faces.ts';
import { getOrCreate } from '../../engine/memo.ts';
import type { Point } from '../../hex/geometry.ts';
import { NO_HEX } from '../../hex/grid.ts';
import { counterSvg } from '../../ui/art/counter.ts';
import { propView } from '../../ui/map/map-frame.ts';
import { placeOf, type Placed } from '../../ui/map/place.ts';
import { placeStyle, propsOf } from '../../ui/pieces.ts';
import { svgUrl } from '../../ui/art/url.ts';
import type { UnitSpec } from '../model/forces.ts';
import type { OpenDocument } from '../open-document.ts';

const UNKNOWN: CounterFace = {
  nation: '',
  colour: '#777777',
  pieces: [{ art: '?', pegs: 0 }],
  pegs: 0,
  markers: [],
  values: [],
};
const urls = new WeakMap<CounterFace, string>();

export function counterUrl({ validator }: OpenDocument, spec: UnitSpec, loaded = false): string {
  const face = validator.face(spec) ?? UNKNOWN;
  if (loaded) return svgUrl(counterSvg({ ...face, markers: [...face.markers, 'loaded'] }));
  return getOrCreate(urls, face, () => svgUrl(counterSvg(face)));
}

function countersOf({ setup, geometry }: OpenDocument) {
  const state = openingState(setup);
  return state.units
    .filter(({ hex }) => hex !== NO_HEX)
    .map((unit) => ({ unit, ...placeOf(geometry, state, unit) }));
}

/** The id of the unit whose counter covers a point. */
export function counterAt(doc: OpenDocument, { x, y }: Point): string | undefined {
  const covers = ({ at, size }: Placed) =>
    Math.max(Math.abs(x - at.x), Math.abs(y - at.y)) <= size / 2;
  return countersOf(doc).findLast(covers)?.unit.id;
}

export function countersView(doc: OpenDocument): unknown {
  const carriers = new Set(doc.scenario.forces.map(({ carrier }) => carrier));
  return countersOf(doc).map(
    ({ unit, ...place }) =>
      html`<img
        alt=""
        class=${unit.id === doc.selected ? 'st-ed-chosen' : ''}
        data-unit=${unit.id}
        style=${placeStyle(place)}
        src=${counterUrl(doc, unit, carriers.has(unit.id))}
      />`,
  );
}

export function propsView({ setup, geometry }: OpenDocument): TemplateResult[] {
  return propsOf(setup, geometry, openingState(setup)).map(propView);
}
