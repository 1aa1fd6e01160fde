//! Finds the answer, if there is one, in a recogniser's transcripts or in a chat message.
//!
//! 1. A transcript loses its markup, and is cut into [words](token).
//! 2. The words are grouped into [pieces](piece): stock phrases, and guesses.
//! 3. If one guess [stands](utterance) after repeats and corrections, and is no [part of a remark](frame), it is the answer.
//!    So is the one word of the theme among words that are no guesses.
//! 4. If a theme shows and no transcript has a word of it, the theme is searched for one that [sounds alike](by_sound).
//!    An obscure word of it gives way to a well-known one that only adds a double or an H.
//!
//! None of these steps sees the table's letters, so no way of talking can go looking for a word that has them.

mod by_sound;
mod frame;
mod hearing;
mod mishearing;
mod piece;
mod token;
mod utterance;

pub use hearing::Hearing;
#[cfg(feature = "serde")]
pub use hearing::json::SpokenVerdict;
use piece::{Guess, Listener};
use utterance::{Said, Utterance};

use crate::{Challenge, Lexicon};

/// The work on an utterance is bounded. Its transcripts are read, the likeliest first, up to so many words and bytes in all.
const MOST_WORDS_READ: usize = 64;
const MOST_BYTES_READ: usize = 2048;
/// Only the first few are searched by sound.
const MOST_TRANSCRIPTS_BY_SOUND: usize = 5;

impl Lexicon {
    /// Finds the answer in something that was said, or written in a chat, and checks it.
    ///
    /// `transcripts` are a recogniser's readings of one utterance, the likeliest first. Fillers, openings, repeats,
    /// emoji and markup are dropped with their letters, a split word is joined, and digits are read as their word. Where
    /// a theme shows, a word of it that clearly sounds like the text is taken, without a look at the letters.
    ///
    /// ```
    /// use batamo::{Challenge, Hearing, Lexicon};
    ///
    /// let (lexicon, table): (_, Challenge) = (Lexicon::italian(), "animali G".parse()?);
    /// assert_eq!(lexicon.hear(&["ehm... la giraffa!"], &table).word().unwrap().as_str(), "giraffa");
    /// assert!(matches!(lexicon.hear(&["Ciconia."], &table), Hearing::Claim { by_sound: true, verdict: Ok(_), .. }));
    /// assert_eq!(lexicon.hear(&["ora ci penso"], &table), Hearing::Chatter);
    /// assert_eq!(lexicon.hear(&["cane, gatto, topo"], &table), Hearing::SeveralGuesses);
    /// # Ok::<(), batamo::ChallengeError>(())
    /// ```
    pub fn hear<S: AsRef<str>>(&self, transcripts: &[S], challenge: &Challenge) -> Hearing {
        let listener = Listener { lexicon: self, table: challenge.without_letters() };
        let (mut words_read, mut bytes_read) = (0, 0);
        let mut utterances = Vec::new();
        for text in transcripts.iter().map(AsRef::as_ref) {
            bytes_read += text.len();
            if bytes_read > MOST_BYTES_READ {
                break;
            }
            let words = listener.words(text);
            words_read += words.len().max(1);
            if words_read > MOST_WORDS_READ {
                break;
            }
            utterances.push(listener.read(&words, text.trim_end().ends_with('?')));
        }
        listener.choose(&utterances, challenge)
    }
}

impl Listener<'_> {
    fn choose(&self, utterances: &[Utterance], challenge: &Challenge) -> Hearing {
        let claim = |text: &str, by_sound| Hearing::Claim {
            text: text.to_owned(),
            verdict: self.lexicon.check(text, challenge),
            by_sound,
        };
        // Any remark has a reading that is some word: only a word of the theme outweighs "passo".
        let no_claim = match utterances.first().map(|likeliest| &likeliest.said) {
            Some(Said::SeveralGuesses) => Some(Hearing::SeveralGuesses),
            Some(Said::Remark) => Some(Hearing::Chatter),
            _ => None,
        };
        let answers = || utterances.iter().filter_map(Utterance::answer);
        let fitting = answers().filter(|guess| guess.fits && (no_claim.is_none() || self.is_of_the_theme(guess)));
        let spelled = |guess: &Guess| match self.fuller_spelling(guess) {
            Some(word) => claim(word.as_str(), true),
            None => claim(&guess.text, false),
        };
        if let Some(best) = fitting.map(spelled).min_by_key(|claim| claim.word().is_none()) {
            return best;
        }
        let unclear = utterances.iter().take(if no_claim.is_some() { 1 } else { MOST_TRANSCRIPTS_BY_SOUND });
        if let Some(word) = unclear.enumerate().find_map(|(rank, it)| self.sound_alike(&it.unclear, rank == 0)) {
            return claim(word.as_str(), true);
        }
        no_claim.or_else(|| Some(claim(&answers().next()?.text, false))).unwrap_or(Hearing::Chatter)
    }
}

impl Utterance {
    fn answer(&self) -> Option<&Guess> {
        match &self.said {
            Said::Answer(guess) => Some(guess),
            _ => None,
        }
    }
}
