/**
 * A deep copy of plain data, as it would come back from storage: fields that are undefined are left out. It takes a
 * fraction of the time of `structuredClone`, or of writing and parsing the JSON.
 */
export function copyJson<Value>(value: Value): Value {
  // JSON has neither -0 nor Infinity.
  if (typeof value === 'number') return (Number.isFinite(value) ? value + 0 : null) as Value;
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((item: unknown) => copyJson(item ?? null)) as Value;
  const copy = {} as Value;
  for (const key in value) {
    const field = value[key];
    if (field !== undefined) copy[key] = copyJson(field);
  }
  return copy;
}
