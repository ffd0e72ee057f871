import { cpus, loadavg } from 'node:os';
import { Argument, program } from 'commander';
import { compiling } from './compiling.js';
import { hosted } from './hosted.js';
import { paths } from './paths.js';
import { replaying } from './replaying.js';
import { scaling } from './scaling.js';
import { selecting } from './selecting.js';
import { sight } from './sight.js';
import { size } from './size.js';
import { markdownOf } from './table.js';

const PARTS = {
  sight,
  paths,
  log: replaying,
  compile: compiling,
  scaling,
  size,
  select: selecting,
  hosted,
};
const NAMES = Object.keys(PARTS);

program
  .name('npm run bench --')
  .description('Measures Sandtable beside its peers, and prints a Markdown table.')
  .addArgument(new Argument('[parts...]', 'the rows to measure').choices(NAMES))
  .option('--battles <count>', 'for hosted: how many are played at once', Number, 200)
  .option('--seconds <count>', 'for hosted: how long each server is measured', Number, 60)
  .parse();

const [load] = loadavg();
const rows = [];
for (const name of program.args.length > 0 ? program.args : NAMES) {
  for await (const row of PARTS[name](program.opts())) {
    rows.push(row);
    console.error(`${row.work}, ${row.subject}: ${row.ours} ${row.ratio ?? ''}`.trim());
  }
}
console.log(`\n${markdownOf(rows)}\n`);
console.log(
  `Node ${process.versions.node} on ${cpus().length} cores of ${cpus()[0]?.model.trim()}, ` +
    `with a load of ${load.toFixed(1)} at the start.`,
);
