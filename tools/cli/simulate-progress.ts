import { msg } from '../../src/text/text.ts';
import { inLanguage } from '../compile/message.ts';

const CELLS = 24;
const WIPE = '\r\x1b[K';

/** A bar on a terminal's stderr, wiped once all are done. A pipe or a file gets nothing. */
export function progressBar(games: number): (done: number) => void {
  const { stderr } = process;
  const start = performance.now();
  const draw = (done: number): void => {
    if (!stderr.isTTY) return;
    const seconds = done && Math.ceil(((performance.now() - start) / 1000) * (games / done - 1));
    const bar = '█'.repeat(Math.floor((CELLS * done) / games)).padEnd(CELLS, '░');
    const minutes = seconds > 90 ? Math.round(seconds / 60) : 0;
    const line = `${bar} ${inLanguage(msg('simulate.progress', { done, games, minutes, seconds }))}`;
    stderr.write(WIPE + (done < games ? line.slice(0, (stderr.columns || 80) - 1) : ''));
  };
  draw(0);
  return draw;
}
