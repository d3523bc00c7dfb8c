/** The holder of the Iron Throne settles tied bids. */
import { concatMap } from '../../../engine/concat-map.js';
import { FEW } from '../../../engine/decision-builder.js';
import { forkOf, type Fork } from '../../../engine/next.js';
import { owed, RIVALS, verdictOn } from '../../../engine/verdicts.js';
import { linesToCopy, paragraph } from '../../../language/blocks.js';
import { oneOf } from '../../../language/phrases.js';
import { allHouses, houseName } from '../data/names.js';
import type { House } from '../data/shape.js';
import type { Thrones } from '../game.js';
import type { AskOf } from '../rules/asks.js';
import { linesOf, standingOf, type Order, type OrderOf } from '../rules/orders.js';
import { preference, rulingOn } from '../rules/task-handlers/auctions.js';
import { topicWith, writeFor } from '../words/line-parts.js';
import { housePiece } from '../words/pieces.js';
import { auctionTitle } from './bid.js';
import { choicesOf, decision, type Verb, type Wording } from './define.js';
import { tiesVocabulary } from './ties-words.js';
import { firstOf } from './unit-picking.js';

type Ties = OrderOf<'ties'>;

const VERB: Verb = {
  topic: 'ties',
  forms: 'TIES <house>, <house> (best first), TIES HIGHEST <house> or TIES LOWEST <house>',
  names: ['houses'],
};

export const tiesWording: Wording<Ties> = {
  verbs: { ties: VERB, tie: VERB },
  write: ({ houses, end, auction }) =>
    `TIES ${end ? `${end.toUpperCase()} ` : ''}${houses.map(houseName).join(', ')}${writeFor(auction)}`,
  explain: ({ houses, end }) =>
    end
      ? `Count ${allHouses(houses)} as the ${end} bidder.`
      : `Among equal bids, rank ${houses.map(houseName).join(' over ')}.`,
  topic: ({ auction }) => topicWith('ties', auction),
};

function* rankings([group = [], ...others]: House[][]): Generator<House[]> {
  if (group.length === 0 && others.length === 0) yield [];
  else if (group.length === 0) yield* rankings(others);
  for (const first of group) {
    for (const rest of rankings([group.filter((house) => house !== first), ...others]))
      yield [first, ...rest];
  }
}

function answers({ groups, end }: AskOf<'ties'>, most: number): Ties[][] {
  if (end) return groups.flat().map((house) => [{ type: 'ties', houses: [house], end }]);
  return firstOf(rankings(groups), most).map((houses) => [{ type: 'ties', houses }]);
}

const byPresentRank = (ask: AskOf<'ties'>): Ties[] => answers(ask, 1).at(ask.end === 'lowest' ? -1 : 0) ?? [];

const tied = ({ groups, bids }: AskOf<'ties'>): string =>
  groups.map((group) => `${allHouses(group)} bid ${bids[group[0] ?? '']}`).join('; ');

function adviceOn(ask: AskOf<'ties'>): string {
  const written = (lines: Ties[]): string[] => lines.map((line) => tiesWording.write(line));
  return ask.end
    ? `Write ${oneOf(written(answers(ask, FEW).flat()))}.`
    : `Name every tied house, best first, as in ${written(byPresentRank(ask)).join('')}.`;
}

const withoutRepeats = (lines: Ties[]): Ties[] =>
  lines.length > 1 ? [...new Map(lines.map((line) => [tiesWording.write(line), line])).values()] : lines;

function tiesFault(ask: AskOf<'ties'>, answer: Order[]): string | null {
  const lines = linesOf(answer, 'ties');
  const houses = concatMap(ask.groups, (group) => group);
  const named = preference(answer);
  if (concatMap(withoutRepeats(lines), (line) => line.houses).length > named.length) return RIVALS.refused;
  if (lines.some(({ end }) => end && end !== ask.end))
    return `That is not the tie to settle: ${tied(ask)}. ${adviceOn(ask)}`;
  // A line may name houses that do not tie if it was sent before the bids were known, or if it lists the whole
  // track in the order of the bids.
  const amounts = named.map((house) => ask.bids[house] ?? 0);
  const wholeTrack =
    Object.keys(ask.bids).every((house) => named.includes(house)) &&
    amounts.every((bid, at) => bid <= (amounts[at - 1] ?? bid));
  const lenient = lines.every(({ end, blind }) => !end && (blind ?? wholeTrack));
  const stranger = lenient ? undefined : named.find((house) => !houses.includes(house));
  if (stranger) return `${houseName(stranger)} is not in a tie: ${tied(ask)}. ${adviceOn(ask)}`;
  if (lines.some(({ end }) => end))
    return named.length === 1 ? null : `Name just one house. ${adviceOn(ask)}`;
  const missing = houses.filter((house) => !named.includes(house));
  return missing.length > 0 ? `That leaves out ${allHouses(missing)}. ${adviceOn(ask)}` : null;
}

/** Ranks one tie after another. It may end as soon as every tie has at most one house left to name. */
function rankingFork(ranked: House[], groups: House[][]): Fork<Thrones> {
  const [group = [], ...later] = groups.filter((houses) => houses.length > 0);
  const isSettled = groups.every((houses) => houses.length <= 1);
  return {
    branches: group.map((house) => ({
      piece: housePiece(house),
      follow: () => rankingFork([...ranked, house], [group.filter((other) => other !== house), ...later]),
    })),
    answer: isSettled ? [{ type: 'ties', houses: [...ranked, ...groups.flat()] }] : null,
  };
}

export const ties = decision<'ties'>(tiesWording, {
  takes: ({ auction }, order) => order.type === 'ties' && (order.auction ?? auction) === auction,
  check: (_, ask, answer) =>
    answer.length === 0
      ? owed(`You still have ties to settle: ${tied(ask)}.`)
      : verdictOn(tiesFault(ask, rulingOn(answer, ask.end))),
  offer: (_, ask) => answers(ask, FEW),
  firstFork(_, ask) {
    if (!ask.end) return rankingFork([], ask.groups);
    return forkOf(
      answers(ask, FEW).map((answer) => ({ pieces: preference(answer).map(housePiece), answer })),
    );
  },
  fallback: (_, ask) => byPresentRank(ask),
  standing(_, { groups }, orders) {
    const [order] = standingOf(orders, 'ties');
    const houses = order?.houses.filter((house) => groups.flat().includes(house)) ?? [];
    return houses.length === groups.flat().length ? [{ type: 'ties', houses }] : null;
  },
  title: (_, { auction }) => `your ruling on the tied bids ${auctionTitle(auction)}`,
  question(_, ask) {
    const all = answers(ask, FEW + 1);
    const task = ask.end
      ? `Say which counts as the ${ask.end} bidder.`
      : 'Name every tied house in one line, best first.';
    return [
      paragraph(
        `You hold the Iron Throne, and settle the ties ${auctionTitle(ask.auction)}: ${tied(ask)}. ${task}`,
      ),
      all.length <= FEW
        ? choicesOf(tiesWording, all)
        : linesToCopy(...byPresentRank(ask).map((line) => tiesWording.write(line))),
    ];
  },
  vocabulary: (_, ask) => tiesVocabulary(ask),
});
