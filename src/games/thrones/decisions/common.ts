/** What the decisions share. */
import type { Decision, Verdict } from '../../../engine/ruleset.js';
import { choices, paragraph, type Block } from '../../../language/blocks.js';
import { oneOf } from '../../../language/phrases.js';
import { refuse, type Refusal } from '../../../language/refusal.js';
import type { Thrones } from '../game.js';
import type { Ask, AskOf, FightId } from '../rules/asks.js';
import type { InFight, Order, Standing } from '../rules/orders.js';
import type { View } from '../rules/state.js';
import { writeOrder } from '../words/write.js';

export type DecisionOf<Kind extends Ask['kind']> = Decision<Thrones, AskOf<Kind>>;

/** More answers than this are shown by example. */
export const FEW = 8;

export const RIVALS = refuse('These are different answers to one decision. Send just one.');

export const owed = (missing: string, doneEnds: boolean = false): Verdict => ({ missing, doneEnds });
export const verdictOn = (fault: string | null): 'complete' | Refusal => (fault ? refuse(fault) : 'complete');

export const isForFight = (order: InFight, { area, number }: FightId): boolean =>
  (order.battle ?? area) === area && (order.only ? order.since === number : (order.since ?? 0) <= number);

export function firstOf<Item>(items: Iterable<Item>, most: number): Item[] {
  const taken: Item[] = [];
  for (const item of items) if (taken.push(item) === most) break;
  return taken;
}

export const choicesOf = (answers: Order[][], note?: (answer: Order[]) => string | undefined): Block =>
  choices(
    answers.map((answer) => {
      const remark = note?.(answer);
      return { lines: answer.map(writeOrder), ...(remark ? { note: remark } : {}) };
    }),
  );

export const standingOf = <Type extends Standing['type']>(
  orders: Standing[],
  type: Type,
): Extract<Standing, { type: Type }>[] =>
  orders.filter((order): order is Extract<Standing, { type: Type }> => order.type === type);

/** A decision that is answered by one line, out of a list. */
interface Listed<Kind extends Ask['kind'], Line extends Order> extends Pick<
  DecisionOf<Kind>,
  'takes' | 'title' | 'standing'
> {
  /** Every legal answer; the default is the first. */
  answers(view: View, ask: AskOf<Kind>): Line[];
  /** What is wrong with a line that the decision takes. The legal answers are added, if they are few. */
  fault(view: View, ask: AskOf<Kind>, line: Line): string | null;
  /** Where more than "a single legal answer" settles it, or the default is not the first. */
  forced?: DecisionOf<Kind>['forced'];
  fallback?: DecisionOf<Kind>['fallback'];
  /** A sentence to stand over the whole list, or else the whole question. */
  prompt(view: View, ask: AskOf<Kind>): string | Block[];
  note?(view: View, ask: AskOf<Kind>, line: Line): string | undefined;
}

export function listed<Kind extends Ask['kind'], Line extends Order>(
  spec: Listed<Kind, Line>,
): DecisionOf<Kind> {
  const offer = (view: View, ask: AskOf<Kind>): Line[][] => spec.answers(view, ask).map((line) => [line]);
  function advice(view: View, ask: AskOf<Kind>): string {
    const lines = spec.answers(view, ask).map(writeOrder);
    return lines.length <= FEW ? ` Write ${oneOf(lines)}.` : '';
  }
  return {
    takes: spec.takes,
    title: spec.title,
    standing: spec.standing,
    offer,
    check(view, ask, answer) {
      const [line] = answer;
      if (!line) return owed(`You still owe ${spec.title(view, ask)}.${advice(view, ask)}`);
      if (answer.length > 1 && new Set(answer.map(writeOrder)).size > 1) return RIVALS;
      const fault = spec.takes(ask, line)
        ? spec.fault(view, ask, line as Line)
        : `That does not answer the question, which is ${spec.title(view, ask)}.`;
      return verdictOn(fault && fault + advice(view, ask));
    },
    forced:
      spec.forced ??
      ((view, ask) => {
        const answers = spec.answers(view, ask);
        return answers.length === 1 ? answers : null;
      }),
    fallback: spec.fallback ?? ((view, ask) => spec.answers(view, ask).slice(0, 1)),
    question(view, ask) {
      const prompt = spec.prompt(view, ask);
      if (typeof prompt !== 'string') return prompt;
      return [
        paragraph(prompt),
        choicesOf(offer(view, ask), ([line]) => spec.note?.(view, ask, line as Line)),
      ];
    },
  };
}
