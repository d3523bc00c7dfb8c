/** How heavily the Empire taxes each planet of the province that is due. */
import type { Collective } from '../../../../engine/loose/vocabulary.js';
import type { Piece, Verdict } from '../../../../engine/ruleset.js';
import { owed, RIVALS } from '../../../../engine/verdicts.js';
import { paragraph, table } from '../../../../language/blocks.js';
import { allOf, counted } from '../../../../language/phrases.js';
import { isRefusal, refuse } from '../../../../language/refusal.js';
import { TAX_RATES, type TaxRate } from '../../data/campaign.js';
import { planetName } from '../../data/places.js';
import { LOYALTIES } from '../../data/planets.js';
import type { AskOf } from '../../rules/asks.js';
import { planetAt, sum } from '../../rules/board.js';
import { taxRoll, taxShift, taxYield, upkeepOf } from '../../rules/campaign/resources.js';
import { afterFreeActions } from '../../rules/free-actions.js';
import { ordersOf, type Order } from '../../rules/orders.js';
import type { Board } from '../../rules/state.js';
import { legalPart } from '../answers.js';
import { decision } from '../builder.js';
import { lineByLine, type Candidate } from '../forks.js';
import { planetCandidates } from '../free-actions.js';
import { planetPiece, wordPiece } from '../pieces.js';

const ALL: Piece = {
  id: 'all',
  kind: 'planets',
  name: 'all the rest',
  aliases: ['all', 'everything', 'everywhere', 'everyone', 'rest', 'others'],
};
const RATE_PIECES: Record<TaxRate, Piece> = {
  full: wordPiece('option', 'full', 'in full', 'fully'),
  half: wordPiece('option', 'half', 'by half'),
  none: wordPiece('option', 'none', 'nothing', 'no tax'),
};

const taxing = (rate: TaxRate, ...planets: string[]): Order => ({ type: 'tax', rate, planets });

function checkTaxes(view: Board, { seat, planets }: AskOf<'tax'>, answer: Order[]): Verdict {
  const revealed = afterFreeActions(view, seat, answer);
  if (isRefusal(revealed)) return revealed;
  const lines = ordersOf(answer, 'tax');
  const named = lines.flatMap((line) => line.planets);
  const general = lines.filter((line) => line.planets.length === 0);
  if (named.some((planet) => !planets.includes(planet)))
    return refuse(`This turn you tax ${allOf(planets.map(planetName))}.`);
  if (new Set(named).size < named.length || general.length > 1) return RIVALS;
  const left = planets.length - named.length;
  return left === 0 || general.length > 0
    ? 'complete'
    : owed(`DONE taxes the other ${counted(left, 'planet')} by half.`, true);
}

/** Full tax where it leaves the planet at least loyal. */
function safeTaxes(view: Board, { planets }: AskOf<'tax'>, saved: Order[]): Order[] {
  const lines = ordersOf(saved, 'tax');
  if (lines.some((line) => line.planets.length === 0)) return [];
  const isSafe = (planet: string): boolean =>
    planetAt(view, planet).loyalty === 'patriotic' || taxShift(view, planet, 'full') === 0;
  const safe = planets.filter(
    (planet) => isSafe(planet) && !lines.some((line) => line.planets.includes(planet)),
  );
  return [...(safe.length > 0 ? [taxing('full', ...safe)] : []), taxing('half')];
}

function candidatesAfter(view: Board, ask: AskOf<'tax'>, lines: Order[]): Candidate[] {
  if (checkTaxes(view, ask, lines) === 'complete') return [];
  const rates = (piece: Piece, ...planets: string[]): Candidate[] =>
    TAX_RATES.map((rate) => ({ pieces: [piece, RATE_PIECES[rate]], order: taxing(rate, ...planets) }));
  return [
    ...rates(ALL),
    ...ask.planets.flatMap((planet) => rates(planetPiece(planet), planet)),
    ...planetCandidates(view, ask.seat, 'reveal', lines),
  ];
}

export const tax = decision<'tax'>({
  draft: 'mail',
  title: () => 'your taxes',
  prompt: (view, { planets }) => [
    paragraph(
      `Full tax shifts a planet toward unrest, and from there into rebellion. Half tax shifts nothing. No tax shifts it back toward where it began. You have ${counted(view.tracks.imperial, 'force point')}, and owe ${upkeepOf(view)} in upkeep.`,
    ),
    table(
      ['Planet', 'Loyalty', 'Full', 'Half'],
      planets.map((planet) => [
        planetName(planet),
        planetAt(view, planet).loyalty,
        String(taxYield(planet, 'full')),
        String(taxYield(planet, 'half')),
      ]),
    ),
  ],
  check: checkTaxes,
  offer(view, ask, saved) {
    const safe = safeTaxes(view, ask, saved);
    const isHalfForAll = safe.length === 1;
    return saved.length > 0 ? [safe] : [safe, ...(isHalfForAll ? [] : [[taxing('half')]]), [taxing('full')]];
  },
  note: (_, { planets }, answer, saved) =>
    counted(
      sum(taxRoll(planets, [...saved, ...answer]).map(([planet, rate]) => taxYield(planet, rate))),
      'point',
    ),
  stock(view, ask, standing) {
    const rate = TAX_RATES.find((each) => each === standing?.policy);
    return rate ? [taxing(rate)] : ((standing && safeTaxes(view, ask, [])) ?? null);
  },
  fallback(view, ask, saved) {
    const kept = legalPart(saved, (lines) => checkTaxes(view, ask, lines));
    return [...kept, ...safeTaxes(view, ask, kept)];
  },
  firstFork(view, ask, saved) {
    const fork = lineByLine(
      (lines) => candidatesAfter(view, ask, [...saved, ...lines]),
      (lines) => checkTaxes(view, ask, [...saved, ...lines]),
    );
    return saved.length > 0 ? { ...fork, answer: [] } : fork;
  },
  vocabulary: (view) => ({
    verbs: 'tax, take, levy, collect, pay, charge, squeeze, set',
    context: 'planet, rate, every',
    aliases: ({ name }) =>
      /^all\b/i.test(name)
        ? 'everywhere, everything, everyone, rest, others, every planet, everyone else, everybody else, everywhere else, everything else, all others, across board'
        : { full: 'max, maximum' }[name],
    shared: ['option'],
    guessed: [ALL.id],
    collectives: [
      ...LOYALTIES.map((loyalty): Collective<Piece> => ({
        nouns: `${loyalty} planets, ${loyalty} ones, ${loyalty} worlds`,
        includes: ({ kind, place = '' }) => kind === 'planet' && planetAt(view, place).loyalty === loyalty,
      })),
      { nouns: 'planets, all, everyone, everything, everywhere', includes: ({ kind }) => kind === 'planet' },
    ],
  }),
});
