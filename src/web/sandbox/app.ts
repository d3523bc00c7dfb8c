/** The sandbox's pages: a mail program for several players, and buttons that start a practice game. */
import type { Context, Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { simpleParser } from 'mailparser';
import type { Logger } from 'pino';
import { PublicRecord } from '../../judge/public/public-record.js';
import { oneOf } from '../../language/phrases.js';
import { oneLine } from '../../reports/plain.js';
import { addGamePages } from '../game-pages.js';
import { numberParameter, found, newApp, page, pageNumber, png, errorPage } from '../pages.js';
import { addPlayPages } from '../play/routes.js';
import { Queue } from '../queue.js';
import type { Filed, Player } from './mailboxes.js';
import { Once } from './once.js';
import { ownOriginOnly } from './own-origin.js';
import { practiceSeats, startPractice } from './practice.js';
import type { Sandbox, Writing } from './sandbox.js';
import { frameView, inboxPath, inboxView, mailPath, mailView, playFrameView, practiceView } from './views.js';

const LONGEST_NAME = 40;
const MOST_FORM_BYTES = 1024 * 1024;
const MAIL = `/players/:player/mail/${numberParameter('mail')}`;

const formOf = async (c: Context): Promise<URLSearchParams> => new URLSearchParams(await c.req.text());

/** What is in the box. A choice goes above it, but the DONE that ends a choice goes below, as do copied lines. */
function draftOf(form: URLSearchParams): string {
  const field = (name: string): string => form.get(name)?.replaceAll('\r\n', '\n').trimEnd() ?? '';
  const choice = field('choice').split('\n');
  const done = choice.at(-1) === 'DONE' ? choice.pop() : undefined;
  return [...choice, field('text'), field('lines'), done].filter(Boolean).join('\n');
}

function addMailPages(app: Hono, sandbox: Sandbox, once: Once): void {
  const { mailboxes } = sandbox;
  const playerOf = (c: Context): Player => found(mailboxes.player(c.req.param('player') ?? ''), 'player');
  const opened = (c: Context): [Player, Filed] => {
    const me = playerOf(c);
    return [me, found(mailboxes.mails(me)[Number(c.req.param('mail')) - 1], 'mail')];
  };
  const showMail = async (c: Context, draft: string | null, fault?: string): Promise<Response> => {
    const [me, mail] = opened(c);
    mailboxes.markRead(me, mail);
    const view = await mailView(sandbox, me, mail, c.req.query('part') === 'text');
    return page(
      c,
      'mail',
      { ...(await frameView(sandbox, me)), ...view, ...(draft !== null && { draft }), fault },
      fault ? 422 : 200,
    );
  };
  const showBlank = async (c: Context, fault?: string): Promise<Response> =>
    page(c, 'write', { ...(await frameView(sandbox, playerOf(c))), fault }, fault ? 422 : 200);
  const send = async (c: Context, form: URLSearchParams, me: Player, writing: Writing): Promise<Response> =>
    c.redirect(await once.run(form, async () => mailPath(me, await sandbox.write(me, writing))), 303);
  const EMPTY = 'The mail is empty, so it was not sent. Write a command, such as HELP.';

  app.get('/players/:player', async (c) => {
    const me = playerOf(c);
    const view = found(inboxView(sandbox, me, found(pageNumber(c), 'page')), 'page');
    return page(c, 'inbox', { ...(await frameView(sandbox, me)), ...practiceView(sandbox), ...view });
  });

  app.get('/players/:player/write', (c) => showBlank(c));
  app.post('/players/:player/write', async (c) => {
    const [me, form] = [playerOf(c), await formOf(c)];
    const [text, subject] = [draftOf(form), form.get('subject') ?? ''];
    if (`${text}${subject}`.trim() === '') return showBlank(c, EMPTY);
    return send(c, form, me, { text, subject });
  });

  app.get(MAIL, (c) => showMail(c, null));
  app.post(`${MAIL}/draft`, async (c) => showMail(c, `${draftOf(await formOf(c))}\n`));
  app.post(MAIL, async (c) => {
    const [[me, answers], form] = [opened(c), await formOf(c)];
    const text = draftOf(form);
    if (answers.kind === 'sent')
      return errorPage(c, 422, 'Not sent', 'Reply to a mail of the judge, not to your own.');
    if (text === '') return showMail(c, '', EMPTY);
    return send(c, form, me, { text, answers });
  });
  // A page that a form led to may be asked for again, from the address bar or the history.
  app.get(`${MAIL}/draft`, (c) => c.redirect(mailPath(...opened(c))));

  app.get(`${MAIL}/map.png`, async (c) => {
    const { attachments } = await simpleParser(mailboxes.raw(...opened(c)), { keepCidLinks: true });
    return png(c, found(attachments[0], 'map').content);
  });
  app.get(`${MAIL}/files/:name`, async (c) => {
    const { attachments } = await simpleParser(mailboxes.raw(...opened(c)));
    const file = attachments.find(({ filename }) => filename === c.req.param('name'));
    return c.text(found(file, 'file').content.toString());
  });
  app.get(`${MAIL}/source`, (c) => c.text(mailboxes.raw(...opened(c)).toString()));
}

export function sandboxApp(sandbox: Sandbox, log: Logger): Hono {
  const { mailboxes, judge } = sandbox;
  const starts = new Queue();
  const once = new Once();
  const app = newApp(log, { mailPath: '/players/:player/mail/*', gate: ownOriginOnly });
  app.use(
    bodyLimit({
      maxSize: MOST_FORM_BYTES,
      onError: (c) => errorPage(c, 413, 'Not sent', 'That is more than a megabyte. Go back and shorten it.'),
    }),
  );
  const showHome = async (c: Context, fault?: string, name?: string): Promise<Response> =>
    page(
      c,
      'home',
      { ...(await frameView(sandbox, null)), ...practiceView(sandbox), fault, name },
      fault ? 422 : 200,
    );

  addPlayPages(app, judge, { frame: (seatPage) => playFrameView(sandbox, seatPage) });
  // What a seat's page has caused is delivered before any mailbox is shown.
  app.use('/players/*', async (_, next) => {
    await sandbox.deliver();
    await next();
  });
  app.get('/', (c) => showHome(c));
  app.get('/inbox', (c) => c.redirect(inboxPath(found(mailboxes.players()[0], 'player'))));

  app.post('/players', async (c) => {
    const name = oneLine((await formOf(c)).get('name') ?? '');
    if (name === '' || name.length > LONGEST_NAME)
      return showHome(c, `A name has from 1 to ${LONGEST_NAME} characters.`, name);
    if (mailboxes.players().some((player) => player.name === name))
      return showHome(c, 'There is a player of that name already. Choose another.', name);
    return c.redirect(inboxPath(mailboxes.addPlayer(name)), 303);
  });

  app.post('/players/:player/practice', async (c) => {
    const form = await formOf(c);
    const game = found(
      judge.config.games.find(({ id }) => id === form.get('game')),
      'kind of game',
    );
    const preset = game.presets?.find(({ name }) => name === form.get(`preset-${game.id}`));
    const title = preset?.name ?? game.title;
    const seats = practiceSeats(game, preset?.options);
    const seat = form.get(`seat-${game.id}`);
    if (seat !== null && !seats.some(({ id }) => id === seat)) {
      const text = `${title} does not have that seat. Go back, and pick ${oneOf(seats.map(({ name }) => name))}.`;
      return errorPage(c, 422, 'Not started', text);
    }
    const practice = {
      ruleset: game.id,
      options: preset?.options,
      player: found(mailboxes.player(c.req.param('player')), 'player'),
      seat,
      company: mailboxes.players().filter(({ id }) => form.getAll('with').includes(id)),
      hasStrongBots: form.get('bots') === 'strong',
    };
    const people = new Set([practice.player, ...practice.company].map(({ id }) => id)).size;
    if (people > seats.length) {
      const text = `${title} has ${seats.length} seats, and you and your guests are ${people}. Go back, and tick fewer.`;
      return errorPage(c, 422, 'Not started', text);
    }
    const path = await once.run(form, async () => {
      const { master, report } = await starts.run(() => startPractice(sandbox, practice));
      return (form.get('by') === 'page' && report.page) || mailPath(master, report);
    });
    return c.redirect(path, 303);
  });

  addMailPages(app, sandbox, once);
  addGamePages(app, new PublicRecord(judge.config, judge.store.records), '/games');
  return app;
}
