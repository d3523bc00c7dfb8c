import { Parser } from 'htmlparser2';
import { LIMITS } from '../limits.js';
import { type TextLine, textLine } from './text.js';
import { plainSigns } from './typography.js';
import { unreadable } from './unreadable.js';

const BLOCKS = new Set(
  `address article aside blockquote caption center dd details div dl dt fieldset figcaption figure footer form
   h1 h2 h3 h4 h5 h6 header hr li main nav ol p pre section summary table tr ul`.split(/\s+/),
);
const UNSEEN = new Set(['script', 'style', 'title', 'template', 'xml']);

/** What holds inside an element. */
interface Scope {
  quoted: boolean;
  hidden: boolean;
  keepsSpaces: boolean;
  keepsBreaks: boolean;
  wingdings: boolean;
  /** A paragraph with a margin below it. */
  spaced: boolean;
}
const BODY: Scope = {
  quoted: false,
  hidden: false,
  keepsSpaces: false,
  keepsBreaks: false,
  wingdings: false,
  spaced: false,
};

function scopeOf(name: string, attributes: Record<string, string | undefined>, outer: Scope): Scope {
  const style = attributes.style?.replace(/\s/g, '').toLowerCase() ?? '';
  // The indent button of Gmail and Apple Mail makes a blockquote too, but one without a bar.
  const indent =
    style.includes('border:none') && !style.includes('border-left') && attributes.type !== 'cite';
  const space = /white-space(?:-collapse)?:([a-z-]+)/.exec(style)?.[1] ?? (name === 'pre' ? 'pre' : null);
  return {
    quoted: outer.quoted || (name === 'blockquote' && !indent),
    hidden: outer.hidden || UNSEEN.has(name) || style.includes('display:none'),
    keepsSpaces: space ? /^(?:pre|pre-wrap|preserve|break-spaces)$/.test(space) : outer.keepsSpaces,
    keepsBreaks: space ? /^(?:pre|break-spaces)/.test(space) : outer.keepsBreaks,
    wingdings: /wingdings/i.test(style + (attributes.face ?? '')),
    spaced: name === 'p' && !attributes.class?.includes('Mso') && !/margin(?:-bottom)?:0/.test(style),
  };
}

/** Lays text out in lines. A break waits for the text after it, so that a row's cells can still be joined. */
class Page {
  private readonly lines: TextLine[] = [];
  private text = '';
  private quoted = false;
  private row = false;
  private breaks = 0;
  private space = false;
  private rowHasText = false;
  private cellIsOpening = false;

  write(source: string, scope: Scope): void {
    const pieces = scope.keepsBreaks ? source.split(/\r\n?|\n/) : [source];
    pieces.forEach((piece, index) => {
      if (index > 0) this.breaks += 1;
      if (scope.keepsSpaces) return this.put(piece, scope);
      const words = piece.replace(/[ \t\r\n\f]+/g, ' ');
      this.space ||= words.startsWith(' ');
      this.put(words.replace(/^ | $/g, ''), scope);
      this.space ||= words.endsWith(' ');
    });
  }

  private put(text: string, { quoted }: Scope): void {
    if (!text) return;
    if (this.cellIsOpening && quoted === this.quoted) [this.breaks, this.space, this.row] = [0, true, true];
    if (this.breaks > 0) this.endLine();
    this.text += this.space && this.text ? ` ${text}` : text;
    this.quoted = quoted;
    this.space = this.cellIsOpening = false;
    this.rowHasText = true;
  }

  private endLine(): void {
    for (const source of plainSigns(this.text + '\n'.repeat(Math.max(0, this.breaks - 1))).split('\n')) {
      const { text, quoted } = textLine(source, 0);
      this.lines.push({ text, quoted: quoted || this.quoted, width: 0, row: this.row });
      if (this.lines.length > LIMITS.linesWithHistory) throw unreadable.linesWithHistory();
    }
    [this.text, this.breaks, this.row] = ['', 0, false];
  }

  lineBreak(): void {
    this.breaks += 1;
  }

  /** The edge of a block ends a line only if one has begun. */
  edge(name: string, spaced: boolean): void {
    this.breaks = Math.max(this.breaks, spaced ? 2 : 1);
    if (name === 'tr') this.rowHasText = this.cellIsOpening = false;
  }

  cell(): void {
    this.cellIsOpening = this.rowHasText;
  }

  finish(): TextLine[] {
    this.breaks = 0;
    this.endLine();
    return this.lines;
  }
}

/** The lines that a reader of the HTML sees: none is wrapped, a table row is one, and links are only their text. */
export function htmlLines(html: string): TextLine[] {
  const page = new Page();
  const scopes: Scope[] = [];
  let elements = 0;
  const parser = new Parser({
    onopentag(name, attributes): void {
      const scope = scopeOf(name, attributes, scopes.at(-1) ?? BODY);
      if (scopes.push(scope) > LIMITS.htmlDepth) throw unreadable.htmlDepth();
      if ((elements += 1) > LIMITS.htmlElements) throw unreadable.htmlElements();
      if (scope.hidden) return;
      if (name === 'br') page.lineBreak();
      else if (name === 'td' || name === 'th') page.cell();
      else if (BLOCKS.has(name)) page.edge(name, false);
    },
    onclosetag(name): void {
      const scope = scopes.pop() ?? BODY;
      if (!scope.hidden && BLOCKS.has(name)) page.edge(name, scope.spaced);
    },
    ontext(text): void {
      const scope = scopes.at(-1) ?? BODY;
      if (!scope.hidden) page.write(scope.wingdings ? text.replace(/[àè]/g, '->') : text, scope);
    },
  });
  parser.end(html);
  return page.finish();
}
