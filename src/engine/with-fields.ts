/** `{ ...object, ...fields }` for objects that are made at every move, where a spread takes several times as long. */
export const withFields = <Base extends object, Fields extends object>(
  base: Base,
  fields: Fields,
): Base & Fields => Object.assign({}, base, fields);
