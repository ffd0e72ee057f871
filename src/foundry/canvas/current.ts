import type { Battlefield } from './battlefield.ts';

/** The battle on the canvas. While its code is on its way, or has failed to come, there is no `field` and it `isLoading`. */
export const current: { field?: Battlefield; isLoading?: boolean } = {};
