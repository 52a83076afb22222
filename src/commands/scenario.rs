use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use croupier_engine::Game;
use croupier_vanguard::Vanguard;
use croupier_vanguard::scenario::{self, ScenarioResult};
use serde_json::json;
use walkdir::WalkDir;

use crate::{input, output};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Scenario files, or folders of them
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Play with the cards of this folder instead of the built-in ones
    #[arg(long, value_name = "DIR")]
    content: Option<PathBuf>,
    /// Print each scenario's chain of resolution
    #[arg(long)]
    trace: bool,
    /// Print one JSON object, with passed, failed and scenarios
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let game = args.content.as_deref().map_or_else(|| Ok(Vanguard::new()), load)?;
    let mut results = Vec::new();
    for path in &args.files {
        for (file, text) in yaml_files(path)? {
            results.extend(scenario::run(&game, &file, &text));
        }
    }
    if !args.trace {
        results.iter_mut().for_each(|result| result.trace.clear());
    }
    let failed = results.iter().filter(|result| result.failure.is_some()).count();
    let passed = results.len() - failed;
    if args.json {
        output::print(&json!({"passed": passed, "failed": failed, "scenarios": results}), true)?;
    } else {
        results.iter().try_for_each(|result| output::print_text(&render(result)))?;
        output::print_text(&format!("{passed} passed, {failed} failed"))?;
    }
    ensure!(failed == 0, "not every scenario passed");
    Ok(())
}

fn render(result: &ScenarioResult) -> String {
    let verdict = if result.failure.is_some() { "FAIL" } else { "ok  " };
    let name = if result.name.is_empty() { &result.file } else { &result.name };
    let mut lines = vec![format!("{verdict} {name}")];
    lines.extend(result.trace.iter().map(|line| format!("     {line}")));
    lines.extend(
        result.failure.iter().map(|it| format!("     {}:{}: {}", result.file, it.line, it.cause)),
    );
    lines.join("\n")
}

fn load(folder: &Path) -> Result<Vanguard> {
    let inside = |file: &str| {
        let path = Path::new(file);
        path.strip_prefix(folder).unwrap_or(path).display().to_string()
    };
    let files = yaml_files(folder)?.into_iter().map(|(file, text)| (inside(&file), text));
    Vanguard::new().with_content(&files.collect()).map_err(|faults| {
        let faults: Vec<_> = faults.iter().map(ToString::to_string).collect();
        anyhow!("the content in {} does not load:\n{}", folder.display(), faults.join("\n"))
    })
}

/// The file at `path`, or the YAML files under it, each with its text.
fn yaml_files(path: &Path) -> Result<Vec<(String, String)>> {
    let mut files = Vec::new();
    for entry in WalkDir::new(path).follow_links(true).sort_by_file_name() {
        let entry = entry?;
        let is_yaml = entry.path().extension().is_some_and(|it| it == "yaml" || it == "yml");
        if !entry.file_type().is_dir() && (is_yaml || entry.depth() == 0) {
            let file = entry.path().display().to_string();
            let bytes = input::read_whole(entry.path())?;
            let text = String::from_utf8(bytes).ok().filter(|text| !text.contains('\0'));
            let text =
                text.with_context(|| format!("{file} is not UTF-8 text: save it as UTF-8"))?;
            files.push((file, text));
        }
    }
    ensure!(!files.is_empty(), "{} holds no YAML files", path.display());
    Ok(files)
}
