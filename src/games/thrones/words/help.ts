/** The HELP pages. Numbers and names come from the edition's data. */
import { heading, linesToCopy, list, paragraph, table, type Block } from '../../../language/blocks.js';
import { allOf } from '../../../language/phrases.js';
import type { Area, Edition } from '../data/edition.js';
import { areaName, houseName } from '../data/names.js';
import type { CardId, EditionData } from '../data/shape.js';
import { ownGoalOf, wordsPartsOf } from '../expansions/words.js';
import { featuresOf } from './areas.js';
import { namedCardText } from './cards.js';
import { wildlingCardText } from './wildling-effects.js';

const only = <Item>(condition: unknown, ...items: Item[]): Item[] => (condition ? items : []);

const expansionPages = (edition: Edition): Record<string, Block[]> =>
  Object.fromEntries(wordsPartsOf(edition).flatMap(({ help = {} }) => Object.entries(help)));

function overview(edition: Edition): Block[] {
  const { data } = edition;
  const goal =
    ownGoalOf(edition) ??
    'Whoever takes enough castle areas wins at once; otherwise whoever has the most at the end.';
  const more = Object.keys(expansionPages(edition))
    .map((topic) => `${topic}, `)
    .join('');
  return [
    paragraph(
      `${data.title}. Houses fight for Westeros over ${data.rounds} rounds. ${goal} Each round has three phases:`,
    ),
    list(
      'Westeros (from round 2): three cards bring supply, musters, auctions, bans and wildlings.',
      'Planning: every house secretly gives an order to each of its areas.',
      'Action: raids, then marches and their battles, then consolidation.',
    ),
    paragraph(
      'Each report opens with your question and lines to copy. Reply with one command a line. Capitals and colons do not ' +
        'matter, and the start of a name or its initials will do. CHECK reads your mail back without playing it.',
    ),
    paragraph(
      `More: HELP orders, raids, marches, battle, westeros, ${more}advance, cards or areas. INFO and a name explains any card, area, order or rule.`,
    ),
  ];
}

function ordersPage(edition: Edition): Block[] {
  const { rules } = edition;
  const twoTargets = edition.token('raid-star').special === 'two-targets';
  const musters = edition.token('consolidate-star').special;
  return [
    paragraph(
      `Give one order to each area where you have units. ${rules.mustOrder ? 'Every area needs one.' : 'An area may go without: write "none", or end with DONE.'} You can change them until the last house is ready.`,
    ),
    linesToCopy('Winterfell: march +1', 'White Harbor: consolidate', 'The Shivering Sea: support'),
    table(
      ['Plain tokens', 'Starred token', 'Does'],
      [
        ['march -1, march 0', 'march +1', 'moves units, and may attack'],
        ['defense +1 (two)', 'defense +2', 'adds to the defense of its area'],
        ['support (two)', 'support +1', 'lends strength to battles next door'],
        [
          'raid (two)',
          'raid*',
          `removes an order next door; starred, ${twoTargets ? 'two' : 'also a defense'}`,
        ],
        [
          'consolidate (two)',
          'consolidate*',
          `earns 1 power, and 1 a crown${musters ? '; starred, may muster instead' : '; on land only'}`,
        ],
      ],
    ),
    paragraph(
      "Your place on the King's Court limits your starred tokens. Once orders are shown, its first house may swap one:",
    ),
    linesToCopy('RAVEN Winterfell: defense +1', 'RAVEN PASS', ...only(rules.ravenLooks, 'RAVEN LOOK')),
    ...only(
      musters,
      paragraph('A starred consolidate order in a castle area is answered with one of these:'),
      linesToCopy('CONSOLIDATE Winterfell', 'MUSTER Winterfell: knight'),
    ),
  ];
}

const raidsPage = (edition: Edition): Block[] => [
  paragraph(
    'Houses take turns, one raid each. A raid removes a neighbouring enemy raid, support or consolidate order. Ships raid ' +
      'land or sea; land units raid only land. Removing a consolidate order earns you 1 power' +
      `${edition.rules.raidedPower ? ', and costs its owner 1' : ''}. A raid with no target settles itself.`,
  ),
  linesToCopy(
    "RAID Ironman's Bay TO Riverrun",
    ...only(
      edition.token('raid-star').special === 'two-targets',
      "RAID Ironman's Bay TO Riverrun AND Seagard",
    ),
    "RAID Ironman's Bay PASS",
  ),
];

export const supplyTable = (data: EditionData): Block =>
  table(
    ['Supply', 'Armies'],
    data.supplyTable.map((armies, level) => [String(level), armies.join(', ')]),
  );

const marchesPage = ({ data, ports }: Edition): Block[] => [
  paragraph(
    'Houses take turns, one march each. Units may split among several neighbouring areas, of which only one may be defended. ' +
      'Land units can cross any chain of seas that hold your ships. Routed units stay.',
  ),
  linesToCopy(
    'MARCH Winterfell TO Moat Cailin',
    'MARCH Winterfell: knight, footman TO Moat Cailin AND 2 footmen TO Karhold',
    'MARCH White Harbor TO Moat Cailin LEAVE POWER',
    'MARCH Winterfell PASS',
  ),
  paragraph(
    'LEAVE POWER keeps an area that you empty, for 1 power. If it is a castle area other than your home, you must say LEAVE POWER ' +
      'or LEAVE NOTHING. A neutral force falls, without cards, to a march that equals its strength with support.',
  ),
  ...only(
    ports.length,
    paragraph(
      'Ships march between a port of yours and its sea. Whoever takes the land may replace the ships in its port:',
    ),
    linesToCopy('PORT Pyke TAKE 2'),
  ),
  paragraph('Two or more units in an area are an army, and your armies must fit your supply:'),
  supplyTable(data),
];

const battlePage = ({ data }: Edition): Block[] => [
  list(
    'Neighbouring support orders back one side or nobody. Yours back you unasked, unless you SET ASK SUPPORT ON.',
    `A footman or a ship counts 1, and a knight 2${data.units['siege-engine'] ? '; a siege engine counts 4 against a castle area, and otherwise 0' : ''}. Add orders and support.`,
    'Each side secretly picks a house card, and with it may decline support.',
    'The blade may add 1, once a round. You are asked only if it would win the battle.',
    'The higher total wins; a tie goes to the better place on the Fiefdoms track.',
    "The loser loses a unit for each of the winner's swords that its own forts do not stop, then retreats, routed.",
  ),
  linesToCopy(
    'SUPPORT Stark',
    'SUPPORT NONE FROM Riverrun',
    'DECLINE SUPPORT FROM Tyrell',
    'CARD Robb',
    'BLADE YES',
    'DISBAND footman',
    'RETREAT White Harbor',
    'EFFECT Riverrun',
    'EFFECT PASS',
  ),
  ...only(
    data.rules.options.includes('tides'),
    paragraph(
      'With Tides of Battle each side also draws a card, and BLADE REDRAW spends the blade on another.',
    ),
  ),
];

/** "(3 in deck I; threat +2). No event." */
export function westerosCardText(edition: Edition, id: CardId): string {
  const { wildlings } = edition.data;
  const { text, icon } = edition.westerosCard(id);
  const copies = edition.decks.flatMap((deck) => {
    const count = edition.deck(deck)[id];
    return count ? [`${count} in deck ${deck}`] : [];
  });
  return `(${allOf(copies) || 'only as a choice'}${icon ? `; threat +${wildlings.step}` : ''}). ${text}`;
}

function westerosPage(edition: Edition): Block[] {
  const { westerosCards, wildlings } = edition.data;
  const outcomes = wildlings.always ? [wildlings.always] : Object.values(wildlings.cards);
  return [
    list(
      ...Object.entries(westerosCards).map(([id, { name }]) => `${name} ${westerosCardText(edition, id)}`),
    ),
    linesToCopy(
      'DISBAND footman IN Winterfell',
      'MUSTER Winterfell: footman, ship TO Bay of Ice',
      'MUSTER White Harbor: footman TO knight',
      'MUSTER PASS',
      'BID 3',
      'TIES Stark, Lannister',
      'TIES LOWEST Stark',
      'RECOVER Eddard',
      ...only(!wildlings.always, 'CHOOSE Mustering', 'UPGRADE footman IN Pyke', 'DOWNGRADE knight IN Pyke'),
    ),
    paragraph(
      `The Night's Watch wins if all bids together reach the threat.${wildlings.attackAtMost ? ` At ${wildlings.most} the wildlings attack at once.` : ''}`,
    ),
    list(...outcomes.map((card) => `${card.name}. ${wildlingCardText(card)}`)),
  ];
}

const advancePage = (): Block[] => [
  paragraph(
    'Any answer can be sent before it is due, and is played the moment that it falls due. It is secret, shows in STATUS, ' +
      'lapses with the round, and is withdrawn by CLEAR. Marches play in the order written.',
  ),
  linesToCopy(
    'BID 3 FOR IRON THRONE',
    'CARD Eddard IN Moat Cailin',
    'SUPPORT Stark IN Moat Cailin',
    'RETREAT White Harbor OR Winterfell',
  ),
  paragraph(
    'An order is set aside, and you are asked, if it has become illegal or what it relied on has changed: for a march, the ' +
      'units or control at its ends, or the defense of its target. ANYWAY plays it whenever it is legal, and IF says what matters to you:',
  ),
  linesToCopy(
    'MARCH Winterfell TO Moat Cailin ANYWAY',
    'IF Moat Cailin IS EMPTY THEN MARCH Winterfell TO Moat Cailin ELSE MARCH Winterfell PASS',
    'IF Lannister HOLDS Riverrun AND Seagard IS MINE THEN RAID Seagard TO Riverrun',
    'IF Seagard HAS AT MOST 1 UNIT AND Seagard IS NOT MINE THEN MARCH Moat Cailin TO Seagard LEAVE POWER',
  ),
  paragraph('Standing orders last until CLEAR ALWAYS:'),
  linesToCopy(
    'ALWAYS SUPPORT Stark AGAINST Lannister',
    'ALWAYS SUPPORT NONE',
    'ALWAYS BLADE YES',
    'ALWAYS DISBAND CHEAPEST',
    'ALWAYS RAVEN PASS',
    'ALWAYS TIES Stark, Tyrell, Greyjoy, Baratheon, Lannister',
  ),
];

function cardsPage(edition: Edition): Block[] {
  const cards = Object.values(edition.data.houseCards);
  const owners = new Set([...edition.data.houses, ...cards.map(({ house }) => house)]);
  return [...owners].flatMap((owner) => [
    heading(houseName(owner)),
    list(...cards.filter(({ house }) => house === owner).map(namedCardText)),
  ]);
}

function areasPage(edition: Edition): Block[] {
  const describe = (area: Area): string => {
    const { name, neighbours } = area;
    const features = featuresOf(edition, area);
    return `${name}${features.length > 0 ? ` (${features.join(', ')})` : ''} borders ${allOf(neighbours.map(areaName).sort())}.`;
  };
  return Object.entries({ land: 'Land', sea: 'Seas', port: 'Ports' }).flatMap(([kind, title]) => {
    const areas = edition.areas.filter((area) => area.kind === kind);
    return only(areas.length, heading(title), list(...areas.map(describe)));
  });
}

const expansionsPage = (): Block[] => [
  paragraph('The second edition has these set-ups. A master picks one before the start.'),
  table(
    ['SET SETUP', 'Players', 'Is'],
    [
      ['base', '3 to 6', 'The base game'],
      ['adwd', '6', 'A Dance with Dragons: six rounds on a crowded board, with new house cards'],
      ['affc', '4', 'A Feast for Crows: Arryn plays, and secret objectives win the game'],
      ['mod-7', '3 to 7', 'Mother of Dragons: Arryn plays, and the houses without a player are vassals'],
      ['mod-8', '4 to 8', 'The same with Targaryen, Essos, dragons and the Iron Bank'],
    ],
  ),
  paragraph(
    'SET CARDS adwd brings the house cards of A Dance with Dragons to any set-up. SET DRAFT shares the house cards out in ' +
      'another way: open, thematic, random, blind, perpetual or evolution. SET TIDES on adds Tides of Battle.',
  ),
  paragraph(
    'Once a game has the expansion, HELP objectives (A Feast for Crows), HELP vassals, gifts, dragons and bank (Mother of ' +
      'Dragons), and HELP drafts give its rules.',
  ),
];

export const helpPages = (edition: Edition): Record<string, Block[]> => ({
  game: overview(edition),
  orders: ordersPage(edition),
  raids: raidsPage(edition),
  marches: marchesPage(edition),
  battle: battlePage(edition),
  westeros: westerosPage(edition),
  advance: advancePage(),
  cards: cardsPage(edition),
  areas: areasPage(edition),
  ...expansionPages(edition),
  ...(edition.data.edition === 'second' && { expansions: expansionsPage() }),
});
