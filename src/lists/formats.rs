//! Recognises the files that are not lists, so that the error can say what to do with them.

use std::path::Path;

use super::ListErrorKind;

const DOCUMENT: &str = "a word processor's document";
const ARCHIVE: &str = "a compressed archive";
const PDF: &str = "a PDF document";
const RTF: &str = "a rich text (RTF) document";
const PICTURE: &str = "a picture";
const WEB_PAGE: &str = "a web page";
const INDEX: &str = "a Batamo index";
const BINARY: &str = "a binary file";
const ZIP: &[u8] = b"PK\x03\x04";
/// The container of `.xls` and `.doc`.
const COMPOUND_FILE: &[u8] = b"\xd0\xcf\x11\xe0";
const SIGNATURES: [(&[u8], &str); 12] = [
    (b"%PDF-", PDF),
    (b"{\\rtf", RTF),
    (b"\x1f\x8b", ARCHIVE),
    (b"\x89PNG", PICTURE),
    (b"\xff\xd8\xff", PICTURE),
    (b"<?xml", "XML"),
    (b"<!doctype", WEB_PAGE),
    (b"<html", WEB_PAGE),
    (b"{\"", "JSON"),
    (b"[{", "JSON"),
    (b"[\"", "JSON"),
    (b"BATAMOIX", INDEX),
];

/// Judges a file by its first bytes.
pub(super) fn expect_text(start: &[u8]) -> Result<(), ListErrorKind> {
    let start = start.strip_prefix("\u{feff}".as_bytes()).unwrap_or(start);
    if start.starts_with(ZIP) && (holds(start, b"word/document") || holds(start, b"opendocument.text")) {
        return Err(ListErrorKind::NotText { found: DOCUMENT });
    }
    let is_xml_workbook = start.starts_with(b"<") && holds(start, b"office:spreadsheet");
    if start.starts_with(ZIP) || start.starts_with(COMPOUND_FILE) || is_xml_workbook {
        return Err(ListErrorKind::Workbook);
    }
    if let Some(&(_, found)) = SIGNATURES.iter().find(|(signature, _)| opens_with(start, signature)) {
        return Err(ListErrorKind::NotText { found });
    }
    // A few control characters spoil only their rows. One random byte in ten is one.
    let controls = start.iter().filter(|byte| matches!(byte, 0..=8 | 0x0e..=0x1a | 0x1c..=0x1f)).count();
    if controls > 4 && controls * 20 > start.len() {
        return Err(ListErrorKind::NotText { found: BINARY });
    }
    Ok(())
}

fn holds(bytes: &[u8], text: &[u8]) -> bool {
    bytes.windows(text.len()).any(|window| window == text)
}

/// Markup may have spaces and capitals anywhere.
fn opens_with(bytes: &[u8], signature: &[u8]) -> bool {
    let opening = bytes.iter().filter(|byte| !byte.is_ascii_whitespace()).map(u8::to_ascii_lowercase);
    bytes.starts_with(signature) || opening.take(signature.len()).eq(signature.iter().copied())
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

/// The Italian for what [`ListErrorKind::NotText`] found.
pub(super) fn in_italian(found: &str) -> &str {
    match found {
        DOCUMENT => "un documento di videoscrittura",
        ARCHIVE => "un archivio compresso",
        PDF => "un documento PDF",
        RTF => "un documento RTF",
        PICTURE => "un'immagine",
        WEB_PAGE => "una pagina web",
        INDEX => "un indice di Batamo",
        BINARY => "un file binario",
        same_in_both => same_in_both,
    }
}
