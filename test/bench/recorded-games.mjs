// Records and replays five-house games of thrones-2e with the package that is built in a checkout, of any release.
//   record CHECKOUT GAMES   prints the lines that its `random` bots send in so many games, and how each game ends
//   replay CHECKOUT FILE    sends those lines again, and prints how each game ends and how long it took
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

const [command, checkout, argument] = process.argv.slice(2);
const { hashOf, playOn, readSeatMail, Referee, seenNow, submit, thrones2e } = await import(
  pathToFileURL(join(checkout, 'dist/src/index.js')).href
);

function start(seed) {
  const referee = Referee.start(thrones2e, { options: { players: 5 }, seed });
  playOn(referee);
  return referee;
}

/** Whether every line was taken. */
const send = (referee, seat, lines) =>
  submit(referee, { seat, lines, seen: seenNow(referee, seat) }).every(
    ({ is }) => is === 'done' || is === 'saved',
  );

function endOf({ stop, journal, sitting }) {
  const battles = journal.entries.filter(({ event }) => event?.type === 'battle').length;
  return { winners: stop.winners, round: stop.round, battles, areas: sitting.state.areas };
}

function record(seed) {
  const referee = start(seed);
  const mails = [];
  while (!referee.stop.winners) {
    const [seat] = referee.waitingFor;
    const answer = thrones2e.bots.random.answer(
      referee.view(seat),
      referee.ask(seat),
      referee.random(`bot:${seat}`),
    );
    const text = [...referee.written(answer), 'DONE'].join('\n');
    if (!send(referee, seat, readSeatMail(thrones2e, text, seat))) throw new Error(`Refused: ${text}`);
    mails.push({ seat, text });
  }
  return { seed, mails, end: endOf(referee) };
}

function read({ seed, mails }) {
  return {
    seed,
    mails: mails.map(({ seat, text }) => ({ seat, lines: readSeatMail(thrones2e, text, seat) })),
  };
}

/** A game with a refused line has no end. */
function replay({ seed, mails }) {
  const began = performance.now();
  const referee = start(seed);
  const isTaken = mails.every(({ seat, lines }) => send(referee, seat, lines));
  return { ms: performance.now() - began, end: isTaken ? endOf(referee) : null };
}

// All lines are read before the first game is timed, since `simulate` reads none.
const games =
  command === 'record'
    ? Array.from({ length: Number(argument) }, (_, number) => record(hashOf(`recorded ${number}`)))
    : JSON.parse(readFileSync(argument, 'utf8')).map(read).map(replay);
console.log(JSON.stringify(games));
