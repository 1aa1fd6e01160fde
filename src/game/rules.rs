//! The deck and the house rules.

use std::iter::repeat_n;

use crate::card::MOST_CARDS;
use crate::{Card, Challenge, Letter, Theme};

/// The deck and the house rules. The [`Default`] is the leaflet's game.
///
/// In JSON each key is named after its `with_` method. A missing key keeps its default; an unknown one is an error.
/// `starts_with` is written only when it is on, so that any release reads rules without it.
///
/// ```
/// use batamo::game::Rules;
///
/// let rules = Rules::short().with_repeats_banned(true).with_max_rounds(Some(10));
/// assert!(rules.sets_won_cards_aside());
/// assert_eq!(rules.deck().len(), 54);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize), serde(default, deny_unknown_fields))]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
pub struct Rules {
    deck: Vec<Card>,
    won_cards_aside: bool,
    max_rounds: Option<u32>,
    one_try: bool,
    repeats_banned: bool,
    proper_nouns: bool,
    vulgar_words: bool,
    forgiving: bool,
    starts_with: bool,
}

impl Default for Rules {
    fn default() -> Rules {
        Rules {
            deck: standard_deck(),
            won_cards_aside: false,
            max_rounds: None,
            one_try: false,
            repeats_banned: false,
            proper_nouns: true,
            vulgar_words: false,
            forgiving: false,
            starts_with: false,
        }
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Rules {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeStruct;
        // A binary format may have no keys, and then needs every field.
        let has_starts_with = self.starts_with || !serializer.is_human_readable();
        let mut fields = serializer.serialize_struct("Rules", 8 + usize::from(has_starts_with))?;
        fields.serialize_field("deck", &self.deck)?;
        fields.serialize_field("won_cards_aside", &self.won_cards_aside)?;
        fields.serialize_field("max_rounds", &self.max_rounds)?;
        fields.serialize_field("one_try", &self.one_try)?;
        fields.serialize_field("repeats_banned", &self.repeats_banned)?;
        fields.serialize_field("proper_nouns", &self.proper_nouns)?;
        fields.serialize_field("vulgar_words", &self.vulgar_words)?;
        fields.serialize_field("forgiving", &self.forgiving)?;
        if has_starts_with {
            fields.serialize_field("starts_with", &self.starts_with)?;
        }
        fields.end()
    }
}

/// The letters from A to Z, then the themes. Seeds depend on this order, and a new theme must not join it.
fn standard_deck() -> Vec<Card> {
    let letters = "AAABCCDEEEFGHIIILLMMNNOOOPPQRRSSTTUUVZ".chars().filter_map(Letter::new).map(Card::Letter);
    let themes = [Theme::Animals, Theme::Cities, Theme::Names, Theme::Colors];
    letters.chain(themes.into_iter().flat_map(|theme| repeat_n(Card::Theme(theme), 4))).collect()
}

impl Rules {
    /// The most cards that a game can have.
    pub const MAX_CARDS: usize = MOST_CARDS;

    /// The highest cap on rounds. A game without a cap ends here too, so that every game ends and fits in a save.
    pub const MAX_ROUNDS: u32 = 10_000;

    /// The short game: won cards are set aside, so it lasts one trip through the deck.
    pub fn short() -> Rules {
        Rules::default().with_won_cards_aside(true)
    }

    /// Plays with these cards instead of the 38 letters and 16 themes.
    #[must_use]
    pub fn with_deck(self, cards: impl IntoIterator<Item = Card>) -> Rules {
        // One card too many is enough for the game to refuse the deck.
        Rules { deck: cards.into_iter().take(Rules::MAX_CARDS + 1).collect(), ..self }
    }

    /// Whether won cards are set aside, where they still count, instead of going under the winner's hand.
    #[must_use]
    pub fn with_won_cards_aside(self, won_cards_aside: bool) -> Rules {
        Rules { won_cards_aside, ..self }
    }

    /// Ends the game after so many rounds, passed ones included.
    #[must_use]
    pub fn with_max_rounds(self, max_rounds: Option<u32>) -> Rules {
        Rules { max_rounds, ..self }
    }

    /// Whether a wrong word puts a player out for the round.
    #[must_use]
    pub fn with_one_try(self, one_try: bool) -> Rules {
        Rules { one_try, ..self }
    }

    /// Whether a word that has won a round, and its inflections, are refused for the rest of the game.
    #[must_use]
    pub fn with_repeats_banned(self, repeats_banned: bool) -> Rules {
        Rules { repeats_banned, ..self }
    }

    /// Whether cities and names are accepted when no theme shows. They are by default.
    #[must_use]
    pub fn with_proper_nouns(self, accepted: bool) -> Rules {
        Rules { proper_nouns: accepted, ..self }
    }

    /// Whether vulgar words are accepted. Bots and hints never use them in any case.
    #[must_use]
    pub fn with_vulgar_words(self, accepted: bool) -> Rules {
        Rules { vulgar_words: accepted, ..self }
    }

    /// Whether a misspelling with one clear correction counts. The letters are judged on the corrected word.
    #[must_use]
    pub fn with_forgiving(self, forgiving: bool) -> Rules {
        Rules { forgiving, ..self }
    }

    /// Whether a word must begin with one of the letters that show. It then needs no other.
    #[must_use]
    pub fn with_starts_with(self, starts_with: bool) -> Rules {
        Rules { starts_with, ..self }
    }

    /// The cards, before they are shuffled.
    pub fn deck(&self) -> &[Card] {
        &self.deck
    }

    /// Whether won cards are set aside.
    pub fn sets_won_cards_aside(&self) -> bool {
        self.won_cards_aside
    }

    /// The cap on rounds.
    pub fn max_rounds(&self) -> Option<u32> {
        self.max_rounds
    }

    /// Whether a wrong word puts a player out for the round.
    pub fn allows_one_try(&self) -> bool {
        self.one_try
    }

    /// Whether a word can win only once.
    pub fn bans_repeats(&self) -> bool {
        self.repeats_banned
    }

    /// Whether cities and names are accepted when no theme shows.
    pub fn accepts_proper_nouns(&self) -> bool {
        self.proper_nouns
    }

    /// Whether vulgar words are accepted.
    pub fn accepts_vulgar_words(&self) -> bool {
        self.vulgar_words
    }

    /// Whether a misspelling with one clear correction counts.
    pub fn is_forgiving(&self) -> bool {
        self.forgiving
    }

    /// Whether a word must begin with one of the letters that show.
    pub fn needs_initial(&self) -> bool {
        self.starts_with
    }

    /// What the face-up cards ask for under these rules.
    pub(super) fn applied_to(&self, challenge: Challenge) -> Challenge {
        challenge
            .with_proper_nouns(self.proper_nouns)
            .with_vulgar_words(self.vulgar_words)
            .with_starts_with(self.starts_with)
    }
}
