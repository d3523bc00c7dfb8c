import { distance } from 'fastest-levenshtein';
import type { Read } from './lines.js';

const lettersOf = (word: string): string => [...word].sort().join('');

/** One letter wrong, missing or added, or two swapped. */
export function isSlip(typed: string, word: string): boolean {
  const edits = distance(typed, word);
  return edits === 1 || (edits === 2 && lettersOf(typed) === lettersOf(word));
}

/** The command that a line would be if its first word were the keyword that it just misses. It is never played. */
export function misspeltCommand<Command>(
  line: string,
  keywords: readonly string[],
  read: (line: string) => Read<Command>,
): { command: Command; reason: string } | null {
  const [first = ''] = /^\p{L}{3,12}(?!\p{L})/u.exec(line) ?? [];
  for (const keyword of keywords.filter((word) => first !== '' && isSlip(first.toLowerCase(), word))) {
    const mended = read(keyword.toUpperCase() + line.slice(first.length));
    if (mended.is !== 'command') continue;
    return {
      command: mended.command,
      reason: `"${first}" is not a command. Did you mean ${keyword.toUpperCase()}?`,
    };
  }
  return null;
}
