//! The result of a check as plain data.

use serde::Serialize;

use crate::{Language, Refusal, Word};

/// The result of a check, to serialize as the command, the JavaScript package and the Python package do.
///
/// In JSON it is `{"input", "valid"}` with the keys of the [`Word`], or those of the [`Refusal`] and its `"message"`.
///
/// ```
/// # #[cfg(feature = "bundled")] {
/// use batamo::{Language, Lexicon, Verdict};
/// use serde_json::{json, to_value};
///
/// let result = Lexicon::italian().check("gzxq", &"G".parse()?);
/// let message = "That word is not in the dictionary.";
/// assert_eq!(
///     to_value(Verdict::new("gzxq", &result, Language::English))?,
///     json!({"input": "gzxq", "valid": false, "reason": "unknown_word", "message": message})
/// );
/// # }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Serialize)]
pub struct Verdict<'a> {
    input: &'a str,
    valid: bool,
    #[serde(flatten)]
    word: Option<&'a Word>,
    #[serde(flatten)]
    refusal: Option<&'a Refusal>,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<String>,
}

impl<'a> Verdict<'a> {
    /// From the text that was checked and what [`Lexicon::check`](crate::Lexicon::check) said of it.
    pub fn new(input: &'a str, result: &'a Result<Word, Refusal>, language: Language) -> Verdict<'a> {
        let (word, refusal) = (result.as_ref().ok(), result.as_ref().err());
        let message = refusal.map(|refusal| refusal.message(language));
        Verdict { input, valid: result.is_ok(), word, refusal, message }
    }
}
