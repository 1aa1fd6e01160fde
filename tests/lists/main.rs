//! Word lists as people save them, and own words laid over a lexicon.

mod encodings;
mod limits;
mod own_words;
mod plain_lists;
mod random_input;
mod refusals;
mod support;
mod tables;
