//! The game's data: its vocabulary, its story and its numbers.

mod source;
mod story;
mod tuning;
mod vocabulary;

use croupier_engine::{ContentFault, ContentFiles, ContentHasher};
use include_dir::{Dir, include_dir};

use self::source::Source;
pub use self::story::{Cue, Script, Story};
pub use self::tuning::Tuning;
pub use self::vocabulary::{COLUMNS, Synergy, Vocabulary};

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/content");
pub const TUNING: &str = "tuning.yaml";
const VOCABULARY: &str = "vocabulary.yaml";
const SPEAKERS: &str = "speakers.yaml";
const STORY: &str = "story/";

pub struct Content {
    pub version: String,
    pub vocabulary: Vocabulary,
    pub story: Story,
    pub tuning: Tuning,
}

pub fn built_in() -> ContentFiles {
    ContentFiles::embedded(&BUILT_IN)
}

impl Content {
    pub fn load(files: &ContentFiles) -> Result<Self, Vec<ContentFault>> {
        let mut faults = Vec::new();
        let mut hash = ContentHasher::default();
        let mut chapters = Vec::new();
        let is_data = |path: &&String| path.ends_with(".yaml") || path.ends_with(".yml");
        for source in files.0.keys().filter(is_data).map(|path| Source::of(files, path)) {
            hash.add(source.path, &source.text);
            if source.path.starts_with(STORY) {
                chapters.push(source);
            } else if ![TUNING, VOCABULARY, SPEAKERS].contains(&source.path) {
                let places = format!("{TUNING}, {VOCABULARY}, {SPEAKERS} and the files in {STORY}");
                faults.push(source.fault(None, format!("no such file is read, only {places}")));
            }
        }
        let tuning = Tuning::read(&Source::of(files, TUNING), &mut faults);
        let vocabulary = Vocabulary::read(&Source::of(files, VOCABULARY), &mut faults);
        let story = vocabulary.as_ref().and_then(|vocabulary| {
            Story::read(&Source::of(files, SPEAKERS), &chapters, vocabulary, &mut faults)
        });
        match (tuning, vocabulary, story) {
            (Some(tuning), Some(vocabulary), Some(story)) if faults.is_empty() => {
                let version = hash.version();
                Ok(Self { version, vocabulary, story, tuning })
            }
            _ => Err(faults),
        }
    }
}
