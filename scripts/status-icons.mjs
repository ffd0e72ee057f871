import { mkdirSync, writeFileSync } from 'node:fs';
import { buildSync } from 'esbuild';

const SOURCE = `
  export { STATUS_MARKERS } from './src/foundry/documents/status-markers.ts';
  export { markerSvg } from './src/ui/art/counter.ts';`;

/**
 * A status needs its icon as a file, and the markers are drawn by code.
 * @param {string} folder
 */
export async function writeStatusIcons(folder) {
  const stdin = { contents: SOURCE, resolveDir: '.' };
  const [bundle] = buildSync({ stdin, bundle: true, format: 'esm', write: false }).outputFiles;
  const art = await import(`data:text/javascript,${encodeURIComponent(bundle?.text ?? '')}`);
  mkdirSync(folder, { recursive: true });
  for (const marker of Object.keys(art.STATUS_MARKERS))
    writeFileSync(`${folder}/${marker}.svg`, art.markerSvg(marker));
}
