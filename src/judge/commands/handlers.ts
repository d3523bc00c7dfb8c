/** The handler of every account, table and master command. A command that has none does not compile. */
import { Refused, type TableCommand } from '../model/command.js';
import { accountCommands } from './account.js';
import { addressCommands } from './addresses.js';
import { awayCommands } from './away.js';
import type { Handlers } from './context.js';
import { creatingCommands } from './creating.js';
import { helpCommand } from './help.js';
import { historyCommand } from './history.js';
import { inquiries } from './inquiries.js';
import { invitationCommands } from './invitations.js';
import { joiningCommands } from './joining.js';
import { masterCommands } from './master.js';
import { positionCommands } from './positions.js';
import { pressCommands } from './press.js';
import { seasonCommands } from './season.js';
import { settingCommands } from './settings.js';
import { standInCommands } from './stand-ins.js';
import { startCommand } from './start.js';
import { unsubscribeCommand } from './unsubscribe.js';
import { voteCommand } from './votes.js';

export const HANDLERS: Handlers<TableCommand['type']> = {
  ...accountCommands,
  ...addressCommands,
  ...awayCommands,
  ...creatingCommands,
  ...helpCommand,
  ...historyCommand,
  ...inquiries,
  ...invitationCommands,
  ...joiningCommands,
  ...masterCommands,
  ...positionCommands,
  ...pressCommands,
  ...seasonCommands,
  ...settingCommands,
  ...standInCommands,
  ...startCommand,
  ...unsubscribeCommand,
  ...voteCommand,
  // A CONFIRM that releases a held mail never comes here.
  confirm({ reply }) {
    const cause = reply.signedIn
      ? 'Nothing is waiting for that.'
      : 'This mail is not signed in, so it confirms nothing.';
    throw new Refused(
      `${cause} CONFIRM works once, in a reply to the mail that asks for it, within 48 hours.`,
    );
  },
};
