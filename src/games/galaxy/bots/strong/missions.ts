/** Shares a side's characters and camps on one planet among the missions, so that the forecast is best. */
import { LETTERS, MISSIONS, type Letter } from '../../data/missions.js';
import { placesOf } from '../../data/places.js';
import { enemyOf, type Side } from '../../data/sides.js';
import { captivesAt, freeAt, sum, unitsAt } from '../../rules/board.js';
import { workingCamps } from '../../rules/groups.js';
import type { Board, Character } from '../../rules/state.js';
import { mayLead } from '../assignments.js';
import { Forecast, type Venture } from './forecast.js';
import type { PlanetFacts, Valuation } from './valuation.js';

export interface MissionPlan {
  /** In an order in which they may be formed, and should be resolved. */
  ventures: Venture[];
  worth: number;
}

/** A mission for each of a place's characters and then for its camp. Null is none. */
type Roster = (Letter | null)[];

interface Staffing extends MissionPlan {
  roster: Roster;
}

const LEAST_GAIN = 0.005;

/** The ways to staff the missions of one place. */
class Post {
  readonly idle: Roster;
  private readonly team: Character[];
  private readonly letters: Letter[];
  private readonly needsGuard: boolean;
  private readonly ventures = new Map<string, Venture | null>();

  constructor(
    private readonly valuation: Valuation,
    private readonly forecast: Forecast,
    private readonly board: Board,
    side: Side,
    private readonly at: string,
  ) {
    this.team = freeAt(board, side, at).filter(({ disabled }) => !disabled);
    this.idle = [...this.team.map(() => null), ...(workingCamps(board, side).includes(at) ? [null] : [])];
    this.letters = this.idle.length > 0 ? LETTERS.filter((letter) => forecast.isWorthTrying(at, letter)) : [];
    this.needsGuard =
      captivesAt(board, enemyOf(side), at).length > 0 && unitsAt(board, side, at).length === 0;
  }

  private mayRun(letter: Letter, members: Character[], byCamp: boolean): boolean {
    if (byCamp) return members.length === 0 && MISSIONS[letter].camp === true;
    const isFormed = letter === 'Q' ? members.length === 1 : members.every(({ withTroops }) => !withTroops);
    return isFormed && members.some((who) => mayLead(this.board, who, letter));
  }

  private venture(letter: Letter, roster: Roster): Venture | null {
    const key = letter + roster.map((each) => Number(each === letter)).join('');
    const known = this.ventures.get(key);
    if (known !== undefined) return known;
    const members = this.team.filter((_, index) => roster[index] === letter);
    const mayRun = this.mayRun(letter, members, roster[this.team.length] === letter);
    const venture = mayRun ? this.forecast.venture(this.at, letter, members) : null;
    this.ventures.set(key, venture);
    return venture;
  }

  /** Null if the rules forbid it. Its `worth` is that of the wounds which the idle heal. */
  staffing(roster: Roster): Staffing | null {
    const isGuarded = this.team.some((_, index) => (roster[index] ?? 'Q') === 'Q');
    if (this.needsGuard && this.team.length > 0 && !isGuarded) return null;
    const tried = this.letters.filter((letter) => roster.includes(letter));
    const ventures = tried.flatMap((letter) => this.venture(letter, roster) ?? []);
    if (ventures.length < tried.length) return null;
    const healed = this.team.map((who, index) =>
      roster[index] || who.busy ? 0 : this.valuation.woundsOf(who),
    );
    return { roster, ventures, worth: sum(healed) };
  }

  /** One character takes another mission, or his whole group does. */
  *changesTo(roster: Roster): Iterable<Roster> {
    for (const to of [...this.letters, null])
      for (const [index, from] of roster.entries()) {
        if (from === to) continue;
        yield roster.with(index, to);
        const isFirstOfSeveral = roster.indexOf(from) === index && roster.lastIndexOf(from) > index;
        if (isFirstOfSeveral)
          yield roster.map((each, at) => (each === from && at < this.team.length ? to : each));
      }
  }
}

const hasRebellion = (ventures: Venture[]): number => Number(ventures.some(({ letter }) => letter === 'R'));

/** Start Rebellion comes after the missions that could bring unrest. */
const inOrder = (staffings: Staffing[]): Venture[][] =>
  staffings.map(({ ventures }) => ventures).sort((a, b) => hasRebellion(a) - hasRebellion(b));

/** Starts with everybody idle, and makes the best change for as long as one gains. */
export function planMissions(
  valuation: Valuation,
  board: Board,
  side: Side,
  facts: PlanetFacts,
): MissionPlan {
  const forecast = new Forecast(valuation, board, side, facts);
  const posts = placesOf(facts.id)
    .map((at) => new Post(valuation, forecast, board, side, at))
    .filter(({ idle }) => idle.length > 0);
  const worthOf = (staffings: Staffing[]): number =>
    forecast.worthOf(inOrder(staffings)) + sum(staffings.map(({ worth }) => worth));
  let best = posts.flatMap((post) => post.staffing(post.idle) ?? []);
  let worth = worthOf(best);
  for (let present = null; present !== best;) {
    present = best;
    for (const [index, post] of posts.entries())
      for (const roster of post.changesTo(present[index]?.roster ?? [])) {
        const staffing = post.staffing(roster);
        const changed: Staffing[] | null = staffing && present.with(index, staffing);
        const changedWorth = changed ? worthOf(changed) : -Infinity;
        if (changed && changedWorth > worth + LEAST_GAIN) [best, worth] = [changed, changedWorth];
      }
  }
  const ventures = inOrder(best).flatMap((some) =>
    some.toSorted((a, b) => hasRebellion([a]) - hasRebellion([b])),
  );
  return { ventures, worth };
}
