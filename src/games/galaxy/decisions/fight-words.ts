/** The words in which people say who fights. */
import type { Phrases, Vocabulary } from '../../../engine/loose/vocabulary.js';
import { wordsOf } from '../../../engine/loose/words.js';
import type { Piece } from '../../../engine/ruleset.js';
import { fightOf } from '../rules/fight-odds.js';
import type { Board } from '../rules/state.js';
import { wordPiece } from './pieces.js';
import { namesFor, teamWords } from './vocabulary.js';

export const BREAK_OFF = wordPiece('option', 'break off', 'flee', 'run', 'escape');
export const COVER = wordPiece('option', 'cover');

const ESCAPING = ['slip away', 'escape', 'get away', 'run'];

/** People also say who does not fight. */
const standingBack = (names: string[]): Phrases =>
  names
    .flatMap((name) => ['stand back', 'hang back', 'stay back', 'stay out'].map((verb) => `${name} ${verb}`))
    .join();

/** "So Zina can slip away" */
const escaping = (names: string[]): Phrases =>
  [...names, 'he', 'she', 'they', 'others']
    .flatMap((who) => ESCAPING.flatMap((verb) => [`${who} ${verb}`, `${who} can ${verb}`]))
    .join();

/** In "cover Zina" and "so Zina can slip away", Zina is not one who fights. */
function isCovered(pieces: Piece[], words: string[], typed: string[]): boolean {
  const line = ` ${words.join(' ')} `;
  const isSaidToEscape = (name: string): boolean =>
    line
      .split(` ${name} `)
      .some(
        (text, at, parts) =>
          (at < parts.length - 1 && / cover(?:s|ing)?(?: for)?$/.test(text)) ||
          (at > 0 && /^(?:can )?(?:slip|escape|gets? away)/.test(text)),
      );
  return (
    pieces.includes(COVER) &&
    pieces.some(({ kind }, at) => kind === 'character' && isSaidToEscape(typed[at] ?? ''))
  );
}

export function fightVocabulary(view: Board): Vocabulary<Piece, never> {
  const { defenders, force } = fightOf(view);
  const names = defenders.flatMap(namesFor);
  const foe = wordsOf(force?.name ?? '').map((word) => word.replace(/s$/, ''));
  return {
    verbs:
      'fight, stand, stand ground, stand his ground, stand her ground, pile in, hold them off, hold off, attack back, fight on, keep fighting, finish them off, stay and fight, attack, use, try',
    alone: 'fight, stand ground, keep fighting, finish them off',
    context: ['alone, no running', ...foe, ...(defenders.length === 2 ? ['both'] : [])].join(),
    aliases(piece) {
      if (piece === BREAK_OFF) return 'run away, get away, retreat, get out, out there, run for it';
      return piece === COVER
        ? ['others', 'rest', 'other 2', 'other 3']
            .flatMap((who) => ESCAPING.map((verb) => `while ${who} ${verb}`))
            .join()
        : teamWords(piece);
    },
    about(piece, chosen) {
      if (piece.kind === 'character') return `${standingBack(names)}, slip away, while`;
      if (piece.kind === 'characters') return String(defenders.length);
      const others = defenders
        .filter((id) => !chosen.some((each) => each.id === `character:${id}`))
        .flatMap(namesFor);
      return piece === COVER
        ? [escaping(others), ...others, 'others, rest, escape, other 2, other 3, get away'].join()
        : undefined;
    },
    contradicts: isCovered,
    obvious: ['characters'],
    // In "Zina runs", Zina is not meant to be the one who fights.
    misleads: (pieces) =>
      pieces.includes(BREAK_OFF) && pieces.some(({ kind }) => kind === 'character') && defenders.length > 1,
  };
}
