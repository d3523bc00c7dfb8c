/** The few SVG shapes that the picture is made of. All text passes through here, and is escaped. */
type Attributes = Record<string, string | number>;

export const escaped = (text: string): string =>
  text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

export function shape(name: string, attributes: Attributes, inside: string = ''): string {
  const written = Object.entries(attributes).map(([key, value]) => `${key}="${escaped(String(value))}"`);
  return `<${name} ${written.join(' ')}>${inside}</${name}>`;
}

export interface Lettering {
  size: number;
  fill: string;
  bold?: boolean;
  anchor?: 'start' | 'middle' | 'end';
}

export const text = (
  x: number,
  y: number,
  words: string,
  { size, fill, bold, anchor = 'start' }: Lettering,
): string =>
  shape(
    'text',
    { x, y, fill, 'font-size': size, 'font-weight': bold ? 'bold' : 'normal', 'text-anchor': anchor },
    escaped(words),
  );

export const box = (x: number, y: number, width: number, height: number, style: Attributes): string =>
  shape('rect', { x, y, width, height, ...style });

/** A generous guess at a line's width in regular DejaVu Sans, whose letters come in about three widths. */
export function widthOf(words: string, size: number): number {
  const ems = [...words].map((letter) =>
    /[ijlftr.,()' I-]/.test(letter) ? 0.37 : /[mwMW\u00d7]/.test(letter) ? 0.95 : 0.66,
  );
  return Math.ceil(size * ems.reduce((sum, em) => sum + em, 0));
}
