//! Any text gets a verdict, the same in every normal form, and what comes back is itself valid.

#![no_main]

use batamo::{Challenge, Lexicon, Theme, syllables};
use unicode_normalization::UnicodeNormalization;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let lexicon = Lexicon::italian();
    let _ = (syllables(text), text.parse::<Challenge>(), lexicon.lemmas(text));
    for table in [Challenge::default(), Theme::Colors.into(), Theme::Cities.into()] {
        let verdict = lexicon.check(text, &table);
        if let Ok(word) = &verdict {
            assert_eq!(lexicon.check(word.as_str(), &table).as_ref(), Ok(word));
        }
        // Far from the limit on bytes, which normal forms do move.
        if text.len() < 64 {
            for normal in [text.nfc().collect::<String>(), text.nfd().collect()] {
                assert_eq!(lexicon.check(&normal, &table).ok(), verdict.clone().ok());
            }
        }
    }
    let colours = Theme::Colors.into();
    for word in lexicon.suggest(text, &colours).into_iter().chain(lexicon.correction(text, &colours)) {
        assert!(lexicon.check(word.as_str(), &colours).is_ok(), "{word}");
    }
});
