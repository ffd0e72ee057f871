import { afterEach, expect, it, vi } from 'vitest';
import { freeArea, panelArea } from '../../src/foundry/windows/screen-areas.ts';
import { overlaps } from '../../src/ui/pieces.ts';

afterEach(() => vi.unstubAllGlobals());

it.each([
  [1366, 768],
  [1024, 768],
  [768, 1024],
])(
  'Foundry at %i × %i leaves playback room, clear of the panel and the sidebar',
  (width, height) => {
    vi.stubGlobal('innerWidth', width);
    vi.stubGlobal('innerHeight', height);
    const free = freeArea();
    const sidebar = { x: width - 300, y: 0, width: 300, height };
    expect([panelArea(), sidebar].filter((box) => overlaps(box, free))).toEqual([]);
    // A label is up to 204 pixels wide.
    expect(Math.min(free.width, free.height)).toBeGreaterThan(212);
  },
);
