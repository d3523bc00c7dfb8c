/** What the template of the answer is given: the prompt, the choices, the lines so far and the mail to send. */
import type { Game, Next } from '../../engine/ruleset.js';
import type { Face } from '../../engine/tabletop.js';
import type { SeatPage } from '../../judge/seat/seat-page.js';
import type { Block } from '../../language/blocks.js';
import { capitalised } from '../../language/phrases.js';
import { gathered } from '../../reports/plain.js';
import { linkTo, type Address, type Progress } from './address.js';
import type { Answering } from './answering.js';

type Choice = Face & { label: string; href: string; id: string; place?: string };

const LONGEST_TILE = 14;

const isExample = (block: Block | undefined): boolean =>
  block?.type === 'lines' || (block?.type === 'choices' && block.choices.length === 1);

/** The page shows no example to copy, nor the words that bring one in, unless they are all that the question has. */
const leadsToExample = (wording: Block[], at: number): boolean => at > 0 && isExample(wording[at + 1]);

function layoutOf(choices: Choice[]): string {
  if (choices.every(({ card }) => card)) return 'hand';
  if (choices.every(({ label, note }) => /^\d+$/.test(label) && !note)) return 'numbers';
  const fitsTile = ({ icon, label, note = '' }: Choice): boolean =>
    icon !== undefined && label.length <= LONGEST_TILE && note.length <= LONGEST_TILE;
  return choices.every(fitsTile) ? 'tiles' : 'buttons';
}

/** Advice on typing is of no use on the page, which has buttons for standing orders and shows no examples. */
const withoutTypingAdvice = (text: string): string =>
  text
    .split(/(?<=[.?]) /)
    .filter((sentence, at) => !sentence.includes('ALWAYS ') && !(at > 0 && sentence.endsWith(':')))
    .join(' ');

const paragraphsOf = (wording: Block[]): Block[] =>
  wording.flatMap((block, at) =>
    block.type === 'paragraph' && !leadsToExample(wording, at)
      ? { ...block, text: withoutTypingAdvice(block.text) }
      : [],
  );

/** The remark that the mail's question sets beside the answer at this point, which is worked out only if need be. */
function noteInMail({ question }: Answering, wording: Block[], point: () => Next<Game>): string | undefined {
  const noted = wording
    .flatMap((block) => (block.type === 'choices' ? block.choices : []))
    .filter(({ note }) => note);
  const answer = noted.length > 0 ? point().answer : null;
  const mail = answer && question.mailFor(answer).join();
  return noted.find(({ lines }) => lines.join() === mail)?.note;
}

function groupsOf(choices: Choice[]): object[] {
  const ranked = choices.toSorted((a, b) => (a.rank ?? 0) - (b.rank ?? 0));
  return [...new Set(ranked.map(({ group }) => group))].map((title) => {
    const members = ranked.filter(({ group }) => group === title);
    const sets = [members.filter(({ card }) => !card), members.filter(({ card }) => card)];
    return {
      title,
      sets: sets.flatMap((set) => (set.length > 0 ? { layout: layoutOf(set), choices: set } : [])),
    };
  });
}

function partsOf({ game }: SeatPage, { walk }: Answering, progress: Progress): object[] {
  return walk.parts.map((part) => ({
    lines: part.lines.map((order) => game.words.write({ type: 'order', order })),
    remove: linkTo({ ...progress, path: walk.without(part) }),
  }));
}

/** The answer in plain words, unless that would only repeat many lines. */
function readBack({ game, view, seat }: SeatPage, { walk, building }: Answering): string | null {
  const { answer } = walk.here;
  if (!answer?.length || game.tabletop?.needsNoReadBack?.(building)) return null;
  const pinned = building.lines.map((order) => game.advance.pin(view, seat, order));
  return game.words.explain(view, seat, pinned);
}

export function answerView(
  page: SeatPage,
  answering: Answering,
  progress: Progress,
  { only }: Address,
): object {
  const { question, walk, building } = answering;
  const { tabletop } = page.game;
  const { pieces, answer } = walk.here;
  const prompt = tabletop?.prompt(building) ?? null;
  const wording = prompt === null || tabletop?.keepsMailFacts?.(building) ? question.wording() : [];
  const inPlace = pieces.filter(({ place }) => only !== undefined && place === only);
  const choices = (inPlace.length > 0 ? inPlace : pieces).map((piece): Choice => {
    const face = tabletop?.face(building, piece);
    return {
      ...face,
      id: piece.id,
      place: piece.place,
      label: face?.label ?? capitalised(piece.name),
      note: noteInMail(answering, wording, () => walk.after(piece)) ?? face?.note,
      href: linkTo({ ...progress, path: walk.pathWith(piece) }),
    };
  });
  const picked =
    pieces.length > 0
      ? []
      : walk.chosen.slice(-1).flatMap((piece) => tabletop?.face(building, piece).card ?? []);
  const remark = picked.length > 0 ? undefined : noteInMail(answering, wording, () => walk.here);
  const changesNothing = question.isSealed && walk.lines.length === 0;
  const mail = answer && !changesNothing ? question.mailFor(answer) : null;
  const parts = partsOf(page, answering, progress);
  return {
    key: [progress.step, progress.ahead, only, ...walk.path].join(' '),
    isAhead: question.isAhead,
    title: capitalised(question.title),
    prompt,
    wording: prompt === null ? paragraphsOf(wording) : [],
    facts: gathered(wording.filter(({ type }) => type === 'table' || type === 'list')),
    briefing: gathered(prompt === null ? [] : (tabletop?.briefing?.(building) ?? [])),
    counters: tabletop?.counters(building) ?? [],
    rows: tabletop?.cardsFor?.(building) ?? [],
    groups: groupsOf(choices.filter(({ isRedundant }) => !isRedundant)),
    picked,
    showAll: inPlace.length > 0 ? linkTo(progress) : null,
    trail: walk.chosen.slice(walk.parts.at(-1)?.end ?? 0).map(({ name }) => capitalised(name)),
    parts: parts.length > 1 || !answer ? parts : [],
    undo: walk.undone && linkTo({ ...progress, path: walk.undone }),
    cancel: question.isAhead || question.isSealed ? linkTo({}) : null,
    readBack: readBack(page, answering) ?? (remark && capitalised(remark)),
    mail,
    leavesSomethingOut: pieces.length > 0 && mail?.at(-1) === 'DONE',
    givesUp: mail?.join() === 'DONE' && building.lines.length === 0 ? question.title : null,
    needsMap: walk.places.size > 1,
  };
}
