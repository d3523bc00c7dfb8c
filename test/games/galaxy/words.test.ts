import { expect } from 'chai';
import fc from 'fast-check';
import { readSeatLine } from '../../../src/engine/seat-lines.js';
import { galaxy } from '../../../src/games/galaxy/index.js';
import { FORMS } from '../../../src/games/galaxy/words/forms.js';
import { parse } from '../../../src/games/galaxy/words/read.js';
import { ASKABLE, PHRASES } from '../../../src/games/galaxy/words/standing-orders.js';
import { gameTokens } from '../../../src/language/tokens.js';

const { write } = galaxy.words;
const read = (line) => readSeatLine(galaxy, line, 'rebel');

/** One of each form, as the judge itself writes it. */
const LINES = [
  'PLACE Jon Kidu, 2 militia, 1 line IN Angoff urban',
  'BASE Adrax',
  'MOVE EVERYONE FROM Aras urban TO Capilax orbit BY SHIP',
  'MOVE Vans Ka-Tie-A TO Charkhan air BY S-XIII LEAVE SHIP ANYWAY',
  'MOVE 1 fire 1-0, 2 wild 2-1 FROM Cercis wild TO Solvia urban',
  'STAY',
  'ATTACH Kogus, Zina Adora',
  'DETACH Redjac',
  'RAISE Quibron',
  'BUY 2 1-0 IN Capilax fire',
  'REINFORCE Horon liquid',
  'USE Scrambler',
  'USE Helian Drug ON diplomacy',
  'USE Cache of Rare Gems ON Explorer',
  'USE Cervac Mk V ON Gelba',
  'REACT Gelba, 1 patrol FROM Solvia wild TO Solvia urban',
  ...['REACT', 'FIRE', 'ATTACK', 'SEARCH', 'ENGAGE'].map((verb) => `${verb} PASS`),
  'FIRE',
  'ATTACK Angoff urban',
  'LOSE PDB',
  'LOSE 1 militia, 1 patrol',
  'LEVY 3 1-0, 1 2-1',
  'SEARCH Quibron wild WITH CHARACTERS',
  'ENGAGE KILL WITH CHARACTERS IN FIREFIGHT',
  'FIGHT ALL AND BREAK OFF',
  "FIGHT Kogus, Ly Mantok AND COVER USING Assassin's Blade",
  'WOUND 2 Kogus, 1 Tourag',
  'SPEND Medi-kit of Ptolus',
  'KEEP Scrambler',
  'SACRIFICE Scott Rubel',
  "GIVE Sniper's Rifle TO Agan Rafa",
  "GROUP Agan Rafa, Kogus: Assassination TARGET Vans Ka-Tie-A USING Sniper's Rifle, Cache of Rare Gems",
  'GROUP Vans Ka-Tie-A: Sabotage TARGET 2-1 CASH AT 1',
  'GROUP Senator Dermond: Question Prisoner TARGET Adam Starlight WITH TORTURE',
  'GROUP CAMP IN Charkhan wild: Diplomacy',
  'DELETE GROUP 2',
  'NO MISSIONS',
  'RESOLVE ALL',
  'RESOLVE ORBIT',
  'RESOLVE Angoff urban DRAW 3',
  'DRAW',
  'STOP',
  'CASH Diplomacy, Coup',
  'CHOOSE PDB WITH 1 LETTER',
  'IF Angoff IS UNREST THEN GROUP Kogus: Rebellion ELSE GROUP Kogus: Coup',
  'IF Kogus IS NOT DETECTED THEN STAY',
  'MISSIONS',
  'MISSIONS Charkhan',
  'MISSIONS Charkhan air',
  'INFO Doctor Sontag',
  'INFO Spaceship Quest',
  'INFO Norrocks',
  ...PHRASES.map(({ words, counted }) => `ALWAYS ${words}${counted ? ' 3' : ''}`),
  ...ASKABLE.map((kind) => `ALWAYS ASK ${kind.toUpperCase()}`),
];

describe('galaxy commands', () => {
  it('reads each form one way only, and writes it back as it was', () => {
    for (const line of LINES) {
      expect(parse(gameTokens(line)).trees, line).to.have.length(1);
      expect(read(line).reason, line).to.be.undefined;
      expect(write(read(line).command)).to.equal(line);
    }
  });

  it('has no ambiguity among random and spliced lines, and never throws', () => {
    const corpus = LINES.map((line) => line.split(' '));
    const word = fc.constantFrom(
      ...new Set(corpus.flat()),
      'and',
      ',',
      'camp',
      '1',
      '-1',
      'letters',
      'on',
      'pdb',
    );
    const salad = fc
      .tuple(fc.constantFrom(...Object.keys(FORMS)), fc.array(word, { maxLength: 6 }))
      .map((parts) => parts.flat());
    const spliced = fc
      .tuple(fc.constantFrom(...corpus), fc.nat(10), fc.nat(1), fc.array(word, { maxLength: 2 }))
      .map(([words, at, cut, extra]) => words.toSpliced(at, cut, ...extra));
    let whole = 0;
    const check = (words) => {
      const line = words.join(' ');
      const { trees } = parse(gameTokens(line));
      whole += trees.length;
      expect(trees.length, line).to.be.at.most(1);
      const { command } = read(line);
      if (command) expect(write(read(write(command)).command), line).to.equal(write(command));
    };
    fc.assert(fc.property(fc.oneof(salad, spliced), check), { seed: 5, numRuns: 5000 });
    expect(whole).to.be.above(1000);
  });

  const LOOSE = {
    'group sontag and frun diplomacy': 'GROUP Doctor Sontag, Frun Sentel: Diplomacy',
    'Group Doctor Sontag: I': 'GROUP Doctor Sontag: Gather Information',
    'GROUP Vans Ka-Tie-A A target Bocc': 'GROUP Vans Ka-Tie-A: Assassination TARGET Boccanegra',
    'GROUP Kogus Start Rebel Camp': 'GROUP Kogus: Start Rebel Camp',
    'GROUP Kidu: Start/Stop Rebellion': 'GROUP Jon Kidu: Rebellion',
    'GROUP Zina: Steal Resources, cash at 1 letter': 'GROUP Zina Adora: Steal Enemy Resources CASH AT 1',
    'group camp in charkhan wild s target pdb': 'GROUP CAMP IN Charkhan wild: Sabotage TARGET PDB',
    'move 2 patrols & the line unit -> Angoff': 'MOVE 2 patrol, 1 line TO Angoff urban',
    'fly all to Quibron': 'MOVE EVERYONE TO Quibron wild BY SHIP',
    'resolve Aras orbit': 'RESOLVE Aras orbit',
    'Info d': 'INFO Diplomacy',
    'break off': 'FIGHT ALL AND BREAK OFF',
  };
  for (const [loose, strict] of Object.entries(LOOSE))
    it(`reads "${loose}"`, () => expect(write(read(loose).command)).to.equal(strict));

  const WRONG = [
    ['GROUP Sontag: Diplomcy', 'groups', 'Did you mean Diplomacy?'],
    ['GROUP Sontgg: I', 'groups', 'Did you mean Doctor Sontag?'],
    ['GROUP Doctor Sontag', 'groups', 'Add a colon and the mission'],
    ['GROUP Vans Ka-Tie-A', 'groups', 'Add a colon and the mission'],
    ['GROUP Kogus: S TARGET PDB TARGET militia', 'groups', 'once each at most'],
    ['GRUOP Sontag: D', 'groups', 'Did you mean GROUP?'],
    ['Sontag: Diplomacy', 'groups', 'Begin the line with GROUP.'],
    ['MOVE Kogus TO Charkhan', 'move', 'could be Charkhan air or Charkhan wild'],
    ['move Kogus Angoff', 'move', 'stops short'],
    ['MOVE 99999999999 line TO Angoff', 'move', 'from 1 to 30'],
    ['DELETE GROUP', 'groups', 'DELETE GROUP <n>'],
    ['ALWAYS CASH', undefined, 'ALWAYS CASH AT <n>'],
  ];
  for (const [line, topic, hint] of WRONG) {
    it(`says what is wrong with "${line}"`, () => {
      expect(read(line).is).to.equal('wrong');
      expect(read(line).topic).to.equal(topic);
      expect(read(line).reason).to.include(hint);
    });
  }

  it('leaves prose alone', () => {
    const prose = [
      'Hi all',
      'Stay safe',
      'Keep well',
      'Give my regards to Bob',
      'Group Manager, Acme Ltd',
      'Search Engineer',
      'No problem',
      'If you like, I can attack Angoff',
      'Move Kogus to Angoff?',
      'Always a pleasure',
      'Info: 555 0100',
      'Use the Force, Luke',
      'Sent from my phone',
      'Best regards',
      'Tel: 555 0100',
      'Scott',
      'constructor',
      'Fire away',
    ];
    for (const line of prose) expect(read(line), line).to.deep.equal({ is: 'prose' });
  });
});
