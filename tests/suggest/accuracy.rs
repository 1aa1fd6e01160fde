//! The floors under the figures of `docs/suggestions.md`.

use crate::slips::{DEVELOPMENT, HELD_OUT, LEARNERS, Score, Slip, refused};

fn each_measure(check: impl Fn(&[Slip])) {
    for set in [DEVELOPMENT, HELD_OUT] {
        for has_cards in [false, true] {
            let slips = refused(set, has_cards);
            assert!(slips.len() >= 300);
            check(&slips);
        }
    }
}

#[test]
fn the_meant_word_comes_first() {
    each_measure(|slips| {
        let score = Score::of(slips, Slip::suggestions);
        assert!(score.first >= 90.0 && score.top_three >= 97.0, "{score}");
    });
}

#[test]
fn the_meant_word_comes_first_for_learners_too() {
    let score = Score::of(&refused(LEARNERS, false), Slip::suggestions);
    assert!(score.first >= 88.0 && score.top_three >= 95.0, "{score}");
}

#[test]
fn most_slips_are_corrected_and_few_wrongly() {
    each_measure(|slips| {
        let count = |is_right| slips.iter().filter(|slip| slip.is_corrected_rightly() == Some(is_right)).count();
        let (right, wrong) = (count(true), count(false));
        assert!(right * 100 >= slips.len() * 75 && wrong * 100 <= slips.len() * 3, "{right} right, {wrong} wrong");
    });
}
