//! Trains Wild8 Bot's reader on `data/examples`, which takes seconds that no server should spend.

#[allow(dead_code, reason = "the build only trains it")]
#[path = "src/reader/mod.rs"]
mod reader;
#[allow(dead_code, reason = "the reader needs only part of it")]
#[path = "src/text.rs"]
mod text;
#[path = "training/mod.rs"]
mod training;

use std::{env, error::Error, fs, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    // The data is compiled into this script, so Cargo runs it again whenever that changes.
    println!("cargo::rerun-if-changed=build.rs");
    let learnt = training::train(&training::Examples::all());
    let file = Path::new(&env::var("OUT_DIR")?).join("learnt.bin");
    Ok(fs::write(file, postcard::to_allocvec(&learnt)?)?)
}
