import { once } from 'node:events';

const REPORT = `process.on('message', () => process.send(process.resourceUsage()));
process.on('disconnect', () => process.exit());`;

/** With this flag, a server in a process of its own answers `usageOf`, and ends with the benchmark. */
export const REPORTING = `--import=data:text/javascript,${encodeURIComponent(REPORT)}`;

export async function usageOf(child) {
  child.send('usage');
  return (await once(child, 'message'))[0];
}
