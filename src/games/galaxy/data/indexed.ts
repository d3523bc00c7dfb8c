/** Looks entries up by id. Ids are checked where they enter, so a miss is a fault in the program. */
export function indexed<Entry extends { id: string }>(
  kind: string,
  entries: readonly Entry[],
): (id: string) => Entry {
  const byId = new Map(entries.map((entry) => [entry.id, entry]));
  return (id) => {
    const entry = byId.get(id);
    if (!entry) throw new RangeError(`There is no ${kind} "${id}".`);
    return entry;
  };
}
