/** What to tap next. A question that has no prompt here is shown in the words of its mail. */
import { paragraph, type Block } from '../../../language/blocks.js';
import { namesOf } from '../data/names.js';
import { promptMoves } from '../decisions/move/decision.js';
import { promptMuster } from '../decisions/muster.js';
import { promptOperations } from '../decisions/operations/decision.js';
import type { Kind } from '../rules/asks.js';
import { idsOf } from '../rules/board.js';
import { gathered, offers, type Answering } from './answering.js';
import { AFTER_VERB, REWORDED } from './reworded.js';

function movePrompt(answering: Answering): string {
  const { chosen, offered, lines } = answering;
  const last = chosen.at(-1);
  if (offered.length === 0) return 'Check your moves, and send them.';
  if (last?.kind === 'origin') return `Where to from ${last.name}?`;
  if (last?.kind === 'destination') return `Who goes to ${last.name}?`;
  if (last?.kind === 'verb') return AFTER_VERB[last.id] ?? 'Choose one.';
  if (last && !offers(answering, 'origin', 'verb'))
    return lines.length > 0
      ? 'Add to that move if you like. Sending ends your movement.'
      : 'What else goes with that?';
  if (lines.length === 0) return 'Tap the place that you move from. Each piece moves once.';
  return 'Add more moves if you like. Sending ends your movement.';
}

function groupsPrompt(answering: Answering): string {
  const { chosen, offered, lines } = answering;
  const last = chosen.at(-1);
  if (offered.length === 0) return 'Check your groups, and send them.';
  if (offers(answering, 'mission'))
    return `Which mission for ${namesOf(idsOf(gathered(answering))) || 'the camp'}?`;
  if (last?.kind === 'verb' && last.id in AFTER_VERB) return AFTER_VERB[last.id] ?? '';
  if (last?.kind === 'possession') return `Who gets the ${last.name}?`;
  if (offered.every(({ kind }) => kind === 'target')) return 'What is its target?';
  if (lines.length === 0) return 'Tap the characters of a group, then its mission.';
  return 'Form more groups if you like, then send them all.';
}

function deployPrompt(answering: Answering): string {
  const { chosen, offered } = answering;
  if (offered.length === 0) return 'Check your answer, and send it.';
  if (offered.every(({ kind }) => kind === 'planet')) return 'Tap the planet of your secret base.';
  const environ = chosen.findLast(({ kind }) => kind === 'place');
  return environ && offers(answering, 'unit', 'character', 'characters')
    ? `What starts in ${environ.name}?`
    : 'Tap an environ, then what starts there.';
}

const PROMPTS: Partial<Record<Kind, (answering: Answering) => string>> = {
  deploy: deployPrompt,
  move: movePrompt,
  attack: () => 'Your units face the enemy. Tap each environ in which you attack.',
  groups: groupsPrompt,
};

export const prompt = (answering: Answering): string | null =>
  (PROMPTS[answering.ask.kind] ?? REWORDED[answering.ask.kind])?.(answering) ?? null;

export function briefing({ view, ask, saved }: Answering): Block[] {
  if (ask.kind === 'deploy' && ask.variant !== undefined && !ask.base)
    return promptMuster(view, ask, saved).slice(1);
  if (ask.kind === 'deploy')
    return [
      paragraph(
        'Your characters start together, and an environ holds as many units as its size. Where a scenario has a secret base, you can buy units there, which reveals it.',
      ),
    ];
  // The first paragraph of the mail's prompt says how to write the lines.
  if (ask.kind === 'move') return (ask.segment ? promptOperations : promptMoves)(view, ask, saved).slice(1);
  if (ask.kind !== 'groups') return [];
  return [
    paragraph(
      'An environ draws as many action cards as its size. A mission succeeds when its letter comes up there, or in the bonus draws that skilled members earn. Groups in one environ share its cards, so splitting up tries more missions at once.',
    ),
  ];
}
