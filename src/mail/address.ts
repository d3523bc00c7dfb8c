import { domainToASCII } from 'node:url';

/** No quoted form, and no % or !, by which a relay would send `victim+x%evil.example@` elsewhere. */
const ATOM = /^[\p{L}\p{M}\p{N}#$&'*+/=?^_`{|}~-]+$/u;
const LABEL = /^(?!-)[a-z0-9_-]{1,63}(?<!-)$/;
const LONGEST_ADDRESS = 254;

/** Who an address is: lower case and without a +tag. Null if it is not one well-formed address. */
export function personOf(address: string): string | null {
  if (address.length > LONGEST_ADDRESS) return null;
  const [local, written, extra] = address.split('@');
  if (!local || !written || extra !== undefined || /[^\p{L}\p{M}\p{N}._-]/u.test(written)) return null;
  const domain = domainToASCII(written);
  if (!local.split('.').every((atom) => ATOM.test(atom))) return null;
  if (!domain.split('.').every((label) => LABEL.test(label))) return null;
  const tag = local.indexOf('+', 1);
  // Only ASCII is folded: the Kelvin sign's lower case is "k", which would make one person of two.
  const name = (tag < 0 ? local : local.slice(0, tag)).replace(/[A-Z]/g, (letter) => letter.toLowerCase());
  return `${name}@${domain}`;
}

export const domainOf = (address: string): string => address.slice(address.lastIndexOf('@') + 1);
