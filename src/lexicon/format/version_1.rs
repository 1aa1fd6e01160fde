//! Format version 1: the credits, then twelve sections in a fixed order for each of up to five dictionaries.
//!
//! Its FSTs serve as they are, its records are rewritten on opening, and its caches and tables are passed over.

use super::{IndexError, keys, take_section, text};
use crate::italian::Folded;
use crate::level::{Agreement, Level, WordClass};
use crate::lexicon::descriptor::{Descriptor, DictionaryId};
use crate::lexicon::index::{Bytes, Dictionary, Index, Records, StoredOffered};
use crate::lexicon::offered::{Ceiling, Grade, OfferedWords, names_something};
use crate::lexicon::reading::{Edit, Traits};
use crate::{Themes, Vocabulary};

/// Added to a reading's level when its first letter is a capital.
const CAPITAL: u8 = 0x80;
/// How many offered words share a start in the text.
const BLOCK: usize = 64;

pub(in crate::lexicon) fn read<'a>(
    mut body: &'a [u8],
    checksum: u32,
    keep: fn(&'a [u8]) -> Bytes,
) -> Result<Index, IndexError> {
    let attribution = text(keep(take_section(&mut body)?))?;
    let (descriptors, mut dictionaries) = (Descriptor::built_in(), Vec::new());
    for (id, descriptor) in DictionaryId::first(descriptors.len()).zip(&descriptors) {
        if body.is_empty() {
            break;
        }
        let mut sections = [&[][..]; 12];
        for section in &mut sections {
            *section = take_section(&mut body)?;
        }
        let [fst, _hot_keys, _filter, starts, records, text, familiarities, words, block_starts, ..] = sections;
        let records = rewritten(starts, records).ok_or_else(|| IndexError::damaged("one of its records is invalid"))?;
        let [text, familiarities, words, block_starts] = [text, familiarities, words, block_starts].map(keep);
        let offered = Stored { text, familiarities, words, block_starts };
        dictionaries.push(Some(Dictionary::new(id, descriptor, keys(keep(fst))?, records, offered)));
    }
    if !body.is_empty() {
        return Err(IndexError::damaged("it has more dictionaries than its format allows"));
    }
    Ok(Index { fingerprint: checksum.into(), attribution, lists_themes: false, descriptors, dictionaries })
}

/// The records in today's form.
fn rewritten(starts: &[u8], records: &[u8]) -> Option<Records> {
    let (mut all, mut record, mut has_modifiers) = (Vec::new(), Vec::new(), false);
    for bounds in starts.as_chunks().0.windows(2) {
        let [start, end] = [bounds[0], bounds[1]].map(|offset| u32::from_le_bytes(offset) as usize);
        // The first two bytes told which other dictionaries have the key.
        let mut readings = records.get(start..end)?.get(2..)?;
        record.clear();
        while let Some((&flags, edits)) = readings.split_first() {
            readings = edits;
            Edit::take(&mut readings)?;
            let lemma_bytes = *readings.split_off_first()?;
            readings = readings.get(lemma_bytes.into()..)?;
            let traits = Traits {
                level: *Level::ALL.get(usize::from(flags & !CAPITAL))?,
                has_capital: flags & CAPITAL != 0,
                themes: Themes::default(),
                class: WordClass::Unknown,
                agreement: Agreement::ANY,
            };
            has_modifiers |= traits.level == Level::Modifier;
            record.extend(traits.to_bytes());
            record.extend(&edits[..edits.len() - readings.len()]);
        }
        Records::append(&mut all, &record);
    }
    Some(Records::new(all.into(), has_modifiers))
}

/// The offered words, fastest first.
struct Stored {
    text: Bytes,
    familiarities: Bytes,
    /// Four bytes a word: its start within its block's text (two), its length, and `syllables << 2 | vocabulary`.
    words: Bytes,
    block_starts: Bytes,
}

impl StoredOffered for Stored {
    fn decode(&self, dictionary: &Dictionary, ceiling: Ceiling) -> OfferedWords {
        let words = (0..self.familiarities.len()).filter_map(|position| self.word(position, dictionary, ceiling));
        let mut words: Vec<(Vec<u8>, &str, Grade)> = words.collect();
        words.sort_unstable_by(|(a_key, a, _), (b_key, b, _)| (a_key, a).cmp(&(b_key, b)));
        let mut offered = OfferedWords::with_capacity(words.len());
        words.iter().for_each(|(_, spelling, grade)| offered.push_stored(spelling.as_bytes(), *grade));
        offered
    }
}

impl Stored {
    /// The key, the spelling and the grade of a word that is under `ceiling`.
    fn word(&self, position: usize, dictionary: &Dictionary, ceiling: Ceiling) -> Option<(Vec<u8>, &str, Grade)> {
        let [start_low, start_high, length, grade] = *self.words.as_chunks().0.get(position)?;
        let (vocabulary, syllables) = (*Vocabulary::ALL.get(usize::from(grade & 3))?, grade >> 2);
        if !ceiling.admits(vocabulary, syllables) {
            return None;
        }
        let block_start = u32::from_le_bytes(*self.block_starts.as_chunks().0.get(position / BLOCK)?) as usize;
        let text = self.text.get(block_start..)?.get(u16::from_le_bytes([start_low, start_high]).into()..)?;
        let spelling = str::from_utf8(text.get(..length.into())?).ok()?;
        let key = Folded::new(spelling).ok()?.key().to_vec();
        let reading = dictionary.readings(&key).find(|reading| reading.spelling(&key).as_str() == spelling)?;
        let is_base_form = reading.lemmas(&key).contains(&spelling.to_lowercase());
        let is_naming = is_base_form && names_something(spelling, WordClass::Unknown, vocabulary);
        let familiarity = self.familiarities[position];
        Some((key, spelling, Grade { syllables, vocabulary, familiarity, is_base_form, is_naming }))
    }
}
