//! What a request may ask of an engine. Past a limit it gets an error, and changes nothing.

use crate::error::{Error, Result};

/// The bytes of a request or a batch. Once the replies to a batch pass it too, its remaining requests are refused.
pub const REQUEST_BYTES: usize = 16 << 20;

/// The items of all the arrays and objects of a request or a batch. Each costs far more memory than its text.
pub const REQUEST_ITEMS: usize = 500_000;

/// The arrays, objects and keys of a request or a batch, which cost more again than other items.
pub const REQUEST_PARTS: usize = 10_000;

/// The bytes of a string, other than a `text`, a `save` or the `bytes` of a file. A parser's error may quote it whole.
pub const STRING_BYTES: usize = 1 << 20;

/// The items of an event to narrate or a subject to explain, with or without the other limits.
pub const WORDED_ITEMS: usize = 10_000;

/// The bytes of a reply that has an item for each text or answer.
pub const REPLY_BYTES: usize = 64 << 20;

/// How deep arrays and objects may nest. [`Engine::without_limits`](crate::Engine::without_limits) keeps this one.
pub const DEPTH: usize = 32;

/// The requests of a batch.
pub const BATCH_REQUESTS: usize = 100;

/// The objects that have a handle at one time.
pub const HANDLES: usize = 10_000;

/// The transcripts of one utterance: as many as a claim may have.
pub const TRANSCRIPTS: usize = batamo::game::Action::MAX_WORDS;

/// The games of one simulation.
pub const SIMULATED_GAMES: u32 = 10_000;

/// The words of one review.
pub const REVIEWED_WORDS: usize = 10_000;

/// The skipped rows in one reply, with or without the other limits. `list.report` gives the rest from an `offset`.
pub const REPORTED_ROWS: usize = 10_000;

pub(crate) struct Limits {
    pub request_bytes: usize,
    pub request_items: usize,
    pub request_parts: usize,
    pub string_bytes: usize,
    pub reply_bytes: usize,
    pub batch_requests: usize,
    pub handles: usize,
    pub transcripts: usize,
    pub simulated_games: u32,
    pub reviewed_words: usize,
}

impl Limits {
    pub const STATED: Limits = Limits {
        request_bytes: REQUEST_BYTES,
        request_items: REQUEST_ITEMS,
        request_parts: REQUEST_PARTS,
        string_bytes: STRING_BYTES,
        reply_bytes: REPLY_BYTES,
        batch_requests: BATCH_REQUESTS,
        handles: HANDLES,
        transcripts: TRANSCRIPTS,
        simulated_games: SIMULATED_GAMES,
        reviewed_words: REVIEWED_WORDS,
    };

    pub const NONE: Limits = Limits {
        request_bytes: usize::MAX,
        request_items: usize::MAX,
        request_parts: usize::MAX,
        string_bytes: usize::MAX,
        reply_bytes: usize::MAX,
        batch_requests: usize::MAX,
        handles: usize::MAX,
        transcripts: usize::MAX,
        simulated_games: u32::MAX,
        reviewed_words: usize::MAX,
    };

    pub fn check_size(&self, request: &[u8]) -> Result<()> {
        if request.len() > self.request_bytes {
            return Err(Error::too_large("MiB in a request", self.request_bytes >> 20));
        }
        Ok(())
    }
}
