//! Themes beyond the box's four: those that come with the library, and a user's own.

use std::fmt;

use unicode_normalization::UnicodeNormalization;

use crate::card::split_cards;
use crate::italian::is_invisible;
use crate::{Card, Language};

/// A theme that is not one of the box's four: *frutta*, *mestieri*, *nazioni*, *piante*, or your own.
///
/// It is only a name, in lower case, and is that string in JSON. Its words are in a [`Lexicon`](crate::Lexicon).
///
/// ```
/// use batamo::{Card, NamedTheme};
///
/// assert_eq!(NamedTheme::new("Strumenti  musicali")?.name(), "strumenti musicali");
/// assert_eq!("frutta".parse(), Ok(Card::Named(NamedTheme::new("frutta")?)));
/// assert_eq!(NamedTheme::new("Animali").unwrap_err().code(), "reserved_theme_name");
/// # Ok::<(), batamo::ThemeError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
// Aligned, so that a card is copied in words and its letter does not share a byte with a name.
#[repr(align(8))]
pub struct NamedTheme {
    /// UTF-8, padded with zeros.
    bytes: [u8; NamedTheme::MAX_NAME_BYTES],
}

struct Bundled {
    name: &'static str,
    one_in_italian: &'static str,
    one_in_english: &'static str,
}

const BUNDLED: [Bundled; 4] = [
    Bundled { name: "frutta", one_in_italian: "un frutto", one_in_english: "a fruit" },
    Bundled { name: "mestieri", one_in_italian: "un mestiere", one_in_english: "a job" },
    Bundled { name: "nazioni", one_in_italian: "una nazione", one_in_english: "a country" },
    Bundled { name: "piante", one_in_italian: "una pianta", one_in_english: "a plant" },
];

/// What the command and the index call the words of no theme.
const ORDINARY_WORDS: [&str; 2] = ["words", "parole"];

impl NamedTheme {
    /// The longest name, in bytes of UTF-8.
    pub const MAX_NAME_BYTES: usize = 40;

    /// The theme of this name, whatever its case and spacing.
    ///
    /// # Errors
    /// The name is blank or too long, has a control character, or reads as a letter or one of the box's themes.
    pub fn new(name: &str) -> Result<NamedTheme, ThemeError> {
        let lower_case = name.to_lowercase();
        let name: String = lower_case.chars().filter(|&character| !is_invisible(character)).nfc().collect();
        let name = name.split_whitespace().collect::<Vec<_>>().join(" ");
        let problem = if name.len() > NamedTheme::MAX_NAME_BYTES {
            Problem::TooLong
        } else if name.contains(char::is_control) || !name.contains(char::is_alphanumeric) {
            Problem::NotText
        } else if is_reserved(&name) {
            Problem::Reserved
        } else {
            return Ok(NamedTheme::of_checked(&name));
        };
        Err(ThemeError { name: name.chars().take(NamedTheme::MAX_NAME_BYTES).collect(), problem })
    }

    fn of_checked(name: &str) -> NamedTheme {
        let mut bytes = [0; NamedTheme::MAX_NAME_BYTES];
        bytes[..name.len()].copy_from_slice(name.as_bytes());
        NamedTheme { bytes }
    }

    /// The four that the bundled lexicon has. They are not in the standard deck.
    pub fn bundled() -> impl Iterator<Item = NamedTheme> + Clone {
        BUNDLED.iter().map(|theme| NamedTheme::of_checked(theme.name))
    }

    /// The name. Your own are a user's text: escape them in a page.
    pub fn name(&self) -> &str {
        str::from_utf8(&self.bytes).unwrap_or_default().trim_end_matches('\0')
    }

    pub(crate) fn is_bundled(&self) -> bool {
        self.one(Language::Italian).is_some()
    }

    /// One of a bundled theme, with its article: "un frutto".
    pub(crate) fn one(&self, language: Language) -> Option<&'static str> {
        let theme = BUNDLED.iter().find(|theme| theme.name == self.name())?;
        Some(language.pick(theme.one_in_italian, theme.one_in_english))
    }
}

/// A name made only of the box's cards, such as "a b", could not be told from them.
fn is_reserved(name: &str) -> bool {
    ORDINARY_WORDS.contains(&name) || split_cards(name).all(|part| Card::of_the_box(part).is_some())
}

impl fmt::Display for NamedTheme {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Debug for NamedTheme {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("NamedTheme").field(&self.name()).finish()
    }
}

/// Why a text cannot name a theme.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ThemeError {
    name: String,
    problem: Problem,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Problem {
    TooLong,
    NotText,
    Reserved,
}

impl ThemeError {
    /// The stable code: `bad_theme_name` or `reserved_theme_name`.
    pub fn code(&self) -> &'static str {
        if self.problem == Problem::Reserved { "reserved_theme_name" } else { "bad_theme_name" }
    }

    /// A sentence for the user.
    pub fn message(&self, language: Language) -> String {
        let limit = NamedTheme::MAX_NAME_BYTES;
        let cause = match self.problem {
            Problem::TooLong => language.pick(
                format!("supera il limite di {limit} byte"),
                format!("it is longer than the limit of {limit} bytes"),
            ),
            Problem::NotText => language
                .pick(
                    "serve un testo con lettere o cifre, senza caratteri di controllo",
                    "a name needs a letter or a digit, and no control character",
                )
                .to_owned(),
            Problem::Reserved => language
                .pick(
                    "indica già una lettera, un tema della scatola o le parole comuni",
                    "it already means a letter, a built-in theme or the ordinary words",
                )
                .to_owned(),
        };
        let refusal = language.pick("non può essere il nome di un tema", "cannot name a theme");
        format!("{} {refusal}: {cause}", language.quoted(&self.name))
    }
}

/// The English message.
impl fmt::Display for ThemeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message(Language::English))
    }
}

impl std::error::Error for ThemeError {}
