//! The names by which flags and files say where the words of a list go.

use batamo::{Card, Destination, NamedTheme, Theme, ThemeDefinition, ThemeError};

use super::{Assignment, Options};
use crate::errors::Error;
use crate::messages;

/// Those that the bundled lexicon has.
pub fn bundled() -> impl Iterator<Item = Destination> {
    let themes = Theme::all().map(Destination::from).chain(NamedTheme::bundled().map(Destination::from));
    [Destination::Ordinary].into_iter().chain(themes)
}

/// The named themes so far, each under the name that it was first given, however its accents are typed later.
pub struct Destinations<'a> {
    options: &'a Options,
    themes: Vec<NamedTheme>,
}

impl<'a> Destinations<'a> {
    pub fn new(options: &'a Options, existing: Vec<NamedTheme>) -> Destinations<'a> {
        Destinations { options, themes: existing.into_iter().chain(NamedTheme::bundled()).collect() }
    }

    /// That theme, which from now on exists.
    pub fn define(&mut self, typed: NamedTheme) -> Destination {
        let known = self.find(typed);
        self.themes.extend(known.is_none().then_some(typed));
        self.described(known.unwrap_or(typed))
    }

    /// What `name` means, or else a new theme of that name.
    pub fn called(&mut self, name: &str) -> Result<Destination, ThemeError> {
        built_in(name).map_or_else(|| Ok(self.define(theme_called(name)?)), Ok)
    }

    /// What `name` means. A theme that does not exist is taken for a slip.
    pub fn existing(&self, name: &str) -> Result<Destination, Error> {
        let destination = built_in(name).or_else(|| Some(self.described(self.find(theme_called(name).ok()?)?)));
        destination.ok_or_else(|| Error::Message(messages::no_such_theme(format!("{name:?}"))))
    }

    fn find(&self, typed: NamedTheme) -> Option<NamedTheme> {
        typed.among(self.themes.iter().copied())
    }

    /// `theme`, with what `--singular` and `--proper` say of it.
    fn described(&self, theme: NamedTheme) -> Destination {
        let is_its_name =
            |name: &str| NamedTheme::new(name).is_ok_and(|typed| typed.among([theme].into_iter()).is_some());
        let mut definition = ThemeDefinition::new(theme);
        if self.options.proper.iter().any(|name| is_its_name(name)) {
            definition = definition.proper_nouns(true);
        }
        match self.options.singular.iter().rfind(|singular| is_its_name(&singular.name)) {
            Some(Assignment { value, .. }) => definition.singular(value).into(),
            None => definition.into(),
        }
    }
}

/// The ordinary words, or one of the box's themes.
fn built_in(name: &str) -> Option<Destination> {
    let is_ordinary = ["words", "parole"].contains(&name.to_lowercase().as_str());
    name.parse::<Theme>().ok().map(Destination::from).or(is_ordinary.then_some(Destination::Ordinary))
}

/// A theme may be given by its card's code too: `theme:sport`.
fn theme_called(name: &str) -> Result<NamedTheme, ThemeError> {
    if let Ok(Card::Named(theme)) = name.parse() { Ok(theme) } else { NamedTheme::new(name) }
}

/// The name of a bundled dictionary in a folder for `build --from`.
pub fn file_name(destination: &Destination) -> String {
    destination.card().map_or("words.csv".to_owned(), |theme| format!("{theme}.csv"))
}
