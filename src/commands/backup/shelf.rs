//! A folder of backups: `base/TIME` for each base backup, and `wal` for the log since the oldest.

use std::fs::{self, DirBuilder, File};
use std::os::unix::fs::DirBuilderExt;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Result, ensure};
use humantime_serde::re::humantime::{format_rfc3339_millis, parse_rfc3339};
use serde::{Deserialize, Serialize};

const FORMAT_VERSION: u32 = 1;
const LABEL_FILE: &str = "croupier.json";
/// A base backup has this name while it is being made or removed, so that half of one is never listed.
const DRAFT: &str = "draft";
/// Ends the name of the segment that is still being written.
pub(super) const PARTIAL: &str = ".partial";

pub(super) fn stamp(time: SystemTime) -> String {
    format_rfc3339_millis(time).to_string()
}

/// What a restore must know to connect.
#[derive(Serialize, Deserialize)]
pub(super) struct Label {
    version: u32,
    pub user: String,
    pub database: String,
}

impl Label {
    pub fn new(user: &str, database: &str) -> Self {
        Self { version: FORMAT_VERSION, user: user.into(), database: database.into() }
    }
}

pub(super) struct Base {
    /// By the database's clock. It can be restored to any later time.
    pub finished_at: SystemTime,
    path: PathBuf,
}

impl Base {
    pub fn data(&self) -> PathBuf {
        data_in(&self.path)
    }

    pub fn label(&self) -> Result<Label> {
        let label: Label = serde_json::from_str(&read(&self.path.join(LABEL_FILE))?)
            .with_context(|| format!("{LABEL_FILE} is damaged"))?;
        let version = label.version;
        ensure!(version == FORMAT_VERSION, "this build cannot read format version {version}");
        Ok(label)
    }

    /// The name of the first segment of the log that it needs.
    pub fn first_segment(&self) -> Result<String> {
        let text = read(&self.data().join("backup_label"))?;
        let name = text.split_once("(file ").and_then(|(_, rest)| rest.split_once(')'));
        Ok(name.context("backup_label names no segment")?.0.into())
    }
}

pub(super) fn data_in(base: &Path) -> PathBuf {
    base.join("data")
}

pub(super) struct Shelf(PathBuf);

impl Shelf {
    pub fn create(dir: &Path) -> Result<Self> {
        let shelf = Self(dir.into());
        for folder in [shelf.base_folder(), shelf.wal()] {
            let created = DirBuilder::new().recursive(true).mode(0o700).create(&folder);
            created.with_context(|| format!("cannot create {}", folder.display()))?;
        }
        Ok(shelf)
    }

    pub fn open(dir: &Path) -> Result<Self> {
        let shelf = Self(dir.into());
        ensure!(shelf.base_folder().is_dir(), "{} is not a folder of backups", dir.display());
        Ok(shelf)
    }

    pub fn wal(&self) -> PathBuf {
        self.0.join("wal")
    }

    fn base_folder(&self) -> PathBuf {
        self.0.join("base")
    }

    /// Oldest first.
    pub fn bases(&self) -> Result<Vec<Base>> {
        let folder = self.base_folder();
        let base = |name: String| {
            Some(Base { finished_at: parse_rfc3339(&name).ok()?, path: folder.join(name) })
        };
        Ok(names_in(&folder)?.into_iter().filter_map(base).collect())
    }

    /// The log's segments and the histories of its timelines, in order.
    pub fn log_files(&self) -> Result<Vec<String>> {
        names_in(&self.wal())
    }

    pub fn log_written_at(&self) -> Result<Option<SystemTime>> {
        let modified = |name: String| self.wal().join(name).metadata().ok()?.modified().ok();
        Ok(self.log_files()?.into_iter().filter_map(modified).max())
    }

    /// The place for a new base backup, cleared of what an interrupted one left.
    pub fn draft(&self) -> Result<PathBuf> {
        let draft = self.base_folder().join(DRAFT);
        if draft.exists() {
            fs::remove_dir_all(&draft)?;
        }
        Ok(draft)
    }

    pub fn publish(&self, draft: &Path, label: &Label, finished_at: SystemTime) -> Result<()> {
        let file = File::create(draft.join(LABEL_FILE))?;
        serde_json::to_writer(&file, label)?;
        file.sync_all()?;
        File::open(draft)?.sync_all()?;
        fs::rename(draft, self.base_folder().join(stamp(finished_at)))?;
        Ok(File::open(self.base_folder())?.sync_all()?)
    }

    pub fn remove(&self, base: &Base) -> Result<()> {
        let draft = self.draft()?;
        fs::rename(&base.path, &draft)?;
        Ok(fs::remove_dir_all(draft)?)
    }
}

fn read(file: &Path) -> Result<String> {
    fs::read_to_string(file).with_context(|| format!("cannot read {}", file.display()))
}

fn names_in(folder: &Path) -> Result<Vec<String>> {
    let entries = fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()));
    let mut names = Vec::new();
    for entry in entries? {
        names.push(entry?.file_name().to_string_lossy().into_owned());
    }
    names.sort();
    Ok(names)
}
