//! Gives a sheet of a workbook as the text that a spreadsheet would save: a line for each row, with tabs in it.
//!
//! calamine unpacks what it is given and lays out every cell up to the last, so a workbook is measured before it is opened.

use std::collections::BTreeMap;
use std::io::{self, BufReader, Cursor, Read};
use std::panic::{AssertUnwindSafe, catch_unwind};

use calamine::{Data, Dimensions, Reader, SheetType, SheetVisible, Sheets};
use quick_xml::events::Event;

use super::cell::{Kind, kind};
use super::error::{ListErrorKind, MAX_LINE_BYTES, MAX_LIST_BYTES, Outcome, check_bytes, check_rows};
use super::labels::Label;
use super::layout::Request;
use super::report::{Assumption, Notes, excerpt};
use super::rows::SEPARATORS;

type File<'a> = Cursor<&'a [u8]>;
/// For each sheet, its merged cells.
type Merges = Vec<Vec<Dimensions>>;

pub(super) fn read(source: impl Read, request: &Request, notes: &mut Notes) -> Outcome<String> {
    let mut bytes = Vec::new();
    source.take(MAX_LIST_BYTES + 1).read_to_end(&mut bytes).map_err(ListErrorKind::io)?;
    check_bytes(bytes.len() as u64)?;
    // An `.xls` has no checksum, and calamine panics at some kinds of damage.
    catch_unwind(AssertUnwindSafe(|| chosen_sheet(&bytes, request, notes))).map_err(unreadable)?
}

/// The sheet that was asked for, or else the theme's, or the first visible one with more than a title.
fn chosen_sheet(bytes: &[u8], request: &Request, notes: &mut Notes) -> Outcome<String> {
    let file = Cursor::new(bytes);
    let merges = if bytes.starts_with(b"PK") { measure_zip(file.clone())? } else { measure_xls(file.clone())? };
    let mut workbook = calamine::open_workbook_auto_from_rs(file).map_err(unreadable)?;
    let all = workbook.sheets_metadata().to_vec();
    let sheets: Vec<String> = all.iter().map(|sheet| excerpt(&sheet.name)).collect();
    let label = |at: usize| Label::new(&all[at].name);
    let mut text_of = |at: usize| text(&mut workbook, &all[at].name, merges.get(at).cloned().unwrap_or_default());
    if let Some(wanted) = &request.sheet {
        let at = (all.iter().position(|sheet| sheet.name == *wanted))
            .or_else(|| (0..all.len()).find(|&at| label(at).matches(&Label::new(wanted))))
            .or_else(|| wanted.parse::<usize>().ok()?.checked_sub(1).filter(|&at| at < all.len()));
        return text_of(at.ok_or_else(|| ListErrorKind::NoSuchSheet { wanted: excerpt(wanted), sheets })?);
    }
    let mut order: Vec<usize> = (0..all.len()).collect();
    order.retain(|&at| all[at].typ == SheetType::WorkSheet && all[at].visible == SheetVisible::Visible);
    order.sort_by_key(|&at| !label(at).is_about(&request.topic));
    let words =
        |text: &String| text.split(['\n', '\t', ';', ',']).filter(|cell| kind(cell) == Kind::Word).take(2).count();
    let texts = order.into_iter().map(|at| (at, text_of(at)));
    let mut filled = texts.filter(|(_, text)| text.as_ref().map_or(1, words) > 0);
    let Some(first) = filled.next() else { return Ok(String::new()) };
    let Some(second) = filled.next() else { return first.1 };
    let is_cover = first.1.as_ref().is_ok_and(|text| words(text) == 1) && !label(first.0).is_about(&request.topic);
    let (at, text) = if is_cover { second } else { first };
    notes.assume(Assumption::Sheet { taken: sheets[at].clone(), sheets });
    text
}

/// `merged` are the merged cells of an OpenDocument sheet. A merged cell is repeated in each of its rows.
fn text(workbook: &mut Sheets<File<'_>>, name: &str, mut merged: Vec<Dimensions>) -> Outcome<String> {
    let mut grid = Cells::default();
    if let Sheets::Xlsx(xlsx) = workbook {
        merged = xlsx.merge_cells_by_sheet_name(name).map_err(unreadable)?;
        let mut reader = xlsx.worksheet_cells_reader(name).map_err(unreadable)?;
        while let Some(cell) = reader.next_cell().map_err(unreadable)? {
            grid.put(cell.get_position(), &cell.get_value().clone().into())?;
        }
    } else {
        if let Sheets::Xls(xls) = workbook {
            merged = xls.merge_cells_by_sheet_name(name).map_err(unreadable)?;
        }
        let range = workbook.worksheet_range(name).map_err(unreadable)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            grid.put((top + row as u32, left + column as u32), value)?;
        }
    }
    // One that is merged across columns too is a title.
    for Dimensions { start, end } in merged.into_iter().filter(|merged| merged.start.1 == merged.end.1) {
        let Some(value) = grid.texts.get(&start).cloned().map(Data::String) else { continue };
        (start.0..end.0).try_for_each(|row| grid.put((row + 1, start.1), &value))?;
    }
    let cell = |position| match grid.texts.get(&position) {
        Some(text) if text.contains(SEPARATORS) => format!("\"{text}\""),
        text => text.cloned().unwrap_or_default(),
    };
    let line = |row| (0..grid.width).map(|column| cell((row, column))).collect::<Vec<_>>().join("\t") + "\n";
    Ok((0..grid.height).map(line).collect())
}

/// The filled cells of a sheet, by row and column.
#[derive(Default)]
struct Cells {
    texts: BTreeMap<(u32, u32), String>,
    height: u32,
    width: u32,
    bytes: u64,
}

impl Cells {
    fn put(&mut self, (row, column): (u32, u32), value: &Data) -> Outcome {
        let text = match value {
            Data::Empty => return Ok(()),
            // An Italian spreadsheet takes these two words for values.
            Data::Bool(is_true) => if *is_true { "vero" } else { "falso" }.to_owned(),
            value => value.to_string().trim().replace('\n', ", ").replace(['\t', '\r', '"'], " "),
        };
        (self.height, self.width) = (self.height.max(row.saturating_add(1)), self.width.max(column.saturating_add(1)));
        if text.len() > MAX_LINE_BYTES {
            return Err(ListErrorKind::LineTooLong { line: self.height as usize, limit: MAX_LINE_BYTES });
        }
        self.bytes += text.len() as u64;
        self.texts.insert((row, column), text);
        check_rows(area(self.height, self.width)).and(check_bytes(self.bytes))
    }
}

/// Unpacks an `.xlsx` or an `.ods` to nowhere, and then measures the part that has its texts.
fn measure_zip(file: File<'_>) -> Outcome<Merges> {
    let (mut zip, mut bytes) = (zip::ZipArchive::new(file).map_err(unreadable)?, 0);
    // The binary `.xlsb` is not measured, so it is not read.
    if zip.index_for_name("xl/workbook.bin").is_some() {
        return Err(ListErrorKind::Workbook);
    }
    for at in 0..zip.len() {
        let mut part = zip.by_index(at).map_err(unreadable)?.take(MAX_LIST_BYTES + 1 - bytes);
        bytes += io::copy(&mut part, &mut io::sink()).map_err(unreadable)?;
        check_bytes(bytes)?;
    }
    let texts = zip.index_for_name("content.xml").or_else(|| zip.index_for_name("xl/sharedStrings.xml"));
    texts.map_or(Ok(Merges::new()), |at| measure_xml(zip.by_index(at).map_err(unreadable)?))
}

/// Counts every copy of a cell that an `.ods` says to repeat, and finds its merged cells, which calamine does not give.
fn measure_xml(part: impl Read) -> Outcome<Merges> {
    let (mut xml, mut buffer, mut merges) = (quick_xml::Reader::from_reader(BufReader::new(part)), vec![], vec![]);
    let [mut row, mut next_row, mut column, mut height, mut width] = [0_u32; 5];
    // `copies` is how often the current cell stands in its sheet.
    let [mut earlier_cells, mut bytes, mut copies] = [0_u64; 3];
    loop {
        bytes = bytes.saturating_add(copies.saturating_mul(buffer.len() as u64));
        check_rows(area(height, width).saturating_add(earlier_cells)).and(check_bytes(bytes))?;
        buffer.clear();
        let tag = match xml.read_event_into(&mut buffer).map_err(unreadable)? {
            Event::Eof => return Ok(merges),
            Event::Start(tag) | Event::Empty(tag) => tag,
            Event::End(tag) if tag.name().0 == "table:table-row" => {
                copies = 0;
                continue;
            }
            _ => continue,
        };
        let attribute = |name: &str| tag.try_get_attribute(name).ok().flatten();
        let count = |name| attribute(name).map_or(1, |count| count.value.parse().unwrap_or(u32::MAX)).max(1);
        match tag.name().0 {
            "sst" => return check_rows(count("uniqueCount").into()).map(|()| merges),
            "table:table" => {
                merges.push(Vec::new());
                (earlier_cells, next_row, height, width) = (earlier_cells + area(height, width), 0, 0, 0);
            }
            "table:table-row" => {
                (row, next_row, column) = (next_row, next_row.saturating_add(count("table:number-rows-repeated")), 0);
            }
            "table:table-cell" | "table:covered-table-cell" => {
                let last = |first: u32, span| first.saturating_add(count(span) - 1);
                let end = (last(row, "table:number-rows-spanned"), last(column, "table:number-columns-spanned"));
                if let Some(merged) = merges.last_mut().filter(|_| end.0 > row) {
                    merged.push(Dimensions::new((row, column), end));
                }
                let repeats = count("table:number-columns-repeated");
                (column, copies) = (column.saturating_add(repeats), 0);
                if tag.attributes_raw().contains("office:") || attribute("table:formula").is_some() {
                    (height, width, copies) = (next_row, width.max(column), area(next_row.abs_diff(row), repeats));
                }
            }
            "text:s" => bytes = bytes.saturating_add(copies.saturating_mul(count("text:c").into())),
            _ => {}
        }
    }
}

/// Adds up the rectangles that the sheets of an `.xls` declare, in their `DIMENSIONS` records.
fn measure_xls(file: File<'_>) -> Outcome<Merges> {
    let (mut container, mut records) = (cfb::CompoundFile::open(file).map_err(unreadable)?, Vec::new());
    container.open_stream("Workbook").and_then(|mut stream| stream.read_to_end(&mut records)).map_err(unreadable)?;
    let (mut rest, mut cells) = (&records[..], 0);
    while let [_, _, low, high, after @ ..] = rest {
        match *rest {
            [0, 2, 14, 0, _, _, _, _, a, b, c, d, _, _, e, f, ..] => {
                cells += area(u32::from_le_bytes([a, b, c, d]), u16::from_le_bytes([e, f]).into());
            }
            // A cell's record has its column here, and there are only 256.
            [6 | 0xbd | 0xfd, 0, _, _, _, _, _, 1..=255, ..] | [3..=5 | 0x7e, 2, _, _, _, _, _, 1..=255, ..] => {
                return Err(ListErrorKind::Workbook);
            }
            _ => {}
        }
        check_rows(cells)?;
        rest = after.get(u16::from_le_bytes([*low, *high]).into()..).unwrap_or_default();
    }
    Ok(Merges::new())
}

fn area(height: u32, width: u32) -> u64 {
    u64::from(height) * u64::from(width)
}

fn unreadable<E>(_: E) -> ListErrorKind {
    ListErrorKind::Workbook
}
