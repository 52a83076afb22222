//! Postgres refuses to run as root, so root runs it as somebody else.

use std::fs::File;
use std::os::fd::AsRawFd;
use std::os::unix::fs::chown;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use nix::fcntl::{FcntlArg, FdFlag, fcntl};
use nix::unistd::{Uid, User};

const OWN_DESCRIPTORS: &str = "/proc/self/fd";

/// Runs programs as this user or, if that is root, as an unprivileged one.
pub(super) struct Unprivileged {
    user: Option<User>,
    inherited: Vec<File>,
}

impl Unprivileged {
    pub fn new() -> Result<Self> {
        let mut user = None;
        if Uid::effective().is_root() {
            let named = |name| User::from_name(name).ok().flatten();
            let found = named("postgres").or_else(|| named("nobody"));
            user = Some(found.context("there is no user `postgres` or `nobody` to run it as")?);
        }
        Ok(Self { user, inherited: Vec::new() })
    }

    pub fn command(&self, program: &Path) -> Command {
        let mut command = Command::new(program);
        command.current_dir("/");
        if let Some(user) = &self.user {
            command.uid(user.uid.as_raw()).gid(user.gid.as_raw());
        }
        command
    }

    pub fn give(&self, path: &Path) -> Result<()> {
        let Some(user) = &self.user else { return Ok(()) };
        chown(path, Some(user.uid.as_raw()), Some(user.gid.as_raw()))
            .with_context(|| format!("cannot give {} to {}", path.display(), user.name))
    }

    /// Gives the user a file or folder, and returns the name by which programs started while `self`
    /// lives can reach it.
    ///
    /// The real path may lead through a folder that is closed to the user, such as `/root`.
    /// An inherited descriptor leads straight there, and opens nothing else up.
    pub fn hand_over(&mut self, path: &Path) -> Result<PathBuf> {
        self.give(path)?;
        if self.user.is_none() || !Path::new(OWN_DESCRIPTORS).is_dir() {
            return Ok(path.into());
        }
        let file = File::open(path)?;
        fcntl(&file, FcntlArg::F_SETFD(FdFlag::empty()))?;
        let name = Path::new(OWN_DESCRIPTORS).join(file.as_raw_fd().to_string());
        self.inherited.push(file);
        Ok(name)
    }

    /// Says who could not run a program, which matters when it lies in root's home.
    pub fn describe(&self) -> String {
        match &self.user {
            Some(user) => format!("Postgres (as the user `{}`)", user.name),
            None => "Postgres".into(),
        }
    }
}
