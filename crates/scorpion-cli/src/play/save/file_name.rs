//! File names as a player types them, and as a shell needs them.

use std::path::{Path, PathBuf};

use scorpion_core::DealId;

/// The FILE of `save FILE`. It needs no quotes, but may have those of a shell.
pub fn from_typed(text: &str) -> PathBuf {
    let is_quoted = text.starts_with(['"', '\'']) || text.contains("\\ ");
    let name = match shlex::split(text).as_deref() {
        Some([word]) if is_quoted => word.clone(),
        _ => text.into(),
    };
    expand_home(Path::new(&name))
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
    shell_word(&if is_ambiguous { format!("./{name}") } else { name.into() })
}

pub fn shell_word(text: &str) -> String {
    // Only a NUL cannot be quoted, and printable text has none.
    shlex::try_quote(text).map_or_else(|_| text.into(), Into::into)
}
