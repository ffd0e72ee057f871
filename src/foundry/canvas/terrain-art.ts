import type { Box, Geometry } from '../../hex/geometry.ts';
import type { MapImage } from '../../schema/scenario.ts';
import { tilesOf, type MapBackground } from '../../ui/pieces.ts';
import { textureOf } from './painting.ts';

const TILE = 1024;
/** Pixels for the whole map: a small one gets two to a unit, and a huge one fewer. */
const PIXEL_BUDGET = 40e6;

/** Nothing, if it does not load. WebGL takes another site's picture only if that site allows it. */
async function loaded({ src }: MapImage): Promise<HTMLImageElement | undefined> {
  const picture = Object.assign(new Image(), {
    crossOrigin: 'anonymous',
    referrerPolicy: 'no-referrer',
  });
  picture.src = src;
  try {
    await picture.decode();
    return picture;
  } catch {
    return undefined;
  }
}

/** The part of the picture that lies in `crop`. */
function cutOut(picture: HTMLImageElement, box: Box, crop: Box, sharpness: number): PIXI.Texture {
  const scale = Math.min(sharpness, picture.naturalWidth / box.width || sharpness);
  const [width, height] = [Math.ceil(crop.width * scale), Math.ceil(crop.height * scale)];
  const sheet = Object.assign(document.createElement('canvas'), { width, height });
  const context = sheet.getContext('2d');
  context?.scale(width / crop.width, height / crop.height);
  context?.drawImage(picture, box.x - crop.x, box.y - crop.y, box.width, box.height);
  return PIXI.Texture.from(sheet);
}

/** The map's terrain as sprites, one tile after another so that the page stays alive. */
export class TerrainArt extends PIXI.Container {
  private drawing = 0;

  constructor(private readonly geometry: Geometry) {
    super();
  }

  async draw(art: MapBackground): Promise<void> {
    const { width, height } = this.geometry;
    const { image } = art;
    const sharpness = Math.min(2, Math.sqrt(PIXEL_BUDGET / (image ? 2 : 1) / (width * height)));
    const drawing = ++this.drawing;
    const old = [...this.children];
    // The drawings are large, and a world with no battle on screen never needs them.
    const { tileSvg } = await import('../../ui/map/tracing.ts');
    const picture = image && (await loaded(image));
    for (const tile of tilesOf(this.geometry, TILE)) {
      // Tiles overlap by a hair, or seams would show between them.
      const crop: Box = { ...tile, width: tile.width + 1, height: tile.height + 1 };
      const texture = await textureOf(
        tileSvg(art, crop, !!picture),
        Math.ceil(crop.width * sharpness),
        Math.ceil(crop.height * sharpness),
      );
      if (this.destroyed || drawing !== this.drawing) {
        texture.destroy(true);
        return;
      }
      const layers = picture ? [cutOut(picture, image, crop, sharpness), texture] : [texture];
      for (const layer of layers) Object.assign(this.addChild(new PIXI.Sprite(layer)), crop);
    }
    for (const sprite of old) sprite.destroy(true);
  }
}
