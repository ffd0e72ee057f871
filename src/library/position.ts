// For the hosts, which load it on demand.
export { scenarioAt } from '../../tools/compile/index.ts';
