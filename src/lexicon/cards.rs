//! The cards that a lexicon has words for.

use crate::card::split_cards;
use crate::italian::fold_char;
use crate::{Card, Lexicon, NamedTheme, ParseCardError};

impl Lexicon {
    /// Its themes beyond the box's four, in the order in which they were defined.
    pub fn named_themes(&self) -> impl Iterator<Item = NamedTheme> + Clone {
        self.0.newest().descriptors.iter().filter_map(|descriptor| descriptor.theme?.named())
    }

    /// Whether `theme` is one of them. No word fits a theme that the lexicon lacks.
    pub fn has_theme(&self, theme: NamedTheme) -> bool {
        self.named_themes().any(|known| known == theme)
    }

    /// Reads a card: a letter, or the name of one of this lexicon's themes, in any case, with or without its accents.
    ///
    /// # Errors
    /// The text is no letter, and the lexicon has no theme of that name.
    pub fn card(&self, text: &str) -> Result<Card, ParseCardError> {
        let card = match text.parse() {
            Ok(Card::Named(theme)) => Some(theme).filter(|&theme| self.has_theme(theme)).map(Card::Named),
            Ok(card) => Some(card),
            Err(_) => self.theme_named(text).map(Card::Named),
        };
        card.ok_or_else(|| ParseCardError::among(text, self.named_themes()))
    }

    /// Reads [cards](Lexicon::card) separated by spaces or commas, which a theme's name may have too.
    ///
    /// ```
    /// # #[cfg(feature = "bundled")] {
    /// use batamo::{Challenge, Lexicon};
    ///
    /// let lexicon = Lexicon::italian();
    /// assert!(lexicon.check("mela", &Challenge::new(lexicon.cards("Frutta M")?)?).is_ok());
    /// assert!(lexicon.cards("strumenti V").is_err());
    /// # }
    /// # Ok::<(), batamo::ChallengeError>(())
    /// ```
    ///
    /// # Errors
    /// The first item that is not a card.
    pub fn cards(&self, text: &str) -> Result<Vec<Card>, ParseCardError> {
        let parts: Vec<&str> = split_cards(text).collect();
        let longest_name = self.named_themes().map(|theme| split_cards(theme.name()).count()).max().unwrap_or(1);
        let (mut cards, mut rest) = (Vec::new(), &parts[..]);
        while let [first, ..] = rest {
            let mut lengths = (2..=longest_name.min(rest.len())).rev();
            let phrase = lengths.find_map(|length| Some((self.card(&rest[..length].join(" ")).ok()?, length)));
            let (card, length) = phrase.map_or_else(|| self.card(first).map(|card| (card, 1)), Ok)?;
            cards.push(card);
            rest = &rest[length..];
        }
        Ok(cards)
    }

    fn theme_named(&self, text: &str) -> Option<NamedTheme> {
        let typed = NamedTheme::new(text).ok()?;
        if self.has_theme(typed) {
            return Some(typed);
        }
        let typed = unaccented(typed.name());
        self.named_themes().find(|theme| unaccented(theme.name()) == typed)
    }
}

/// A name without its accents and commas. An apostrophe may stand for an accent, so it goes too.
fn unaccented(name: &str) -> Vec<String> {
    let plain = |character: char| match fold_char(character) {
        Some(folded) => String::from_utf8_lossy(folded.letters()).into_owned(),
        None => character.to_string(),
    };
    split_cards(name).map(|part| part.chars().filter(|c| !['\'', '’'].contains(c)).map(plain).collect()).collect()
}
