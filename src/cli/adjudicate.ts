import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { parseAllDocuments } from 'yaml';
import { playCase } from '../engine/cases.js';
import { isRefusal } from '../language/refusal.js';
import { Exit, messageOf, print } from './exit.js';
import { games } from './games.js';

function caseFiles(path: string): string[] {
  if (!statSync(path).isDirectory()) return [path];
  const names = readdirSync(path, { recursive: true, encoding: 'utf8' });
  return names
    .filter((name) => /\.(ya?ml|json)$/.test(name))
    .sort()
    .map((name) => join(path, name));
}

/** A file holds one case, several YAML documents, or a list. */
function casesIn(file: string): unknown[] {
  return parseAllDocuments(readFileSync(file, 'utf8')).flatMap((document): unknown => {
    if (document.errors[0]) throw new Error(`${file}: ${document.errors[0].message}`);
    return (document.toJS() as unknown) ?? [];
  });
}

function readCases(paths: string[]): { file: string; document: unknown }[] {
  try {
    return paths.flatMap(caseFiles).flatMap((file) => casesIn(file).map((document) => ({ file, document })));
  } catch (error) {
    throw new Exit('usage', messageOf(error));
  }
}

export function adjudicate(paths: string[], { json }: { json?: boolean }): void {
  const cases = readCases(paths);
  if (cases.length === 0) throw new Exit('usage', `There is no case in ${paths.join(', ')}.`);
  let failed = 0;
  for (const { file, document } of cases) {
    const played = playCase(games, document);
    const name = String((document as { name?: unknown } | null)?.name ?? file);
    const result = isRefusal(played)
      ? {
          name,
          ok: false,
          differences: [played.refused],
          state: null,
          waitingFor: [],
          winners: [],
          position: null,
        }
      : played;
    if (!result.ok) failed += 1;
    if (json) print(JSON.stringify(result));
    else if (result.ok) print(`ok    ${result.name}`);
    else print([`FAIL  ${result.name} (${file})`, ...result.differences].join('\n      '));
  }
  if (!json) print(`${cases.length - failed} passed, ${failed} failed`);
  if (failed > 0) throw new Exit('failed', '');
}
