//! Compresses standard input as gzip, tighter than npm does.

use std::error::Error;
use std::io::{Read, Write, stdin, stdout};

use libdeflater::{CompressionLvl, Compressor};

fn main() -> Result<(), Box<dyn Error>> {
    let mut plain = Vec::new();
    stdin().read_to_end(&mut plain)?;
    let mut compressor = Compressor::new(CompressionLvl::best());
    let mut compressed = vec![0; compressor.gzip_compress_bound(plain.len())];
    let length = compressor.gzip_compress(&plain, &mut compressed)?;
    stdout().write_all(&compressed[..length])?;
    Ok(stdout().flush()?)
}
