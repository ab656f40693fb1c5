//! Replaces a file in one step, and one program at a time.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use same_file::Handle;

/// The next contents of a file, in a neighbour that is renamed over it.
///
/// A file has one name for its drafts, and a draft is locked while it lives. So it keeps other
/// saves waiting, and one that is found unlocked was left by a killed process. Where the file
/// system has no locks, a draft keeps others waiting just by being there, but not for ever.
pub struct Draft {
    file: File,
    path: PathBuf,
    target: PathBuf,
    is_committed: bool,
}

enum Lock {
    Taken,
    Busy,
    /// The file system gives no lock, as NFS does not without its lock service.
    Unavailable,
}

impl Draft {
    /// Waits until no other program is saving to `target`.
    pub fn lock(target: &Path) -> io::Result<Self> {
        const LONGEST_WAIT: Duration = Duration::from_secs(5);
        const LONGEST_WAIT_WITHOUT_LOCKS: Duration = Duration::from_secs(2);

        let target = follow_links(target)?;
        let path = draft_path(&target);
        let started = Instant::now();
        while started.elapsed() < LONGEST_WAIT {
            match File::create_new(&path) {
                // Another save has taken the new draft for an abandoned one, and removes it.
                Ok(file) if matches!(try_lock(&file), Lock::Busy) => {}
                Ok(file) => {
                    let (path, target) = (path.clone(), target.clone());
                    let draft = Self { file, path, target, is_committed: false };
                    if is_named(&draft.file, &draft.path)? {
                        return Ok(draft);
                    }
                }
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                    remove_if_abandoned(&path, started.elapsed() > LONGEST_WAIT_WITHOUT_LOCKS)?;
                }
                Err(error) => return Err(error),
            }
            std::thread::sleep(Duration::from_millis(2));
        }
        Err(io::Error::other("another program has locked it"))
    }

    /// Removes what a killed save to `target` left behind.
    pub fn clean_up(target: &Path) -> io::Result<()> {
        remove_if_abandoned(&draft_path(&follow_links(target)?), false)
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
            where_supported(self.file.set_permissions(old.permissions()))?;
        }
        self.file.write_all(bytes)?;
        where_supported(self.file.sync_all())?;
        // Without locks, a save that stalls loses its draft to the next one.
        if !is_named(&self.file, &self.path)? {
            return Err(io::Error::other("another program is saving to it"));
        }
        fs::rename(&self.path, &self.target)?;
        self.is_committed = true;
        Ok(())
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        // Once this draft is renamed or removed, its name may be another program's draft.
        if !self.is_committed && is_named(&self.file, &self.path).unwrap_or(true) {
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

/// Without locks, only a draft that `is_overdue` counts as abandoned.
fn remove_if_abandoned(path: &Path, is_overdue: bool) -> io::Result<()> {
    if fs::symlink_metadata(path).is_ok_and(|found| !found.is_file()) {
        return Err(io::Error::other(format!("`{}` is in the way", path.display())));
    }
    let file = match File::options().write(true).open(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(()),
        file => file?,
    };
    let is_abandoned = match try_lock(&file) {
        Lock::Taken => true,
        Lock::Busy => false,
        Lock::Unavailable => is_overdue,
    };
    if is_abandoned && is_named(&file, path)? { fs::remove_file(path) } else { Ok(()) }
}

fn try_lock(file: &File) -> Lock {
    match file.try_lock() {
        Ok(()) => Lock::Taken,
        Err(TryLockError::WouldBlock) => Lock::Busy,
        Err(TryLockError::Error(_)) => Lock::Unavailable,
    }
}

/// Whether the file still has this name. Another save may have renamed or removed it.
fn is_named(file: &File, path: &Path) -> io::Result<bool> {
    match Handle::from_path(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(false),
        named => Ok(named? == Handle::from_file(file.try_clone()?)?),
    }
}

/// Passes over a step that the file system does not have, as SMB on macOS has no full sync. Any
/// other error counts, since a network share may report a full disk no sooner than the sync.
fn where_supported(step: io::Result<()>) -> io::Result<()> {
    // `ErrorKind::Unsupported` does not cover these.
    #[cfg(unix)]
    const CODES: &[i32] = &[libc::ENOTSUP, libc::EINVAL, libc::ENOTTY];
    // `ERROR_INVALID_FUNCTION` and `ERROR_NOT_SUPPORTED`
    #[cfg(not(unix))]
    const CODES: &[i32] = &[1, 50];

    step.or_else(|error| {
        let is_unsupported = error.kind() == ErrorKind::Unsupported
            || error.raw_os_error().is_some_and(|code| CODES.contains(&code));
        if is_unsupported { Ok(()) } else { Err(error) }
    })
}
