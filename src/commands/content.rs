//! `croupier content`: work on a game's content with no server.

use std::path::PathBuf;

use anyhow::Result;
use serde_json::json;

use crate::{Server, content_folder, output};

#[derive(clap::Subcommand)]
pub(crate) enum Command {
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
        Command::Export { game, dir } => {
            let engine = server.engine(game)?;
            content_folder::write(dir, &engine.content())?;
            output::print(&json!({"exported": engine.info().content_version}), false)
        }
    }
}
