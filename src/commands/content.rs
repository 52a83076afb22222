//! `croupier content`: work on a game's content with no server.

use std::path::PathBuf;

use anyhow::Result;
use serde_json::json;

use super::content_check;
use crate::{Server, content_folder, output};

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Report every fault in the built-in content or in a folder, with its file and line
    Check(content_check::Args),
    /// Write a game's built-in content to a new folder, to edit and publish
    Export {
        /// The game, such as vanguard
        game: String,
        /// The folder to create
        dir: PathBuf,
    },
}

pub(crate) fn run(command: &Command, server: &Server) -> Result<()> {
    match command {
        Command::Check(args) => content_check::run(args, server),
        Command::Export { game, dir } => {
            let engine = server.engine(game)?;
            content_folder::write(dir, &engine.content())?;
            output::print(&json!({"exported": engine.info().content_version}), false)
        }
    }
}
