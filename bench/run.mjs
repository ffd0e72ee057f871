// Bundles the benchmark, since Node 20 reads no TypeScript, and runs it.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { build } from 'esbuild';

mkdirSync('.cache', { recursive: true });
const outdir = mkdtempSync('.cache/bench-');
process.on('exit', () => rmSync(outdir, { recursive: true, force: true }));
await build({
  // All but the first are run in processes of their own.
  entryPoints: {
    main: 'bench/main.js',
    command: 'tools/cli/main.ts',
    peer: 'bench/peer-build.js',
    'peer-server': 'bench/peer-server.js',
  },
  outdir,
  bundle: true,
  packages: 'external',
  platform: 'node',
  format: 'esm',
});
const script = ['--expose-gc', `${outdir}/main.js`, ...process.argv.slice(2)];
// In development, boardgame.io checks every move and is slower.
const env = { ...process.env, NODE_ENV: 'production' };
process.exitCode = spawnSync(process.execPath, script, { stdio: 'inherit', env }).status ?? 1;
