/** The engine against that of an earlier release. ENGINE_BASELINE names a checkout in which that is built already. */
import { execFile } from 'node:child_process';
import { mkdir, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { isDeepStrictEqual, promisify } from 'node:util';
import type { Servers } from '../servers/servers.js';
import { atMostTimes, type Figure, inTurn, type Progress } from './figures.js';

const RELEASE = '6eb77e3';
/** Node is still compiling the rules during the first hundred or two. */
const GAMES = 500;
const RUNS = 3;
const HERE = fileURLToPath(new URL('../..', import.meta.url));
const RECORDED_GAMES = fileURLToPath(new URL('recorded-games.mjs', import.meta.url));

const run = (command: string, args: string[], cwd: string) =>
  promisify(execFile)(command, args, { cwd, maxBuffer: Infinity });

/** What a script prints as JSON. */
const outputOf = async (folder: string, ...args: string[]) =>
  JSON.parse((await run(process.execPath, args, folder)).stdout);

/** Builds the release from the project's history, with the packages of its own lock file. */
async function buildRelease(folder: string) {
  const checkout = join(folder, RELEASE);
  await mkdir(checkout);
  await run('git', ['archive', '--output', `${checkout}.tar`, RELEASE], HERE);
  await run('tar', ['-xf', `${checkout}.tar`], checkout);
  await run('npm', ['ci', '--ignore-scripts', '--include=dev'], checkout);
  await run('npm', ['run', 'build'], checkout);
  return checkout;
}

async function simulated(folder: string, checkouts: string[], progress: Progress) {
  const args = `simulate thrones-2e --players 5 --bot random --games ${GAMES} --json`.split(' ');
  const simulateWith = (checkout: string) => async (turn: number) => {
    progress(`random games, run ${turn + 1}`);
    const { engineMs } = await outputOf(folder, join(checkout, 'dist/src/cli/main.js'), ...args);
    return engineMs / GAMES;
  };
  const times = await inTurn(RUNS, ...checkouts.map(simulateWith));
  return atMostTimes(0.5, 'A random five-house game of thrones-2e, bots included', RELEASE, times);
}

/** The release's bots fight more battles than today's, so both engines also play the very same answers. */
async function replayed(folder: string, [here, release]: string[], progress: Progress) {
  const file = join(folder, 'recorded-games.json');
  const replayWith = (checkout: string) => outputOf(folder, RECORDED_GAMES, 'replay', checkout, file);
  progress('recording games');
  const recorded = await outputOf(folder, RECORDED_GAMES, 'record', release, String(GAMES));
  await writeFile(file, JSON.stringify(recorded));
  // A ruling that has been corrected since can refuse a line, or give a game another end.
  const today = await replayWith(here);
  const alike = recorded.filter(({ end }, at: number) => isDeepStrictEqual(end, today[at].end));
  if (alike.length < GAMES / 2) throw new Error(`Only ${alike.length} of ${GAMES} recorded games end alike.`);
  await writeFile(file, JSON.stringify(alike));

  const timeWith = (checkout: string) => async (turn: number) => {
    progress(`recorded games, run ${turn + 1}`);
    const games = await replayWith(checkout);
    if (!games.every(({ end }, at: number) => isDeepStrictEqual(end, alike[at].end)))
      throw new Error(`A recorded game ends otherwise in ${checkout}.`);
    return games.reduce((total: number, { ms }) => total + ms, 0) / games.length;
  };
  const times = await inTurn(RUNS, timeWith(here), timeWith(release));
  return atMostTimes(0.5, `The same answers without bots, in ${alike.length} recorded games`, RELEASE, times);
}

export async function engine({ folder }: Pick<Servers, 'folder'>, progress: Progress): Promise<Figure[]> {
  progress(`building ${RELEASE}`);
  const built = process.env.ENGINE_BASELINE;
  const checkouts = [HERE, built ? resolve(built) : await buildRelease(folder)];
  return [await simulated(folder, checkouts, progress), await replayed(folder, checkouts, progress)];
}
