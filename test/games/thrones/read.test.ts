import { expect } from 'chai';
import { readFileSync } from 'node:fs';
import { hashOf, randomFor } from '../../../src/engine/random.js';
import { thrones1e, thrones2e } from '../../../src/games/thrones/index.js';
import { parse, tokensOf } from '../../../src/games/thrones/words/read.js';
import { copyable } from './table.js';

/** Lines that are written just as the judge writes them. */
const PLAIN = `
Winterfell: march +1
White Harbor: consolidate*
Karhold: none
RAVEN Winterfell: defense +1
RAVEN LOOK
RAID Ironman's Bay TO Riverrun AND Seagard
RAID Ironman's Bay PASS
MARCH Winterfell: knight, footman TO Moat Cailin AND 2 footmen TO Karhold LEAVE POWER
MARCH Three Towers: 2 siege engines TO Oldtown LEAVE NOTHING
MARCH Port of Pyke TO Ironman's Bay ANYWAY
MARCH Prince's Pass PASS
SUPPORT NONE FROM Riverrun IN Seagard
CARD Eddard Stark IN Moat Cailin
BLADE REDRAW
DISBAND knight, routed footman IN Winterfell
RETREAT White Harbor OR Winterfell IN Moat Cailin
EFFECT King's Court
EFFECT Port of Storm's End
EFFECT The Red Viper
EFFECT YES
BID 3 FOR KINGS COURT
RECOVER PASS
TIES Stark, Lannister FOR FIEFDOMS
TIES LOWEST Stark
MUSTER Winterfell: footman, ship TO Bay of Ice
MUSTER Pyke: footman TO knight, footman TO siege engine
MUSTER White Harbor PASS
MUSTER PASS
CONSOLIDATE Winterfell
PORT Pyke TAKE 2
UPGRADE 2 footmen IN Pyke
DOWNGRADE knight IN Pyke
CHOOSE Clash of Kings
CHOOSE march
IF Moat Cailin IS EMPTY THEN MARCH Winterfell TO Moat Cailin ELSE MARCH Winterfell PASS
IF Lannister HOLDS Riverrun AND Seagard IS MINE THEN RAID Seagard TO Riverrun
IF Tyrell DOES NOT HOLD Oldtown AND NOT Pyke HAS AT LEAST 2 UNITS THEN BID 1
ALWAYS SUPPORT Stark AGAINST Lannister
ALWAYS SUPPORT NONE
ALWAYS BLADE NO
ALWAYS DISBAND CHEAPEST
ALWAYS RAVEN PASS
ALWAYS TIES Stark, Tyrell, Lannister`
  .trim()
  .split('\n');

const WORDINGS = {
  'winterfell defend': 'Winterfell: defense +1',
  'Winter: def +2': 'Winterfell: defense +2',
  'defence* in WH': 'White Harbor: defense +2',
  'KL - CP': "King's Landing: consolidate",
  'CP: CP*': 'Crackclaw Point: consolidate*',
  'consolidate power in the twins': 'The Twins: consolidate',
  'march+1 in winterfell': 'Winterfell: march +1',
  'march +1 Winterfell': 'Winterfell: march +1',
  'Winterfell: march*': 'Winterfell: march +1',
  'Winterfell: march +0': 'Winterfell: march 0',
  'moat-cailin: march-0': 'Moat Cailin: march 0',
  'moat-cailin: march-minus-1': 'Moat Cailin: march -1',
  'kings-landing: raid-star': "King's Landing: raid*",
  'Shivering Sea: support*': 'The Shivering Sea: support +1',
  'support Winterfell': 'Winterfell: support',
  'Pyke port: raid': 'Port of Pyke: raid',
  'Dornish Marches: no order': 'Dornish Marches: none',
  'march Winterfell 2F 1K -> Karhold': 'MARCH Winterfell: knight, 2 footmen TO Karhold',
  'March Winterfell - 2 footmen to Karhold': 'MARCH Winterfell: 2 footmen TO Karhold',
  'March a knight and two footmen from Winterfell to Karhold':
    'MARCH Winterfell: knight, 2 footmen TO Karhold',
  'march from Storms End: se to Kingswood, leave a power token':
    "MARCH Storm's End: siege engine TO Kingswood LEAVE POWER",
  'march Winterfell to Karhold with one knight': 'MARCH Winterfell: knight TO Karhold',
  'raid Riverrun from Seagard': 'RAID Seagard TO Riverrun',
  'support the Starks': 'SUPPORT Stark',
  'Support House Lannister': 'SUPPORT Lannister',
  'card robb': 'CARD Robb Stark',
  'card blackfish': 'CARD The Blackfish',
  'retreat to WH': 'RETREAT White Harbor',
  'effect throne': 'EFFECT Iron Throne',
  'bid 2 power on wildlings': 'BID 2 FOR WILDLINGS',
  'bid three': 'BID 3',
  'ties stark > tyrell': 'TIES Stark, Tyrell',
  'muster Pyke: a ship in Pyke port and upgrade footman':
    'MUSTER Pyke: ship TO Port of Pyke, footman TO knight',
  'muster Winterfell: f -> k': 'MUSTER Winterfell: footman TO knight',
  'Port of Pyke take two ships': 'PORT Pyke TAKE 2',
  'choose ban march +1': 'CHOOSE march',
  "if I hold Pyke and Seagard isn't empty, then bid 1": 'IF Pyke IS MINE AND Seagard IS NOT EMPTY THEN BID 1',
};

const PROSE = [
  'Support Engineer',
  'Technical Support',
  'Support Staff',
  'Card games',
  'Department: Support',
  'March is a busy month',
  'March 15, 2026',
  'March to victory',
  'Winterfell is mine, back off',
  'Nice raid',
  'Winterfell said',
  'Big 3',
  'I support',
  'Will you support Stark?',
  'If Stark attacks then all is lost',
  'Always a pleasure',
  'Port Angeles, WA',
  'Tel: +1 555 0100',
  'Re: march',
  'Bid high, everyone',
  'constructor',
  'Thanks, Ned',
];

const WRONG = [
  ['Winterfel1: march +1', 'orders', /does not fit/],
  ['Wintrfell: march +1', 'orders', /Did you mean Winterfell/],
  ['Winterfell: march', 'orders', /march -1, march 0 or march \+1/],
  ['Winterfell: march 1', 'orders', /march -1, march 0 or march \+1/],
  ['Winterfell: defense +3', 'orders', /defense \+1 or defense \+2/],
  ['Winterfell: suport', 'orders', /Did you mean "Winterfell: support"/],
  ['White Harbor defnd', 'orders', /Did you mean "White Harbor: defense \+1"/],
  ['Winterfell: attack', 'orders', /names no order/],
  ['Marhc Winterfell to Karhold', 'march:winterfell', /Did you mean "MARCH Winterfell TO Karhold"/],
  ['MUSTER Winterfell: knigt', 'muster', /Did you mean "MUSTER Winterfell: knight"/],
  ['Atlantis: march +1', 'orders', /not an area/],
  ['King: raid', 'orders', /King's Landing or Kingswood/],
  ['march +1 Wintrfell', 'orders', /Did you mean/],
  ['MARCH Winterfell TO', 'march:winterfell', /stops short/],
  ['march Winterfell to Karhold please', 'march:winterfell', /Did you mean Karhold|not an area/],
  ['MARCH Winterfell TO Karhold, thanks', 'march:winterfell', /does not fit/],
  ['march Wintrfell to Karhold', 'march', /Did you mean Winterfell/],
  ['MARCH Winterfell: 0 knights TO Karhold', 'march:winterfell', /none/],
  ['MARCH Pyke: siege engine TO Seagard', 'march:pyke', /no siege engines/],
  ['IF Pyke IS FULL THEN RAID Seagard PASS', 'raid:seagard', /IS EMPTY/],
  ['support Lanister', 'support', /Did you mean Lannister/],
  ['SUPPORT Martell', 'support', /not a house/],
  ['card Edard', 'card', /Did you mean Eddard Stark/],
  ['bid -1', 'bid', /less than 0/],
  ['BID 1000000000000000000000', 'bid', /too large/],
  ['bid 2.5', 'bid', /BID <number>/],
  ['TIES Stark, Stark', 'ties', /each house once/],
  ['MUSTER Winterfell: knight TO footman', 'muster', /cannot become/],
  ['Pyke port: raid', 'orders', /no ports/],
];

describe('reading Thrones lines', () => {
  const reread = (line) => {
    const read = thrones2e.words.read(line, 'stark');
    return read.is === 'command' ? thrones2e.words.write(read.command) : read;
  };

  it('writes back what it reads', () => {
    for (const line of PLAIN) expect(reread(line)).to.equal(line);
  });

  it("understands people's wording", () => {
    for (const [line, meaning] of Object.entries(WORDINGS)) expect(reread(line), line).to.equal(meaning);
  });

  it('leaves prose alone', () => {
    for (const line of PROSE)
      expect(thrones2e.words.read(line, 'stark'), line).to.deep.equal({ is: 'prose' });
  });

  it('says what is wrong with a command, and which decision it blocks', () => {
    for (const [line, topic, reason] of WRONG) {
      const read = thrones1e.words.read(line, 'stark');
      expect(read, line).to.include({ is: 'wrong', topic });
      expect(read.reason, line).to.match(reason);
    }
  });

  it("takes a card's name among the writer's own cards first", () => {
    expect(thrones1e.words.read('CARD Captain', 'tyrell').command.order.card).to.equal(
      'house-tyrell-captain',
    );
    expect(thrones1e.words.read('CARD Captain', null).reason).to.match(/could be/);
  });

  for (const game of [thrones1e, thrones2e]) {
    it(`reads every example in the help of ${game.id}, and every name`, () => {
      const { areas, house_card_statics: cards } = game.storage.staticRows();
      for (const line of Object.values(game.words.help).flatMap(copyable).flat())
        expect(game.words.read(line, null).is, line).to.equal('command');
      const order = (line) => game.words.read(line, null).command?.order;
      for (const { id, name } of areas) {
        for (const typed of [id, name]) expect(order(`${typed}: raid`)?.area, typed).to.equal(id);
      }
      for (const { id, name } of [...areas, ...cards])
        expect(order(`EFFECT ${name}`)?.target, name).to.equal(id);
    });
  }

  it('finds exactly one parse of each example', () => {
    for (const line of [...PLAIN, ...Object.keys(WORDINGS)])
      expect(parse(tokensOf(line)).trees, line).to.have.length(1);
  });

  it('finds at most one parse of examples with words added, dropped and swapped at random', () => {
    const random = randomFor({ seed: hashOf('grammar'), drawn: {} }, 'tokens');
    const examples = [...PLAIN, ...Object.keys(WORDINGS)].map(tokensOf);
    const literals = readFileSync('grammar/thrones.ne', 'utf8').match(/(?<=")[a-z,>0-9]+(?=")/g);
    const pool = [...examples.flat(), ...tokensOf([...new Set(literals)].join(' '))];
    let parsed = 0;
    for (let count = 0; count < 12_000; count++) {
      const tokens = [...random.pick(examples)];
      for (let edits = 1 + random.below(3); edits > 0; edits--)
        tokens.splice(
          random.below(tokens.length + 1),
          random.below(3),
          ...[random.pick(pool)].slice(random.below(4) === 0),
        );
      const { trees } = parse(tokens);
      expect(trees.length, tokens.map(({ value }) => value).join(' ')).to.be.at.most(1);
      parsed += trees.length;
    }
    expect(parsed).to.be.above(500);
  });
});
