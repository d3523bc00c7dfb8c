import { existsSync } from 'node:fs';
import { isOutage } from '../store/connect.js';
import { Exit, messageOf, print } from './exit.js';
import { progress } from './progress.js';
import { readSettings } from './settings.js';
import { withJudge } from './wiring.js';

export async function restore(file: string): Promise<void> {
  if (!existsSync(file)) throw new Exit('usage', `There is no file ${file}.`);
  await withJudge(readSettings(), null, ({ store }) =>
    store
      .restore(file, (rows) => progress(rows, 'rows'))
      .catch((error: unknown) => {
        throw isOutage(error) ? error : new Exit('failed', `${file} was not restored: ${messageOf(error)}`);
      }),
  );
  print(`Restored ${file}.`);
}
