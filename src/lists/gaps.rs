//! Columns that were typed with no separator: `gatto - cat`, `gatto 120`, or lined up with spaces.

use super::cell::{has_digit, without_marker};
use super::rows::Row;

const DASHES: [&str; 8] = ["-", "–", "—", "=", "->", "→", "•", "·"];
/// They join the parts of one name.
const LINKS: &str = "a ai al alla con d da dal de dei del della delle dello di e il in la le nel nella per su sul sulla \
    and of the";
/// A title and a header may stand above the rows.
const HEADINGS: usize = 2;
/// With fewer parts, a line is taken for one name: *orso bruno marsicano*.
const WORDS_IN_A_RUN: usize = 4;

/// `text` with tabs in the gaps, if most of its first `rows` have one.
pub(super) fn as_table(text: &str, rows: &[Row<'_>]) -> Option<String> {
    let every_space = !rows.is_empty() && rows.iter().all(|row| is_run_of_words(row.text));
    let gaps = |row: &Row<'_>| with_tabs(without_marker(row.unpadded()), every_space).matches('\t').count();
    let gaps: Vec<usize> = rows.iter().map(gaps).collect();
    let headings = gaps.iter().take(HEADINGS).take_while(|&&gaps| gaps == 0).count();
    let is_table = match gaps[headings..] {
        [] => false,
        [gaps] => gaps > 1 && !rows[headings].text.contains("  "),
        ref body => body.iter().filter(|&&gaps| gaps > 0).count() * 5 >= body.len() * 4,
    };
    is_table.then(|| text.lines().flat_map(|line| [with_tabs(line, every_space), "\n".to_owned()]).collect())
}

fn is_run_of_words(line: &str) -> bool {
    let is_link = |part: &str| LINKS.split(' ').any(|link| link.eq_ignore_ascii_case(part));
    let parts = line.split_whitespace();
    parts.clone().count() >= WORDS_IN_A_RUN
        && parts.clone().all(|part| part.starts_with(char::is_alphabetic) && !part.ends_with(':') && !is_link(part))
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
