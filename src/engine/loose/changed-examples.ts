/** The example of a draft, with the changes that a line asks for. */
import { isRefusal } from '../../language/refusal.js';
import { fitToName, Fit, joined, labelOf } from './likeness.js';
import { ordersInLines, type Question } from './question.js';
import { examplesOf } from './shown-answers.js';
import { wordsOf } from './words.js';

/** "Swap the orders on Pyke and Seagard", "swap the Pyke and Seagard orders" */
const SWAP =
  /^(?:swap|switch|exchange) (?:the orders (?:on|of|in|for) )?(.+?) (?:and|with) (.+?)(?: orders)?(?: a?round)?(?:,? so .*)?$/i;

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

/** The example of one line, such as a ranking, in which two of its names have changed places. */
export function withNamesSwapped([line = '', another]: string[], change: string): string[] | null {
  const [verb = '', ...rest] = line.split(' ');
  const names = rest.join(' ').split(', ');
  const [a = -1, b = -1] = (SWAP.exec(change)?.slice(1) ?? []).map((typed) =>
    names.findIndex((name) => name.toLowerCase() === typed.toLowerCase()),
  );
  if (another !== undefined || a < 0 || b < 0) return null;
  return [
    `${verb} ${names
      .with(a, names[b] ?? '')
      .with(b, names[a] ?? '')
      .join(', ')}`,
  ];
}

/** "Jura instead of Quibron" */
const REPLACING =
  /^(?:with |make it )?(?:an? |the )?(.+?) (?:instead of|rather than|in place of) (?:an? |the )?(.+)$/i;

/** The example with other words in the only place that has those to be replaced. Null unless that is an answer. */
export function withReplacement(question: Question, example: string[], change: string): string[] | null {
  const [, taken = '', dropped = ''] = REPLACING.exec(change) ?? [];
  const text = example.join('\n');
  const at = text.toLowerCase().indexOf(dropped.toLowerCase());
  if (!dropped || at < 0 || at !== text.toLowerCase().lastIndexOf(dropped.toLowerCase())) return null;
  const lines = `${text.slice(0, at)}${taken}${text.slice(at + dropped.length)}`.split('\n');
  const { game, decision, view, ask } = question;
  const orders = ordersInLines(question, lines);
  const isLegal = orders.length === lines.length && !isRefusal(decision.check(view, ask, orders));
  return isLegal ? orders.map((order) => game.words.write({ type: 'order', order })) : null;
}

const IN_TURN =
  /^in (?:the )?(?:same )?order(?: (?:you |as )?(?:listed|given|shown|gave|have)(?: them)?)?: (.+)$/i;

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
