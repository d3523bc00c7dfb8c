/** What the template of a seat's page is given. */
import { infoOn } from '../../engine/info.js';
import type { Game, Picture } from '../../engine/ruleset.js';
import type { PageReceipt } from '../../judge/model/page-form.js';
import type { Question } from '../../judge/seat/questions.js';
import type { SeatPage } from '../../judge/seat/seat-page.js';
import { capitalised } from '../../language/phrases.js';
import { gathered } from '../../reports/plain.js';
import { storyView } from '../story-view.js';
import { linkTo, progressOf, TABS, type Address } from './address.js';
import { answerView } from './answer-view.js';
import { resume, type Answering } from './answering.js';
import { stampOf } from './changes.js';
import type { Drawings } from './drawings.js';
import { markText, type Sent } from './forms.js';
import type { Layers } from './layers.js';
import { mapView } from './map-view.js';
import { historyView, pressView, stepAt, tableView, unanswered } from './tab-views.js';

export type Receipt = Omit<PageReceipt, 'key'> & Pick<Sent, 'from' | 'typed'>;

export interface PageRequest {
  address: Address;
  receipt?: Receipt;
  /** The keys of the layers that the browser has already. Only the page's script gives them. */
  held?: string[];
}

/** What is kept from one tap to the next. */
export interface Caches {
  drawings: Drawings;
  layers: Layers;
}

async function sceneOf(
  picture: Picture<Game>,
  page: SeatPage,
  answering: Answering | null,
  address: Address,
): Promise<unknown> {
  const { view, seat, question } = page;
  if (address.tab === 'history') return page.history.scene(stepAt(page, address));
  const lines = answering?.sketch.length ? answering.sketch : (question?.held ?? []);
  const preview = picture.preview?.(view, seat, lines);
  // Once the player has begun, the arrows of what has happened would be taken for his own.
  if (preview && (lines.length > 0 || answering?.walk.undone)) return preview;
  const withArrows = picture.scene(view, page.recentEvents);
  // The picture for a mail may leave places out to save room, and here each must be there to tap.
  const placeCount = (scene: unknown): number => picture.places?.(scene).length ?? 0;
  return preview && placeCount(withArrows) < placeCount(preview) ? preview : withArrows;
}

function aboutView(
  { game, view, seat }: SeatPage,
  address: Address,
  placeId: string | undefined,
): object | null {
  if (address.about === undefined) return null;
  const cards = (game.tabletop?.cards(view, seat) ?? []).flatMap((row) => row.cards);
  return {
    blocks: gathered(infoOn(game.words, view, seat, address.about)),
    cards: cards.filter(({ place }) => place !== undefined && place === placeId),
    close: linkTo({ ...address, about: undefined, sent: undefined }),
  };
}

function standingOffers({ game, view, seat, held, table }: SeatPage): object[] {
  const offers = table.isOver ? [] : (game.tabletop?.standing(view, seat) ?? []);
  return offers
    .map(({ order, does }) => ({ line: game.words.write({ type: 'always', standing: order }), does }))
    .filter(({ line }) => !held.some(({ lines }) => lines.includes(line)));
}

function menusOf({ game, view, seat, table }: SeatPage): object[] {
  const menus = table.isOver ? [] : (game.tabletop?.menus?.(view, seat) ?? []);
  return menus.map(({ groups, ...menu }) => ({
    ...menu,
    groups: groups.map(({ title, orders }) => ({
      title,
      lines: orders.map((order) => game.words.write({ type: 'order', order })),
    })),
  }));
}

function moveView(page: SeatPage, answering: Answering | null, ahead: Question[], address: Address): object {
  const { game, view, seat, question, table, history } = page;
  const { step } = table;
  const outcomes = page.recentEvents.filter((event) => game.tabletop?.isOutcome?.(event, seat));
  const parts = game.words.positionParts(view, seat);
  return {
    answer: answering && answerView(page, answering, progressOf(address), address),
    change: question?.isSealed && !answering ? linkTo({ step, change: true }) : null,
    contest: table.isOver ? null : game.tabletop?.contest?.(view, seat, answering?.sketch ?? []),
    secrets: gathered(parts.flatMap(({ repeated, blocks }) => (repeated === 'always' ? blocks : []))),
    position: gathered(parts.flatMap(({ repeated, blocks }) => (repeated === 'always' ? [] : blocks))),
    story: storyView(page.story, 0, history.roundName),
    news: answering?.walk.undone ? null : page.news,
    outcomes: answering?.walk.undone
      ? []
      : gathered(outcomes.flatMap((event) => game.words.tell(event, seat))),
    vote: page.vote,
    held: page.held,
    holdsStepOpen: page.holdsStepOpen,
    isAbsent: page.isAbsent,
    ahead: ahead.map(({ title, ask }) => ({
      title: capitalised(title),
      href: linkTo({ step, ahead: title, kind: ask.kind }),
    })),
    standing: standingOffers(page),
    menus: menusOf(page),
    defaultLines: page.defaultLines,
    wording: question && address.wording ? gathered(question.wording()) : null,
    showWording: question && linkTo({ ...progressOf(address), wording: true }),
  };
}

export async function pageView(
  page: SeatPage,
  { drawings, layers }: Caches,
  request: PageRequest,
): Promise<object> {
  const { game, view, seat, ahead } = page;
  const { answering, progress, hasPassed } = resume(page, ahead, request.address);
  const address = { ...request.address, ahead: undefined, kind: undefined, ...progress };
  const { tab } = address;
  const viewer = `${page.table.id} ${seat}`;
  const drawing =
    game.picture && drawings.of(viewer, game.picture, await sceneOf(game.picture, page, answering, address));
  const tabs = {
    move: () => moveView(page, answering, ahead, address),
    cards: () => ({ rows: game.tabletop?.cards(view, seat) ?? [] }),
    press: () => pressView(page, address),
    history: () => historyView(page, address),
    table: () => tableView(page, address),
  };
  const { receipt, held } = request;
  const lookAt = game.tabletop?.lookAt(view, seat, answering?.question.ask ?? null) ?? [];
  return {
    tab,
    [tab]: await tabs[tab](),
    game: { ...page.table, roundName: page.history.roundName },
    heading: page.heading,
    mark: markText(page.mark),
    stamp: stampOf(page),
    tabs: TABS.map((name) => ({
      name,
      label: capitalised(name),
      href: linkTo({ ...progress, tab: name }),
      count: name === 'press' ? unanswered(page).length : 0,
    })),
    here: linkTo({ ...address, sent: undefined, about: undefined }),
    layer: (id: string, markup: string) => layers.of(viewer, held ?? [], id, markup),
    aboutLink: (name: string) => linkTo({ ...address, sent: undefined, about: name }),
    about: aboutView(page, address, drawing?.places.find(({ name }) => name === address.about)?.id),
    map:
      drawing &&
      mapView(drawing, {
        answering: tab === 'move' ? answering : null,
        address,
        hasScript: held !== undefined,
        lookAt,
      }),
    hasPassed: hasPassed && !receipt,
    receipt: receipt && { ...receipt, blocks: gathered(receipt.blocks) },
  };
}
