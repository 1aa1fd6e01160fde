//! A refusal in words. Every sentence must be true of the word and the cards, whichever they are.

use super::Refusal;
use crate::italian::is_article;
use crate::messages::cards::{one_of_theme, some_of};
use crate::{Card, Language, Letter};

impl Refusal {
    /// A sentence for the player. It never repeats the word, and its wording may change between releases.
    pub fn message(&self, language: Language) -> String {
        match self {
            Refusal::Malformed { problem } => problem.message(language),
            Refusal::UnknownWord {} => {
                language.pick("Non trovo questa parola nel dizionario.", "That word is not in the dictionary.").into()
            }
            Refusal::Vulgar {} => language.pick("Le parolacce non valgono.", "Rude words do not count.").into(),
            Refusal::ProperNoun {} => {
                language.pick("Qui i nomi propri non valgono.", "Proper nouns do not count here.").into()
            }
            Refusal::WrongTheme { theme, known_as, .. } => wrong_theme(theme.one(language), known_as, language),
            Refusal::WrongNamedTheme { theme, singular, known_as, .. } => match (singular, language) {
                (Some(singular), Language::Italian) => wrong_theme(singular, known_as, language),
                _ => wrong_theme(&one_of_theme(Card::Named(*theme), language), known_as, language),
            },
            Refusal::MissingLetters { missing, needed, again, uncounted } => {
                finished(missing_letters(missing, *needed, again, language), uncounted.as_deref(), language)
            }
            Refusal::WrongInitial { letters, uncounted } => {
                let opening = language.pick("Deve cominciare con", "It must start with");
                finished(format!("{opening} {}", language.any_of(letters)), uncounted.as_deref(), language)
            }
        }
    }
}

fn wrong_theme(wanted: &str, known_as: &[Card], language: Language) -> String {
    match language.all_of(known_as.iter().filter_map(|theme| theme.one(language))) {
        is if is.is_empty() => format!("{} {wanted}.", language.pick("Non è", "That is not")),
        is => language.pick(format!("È {is}, non {wanted}."), format!("That is {is}, not {wanted}.")),
    }
}

fn missing_letters(missing: &[Letter], needed: usize, again: &[Letter], language: Language) -> String {
    let mut distinct = missing.to_vec();
    distinct.dedup();
    let one = |letter: &Letter| match again.contains(letter) {
        true => format!("{} {letter}", language.pick("un'altra", "another")),
        false => format!("{} {letter}", language.pick("la", "the letter")),
    };
    match (needed, &distinct[..]) {
        (1, [letter]) if again.is_empty() => format!("{} {}", language.pick("Manca", "It lacks"), one(letter)),
        (1, _) => format!("{} {}", language.pick("Serve", "It needs"), language.any_of(distinct.iter().map(one))),
        _ if again.is_empty() => {
            format!("{} {}", language.pick("Servono", "It needs"), some_of(missing, needed, language))
        }
        _ => format!("{} {}", language.pick("Servono ancora", "It still needs"), language.all_of(missing)),
    }
}

/// Ends the sentence, with a word on the letters that did not count if the player may have relied on them.
fn finished(sentence: String, uncounted: Option<&str>, language: Language) -> String {
    let Some(lead) = uncounted else { return format!("{sentence}.") };
    let subject = match is_article(lead.trim_end_matches('\'').as_bytes()) {
        true => language.pick("l'articolo", "the article").to_owned(),
        false => language.quoted(lead),
    };
    format!("{sentence}: {subject} {}.", language.pick("non conta", "does not count"))
}
