/** Builds `Decision.next` from a tree of choices that is worked out only as far as it is walked. */
import type { Answer, Decision, Game, Next, Piece } from './ruleset.js';

/** One point in a half-built answer. */
export interface Fork<G extends Game> {
  /** Each must lead to a legal answer, and no two may have the same piece id. */
  branches: Branch<G>[];
  /** The answer, if the path may end here. */
  answer: Answer<G> | null;
  /** See `Next.unfinished`. */
  unfinished?: Answer<G>;
}

export interface Branch<G extends Game> {
  piece: Piece;
  follow(): Fork<G>;
}

/** An answer with the pieces that spell it, in the order in which they are chosen. */
export interface Spelled<G extends Game> {
  pieces: Piece[];
  answer: Answer<G>;
}

/** The end of a path: this answer, and nothing to add to it. */
export const ending = <G extends Game>(answer: Answer<G>): Fork<G> => ({ branches: [], answer });

/** The tree of answers that can all be listed. Answers that start with the same pieces share a branch. */
export function forkOf<G extends Game>(answers: Spelled<G>[], depth: number = 0): Fork<G> {
  const branches: Branch<G>[] = [];
  const sharing = new Map<string, Spelled<G>[]>();
  let answer: Answer<G> | null = null;
  for (const spelled of answers) {
    const piece = spelled.pieces[depth];
    const earlier = piece && sharing.get(piece.id);
    if (!piece) answer ??= spelled.answer;
    else if (earlier) earlier.push(spelled);
    else {
      const group = [spelled];
      sharing.set(piece.id, group);
      branches.push({ piece, follow: () => forkOf(group, depth + 1) });
    }
  }
  return { branches, answer };
}

function follow<G extends Game>(fork: Fork<G>, id: string): Fork<G> {
  return fork.branches.find(({ piece }) => piece.id === id)?.follow() ?? { branches: [], answer: null };
}

/** The last path that was walked, with the fork after each of its pieces. */
interface Walk<G extends Game> {
  view: G['view'];
  ask: G['ask'];
  saved: Answer<G>;
  root: Fork<G>;
  steps: { id: string; fork: Fork<G> }[];
}

/** Takes the walk back to where it parts from the path, and on to the path's end. */
function forkAt<G extends Game>({ root, steps }: Walk<G>, path: string[]): Fork<G> {
  let fork = root;
  path.forEach((id, at) => {
    if (at < steps.length && steps[at]?.id !== id) steps.length = at;
    fork = (steps[at] ??= { id, fork: follow(fork, id) }).fork;
  });
  return fork;
}

/** Makes a decision's `next` from the root of its tree. */
export function nextFrom<G extends Game, A extends G['ask']>(
  firstFork: (view: G['view'], ask: A, saved: Answer<G>) => Fork<G>,
): NonNullable<Decision<G, A>['next']> {
  // Callers add or change one piece at a time. Going on from the last call saves walking each path from the root.
  let last: Walk<G> | undefined;
  return (view, ask, saved, path): Next<G> => {
    const goesOn = path.length > 0 && last?.view === view && last?.ask === ask && last.saved === saved;
    if (!last || !goesOn) last = { view, ask, saved, root: firstFork(view, ask, saved), steps: [] };
    const { branches, answer, unfinished } = forkAt(last, path);
    const pieces = branches.map(({ piece }) => piece);
    return !answer && unfinished?.length ? { pieces, answer, unfinished } : { pieces, answer };
  };
}

/** Walks one tree, as `Vocabulary.next` does. */
export function walkerOf<G extends Game>(root: Fork<G>): (path: string[]) => Next<G> {
  const next = nextFrom<G, G['ask']>(() => root);
  const [ask, saved] = [{ seat: '', kind: '' }, []];
  return (path) => next(null, ask, saved, path);
}

/** Walks a tree whose root is costly, and so is worked out only once it is walked. */
export function lazyWalkerOf<G extends Game>(root: () => Fork<G>): (path: string[]) => Next<G> {
  let walker: ((path: string[]) => Next<G>) | undefined;
  return (path) => (walker ??= walkerOf(root()))(path);
}
