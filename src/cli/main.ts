#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { EXIT, Exit } from './exit.js';
import type { SimulateFlags } from './simulate.js';

const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];
const program = new Command('rookery').description('A play-by-email judge.').exitOverride();

// Each command loads its own code, so that a mail server's pipe does not wait for the rest.
program
  .command('adjudicate')
  .description('play rule cases and compare each with its `expect`')
  .argument('<case...>', 'YAML or JSON files, or folders of them')
  .option('--json', 'print a line of JSON for each case')
  .action(async (paths: string[], flags: { json?: boolean }) =>
    (await import('./adjudicate.js')).adjudicate(paths, flags),
  );

program
  .command('simulate')
  .description('let bots play whole games in memory')
  .argument('<game>', 'thrones-1e, thrones-2e or galaxy')
  .option('--players <n>', 'table size (default: the largest)')
  .option('--scenario <id>', 'the scenario, for galaxy')
  .option('--set <option=value>', 'a game option, such as tides=on; repeatable', collect)
  .option('--games <n>', 'how many games', '1')
  .option('--seed <s>', 'any text; the same seed plays the same games', '1')
  .option('--bot <[seat=]kind>', 'random (the default) or steady; repeatable', collect)
  .option('--advance [seat]', 'order in advance, in every seat or the one named; repeatable', collect)
  .option('--json', 'print the totals as JSON')
  .action(async (game: string, flags: SimulateFlags) =>
    (await import('./simulate.js')).simulate(game, flags),
  );

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? EXIT.done : EXIT.usage;
  else if (error instanceof Exit) {
    if (error.message) process.stderr.write(`rookery: ${error.message}\n`);
    process.exitCode = EXIT[error.status];
  } else throw error;
}
