/** Fitting prose, commands and tables into columns of fixed-width text. */

export const COLUMNS = 72;
const GUTTER = '  ';
/** Where a command may break and still be read as one: after a comma, or before a joining word. */
const JOINT = /(?<=,) +| +(?=(?:AND|OR|TO|THEN|ELSE|LEAVE|ANYWAY)(?: |$))/;

function filled(pieces: string[], width: number): string[] {
  const lines: string[] = [];
  let line = '';
  for (const piece of pieces) {
    if (line && line.length + 1 + piece.length > width) {
      lines.push(line);
      line = piece;
    } else {
      line = line ? `${line} ${piece}` : piece;
    }
  }
  return [...lines, line];
}

/** A word that is longer than the line stays whole: it may be an address or a hash. */
export const wrapped = (text: string, width: number): string[] =>
  text.length <= width ? [text] : filled(text.split(/ +/), width);

/** The note follows the command as a comment, or stands under it if the two are too long. */
export function wrappedCommand(line: string, note: string, width: number): string[] {
  const whole = note ? `${line}  # ${note}` : line;
  if (whole.length <= width) return [whole];
  const [command = '', ...comments] = whole.split('#').map((part) => part.trim());
  const comment = whole.slice(whole.indexOf('#') + 1).trim();
  return [
    ...(command ? filled(command.split(JOINT), width) : []),
    ...(comments.length > 0 ? wrapped(comment, width - 2).map((part) => `# ${part}`) : []),
  ];
}

const longest = (texts: string[]): number => texts.reduce((most, text) => Math.max(most, text.length), 1);

/** Narrows the widest column until the table fits, but none below its longest word. */
function columnWidths(rows: string[][]): number[] {
  const count = rows.reduce((most, row) => Math.max(most, row.length), 0);
  const columns = Array.from({ length: count }, (_, index) => {
    const cells = rows.map((row) => row[index] ?? '');
    const least = longest(cells.join(' ').split(' '));
    return { least, width: Math.max(least, Math.min(COLUMNS, longest(cells))) };
  });
  let excess = columns.reduce((sum, { width }) => sum + width + GUTTER.length, -GUTTER.length) - COLUMNS;
  for (; excess > 0; excess -= 1) {
    const [widest] = columns.filter(({ width, least }) => width > least).sort((a, b) => b.width - a.width);
    if (!widest) break;
    widest.width -= 1;
  }
  return columns.map(({ width }) => width);
}

export function aligned(head: string[], rows: string[][]): string[] {
  const widths = columnWidths([head, ...rows]);
  const rule = widths.map((width) => '-'.repeat(width));
  return (head.some(Boolean) ? [head, rule, ...rows] : rows).flatMap((row) => {
    const cells = widths.map((width, column) => wrapped(row[column] ?? '', width));
    const height = Math.max(...cells.map((cell) => cell.length));
    return Array.from({ length: height }, (_, line) =>
      widths
        .map((width, column) => (cells[column]?.[line] ?? '').padEnd(width))
        .join(GUTTER)
        .trimEnd(),
    );
  });
}
