//! Gives a sheet of a workbook as text, with a line for each row and tabs between the cells.
//!
//! calamine unpacks what it is given and lays out every cell up to the last, so a workbook is measured before it is opened.

use std::collections::BTreeMap;
use std::io::{self, BufReader, Cursor, Read};
use std::panic::{AssertUnwindSafe, catch_unwind};

use calamine::{Data, Dimensions, Reader, SheetType, SheetVisible, Sheets};
use quick_xml::events::{BytesStart, Event};

use super::cell::{Kind, kind};
use super::error::{ListErrorKind, MAX_LINE_BYTES, MAX_LIST_BYTES, MAX_ROWS, Outcome};
use super::labels::Label;
use super::report::{Assumption, Notes, excerpt};
use super::rows::SEPARATORS;

type File<'a> = Cursor<&'a [u8]>;

/// The sheet `wanted`, or else the first visible one that has a word.
pub(super) fn read(source: impl Read, wanted: Option<&str>, notes: &mut Notes) -> Outcome<String> {
    let mut bytes = Vec::new();
    source.take(MAX_LIST_BYTES + 1).read_to_end(&mut bytes).map_err(ListErrorKind::io)?;
    expect(bytes.len() as u64 <= MAX_LIST_BYTES, ListErrorKind::TOO_LARGE)?;
    // An `.xls` has no checksum, and calamine panics at some kinds of damage.
    catch_unwind(AssertUnwindSafe(|| chosen_sheet(&bytes, wanted, notes))).map_err(unreadable)?
}

fn chosen_sheet(bytes: &[u8], wanted: Option<&str>, notes: &mut Notes) -> Outcome<String> {
    let file = Cursor::new(bytes);
    let merges = if bytes.starts_with(b"PK") { measure_zip(file.clone())? } else { measure_xls(file.clone())? };
    let mut workbook = calamine::open_workbook_auto_from_rs(file).map_err(unreadable)?;
    let all = workbook.sheets_metadata().to_vec();
    let sheets: Vec<String> = all.iter().map(|sheet| excerpt(&sheet.name)).collect();
    let mut text_of = |at: usize| text(&mut workbook, &all[at].name, merges.get(at).cloned().unwrap_or_default());
    if let Some(wanted) = wanted {
        let named = all.iter().position(|sheet| sheet.name == wanted);
        let named = named.or_else(|| all.iter().position(|sheet| Label::new(&sheet.name).matches(&Label::new(wanted))));
        let at = named.or_else(|| wanted.parse::<usize>().ok()?.checked_sub(1).filter(|&at| at < all.len()));
        return text_of(at.ok_or_else(|| ListErrorKind::NoSuchSheet { wanted: excerpt(wanted), sheets })?);
    }
    let visible =
        (0..all.len()).filter(|&at| (all[at].typ, all[at].visible) == (SheetType::WorkSheet, SheetVisible::Visible));
    let has_a_word =
        |text: &str| text.lines().flat_map(|line| line.split(SEPARATORS)).any(|cell| kind(cell) == Kind::Word);
    let mut filled =
        visible.map(|at| (at, text_of(at))).filter(|(_, text)| !text.as_ref().is_ok_and(|text| !has_a_word(text)));
    let Some((at, text)) = filled.next() else { return Ok(String::new()) };
    if filled.next().is_some() {
        notes.assume(Assumption::Sheet { taken: sheets[at].clone(), sheets });
    }
    text
}

/// `merged` are the merged cells of an OpenDocument sheet. A merged cell is repeated in each of its rows.
fn text(workbook: &mut Sheets<File<'_>>, name: &str, mut merged: Vec<Dimensions>) -> Outcome<String> {
    let (mut cells, mut bytes) = (BTreeMap::new(), 0);
    let mut put = |cells: &mut BTreeMap<(u32, u32), String>, (row, column): (u32, u32), text: &str| {
        bytes += text.len() as u64;
        expect(bytes <= MAX_LIST_BYTES && text.len() <= MAX_LINE_BYTES, ListErrorKind::TOO_LARGE)?;
        expect(
            cells.len().max((row as usize + 1).saturating_mul(column as usize + 1)) <= MAX_ROWS,
            ListErrorKind::TOO_MANY_ROWS,
        )?;
        let text = text.trim().replace('\n', ", ").replace(['\t', '\r', '"'], " ");
        cells.extend((!text.is_empty()).then_some(((row, column), text)));
        Ok(())
    };
    if let Sheets::Xlsx(xlsx) = workbook {
        merged = xlsx.merge_cells_by_sheet_name(name).map_err(unreadable)?;
        let mut reader = xlsx.worksheet_cells_reader(name).map_err(unreadable)?;
        while let Some(cell) = reader.next_cell().map_err(unreadable)? {
            let value = Data::from(cell.get_value().clone());
            if value != Data::Empty {
                put(&mut cells, cell.get_position(), &value.to_string())?;
            }
        }
    } else {
        if let Sheets::Xls(xls) = workbook {
            merged = xls.merge_cells_by_sheet_name(name).map_err(unreadable)?;
        }
        let range = workbook.worksheet_range(name).map_err(unreadable)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            put(&mut cells, (top + row as u32, left + column as u32), &value.to_string())?;
        }
    }
    // One that is merged across columns too is a title.
    for Dimensions { start, end } in merged.into_iter().filter(|merged| merged.start.1 == merged.end.1) {
        let Some(text) = cells.get(&start).cloned() else { continue };
        (start.0 + 1..=end.0).try_for_each(|row| put(&mut cells, (row, start.1), &text))?;
    }
    let (mut text, mut last) = (String::new(), (0, 0));
    for ((row, column), cell) in cells {
        text.extend((last.0..row).map(|_| '\n'));
        text.extend((if row == last.0 { last.1 } else { 0 }..column).map(|_| '\t'));
        text.push_str(&cell);
        last = (row, column);
    }
    Ok(text)
}

/// Unpacks an `.xlsx` or an `.ods` to nowhere. For the latter it gives each sheet's merged cells, as calamine does not.
fn measure_zip(file: File<'_>) -> Outcome<Vec<Vec<Dimensions>>> {
    let (mut zip, mut left) = (zip::ZipArchive::new(file).map_err(unreadable)?, MAX_LIST_BYTES);
    expect(zip.index_for_name("xl/workbook.bin").is_none(), ListErrorKind::Workbook)?;
    for at in 0..zip.len() {
        let size = io::copy(&mut zip.by_index(at).map_err(unreadable)?.take(left + 1), &mut io::sink());
        left = left.checked_sub(size.map_err(unreadable)?).ok_or(ListErrorKind::TOO_LARGE)?;
    }
    let Ok(content) = zip.by_name("content.xml") else { return Ok(Vec::new()) };
    let (mut xml, mut buffer) = (quick_xml::Reader::from_reader(BufReader::new(content)), Vec::new());
    let (mut sheets, mut earlier_cells) = (Vec::<Vec<Dimensions>>::new(), 0);
    let [mut row, mut next_row, mut column, mut height, mut width] = [0_u32; 5];
    loop {
        buffer.clear();
        let tag = match xml.read_event_into(&mut buffer).map_err(unreadable)? {
            Event::Eof => return Ok(sheets),
            Event::Start(tag) | Event::Empty(tag) => tag,
            _ => continue,
        };
        match tag.name().0 {
            "table:table" => {
                sheets.push(Vec::new());
                (earlier_cells, next_row, height, width) =
                    (earlier_cells + u64::from(height) * u64::from(width), 0, 0, 0);
            }
            "table:table-row" => {
                (row, next_row, column) =
                    (next_row, next_row.saturating_add(number(&tag, "table:number-rows-repeated")), 0)
            }
            "table:table-cell" | "table:covered-table-cell" => {
                let end = (
                    row.saturating_add(number(&tag, "table:number-rows-spanned") - 1),
                    column.saturating_add(number(&tag, "table:number-columns-spanned") - 1),
                );
                if let Some(merged) = sheets.last_mut().filter(|_| end.0 > row) {
                    merged.push(Dimensions::new((row, column), end));
                }
                column = column.saturating_add(number(&tag, "table:number-columns-repeated"));
                if tag
                    .attributes()
                    .flatten()
                    .any(|key| key.key.0.starts_with("office:") || key.key.0 == "table:formula")
                {
                    (height, width) = (next_row, width.max(column));
                    expect(
                        u64::from(height) * u64::from(width) <= MAX_ROWS as u64 - earlier_cells,
                        ListErrorKind::TOO_MANY_ROWS,
                    )?;
                }
            }
            _ => {}
        }
    }
}

/// An attribute that counts rows or columns.
fn number(tag: &BytesStart<'_>, name: &str) -> u32 {
    tag.try_get_attribute(name).ok().flatten().map_or(1, |count| count.value.parse().unwrap_or(u32::MAX)).max(1)
}

/// Adds up the rectangles that the sheets of an `.xls` declare, in their `DIMENSIONS` records.
fn measure_xls(file: File<'_>) -> Outcome<Vec<Vec<Dimensions>>> {
    let (mut container, mut records) = (cfb::CompoundFile::open(file).map_err(unreadable)?, Vec::new());
    container.open_stream("Workbook").and_then(|mut stream| stream.read_to_end(&mut records)).map_err(unreadable)?;
    let (mut rest, mut cells) = (&records[..], 0);
    while let [_, _, low, high, after @ ..] = rest {
        if let [0, 2, 14, 0, _, _, _, _, a, b, c, d, _, _, e, f, ..] = *rest {
            cells += u64::from(u32::from_le_bytes([a, b, c, d])) * u64::from(u16::from_le_bytes([e, f]));
            expect(cells <= MAX_ROWS as u64, ListErrorKind::TOO_MANY_ROWS)?;
        }
        // A cell's record has its column here, and there are only 256.
        let is_astray = matches!(
            rest,
            [6 | 0xbd | 0xfd, 0, _, _, _, _, _, 1..=255, ..] | [3..=5 | 0x7e, 2, _, _, _, _, _, 1..=255, ..]
        );
        expect(!is_astray, ListErrorKind::Workbook)?;
        rest = after.get(u16::from_le_bytes([*low, *high]).into()..).unwrap_or_default();
    }
    Ok(Vec::new())
}

fn expect(holds: bool, otherwise: ListErrorKind) -> Outcome {
    if holds { Ok(()) } else { Err(otherwise) }
}

fn unreadable<E>(_: E) -> ListErrorKind {
    ListErrorKind::Workbook
}
