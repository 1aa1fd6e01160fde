//! Writes an index: the sections of each dictionary, the frame around them, and the file.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::fingerprint::Fingerprints;
use super::rows::{Row, marks};
use crate::level::Level;
use crate::lexicon::descriptor::Descriptor;
use crate::lexicon::format::version_2::*;
use crate::lexicon::format::{HEADER_BYTES, MAGIC, MAX_INDEX_BYTES, VERSION};
use crate::lexicon::glosses::Glosses;
use crate::lexicon::index::Records;
use crate::lexicon::offered::names_something;
use crate::lexicon::reading::{Traits, push_edit};
use crate::lists::Entry;
use crate::{Themes, parallel, syllables};

const MAX_OFFERED_WORDS: usize = 4_000_000;

/// The index file of settled `rows`, which are sorted by key.
pub(super) fn index(rows: &[Row], descriptors: &[Descriptor], credits: &str) -> Result<Vec<u8>, BuildError> {
    let mut all = vec![
        Section { tag: FINGERPRINT, bytes: Fingerprints::new(descriptors, rows).total().to_le_bytes().into() },
        Section { tag: CREDITS, bytes: credits.into() },
    ];
    for dictionary in parallel::map(&split(rows, descriptors), sections) {
        all.extend(dictionary?);
    }
    assemble(&all)
}

/// A dictionary's entries, in the order of their keys.
struct Contents<'a> {
    descriptor: &'a Descriptor,
    words: Vec<Word<'a>>,
}

struct Word<'a> {
    entry: &'a Entry,
    themes: Themes,
}

/// Deals the sorted `rows` out to their dictionaries.
fn split<'a>(rows: &'a [Row], descriptors: &'a [Descriptor]) -> Vec<Contents<'a>> {
    let mut all: Vec<Contents<'a>> =
        descriptors.iter().map(|descriptor| Contents { descriptor, words: Vec::new() }).collect();
    for alike in rows.chunk_by(|a, b| a.entry.key == b.entry.key) {
        for Row { dictionary, entry } in alike {
            all[dictionary.index()].words.push(Word { entry, themes: themes_with(entry, alike) });
        }
    }
    all
}

/// The box's themes in which a row of `alike` is the same word as `entry`.
fn themes_with(entry: &Entry, alike: &[Row]) -> Themes {
    let themed = alike.iter().filter_map(|other| Some((other.dictionary.theme()?, &other.entry)));
    let same = themed.filter(|(_, other)| other.level != Level::Modifier && marks(entry).is_same_word_as(marks(other)));
    same.map(|(theme, _)| theme).collect()
}

fn sections(Contents { descriptor, words }: &Contents<'_>) -> Result<Vec<Section>, BuildError> {
    let has_modifiers = words.iter().any(|word| word.entry.level == Level::Modifier);
    let mut sections = vec![Section { tag: DESCRIPTOR, bytes: described(descriptor, has_modifiers) }];
    let offered: Vec<&Entry> = words.iter().map(|word| word.entry).filter(|entry| entry.level <= Level::Full).collect();
    if offered.len() > MAX_OFFERED_WORDS {
        return Err(BuildError::TooManyWords { limit: MAX_OFFERED_WORDS });
    }
    if !words.is_empty() {
        sections.extend(keys_and_records(words));
        sections.extend([
            Section { tag: SPELLINGS, bytes: spellings(&offered) },
            Section { tag: GRADES, bytes: grades(&offered) },
        ]);
    }
    let readings: Vec<(&[u8], &str)> = words.iter().map(|word| (&*word.entry.key, &*word.entry.gloss)).collect();
    if let Some(parts) = Glosses::encode(&readings) {
        sections.extend(GLOSSES.into_iter().zip(parts).map(|(tag, bytes)| Section { tag, bytes }));
    }
    Ok(sections)
}

fn described(descriptor: &Descriptor, has_modifiers: bool) -> Vec<u8> {
    let flags = flag(HOLDS_PROPER_NOUNS, descriptor.holds_proper_nouns) | flag(HAS_MODIFIERS, has_modifiers);
    let names: Vec<String> = [descriptor.name()].into_iter().chain(descriptor.singular.clone()).collect();
    [&[flags], names.join("\n").as_bytes()].concat()
}

fn flag(bit: u8, is_set: bool) -> u8 {
    if is_set { bit } else { 0 }
}

fn keys_and_records(words: &[Word<'_>]) -> [Section; 2] {
    let by_key = || words.chunk_by(|a, b| a.entry.key == b.entry.key);
    // Each distinct record is first known by the order in which it turns up.
    let (mut arrivals, mut arrival_of_key, mut record) = (HashMap::new(), Vec::new(), Vec::new());
    for alike in by_key() {
        record.clear();
        alike.iter().for_each(|word| push_reading(&mut record, word));
        if !arrivals.contains_key(&record) {
            arrivals.insert(record.clone(), arrivals.len());
        }
        arrival_of_key.push(arrivals[&record]);
    }
    // The commonest records get the smallest numbers, which take one byte in the FST.
    let mut uses = vec![0usize; arrivals.len()];
    arrival_of_key.iter().for_each(|&arrival| uses[arrival] += 1);
    let mut distinct: Vec<(Vec<u8>, usize)> = arrivals.into_iter().collect();
    distinct.sort_unstable_by_key(|&(_, arrival)| (Reverse(uses[arrival]), arrival));
    let (mut numbers, mut records) = (vec![0; distinct.len()], Vec::new());
    for (number, (record, arrival)) in distinct.iter().enumerate() {
        numbers[*arrival] = number as u64;
        Records::append(&mut records, record);
    }
    let numbered = by_key().zip(arrival_of_key).map(|(alike, arrival)| (&alike[0].entry.key, numbers[arrival]));
    let keys = fst::raw::Fst::from_iter_map(numbered).expect("settled rows have rising keys");
    [Section { tag: KEYS, bytes: keys.into_inner() }, Section { tag: RECORDS, bytes: records }]
}

fn push_reading(record: &mut Vec<u8>, &Word { entry, themes }: &Word<'_>) {
    let mut spelling = entry.spelling.to_string();
    let has_capital = spelling.starts_with(|first: char| first.is_ascii_uppercase());
    if has_capital {
        spelling[..1].make_ascii_lowercase();
    }
    record.extend(
        Traits { level: entry.level, has_capital, themes, class: entry.class, agreement: entry.agreement }.to_bytes(),
    );
    push_edit(record, &entry.key, &spelling);
    let length_at = record.len();
    record.push(0);
    entry.lemmas().for_each(|lemma| push_edit(record, &entry.key, lemma));
    record[length_at] = (record.len() - length_at - 1) as u8;
}

fn spellings(offered: &[&Entry]) -> Vec<u8> {
    let (mut bytes, mut previous) = (Vec::new(), &[][..]);
    for spelling in offered.iter().map(|entry| entry.spelling.as_bytes()) {
        let shared = spelling.iter().zip(previous).take(MOST_SHARED.into()).take_while(|(a, b)| a == b).count();
        bytes.push(shared as u8);
        bytes.extend(&spelling[shared..]);
        previous = spelling;
    }
    bytes
}

fn grades(offered: &[&Entry]) -> Vec<u8> {
    let grades = parallel::map(offered, |entry| {
        let vocabulary = entry.level.vocabulary().unwrap_or_default();
        let is_base_form = entry.is_base_form();
        let is_naming = is_base_form && names_something(&entry.spelling, entry.class, vocabulary);
        let flags = vocabulary as u8 | flag(IS_BASE_FORM, is_base_form) | flag(IS_NAMING, is_naming);
        [flags, syllables(&entry.spelling) as u8, entry.familiarity]
    });
    (0..3).flat_map(|column| grades.iter().map(move |grade| grade[column])).collect()
}

struct Section {
    tag: Tag,
    bytes: Vec<u8>,
}

fn assemble(sections: &[Section]) -> Result<Vec<u8>, BuildError> {
    let length = HEADER_BYTES + sections.iter().map(|section| 8 + section.bytes.len()).sum::<usize>();
    if length > MAX_INDEX_BYTES {
        return Err(BuildError::TooLarge { limit: MAX_INDEX_BYTES as u64 });
    }
    let mut file = Vec::with_capacity(length);
    file.resize(HEADER_BYTES, 0);
    for Section { tag, bytes } in sections {
        file.extend(tag);
        file.extend((bytes.len() as u32).to_le_bytes());
        file.extend(bytes);
    }
    let fields = [VERSION, length as u32, crc32fast::hash(&file[HEADER_BYTES..])].map(u32::to_le_bytes);
    file[..HEADER_BYTES].copy_from_slice(&[MAGIC, fields.as_flattened()].concat());
    Ok(file)
}

/// Writes beside `path` and renames, so that readers see the old file or the new one and never a part.
pub(super) fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Renaming over a link or a device would replace it, not write to it.
    let path = &fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let existing = fs::metadata(path).ok();
    if existing.as_ref().is_some_and(|metadata| !metadata.is_file()) {
        return Err(io::Error::other("it is not a regular file"));
    }
    let (temporary, mut file) = create_beside(path)?;
    let written = file
        .write_all(bytes)
        .and_then(|()| existing.map_or(Ok(()), |metadata| file.set_permissions(metadata.permissions())))
        .and_then(|()| file.sync_all());
    drop(file);
    written.and_then(|()| fs::rename(&temporary, path)).inspect_err(|_| {
        let _ = fs::remove_file(&temporary);
    })
}

fn create_beside(path: &Path) -> io::Result<(PathBuf, File)> {
    let mut attempt = 0;
    loop {
        let mut name = path.as_os_str().to_owned();
        name.push(format!(".{attempt}.tmp"));
        match File::create_new(&name) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists && attempt < 1000 => attempt += 1,
            created => return created.map(|file| (name.into(), file)),
        }
    }
}

/// Why an index cannot be built or saved.
#[derive(Debug)]
#[non_exhaustive]
pub enum BuildError {
    /// One dictionary has more words to offer than an index can rank.
    #[non_exhaustive]
    TooManyWords {
        /// The most that one dictionary can have.
        limit: usize,
    },
    /// The index would be too large to open.
    #[non_exhaustive]
    TooLarge {
        /// The limit, in bytes.
        limit: u64,
    },
    /// The file cannot be written.
    #[non_exhaustive]
    Io {
        /// The file.
        path: PathBuf,
        /// The system's error.
        source: io::Error,
    },
    /// The lexicon would have too many named themes.
    #[non_exhaustive]
    TooManyThemes {
        /// The most that it can have.
        limit: usize,
    },
    /// A theme's [singular](crate::ThemeDefinition::singular) is too long.
    #[non_exhaustive]
    SingularTooLong {
        /// The limit, in bytes.
        limit: usize,
    },
}

impl BuildError {
    /// The stable code: `too_many_words`, `too_large`, `io`, `too_many_themes` or `singular_too_long`.
    pub fn code(&self) -> &'static str {
        match self {
            BuildError::TooManyWords { .. } => "too_many_words",
            BuildError::TooLarge { .. } => "too_large",
            BuildError::Io { .. } => "io",
            BuildError::TooManyThemes { .. } => "too_many_themes",
            BuildError::SingularTooLong { .. } => "singular_too_long",
        }
    }
}
