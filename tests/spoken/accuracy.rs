//! The floors under the figures of `docs/hearing.md`.

use crate::measure::*;

#[test]
fn hearing_understands_most_transcripts_and_a_check_few() {
    for (set, least) in [(DEVELOPMENT, 58.0), (HELD_OUT, 54.0)] {
        let trials = on_their_theme(&set);
        let (heard, checked) = (Score::of(&trials, by_ear), Score::of(&trials, by_check));
        assert!(heard.trials >= 450 && heard.understood >= least && heard.wrong <= 8.0, "{heard}");
        assert!(checked.understood < 35.0, "{checked}");
    }
}

#[test]
fn words_of_another_theme_seldom_win() {
    let sets = [(on_other_themes(&DEVELOPMENT), 2.5), (on_other_themes(&HELD_OUT), 3.0), (well_spelled(), 0.1)];
    for (trials, most) in sets {
        let score = Score::of(&trials, by_ear);
        assert!(score.trials > 1000 && score.wrong <= most, "{score}");
    }
}

#[test]
fn answers_in_openings_win() {
    for (set, least, most_wrong) in [(DEVELOPMENT, 98.0, 0.0), (HELD_OUT, 80.0, 1.0)] {
        let score = Score::of(&openings(&set), by_ear);
        assert!(score.understood >= least && score.wrong <= most_wrong, "{score}");
    }
}

#[test]
fn chatter_is_seldom_a_claim_and_hardly_wins() {
    for (set, most_claims, most_wins) in [(DEVELOPMENT, 3.0, 1.0), (HELD_OUT, 10.0, 4.0)] {
        let trials = chatter(&set);
        let (claims, score) = (claimed(&trials), Score::of(&trials, by_ear));
        assert!(claims <= most_claims && score.wrong <= most_wins, "{claims:.1}% are claims; {score}");
    }
}
