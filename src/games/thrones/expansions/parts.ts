/** The parts of the expansions' rules, under the names by which layers put them in force. */
import type { Edition } from '../data/edition.js';
import { objectivesPart } from './a-feast-for-crows/part.js';
import { draftsPart } from './drafts/part.js';
import { ironBankPart } from './mother-of-dragons/iron-bank/part.js';
import { targaryenPart } from './mother-of-dragons/targaryen/part.js';
import { vassalsPart } from './mother-of-dragons/vassals/part.js';
import type { RulePart } from './part.js';

const PARTS: Record<string, RulePart> = {
  objectives: objectivesPart,
  drafts: draftsPart,
  vassals: vassalsPart,
  targaryen: targaryenPart,
  'iron-bank': ironBankPart,
};

export const partsOf = ({ data }: Edition): RulePart[] =>
  data.parts?.map((name) => PARTS[name]).filter((part) => part !== undefined) ?? [];
