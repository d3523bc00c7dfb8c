/** A wildling attack, up to the fate of each house. */
import { entry } from '../../data/edition.js';
import type { CardId, House } from '../../data/shape.js';
import { holderOf, turnOrder } from '../board.js';
import { lineOf } from '../orders.js';
import { STOP } from '../state-names.js';
import type { Steps, Table } from '../table.js';
import type { Attack, Task } from '../tasks.js';
import { sum } from '../units.js';
import { byBid, openBids, preference, rulingOn } from './auctions.js';

/** Draws the top wildling card, if the edition has any, and puts it underneath. */
function drawCard({ state }: Table): CardId | null {
  const card = state.decks.wildlings.shift();
  if (!card) return null;
  state.decks.wildlings.push(card);
  state.glimpse = null;
  return card;
}

const endOf = ({ won }: Attack): 'highest' | 'lowest' => (won ? 'highest' : 'lowest');

/** The highest bidders after a win, the lowest after a loss. */
const candidates = ({ state }: Table, { bids, won }: Attack): House[] =>
  byBid(turnOrder(state), bids).at(won ? 0 : -1) ?? [];

function dealFates(table: Table, { bids, won, card }: Attack, singled: House, settledBy?: House): void {
  const { cards, always, lowestFirst } = table.edition.data.wildlings;
  const { highest, lowest, others } = always ?? entry(cards, card ?? '');
  const fate = won ? highest : lowest;
  table.emit({ type: 'singled', house: singled, won, fate, others: won ? null : others, settledBy });
  const bidders = turnOrder(table.state).filter((house) => house in bids);
  const houses = won ? [singled] : [...new Set(lowestFirst ? [singled, ...bidders] : bidders)];
  table.next(
    ...houses.map((house): Task => ({
      type: 'fate',
      house,
      fate: house === singled ? fate : others,
      bid: entry(bids, house),
    })),
    { type: 'ports' },
    { type: 'victory' },
  );
  if (!won) table.play.report('all');
}

export const wildlingSteps: Steps<'wildlings' | 'outcome'> = {
  wildlings: {
    begin(table, { strength = table.state.wildlings, excused }) {
      table.emit({ type: 'wildlings', strength, excused });
      const bidders = turnOrder(table.state).filter((house) => house !== excused);
      table.ask(
        STOP.wildlingBids,
        ...bidders.map((seat) => ({ seat, kind: 'bid', auction: 'wildlings', strength }) as const),
      );
    },
    finish(table, { strength = table.state.wildlings }, ...replies) {
      const { state, edition } = table;
      const bids = openBids(table, 'wildlings', replies);
      const total = sum(Object.values(bids));
      const won = total >= strength;
      const card = drawCard(table);
      state.wildlings = won ? 0 : Math.max(0, state.wildlings - edition.data.wildlings.fallAfterDefeat);
      table.emit({ type: 'watch', strength, total, won, card, threat: state.wildlings });
      table.next({ type: 'outcome', attack: { bids, won, card } });
    },
  },
  outcome: {
    begin(table, { attack }) {
      const tied = candidates(table, attack);
      if (tied.length === 1) return dealFates(table, attack, tied[0] ?? '');
      table.ask(attack.won ? STOP.victoryTies : STOP.defeatTies, {
        seat: holderOf(table.state, 'iron-throne'),
        kind: 'ties',
        auction: 'wildlings',
        groups: [tied],
        bids: attack.bids,
        end: endOf(attack),
      });
    },
    finish(table, { attack }, { house, answer }) {
      const tied = candidates(table, attack);
      const ruling = rulingOn(answer, endOf(attack));
      const ranked = preference(ruling).filter((other) => tied.includes(other));
      const singled = ranked.at(attack.won || lineOf(ruling, 'ties').end ? 0 : -1) ?? '';
      dealFates(table, attack, singled, house);
    },
  },
};
