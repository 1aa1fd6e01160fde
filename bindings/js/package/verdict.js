/**
 * For the engine: a verdict like the model, that shares no array with it.
 * @param {Record<string, unknown>} model
 * @param {string | undefined} word
 */
export function copyOfVerdict(model, word) {
  const verdict = { ...model };
  for (const key in verdict) {
    const value = verdict[key];
    if (Array.isArray(value)) verdict[key] = value.slice();
  }
  if (word !== undefined) verdict.word = word;
  return verdict;
}
