/** The master's `SET` commands for a game's options and its password. The table's rules are among his powers. */
import { isPlayer } from '../match.js';
import type { Table } from '../table.js';
import { durationText } from '../time.js';
import { Refused, type CommandOf } from './command.js';
import type { Handlers } from './errand.js';
import { sealed } from './password.js';

export const settingText = ({ name, value }: CommandOf<'setting'>): string =>
  `SET ${name.toUpperCase()} ${typeof value === 'string' ? value : durationText(value ?? 0)}`;

export function checkForming(table: Table): void {
  if (table.referee) throw new Refused('That can be set only before the start.');
}

export const settingCommands: Handlers<'option' | 'password'> = {
  async option(errand, { name, value }) {
    const table = await errand.masterTable();
    checkForming(table);
    const joined = table.match.members.filter(isPlayer).length;
    if (name === 'players' && Number(value) < joined)
      throw new Refused(`${joined} players have joined already.`);
    table.match.options[name] = value;
    return '';
  },

  async password(errand, { password }) {
    const table = await errand.masterTable();
    table.match.password = password === null ? null : sealed(password);
    const said = password === null ? 'The game is public.' : 'The game is private, with a new password.';
    if (table.referee) table.announce(`The master has changed who may come in. ${said}`);
    return said;
  },
};
