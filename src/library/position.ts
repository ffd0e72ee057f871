// The hosts import this file on demand, which loads only the compiler's writer of positions.
export { scenarioAt } from '../../tools/compile/index.ts';
