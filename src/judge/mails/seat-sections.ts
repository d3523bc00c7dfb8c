/** The sections on one seat's own answers: what it owes, what it has saved or sent ahead, and what it could send ahead. */
import { plainAnswer, writtenAhead } from '../../engine/advance-orders.js';
import { answerByDefault } from '../../engine/play-on.js';
import type { Referee } from '../../engine/referee.js';
import type { Seat } from '../../engine/ruleset.js';
import { heading, list, paragraph, type Block } from '../../language/blocks.js';
import { capitalised } from '../../language/phrases.js';
import { isRefusal } from '../../language/refusal.js';
import { OWN_PHRASES } from './phrases.js';

const inQuotes = (lines: string[]): string => (lines.length > 0 ? `"${lines.join('; ')}"` : 'to do nothing');

/** A default of more lines is not quoted if the question shows it already. */
const LONGEST_REPEATED_DEFAULT = 8;

function examplesIn(block: Block): string[][] {
  if (block.type === 'choices') return block.choices.map(({ lines }) => lines);
  return block.type === 'lines' ? [block.lines] : [];
}

function defaultText(lines: string[], asking: Block[]): string {
  const [example = [], another] = asking.flatMap(examplesIn);
  // An example may end with DONE, which a default does not need.
  const isShown = !another && example.filter((line) => line !== 'DONE').join() === lines.join();
  return isShown && lines.length > LONGEST_REPEATED_DEFAULT ? 'the example above' : inQuotes(lines);
}

export function owedTitle(referee: Referee, seat: Seat): string | null {
  const ask = referee.ask(seat);
  return ask && referee.owes(seat) ? referee.decision(ask).title(referee.view(seat), ask) : null;
}

/** Says why the saved lines have not made the seat ready. */
function shortfall(referee: Referee, seat: Seat): Block[] {
  const [ask, lines] = [referee.ask(seat), referee.chair(seat).draft?.lines];
  if (!ask || !lines?.length) return [];
  const verdict = referee.decision(ask).check(referee.view(seat), ask, lines);
  if (isRefusal(verdict)) return [paragraph(verdict.refused)];
  const complete =
    'Your saved lines would do, but your mail had an error. Mend it, or write DONE to play them as they are.';
  return [paragraph(verdict === 'complete' ? complete : verdict.missing)];
}

function withLead(lead: string, blocks: Block[]): Block[] {
  const [first, ...rest] = blocks;
  return first?.type === 'paragraph'
    ? [paragraph(`${lead} ${first.text}`), ...rest]
    : [paragraph(lead), ...blocks];
}

/** @param waiting a sentence on who else is waited for */
export function question(referee: Referee, seat: Seat, waiting: string): Block[] {
  const [ask, title] = [referee.ask(seat), owedTitle(referee, seat)];
  if (!ask || title === null) return [];
  const saved = referee.chair(seat).draft?.lines ?? [];
  const asking = [
    ...shortfall(referee, seat),
    ...referee.decision(ask).question(referee.view(seat), ask, saved),
  ];
  return [
    heading(capitalised(title)),
    ...withLead(OWN_PHRASES.answer, asking),
    paragraph(
      `The default, if you write DEFAULT, is ${defaultText(referee.written(answerByDefault(referee, ask).lines), asking)}. ${waiting}`,
    ),
  ];
}

export function heldAnswers(referee: Referee, seat: Seat): Block[] {
  const { draft, queue, standing, waiting } = referee.chair(seat);
  const items = [
    ...(draft?.lines.length
      ? [`${draft.ready ? 'Sealed' : 'Saved'}: ${inQuotes(referee.written(draft.lines))}`]
      : []),
    ...(waiting ? ['You are holding this step open; DONE lets it close.'] : []),
    ...queue.map((order) => `In advance: ${inQuotes(writtenAhead(referee, order))}`),
    ...standing.map(
      (order) => `Standing: ${inQuotes([referee.game.words.write({ type: 'always', standing: order })])}`,
    ),
  ];
  return items.length > 0 ? [heading('Your orders in hand'), list(...items)] : [];
}

export function orderAheadSection(referee: Referee, seat: Seat): Block[] {
  const { draft, queue, standing } = referee.chair(seat);
  const given = [...(draft ? [draft.lines] : []), ...queue.map(({ lines }) => plainAnswer(lines))];
  const blocks = referee.game.advance.invite(referee.view(seat), seat, referee.ask(seat), given, standing);
  return blocks.length > 0 ? [heading(OWN_PHRASES.ahead), ...blocks] : [];
}
