/** `npm run fuzz [-- COUNT]`: seeded mails for the reader and lines for the grammars, with the slowest of each. */
import { progress } from '../../src/cli/progress.js';
import { fuzzGrammar, linesOf } from './grammar.js';
import { fuzzMail } from './mail.js';

const count = Number(process.argv[2] ?? 100_000);
const LIMIT_MS = 100;

/** A slow input is timed again, since a collection or a busy machine can hit any one. */
async function best(time: () => Promise<number>) {
  let ms = await time();
  for (let again = 0; again < 3 && ms > LIMIT_MS / 2; again++) ms = Math.min(ms, await time());
  return ms;
}

async function fuzz(name: string, inputs: number, time: (seed: number) => Promise<number>) {
  const show = progress(inputs, name);
  let slowest = { seed: 0, ms: 0 };
  for (let seed = 0; seed < inputs; seed++) {
    const ms = await best(() => time(seed)).catch((error) => {
      throw new Error(`${name}, seed ${seed}`, { cause: error });
    });
    if (ms > slowest.ms) slowest = { seed, ms };
    show(seed + 1);
  }
  console.log(
    `${inputs} ${name}: no fault; the slowest took ${slowest.ms.toFixed(0)} ms (seed ${slowest.seed}).`,
  );
  return slowest.ms;
}

const usual = [
  await fuzz('mails', count, async (seed) => (await fuzzMail(seed)).ms),
  await fuzz('sets of lines', count, (seed) => fuzzGrammar(seed)),
];
await fuzz('mails of ten times the size', count / 100, async (seed) => (await fuzzMail(seed, 2_550_000)).ms);
await fuzz('sets of ten times the lines', count / 1000, (seed) =>
  fuzzGrammar(seed, linesOf(seed, 20_000, true)),
);
if (Math.max(...usual) > LIMIT_MS) process.exitCode = 1;
