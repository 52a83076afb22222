//! A game's content as a folder on disk.

use std::fs;
use std::path::{Component, Path};
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, bail, ensure};
use croupier_engine::{ContentFiles, Engine, engine};
use croupier_vanguard::Vanguard;
use walkdir::{DirEntry, WalkDir};

const FILES_MAX: usize = 10_000;
const BYTES_MAX: u64 = 64 << 20;
/// Card art, spreadsheets and the like may lie beside these.
const TEXT_EXTENSIONS: [&str; 8] = ["yaml", "yml", "yarn", "json", "toml", "ftl", "txt", "md"];

/// Every text file under `dir`, but for hidden ones, by its path from there.
pub(crate) fn read(dir: &Path) -> Result<ContentFiles> {
    ensure!(dir.is_dir(), "{} is not a folder", dir.display());
    let is_shown = |entry: &DirEntry| {
        entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with('.')
    };
    let (mut files, mut bytes) = (ContentFiles::default(), 0);
    for entry in WalkDir::new(dir).follow_links(true).into_iter().filter_entry(is_shown) {
        let entry = entry?;
        let extension = entry.path().extension().unwrap_or_default();
        if entry.file_type().is_file()
            && TEXT_EXTENSIONS.iter().any(|it| extension.eq_ignore_ascii_case(it))
        {
            bytes += entry.metadata()?.len();
            ensure!(
                files.0.len() < FILES_MAX && bytes <= BYTES_MAX,
                "{} holds more than {FILES_MAX} files or {} MiB of text",
                dir.display(),
                BYTES_MAX >> 20
            );
            let parts: Vec<_> =
                entry.path().strip_prefix(dir)?.iter().map(|part| part.to_string_lossy()).collect();
            files.0.insert(parts.join("/"), read_text(entry.path())?);
        }
    }
    Ok(files)
}

/// UTF-8, or UTF-16 with a byte-order mark, which is what Windows editors call Unicode.
pub(crate) fn read_text(file: &Path) -> Result<String> {
    let bytes = crate::input::read_whole(file)?;
    let (text, _, is_damaged) = encoding_rs::UTF_8.decode(&bytes);
    if is_damaged || text.contains('\0') {
        let is_readable = |line: &&str| !line.contains([char::REPLACEMENT_CHARACTER, '\0']);
        let line = text.lines().take_while(is_readable).count() + 1;
        bail!("{}:{line}: this is not UTF-8 text: save the file as UTF-8", file.display());
    }
    Ok(text.into())
}

/// The game's rules with the folder's content.
pub(crate) fn load(rules: &dyn Engine, dir: &Path) -> Result<Arc<dyn Engine>> {
    rules.with_content(&read(dir)?).map_err(|faults| {
        let faults: Vec<_> = faults.iter().map(ToString::to_string).collect();
        anyhow!("the content of {} has faults:\n{}", dir.display(), faults.join("\n"))
    })
}

/// Vanguard with the folder's content, or with its own.
pub(crate) fn vanguard(dir: Option<&Path>) -> Result<Arc<Vanguard>> {
    let built_in = Arc::new(Vanguard::new());
    let Some(dir) = dir else { return Ok(built_in) };
    let loaded = load(&*engine::<Vanguard>(built_in), dir)?;
    Ok(loaded.game().downcast().expect("other content makes the same game"))
}

/// Refuses a folder that holds anything, so that nobody's work is overwritten or mixed in.
pub(crate) fn write(dir: &Path, files: &ContentFiles) -> Result<()> {
    let is_taken = fs::read_dir(dir).is_ok_and(|mut entries| entries.next().is_some());
    ensure!(!is_taken, "{} is not empty", dir.display());
    for (path, text) in &files.0 {
        let stays_inside =
            Path::new(path).components().all(|part| matches!(part, Component::Normal(_)));
        ensure!(stays_inside, "the content has a file outside its folder: {path}");
        let file = dir.join(path);
        let written =
            fs::create_dir_all(file.parent().unwrap_or(dir)).and_then(|()| fs::write(&file, text));
        written.with_context(|| format!("cannot write {}", file.display()))?;
    }
    Ok(())
}
