/** Turns HTML into the lines that its reader sees. */
import { compile, type FormatCallback, type HtmlToTextOptions, type SelectorDefinition } from 'html-to-text';
import { Parser } from 'htmlparser2';
import { LIMITS } from '../limits.js';
import { type TextLine, textLine } from './text.js';
import { plainSigns } from './typography.js';
import { unreadable } from './unreadable.js';

/** The converter gives a string, so Unicode's noncharacters carry what the judge must know of the structure. */
const [BREAK, CELL, ROW_EDGE, QUOTE_START, QUOTE_END] = ['\ufdd0', '\ufdd1', '\ufdd2', '\ufdd3', '\ufdd4'];
const MARKS = CELL + ROW_EDGE + QUOTE_START + QUOTE_END;
const MARK = new RegExp(`[${MARKS}]`, 'g');
const GAP = new RegExp(`[\\s${MARKS}]+`, 'g');
/** A <br> at the end of a block adds no line of its own. */
const LINE_BREAK = new RegExp(` ?${BREAK} ?\n?`, 'g');

type Element = Parameters<FormatCallback>[0];

const attribute = (element: Element, name: string): string =>
  ((element.attribs as Record<string, string | undefined>)[name] ?? '').replace(/\s/g, '').toLowerCase();

const between =
  (before: string, after: string): FormatCallback =>
  (element, walk, builder) => {
    builder.addLiteral(before);
    walk(element.children, builder);
    builder.addLiteral(after);
  };

const block =
  (trailingLineBreaks: number): FormatCallback =>
  (element, walk, builder) => {
    builder.openBlock({ leadingLineBreaks: 1 });
    walk(element.children, builder);
    builder.closeBlock({ trailingLineBreaks });
  };

/** Elements whose white space is already kept. Without this, nested ones would be rewritten once for each level. */
const rewritten = new WeakSet<Element>();

/** The converter's own mode for <pre> would join the blocks inside it, so the white space is rewritten instead. */
function keepWhiteSpace(element: Element): void {
  if (rewritten.has(element)) return;
  rewritten.add(element);
  for (const child of element.children) {
    if (child.type === 'text') child.data = child.data?.replace(/\r?\n/g, BREAK).replace(/[ \t]/g, '\u00a0');
    else if (child.type === 'tag' && !attribute(child, 'style').includes('white-space:no'))
      keepWhiteSpace(child);
  }
}

const keepingWhiteSpace =
  (format: FormatCallback): FormatCallback =>
  (element, ...rest) => {
    keepWhiteSpace(element);
    format(element, ...rest);
  };

const formatters: Record<string, FormatCallback> = {
  break: between(BREAK, ''),
  cell: between(CELL, ''),
  row: between(ROW_EDGE, ROW_EDGE),
  blockPre: keepingWhiteSpace(block(1)),
  inlinePre: keepingWhiteSpace(between('', '')),
  // Word makes an arrow of "-->" by writing à or è in this font.
  wingdings(element, walk, builder) {
    for (const child of element.children) child.data &&= child.data.replace(/[àè]/g, '->');
    walk(element.children, builder);
  },
  quote(element, ...rest) {
    const style = attribute(element, 'style');
    // The indent button of Gmail and Apple Mail makes a blockquote too, but one without a bar.
    const hasNoBar = style.includes('border:none') && !style.includes('border-left');
    const isIndent = hasNoBar && attribute(element, 'type') !== 'cite';
    (isIndent ? block(1) : between(QUOTE_START, QUOTE_END))(element, ...rest);
  },
  paragraph(element, ...rest) {
    // Outlook makes a paragraph of every line, with no space below it.
    const isLine =
      attribute(element, 'class').includes('mso') || /margin(?:-bottom)?:0/.test(attribute(element, 'style'));
    block(isLine ? 1 : 2)(element, ...rest);
  },
};

const formatAs = (format: string, selectors: string[]): SelectorDefinition[] =>
  selectors.map((selector) => ({
    selector,
    format,
    options: { leadingLineBreaks: 1, trailingLineBreaks: 1 },
  }));

const styled = (tag: string, property: string, value: string): string[] =>
  ['', ' '].map((space) => `${tag}[style*="${property}:${space}${value}" i]`);
const keepingBreaks = (tag: string): string[] => [
  ...styled(tag, 'white-space', 'pre'),
  ...styled(tag, 'white-space', 'break-spaces'),
  ...styled(tag, 'white-space-collapse', 'preserve'),
];

const BLOCKS =
  `address article aside caption center dd details div dl dt fieldset figcaption figure footer form
  h1 h2 h3 h4 h5 h6 header hr li main nav ol section summary table ul`.split(/\s+/);

/** Nothing is wrapped, and no bullets, capitals or link targets are added. */
const OPTIONS: HtmlToTextOptions = {
  wordwrap: false,
  // By default a zero-width space would count too, and would split a name.
  whitespaceCharacters: ' \t\r\n\f',
  baseElements: { selectors: [] },
  limits: { maxInputLength: LIMITS.mailBytes },
  formatters,
  selectors: [
    ...formatAs('block', BLOCKS),
    ...formatAs('inline', ['a']),
    ...formatAs('paragraph', ['p']),
    ...formatAs('break', ['br']),
    ...formatAs('row', ['tr']),
    ...formatAs('cell', ['td', 'th']),
    ...formatAs('quote', ['blockquote']),
    ...formatAs('blockPre', ['pre', ...keepingBreaks('div'), ...keepingBreaks('p')]),
    ...formatAs('inlinePre', keepingBreaks('span')),
    ...formatAs('wingdings', ['span[style*="wingdings" i]', 'font[face*="wingdings" i]']),
    ...formatAs('skip', ['img', 'title', 'template', 'xml']),
    // A selector with a tag outranks one without.
    ...formatAs(
      'skip',
      ['', 'div', 'p', 'span'].flatMap((tag) => styled(tag, 'display', 'none')),
    ),
  ],
};

/** Compiling the selectors takes long, and most mail is read from its plain text. */
let convert: ((html: string) => string) | undefined;

/** The converter builds a whole tree first, so HTML past a limit is refused before it starts. */
function checkLimits(html: string): void {
  let [depth, elements, characters] = [0, 0, 0];
  const countText = (text: string): void => {
    characters += text.length;
    if (characters > LIMITS.htmlCharacters) throw unreadable.htmlCharacters();
  };
  const countElement = (): void => {
    if (++elements > LIMITS.htmlElements) throw unreadable.htmlElements();
  };
  new Parser({
    onopentagname(): void {
      if (++depth > LIMITS.htmlDepth) throw unreadable.htmlDepth();
      countElement();
    },
    onclosetag: (): void => void (depth -= 1),
    oncomment: countElement,
    onprocessinginstruction: countElement,
    ontext: countText,
  }).end(html);
}

/** Rewrites the space between two pieces of text: cells join on one line, and the edge of a row or quote ends it. */
function resolvedGap(gap: string): string {
  const quoteMarks = gap.replace(new RegExp(`[^${QUOTE_START}${QUOTE_END}]+`, 'g'), '');
  if (quoteMarks !== '' || gap.includes(ROW_EDGE)) return `\n${quoteMarks}`;
  return gap.includes(CELL) ? ` ${CELL}` : gap;
}

/** A table row is one line, and a link is only its text. */
export function htmlLines(html: string): TextLine[] {
  checkLimits(html);
  convert ??= compile(OPTIONS);
  const sources = convert(html)
    .replace(LINE_BREAK, '\n')
    .replace(GAP, (gap) => (gap === ' ' ? gap : resolvedGap(gap)))
    .split('\n', LIMITS.linesWithHistory + 1);
  if (sources.length > LIMITS.linesWithHistory) throw unreadable.linesWithHistory();
  let quoteDepth = 0;
  return sources.flatMap((source) => {
    quoteDepth += source.split(QUOTE_START).length - source.split(QUOTE_END).length;
    const row = source.includes(CELL);
    return plainSigns(source.replace(MARK, ''))
      .split('\n', LIMITS.linesWithHistory + 1)
      .map((piece) => textLine(piece, 0))
      .map((line) => ({ ...line, quoted: line.quoted || quoteDepth > 0, row }));
  });
}
