/** Plays the round that docs/advance-orders.md teaches, from the page itself. */
import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import { thrones1e } from '../../../src/games/thrones/index.js';
import { sit } from './table.js';

const page = readFileSync('docs/advance-orders.md', 'utf8');
const position = /```yaml\n([^]*?)```/.exec(page)[1];
const waits = page
  .split(/^### .*$/m)
  .slice(1)
  .map((section) => [...section.matchAll(/```thrones-1e\n# (\w+)\n([^]*?)```/g)]);

function playThePage() {
  const table = sit(thrones1e, position, { players: 3, rounds: 2 });
  const stops = waits.map((mails) => {
    const stop = table.stop();
    for (const [, house, text] of mails) table.send(house.toLowerCase(), text);
    return stop;
  });
  return { table, stops };
}

describe('The worked round of ordering ahead', () => {
  it('takes the four waits, and ends as the page says', () => {
    const { table, stops } = playThePage();
    expect(stops).to.deep.equal([
      ['westeros muster', 'baratheon'],
      ['planning assign orders', 'baratheon', 'lannister', 'stark'],
      ['planning messenger raven', 'lannister'],
      ['action resolve march orders battle select house cards', 'stark', 'lannister'],
    ]);
    expect(table.stop()).to.deep.equal(['game over']);
    expect(table.referee.sitting.step).to.equal(5);
    const { forces } = table.referee.journal.entries.find(({ event }) => event?.type === 'result').event;
    expect(forces.map(({ total, cardStrength }) => [total - cardStrength, total])).to.deep.equal([
      [5, 7],
      [2, 3],
    ]);
    expect(table.area('seagard')).to.deep.equal({ house: 'stark', units: { knight: 2 } });
    expect(table.area('harrenhal').house).to.equal('baratheon');
    expect(table.area('stoney-sept').units).to.deep.equal({ footman: 1 });
    expect(table.area('riverrun').units).to.deep.equal({ knight: 1, footman: 1 });
  });

  it('takes as many waits as the page says when each answer is asked for', () => {
    const { moves } = playThePage().table.referee.journal;
    const { referee, send } = sit(thrones1e, position, { players: 3, rounds: 2 });
    let asked = 0;
    for (; !referee.stop.winners; asked++) {
      const move = moves[referee.journal.moves.length];
      for (const [at, { seat }] of referee.stop.asks.entries())
        send(seat, referee.written(move[at]).join('\n'));
    }
    expect(page.replaceAll('\n', ' ')).to.include(`when it is asked for, take ${asked}.`);
  });
});
