//! From a folder of YAML files to one story. Any file may hold any of the sections.

use std::collections::BTreeMap;

use croupier_engine::{ContentFault, ContentFiles, ContentHasher};
use include_dir::{Dir, include_dir};
use serde::Deserialize;
use serde_saphyr::{MessageFormatter, UserMessageFormatter};

use super::{Beat, Document, Question, Scene, SignalScript, Story, validate};
use crate::flags;
use crate::proto::{self, Ending, Person, Text, all};

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/content");
const SCHEMA: u32 = 1;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct File {
    schema: u32,
    beats: Vec<Beat>,
    scenes: BTreeMap<String, Scene>,
    signals: Vec<SignalScript>,
    documents: Vec<Document>,
    letter: Vec<Question>,
    wordings: Vec<Text>,
    endings: BTreeMap<Ending, Text>,
}

pub fn built_in() -> ContentFiles {
    ContentFiles::embedded(&BUILT_IN)
}

impl Story {
    pub fn load(files: &ContentFiles) -> Result<Self, Vec<ContentFault>> {
        let (mut story, mut faults, mut hash) =
            (Self::default(), Vec::new(), ContentHasher::default());
        let is_yaml = |path: &str| path.ends_with(".yaml") || path.ends_with(".yml");
        for (path, text) in files.0.iter().filter(|(path, _)| is_yaml(path)) {
            let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
            hash.add(path, &text);
            match read(path, &text) {
                Ok(file) => story.add(path, file),
                Err(fault) => faults.push(fault),
            }
        }
        story.version = hash.version();
        story.beats.sort_by_key(|beat| beat.at.0);
        story.find_showings();
        // What an unreadable file defines would all be reported as missing.
        if faults.is_empty() {
            faults = validate::faults(&story, files);
        }
        if faults.is_empty() { Ok(story) } else { Err(faults) }
    }

    fn add(&mut self, path: &str, file: File) {
        for (name, mut scene) in file.scenes {
            for line in &mut scene.lines {
                line.number = self.number(line.who, Some(&line.text));
            }
            for choice in &mut scene.choices {
                choice.number = self.number(Person::Slutsky, Some(&choice.text));
            }
            scene.otherwise.number = self.number(Person::Slutsky, None);
            self.scene_numbers.entry(name.clone()).or_insert(self.scenes.len());
            self.scenes.push(Scene { name, file: path.into(), ..scene });
        }
        let signals = file.signals.into_iter();
        self.signals.extend(signals.map(|signal| SignalScript { file: path.into(), ..signal }));
        let documents = file.documents.into_iter();
        self.documents.extend(documents.map(|document| Document { file: path.into(), ..document }));
        self.beats.extend(file.beats);
        self.letter.extend(file.letter);
        self.wordings.extend(file.wordings);
        self.titles.extend(file.endings);
    }

    fn number(&mut self, speaker: Person, text: Option<&Text>) -> u32 {
        let id = self.lines.len() as u32;
        self.lines.push(proto::Line { id, speaker: speaker.into(), text: text.cloned() });
        id
    }

    fn find_showings(&mut self) {
        let pairs = all().flat_map(|item| all().map(move |person| (item, person)));
        let named = pairs.map(|(item, person)| (item, person, flags::shown(item, person)));
        self.showings = named.filter(|(.., scene)| self.scene_number(scene).is_some()).collect();
    }
}

fn read(path: &str, text: &str) -> Result<File, ContentFault> {
    let fault = |line, cause| ContentFault { file: path.into(), line, cause };
    let file: File = serde_saphyr::from_str(text).map_err(|error| {
        let cause = UserMessageFormatter.format_message(error.without_snippet());
        fault(error.location().map(|location| location.line() as u32), cause.into())
    })?;
    if file.schema != SCHEMA {
        return Err(fault(Some(1), format!("this build reads files that say `schema: {SCHEMA}`")));
    }
    Ok(file)
}
