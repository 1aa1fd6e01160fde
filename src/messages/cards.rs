//! Cards, themes and challenges.

use crate::card::{Expected, MOST_CARDS, MOST_THEMES_LISTED, NameProblem};
use crate::{Card, Challenge, ChallengeError, Language, Letter, NamedTheme, ParseCardError, Theme, ThemeError};

coded_errors!(ChallengeError, ParseCardError, ThemeError);

impl Theme {
    /// The name to show a player.
    pub fn name(self, language: Language) -> &'static str {
        match self {
            Theme::Animals => language.pick("animali", "animals"),
            Theme::Cities => language.pick("città", "cities"),
            Theme::Names => language.pick("nomi", "names"),
            Theme::Colors => language.pick("colori", "colours"),
        }
    }

    /// One of the theme, with its article: "un animale".
    pub(crate) fn one(self, language: Language) -> &'static str {
        match self {
            Theme::Animals => language.pick("un animale", "an animal"),
            Theme::Cities => language.pick("una città", "a city"),
            Theme::Names => language.pick("un nome di persona", "a given name"),
            Theme::Colors => language.pick("un colore", "a colour"),
        }
    }
}

impl Card {
    /// The name to show a player: the letter, or the theme's [`name`](Theme::name).
    pub fn name(self, language: Language) -> String {
        match self {
            Card::Letter(letter) => letter.to_string(),
            Card::Theme(theme) => theme.name(language).to_owned(),
            Card::Named(theme) => theme.name().to_owned(),
        }
    }

    /// One of the card's theme, with its article, if that is known without a lexicon: "un animale".
    pub(crate) fn one(self, language: Language) -> Option<&'static str> {
        match self {
            Card::Letter(_) => None,
            Card::Theme(theme) => Some(theme.one(language)),
            Card::Named(theme) => theme.as_bundled().map(|theme| language.pick(theme.one.0, theme.one.1)),
        }
    }
}

impl Challenge {
    /// What to say, for a player: "una parola con due lettere tra A, M e Z".
    pub fn describe(&self, language: Language) -> String {
        let subject = match self.theme_card() {
            Some(theme) => one_of_theme(theme, language),
            None => language.pick("una parola", "a word").to_owned(),
        };
        let letters = some_of(&self.letters().collect::<Vec<_>>(), self.letters_needed(), language);
        match (self.letters_needed(), self.needs_initial()) {
            (0, _) => subject,
            (_, true) => {
                say!(language, it = "{subject} che comincia con {letters}", en = "{subject} that starts with {letters}",)
            }
            (_, false) => say!(language, it = "{subject} con {letters}", en = "{subject} with {letters}"),
        }
    }
}

/// "Un animale", or "una parola del tema «strumenti»" where the card does not tell the singular.
pub(crate) fn one_of_theme(theme: Card, language: Language) -> String {
    theme.one(language).map(str::to_owned).unwrap_or_else(|| {
        let name = language.quoted(&theme.name(language));
        say!(language, it = "una parola del tema {name}", en = "a word of the theme {name}")
    })
}

/// "A e B", "A o B" or "due lettere tra A, B e C". Only a full set needs more than two.
pub(crate) fn some_of(letters: &[Letter], needed: usize, language: Language) -> String {
    let all = language.all_of(letters);
    let mut distinct = letters.to_vec();
    distinct.dedup();
    match (needed, &distinct[..]) {
        (1, _) => language.any_of(distinct),
        (2, [only]) => say!(language, it = "due {only}", en = "two {only}"),
        _ if needed == letters.len() => all,
        _ => say!(language, it = "due lettere tra {all}", en = "two of {all}"),
    }
}

impl ParseCardError {
    /// A sentence for the user.
    pub fn message(&self, language: Language) -> String {
        let of_the_box = Theme::all().map(|theme| theme.name(Language::Italian));
        let named = self.named_themes.iter().take(MOST_THEMES_LISTED).map(NamedTheme::name);
        let others = (self.named_themes.len() > MOST_THEMES_LISTED).then(|| language.pick("altri", "others"));
        let themes = language.any_of(of_the_box.chain(named).chain(others));
        let text = language.quoted(self.text());
        match self.expected {
            Expected::Card => say!(
                language,
                it = "{text} non è una carta: una carta è una lettera, dalla A alla Z, oppure un tema: {themes}",
                en = "{text} is not a card: a card is one letter, A to Z, or a theme: {themes}",
            ),
            Expected::NoMoreCards => ChallengeError::TooManyCards { limit: MOST_CARDS }.message(language),
            Expected::Letter => say!(
                language,
                it = "{text} non è una lettera dalla A alla Z",
                en = "{text} is not a letter from A to Z",
            ),
            #[cfg(feature = "serde")]
            Expected::Theme => {
                say!(language, it = "{text} non è un tema: {themes}", en = "{text} is not a theme: {themes}")
            }
            Expected::ThemeOfTheBox => say!(
                language,
                it = "{text} non è un tema della scatola: {themes}",
                en = "{text} is not a theme of the box: {themes}",
            ),
        }
    }
}

impl ThemeError {
    /// A sentence for the user.
    pub fn message(&self, language: Language) -> String {
        let (name, limit) = (language.quoted(&self.name), NamedTheme::MAX_NAME_BYTES);
        let cause = match self.problem {
            NameProblem::TooLong => say!(
                language,
                it = "supera il limite di {limit} byte",
                en = "it is longer than the limit of {limit} bytes",
            ),
            NameProblem::NotText => say!(
                language,
                it = "serve un testo con lettere o cifre, senza caratteri di controllo",
                en = "a name needs a letter or a digit, and no control character",
            ),
            NameProblem::Reserved => say!(
                language,
                it = "indica già una lettera, un tema della scatola o le parole comuni",
                en = "it already means a letter, a built-in theme or the ordinary words",
            ),
        };
        say!(
            language,
            it = "{name} non può essere il nome di un tema: {cause}",
            en = "{name} cannot name a theme: {cause}",
        )
    }
}

impl ChallengeError {
    /// A sentence for the user.
    pub fn message(&self, language: Language) -> String {
        match *self {
            ChallengeError::UnknownCard(ref error) => error.message(language),
            ChallengeError::Battle { first, second } => battle([first.into(), second.into()], language),
            ChallengeError::NamedBattle { first, second } => battle([first, second], language),
            ChallengeError::TooManyCards { limit } => {
                say!(language, it = "troppe carte: il limite è {limit}", en = "too many cards: the limit is {limit}")
            }
        }
    }
}

fn battle(themes: [Card; 2], language: Language) -> String {
    let themes = language.all_of(themes.map(|theme| theme.name(language)));
    say!(
        language,
        it = "due temi ({themes}) fanno una battaglia: nessuna parola vince finché non si girano altre carte",
        en = "two themes ({themes}) are a battle: no word wins until new cards are turned",
    )
}
