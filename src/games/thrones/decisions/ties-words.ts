/** The words in which people settle ties. They may take the ties in any order, and each from either end. */
import { phrasesIn, type Phrases, type Vocabulary } from '../../../engine/loose/vocabulary.js';
import { ending, walkerOf, type Branch, type Fork } from '../../../engine/next.js';
import type { Next, Piece } from '../../../engine/ruleset.js';
import { houseName } from '../data/names.js';
import type { House } from '../data/shape.js';
import type { Thrones } from '../game.js';
import type { AskOf } from '../rules/asks.js';
import type { Order } from '../rules/orders.js';
import { housePiece, optionPiece } from '../words/pieces.js';

const PLACES = [
  'first, wins, win, wins second, wins other, on top, top, ahead, highest, top spot, first place, to top, to front',
  'second, next, in middle, middle',
  'third',
  'fourth',
  'fifth',
  'sixth',
  'seventh',
  'eighth',
];
const LAST = 'last, loses, lose, lowest, at bottom, bottom, to bottom, to end';
/** These put a house last only where a single house can be ahead of it. */
const BEHIND = 'after, behind, below, under, second';
/** What the first place of a track brings. */
const TOKENS = 'throne, blade, sword, raven';
const LAST_PREFIX = 'last:';

/** Leaves the houses that are not yet placed in the order of the question's example. */
const AS_LISTED = optionPiece(
  'as-listed',
  'As listed but',
  ...['rest', 'others', 'leave rest', 'leave others', 'keep rest'].flatMap((rest) =>
    ['as listed', 'as is', 'as they are', 'same', 'unchanged', 'in order'].map((how) => `${rest} ${how}`),
  ),
);

/** One tie, as far as it is settled. */
interface Tie {
  best: House[];
  open: House[];
  worst: House[];
}

const lastPiece = (house: House): Piece => ({
  id: LAST_PREFIX + house,
  name: `${houseName(house)} last`,
  kind: 'house',
});

function settlingFork(ties: Tie[]): Fork<Thrones> {
  const branches = ties.flatMap(({ best, open, worst }, at) =>
    open.flatMap((house): Branch<Thrones>[] => {
      const others = open.filter((other) => other !== house);
      const after = (tie: Tie) => (): Fork<Thrones> => settlingFork(ties.with(at, tie));
      const last = {
        piece: lastPiece(house),
        follow: after({ best, open: others, worst: [house, ...worst] }),
      };
      const next = {
        piece: housePiece(house),
        follow: after({ best: [...best, house], open: others, worst }),
      };
      return worst.length === 0 ? [next, last] : [next];
    }),
  );
  const houses = ties.flatMap(({ best, open, worst }) => [...best, ...open, ...worst]);
  const isSettled = ties.every(({ open }) => open.length <= 1);
  const answer: Order[] = [{ type: 'ties', houses }];
  if (isSettled) return { branches, answer };
  return { branches: [...branches, { piece: AS_LISTED, follow: () => ending(answer) }], answer: null };
}

/** The ways to say that a house takes one of these places. "I go last" has no word for the writer once "I" is dropped. */
function placing(house: House, seat: House, places: Phrases = ''): string[] {
  const names = [house, ...(housePiece(house).aliases ?? []), ...(house === seat ? ['me'] : [])];
  return phrasesIn(places).flatMap((place) => [
    ...names.flatMap((name) =>
      ['', 'is ', 'goes ', 'gets ', 'can go ', 'can have ', 'dead '].map((verb) => `${name} ${verb}${place}`),
    ),
    ...(house === seat ? ['go', 'take', 'keep', 'get'].map((verb) => `${verb} ${place}`) : []),
  ]);
}

/** "Stark second" names Stark only for that place, in its own tie or among all the tied houses. */
function placeWords({ seat, groups, end }: AskOf<'ties'>, id: string, path: string[]): Phrases {
  const house = id.replace(LAST_PREFIX, '') as House;
  if (end) return placing(house, seat, end === 'lowest' ? LAST : PLACES[0]).join();
  const tie = groups.find((group) => group.includes(house)) ?? [];
  if (id !== house) return placing(house, seat, tie.length === 2 ? `${LAST}, ${BEHIND}` : LAST).join();
  const inTie = tie.filter((other) => path.includes(other)).length;
  const overall = groups.slice(0, groups.indexOf(tie)).flat().length + inTie;
  return [
    ...[inTie, overall].flatMap((place) => [
      `${place + 1} ${house}`,
      ...(house === seat ? [`${place + 1} me`] : []),
      ...placing(house, seat, PLACES[place]),
    ]),
    ...(house === seat && inTie === 0 ? ['win tie', 'win own tie', 'win second', 'win other'] : []),
    ...(overall === 0 ? [...placing(house, seat, TOKENS), `${house} can have`, `${house} have`] : []),
    ...(inTie === tie.length - 1 ? placing(house, seat, BEHIND) : []),
  ].join();
}

/** A tie may be named by its place or by its bid: "the top tie", "the zeros". */
function tieNames({ groups, bids }: AskOf<'ties'>): string[] {
  const amounts = groups.map(([house = '']) => bids[house] ?? 0);
  return [
    ...['first', 'second', 'top', 'bottom', 'other', 'their', 'his', 'her'].map((which) => `${which} tie`),
    ...amounts.flatMap((bid) => [
      `${bid}s`,
      `tie at ${bid}`,
      `tie on ${bid}`,
      ...(bid === 0 ? ['zeros'] : []),
    ]),
  ];
}

/**
 * "Martell just above him" counts from another house, and not from the top. In "Stark wins the first tie and Greyjoy
 * the second", the second is a tie and not a place.
 */
function isCountedOtherwise(words: string[], typed: string[]): boolean {
  const speaksOfFirstTie = /\b(?:first|top) tie\b/.test(words.join(' '));
  const hasSecondPlace = typed.some((phrase) => /(?<!wins?) second$/.test(phrase));
  return words.some((word) => ['him', 'her', 'them'].includes(word)) || (speaksOfFirstTie && hasSecondPlace);
}

export function tiesVocabulary(ask: AskOf<'ties'>): Vocabulary<Piece, Next<Thrones>> {
  const known = new Map<string, Phrases>();
  function aliases({ id }: Piece, path: string[]): Phrases {
    const tie = ask.groups.find((group) => group.includes(id as House)) ?? [];
    const key = `${id} ${tie.filter((house) => path.includes(house)).length}`;
    const phrases = known.get(key) ?? placeWords(ask, id, path);
    known.set(key, phrases);
    return phrases;
  }
  const words = {
    verbs: 'tie, rank, order, put, give, favour, favor, break, rule, win, move',
    aliases,
  };
  if (ask.end) return { ...words, context: `${ask.end}, bidder, counts as` };
  return {
    ...words,
    context: ['over, above, before, ahead, beats, followed by, in that order', ...tieNames(ask)].join(),
    contradicts: (_, words, typed) => isCountedOtherwise(words, typed),
    about: (piece) => (piece === AS_LISTED ? 'you listed, you gave' : undefined),
    opens: [],
    next: walkerOf(settlingFork(ask.groups.map((open) => ({ best: [], open, worst: [] })))),
  };
}
