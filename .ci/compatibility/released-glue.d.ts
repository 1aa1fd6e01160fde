// The results of the released engine's calls, from which the release's own result types are inferred.

export class BuilderHandle {
  to_bytes(): Uint8Array;
}
export class GameHandle {
  is_disputable(text: string): boolean;
  lexicon_changed(): boolean;
  save(): string;
}
export class LexiconHandle {
  attribution(): string;
  count(query: string): number;
  fingerprint(): string;
  lemmas(text: string): string[];
}
export class ListHandle {}
export function describe(request: string): string;
export function display_name(request: string): string;
export function explain(request: string): string;
export function narrate(narration: string): string;
export function syllables(text: string): number;
