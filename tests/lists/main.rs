//! Word lists as people save them, and own words laid over a lexicon.

mod columns;
mod doubts;
mod encodings;
mod limits;
mod own_words;
mod plain_lists;
mod random_input;
mod refusals;
mod review;
mod shapes;
mod sheets;
mod support;
#[cfg(feature = "workbooks")]
mod workbooks;
