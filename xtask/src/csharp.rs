//! Generates the parts of the C# package that are not written by hand, and tests the package.

mod declarations;
mod test;

use std::path::{Path, PathBuf};

use anyhow::Result;
use xshell::Shell;

pub use test::test;

use crate::root;

const FOLDER: &str = "crates/scorpion-c/csharp";
const PACKAGE: &str = "crates/scorpion-c/csharp/Scorpion";
const DECLARATIONS: &str = "crates/scorpion-c/csharp/Scorpion/Runtime/Interop/Native.g.cs";

/// Writes the declarations, and a `.meta` file for each new asset.
pub fn generate(sh: &Shell) -> Result<()> {
    sh.write_file(DECLARATIONS, declarations::generate(sh)?)?;
    for asset in assets(sh, &root().join(PACKAGE))? {
        let meta = asset.with_added_extension("meta");
        if !meta.exists() {
            sh.write_file(meta, meta_file(&asset)?)?;
        }
    }
    Ok(())
}

/// What Unity imports, apart from the plug-ins, which get their `.meta` files when they are built.
fn assets(sh: &Shell, folder: &Path) -> Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for path in sh.read_dir(folder)? {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let is_meta = path.extension().is_some_and(|extension| extension == "meta");
        if is_meta || name.starts_with('.') || name.ends_with('~') || name == "Plugins" {
            continue;
        }
        if path.is_dir() {
            found.extend(assets(sh, &path)?);
        }
        found.push(path);
    }
    Ok(found)
}

/// Unity ignores a file of an immutable package that has no `.meta`, which holds its lasting id.
fn meta_file(asset: &Path) -> Result<String> {
    let mut id = [0; 16];
    getrandom::fill(&mut id)?;
    let id = u128::from_le_bytes(id);
    let folder = if asset.is_dir() { "folderAsset: yes\n" } else { "" };
    Ok(format!("fileFormatVersion: 2\nguid: {id:032x}\n{folder}"))
}
