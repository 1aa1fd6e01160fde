//! `batamo engine`: the JSON-RPC protocol on standard input and output, one message a line.

use std::io::{self, BufRead, Read};

use batamo::Lexicon;
use batamo_engine::{Engine, limits};

use crate::errors::Error;
use crate::messages::language;
use crate::output::Output;

pub fn run(lexicon: Lexicon, output: &mut Output) -> Result<bool, Error> {
    let mut engine = Engine::from(lexicon).with_language(language());
    let mut input = io::stdin().lock();
    while let Some(request) = next_line(&mut input).map_err(Error::io)? {
        if request.len() <= limits::REQUEST_BYTES && request.trim_ascii().is_empty() {
            continue;
        }
        if let Some(reply) = engine.respond_to_bytes(&request) {
            output.json_text(&reply)?;
            output.flush()?;
        }
    }
    Ok(true)
}

/// Of a line that is too long it keeps one byte past the limit, which is enough for the engine to refuse it.
fn next_line(input: &mut impl BufRead) -> io::Result<Option<Vec<u8>>> {
    let mut line = Vec::new();
    if input.take(limits::REQUEST_BYTES as u64 + 1).read_until(b'\n', &mut line)? == 0 {
        return Ok(None);
    }
    if line.pop_if(|last| *last == b'\n').is_none() && line.len() > limits::REQUEST_BYTES {
        input.skip_until(b'\n')?;
    }
    Ok(Some(line))
}
