/** What to tap next. A question that has no prompt here is shown in the words of its mail. */
import { list, paragraph, type Block } from '../../../language/blocks.js';
import { allOf, capitalised, counted } from '../../../language/phrases.js';
import { editionOf } from '../data/edition.js';
import { houseName } from '../data/names.js';
import { effectPlayed } from '../decisions/effect.js';
import { musterFacts } from '../decisions/muster.js';
import type { Ask, AskOf } from '../rules/asks.js';
import { tideText } from '../words/cards.js';
import { orderTexts } from '../words/glossary.js';
import { bansInForce } from '../words/position.js';
import { lastChosen, offers, type Answering } from './answering.js';

const READY = 'Check your answer, and send it.';

function ordersPrompt(answering: Answering): string {
  if (offers(answering, 'token')) return `Which order for ${lastChosen(answering, 'area')?.name}?`;
  if (!offers(answering, 'area')) return 'Every area has its order. Tap one to change it, or send them.';
  return ['Tap an area of yours, then its order.', ...bansInForce(answering.view)].join(' ');
}

function marchPrompt(answering: Answering): string {
  const [from, to] = [lastChosen(answering, 'origin'), lastChosen(answering, 'destination')];
  if (!from) return 'Tap the area that marches first.';
  if (answering.offered.length === 0) return READY;
  if (!to) return `Where to from ${from.name}?`;
  if (answering.chosen.at(-1) === to) {
    const isFirst = !lastChosen(answering, 'units');
    const mayAllGo = answering.lines.length > 0 || offers(answering, 'option');
    return isFirst && mayAllGo ? `The whole army goes to ${to.name}.` : `Which units go to ${to.name}?`;
  }
  const going = answering.chosen.slice(answering.chosen.indexOf(to) + 1).map(({ name }) => name);
  const staysAnybody = offers(answering, 'destination') || offers(answering, 'units');
  return `${allOf(going)} to ${to.name}. ${staysAnybody ? `The rest stay in ${from.name}, unless you move them too.` : `What stays in ${from.name}?`}`;
}

function raidPrompt(answering: Answering): string {
  const from = lastChosen(answering, 'origin');
  if (!from) return 'Tap the area that raids first.';
  if (answering.offered.length === 0) return READY;
  return lastChosen(answering, 'target')
    ? 'You may raid a second order.'
    : `Which order does ${from.name} raid?`;
}

function musterPrompt(answering: Answering): string {
  const castle = lastChosen(answering, 'area');
  if (answering.offered.length === 0) return READY;
  if (offers(answering, 'destination')) return 'Where does it sail?';
  const mayBuild = offers(answering, 'units') || offers(answering, 'promotion');
  return castle && mayBuild ? `What do you muster in ${castle.name}?` : 'Tap a castle area to muster there.';
}

function ravenPrompt(answering: Answering): string {
  if (offers(answering, 'token')) return `Which order for ${lastChosen(answering, 'area')?.name} instead?`;
  return answering.offered.length === 0
    ? READY
    : 'The raven lets you swap one order. Tap its area, or keep them.';
}

function tiesPrompt({ ask, chosen, offered }: Answering): string {
  const { end, groups, bids } = ask as AskOf<'ties'>;
  if (offered.length === 0) return READY;
  if (end) return `You hold the Iron Throne. Which of these counts as the ${end} bidder?`;
  const tied = groups.find((houses) => houses.includes(offered[0]?.id ?? '')) ?? [];
  const isFirst = !chosen.some(({ id }) => tied.includes(id));
  return `${allOf(tied.map(houseName))} each bid ${bids[tied[0] ?? '']}. Who goes ${isFirst ? 'first' : 'next'}?`;
}

const consolidatePrompt = (answering: Answering): string =>
  answering.chosen.length === 0
    ? 'Take the power, or tap the area to muster there instead.'
    : musterPrompt(answering);

function cardPrompt(answering: Answering): string {
  if (!offers(answering, 'card')) return READY;
  if (answering.chosen.length > 0) return 'You decline support. Now pick your card.';
  const mayDecline = answering.offered.some(({ kind }) => kind !== 'card');
  return `Pick your card. It stays secret until both are in.${mayDecline ? ' You may first decline support.' : ''}`;
}

function convertPrompt(answering: Answering): string {
  const { to, toll } = answering.ask as AskOf<'convert'>;
  if (answering.offered.length === 0) return READY;
  const demand =
    to === 'knight'
      ? `You may promote up to ${counted(toll.price, 'footman', 'footmen')}.`
      : `You must demote ${counted(toll.price, 'knight')}.`;
  const area = lastChosen(answering, 'area');
  if (!offers(answering, 'units')) return `${demand} Tap an area.`;
  return area ? `${demand} How many in ${area.name}?` : demand;
}

const PROMPTS: Partial<Record<Ask['kind'], (answering: Answering) => string>> = {
  orders: ordersPrompt,
  raven: ravenPrompt,
  raid: raidPrompt,
  march: marchPrompt,
  muster: musterPrompt,
  ties: tiesPrompt,
  consolidate: consolidatePrompt,
  blade: () => 'The blade adds 1, once a round. Do you use it?',
  redraw: ({ view }) =>
    `Your Tides of Battle card is ${tideText(view.tide ?? '')}. You may spend the blade to draw another.`,
  card: cardPrompt,
  convert: convertPrompt,
  effect: ({ view, ask }) => effectPlayed(view, ask as AskOf<'effect'>),
  draft: ({ chosen }) =>
    chosen.length === 0
      ? 'Tap the cards that you want, best first. In each turn you get the first that is free and fits.'
      : 'Add more cards, so that you need not be asked again, or send your list.',
  hand: ({ offered }) =>
    offered.length > 0 ? 'Tap seven cards, of the strengths 4, 3, 2, 2, 1, 1 and 0.' : READY,
  support: ({ offered }) => (offered.length > 0 ? 'Whom do you support?' : READY),
};

export const prompt = (answering: Answering): string | null =>
  PROMPTS[answering.ask.kind]?.(answering) ?? null;

export function briefing({ view, ask }: Answering): Block[] {
  if (ask.kind === 'muster') return musterFacts(view, ask.seat, ask.areas);
  if (ask.kind === 'consolidate') return musterFacts(view, ask.seat, [ask.area]);
  if (ask.kind === 'card')
    return [
      paragraph(
        "A card adds its number to your strength. The winner's swords each kill a unit, unless the loser's forts stop them. A played card is discarded until your hand is empty.",
      ),
    ];
  if (ask.kind !== 'orders' && ask.kind !== 'raven') return [];
  const texts = Object.entries(orderTexts(editionOf(view)));
  return [list(...texts.map(([kind, text]) => `${capitalised(kind)}: ${text}`))];
}
