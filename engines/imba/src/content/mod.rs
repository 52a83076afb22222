//! The game's data: its vocabulary, its story and its numbers.

mod source;
mod story;
mod tuning;
mod vocabulary;

use croupier_engine::{ContentFault, ContentFiles};
use include_dir::{Dir, include_dir};
use sha2::{Digest, Sha256};

use self::source::Source;
pub use self::story::{Cue, Script, Story};
pub use self::tuning::Tuning;
pub use self::vocabulary::{COLUMNS, Synergy, Vocabulary};

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/content");
const VERSION_BYTES: usize = 6;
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
    let files = BUILT_IN.files().chain(BUILT_IN.dirs().flat_map(Dir::files));
    let texts = files.filter_map(|file| {
        Some((file.path().to_string_lossy().replace('\\', "/"), file.contents_utf8()?))
    });
    texts.collect()
}

impl Content {
    pub fn load(files: &ContentFiles) -> Result<Self, Vec<ContentFault>> {
        let mut faults = Vec::new();
        let mut hash = Sha256::new();
        let mut chapters = Vec::new();
        let is_data = |path: &&String| path.ends_with(".yaml") || path.ends_with(".yml");
        for source in files.0.keys().filter(is_data).map(|path| Source::of(files, path)) {
            hash.update(format!("{}\0{}\0", source.path, source.text));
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
                let version = hex::encode(&hash.finalize()[..VERSION_BYTES]);
                Ok(Self { version, vocabulary, story, tuning })
            }
            _ => Err(faults),
        }
    }
}
