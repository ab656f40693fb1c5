//! Prints `scorpion.h`.

use std::error::Error;
use std::path::Path;

fn main() -> Result<(), Box<dyn Error>> {
    let here = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut header = Vec::new();
    cbindgen::Builder::new()
        .with_config(cbindgen::Config::from_file(here.join("cbindgen.toml"))?)
        .with_src(here.join("../scorpion-bindings/src/code.rs"))
        .with_src(here.join("src/lib.rs"))
        .generate()?
        .write(&mut header);
    print!("{}", with_enum_macro(&String::from_utf8(header)?).ok_or("an enum has a new shape")?);
    Ok(())
}

/// Puts `SCORPION_ENUM` in place of the conditions that cbindgen repeats around every enum.
fn with_enum_macro(header: &str) -> Option<String> {
    let mut pieces = header.split("\nenum ");
    let mut short = pieces.next()?.to_owned();
    for piece in pieces {
        let (name, rest) = piece.split_once('\n')?;
        let (integer, rest) = rest.split_once("  : ")?.1.split_once('\n')?;
        let (values, rest) = rest.split_once(" {\n")?.1.split_once("\n#ifndef __cplusplus")?;
        let (_, after) = rest.split_once("#endif // __cplusplus")?;
        short.extend(["\nSCORPION_ENUM(", name, ", ", integer, ") {\n", values, after]);
    }
    Some(short)
}
