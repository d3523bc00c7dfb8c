/** What the sandbox's templates are given. */
import { randomUUID } from 'node:crypto';
import { simpleParser } from 'mailparser';
import type { SeatPage } from '../../judge/seat/seat-page.js';
import { timeText } from '../../language/time.js';
import { mailInPage, refusalsIn } from './mail-in-page.js';
import type { Filed, Player } from './mailboxes.js';
import { practiceSeats } from './practice.js';
import type { Sandbox } from './sandbox.js';

const MAILS_A_PAGE = 30;
const MAILS_BESIDE = 6;

const NO_ANSWER: Record<string, string> = {
  silence:
    'The judge has fallen silent, after several mails with no command in them. Write one, such as HELP.',
  machine: 'The judge took this for the mail of a machine, such as an absence notice, and ignored it.',
  'set aside': 'The judge failed on this mail and has set it aside. The fault is in its log.',
};

export const inboxPath = ({ id }: Player): string => `/players/${id}`;
export const mailPath = (player: Player, { number }: Filed): string => `${inboxPath(player)}/mail/${number}`;

const lineOf = (player: Player, mail: Filed): object => ({
  ...mail,
  subject: mail.subject || '(no subject)',
  path: mailPath(player, mail),
  time: timeText(mail.date, 'UTC'),
});

/** The bar above every page: the players, each with his unread mail and the questions that he owes. */
export async function frameView(sandbox: Sandbox, me: Player | null): Promise<object> {
  const players = [];
  for (const player of sandbox.mailboxes.players()) {
    const mails = sandbox.mailboxes.mails(player);
    const questions = (await sandbox.owedBy(player)).flatMap(
      (id) => mails.findLast(({ game, asks }) => asks && game === id) ?? [],
    );
    players.push({
      ...player,
      isMe: player.id === me?.id,
      inbox: inboxPath(player),
      unread: mails.filter(({ read }) => !read).length,
      questions: questions.toSorted((a, b) => b.number - a.number).map((mail) => lineOf(player, mail)),
    });
  }
  return {
    players,
    me: players.find(({ isMe }) => isMe) ?? null,
    judge: sandbox.judge.config.address,
    once: randomUUID(),
  };
}

/** What the sandbox adds to a seat's page: the way to the inbox, and to the other players who are to move. */
export async function playFrameView(sandbox: Sandbox, { person, table }: SeatPage): Promise<object> {
  const players = sandbox.mailboxes.players();
  const me = players.find(({ address }) => address === person);
  const others = [];
  for (const player of players.filter((other) => other !== me)) {
    const path = sandbox.mailboxes
      .mails(player)
      .findLast(({ game, page }) => page && game === table.id)?.page;
    if (path && (await sandbox.owedBy(player)).includes(table.id)) others.push({ name: player.name, path });
  }
  return { inbox: me ? inboxPath(me) : '/', others };
}

export const practiceView = ({ judge }: Sandbox): object => ({
  games: judge.config.games.map((game) => {
    const { id, title, presets = [] } = game;
    const seats = [{}, ...presets.map(({ options }) => options)].flatMap((options) =>
      practiceSeats(game, options),
    );
    const isFirst = (seat: (typeof seats)[number], at: number): boolean =>
      seats.findIndex((other) => other.id === seat.id) === at;
    return { id, title, presets: presets.map(({ name }) => name), seats: seats.filter(isFirst) };
  }),
});

/** Null past the last page. */
export function inboxView({ mailboxes }: Sandbox, me: Player, page: number): object | null {
  const mails = mailboxes.mails(me).toReversed();
  const shown = mails.slice((page - 1) * MAILS_A_PAGE, page * MAILS_A_PAGE);
  if (page > 1 && shown.length === 0) return null;
  return { mails: shown.map((mail) => lineOf(me, mail)), page, more: mails.length > page * MAILS_A_PAGE };
}

export async function mailView(
  { mailboxes }: Sandbox,
  me: Player,
  mail: Filed,
  asText: boolean,
): Promise<object> {
  const mails = mailboxes.mails(me);
  const { html, text, attachments } = await simpleParser(mailboxes.raw(me, mail), { keepCidLinks: true });
  const line = (other: Filed | undefined): object | null => (other ? lineOf(me, other) : null);
  const newest = mails.findLast(({ game, kind }) => game !== null && game === mail.game && kind === 'report');
  const answered = mails.find(({ messageId }) => messageId === mail.inReplyTo);
  const refusals = mail.kind === 'sent' ? [] : refusalsIn(text ?? '');
  const lastMap = mails.slice(0, mail.number).findLast(({ game, hasMap }) => hasMap && game === mail.game);
  return {
    mail: line(mail),
    refusals,
    draft: (refusals.length > 0 && answered?.typed) || '',
    lastMap: lastMap === mail ? null : line(lastMap),
    text,
    files: attachments.flatMap(({ filename, contentType }) =>
      contentType === 'application/yaml' ? filename : [],
    ),
    hasHtml: Boolean(html),
    html: html && !asText ? mailInPage(html, mailPath(me, mail)) : null,
    older: line(mails[mail.number - 2]),
    newer: line(mails[mail.number]),
    answered: line(answered),
    answer: line(mails.find(({ inReplyTo }) => inReplyTo === mail.messageId)),
    noAnswer: NO_ANSWER[mail.handling ?? ''] ?? null,
    overtakenBy: newest && newest.number > mail.number && mail.kind !== 'press' ? line(newest) : null,
    mails: mails
      .filter(({ kind }) => kind !== 'sent')
      .slice(-MAILS_BESIDE)
      .reverse()
      .map(line),
  };
}
