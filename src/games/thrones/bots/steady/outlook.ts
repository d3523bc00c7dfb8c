/** The board as one house judges it: what threatens each area, and what units standing there are worth. */
import { concatMap } from '../../../../engine/concat-map.js';
import type { AreaId, House, Units } from '../../data/shape.js';
import {
  areaOf,
  areKin,
  controller,
  defenderOf,
  holdingOf,
  isVassal,
  occupier,
  orderIn,
  turnOrder,
} from '../../rules/board.js';
import { marchReach } from '../../rules/geography.js';
import type { Board } from '../../rules/state.js';
import { sizeOf } from '../../rules/units.js';
import { chanceWith, flanksOf, lentBy, reserveOf, strengthOf, tieEdge } from './odds.js';
import { remembered } from './ranking.js';
import { approaches, withFleetOut } from './threats.js';
import { areaWorth, CASTLE, castlesShort, futureOf, menaceOf, scoreIn } from './worth.js';

interface Threat {
  from: AreaId;
  house: House;
  /** The attack's strength, with the difference in cards. */
  force: number;
  /** It can attack in this round, as the board stands. */
  marching: boolean;
  likelihood: number;
}

interface Target {
  area: AreaId;
  prize: number;
  resistance: number;
}

/** How likely an army is to attack a given neighbour; `sailing` and `home` are factors on the others. */
const LIKELIHOOD = { marching: 0.65, unknown: 0.4, nextRound: 0.25, sailing: 0.6, home: 1.5 };
/** The share of its strength that an area is expected to lend while its order is unknown. */
const MAY_SUPPORT = 0.35;
/** The share of a prize that counts for being placed to take it next round. */
const NEXT_ROUND = 0.3;
/** An area that can be had without a battle draws more attacks. */
const UNDEFENDED_FACTOR = 1.3;
/** The highest worth that an area is given while it cannot be taken yet. */
const MOST_FUTURE_PRIZE = 3 * CASTLE;
const WINNING = 5 * CASTLE;

export class Outlook {
  /** A copy, on which plans may be tried. Its holdings are replaced, never changed. */
  readonly board: Board;
  readonly worth = remembered((area) => areaWorth(this.board, this.house, area));
  readonly menace = remembered((rival) => menaceOf(this.board, rival));
  readonly reach = remembered((area) => marchReach(this.board, this.house, area));
  readonly flanks = remembered((area) => flanksOf(this.board, area));
  private readonly reserve = remembered((house) => reserveOf(this.board, house));
  private readonly short: number;
  /** The board as it was given: rivals' armies are judged on it, whatever is tried on the copy. */
  private readonly given: Board;

  /** @param shown whether the other houses' orders are on the board */
  constructor(
    board: Board,
    readonly house: House,
    readonly shown: boolean,
  ) {
    this.given = board;
    this.board = { ...board, areas: { ...board.areas } };
    this.short = castlesShort(board, house);
  }

  private readonly fleetOut = remembered((rival) => withFleetOut(this.given, rival, this.shown));

  readonly threats = remembered((area): Threat[] => {
    const { given } = this;
    const idle = this.shown ? LIKELIHOOD.nextRound * futureOf(given) : LIKELIHOOD.unknown;
    const lure = areaOf(given, area).home === this.house ? LIKELIHOOD.home : 1;
    return concatMap(turnOrder(given), (rival) =>
      areKin(given, rival, this.house) ? [] : approaches(given, this.fleetOut(rival), rival, area),
    ).map(({ from, house, overOpenSea }) => {
      const order = orderIn(given, from);
      const marching = order?.kind === 'march';
      const army = strengthOf(given, holdingOf(given, from).units, area, true) + (marching ? order.bonus : 0);
      const force = army + this.backing(house, area, true, from) - this.edgeOver(house);
      const likelihood =
        lure * (marching ? LIKELIHOOD.marching : idle) * (overOpenSea ? LIKELIHOOD.sailing : 1);
      return { from, house, force, marching: marching && !overOpenSea, likelihood };
    });
  });

  /** What cards, the blade and a tie are likely to be worth against this enemy. */
  edgeOver(enemy: House): number {
    return this.reserve(this.house) - this.reserve(enemy) + tieEdge(this.board, this.house, enemy);
  }

  /** The support that a house can expect in the area from its own units, but for those in `without`. */
  backing(house: House, area: AreaId, attacking: boolean, without?: AreaId): number {
    const { board } = this;
    let total = 0;
    for (const flank of this.flanks(area)) {
      if (flank === without || board.areas[flank]?.house !== house) continue;
      const order = orderIn(board, flank);
      if (order?.kind === 'support') total += lentBy(board, flank, area, attacking) + order.bonus;
      else if (!order && !this.shown) total += MAY_SUPPORT * lentBy(board, flank, area, attacking);
    }
    return total;
  }

  /** The strength, support included, at which an attack on the area is as likely to win as not. */
  private resistance(area: AreaId): number {
    const { board } = this;
    const enemy = defenderOf(board, area, this.house);
    if (!enemy) return board.neutrals[area] ?? -Infinity;
    const dugIn = this.shown ? this.defenseBonus(area) : 0.5;
    return this.holdingStrength(enemy, area, board.areas[area]?.units ?? {}) + dugIn - this.edgeOver(enemy);
  }

  /** The chance that an attack of this strength takes the area. A neutral force plays no card. */
  chanceAgainst(area: AreaId, strength: number, resistance: number = this.resistance(area)): number {
    return this.board.neutrals[area]
      ? Number(strength >= resistance)
      : chanceWith(this.board, strength - resistance);
  }

  private defenseBonus(area: AreaId): number {
    const order = orderIn(this.board, area);
    return order?.kind === 'defense' ? order.bonus : 0;
  }

  private holdingStrength(house: House, area: AreaId, units: Units): number {
    const { board } = this;
    return (
      strengthOf(board, units, area, false) + (board.garrisons[area] ?? 0) + this.backing(house, area, false)
    );
  }

  /** What it is worth that this rival does not have the area. */
  denial(area: AreaId, rival: House): number {
    return this.menace(rival) * (scoreIn(this.board, rival, area) * CASTLE || 0.3 * this.worth(area));
  }

  /** What the house expects to lose by attacks on the area, with these units there and `extra` strength. */
  danger(area: AreaId, units: Units, held: boolean, extra: number = 0): number {
    const { board, house } = this;
    const threats = this.threats(area);
    if (threats.length === 0) return 0;
    const mine = controller(board, area) === house;
    const manned = sizeOf(units) > 0 || (mine && board.garrisons[area] !== undefined);
    const defense = this.holdingStrength(house, area, units) + (mine ? this.defenseBonus(area) : 0) + extra;
    let worst = 0;
    for (const threat of threats) {
      if (occupier(board, threat.from) !== threat.house) continue;
      const falls = manned ? chanceWith(board, threat.force - defense) : UNDEFENDED_FACTOR;
      const stake = (held ? this.worth(area) : 0) + this.denial(area, threat.house);
      worst = Math.max(worst, threat.likelihood * falls * stake);
    }
    return worst;
  }

  /** What taking the area would gain; nothing if it is the house's already. */
  prize(area: AreaId): number {
    const holder = controller(this.board, area);
    if (holder && areKin(this.board, holder, this.house)) return 0;
    const wins = this.short <= scoreIn(this.board, this.house, area) ? WINNING : 0;
    return this.worth(area) + (holder ? this.denial(area, holder) : 0) + wins;
  }

  /** How near the area is to prizes, so that armies in the rear move up. */
  private readonly pull = remembered((area) => {
    const seen = new Set([area]);
    let [ring, pull] = [[area], 0];
    for (let share = 1; share > 0.1 && share * MOST_FUTURE_PRIZE > pull; share /= 2) {
      ring = concatMap(ring, (near) => this.reach(near).filter((id) => !seen.has(id) && seen.add(id)));
      for (const id of ring) pull = Math.max(pull, share * Math.min(this.prize(id), MOST_FUTURE_PRIZE));
    }
    return pull;
  });

  private targetsNow(): (area: AreaId) => Target[] {
    return remembered((from) =>
      concatMap(this.reach(from), (area) => {
        const prize = Math.min(this.prize(area), MOST_FUTURE_PRIZE);
        if (prize === 0) return [];
        return [
          { area, prize, resistance: this.resistance(area) - this.backing(this.house, area, true, from) },
        ];
      }),
    );
  }

  /** What could be attacked from an area. */
  private targets = this.targetsNow();

  /** To be called when areas have changed hands on the copy. */
  reconsider(): void {
    this.targets = this.targetsNow();
  }

  /** What units in the area are worth for the attacks that they could make in later rounds. */
  private promise(area: AreaId, units: Units): number {
    const { board } = this;
    if (sizeOf(units) === 0) return 0;
    let next = 0;
    for (const { area: target, prize, resistance } of this.targets(area)) {
      if (prize > next)
        next = Math.max(
          next,
          prize * this.chanceAgainst(target, strengthOf(board, units, target, true), resistance),
        );
    }
    const weight = strengthOf(board, units, area, false) + 2 * (units['siege-engine'] ?? 0);
    return futureOf(board) * (NEXT_ROUND * next * Math.min(1, weight / 3) + 0.05 * weight * this.pull(area));
  }

  /** All that the area is worth with these units of the house in it. `held`: it is the house's even if empty. */
  value(area: AreaId, units: Units, held: boolean): number {
    const kept = held || sizeOf(units) > 0;
    return (kept ? this.worth(area) : 0) - this.danger(area, units, kept) + this.promise(area, units);
  }

  /** The house's standing units in the area. */
  unitsIn(area: AreaId): Units {
    const holding = this.board.areas[area];
    return holding?.house === this.house ? holding.units : {};
  }

  /** Whether the area would stay the house's with no standing unit in it. */
  staysHeld(area: AreaId): boolean {
    const holding = this.board.areas[area];
    if (holding && holding.house !== this.house) return false;
    const leavesFreeToken =
      holding && isVassal(this.board, this.house) && areaOf(this.board, area).kind === 'land';
    return (
      leavesFreeToken ||
      areaOf(this.board, area).home === this.house ||
      Boolean(holding && (holding.token || sizeOf(holding.routed)))
    );
  }

  /** What the house gains if its units in an area that it holds, or may enter freely, become these. */
  gainWith(area: AreaId, units: Units): number {
    const held = this.staysHeld(area);
    return this.value(area, units, held) - this.value(area, this.unitsIn(area), held);
  }
}
