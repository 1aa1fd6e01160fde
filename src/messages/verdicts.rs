//! What the referee says of a word, typed or spoken. Every sentence must be true of the word and the cards, whichever
//! they are.

use std::fmt;

use super::cards::{one_of_theme, some_of};
use crate::italian::is_article;
use crate::suggest::{SpellingPoint, letters_lacked_by};
use crate::{Card, Challenge, Hearing, Language, Letter, Malformed, Refusal};

coded_errors!(Refusal);

impl Refusal {
    /// A sentence for the player. It never repeats the word, and its wording may change between releases.
    pub fn message(&self, language: Language) -> String {
        match self {
            Refusal::Malformed { problem } => problem.message(language),
            Refusal::UnknownWord { disagrees: true } => say!(
                language,
                it = "Le parole non concordano: controlla maschile e femminile, singolare e plurale.",
                en = "The words do not agree: check masculine and feminine, singular and plural.",
            ),
            Refusal::UnknownWord { disagrees: false } => say!(
                language,
                it = "Non trovo questa parola nel dizionario.",
                en = "That word is not in the dictionary.",
            ),
            Refusal::Vulgar {} => say!(language, it = "Le parolacce non valgono.", en = "Rude words do not count."),
            Refusal::ProperNoun {} => {
                say!(language, it = "Qui i nomi propri non valgono.", en = "Proper nouns do not count here.")
            }
            Refusal::WrongTheme { theme, known_as, .. } => wrong_theme(theme.one(language), known_as, language),
            Refusal::WrongNamedTheme { theme, singular, known_as, .. } => {
                // A theme's own singular is given in Italian only.
                let own = language.pick(singular.clone(), None);
                wrong_theme(&own.unwrap_or_else(|| one_of_theme(Card::Named(*theme), language)), known_as, language)
            }
            Refusal::MissingLetters { missing, needed, again, uncounted } => {
                finished(missing_letters(missing, *needed, again, language), uncounted.as_deref(), language)
            }
            Refusal::WrongInitial { letters, uncounted } => {
                let letters = language.any_of(letters);
                let rule = say!(language, it = "Deve cominciare con {letters}", en = "It must start with {letters}");
                finished(rule, uncounted.as_deref(), language)
            }
        }
    }
}

/// The Italian tells what is needed, and not what the word is, so that it suits a plural too.
fn wrong_theme(wanted: &str, known_as: &[Card], language: Language) -> String {
    let kinds = || known_as.iter().filter_map(|theme| theme.one(language));
    match language.pick(language.any_of(kinds()), language.all_of(kinds())) {
        is if is.is_empty() => say!(language, it = "Qui serve {wanted}.", en = "That is not {wanted}."),
        is => say!(language, it = "Qui serve {wanted}, non {is}.", en = "That is {is}, not {wanted}."),
    }
}

fn missing_letters(missing: &[Letter], needed: usize, again: &[Letter], language: Language) -> String {
    let mut distinct = missing.to_vec();
    distinct.dedup();
    let one = |letter: &Letter| match again.contains(letter) {
        true => say!(language, it = "un'altra {letter}", en = "another {letter}"),
        false => say!(language, it = "la {letter}", en = "the letter {letter}"),
    };
    match (needed, &distinct[..]) {
        (1, [letter]) if again.is_empty() => {
            say!(language, it = "Manca la {letter}", en = "It lacks the letter {letter}")
        }
        (1, _) => {
            let any = language.any_of(distinct.iter().map(one));
            say!(language, it = "Serve {any}", en = "It needs {any}")
        }
        _ if again.is_empty() => {
            let some = some_of(missing, needed, language);
            say!(language, it = "Servono {some}", en = "It needs {some}")
        }
        _ => {
            let all = language.all_of(missing);
            say!(language, it = "Servono ancora {all}", en = "It still needs {all}")
        }
    }
}

/// Ends the sentence, with a word on the letters that did not count if the player may have relied on them.
fn finished(sentence: String, uncounted: Option<&str>, language: Language) -> String {
    let Some(lead) = uncounted else { return format!("{sentence}.") };
    if is_article(lead.trim_end_matches('\'').as_bytes()) {
        return say!(
            language,
            it = "{sentence}: l'articolo non conta.",
            en = "{sentence}: the article does not count."
        );
    }
    let lead = language.quoted(lead);
    say!(language, it = "{sentence}: {lead} non conta.", en = "{sentence}: {lead} does not count.")
}

/// Tells whoever wrote `typed` how `meant` is spelled and, if it does, that it lacks letters of `challenge`.
pub(crate) fn how_to_spell(typed: &str, meant: &str, challenge: &Challenge, language: Language) -> String {
    let how = match SpellingPoint::between(typed, meant) {
        Some(SpellingPoint::Double(letter)) => {
            say!(language, it = "con la doppia {letter}", en = "with a double {letter}")
        }
        Some(SpellingPoint::Single(letter)) => {
            say!(language, it = "con una sola {letter}", en = "with only one {letter}")
        }
        Some(SpellingPoint::With(letter)) => say!(language, it = "con la {letter}", en = "with the letter {letter}"),
        Some(SpellingPoint::Without(letter)) => {
            say!(language, it = "senza la {letter}", en = "without the letter {letter}")
        }
        None => say!(language, it = "così", en = "that way"),
    };
    let word = language.quoted(meant);
    let advice =
        say!(language, it = "Se intendevi {word}, si scrive {how}.", en = "If you meant {word}, it is spelled {how}.");
    let Some(mut lack) = letters_lacked_by(meant, challenge).map(|refusal| refusal.message(language)) else {
        return advice;
    };
    lack[..1].make_ascii_lowercase();
    say!(language, it = "{advice} Però {lack}", en = "{advice} But {lack}")
}

impl Malformed {
    pub(crate) fn message(self, language: Language) -> String {
        match self {
            Malformed::TooShort => say!(
                language,
                it = "Serve una parola di almeno due lettere.",
                en = "It takes a word of two letters or more.",
            ),
            Malformed::TooLong => {
                say!(language, it = "È troppo lunga per essere una parola.", en = "That is too long for a word.")
            }
            Malformed::BadCharacter(character) => {
                let number = u32::from(character);
                let shown = match character.escape_debug().len() == 1 || character.is_ascii_graphic() {
                    true => language.quoted(&character.to_string()),
                    false => say!(language, it = "Il carattere U+{number:04X}", en = "The character U+{number:04X}"),
                };
                say!(
                    language,
                    it = "{shown} non è una lettera dalla A alla Z.",
                    en = "{shown} is not a letter from A to Z.",
                )
            }
        }
    }
}

impl fmt::Display for Malformed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message(Language::English))
    }
}

impl std::error::Error for Malformed {}

impl Hearing {
    /// Why it does not win, for the player. `None` if it wins.
    pub fn message(&self, language: Language) -> Option<String> {
        Some(match self {
            Hearing::Chatter => say!(language, it = "Non ho sentito una risposta.", en = "I heard no answer."),
            Hearing::SeveralGuesses => say!(
                language,
                it = "Ho sentito più parole: dinne una sola.",
                en = "I heard several words: say just one.",
            ),
            Hearing::Claim { verdict, .. } => verdict.as_ref().err()?.message(language),
        })
    }
}
