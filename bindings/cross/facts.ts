// Flattens a type into a union of facts, by the rules that schema_types.py gives.

/** Compiles only for `never`, and otherwise quotes what it was given. */
export type None<T extends never> = T;

/** `Texts` are the keys at which any string counts as `string`. */
export type Facts<T, Path extends string, Texts, Key = ''> =
  T extends undefined ? never
  : T extends null ? `${Path}: null`
  : T extends boolean ? `${Path}: boolean`
  : T extends number ? `${Path}: number`
  : T extends string ? `${Path}: ${Key extends Texts ? 'string' : string extends T ? 'string' : T}`
  : T extends readonly (infer Item)[] ? Facts<Item, `${Path}[]`, Texts, Key>
  : Key extends 'endings' ? `${Path}: map`
  : ObjectFacts<T, `${Path}${Tag<T>}`, Texts>;

type Tag<T> = T extends { type: infer Name extends string } | { reason: infer Name extends string } ? `(${Name})` : '';

type ObjectFacts<T, Path extends string, Texts> =
  | `${Path}: object`
  | KeyFacts<T, Exclude<keyof T & string, 'type' | 'reason'>, Path, Texts>;

type KeyFacts<T, Key, Path extends string, Texts> = Key extends keyof T & string
  ? undefined extends T[Key]
    ? Facts<Exclude<T[Key], null>, `${Path}.${Key}?`, Texts, Key>
    : Facts<T[Key], `${Path}.${Key}`, Texts, Key>
  : never;
