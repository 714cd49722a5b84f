//! Keeps installed tools outside the checkout, one directory for each version.

use std::env;
use std::fs::{self, File, TryLockError};
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result};

/// Written last, so a directory without it is an interrupted install. Renaming a finished
/// directory would not do, since conda packages record where they were installed.
const COMPLETE: &str = ".complete";

pub struct Cache {
    root: PathBuf,
}

impl Cache {
    pub fn open() -> Result<Self> {
        let setting = |name| env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from);
        let root = setting("HEAPLAB_CACHE")
            .or_else(|| Some(setting("XDG_CACHE_HOME")?.join("heaplab")))
            .or_else(|| Some(env::home_dir()?.join(".cache/heaplab")))
            .context("there is no home directory; set HEAPLAB_CACHE to a place for tools")?;
        fs::create_dir_all(&root).with_context(|| {
            format!("cannot create {}; set HEAPLAB_CACHE to a place for tools", root.display())
        })?;
        Ok(Self { root: path::absolute(root)? })
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.root.join(name)
    }

    /// The directory of a tool. If it is not there yet, `install` must create and fill it.
    pub fn tool(&self, name: &str, install: impl FnOnce(&Path) -> Result<()>) -> Result<PathBuf> {
        let directory = self.path(name);
        let _lock = self.lock(name)?;
        if !directory.join(COMPLETE).exists() {
            eprintln!("Installing {name} in {}", self.root.display());
            if directory.exists() {
                fs::remove_dir_all(&directory)
                    .with_context(|| format!("cannot clear {}", directory.display()))?;
            }
            install(&directory).with_context(|| format!("cannot install {name}"))?;
            File::create(directory.join(COMPLETE))?;
        }
        Ok(directory)
    }

    /// Makes other commands wait for `name` until the file is dropped or this process dies.
    pub fn lock(&self, name: &str) -> Result<File> {
        let path = self.path(&format!("{name}.lock"));
        let file =
            File::create(&path).with_context(|| format!("cannot write {}", path.display()))?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => {
                eprintln!("Waiting for another command to finish with {name}");
                file.lock()?;
            }
            outcome => outcome?,
        }
        Ok(file)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicU32, Ordering};
    use std::thread;

    use anyhow::bail;

    use super::*;

    #[test]
    fn an_interrupted_install_starts_afresh() -> Result<()> {
        let root = tempfile::tempdir()?;
        let cache = Cache { root: root.path().into() };
        let interrupted = cache.tool("saw-1", |directory| {
            fs::create_dir_all(directory.join("half"))?;
            bail!("interrupted")
        });
        assert!(interrupted.is_err());

        let saw = cache.tool("saw-1", |directory| Ok(fs::create_dir(directory)?))?;
        assert!(!saw.join("half").exists());
        Ok(())
    }

    #[test]
    fn simultaneous_commands_install_once() -> Result<()> {
        let root = tempfile::tempdir()?;
        let cache = Cache { root: root.path().into() };
        let installs = AtomicU32::new(0);
        let install = |directory: &Path| {
            installs.fetch_add(1, Ordering::Relaxed);
            thread::yield_now();
            Ok(fs::create_dir(directory)?)
        };
        thread::scope(|scope| {
            for _ in 0..8 {
                scope.spawn(|| cache.tool("saw-1", install).unwrap());
            }
        });
        assert_eq!(installs.into_inner(), 1);
        Ok(())
    }
}
