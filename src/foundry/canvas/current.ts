import type { Battlefield } from './battlefield.ts';

/** The battle on the canvas. While its code is still on its way, there is no `field` yet. */
export const current: { field?: Battlefield; isLoading?: boolean } = {};
