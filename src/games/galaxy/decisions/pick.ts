/** The small choices of the larger games, each among planets or places. */
import { paragraph } from '../../../language/blocks.js';
import { nameOf } from '../data/names.js';
import { isDrift, isOrbit, isPlace, planetName, planetOf } from '../data/places.js';
import { environ, PLANETS } from '../data/planets.js';
import { enemyOf } from '../data/sides.js';
import type { AskOf, Purpose } from '../rules/asks.js';
import { spaceStrengthOf, unitsAt } from '../rules/board.js';
import type { Order } from '../rules/orders.js';
import { fullestChoice, optionsOf } from '../rules/quotas.js';
import type { Board } from '../rules/state.js';
import { pass } from './answers.js';
import { decision } from './builder.js';
import { checkChoice, choiceFork, choiceTold, choosing } from './choices.js';
import { stakeOf } from './domino.js';

const MOST_EXAMPLES = 7;

type Ask = AskOf<'pick'>;

interface Wording {
  title: string;
  /** `%` stands for the character whom the question is about. */
  prompt: string;
  /** The stock answer takes the options of most worth. Without this, it takes them as they come. */
  worth?(view: Board, option: string, ask: Ask): number;
}

const isPlanet = (option: string): boolean => PLANETS.some(({ id }) => id === option);

const PURPOSES: Record<Purpose, Wording> = {
  control: {
    title: 'the order of your dominoes',
    prompt:
      'These planets have passed to your control. Name them in the order in which they spark their dominoes.',
  },
  admiral: {
    title: 'where your admiral starts',
    prompt: '% starts with your strongest fleet of province 1.',
  },
  'rule-out': {
    title: 'two planets that are not your base',
    prompt: 'The Empire has learned a secret. You must tell it two planets that are not your base.',
  },
  secret: {
    title: 'the secret that you learn',
    prompt:
      'You have learned a secret. You may reveal the secrets of two planets, see all Imperial units in one province, or see the next strategic assignment.',
    worth: (view, option) => (isPlanet(option) ? 100 + stakeOf(view, option) : 0),
  },
  unpaid: {
    title: 'what goes unpaid',
    prompt:
      'You cannot pay all your upkeep. An unpaid elite unit, named by its place, becomes a veteran. An unpaid PDB, named by its planet, drops to level 1.',
    worth: (_, option) => Number(!isPlace(option)),
  },
  plunder: {
    title: 'where the pirates strike',
    prompt: 'You gain the resources of one environ.',
    worth: (_, at) => environ(at).resources,
  },
  favour: {
    title: 'the planets that shift your way',
    prompt: 'The event lets you shift planets one step your way.',
    worth: stakeOf,
  },
  concede: {
    title: 'the planets that shift against you',
    prompt: "The event makes you shift planets one step the enemy's way.",
    worth: (view, planet) => -stakeOf(view, planet),
  },
  phantom: {
    title: 'where the phantom fleet attacks',
    prompt: 'A phantom fleet of strength 20 attacks the Imperial units in one orbit.',
    worth: (view, at) => spaceStrengthOf(unitsAt(view, 'imperial', at)),
  },
  uprising: { title: 'whether the cult rebels', prompt: 'The event lets you start a rebellion.' },
  clone: {
    title: 'where a clone appears',
    prompt: '% returns from the dead.',
    worth: (view, at, { seat }) =>
      stakeOf(view, planetOf(at)) - 100 * unitsAt(view, enemyOf(seat), at).length,
  },
  disband: { title: 'which suicide squad is disbanded', prompt: 'You must remove one suicide squad.' },
  diversion: {
    title: 'where the diverted jump goes',
    prompt:
      'The jump flux has caught this jump. It must try for the other system, or go straight into drift 2 of its target.',
    worth: (_, at) => Number(isDrift(at)),
  },
  scan: {
    title: 'whether your fleet helps to detect',
    prompt:
      'An enemy ship is taking off or landing. Your fleet may help to detect it, which shows its strength. PICK PASS keeps it out.',
  },
  guard: {
    title: 'whether your fleet guards the PDB',
    prompt:
      'Your PDB is attacked. Your fleet may add its strength, which shows that strength. PICK PASS keeps it out.',
  },
};

const worthIn =
  (view: Board, ask: Ask) =>
  (option: string): number =>
    PURPOSES[ask.purpose].worth?.(view, option, ask) ?? 0;

const bestPick = (view: Board, ask: Ask): Order[] => choosing(ask, fullestChoice(ask, worthIn(view, ask)));

/** Where one option is enough, a few of each quota are shown alone. */
function offerPicks(view: Board, ask: Ask): Order[][] {
  const worth = worthIn(view, ask);
  const first = fullestChoice(ask, worth);
  const singles = ask.quotas.flatMap(({ options }) =>
    [...new Set(options)]
      .sort((a, b) => worth(b) - worth(a))
      .slice(0, Math.floor(MOST_EXAMPLES / ask.quotas.length)),
  );
  const others = ask.least > 1 ? [] : singles.filter((option) => first.join() !== option);
  return [
    choosing(ask, first),
    ...others.map((option) => choosing(ask, [option])),
    ...(ask.least === 0 ? [pass('pick')] : []),
  ];
}

export const pick = decision<'pick'>({
  title: (_, { purpose }) => PURPOSES[purpose].title,
  prompt: (_, ask) => [
    paragraph(
      `${PURPOSES[ask.purpose].prompt.replace('%', () => nameOf(ask.about ?? ''))} Name ${choiceTold(ask)}.`,
    ),
  ],
  check: (_, ask, answer) => checkChoice(ask, answer),
  offer: offerPicks,
  // How many places hold an elite unit or a suicide squad is a secret, so those choices are never forced.
  forced: (view, ask) =>
    ask.least === 1 && optionsOf(ask).length === 1 && !['unpaid', 'disband', 'admiral'].includes(ask.purpose)
      ? bestPick(view, ask)
      : null,
  stock: (view, ask) => (ask.purpose === 'secret' ? null : bestPick(view, ask)),
  firstFork: (_, ask) => choiceFork(ask),
  vocabulary: (_, ask) => ({
    verbs:
      'pick, choose, take, name, see, show, reveal, look at, go, shift, bring, put, send, return, start, hit, strike, target, use, try',
    context: 'planet, secret, next, units, fleet, help, strategic',
    aliases({ kind, place = '' }) {
      if (kind === 'pass') return 'keep out, keep fleet out, stay out';
      const planet = isOrbit(place) ? planetName(planetOf(place)) : '';
      return `${planet}, ${optionsOf(ask).length === 1 ? 'yes, sure' : ''}`;
    },
    obvious: ['planet'],
    // Only the last of a list goes without saying.
    contradicts: (_, __, typed) => typed.slice(0, -1).includes(''),
  }),
});
