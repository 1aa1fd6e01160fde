//! Word lists as people save them, and own words laid over a lexicon.

mod doubts;
mod encodings;
mod limits;
mod own_words;
mod plain_lists;
mod random_input;
mod refusals;
mod sheets;
mod support;
mod tables;
