// Hosts load this on demand, since the validators of the rules tables are too large for their start.
export { checkedGameOf } from '../../tools/compile/index.ts';
