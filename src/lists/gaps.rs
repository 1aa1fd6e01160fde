//! Columns that were typed with no separator: `gatto - cat`, `gatto 120`, or lined up with spaces.

use super::cell::has_digit;
use super::labels::Topic;
use super::markers::without_marker;
use super::phrases::{DASHES, unlinked_words};
use super::rows::Row;

/// A title and a header may stand above the rows.
const HEADINGS: usize = 2;

/// `text` with tabs in the gaps, if most of its first `rows` have one.
pub(super) fn as_table(text: &str, rows: &[Row<'_>], topic: &Topic) -> Option<String> {
    // With fewer words, a line is taken for one name: *orso bruno marsicano*.
    let shortest_run = if *topic == Topic::Words && rows.len() > 1 { 3 } else { 4 };
    let every_space = !rows.is_empty() && rows.iter().all(|row| unlinked_words(row.text) >= shortest_run);
    let gaps: Vec<usize> = rows.iter().map(|row| count_gaps(row, every_space)).collect();
    let headings = gaps.iter().take(HEADINGS).take_while(|&&gaps| gaps == 0).count();
    let is_table = match gaps[headings..] {
        [] => false,
        [gaps] => gaps > 1 && !rows[headings].text.contains("  "),
        ref body => body.iter().filter(|&&gaps| gaps > 0).count() * 5 >= body.len() * 4,
    };
    is_table.then(|| text.lines().flat_map(|line| [with_tabs(line, every_space), "\n".to_owned()]).collect())
}

fn count_gaps(row: &Row<'_>, every_space: bool) -> usize {
    with_tabs(without_marker(row.unpadded()), every_space).matches('\t').count()
}

fn with_tabs(line: &str, every_space: bool) -> String {
    if line.trim_start().starts_with(['#', '/']) {
        return line.to_owned();
    }
    let (mut tabbed, mut is_gap) = (String::new(), false);
    let mut parts = line.trim_end().split(' ');
    // In `Animali: gatto - cane` the colon ends a heading.
    let has_dash = parts.clone().skip(1).any(|part| DASHES.contains(&part));
    while let Some(part) = parts.next() {
        if part.is_empty() || DASHES.contains(&part) {
            is_gap = true;
            continue;
        }
        let is_remark = part.starts_with(['#', '(']) || part.starts_with("//");
        if !tabbed.is_empty() {
            let is_gap = is_gap || every_space || part.starts_with(|c: char| c.is_ascii_digit());
            tabbed.push(if is_gap && !is_remark { '\t' } else { ' ' });
        }
        let before_colon = part.strip_suffix(':').filter(|_| !has_dash && parts.clone().next().is_some());
        let is_code = tabbed.is_empty() && has_digit(part) && part.ends_with(char::is_alphanumeric);
        is_gap = is_code || before_colon.is_some();
        tabbed.push_str(before_colon.unwrap_or(part));
        if is_remark {
            tabbed.extend(parts.by_ref().flat_map(|part| [" ", part]));
        }
    }
    tabbed
}
