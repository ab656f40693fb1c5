//! Replaces a file in one step, and one program at a time.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use same_file::Handle;

/// The next contents of a file, in a neighbour that is renamed over it.
///
/// A file has one name for its drafts, and a draft is locked while it lives. So it keeps other
/// saves waiting, and one that is found unlocked was left by a killed process.
pub struct Draft {
    file: File,
    path: PathBuf,
    target: PathBuf,
}

impl Draft {
    /// Waits until no other program is saving to `target`.
    pub fn lock(target: &Path) -> io::Result<Self> {
        const LONGEST_WAIT: Duration = Duration::from_secs(5);

        let target = follow_links(target)?;
        let path = draft_path(&target);
        let started = Instant::now();
        while started.elapsed() < LONGEST_WAIT {
            match File::create_new(&path) {
                Ok(file) if try_own(&file, &path)? => return Ok(Self { file, path, target }),
                Ok(_) => {}
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                    remove_if_abandoned(&path)?;
                }
                Err(error) => return Err(error),
            }
            std::thread::sleep(Duration::from_millis(2));
        }
        Err(io::Error::other("another program has locked it"))
    }

    /// Removes what a killed save to `target` left behind.
    pub fn clean_up(target: &Path) -> io::Result<()> {
        remove_if_abandoned(&draft_path(&follow_links(target)?))
    }

    /// Makes `bytes` the contents of the file, which is at all times old or new, and whole.
    pub fn commit(mut self, bytes: &[u8]) -> io::Result<()> {
        if let Ok(old) = fs::metadata(&self.target) {
            if !old.is_file() {
                return Err(io::Error::other("it is not a regular file"));
            }
            if old.permissions().readonly() {
                return Err(io::Error::other("it is read-only"));
            }
            self.file.set_permissions(old.permissions())?;
        }
        self.file.write_all(bytes)?;
        self.file.sync_all()?;
        fs::rename(&self.path, &self.target)
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        // Once this draft is renamed, its old name may be another program's draft.
        if is_named(&self.file, &self.path) {
            // If this fails, the next save removes it.
            let _ = fs::remove_file(&self.path);
        }
    }
}

/// The file behind any links, which need not exist yet. Saving there keeps the links.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    const MOST_LINKS: usize = 40;

    let mut path = path.to_path_buf();
    for _ in 0..=MOST_LINKS {
        if !path.is_symlink() {
            return Ok(path);
        }
        path = path.with_file_name(fs::read_link(&path)?);
    }
    Err(io::Error::other("its links form a loop"))
}

fn draft_path(target: &Path) -> PathBuf {
    // A file name may be as long as the system allows. Two that start alike only take turns.
    const MOST_LETTERS: usize = 50;

    let Some(name) = target.file_name() else {
        return target.join(".scorpion-draft");
    };
    let name: String = name.to_string_lossy().chars().take(MOST_LETTERS).collect();
    target.with_file_name(format!(".scorpion-{name}.draft"))
}

fn remove_if_abandoned(path: &Path) -> io::Result<()> {
    if fs::symlink_metadata(path).is_ok_and(|found| !found.is_file()) {
        return Err(io::Error::other(format!("`{}` is in the way", path.display())));
    }
    match File::options().write(true).open(path) {
        Ok(file) if try_own(&file, path)? => fs::remove_file(path),
        Err(error) if error.kind() != ErrorKind::NotFound => Err(error),
        _ => Ok(()),
    }
}

/// Locks the file, and tells whether it is still the draft: its last owner may have renamed it.
fn try_own(file: &File, path: &Path) -> io::Result<bool> {
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => Ok(false),
        Err(TryLockError::Error(error)) if error.kind() != ErrorKind::Unsupported => Err(error),
        // A file system without locks still gets its save.
        _ => Ok(is_named(file, path)),
    }
}

fn is_named(file: &File, path: &Path) -> bool {
    match (file.try_clone().and_then(Handle::from_file), Handle::from_path(path)) {
        (Ok(opened), Ok(named)) => opened == named,
        _ => false,
    }
}
