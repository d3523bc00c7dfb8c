const conjunction = new Intl.ListFormat('en-GB', { type: 'conjunction' });
const disjunction = new Intl.ListFormat('en-GB', { type: 'disjunction' });

/** "a, b and c" */
export const allOf = (items: readonly string[]): string => conjunction.format(items);

/** "a, b or c" */
export const oneOf = (items: readonly string[]): string => disjunction.format(items);

/** "1 knight", "2 footmen" */
export const counted = (count: number, one: string, many: string = `${one}s`): string =>
  `${count} ${count === 1 ? one : many}`;

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** "+1", "0", "-1" */
export const signed = (value: number): string => (value > 0 ? `+${value}` : String(value));

export const shortened = (text: string, most: number): string =>
  text.length > most ? `${text.slice(0, most - 3)}...` : text;
