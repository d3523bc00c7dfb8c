/** What a master may SET before the start. Each edition's data lists those that it has. */
import type { Option } from '../../engine/ruleset.js';
import { oneOf } from '../../language/phrases.js';
import { refuse } from '../../language/refusal.js';
import type { Edition } from './data/edition.js';
import type { OptionName } from './data/shape.js';

const MOST_ROUNDS = 20;

const amount = (name: string, least: number, most: number, meaning: string): Option => ({
  help: `SET ${name} <${least}-${most}>: ${meaning}`,
  parse: (text) =>
    /^\d+$/.test(text) && Number(text) >= least && Number(text) <= most
      ? Number(text)
      : refuse(`${name} takes a whole number from ${least} to ${most}.`),
});

const either = (name: string, values: string[], meaning: string): Option => ({
  help: `SET ${name} ${values.join('|')}: ${meaning} (${values[0]})`,
  parse: (text) =>
    values.includes(text.toLowerCase()) ? text.toLowerCase() : refuse(`${name} takes ${oneOf(values)}.`),
});

export function optionsOf({ data, areas }: Edition): Record<string, Option> {
  const targets = [...new Set(Object.values(data.setups).map(({ castlesToWin }) => castlesToWin))].sort();
  const options: Record<OptionName, Option> = {
    rounds: amount('ROUNDS', 1, MOST_ROUNDS, `how many rounds are played (${data.rounds})`),
    // Stark starts with two.
    castles: amount(
      'CASTLES',
      3,
      areas.filter(({ castle }) => castle).length,
      `how many castle areas win at once (${targets.join(', or with three players ')})`,
    ),
    losses: either(
      'LOSSES',
      ['points', 'units'],
      'whether a knight pays for two losses to the wildlings, or for one',
    ),
    court: either(
      'COURT',
      ['printed', 'swap'],
      "whether Greyjoy and Tyrell change places on the King's Court",
    ),
    tides: either('TIDES', ['off', 'on'], 'whether battles use the Tides of Battle cards'),
  };
  return Object.fromEntries(data.rules.options.map((name) => [name, options[name]]));
}
