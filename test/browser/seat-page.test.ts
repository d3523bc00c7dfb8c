import { expect } from 'chai';
import type { BrowserContextOptions } from 'playwright-core';
import { games } from '../../src/cli/games.js';
import { TestJudge, type TableOptions } from '../judge/test-judge.js';
import { pathOf, tableWithPages } from '../web/tapper.js';
import { browse, tabTo, turn } from './chromium.js';
import { DESKTOP, Thumb, TOUCH_PHONE } from './thumb.js';

const CLASH_IN_ROUND_TWO = `
players: 6
position:
  decks: { I: [last-days-of-summer], II: [clash-of-kings], III: [sea-of-storms] }
`;

type Table = Awaited<ReturnType<typeof tableWithPages>>;

/** Opens the page of the first of these seats. */
async function atTable(
  [game, seats, options]: [string, string[], TableOptions?],
  screen: BrowserContextOptions,
  use: (thumb: Thumb, table: Table) => Promise<void>,
) {
  const table = await tableWithPages(game, seats, options);
  // The mails went without maps, for speed; the page draws them.
  table.hall.judge.config.games = games;
  const path = pathOf(table.people[0]);
  await browse(table.visitor.app, screen, (page) => use(new Thumb(page, screen.hasTouch), table), path);
}

/** The layers have been sent as changes to the ones before. They must be those that a reload shows. */
async function expectAsReloaded({ page }: Thumb) {
  const layers = () =>
    page.locator('[data-layer]:not(#taps) *, #taps :is(path, .offered)').evaluateAll((parts) =>
      parts.map((part) => {
        const attributes = [...part.attributes].map(({ name, value }) => `${name}=${value}`).sort();
        return [part.tagName, ...attributes, part.children.length || part.textContent].join(' ');
      }),
    );
  const patched = await layers();
  await page.reload();
  expect(patched).to.deep.equal(await layers());
}

async function playTwoRounds(thumb: Thumb) {
  const { page } = thumb;
  const ORDERS = {
    'the-golden-sound': 'march-0',
    lannisport: 'march-star',
    'stoney-sept': 'defense',
  };
  for (const [area, token] of Object.entries(ORDERS)) {
    await thumb.place(area);
    await thumb.expectRoom();
    await thumb.choice(token);
  }
  await thumb.choice('support');
  expect(await thumb.send()).to.include('Lannisport: march +1');
  await thumb.choice('pass');
  await thumb.send();

  thumb.taps = 0;
  await thumb.place('the-golden-sound');
  await thumb.place('ironmans-bay');
  expect(await page.locator('#contest').innerText()).to.match(/Lannister.*Greyjoy/s);
  expect(await page.locator('[data-arrow=battle]').count()).to.equal(1);
  await thumb.expectRoom();
  expect(await thumb.send()).to.equal("MARCH The Golden Sound TO Ironman's Bay");
  expect(thumb.taps).to.be.at.most(4);

  await expectAsReloaded(thumb);

  const sent: string[] = [];
  while (!(await thumb.question()).includes('round 3')) {
    const question = await thumb.question();
    await thumb.expectRoom();
    thumb.taps = 0;
    if (/^Your march from Lannisport.*round 1/s.test(question)) {
      await thumb.place('searoad-marches');
      await thumb.choice('1-knight');
      await thumb.place('stoney-sept');
    }
    sent.push(await thumb.finishAnswer());
    if (/^Your (?:card|bid)/.test(question)) expect(thumb.taps).to.equal(2);
  }
  for (const line of [
    'CARD Tywin',
    'MARCH Lannisport: knight TO Searoad Marches AND footman TO Stoney Sept',
    'BID 0',
  ])
    expect(sent.join('\n')).to.include(line);
}

async function playGalaxyTurn(thumb: Thumb) {
  await thumb.place('space');
  expect(await thumb.page.locator('#answer').innerText()).to.match(/at Angoff detected \d in 6/);
  await thumb.place('angoff-urban');
  await thumb.choice('everyone:space');
  await thumb.expectRoom();
  expect(await thumb.send()).to.match(/^MOVE .* TO Angoff urban$/m);
  await thumb.choice('character:doctor-sontag');
  await thumb.expectRoom();
  expect(await thumb.page.locator('#tray').innerText()).to.match(
    /mission for Doctor Sontag.*Diplomacy\s+3 bonus draws/s,
  );
  await thumb.choice('mission:D');
  expect(await thumb.send()).to.equal('GROUP Doctor Sontag: Diplomacy\nDONE');
  while (!(await thumb.question()).includes('turn 2')) await thumb.finishAnswer();
  expect(await thumb.page.locator('#outcomes').innerText()).to.match(/^Diplomacy (?:is|has) /);
}

describe("a seat's page in Chromium", function () {
  this.timeout(240_000);
  afterEach(TestJudge.closeAll);

  for (const [name, screen] of Object.entries({ 'a phone': TOUCH_PHONE, 'a desktop': DESKTOP })) {
    it(`plays two rounds of the second edition by taps alone, on ${name}`, () =>
      atTable(['thrones-2e', ['lannister'], { position: CLASH_IN_ROUND_TWO }], screen, playTwoRounds));

    it(`plays a turn of Galaxy by taps alone, on ${name}`, () =>
      atTable(['galaxy', ['rebel']], screen, playGalaxyTurn));
  }

  it('plays a round of Mother of Dragons with a vassal, on a phone', () =>
    atTable(
      ['thrones-2e', ['stark'], { rules: 'SET SETUP mod-8\nSET PLAYERS 4' }],
      TOUCH_PHONE,
      async (thumb) => {
        const sent: string[] = [];
        while (!(await thumb.question()).includes('round 2')) {
          await thumb.expectRoom();
          if ((await thumb.question()).startsWith('Your orders')) await thumb.place('winterfell');
          sent.push(await thumb.finishAnswer());
        }
        expect(sent.join('\n')).to.match(/^VASSAL .*^Winterfell: .*^MARCH /ms);
      },
    ));

  it('plays a turn of a Province scenario, on a phone', () =>
    atTable(['galaxy', ['rebel'], { rules: 'SET SCENARIO empires-backdoor' }], TOUCH_PHONE, async (thumb) => {
      const sent: string[] = [];
      while (!(await thumb.question()).includes('turn 2')) {
        await thumb.expectRoom();
        if ((await thumb.page.locator('#answer a').count()) > 0) await thumb.on('#answer a');
        sent.push(await thumb.finishAnswer());
      }
      await expectAsReloaded(thumb);
      expect(sent.join('\n')).to.match(/^MOVE .*^GROUP /ms);
    }));

  it('pans and zooms by touch without choosing anything, and explains a place that is not lit', () =>
    atTable(['thrones-2e', ['stark']], TOUCH_PHONE, async (thumb) => {
      const { page } = thumb;
      const session = await page.context().newCDPSession(page);
      const view = async () => (await page.locator('#map').getAttribute('viewBox')).split(' ').map(Number);
      const gesture = async (...moments: number[][][]) => {
        for (const [at, points] of moments.entries()) {
          const touchPoints = points.map(([x, y], id) => ({ x, y, id }));
          await session.send('Input.dispatchTouchEvent', {
            type: at ? 'touchMove' : 'touchStart',
            touchPoints,
          });
        }
        await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
      };
      await thumb.place('karhold');
      expect(await page.locator('#about').innerText()).to.include('It borders');
      await thumb.on('#close-about');

      const [url, before] = [page.url(), await view()];
      await gesture([[180, 300]], [[180, 250]], [[180, 180]]);
      const panned = await view();
      expect(panned[1]).to.be.above(before[1]);
      await gesture(
        [
          [150, 250],
          [210, 250],
        ],
        [
          [120, 250],
          [240, 250],
        ],
        [
          [90, 250],
          [270, 250],
        ],
      );
      expect((await view())[2]).to.be.below(panned[2] / 2);
      expect(page.url()).to.equal(url);
    }));

  it('says that another player has moved, and keeps the half-built answer and the typed text', () =>
    atTable(['thrones-2e', ['stark', 'tyrell']], TOUCH_PHONE, async (thumb, { people: [stark, tyrell] }) => {
      const { page } = thumb;
      await thumb.place('winterfell');
      await page.locator('#box textarea').fill('PRESS TO Tyr');
      await tyrell.reply('DEFAULT');
      await page.getByText('Tyrell has answered.').waitFor();
      expect(await page.locator('#prompt').innerText()).to.equal('Which order for Winterfell?');
      expect(await page.locator('#box textarea').inputValue()).to.equal('PRESS TO Tyr');
      await stark.reply('DEFAULT');
      await page.getByText('The question that you were answering has passed').waitFor();

      await thumb.on('#tabs a:text("Press")');
      await thumb.on('.parties a:text("Tyrell")');
      await page.locator('#press textarea').fill('Peace?');
      await thumb.on('#press button');
      expect(await page.locator('.messages .own').innerText()).to.include('Peace?');
      expect(await page.locator('#press textarea').inputValue()).to.equal('');
      for (const tab of ['Cards', 'History', 'Table']) {
        await thumb.on(`#tabs a:text("${tab}")`);
        await thumb.expectRoom();
      }
    }));

  it('takes an answer by keyboard alone', () =>
    atTable(['thrones-1e', ['stark']], DESKTOP, async ({ page }) => {
      for (const words of ['Winterfell', 'March 0', 'Undo', 'Raid', 'White Harbor', 'Raid', 'Send']) {
        const before = page.url();
        await tabTo(page, words);
        await page.keyboard.press('Enter');
        await page.waitForFunction((url) => location.href !== url, before);
      }
      expect(await page.locator('#receipt').textContent()).to.include('Done: "Winterfell: raid"');
    }));

  it('takes an answer on the map with no script, and tells no path in a Referer', () =>
    atTable(['thrones-1e', ['stark']], { ...TOUCH_PHONE, javaScriptEnabled: false }, async ({ page }) => {
      const referrers = new Set<string>();
      page.on('request', (request) => referrers.add(request.headers().referer ?? ''));
      await turn(page, () => page.locator('#taps .spot[data-name=Winterfell]').click({ force: true }));
      for (const id of ['raid', 'white-harbor', 'raid'])
        await turn(page, () => page.locator(`#answer [data-piece=${id}]`).click());
      await turn(page, () => page.locator('#send button').click());
      expect(await page.locator('#receipt').textContent()).to.include('Done: "Winterfell: raid"');
      expect([...referrers].join()).not.to.include('/play/');
    }));
});
