import { expect } from 'chai';
import { thrones1e, thrones2e } from '../../../src/games/thrones/index.js';
import { copyable, sit } from './table.js';

const MARCHES = 'action resolve march orders';

/** Baratheon marches first, then Lannister, then Stark; Greyjoy's march keeps the round open. */
const NECK = `
round: 2
phase: action
houses: { stark: { supply: 5 } }
areas:
  the-twins: { house: baratheon, units: { knight: 2 }, order: march-0 }
  seagard: { house: lannister, units: { footman: 1, knight: 1 }, order: march-0 }
  winterfell: { house: stark, units: { footman: 2, knight: 1 }, order: march-0 }
  white-harbor: { house: stark, units: { footman: 1 }, order: march-minus-1 }
  riverrun: { house: tyrell, units: { knight: 1 }, order: support }
  starfall: { house: greyjoy, units: { footman: 1 }, order: march-0 }`;

const westeros = (cards) => ({
  round: 2,
  phase: 'westeros',
  decks: Object.fromEntries(
    ['I', 'II', 'III'].map((deck, at) => [deck, [cards[at] ?? 'last-days-of-summer']]),
  ),
});

describe('Thrones orders in advance', () => {
  describe('marches', () => {
    const othersMarch = (table, lannister = 'MARCH Seagard PASS') => {
      table.send('baratheon', 'MARCH The Twins PASS');
      table.send('lannister', lannister);
    };

    it('are played when due, in the order written, and may build on each other', () => {
      const table = sit(thrones1e, NECK);
      table.send(
        'stark',
        'MARCH White Harbor TO Winterfell LEAVE POWER\nMARCH Winterfell: 3 footmen TO Karhold',
      );
      table.send('greyjoy', 'MARCH Starfall PASS');
      othersMarch(table);
      expect(table.area('karhold')).to.deep.equal({ house: 'stark', units: { footman: 3 } });
    });

    it('are set aside when the target has changed hands', () => {
      const table = sit(thrones1e, NECK);
      table.send('stark', 'MARCH Winterfell TO Moat Cailin');
      othersMarch(table, 'MARCH Seagard: footman TO Moat Cailin');
      expect(table.stop()).to.deep.equal([MARCHES, 'stark']);
      expect(table.notes('stark')).to.contain(
        "the units in Moat Cailin (was none, now Lannister's 1 footman)",
      );
    });

    it('go ahead ANYWAY, with the card that was sent along', () => {
      const table = sit(thrones1e, NECK);
      table.send('stark', 'MARCH Winterfell TO Moat Cailin ANYWAY\nCARD Eddard IN Moat Cailin');
      othersMarch(table, 'MARCH Seagard: footman TO Moat Cailin');
      expect(table.stop()).to.deep.equal([`${MARCHES} battle select house cards`, 'lannister']);
    });

    it('take the ELSE branch when the condition fails', () => {
      const table = sit(thrones1e, NECK);
      table.send(
        'stark',
        'IF Moat Cailin IS EMPTY THEN MARCH Winterfell TO Moat Cailin ELSE MARCH Winterfell TO Karhold',
      );
      othersMarch(table, 'MARCH Seagard: footman TO Moat Cailin');
      expect(table.area('karhold').units).to.deep.equal({ footman: 2, knight: 1 });
    });

    it('rely on the support beside the target, and are read back with the odds', () => {
      const { referee, send } = sit(thrones1e, NECK);
      const order = { type: 'march', from: 'the-twins', moves: [{ to: 'seagard', units: null }] };
      expect(thrones1e.advance.reliesOn(referee.view('baratheon'), 'baratheon', [order])).to.include({
        'the support beside Seagard': "Tyrell's 1 knight in Riverrun with support",
      });
      expect(send('lannister', 'MARCH Seagard TO Riverrun LEAVE POWER')).to.contain("3 against Tyrell's 2");
    });

    it('are refused at once if they can never be legal', () => {
      const { refusal } = sit(thrones1e, NECK);
      expect(refusal('stark', 'MARCH Winterfell TO Riverrun')).to.match(
        /Riverrun does not border Winterfell.*you can reach .*Karhold/,
      );
      expect(refusal('stark', 'MARCH Winterfell: 2 knights TO Karhold')).to.contain('1 knight and 2 footmen');
      expect(refusal('stark', 'MARCH White Harbor TO Moat Cailin')).to.contain('LEAVE POWER');
      expect(refusal('stark', 'MARCH Karhold PASS')).to.contain('no march order in Karhold');
    });

    it('are withdrawn by CLEAR', () => {
      const table = sit(thrones1e, NECK);
      table.send('stark', 'MARCH Winterfell TO Karhold');
      table.send('stark', 'CLEAR Winterfell');
      othersMarch(table);
      expect(table.stop()).to.deep.equal([MARCHES, 'stark']);
    });

    it('are invited, one line for each order', () => {
      const { referee } = sit(thrones1e, NECK);
      const [lines] = copyable(thrones1e.advance.invite(referee.view('stark'), 'stark', null, []));
      expect(lines.map((line) => line.split(' TO ')[0])).to.have.members([
        'MARCH Winterfell',
        'MARCH White Harbor',
      ]);
    });
  });

  describe('battles', () => {
    const ATTACK = 'MARCH The Twins TO Seagard';

    it('are answered whole in one mail from each house', () => {
      const table = sit(thrones1e, NECK);
      table.send('baratheon', `${ATTACK}\nCARD Axell`);
      table.send('lannister', 'CARD Cersei\nDISBAND footman\nRETREAT Riverrun OR Moat Cailin');
      table.send('tyrell', 'SUPPORT NONE');
      expect(table.area('moat-cailin')).to.deep.equal({ house: 'lannister', routed: { knight: 1 } });
      expect(table.stop()).to.deep.equal([MARCHES, 'stark']);
    });

    it('keep an answer without IN from any later battle', () => {
      const table = sit(thrones1e, NECK);
      table.send('baratheon', `${ATTACK}\nCARD Melisandre`);
      const seen = table.seen('lannister');
      table.send('lannister', 'CARD Tywin\nRETREAT Moat Cailin');
      table.send('tyrell', 'SUPPORT Lannister');
      expect(table.notes('lannister')).to.match(/RETREAT Moat Cailin IN Seagard" lapsed/);
      expect(table.refusal('lannister', 'RETREAT Greywater Watch', seen)).to.contain(
        'The battle in Seagard is over',
      );
    });

    it('refuse a card from a house that does not fight, and a spent blade', () => {
      const table = sit(thrones1e, `${NECK}\nbladeUsed: true`);
      table.send('baratheon', ATTACK);
      expect(table.refusal('stark', 'CARD Robb')).to.contain('add IN <area>');
      expect(table.refusal('stark', 'CARD Tywin IN Winterfell')).to.contain('Lannister card');
      expect(table.refusal('greyjoy', 'BLADE YES IN Starfall')).to.contain('spent');
    });

    it('follow the closest standing order on support', () => {
      const table = sit(thrones1e, NECK);
      table.send(
        'tyrell',
        'ALWAYS SUPPORT Baratheon\nALWAYS SUPPORT NONE\nALWAYS SUPPORT Lannister AGAINST Baratheon',
      );
      table.send('baratheon', ATTACK);
      expect(table.referee.position().battle.support).to.deep.equal({ riverrun: 'lannister' });
    });

    it('ask a house whose standing orders back both sides', () => {
      const table = sit(thrones1e, NECK);
      table.send('tyrell', 'ALWAYS SUPPORT Baratheon\nALWAYS SUPPORT Lannister');
      table.send('baratheon', ATTACK);
      expect(table.stop()).to.deep.equal([`${MARCHES} battle declare support`, 'tyrell']);
    });

    it('take the cheapest casualty and spend the blade by standing order', () => {
      // 4 + Axell 1 against 3 + support 2 + Kevan 1: the blade makes it a tie, which Baratheon wins.
      const table = sit(
        thrones1e,
        `${NECK}\ntracks: { fiefdoms: [baratheon, lannister, stark, tyrell, greyjoy] }`,
      );
      table.send('tyrell', 'ALWAYS SUPPORT Lannister');
      table.send('lannister', 'ALWAYS DISBAND CHEAPEST\nCARD Kevan IN Seagard');
      table.send('baratheon', `ALWAYS BLADE YES\n${ATTACK}\nCARD Axell`);
      expect(table.referee.position().bladeUsed).to.equal(true);
      expect(table.area('seagard').units).to.deep.equal({ knight: 1 });
    });

    it("keep the blade's two questions apart under Tides of Battle", () => {
      const position = `${NECK}\ntracks: { fiefdoms: [baratheon, lannister, stark, tyrell, greyjoy] }\ndecks: { tides: [zero, two] }`;
      const table = sit(thrones2e, position, { tides: 'on' });
      table.send('tyrell', 'ALWAYS SUPPORT NONE');
      // 4 + Melisandre 1 + 0 against 3 + Kevan 1 + 2: the blade makes it a tie, which Baratheon wins.
      table.send('baratheon', `${ATTACK}\nCARD Melisandre\nBLADE NO\nBLADE YES`);
      table.send('lannister', 'CARD Kevan');
      expect(table.referee.position().battle.winner).to.equal('baratheon');
    });
  });

  describe('the Westeros phase', () => {
    const CLASH = westeros([undefined, 'clash-of-kings']);

    it('runs a whole Clash of Kings from one mail a house', () => {
      const table = sit(thrones1e, CLASH, { players: 3 });
      table.send(
        'baratheon',
        'BID 3\nBID 1 FOR FIEFDOMS\nBID 1 FOR KINGS COURT\nALWAYS TIES Stark, Baratheon, Lannister',
      );
      table.send('lannister', 'BID 1\nBID 1 FOR FIEFDOMS\nBID 3 FOR KINGS COURT');
      table.send('stark', 'BID 1\nBID 1 FOR FIEFDOMS\nBID 0 FOR KINGS COURT');
      expect(table.referee.position().tracks).to.deep.equal({
        'iron-throne': ['baratheon', 'stark', 'lannister'],
        fiefdoms: ['stark', 'baratheon', 'lannister'],
        'kings-court': ['lannister', 'baratheon', 'stark'],
      });
    });

    it('takes a ranking of the whole table before the bids are known', () => {
      const table = sit(thrones1e, CLASH, { players: 3 });
      table.send('baratheon', 'BID 0\nTIES Baratheon, Stark, Lannister');
      table.send('lannister', 'BID 2');
      table.send('stark', 'BID 2');
      expect(table.referee.position().tracks['iron-throne']).to.deep.equal([
        'stark',
        'lannister',
        'baratheon',
      ]);
    });

    it('never trims a bid, and never moves a late one to the next auction', () => {
      const table = sit(thrones1e, CLASH, { players: 3 });
      const seen = table.seen('stark');
      expect(table.refusal('stark', 'BID 3\nBID 3 FOR FIEFDOMS')).to.contain(
        '2 power after your earlier bids',
      );
      table.send('stark', 'BID 2 FOR FIEFDOMS\nBID 4');
      table.send('baratheon', 'BID 1');
      table.send('lannister', 'BID 2');
      expect(table.notes('stark')).to.match(/BID 2 FOR FIEFDOMS" was set aside/);
      expect(table.refusal('stark', 'BID 1', seen)).to.contain('has passed');
      expect(table.stop()).to.include('stark');
    });

    it('gives a bid sent during a muster to the first auction to come, and plays a muster in its turn', () => {
      const table = sit(thrones1e, westeros(['mustering', 'clash-of-kings', 'wildlings-attack']), {
        players: 3,
      });
      expect(table.send('stark', 'MUSTER Winterfell: footman\nMUSTER PASS\nBID 2')).to.contain('Iron Throne');
      expect(table.refusal('lannister', 'MUSTER Lannisport: 2 knights')).to.contain('2 muster points');
      table.send('lannister', 'MUSTER PASS');
      table.send('baratheon', 'MUSTER PASS');
      expect(table.area('winterfell').units).to.deep.equal({ footman: 2, knight: 1 });
      expect(table.stop()).to.deep.equal(['westeros clash of kings iron throne', 'baratheon', 'lannister']);
    });

    it('refuses what cannot come in this round', () => {
      const { refusal } = sit(thrones1e, CLASH, { players: 3 });
      expect(refusal('stark', 'BID 1 FOR WILDLINGS')).to.contain('No Wildlings bidding');
      expect(refusal('stark', 'MUSTER Winterfell: footman')).to.contain('no muster');
      expect(refusal('stark', 'DISBAND footman IN Winterfell')).to.contain('no losses');
    });

    it('drops a muster when A Throne of Blades brings none, so that no starred order uses it', () => {
      const table = sit(thrones2e, westeros(['a-throne-of-blades', undefined, 'web-of-lies']), {
        players: 3,
      });
      table.send('stark', 'MUSTER Winterfell: footman');
      table.send('baratheon', 'CHOOSE nothing');
      expect(table.notes('stark')).to.match(/MUSTER Winterfell: footman" lapsed/);
    });
  });

  it('lets the raven look and leave the card in one mail with the orders', () => {
    const table = sit(thrones2e, 'areas: { lannisport: { house: lannister, units: { footman: 1 } } }', {
      players: 3,
    });
    expect(table.refusal('lannister', 'RAVEN TOP')).to.contain('RAVEN LOOK');
    table.send('lannister', 'Lannisport: march 0\nRAVEN LOOK\nRAVEN BOTTOM');
    expect(table.stop()).to.deep.equal([MARCHES, 'lannister']);
    expect(table.referee.view('lannister').glimpse.place).to.equal('bottom');
  });
});
