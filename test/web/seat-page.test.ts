/** A seat's page without script: what it shows, and what becomes of its forms. */
import { expect } from 'chai';
import { DomUtils, parseDocument } from 'htmlparser2';
import { games } from '../../src/cli/games.js';
import { BEFORE_A_BATTLE, BEFORE_A_CLASH, STARK_ORDERS } from '../judge/positions.js';
import { startedGame, TestJudge, type TableOptions } from '../judge/test-judge.js';
import { follow, PAGES_ON, pathOf, tableWithPages, tap, textIn, type, wayNamed, waysIn } from './tapper.js';
import { siteOf, type Page } from './visitor.js';

async function opened(options: TableOptions = {}) {
  const game = await startedGame({ ...PAGES_ON, ...options });
  const visitor = siteOf(game.hall);
  return { ...game, visitor, page: await visitor.get(pathOf(game.stark)) } as typeof game & {
    visitor: typeof visitor;
    page: Page;
  };
}

const choices = (page: Page) => page.all('a').flatMap((link) => link['data-piece'] ?? []);
const mailOf = (page: Page) => wayNamed(page, 'Send').fields.lines;
const placeLinks = (page: Page) =>
  DomUtils.findAll(({ attribs }) => 'data-place' in attribs, [parseDocument(page.html)]).map(
    ({ attribs, parent }) => ({ ...attribs, ...parent.attribs }),
  );
const placeLink = (page: Page, place: string) =>
  placeLinks(page).find((link) => link['data-place'] === place);
const at = (page: Page, href: string) => page.path.split('?')[0] + href;

describe("a seat's page", () => {
  afterEach(TestJudge.closeAll);

  it('builds orders by area and token, shows the mail, and plays nothing before it is sent', async () => {
    const { hall, visitor, page, stark } = await opened();
    expect(textIn(page, 'question')).to.include('Your orders for round 1').and.include('Wed 6 Jan 2027');
    expect(choices(page)).to.have.members(['winterfell', 'white-harbor', 'the-shivering-sea']);

    const built = await tap(
      visitor,
      page,
      'Winterfell',
      'March +1',
      'White Harbor',
      'Consolidate',
      'The Shivering Sea',
      'Support',
    );
    const lines = 'Winterfell: march +1\nWhite Harbor: consolidate\nThe Shivering Sea: support';
    expect(built.all('pre').find(({ id }) => id === 'mail-lines').text).to.equal(lines);
    expect((await hall.table()).inPlay.owes('stark')).to.equal(true);

    const mails = stark.inbox.length;
    const sealed = await tap(visitor, built, 'Send');
    expect(textIn(sealed, 'question')).to.include('Your answer is in');
    expect(waysIn(sealed, 'answer')).to.deep.equal([]);
    await hall.flush();
    expect(stark.inbox).to.have.length(mails);
    expect((await stark.reply('STATUS')).flat).to.include(`Sealed: "${lines.replaceAll('\n', '; ')}"`);
  });

  it('says what an empty answer gives up, until an order is chosen', async () => {
    const { visitor, page } = await opened();
    expect(wayNamed(page, 'Send').text).to.include('an empty answer This gives up your orders for round 1.');
    const begun = await tap(visitor, page, 'Winterfell', 'March 0');
    expect(wayNamed(begun, 'Send').text).to.match(/Send and do no more$/);
  });

  it('undoes one piece, takes back one line, and changes a sealed answer', async () => {
    const { visitor, page, stark } = await opened();
    const two = await tap(visitor, page, 'Winterfell', 'March 0', 'White Harbor', 'Raid');
    const undone = await follow(visitor, waysIn(two, 'undo')[0]);
    expect(textIn(undone, 'prompt')).to.equal('Which order for White Harbor?');
    const without = await follow(visitor, wayNamed(two, 'Take back', 'tray'));
    expect(choices(without)).to.have.members(['winterfell', 'the-shivering-sea']);

    await stark.reply(STARK_ORDERS);
    const change = wayNamed(await visitor.get(page.path), 'Change', 'held');
    const changed = await tap(visitor, await follow(visitor, change), 'Winterfell', 'March 0', 'Send');
    expect(textIn(changed, 'held'))
      .to.include('Winterfell: march 0')
      .and.include('White Harbor: consolidate');
  });

  it('lights what is legal, shows both strengths and the arrow, and explains any other place', async () => {
    const { hall, visitor, page } = await opened({ position: BEFORE_A_BATTLE });
    hall.judge.config.games = games;
    const tapPlace = (from: Page, place: string) => visitor.get(at(from, placeLink(from, place).href));
    const lit = (on: Page) =>
      placeLinks(on).flatMap((link) => (link.class === 'offered' ? link['data-place'] : []));
    const origins = await visitor.get(page.path);
    expect(lit(origins)).to.have.members(['moat-cailin', 'white-harbor']);
    expect(textIn(await tapPlace(origins, 'seagard'), 'about')).to.include('Lannister: 1 knight');
    expect(textIn(await tapPlace(origins, 'fiefdoms'), 'about')).to.include('Now, from the first');

    const attack = await tapPlace(await tapPlace(origins, 'moat-cailin'), 'seagard');
    expect(textIn(attack, 'contest')).to.match(/Stark units 2 2 against L?Lannister units 2 2/);
    expect([origins, attack].map(({ html }) => html.includes('data-arrow="battle"'))).to.deep.equal([
      false,
      true,
    ]);
  });

  it("shows the hand and the enemy's as cards, and mails the enemy as ever", async () => {
    const { hall, visitor, page, lannister } = await opened({ position: BEFORE_A_BATTLE });
    const battle = await tap(visitor, page, 'Moat Cailin', 'Seagard', 'Leave power', 'Send');
    expect(choices(battle)).to.have.length(7).and.include('eddard-stark');
    expect(textIn(battle, 'tray')).to.include('Lannister can play').and.include('Tywin Lannister');
    await hall.flush();
    expect(lannister.last.subject).to.equal('[winter] Round 2: your card for Seagard');
  });

  it('sends an order ahead for its own auction, and withdraws it', async () => {
    const { hall, visitor, page } = await opened({ position: BEFORE_A_CLASH });
    const ahead = await follow(visitor, wayNamed(page, 'Your bid for the Fiefdoms', 'ahead'));
    const built = await tap(visitor, ahead, '2');
    expect(mailOf(built)).to.match(/^BID 2 FOR FIEFDOMS$/i);
    const saved = await tap(visitor, built, 'Send');
    expect(textIn(saved, 'held')).to.match(/In advance BID 2 FOR FIEFDOMS/i);
    expect(textIn(saved, 'question')).to.include('Your bid for the Iron Throne');
    await follow(visitor, wayNamed(saved, 'Withdraw', 'held'));
    expect((await hall.table()).inPlay.chair('stark').queue).to.deep.equal([]);
  });

  it("sends Galaxy's moves ahead while the other side is asked", async () => {
    const { hall, people, visitor } = await tableWithPages('galaxy', ['rebel', 'imperial']);
    await people[1].reply('DEFAULT');
    const page = await visitor.get(pathOf(people[1]));
    await tap(visitor, await follow(visitor, wayNamed(page, 'Your next moves', 'ahead')), 'Stay', 'Send');
    expect((await hall.table()).inPlay.chair('imperial').queue.map(({ topic }) => topic)).to.deep.equal([
      'move',
    ]);
  });

  it('offers each legal gift of power, and plays the one that is chosen', async () => {
    const rules = 'SET SETUP mod-7\nSET PLAYERS 3';
    const { hall, people, visitor } = await tableWithPages('thrones-2e', ['stark', 'lannister'], { rules });
    const page = await visitor.get(pathOf(people[0]));
    const gifts = page.all('option').flatMap(({ text }) => (text.startsWith('GIVE') ? text : []));
    // Each house starts with 7 power, and only the two other players can receive it.
    expect(gifts).to.have.length(14).and.include('GIVE 7 POWER TO Lannister');
    await follow(visitor, waysIn(page, 'menu-0')[0], { lines: 'GIVE 2 POWER TO Lannister' });
    const { houses } = (await hall.table()).inPlay.view('stark');
    expect([houses.stark.power, houses.lannister.power]).to.deep.equal([5, 9]);
    expect((await opened()).page.all('select')).to.deep.equal([]);
  });

  it('gives a refused line back in the box, under its reason', async () => {
    const { visitor, page } = await opened();
    const refused = await type(visitor, page, 'Riverrun: raid');
    expect(textIn(refused, 'receipt')).to.include('You have no units in Riverrun');
    expect(textIn(refused, 'again-lines')).to.equal('Riverrun: raid');
  });

  it('keeps a conversation with each house, and shows it to nobody else', async () => {
    const { hall, visitor, page, lannister, baratheon } = await opened();
    const pressOf = (path: string, party: string) => visitor.get(`${path}?tab=press&with=${party}`);
    const form = waysIn(await pressOf(page.path, 'lannister'), 'say-lannister')[0];
    await follow(visitor, form, { words: 'Peace?\nRESIGN' });
    const [press] = await hall.flush();
    expect([press.to, press.text.includes('| Peace?\n| RESIGN')]).to.deep.equal([lannister.address, true]);
    await lannister.reply('Never.', press);
    expect(textIn(await pressOf(page.path, 'lannister'), 'press')).to.match(
      /You, round 1 Peace.*Lannister, round 1 Never/,
    );
    for (const party of ['stark', 'lannister', 'all'])
      expect((await pressOf(pathOf(baratheon), party)).text).not.to.match(/Peace|Never/);

    const cut = await follow(visitor, form, { words: 'Hello\nend press\nDEFAULT' });
    expect(textIn(cut, 'receipt')).to.include('nothing was sent');
    expect((await hall.table()).inPlay.owes('stark')).to.equal(true);
  });

  it('steps through the history with the secrets of its own seat alone', async () => {
    const { visitor, houses } = await opened({ game: 'thrones-2e' });
    for (const person of Object.values(houses)) await person.reply('DEFAULT');
    await houses.lannister.reply('RAVEN LOOK');
    const [knowing, other] = await Promise.all(
      [houses.lannister, houses.stark].map((person) => visitor.get(`${pathOf(person)}?tab=history&at=3`)),
    );
    const [, card] = /The top wildling card is ([^.]+)\./.exec(houses.lannister.last.flat);
    expect([knowing, other].map(({ text }) => text.includes(card))).to.deep.equal([true, false]);
    const before = await follow(visitor, wayNamed(knowing, '‹ Previous', 'history'));
    expect(before.text).to.include('Lannister to move').and.not.include(card);
  });

  it('tells an open page who has answered, and keeps its half-built answer', async () => {
    const { visitor, page, lannister, baratheon } = await opened();
    const half = await tap(visitor, page, 'Winterfell');
    const headers = { 'Rookery-Stamp': half.all('div')[0]['data-stamp'] };
    await lannister.reply('PRESS TO Baratheon: hello');
    expect((await visitor.get(half.path, { headers })).status).to.equal(204);
    await baratheon.reply('DEFAULT');
    const changed = await visitor.get(half.path, { headers });
    expect(changed.all('div')[0]['data-change']).to.equal('Baratheon has answered.');
    expect(choices(changed)).to.deep.equal(choices(half));
  });
});
