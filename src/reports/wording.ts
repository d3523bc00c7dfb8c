import { choices, heading, linesToCopy, paragraph, type Block } from '../language/blocks.js';
import { templateText } from './templates.js';

const sources = new Map<string, string>();

/**
 * One of the judge's fixed texts, from templates/wording/. Blank lines part its blocks: "# " starts a heading, an
 * indent lines to copy, and "[" a line with a button. Each {name} is filled in afterwards, so a value stays text.
 */
export function wording(name: string, values: Record<string, string | number> = {}): Block[] {
  const source = sources.get(name) ?? templateText(`wording/${name}.txt`);
  sources.set(name, source);
  const filled = (text: string): string =>
    text.trim().replace(/\{(\w+)\}/g, (whole, key: string) => String(values[key] ?? whole));
  return source
    .trimEnd()
    .split(/\r?\n\r?\n/)
    .map((part) => {
      if (part.startsWith('# ')) return heading(filled(part.slice(2)));
      if (part.startsWith('  ')) return linesToCopy(...part.split('\n').map(filled));
      if (part.startsWith('['))
        return choices(part.split('\n').map((line) => ({ lines: [filled(line).slice(1, -1)] })));
      return paragraph(filled(part.replace(/\s+/g, ' ')));
    });
}
