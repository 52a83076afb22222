use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use croupier_brov::{Rig, export};
use serde_json::json;

use crate::output;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Write the layered SVG, the contact sheet, both icons, the storyboards and the rig
    Export {
        /// The folder to write to. It is made if missing, and files of the same names are replaced
        dir: PathBuf,
        /// Print one JSON object, with files
        #[arg(long)]
        json: bool,
    },
}

pub(crate) fn run(Command::Export { dir, json }: &Command) -> Result<()> {
    fs::create_dir_all(dir).with_context(|| format!("cannot make {}", dir.display()))?;
    let mut written = Vec::new();
    for (name, text) in export::files(Rig::built_in()) {
        let path = dir.join(name);
        fs::write(&path, text).with_context(|| format!("cannot write {}", path.display()))?;
        written.push(path.display().to_string());
    }
    output::print(&json!({ "files": written }), *json)
}
