//! Recognises the files that are not lists, so that the error can say what to do with them.

use std::path::Path;

use super::ListErrorKind;

const DOCUMENT: &str = "a word processor's document";
const ARCHIVE: &str = "a compressed archive";
const ZIP: &[u8] = b"PK\x03\x04";
/// The container of `.xls` and `.doc`.
const COMPOUND_FILE: &[u8] = b"\xd0\xcf\x11\xe0";
const SIGNATURES: [(&[u8], &str); 12] = [
    (b"%PDF-", "a PDF document"),
    (b"{\\rtf", "a rich text (RTF) document"),
    (b"\x1f\x8b", ARCHIVE),
    (b"\x89PNG", "a picture"),
    (b"\xff\xd8\xff", "a picture"),
    (b"<?xml", "XML"),
    (b"<!doctype", "a web page"),
    (b"<html", "a web page"),
    (b"{\"", "JSON"),
    (b"[{", "JSON"),
    (b"[\"", "JSON"),
    (b"BATAMOIX", "a Batamo index"),
];

/// Judges a file by its first bytes.
pub(super) fn expect_text(start: &[u8]) -> Result<(), ListErrorKind> {
    let start = start.strip_prefix("\u{feff}".as_bytes()).unwrap_or(start);
    let holds = |text: &[u8]| start.windows(text.len()).any(|window| window == text);
    if start.starts_with(ZIP) && (holds(b"word/document") || holds(b"opendocument.text")) {
        return Err(ListErrorKind::NotText { found: DOCUMENT });
    }
    let is_xml_workbook = start.starts_with(b"<") && holds(b"office:spreadsheet");
    if start.starts_with(ZIP) || start.starts_with(COMPOUND_FILE) || is_xml_workbook {
        return Err(ListErrorKind::Workbook);
    }
    let opens_with = |signature: &[u8]| {
        let opening = start.iter().filter(|byte| !byte.is_ascii_whitespace()).map(u8::to_ascii_lowercase);
        start.starts_with(signature) || opening.take(signature.len()).eq(signature.iter().copied())
    };
    if let Some(&(_, found)) = SIGNATURES.iter().find(|(signature, _)| opens_with(signature)) {
        return Err(ListErrorKind::NotText { found });
    }
    // A few control characters spoil only their rows. One random byte in ten is one.
    let controls = start.iter().filter(|byte| matches!(byte, 0..=8 | 0x0e..=0x1a | 0x1c..=0x1f)).count();
    if controls > 4 && controls * 20 > start.len() {
        return Err(ListErrorKind::NotText { found: "a binary file" });
    }
    Ok(())
}

/// Workbooks share their containers with other files, and one from Numbers may be a folder.
pub(super) fn refined_by_name(kind: ListErrorKind, path: &Path) -> ListErrorKind {
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    match (&kind, extension.as_str()) {
        (ListErrorKind::Workbook, "doc" | "docx" | "odt" | "pages") => ListErrorKind::NotText { found: DOCUMENT },
        (ListErrorKind::Workbook, "zip") => ListErrorKind::NotText { found: ARCHIVE },
        (ListErrorKind::NotText { .. }, "xls" | "xlsx" | "ods") => ListErrorKind::Workbook,
        (ListErrorKind::Io { .. }, "numbers") if path.is_dir() => ListErrorKind::Workbook,
        _ => kind,
    }
}
