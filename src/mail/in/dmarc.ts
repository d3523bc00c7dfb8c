import { domainToASCII } from 'node:url';
import { domainOf } from '../address.js';
import { type Head, withoutComments } from './head.js';
import type { Incoming, Sender } from './incoming.js';

/** The value of ROOKERY_AUTHSERV_ID for Microsoft 365, whose header has no id. */
export const MICROSOFT = 'microsoft';

interface Results {
  id: string;
  /** Such as "dmarc=pass header.from=example.org". */
  clauses: string[];
}

/** The Authentication-Results headers (RFC 8601), topmost first. */
export function authenticationResults(head: Head): Results[] {
  return head.all('authentication-results').map((value, index) => {
    const clauses = withoutComments(value.replace(/^"([\w.-]{1,253})"/, '$1'))
      .toLowerCase()
      .split(';')
      .map((clause) => clause.replace(/\s+/g, ' ').replace(/ ?= ?/g, '=').trim());
    const opening = clauses[0] ?? '';
    // Microsoft writes its header above all others; one further down with no id is anybody's.
    if (opening.includes('=')) return { id: index === 0 ? MICROSOFT : '', clauses };
    const [id = ''] = opening.split(' ');
    return { id: id === MICROSOFT ? '' : id, clauses };
  });
}

/** Only the believed provider's topmost header counts: the sender can write any below it. */
export function dmarcOf(head: Head, sender: Sender | null, authservId: string | null): Incoming['dmarc'] {
  const believed = authservId?.trim().toLowerCase();
  if (!believed || !sender) return 'none';
  const clauses = authenticationResults(head).find(({ id }) => id === believed)?.clauses ?? [];
  const verdicts = clauses
    .filter((clause) => clause.startsWith('dmarc='))
    .map((clause) => {
      const [result, ...properties] = clause.split(' ');
      const from = properties.find((property) => property.startsWith('header.from='))?.split('=')[1];
      const matches = domainToASCII(domainOf(from ?? '').slice(0, 253)) === domainOf(sender.id);
      if (result === 'dmarc=fail' && (matches || from === undefined)) return 'fail';
      return result === 'dmarc=pass' && matches ? 'pass' : 'none';
    });
  if (verdicts.includes('fail')) return 'fail';
  return verdicts.length > 0 && verdicts.every((verdict) => verdict === 'pass') ? 'pass' : 'none';
}
