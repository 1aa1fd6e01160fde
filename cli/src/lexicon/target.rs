//! Where the words of a list go.

use batamo::{Card, Challenge, NamedTheme, Theme, ThemeError};

use crate::errors::Error;
use crate::messages;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Target {
    /// One of the box's themes, or the ordinary words.
    BuiltIn(Option<Theme>),
    Named(NamedTheme),
}

impl Target {
    /// Those that the bundled lexicon has.
    pub fn bundled() -> impl Iterator<Item = Target> {
        let built_in = [None].into_iter().chain(Theme::all().map(Some));
        built_in.map(Target::BuiltIn).chain(NamedTheme::bundled().map(Target::Named))
    }

    /// What `name` means, or else a new theme of that name.
    pub fn called(name: &str) -> Result<Target, ThemeError> {
        match name.parse() {
            Ok(Card::Theme(theme)) => Ok(Target::BuiltIn(Some(theme))),
            Ok(Card::Named(theme)) => Ok(Target::Named(theme)),
            _ if ["words", "parole"].contains(&name.to_lowercase().as_str()) => Ok(Target::BuiltIn(None)),
            _ => NamedTheme::new(name).map(Target::Named),
        }
    }

    /// What `name` means. A theme that is neither bundled nor `known` is taken for a slip.
    pub fn among(name: &str, known: &[NamedTheme]) -> Result<Target, Error> {
        let mut targets = Target::bundled().chain(known.iter().copied().map(Target::Named));
        Target::called(name)
            .ok()
            .filter(|&target| targets.any(|other| other == target))
            .ok_or_else(|| Error::Message(messages::no_such_theme(format!("{name:?}"))))
    }

    pub fn named_theme(self) -> Option<NamedTheme> {
        if let Target::Named(theme) = self { Some(theme) } else { None }
    }

    pub fn card(self) -> Option<Card> {
        match self {
            Target::BuiltIn(theme) => theme.map(Card::Theme),
            Target::Named(theme) => Some(Card::Named(theme)),
        }
    }

    /// The table that any of its words wins.
    pub fn challenge(self) -> Challenge {
        Challenge::new(self.card()).expect("one card is a valid query")
    }

    /// The name of its dictionary in a folder for `build --from`.
    pub fn file_name(self) -> String {
        match self {
            Target::BuiltIn(theme) => format!("{}.csv", theme.map_or("words", Theme::code)),
            Target::Named(theme) => format!("{theme}.csv"),
        }
    }
}
