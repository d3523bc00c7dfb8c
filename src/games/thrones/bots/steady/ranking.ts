/** Picking by score. Among equals the first wins, so a choice never depends on anything but the view. */

export function ranked<Item>(items: Iterable<Item>, score: (item: Item) => number): Item[] {
  return [...items]
    .map((item) => ({ item, points: score(item) }))
    .sort((a, b) => b.points - a.points)
    .map(({ item }) => item);
}

export function best<Item>(items: Iterable<Item>, score: (item: Item) => number): Item | undefined {
  let top: { item: Item; points: number } | undefined;
  for (const item of items) {
    const points = score(item);
    if (!top || points > top.points) top = { item, points };
  }
  return top?.item;
}

/** The function, working out each key only once. */
export function remembered<Value>(work: (key: string) => Value): (key: string) => Value {
  const known = new Map<string, Value>();
  return (key) => {
    let value = known.get(key);
    if (value === undefined) known.set(key, (value = work(key)));
    return value;
  };
}
