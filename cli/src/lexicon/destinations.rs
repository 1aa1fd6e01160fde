//! The names by which flags and files say where the words of a list go.

use batamo::{Card, Destination, NamedTheme, Theme, ThemeError};

use crate::errors::Error;
use crate::messages;

/// Those that the bundled lexicon has.
pub fn bundled() -> impl Iterator<Item = Destination> {
    let themes = Theme::all().map(Destination::from).chain(NamedTheme::bundled().map(Destination::from));
    [Destination::Ordinary].into_iter().chain(themes)
}

/// What `name` means, or else a new theme of that name.
pub fn called(name: &str) -> Result<Destination, ThemeError> {
    match name.parse().ok().and_then(Destination::of_card) {
        Some(theme) => Ok(theme),
        None if ["words", "parole"].contains(&name.to_lowercase().as_str()) => Ok(Destination::Ordinary),
        None => NamedTheme::new(name).map(Destination::from),
    }
}

/// `destination`, or the one of the `known` themes whose name differs from its own only in the accents.
pub fn as_known(destination: Destination, known: &[NamedTheme]) -> Destination {
    let Some(Card::Named(theme)) = destination.card() else { return destination };
    theme.among(known.iter().copied()).unwrap_or(theme).into()
}

/// What `name` means. A theme that is not `known` is taken for a slip.
pub fn among(name: &str, known: &[NamedTheme]) -> Result<Destination, Error> {
    let exists =
        |destination: &Destination| !matches!(destination.card(), Some(Card::Named(theme)) if !known.contains(&theme));
    let destination = called(name).ok().map(|destination| as_known(destination, known));
    destination.filter(exists).ok_or_else(|| Error::Message(messages::no_such_theme(format!("{name:?}"))))
}

/// The name of a bundled dictionary in a folder for `build --from`.
pub fn file_name(destination: &Destination) -> String {
    destination.card().map_or("words.csv".to_owned(), |theme| format!("{theme}.csv"))
}
