/** Picking by score. Among equals the first wins, so a choice never depends on anything but the view. */

export function ranked<Item>(items: Iterable<Item>, score: (item: Item) => number): Item[] {
  return [...items]
    .map((item) => ({ item, points: score(item) }))
    .sort((a, b) => b.points - a.points)
    .map(({ item }) => item);
}

export const best = <Item>(items: Iterable<Item>, score: (item: Item) => number): Item | undefined =>
  ranked(items, score)[0];

/** The function, working out each key only once. */
export function remembered<Value>(work: (key: string) => Value): (key: string) => Value {
  const known = new Map<string, Value>();
  return (key) => {
    if (!known.has(key)) known.set(key, work(key));
    return known.get(key) as Value;
  };
}
