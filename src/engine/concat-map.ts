/** `flatMap` for lists that are made at every move, where the built-in takes several times as long. */
export function concatMap<Item, Result>(
  items: readonly Item[],
  resultsOf: (item: Item) => readonly Result[],
): Result[] {
  const results: Result[] = [];
  for (const item of items) for (const result of resultsOf(item)) results.push(result);
  return results;
}
