//! Seeded files of many shapes, in which no cell may be lost in silence.

use batamo::{ListNote, ListReader, SkippedRow};
use fastrand::Rng;

use crate::support::*;

const HEADERS: [&str; 10] = ["Parola", "Nome", "Animale", "Categoria", "Note", "N.", "Sport", "dolci", "Verso", ""];
const TITLES: [&str; 3] = ["Parole della settimana", "LA FATTORIA", "Classe 3B"];
const ANIMAL_NAMES: [&str; 8] = ["gatto", "cane", "lupo", "orso", "volpe", "tigre", "zebra", "cervo"];

/// A filled cell, which its `mark` tells from every other.
struct Cell {
    line: usize,
    column: usize,
    mark: String,
}

struct File {
    text: String,
    header: Vec<&'static str>,
    cells: Vec<Cell>,
    /// Whether it can be split in another way too, which numbers its columns otherwise.
    has_two_splits: bool,
}

/// Each number gives its own word, whose start shows even where words are run together.
fn invented_word(number: usize) -> String {
    let syllables = (0..4).flat_map(|place| [char::from(b"bdfglmnprstv"[number / 12_usize.pow(place) % 12]), 'u']);
    "zo".chars().chain(syllables).collect()
}

fn cell_text(mark: &str, style: usize) -> String {
    match style {
        0 => mark[..1].to_uppercase() + &mark[1..],
        1 => mark.to_uppercase(),
        2 => format!("{mark} che corre nel bosco"),
        3 => format!("{mark}42"),
        4 => format!("• {mark}"),
        5 => format!("\"{mark}, volpina\""),
        6 => format!("['{mark}']"),
        7 => format!("{mark}: un tale"),
        _ => mark.to_owned(),
    }
}

fn random_file(random: &mut Rng) -> File {
    let (width, separator) = (random.usize(1..5), random.choice([";", ",", "\t", "|", ", ", " - "]).unwrap());
    let mut lines: Vec<String> = (0..random.usize(..2)).map(|_| random.choice(TITLES).unwrap().to_owned()).collect();
    let header: Vec<&str> = (0..width * random.usize(..2)).map(|_| random.choice(HEADERS).unwrap()).collect();
    lines.push(header.join(separator));
    let (styles, mut cells): (Vec<usize>, _) = ((0..=width).map(|_| random.usize(..16)).collect(), Vec::new());
    // The reader judges a file by its first 200 rows.
    for _ in 0..if random.usize(..50) == 0 { 230 } else { random.usize(1..9) } {
        let row_width = if random.usize(..6) == 0 { random.usize(..width + 2) } else { width };
        let texts = (0..row_width).map(|column| {
            let style = if random.usize(..8) == 0 { random.usize(..16) } else { styles[column] };
            let invented = invented_word(cells.len());
            let animal = ANIMAL_NAMES.get(cells.len()).filter(|_| style == 13);
            let mark = animal.map_or(invented, ToString::to_string);
            match style {
                14 => String::new(),
                15 => random.u8(..).to_string(),
                _ => {
                    cells.push(Cell { line: lines.len() + 1, column, mark: mark.clone() });
                    cell_text(&mark, style)
                }
            }
        });
        let line = texts.collect::<Vec<_>>().join(separator);
        lines.push(line);
    }
    let text = lines.join("\n");
    let has_two_splits = separator == " - " || text.contains(": ") || separator != "," && text.contains(", volpina");
    File { text, header, cells, has_two_splits }
}

/// A complaint for each cell that is not accounted for.
fn lost(file: &File, taken: &str, themes: &[&str], skipped: &[SkippedRow], notes: &[ListNote]) -> Vec<String> {
    let mut lost = Vec::new();
    let (taken, notes) = (taken.to_lowercase(), notes.iter().map(ToString::to_string).collect::<String>());
    let has_themes_by_column = notes.contains("a theme for each column");
    let is_header = |line: usize| themes.iter().any(|name| file.text.lines().nth(line - 1).unwrap().contains(name));
    for Cell { line, column, mark } in &file.cells {
        if themes.iter().any(|name| name.to_lowercase().contains(mark)) || has_themes_by_column && is_header(*line) {
            continue;
        }
        // A row that gave no word need not be quoted whole.
        let gave_no_word = || !file.cells.iter().any(|other| other.line == *line && taken.contains(&other.mark));
        let is_reported = |row: &SkippedRow| {
            row.line() == *line
                && (row.text().to_lowercase().contains(mark) || row.text().ends_with('…') || gave_no_word())
        };
        let has_header = file.header.get(*column).is_some_and(|name| !name.is_empty());
        let is_noted = notes
            .split_once(", and not ")
            .is_some_and(|(_, others)| file.has_two_splits || others.contains(&format!("{} \"", column + 1)));
        let is_read = file.cells.iter().any(|other| other.column == *column && taken.contains(&other.mark));
        let is_set_aside = is_noted || has_header && !is_read;
        if !(taken.contains(mark) || skipped.iter().any(is_reported) || is_set_aside) {
            lost.push(format!("{mark} is lost in\n{}\n{notes}", file.text));
        }
    }
    lost
}

#[test]
fn every_cell_with_letters_is_taken_or_reported_or_in_a_named_column() {
    let (mut random, mut lists, mut sheets, mut losses) = (Rng::with_seed(5), 0, 0, Vec::new());
    for _ in 0..2000 {
        let file = random_file(&mut random);
        let reader = ListReader::new().theme(ANIMALS.filter(|_| random.bool()));
        if let Ok(list) = reader.read_from(file.text.as_bytes()) {
            losses.extend(lost(&file, &words(&list), &[], list.skipped(), list.notes()).pop());
            lists += 1;
        }
        if let Ok(sheet) = reader.read_themes_from(file.text.as_bytes()) {
            let (themes, taken): (Vec<&str>, String) = sheet.themes().map(|(name, list)| (name, words(list))).unzip();
            losses.extend(lost(&file, &taken, &themes, sheet.skipped(), sheet.notes()).pop());
            sheets += 1;
        }
    }
    losses.sort_by_key(String::len);
    assert!(losses.is_empty(), "{} files:\n{}", losses.len(), losses[..losses.len().min(15)].join("\n\n"));
    assert!(lists > 1000 && sheets > 1000, "{lists} lists and {sheets} sheets were read");
}
