import { expect } from 'chai';
import { isFault } from '../../../src/engine/submit.js';
import { galaxy } from '../../../src/games/galaxy/index.js';
import { choicesFor, mail, start } from './table.js';

const against = (seed) => start(undefined, { seed, bots: { imperial: 'steady' } });

function mailsToFinish(seed, reply) {
  const referee = against(seed);
  let mails = 0;
  for (; !referee.stop.winners; mails++)
    expect(mail(referee, 'rebel', reply(referee)).filter(isFault)).to.be.empty;
  return mails;
}

function steadyReply(referee) {
  const answer = galaxy.bots.steady.answer(
    referee.view('rebel'),
    referee.ask('rebel'),
    referee.random('test'),
  );
  return [...referee.written(answer), 'DONE'].join('\n');
}

const notes = (referee) => referee.journal.entries.flatMap(({ note }) => note ?? []).join('\n');

describe('galaxy by mail', () => {
  const GAMES = Number(process.env.GALAXY_GAMES ?? 10);
  for (const [player, reply] of Object.entries({
    'copies the first choice': (referee) => choicesFor(referee, 'rebel')[0],
    'plays to win': steadyReply,
  })) {
    it(`takes a Rebel who ${player} through Flight to Egrix in at most 24 mails, one question at a time`, () => {
      for (let seed = 0; seed < GAMES; seed++) expect(mailsToFinish(seed, reply)).to.be.at.most(24);
    });
  }

  it('plays a whole turn on the lines that it invites', () => {
    const referee = against(1);
    const invited = galaxy.advance
      .invite(referee.view('rebel'), 'rebel', referee.ask('rebel'), [])
      .flatMap(({ lines }) => lines ?? []);
    expect(mail(referee, 'rebel', invited.join('\n')).filter(isFault)).to.be.empty;
    expect(referee.stop.round).to.equal(2);
  });

  const waiting = (more = {}) =>
    start({
      units: { 'quibron-wild': { line: 1 } },
      characters: {
        kogus: { at: 'charkhan-wild', possessions: ['explorer'] },
        'jon-kidu': { at: 'charkhan-air' },
      },
      ...more,
    });

  it("plays the Empire's turn from orders sent during the Rebel's", () => {
    const referee = waiting();
    mail(referee, 'imperial', 'MOVE 1 line TO Angoff\nDONE\nNO MISSIONS');
    mail(referee, 'rebel', 'STAY\nNO MISSIONS');
    expect(referee.position()).to.deep.include({ turn: 2, units: { 'angoff-urban': { line: 1 } } });
  });

  it('sets a move aside when its destination has changed', () => {
    const referee = waiting({ planets: { charkhan: { loyalty: 'unrest' } }, cards: [73] });
    mail(referee, 'imperial', 'MOVE 1 line TO Charkhan wild\nDONE');
    mail(referee, 'rebel', 'STAY\nGROUP Kogus: R\nDONE');
    expect(referee.waitingFor).to.deep.equal(['imperial']);
    expect(notes(referee)).to.include('was set aside').and.include('the state of Charkhan');
  });

  it('follows a condition', () => {
    const referee = waiting({ cards: [68, 71, 88] });
    mail(referee, 'rebel', 'STAY\nIF Charkhan IS UNREST THEN GROUP Kogus: R ELSE GROUP Kogus: S\nDONE');
    expect(referee.position().missions['charkhan-wild']).to.have.keys('S');
  });

  it('refuses a move once the Movement of that turn is over, and a stranger in a group at once', () => {
    expect(mail(waiting({ phase: 'missions' }), 'rebel', 'MOVE Kogus TO Angoff')[0].note).to.include(
      'movement phase that it was for is over',
    );
    expect(mail(waiting(), 'rebel', 'GROUP Redjac: D')[0].note).to.equal(
      'Redjac is not one of your characters. You have Kogus.',
    );
  });

  it('lets standing orders change the stock answers', () => {
    const diceLeft = (always) => {
      const referee = start({
        phase: 'missions',
        units: { 'angoff-urban': { line: 1 } },
        characters: { 'frun-sentel': { at: 'charkhan-wild' } },
        cards: [91],
        dice: [1, 1],
      });
      mail(referee, 'rebel', `${always}\nGROUP Frun: G\nDONE\nRESOLVE ALL DRAW 1`);
      return referee.position().dice.length;
    };
    // An even fight is fought, with two dice, unless the order is to flee: that takes one.
    expect(
      ['', 'ALWAYS FIGHT', 'ALWAYS BREAK OFF', 'ALWAYS BREAK OFF AT 0', 'ALWAYS ASK FIGHT'].map(diceLeft),
    ).to.deep.equal([0, 0, 1, 1, 2]);
  });
});
