//! The one line that tells of a file: how many words it gave, and whatever in it may not count as the user expects.

use batamo::{Challenge, Lexicon, ListNote, ReviewedWord, WordStatus};

use super::List;
use crate::messages::{self, language};
use crate::output::warn;

/// The line quotes this many of each kind, and counts the rest.
const SHOWN: usize = 5;
/// Each search for a slip costs time, so in a file there are at most this many for the new words and for the expected.
const SEARCHED: usize = 1000;

/// Tells of the words that `lexicon` does not expect in their theme.
pub fn of_additions(lists: &[List], lexicon: &Lexicon) {
    for file in List::by_file(lists) {
        let (mut new, mut vulgar) = (Tally::new(SEARCHED), Tally::new(SHOWN));
        let review = file.iter().flat_map(|list| lexicon.review(list.destination.clone(), &list.words));
        for (position, word) in review.enumerate() {
            if word.status() == WordStatus::Vulgar {
                vulgar.push(word.word());
            // A rare word may be a slip for a common one: *galina*.
            } else if !word.is_expected() || position < SEARCHED && word.meant().is_some() {
                new.push(word);
            }
        }
        tell(file, [slips_among(new).listed(messages::new_words), vulgar.listed(messages::vulgar_words)]);
    }
}

/// The first few, in their order. A slip takes the place of a word that is only new.
fn slips_among(new: Tally<ReviewedWord<'_>>) -> Tally<String> {
    let mut shown: Vec<(usize, &ReviewedWord<'_>)> = new.first.iter().enumerate().collect();
    shown.sort_by_key(|(_, word)| word.meant().is_none());
    shown.truncate(SHOWN);
    shown.sort_by_key(|&(position, _)| position);
    let texts = shown.into_iter().map(|(_, word)| match word.meant() {
        Some(meant) => format!("{} ({meant}?)", word.word()),
        None => word.word().to_owned(),
    });
    Tally { first: texts.collect(), room: SHOWN, count: new.count }
}

/// Tells of the words that were not there `before`, and of those that are still valid `after`.
pub fn of_removal(list: &List, before: &Lexicon, after: &Lexicon) {
    let (mut absent, mut left) = (Tally::new(SHOWN), Tally::new(SHOWN));
    let table = table_for_removal(list);
    list.words.words().filter(|word| before.check(word, &table).is_err()).for_each(|word| absent.push(word));
    for (typed, word) in after.leftovers(&list.words, &table) {
        left.push(messages::accepted_as(typed, word));
    }
    tell(std::slice::from_ref(list), [absent.listed(messages::absent_words), left.listed(messages::leftover_words)]);
}

/// The table that every word of the list would win, if it were there.
pub fn table_for_removal(list: &List) -> Challenge {
    Challenge::new(list.destination.card()).expect("one card is a valid query").with_vulgar_words(true)
}

/// Prints the line, unless the file is clean: no `findings`, no row left out, and only routine notes.
pub fn tell(file: &[List], findings: impl IntoIterator<Item = Option<String>>) {
    let (first, mut skipped) = (&file[0], Tally::new(SHOWN));
    first.skipped().iter().for_each(|row| skipped.push(row.text()));
    let mut parts: Vec<String> = findings.into_iter().chain([skipped.listed(messages::left_out)]).flatten().collect();
    if parts.is_empty() && first.notes().iter().all(ListNote::is_routine) {
        return;
    }
    parts.extend(first.notes().iter().map(|note| without_file(note.message(language()), first)));
    let words: usize = file.iter().map(|list| list.words.words().len()).sum();
    let count = if words == 1 { messages::one_word() } else { messages::so_many_words(words) };
    warn(&messages::summary_of_file(first.path.display(), count, parts.join("; ")));
}

/// The library's messages open with the file.
pub fn without_file(message: String, list: &List) -> String {
    let rest = message.strip_prefix(&list.path.display().to_string());
    rest.unwrap_or(&message).trim_start_matches([':', ',', ' ']).to_owned()
}

/// The first items of some kind, and how many there are.
struct Tally<T> {
    first: Vec<T>,
    room: usize,
    count: usize,
}

impl<T> Tally<T> {
    fn new(room: usize) -> Tally<T> {
        Tally { first: Vec::new(), room, count: 0 }
    }

    fn push(&mut self, item: T) {
        self.count += 1;
        self.first.extend((self.count <= self.room).then_some(item));
    }

    /// Nothing, or the items under their `heading`.
    fn listed(&self, heading: fn(String) -> String) -> Option<String>
    where
        T: ToString,
    {
        let items = self.first.iter().map(T::to_string).collect::<Vec<_>>().join(", ");
        let more = self.count - self.first.len();
        (self.count > 0).then(|| heading(if more > 0 { messages::and_more(items, more) } else { items }))
    }
}
