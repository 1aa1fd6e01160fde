//! Indexes that cannot be opened or built.

#[cfg(feature = "builder")]
use crate::BuildError;
use crate::{IndexError, Language};

coded_errors!(IndexError);
#[cfg(feature = "builder")]
coded_errors!(BuildError);

impl IndexError {
    /// A sentence for the user.
    pub fn message(&self, language: Language) -> String {
        match self {
            IndexError::Io { path, source } => {
                say!(language, it = "impossibile leggere {path:?}: {source}", en = "cannot read {path:?}: {source}")
            }
            IndexError::NotAnIndex => say!(
                language,
                it = "non è un indice di Batamo: `batamo build` ne crea uno dagli elenchi di parole",
                en = "not a Batamo index: `batamo build` makes one from word lists",
            ),
            IndexError::NewerVersion { found, supported } => say!(
                language,
                it = "l'indice è nel formato {found}, e questa versione legge fino al formato {supported}: \
                      aggiorna batamo",
                en = "the index has the newer format version {found}, and this release reads up to {supported}: \
                      update batamo",
            ),
            IndexError::TooLarge { limit } => {
                let limit = limit >> 20;
                say!(
                    language,
                    it = "l'indice supera il limite di {limit} MiB",
                    en = "the index is larger than the limit of {limit} MiB",
                )
            }
            IndexError::Damaged { detail } => say!(
                language,
                it = "l'indice è danneggiato: è stato troncato o modificato",
                en = "the index is damaged: {detail}",
            ),
        }
    }
}

#[cfg(feature = "builder")]
impl BuildError {
    /// A sentence for the user.
    pub fn message(&self, language: Language) -> String {
        match self {
            BuildError::TooManyWords { limit } => say!(
                language,
                it = "un dizionario supera il limite di {limit} parole",
                en = "a dictionary has more than the limit of {limit} words",
            ),
            BuildError::TooLarge { limit } => {
                let limit = limit >> 20;
                say!(
                    language,
                    it = "l'indice supererebbe il limite di {limit} MiB",
                    en = "the index would pass the limit of {limit} MiB",
                )
            }
            BuildError::Io { path, source } => {
                say!(language, it = "impossibile scrivere {path:?}: {source}", en = "cannot write {path:?}: {source}")
            }
            BuildError::SingularTooLong { limit } => say!(
                language,
                it = "il singolare di un tema supera il limite di {limit} byte",
                en = "a theme's singular is longer than the limit of {limit} bytes",
            ),
            BuildError::TooManyThemes { limit } => say!(
                language,
                it = "i temi superano il limite di {limit}",
                en = "there are more than the limit of {limit} themes",
            ),
        }
    }
}
