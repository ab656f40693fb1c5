//! File names as a player types them, and as a shell needs them.

use std::path::{Path, PathBuf};

use scorpion_solitaire::DealId;

use super::shell::Shell;

/// The FILE of `save FILE`. It needs no quotes, but may have those of a shell.
pub fn from_typed(text: &str) -> PathBuf {
    expand_home(Path::new(&Shell::NATIVE.unquote(text)))
}

/// Reads a leading `~` as the home folder.
pub fn expand_home(path: &Path) -> PathBuf {
    match (path.strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => path.into(),
    }
}

/// A file as a GAME argument, where it could be taken for a deal id or a flag.
pub fn to_argument(name: &str) -> String {
    let is_ambiguous = name.starts_with('-') || name.parse::<DealId>().is_ok();
    Shell::NATIVE.quote(&if is_ambiguous { format!("./{name}") } else { name.into() })
}
