// The plain data of the API. Its keys are those of the library's JSON, and so in snake case.
// Later releases may add keys, and members to the unions.

export type * from './types/game.js';
export type * from './types/lists.js';
export type * from './types/match.js';
export type * from './types/record.js';
export type * from './types/words.js';

export type ErrorCode =
  // Any call
  | 'invalid_argument' | 'too_large' | 'not_ready' | 'load_failed' | 'internal'
  // Cards, themes and bots
  | 'unknown_card' | 'battle' | 'too_many_cards' | 'unknown_bot'
  | 'bad_theme_name' | 'reserved_theme_name' | 'too_many_themes' | 'unknown_theme' | 'singular_too_long'
  // Word lists
  | 'bad_word' | 'workbook' | 'not_text' | 'empty' | 'line_too_long' | 'too_many_rows'
  | 'ambiguous_column' | 'ambiguous_sheet' | 'no_such_column' | 'no_such_sheet'
  // Indexes
  | 'not_an_index' | 'damaged' | 'newer_version' | 'too_many_words'
  // A new game
  | 'player_count' | 'too_few_cards' | 'no_letters' | 'empty_hand' | 'round_cap'
  // A new match
  | 'bad_name' | 'rude_name' | 'duplicate_name' | 'hand_count' | 'bad_option'
  // Actions
  | 'game_over' | 'round_in_progress' | 'round_over' | 'round_not_started' | 'unknown_seat' | 'player_out' | 'no_word'
  // A match's inputs
  | 'bot_seat' | 'player_away' | 'paused' | 'too_soon' | 'already_answered' | 'vote_in_progress' | 'no_vote'
  | 'not_disputable' | 'no_hints' | 'seat_taken'
  // Saves
  | 'malformed' | 'checksum' | 'impossible_game';
