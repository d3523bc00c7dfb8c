import type { SendMailOptions } from 'nodemailer';
import MailComposer from 'nodemailer/lib/mail-composer';
import type { Outgoing } from './outgoing.js';

const FIELD_NAME = /^(?:X-[A-Za-z0-9-]{1,60}|Auto-Submitted|List-Unsubscribe)$/i;
const MESSAGE_ID = /^<[!-;=?-~]{1,900}>$/;

const oneLine = (text: string): string => text.replace(/[\p{Cc}\u2028\u2029]+/gu, ' ').trim();

function attachmentsOf({ picture, files = [] }: Outgoing): SendMailOptions['attachments'] {
  const pictures = (picture ? [picture] : []).map(({ name, cid, png }) => ({
    filename: oneLine(name),
    cid: oneLine(cid),
    content: png,
    contentType: 'image/png',
  }));
  const positions = files.map(({ name, text }) => ({
    filename: oneLine(name),
    content: text,
    contentType: 'application/yaml',
  }));
  return [...pictures, ...positions];
}

/** A mail as nodemailer takes it. No value can add a header or a recipient. */
export function messageOf(mail: Outgoing): SendMailOptions {
  const own = Object.entries(mail.headers).filter(([name]) => FIELD_NAME.test(name));
  const { html, inReplyTo } = mail;
  return {
    from: { name: '', address: oneLine(mail.from) },
    to: { name: '', address: mail.to },
    messageId: oneLine(mail.messageId),
    date: new Date(mail.date),
    subject: oneLine(mail.subject),
    inReplyTo: inReplyTo && MESSAGE_ID.test(inReplyTo) ? inReplyTo : undefined,
    references: mail.references.filter((id) => MESSAGE_ID.test(id)),
    headers: {
      ...Object.fromEntries(own.map(([name, value]) => [name, oneLine(value)])),
      'X-Auto-Response-Suppress': 'All',
    },
    text: mail.text,
    html: html ?? undefined,
    attachments: attachmentsOf(mail),
    // Never base64 for text, so that a raw .eml can be read.
    textEncoding: 'quoted-printable',
    disableFileAccess: true,
    disableUrlAccess: true,
  };
}

/** Lays a mail out as MIME. */
export const compose = (mail: Outgoing): Promise<Buffer> =>
  new MailComposer({ ...messageOf(mail), newline: 'windows' }).compile().build();
