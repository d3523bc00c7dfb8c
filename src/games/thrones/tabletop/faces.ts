/** How each piece of an answer looks among the choices. */
import type { Piece } from '../../../engine/ruleset.js';
import type { Face } from '../../../engine/tabletop.js';
import { isRefusal } from '../../../language/refusal.js';
import { editionOf } from '../data/edition.js';
import { areaName, houseName, unitsName } from '../data/names.js';
import type { AreaId } from '../data/shape.js';
import { losses } from '../decisions/disband.js';
import { placingIn } from '../decisions/orders.js';
import { objectiveNote } from '../expansions/a-feast-for-crows/texts.js';
import type { Ask } from '../rules/asks.js';
import { areaOf, holdingOf } from '../rules/board.js';
import { planMarch } from '../rules/marching.js';
import { linesOf } from '../rules/orders.js';
import type { View } from '../rules/state.js';
import { consolidationYield } from '../rules/task-handlers/action.js';
import { sizeOf } from '../rules/units.js';
import { areaRow } from '../words/areas.js';
import { totalWith } from '../words/odds.js';
import { lastChosen, type Answering } from './answering.js';
import { houseCard, loanCards } from './cards.js';
import { marchContest } from './contest.js';
import { tokensUnused } from './counters.js';
import { houseIcon, POWER_ICON, powerTokenIcon, tokenIcon, unitsIcon } from './icons.js';

/** What stands in an area, and what is printed there. */
function areaNote(view: View, area: AreaId): string {
  const [, features, contents] = areaRow(view, area);
  return [contents?.replace(/[[\]]/g, ''), features].filter(Boolean).join('; ');
}

/** The strengths if the whole army attacks there. */
function oddsNote(answering: Answering, to: AreaId): string | null {
  const { view, ask } = answering;
  const from = lastChosen(answering, 'origin')?.id;
  if (from === undefined || lastChosen(answering, 'destination')) return null;
  const march = planMarch(view, ask.seat, from, [
    { type: 'march', from, moves: [{ to, units: null }], leave: 'nothing' },
  ]);
  const [attack, defense] = (isRefusal(march) ? null : marchContest(view, march))?.sides ?? [];
  return attack && defense ? `Attack: ${attack.total} against ${defense.total}` : null;
}

function destinationFace(answering: Answering, { id }: Piece): Face {
  const { view, ask } = answering;
  if (ask.kind !== 'march') return {};
  const note = [oddsNote(answering, id), areaNote(view, id)].filter(Boolean).join('. ');
  return { note, group: lastChosen(answering, 'destination') ? 'Send others to' : undefined };
}

function areaFace(answering: Answering, { id }: Piece): Face {
  const { view, ask, lines } = answering;
  const holding = view.areas[id];
  const token = ask.kind === 'orders' ? placingIn(lines)[id] : holding?.order;
  if (ask.kind === 'muster' || ask.kind === 'consolidate') {
    const group = answering.chosen.length > 0 ? 'Then muster in' : undefined;
    const label = ask.kind === 'consolidate' ? `Muster in ${areaName(id)}` : undefined;
    return {
      group,
      label,
      note: areaOf(view, id).castle === 1 ? '1 point' : `${areaOf(view, id).castle} points`,
    };
  }
  const isVassals = ask.kind === 'orders' && holding !== undefined && holding.house !== ask.seat;
  const others = isVassals ? `Your vassal ${houseName(holding.house)}` : undefined;
  const byArea: Partial<Record<Ask['kind'], string>> = {
    support: 'Or decide area by area',
    card: 'Or decline only the support from',
  };
  return {
    group: byArea[ask.kind] ?? others,
    icon: token ? tokenIcon(editionOf(view).token(token)) : undefined,
    note: holding && unitsName(holdingOf(view, id).units, holding.routed),
  };
}

function tokenFace(answering: Answering, { id }: Piece): Face {
  const left = tokensUnused(answering, id);
  return {
    icon: tokenIcon(editionOf(answering.view).token(id)),
    note: left > 1 ? `${left} left` : undefined,
  };
}

/** The ids are "2-footman" and, for a promotion, "1-footman-to-knight". */
function unitsFace(answering: Answering, { id }: Piece): Face {
  const { view, ask } = answering;
  const type = editionOf(view).unitTypes.find((each) => id.endsWith(each));
  const icon = type && unitsIcon(type, parseInt(id) || 1, ask.seat);
  if (ask.kind === 'disband') {
    // Where all the losses lie in one area, no piece names it.
    const area =
      lastChosen(answering, 'area')?.id ?? linesOf(losses(view, ask, 1).flat(), 'disband')[0]?.area;
    return { icon, group: area && `In ${areaName(area)}` };
  }
  if (ask.kind !== 'march') return { icon };
  const isFirst = !lastChosen(answering, 'units');
  const army = view.areas[lastChosen(answering, 'origin')?.id ?? '']?.units ?? {};
  const isRedundant = isFirst && parseInt(id) === sizeOf(army);
  const to = lastChosen(answering, 'destination')?.name;
  if (isFirst) return { icon, group: 'To split the army, or leave some behind, send only', isRedundant };
  const isAddition = answering.chosen.at(-1)?.kind === 'units';
  return { icon, group: isAddition ? `Add to those who go to ${to}` : `Send to ${to}` };
}

function optionFace(answering: Answering, { id }: Piece): Face {
  const leaving = { rank: -1, group: `In ${lastChosen(answering, 'origin')?.name}` };
  const { view, ask } = answering;
  if (ask.kind === 'blade') return { note: 'you win' };
  if (id === 'decline') return { note: 'fight without it, or without a part of it' };
  if (ask.kind === 'consolidate')
    return { icon: POWER_ICON, note: `${consolidationYield(view, ask.area)} power` };
  if (id !== 'leave-power' && id !== 'leave-nothing') return {};
  const isHome = areaOf(view, lastChosen(answering, 'origin')?.id ?? '').home === ask.seat;
  if (id === 'leave-nothing')
    return { ...leaving, note: isHome ? 'your home stays yours' : 'the area is given up' };
  const note = isHome ? 'costs 1 power, and your home needs none' : 'keeps the area, for 1 power';
  return { ...leaving, icon: powerTokenIcon(ask.seat), note };
}

function houseFace({ view, ask, chosen }: Answering, { id }: Piece): Face {
  const icon = houseIcon(id);
  if (ask.kind === 'card') return { icon, group: 'Or decline only the support of' };
  const backsWithAll = ask.kind === 'support' && chosen.length === 0;
  return { icon, note: backsWithAll ? `brings it to ${totalWith(view, id, ask.areas)}` : undefined };
}

const FACES: Record<string, (answering: Answering, piece: Piece) => Face> = {
  area: areaFace,
  origin: areaFace,
  destination: destinationFace,
  target: ({ view }, { id }) => ({ note: areaNote(view, id) }),
  token: tokenFace,
  units: unitsFace,
  promotion: unitsFace,
  option: optionFace,
  card: ({ view }, { id }) => (id in editionOf(view).data.houseCards ? { card: houseCard(view, id) } : {}),
  loan: ({ view, ask }, { id }) => ({ card: loanCards(view, ask.seat).find(({ place }) => place === id) }),
  objective: ({ ask }, { id }) => ({ note: objectiveNote(ask.seat, id) }),
  'westeros-card': ({ view }, { id }) => ({ note: editionOf(view).westerosCard(id).text }),
  pass: ({ ask }) => (ask.kind === 'blade' ? { note: 'you lose, and keep it for later' } : {}),
  house: houseFace,
};

export function face(answering: Answering, piece: Piece): Face {
  const own = FACES[piece.kind ?? '']?.(answering, piece) ?? {};
  // Declining stands apart from tokens and cards, which are laid out in a grid of their own.
  const isBesideGrid = answering.offered.some(({ kind }) => kind === 'token' || kind === 'card');
  return piece.kind === 'pass' && isBesideGrid ? { group: 'Or', rank: 1 } : own;
}
