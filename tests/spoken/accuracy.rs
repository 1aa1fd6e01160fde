//! The floors under the figures of `docs/hearing.md`.

use crate::measure::*;

#[test]
fn hearing_understands_about_twice_as_many_transcripts_as_a_check() {
    for (set, least) in [(DEVELOPMENT, 57.0), (HELD_OUT, 46.0)] {
        let trials = on_their_theme(&set);
        let (heard, checked) = (Score::of(&trials, by_ear), Score::of(&trials, by_check));
        assert!(heard.trials >= 120 && heard.understood >= least && checked.understood < 35.0, "{heard}; {checked}");
    }
}

#[test]
fn words_of_another_theme_seldom_win() {
    let mut transcripts = on_other_themes(&DEVELOPMENT);
    transcripts.extend(on_other_themes(&HELD_OUT));
    for (trials, most) in [(transcripts, 3.0), (well_spelled(), 0.5)] {
        let score = Score::of(&trials, by_ear);
        assert!(score.trials > 1000 && score.wrong <= most, "{score}");
    }
}

#[test]
fn answers_in_openings_win_and_chatter_hardly_does() {
    let (openings, chatter) = (Score::of(&openings(&DEVELOPMENT), by_ear), Score::of(&chatter(&DEVELOPMENT), by_ear));
    assert!(openings.understood >= 98.0 && openings.wrong == 0.0, "{openings}");
    assert!(chatter.wrong <= 1.5, "{chatter}");
}
