/** The example of a draft, with the changes that a line asks for. */
import { fitToName, Fit, joined, labelOf } from './likeness.js';
import { ordersInLines, type Question } from './question.js';
import { examplesOf } from './shown-answers.js';
import { wordsOf } from './words.js';

/** "Swap the orders on Pyke and Seagard", "swap the Pyke and Seagard orders" */
const SWAP =
  /^(?:swap|switch|exchange) (?:the orders (?:on|of|in|for) )?(.+?) (?:and|with) (.+?)(?: orders)?(?: a?round)?$/i;

/** The example in which two lines of the form "name: order" have changed their orders. Null if the text asks for no such thing. */
export function withSwap(example: string[], change: string): string[] | null {
  const halves = example.map((line) => line.split(': '));
  const [a, b] = (SWAP.exec(change)?.slice(1) ?? []).map((typed) => {
    const words = wordsOf(typed);
    const fits = halves.map(
      ([name = '', order]) => (order ? fitToName(words, joined(words), labelOf(name)) : null) ?? Infinity,
    );
    const best = Math.min(Fit.shortened, ...fits);
    return fits.indexOf(best) === fits.lastIndexOf(best) ? halves[fits.indexOf(best)] : undefined;
  });
  if (!a || !b || a === b) return null;
  const partners = new Map([
    [a, b],
    [b, a],
  ]);
  return halves.map((half) => [half[0], ...(partners.get(half) ?? half).slice(1)].join(': '));
}

const IN_TURN = /^in (?:the )?order(?: (?:you |as )?(?:listed|given|shown|gave))?: (.+)$/i;

/** The names of the example's lines, each with one of the orders that the text lists. */
export function withOrdersInTurn(question: Question, text: string): string[] | null {
  const orders = IN_TURN.exec(text)?.[1]?.split(/ ?[,/] | and /) ?? [];
  const [example = []] = orders.length > 0 ? examplesOf(question) : [];
  const names = example.flatMap((line) => /^.*(?=: )/.exec(line) ?? []);
  return names.length > 0 && names.length === orders.length
    ? names.map((name, at) => `${name} ${orders[at]}`)
    : null;
}

/** Where lines have no subject, a change replaces the one that differs from it only in where it puts its pieces. */
function withOtherPlaces(example: string[], changes: string[]): string[] | null {
  const headOf = (line: string): string => line.replace(/ IN .*/, '');
  const heads = changes.map(headOf);
  const isClear = heads.every((head) => example.filter((line) => headOf(line) === head).length === 1);
  return isClear ? example.map((line) => changes[heads.indexOf(headOf(line))] ?? line) : null;
}

/** The example in which these lines replace those on the same subject. Null if that cannot be told. */
export function withChanges(question: Question, example: string[], changes: string[]): string[] | null {
  if (example.includes('DEFAULT')) return [...changes, ...example];
  const { words } = question.game;
  const subjects = ordersInLines(question, changes).map((order) => words.subject(order));
  if (subjects.includes(null)) return withOtherPlaces(example, changes);
  const isChanged = (line: string): boolean =>
    ordersInLines(question, [line]).some((order) => subjects.includes(words.subject(order)));
  // A change may be meant for only one item of a list.
  if (example.some((line) => line.includes(', ') && isChanged(line))) return null;
  const kept = example.filter((line) => !isChanged(line));
  const isOrder = (line: string): boolean => ordersInLines(question, [line]).length > 0;
  return [...kept.filter(isOrder), ...changes, ...kept.filter((line) => !isOrder(line))];
}
