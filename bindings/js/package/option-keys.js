// The options that each question to a lexicon takes.

export const SUGGEST_KEYS = /** @type {const} */ (['all', 'starts_with', 'proper_nouns']);
export const CHECK_KEYS = /** @type {const} */ ([...SUGGEST_KEYS, 'vulgar_words', 'language']);
export const COUNT_KEYS = /** @type {const} */ ([
  'all',
  'starts_with',
  'within',
  'base_forms',
  'naming_words',
  'min_letters',
  'max_letters',
  'min_syllables',
  'max_syllables',
  'containing',
  'excluding',
]);
export const SOLVE_KEYS = /** @type {const} */ ([...COUNT_KEYS, 'order', 'vocabulary']);
