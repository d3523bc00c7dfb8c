/** What a side's groups on one planet can be expected to bring it, taken together. */
import { CARD_NUMBERS } from '../../data/action-cards.js';
import type { Letter } from '../../data/missions.js';
import { environsOf, isEnviron } from '../../data/places.js';
import { environ } from '../../data/planets.js';
import { scenario } from '../../data/scenarios.js';
import type { Side } from '../../data/sides.js';
import { UNITS } from '../../data/units.js';
import { idsOf, sum } from '../../rules/board.js';
import { bonusTerms, drawsFrom } from '../../rules/bonus-draws.js';
import { barredBecause } from '../../rules/preconditions.js';
import { bestRating } from '../../rules/ratings.js';
import type { Board, Character } from '../../rules/state.js';
import { groupWith } from '../assignments.js';
import { cardOdds, type CardOdds } from './card-odds.js';
import { PAYOFFS, setback, type Payoff, type Site } from './payoffs.js';
import { victimsPerCard } from './perils.js';
import { signOf, UNREST, type PlanetFacts, type Valuation } from './valuation.js';

/** One group's mission, with all that does not depend on the other groups. A camp has no members. */
export interface Venture {
  at: string;
  letter: Letter;
  members: Character[];
  odds: CardOdds;
  /** What its letters bring, less what its failure costs. Shifts and rebellions are left out. */
  gain: number;
  /** What each card costs in lives, if its event falls on this group. */
  peril: number;
}

/** A mission that could bring no more than this is not tried. */
const LEAST_PAYOFF = 0.1;
/** The chance that a group is lost after a wrecked coup, and after a failed assassination or quest. */
const FALLOUT = { coup: 0.25, escape: 0.4 };
/** The chance that a wrecked coup shifts the planet the other way. A wrecked Diplomacy always does. */
const COUP_BACKLASH = 0.5;
/** A point of resources raises this much strength. */
const LEVY = 0.6;
const NEUTRAL = 2;

export class Forecast {
  private readonly life: number;
  private readonly payoffs = new Map<string, Payoff>();
  private readonly perils = new Map<string, number>();
  /** What the side gains if the planet ends at each loyalty, and if a rebellion starts or stops. */
  private readonly endings: number[];
  private readonly upheaval: number;

  constructor(
    private readonly valuation: Valuation,
    private readonly board: Board,
    private readonly side: Side,
    private readonly facts: PlanetFacts,
  ) {
    this.life = valuation.life(board, side);
    const { dominoes } = valuation.weights;
    const now = valuation.planet(facts);
    const gain = (change: Partial<PlanetFacts>): number =>
      signOf(side) * (valuation.planet({ ...facts, ...change }) - now);
    this.endings = [0, 1, 2, 3, UNREST].map(
      (loyalty) =>
        gain({ loyalty }) + (signOf(side) * (loyalty - facts.loyalty) > 1 ? valuation.of(dominoes.shift) : 0),
    );
    const levy = LEVY * sum(environsOf(facts.id).map((at) => environ(at).resources));
    const strength = {
      ...facts.strength,
      rebel: facts.strength.rebel + (facts.politics === 'imperial' ? levy : 0),
    };
    const bringsLine = side === 'rebel' && scenario(board.scenario).reinforcements === 'each-rebellion';
    this.upheaval =
      valuation.of(dominoes.rebellion) -
      (bringsLine ? UNITS.line.strength * valuation.of(valuation.weights.strength.imperial) : 0) +
      gain(
        side === 'rebel' ? { politics: 'rebellion', strength } : { politics: 'imperial', loyalty: UNREST },
      );
  }

  private siteAt(at: string): Site {
    const { valuation, board, side, facts } = this;
    return { valuation, board, side, at, facts };
  }

  /** How many shifts would take the planet to the side's end of the track. */
  private get shiftsLeft(): number {
    return this.side === 'rebel' ? UNREST - this.facts.loyalty : this.facts.loyalty;
  }

  /** Whether the mission could bring anything here. Start Rebellion may wait for other groups to bring unrest. */
  isWorthTrying(at: string, letter: Letter): boolean {
    const { board, side } = this;
    const isOpen = (each: Letter): boolean => !barredBecause(board, side, at, each);
    if (letter === 'R')
      return isOpen('R') || (side === 'rebel' && isOpen('D') && [1, 2].includes(this.shiftsLeft));
    if (!isOpen(letter)) return false;
    const payoff = PAYOFFS[letter]?.(this.siteAt(at));
    if (!payoff) return this.shiftsLeft > 0;
    this.payoffs.set(at + letter, payoff);
    return Math.max(...payoff) > LEAST_PAYOFF;
  }

  private failureCost(at: string, letter: Letter, odds: CardOdds, members: number): number {
    const lives = members * this.life;
    const [none = 0] = odds.letters;
    if (letter === 'C') return odds.wrecked * FALLOUT.coup * lives;
    if (letter === 'A' || letter === 'J') return (none - odds.aborted) * FALLOUT.escape * lives;
    return letter === 'E' ? (1 - (odds.letters.at(-1) ?? 0)) * setback(this.siteAt(at)) : 0;
  }

  private lettersWanted(at: string, letter: Letter): number {
    if (letter === 'D' || letter === 'C') return Math.min(2, this.shiftsLeft);
    if (letter === 'R') return this.side === 'rebel' ? 1 : 2;
    return this.payoffs.get(at + letter)?.length ?? 1;
  }

  private perilOf(at: string, members: Character[]): number {
    const key = idsOf(members).join();
    const peril = this.perils.get(key) ?? victimsPerCard(this.board, this.side, at, members);
    this.perils.set(key, peril);
    return peril;
  }

  /** The mission must be worth trying. */
  venture(at: string, letter: Letter, members: Character[]): Venture {
    const { board, side } = this;
    const isExposed = members.length > 0 && isEnviron(at) && letter !== 'Q';
    const isDiplomat = letter === 'D' && bestRating(board, members, 'diplomacy') >= 2;
    const spared = isDiplomat ? 'debate' : null;
    const odds = cardOdds({
      side,
      place: at,
      letter,
      bonus: drawsFrom(bonusTerms(board, groupWith(board, side, at, letter, idsOf(members)))),
      enough: this.lettersWanted(at, letter),
      spared: isExposed ? spared : 'all',
    });
    const payoff = this.payoffs.get(at + letter) ?? [];
    const gain =
      sum(payoff.map((points, index) => points * (odds.letters[index + 1] ?? 0))) -
      this.failureCost(at, letter, odds, members.length);
    return { at, letter, members, odds, gain, peril: isExposed ? this.perilOf(at, members) * this.life : 0 };
  }

  /** The chances of each loyalty after a Diplomacy or a Coup. */
  private shifted(chances: number[], { letter, odds }: Venture): number[] {
    const after = [0, 0, 0, 0, 0];
    const backlash = odds.wrecked * (letter === 'C' ? COUP_BACKLASH : 1);
    const add = (from: number, steps: number, chance: number): void => {
      const to = Math.max(0, Math.min(UNREST, from + signOf(this.side) * steps));
      after[to] = (after[to] ?? 0) + chance;
    };
    chances.forEach((chance, from) => {
      if (chance === 0) return;
      add(from, -1, chance * backlash);
      odds.letters.forEach((share, steps) =>
        add(from, steps, chance * (share - (steps === 0 ? backlash : 0))),
      );
    });
    return after;
  }

  /** Civil war sends a planet that leans the side's way back to neutral. */
  private relapsed(chances: number[], cards: number): number[] {
    const falls = chances.map((chance, loyalty) =>
      signOf(this.side) * (loyalty - NEUTRAL) > 0 ? (chance * cards) / CARD_NUMBERS.length : 0,
    );
    return chances.map(
      (chance, loyalty) => chance - (falls[loyalty] ?? 0) + (loyalty === NEUTRAL ? sum(falls) : 0),
    );
  }

  /** @param places each place's ventures, in the order in which the places will be resolved */
  worthOf(places: Venture[][]): number {
    let chances: number[] = this.endings.map((_, loyalty) => Number(loyalty === this.facts.loyalty));
    let [worth, upheaval] = [0, 0];
    for (const ventures of places) {
      const exposed = ventures.filter(({ members, letter }) => members.length > 0 && letter !== 'Q');
      const cards = Math.max(0, ...exposed.map(({ odds }) => odds.cards));
      for (const { gain } of ventures) worth += gain;
      for (const { peril } of exposed) worth -= (peril * cards) / exposed.length;
      const rebellion = ventures.find(({ letter }) => letter === 'R')?.odds.letters.at(-1) ?? 0;
      if (this.side === 'imperial') upheaval += (1 - upheaval) * rebellion;
      const shifts = ventures.filter(({ letter }) => letter === 'D' || letter === 'C');
      // A rebellion can start in the cards that are left after unrest has come.
      const ready =
        (chances[UNREST] ?? 0) +
        (chances[this.facts.loyalty] ?? 0) * sum(shifts.map(({ odds }) => odds.early));
      for (const venture of shifts) chances = this.shifted(chances, venture);
      if (this.side === 'rebel') {
        const starts = Math.min(chances[UNREST] ?? 0, ready * rebellion);
        upheaval += starts;
        chances[UNREST] = (chances[UNREST] ?? 0) - starts;
      }
      chances = this.relapsed(chances, cards);
    }
    return (
      worth +
      upheaval * this.upheaval +
      sum(chances.map((chance, loyalty) => chance * (this.endings[loyalty] ?? 0)))
    );
  }
}
