//! The content's folder: what each file is by its place, and the version that they make together.

use croupier_engine::{ContentFault, ContentFiles, ContentHasher};
use include_dir::{Dir, include_dir};

use super::names::TranslationFile;
use super::set::CardsFile;
use super::source::Source;
use super::{Format, Lang};

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/content");
const PLACES: &str = "no such file is read: cards go in sets/SET/cards.yaml, their names in \
    sets/SET/ru.yaml, scenarios in sets/SET/scenarios/, lessons in sets/SET/tutorial.yaml, \
    formats in formats/NAME.yaml and the files of meta/ keep their built-in names";

pub fn built_in() -> ContentFiles {
    ContentFiles::embedded(&BUILT_IN)
}

pub fn built_in_file(path: &str) -> &'static str {
    BUILT_IN.get_file(path).and_then(|file| file.contents_utf8()).unwrap_or_default()
}

/// The files that could be read, in a fixed order.
#[derive(Default)]
pub struct Folder<'a> {
    pub version: String,
    pub cards: Vec<(Source<'a>, CardsFile)>,
    pub translations: Vec<(Source<'a>, Lang, TranslationFile)>,
    pub formats: Vec<(Source<'a>, Format)>,
    /// The text of files that were not read whole. What they may define is not reported as missing.
    pub damaged: Vec<String>,
}

impl<'a> Folder<'a> {
    pub fn read(files: &'a ContentFiles, faults: &mut Vec<ContentFault>) -> Self {
        let mut folder = Self::default();
        let mut hash = ContentHasher::default();
        for (path, text) in files.0.iter().filter(|(path, _)| is_data(path)) {
            let source = Source::new(path, text);
            hash.add(path, &source.text);
            let faults_before = faults.len();
            folder.add(source, faults);
            if faults.len() > faults_before {
                folder.damaged.push(format!("{path}\n{text}"));
            }
        }
        // Of two definitions the later is blamed, and that should be the one in a set.
        folder.cards.sort_by_key(|(_, file)| file.set.is_some());
        folder.version = hash.version();
        folder
    }

    fn add(&mut self, source: Source<'a>, faults: &mut Vec<ContentFault>) {
        let stem = source.path.strip_suffix(".yaml").unwrap_or_default();
        match stem.split('/').collect::<Vec<_>>()[..] {
            ["sets", _, "cards"] | ["shared", "cards"] => {
                self.cards.extend(source.read(faults).map(|file| (source, file)));
            }
            ["sets", _, "ru"] | ["shared", "ru"] => {
                self.translations.extend(source.read(faults).map(|file| (source, Lang::Ru, file)));
            }
            // It is played to be checked, so the rules read it once the cards are known.
            ["sets", _, "tutorial"] => {}
            // No match depends on it, so it is no part of the catalogue.
            [
                "meta",
                "economy" | "ladder" | "progression" | "achievements" | "cosmetics" | "draft"
                | "events" | "teams" | "territories",
            ] => {}
            ["formats", id] => {
                if let Some(mut format) = source.read::<Format>(faults) {
                    format.id = id.into();
                    self.formats.push((source, format));
                }
            }
            _ => faults.push(source.fault(None, PLACES)),
        }
    }
}

/// Notes and scenarios change nothing in play, so they are no part of the version.
fn is_data(path: &str) -> bool {
    let lower = path.to_lowercase();
    let is_yaml = lower.contains(".yaml") || lower.ends_with(".yml");
    let is_backup = lower.ends_with('~') || lower.ends_with(".bak") || lower.ends_with(".orig");
    is_yaml
        && !is_backup
        && !path.split('/').any(|part| part == "scenarios" || part.starts_with('.'))
}
