import { existsSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { Exit, print } from './exit.js';
import { progress } from './progress.js';
import { readSettings } from './settings.js';
import { withJudge } from './wiring.js';

export async function backup(file: string): Promise<void> {
  const settings = readSettings();
  if (!existsSync(dirname(file))) throw new Exit('usage', `There is no folder ${dirname(file)}.`);
  if (resolve(settings.databaseUrl.replace(/^sqlite:/, '')) === resolve(file))
    throw new Exit('usage', `${file} is the database itself.`);
  // An older backup of that name stays until the new one is whole.
  const draft = `${file}.${process.pid}.part`;
  try {
    writeFileSync(draft, '', { mode: 0o600 });
    await withJudge(settings, null, ({ store }) => store.backUp(draft, (rows) => progress(rows, 'rows')));
    renameSync(draft, file);
  } finally {
    rmSync(draft, { force: true });
  }
  print(`Wrote ${file}, an SQLite database. It holds every game's secrets.`);
}
