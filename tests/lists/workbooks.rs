//! Workbooks. LibreOffice Calc 7.4 saved `class` and `far-corner` in each format, `cover.ods`, `register.xlsx` and
//! `towns.ods`.

use std::io::{Cursor, Write};

use batamo::{ListReader, WordList};
use fastrand::Rng;

use crate::support::*;

fn workbooks(name: &str) -> [Vec<u8>; 3] {
    ["xlsx", "xls", "ods"].map(|format| std::fs::read(fixture(&format!("workbooks/{name}.{format}"))).unwrap())
}

#[test]
fn a_workbook_of_one_sheet_reads_as_its_csv_does() {
    for file in workbooks("towns") {
        let list = WordList::from_bytes(&file).unwrap();
        assert_eq!((cities_of(&list), notes(&list)), (TOWNS.map(String::from).to_vec(), vec![]));
    }
}

#[test]
fn the_first_visible_sheet_with_words_is_taken_and_named() {
    for file in workbooks("class") {
        let list = ListReader::new().theme(ANIMALS).read_from(&file[..]).unwrap();
        assert_eq!(words(&list), "gruffalò|gatto|cane|lupo");
        assert_eq!(skipped(&list), [(2, "heading"), (8, "malformed")]);
        let note = r#"took sheet "Animali" of 1 "Vuoto", 2 "Nascosto", 3 "Animali", 4 "Attività""#;
        assert_eq!(list.notes()[0].to_string(), note);
    }
}

#[test]
fn a_sheet_that_is_named_after_the_theme_comes_first() {
    for file in workbooks("class") {
        let list = ListReader::new().named_theme("attivita").column("*").read_from(&file[..]).unwrap();
        assert!(list.notes()[0].to_string().starts_with(r#"took sheet "Attività""#), "{list:?}");
    }
}

#[test]
fn a_cover_is_passed_over_and_a_cell_keeps_its_commas() {
    let list = WordList::read(fixture("workbooks/cover.ods")).unwrap();
    assert_eq!((words(&list).as_str(), notes(&list)), ("gatto|cane|lupo|orso|gru|oca|vero", vec!["sheet"]));
}

#[test]
fn a_register_with_dates_a_comment_and_a_formula_gives_its_words() {
    let list = ListReader::new().theme(ANIMALS).read(fixture("workbooks/register.xlsx")).unwrap();
    assert_eq!(words(&list), "gatto|cane|lupo|orso|gruffalò|snaso");
}

#[test]
fn a_sheet_is_chosen_by_name_or_number_and_its_merged_cells_are_filled_down() {
    for file in workbooks("class") {
        for name in ["Attività", "ATTIVITA'", "4"] {
            let sheet = ListReader::new().sheet(name).read_themes_from(&file[..]).unwrap();
            let themes: Vec<_> = sheet.themes().map(|(name, list)| format!("{name}: {}", words(list))).collect();
            assert_eq!(themes, ["sport: calcio|nuoto|judo", "dolci: torta|babà"]);
            assert_eq!((sheet.skipped()[0].text(), sheet.notes().len()), ("gatto", 1));
        }
        for (name, code) in
            [("Colori", "no_such_sheet"), ("0", "no_such_sheet"), ("5", "no_such_sheet"), ("1", "empty")]
        {
            assert_eq!(ListReader::new().sheet(name).read_from(&file[..]).unwrap_err().code(), code);
        }
    }
}

/// The code of the error, which must come within 4 MB of memory.
fn cheap_refusal(file: &[u8]) -> &'static str {
    let mut code = "";
    let memory = allocation_counter::measure(|| code = WordList::from_bytes(file).unwrap_err().code());
    assert!(memory.bytes_max < 4_000_000, "{code} after {} bytes", memory.bytes_max);
    code
}

#[test]
fn a_cell_in_a_far_corner_is_refused_before_the_sheet_is_laid_out() {
    for file in workbooks("far-corner") {
        assert_eq!(cheap_refusal(&file), "too_many_rows");
    }
}

/// An archive of one part, which has `text` so many `times`.
fn archive(part: &str, text: &str, times: usize) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    zip.start_file(part, zip::write::SimpleFileOptions::default().compression_level(Some(2))).unwrap();
    (0..times).for_each(|_| zip.write_all(text.as_bytes()).unwrap());
    zip.finish().unwrap().into_inner()
}

#[test]
fn a_workbook_that_unpacks_past_the_limit_is_refused() {
    assert_eq!(cheap_refusal(&archive("xl/sharedStrings.xml", &" ".repeat(1 << 20), 129)), "too_large");
    assert_eq!(
        cheap_refusal(&archive("xl/sharedStrings.xml", r#"<sst uniqueCount="9000000000"/>"#, 1)),
        "too_many_rows"
    );
    for text in ["gatto ".repeat(1000), r#"<text:s text:c="6000"/>"#.to_owned()] {
        let row = format!(
            r#"<table:table-row table:number-rows-repeated="100000">
            <table:table-cell office:value-type="string">{text}</table:table-cell></table:table-row>"#
        );
        assert_eq!(cheap_refusal(&archive("content.xml", &row, 1)), "too_large");
    }
}

#[test]
fn a_damaged_workbook_never_panics() {
    let mut random = Rng::with_seed(4);
    for whole in workbooks("class") {
        assert_eq!(WordList::from_bytes(&whole[..whole.len() / 2]).unwrap_err().code(), "workbook");
        let refused = (0..300).filter(|_| {
            let mut file = whole.clone();
            (0..3).for_each(|_| file[random.usize(4..whole.len())] = random.u8(..));
            WordList::from_bytes(&file).is_err()
        });
        assert!(refused.count() > 0);
    }
}
