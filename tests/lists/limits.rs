//! Input past a limit is refused without being read to its end.

use std::io::{self, Read};

use batamo::{ListReader, WordList};

use crate::support::*;

const MIB: usize = 1 << 20;

/// A stream that never ends.
struct Repeating {
    block: Vec<u8>,
    bytes_read: usize,
}

impl Read for Repeating {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = (&self.block[self.bytes_read % self.block.len()..]).read(buffer)?;
        self.bytes_read += length;
        Ok(length)
    }
}

#[test]
fn endless_input_is_refused_at_the_limit() {
    let long_line = "a".repeat(999) + "\n";
    for (pattern, code, limit) in [
        ("\0", "not_text", 0),
        ("a", "line_too_long", MIB),
        ("a\0", "line_too_long", 2 * MIB),
        ("\n", "too_many_rows", 5_000_000),
        (&long_line, "too_large", 128 * MIB),
    ] {
        let mut stream = Repeating { block: pattern.repeat(1000).into(), bytes_read: 0 };
        assert_eq!(ListReader::new().read_from(&mut stream).unwrap_err().code(), code);
        assert!((limit..limit + MIB / 8).contains(&stream.bytes_read), "{code} after {} bytes", stream.bytes_read);
    }
}

#[test]
fn a_large_file_is_refused_by_its_size() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len(128 * MIB as u64 + 1).unwrap();
    // Had it been read, its zeros would have made it `not_text`.
    assert_eq!(WordList::read(file.path()).unwrap_err().code(), "too_large");
}

#[test]
fn a_line_may_have_one_mebibyte() {
    let text = |length: usize| format!("gatto\n#{}\ncane\n", "a".repeat(length - 1));
    assert!(read(None, &text(MIB)).words().eq(["gatto", "cane"]));
    assert_eq!(error(None, &text(MIB + 1)).to_string(), "line 2 is too long: the limit is 1 MiB");
}

#[test]
fn a_word_may_have_64_letters() {
    let list = read(None, &format!("{}\n{}\n", "a".repeat(64), "a".repeat(65)));
    assert_eq!((list.words().len(), skipped(&list)), (1, vec![(2, "malformed")]));
}
