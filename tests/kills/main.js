import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { program } from 'commander';
import { runKills } from './run.js';

program
  .name('npm run kills --')
  .description('Kills the built table in the middle of play, and checks that nothing is lost.')
  .option('--kills <count>', 'how many times', Number, 100)
  .option('--seed <number>', 'for the moments, and the players’ choices', Number, 1)
  .option('--script <path>', 'the built command', 'dist/cli/sandtable.js')
  .parse();

const { kills, seed, script } = program.opts();
const data = mkdtempSync(join(tmpdir(), 'sandtable-kills-'));
console.error(`If this fails, the data folder stays in ${data}.`);
const onKill = (count) => count % 10 === 0 && console.error(`${count} kills`);
const tally = await runKills({ data, kills, seed, command: [script], onKill });
rmSync(data, { recursive: true });
console.log(
  `Nothing was lost in ${tally.kills} kills during play, and ${tally.atStart} more during a start.\n` +
    `${tally.battles} battles had ${tally.commands} commands acknowledged and ${tally.rolls} rolls seen.\n` +
    `${tally.unanswered} requests had no answer, of which ${tally.storedUnanswered} had been stored. ` +
    'Each was sent again, and carried out once.',
);
