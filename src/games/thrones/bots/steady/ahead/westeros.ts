/** What can be answered as soon as the Westeros cards are turned up. */
import type { Random } from '../../../../../engine/random.js';
import {
  auctionsIn,
  choicesFor,
  expects,
  mustTrim,
  prospectsOf,
  resupplied,
} from '../../../advance/prospects.js';
import { editionOf } from '../../../data/edition.js';
import type { AreaId } from '../../../data/shape.js';
import { areaOf, castlesOf, houseOf, occupier } from '../../../rules/board.js';
import { linesOf } from '../../../rules/orders.js';
import { outlookOf, threatAhead } from '../answers.js';
import { bidFor } from '../auctions.js';
import { strongestOf } from '../cards.js';
import { choose } from '../choices.js';
import { leastLosses } from '../losses.js';
import { levy, THE_REST } from '../mustering.js';
import { Outlook } from '../outlook.js';
import { plain, type Line, type Mail } from './mail.js';

/** Each bid comes out of what the earlier ones leave. */
function writeBids(mail: Mail, random: Random): void {
  const { view, seat } = mail;
  const [given] = linesOf(mail.answer, 'bid');
  let power = houseOf(view, seat).power - (given?.power ?? 0);
  for (const auction of new Set(auctionsIn(prospectsOf(view, seat), 'bid'))) {
    if (auction === given?.auction) continue;
    const bid = bidFor(view, seat, auction, { power, threat: threatAhead(view, seat) }, random);
    mail.add({ type: 'bid', power: bid, auction });
    power -= bid;
  }
}

function writeChoices(mail: Mail): void {
  const { view, seat } = mail;
  for (const occasion of choicesFor(view, seat, prospectsOf(view, seat))) {
    const { choices = {} } = editionOf(view).westerosCard(occasion);
    const options = [...Object.keys(choices), 'nothing'];
    mail.add({ type: 'choose', option: choose(view, seat, { occasion, options, does: 'event' }) });
  }
}

/** A house that musters earlier may take an empty sea, so a castle that launches ships there has a second plan. */
function writeMuster(mail: Mail): void {
  const { view, seat } = mail;
  const outlook = outlookOf(view, seat);
  const isOpenSea = (id: AreaId): boolean => areaOf(view, id).kind === 'sea' && !occupier(view, id);
  const levies = levy(outlook, castlesOf(view, seat));
  const lines = levies.map((own): Line => {
    const { area, builds } = own;
    const seas = new Set(builds.flatMap(({ to }) => (to && isOpenSea(to) ? [to] : [])));
    if (seas.size === 0) return plain({ type: 'muster', ...own });
    const others = levies.filter((other) => other !== own);
    const [instead] = levy(outlook, [area], others, areaOf(view, area).neighbours.filter(isOpenSea));
    return {
      type: 'if',
      condition: [...seas].map((sea) => ({ test: 'empty', area: sea })),
      then: { type: 'muster', ...own },
      else: { type: 'muster', area, builds: instead?.builds ?? [] },
    };
  });
  mail.addLines([...lines, plain(THE_REST)]);
}

export function writeWesteros(mail: Mail, random: Random): void {
  const { view, seat } = mail;
  const prospects = prospectsOf(view, seat);
  writeChoices(mail);
  if (mustTrim(view, seat, prospects))
    mail.add(...leastLosses(new Outlook(resupplied(view, seat), seat, false), null));
  if (expects(prospects, 'mustering') && mail.held.answering?.ask.kind !== 'muster') writeMuster(mail);
  writeBids(mail, random);
  const card = strongestOf(view, houseOf(view, seat).discards);
  if (card && expects(prospects, 'wildlings')) mail.add({ type: 'recover', card });
}
