use batamo::{Challenge, Hearing, Lexicon};

pub fn table(cards: &str) -> Challenge {
    if cards.is_empty() { Challenge::default() } else { cards.parse().unwrap() }
}

/// The word that wins, with `~` before it if it was matched by sound; or the reason for a refusal or for no claim.
pub fn outcome(hearing: &Hearing) -> String {
    match hearing {
        Hearing::Claim { verdict: Ok(word), by_sound, .. } => format!("{}{word}", if *by_sound { "~" } else { "" }),
        Hearing::Claim { verdict: Err(refusal), .. } => refusal.code().into(),
        Hearing::SeveralGuesses => "several_guesses".into(),
        _ => "chatter".into(),
    }
}

/// Each case is the transcripts with ` | ` between them, the cards, and the outcome.
#[track_caller]
pub fn assert_heard(cases: &[(&str, &str, &str)]) {
    let mut misses = Vec::new();
    for &(transcripts, cards, expected) in cases {
        let transcripts: Vec<&str> = transcripts.split(" | ").collect();
        let heard = outcome(&Lexicon::italian().hear(&transcripts, &table(cards)));
        if heard != expected {
            misses.push(format!("{transcripts:?} on {cards:?}: {heard}, not {expected}"));
        }
    }
    assert!(misses.is_empty(), "{}", misses.join("\n"));
}
