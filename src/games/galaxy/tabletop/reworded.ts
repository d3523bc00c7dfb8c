/** Prompts for the questions whose mail says what to type. The mail's tables and remarks are shown beside them. */
import { placeName } from '../data/places.js';
import { environ } from '../data/planets.js';
import { drawingOf } from '../rules/action-events.js';
import type { AskOf, Kind } from '../rules/asks.js';
import { ordersOf } from '../rules/orders.js';
import { markOf } from '../rules/repairs.js';
import { offers, type Answering } from './answering.js';

const READY = 'Check your answer, and send it.';

export const AFTER_VERB: Record<string, string> = {
  attach: 'Who leads the troops?',
  detach: 'Who leaves his troops?',
  raise: 'On which planet?',
  reinforce: 'Where does the unit arrive?',
  buy: 'Where do you buy?',
  improve: 'On which planet?',
  enter: 'From which system?',
  reveal: 'Whose secret?',
  use: 'Which possession?',
  give: 'Which possession?',
};

function spacePrompt({ ask, chosen }: Answering): string {
  if ((ask as AskOf<'space'>).compulsory)
    return 'Your interceptors must attack. An assault shifts two columns against you, and doubles both losses.';
  return chosen.length === 0
    ? 'In each orbit your fleet may attack the enemy fleet, or else the PDB.'
    : 'Add to your attacks if you like, then send them.';
}

function repairPrompt(answering: Answering): string {
  const last = answering.chosen.at(-1);
  const repair = ordersOf(answering.lines, 'repair').at(-1);
  if (repair && last?.kind !== 'possession') {
    const next = answering.offered.length > 0 ? 'Add another if you like.' : READY;
    return `That repair succeeds on ${markOf(answering.view, repair)} or less. ${next}`;
  }
  if (answering.offered.length === 0) return READY;
  return last?.kind === 'possession'
    ? `Who tries to repair the ${last.name}? A character who does will not heal this turn.`
    : 'Tap what you try to repair. Each repairer has one try, and will not heal this turn.';
}

function assignPrompt({ ask, chosen }: Answering): string {
  const { count } = ask as AskOf<'assign'>;
  return chosen.length === 0
    ? `Each turn one card names the two provinces in which you move freely. Stack the next ${count} in secret. Which is first?`
    : `Which is card ${chosen.length + 1} of ${count}? If you send now, the rest follow at random.`;
}

function taxPrompt(answering: Answering): string {
  const last = answering.chosen.at(-1);
  if (last?.kind === 'verb') return AFTER_VERB[last.id] ?? '';
  if (!offers(answering, 'option')) return 'Tap a planet, then its rate of tax.';
  return last?.kind === 'planet' ? `Which rate for ${last.name}?` : 'Which rate for all of them?';
}

function spendPrompt(answering: Answering): string {
  const last = answering.chosen.at(-1);
  if (last?.kind === 'verb') return AFTER_VERB[last.id] ?? '';
  return last?.kind === 'place'
    ? `What do you buy in ${last.name}?`
    : 'Spend force points. What you do not spend is saved.';
}

function drawPrompt(answering: Answering): string {
  if (offers(answering, 'mission')) return 'Which missions do you cash in?';
  const { place, drawn } = drawingOf(answering.view);
  return `Cards drawn in ${placeName(place)}: ${drawn} of ${environ(place).size}. Do you go on?`;
}

const resolvePrompt = ({ chosen }: Answering): string =>
  chosen.length === 0 ? 'Which environ draws its cards next?' : 'Add to that if you like, or send it.';

const untilReady =
  (prompt: (answering: Answering) => string) =>
  (answering: Answering): string =>
    answering.offered.length === 0 ? READY : prompt(answering);

export const REWORDED: Partial<Record<Kind, (answering: Answering) => string>> = {
  space: untilReady(spacePrompt),
  repair: repairPrompt,
  assign: untilReady(assignPrompt),
  tax: untilReady(taxPrompt),
  spend: untilReady(spendPrompt),
  draw: untilReady(drawPrompt),
  resolve: untilReady(resolvePrompt),
};
