//! From a folder of YAML files to one story. Any file may hold any of the sections.

use std::collections::BTreeMap;

use croupier_engine::{ContentFault, ContentFiles};
use include_dir::{Dir, include_dir};
use serde::Deserialize;
use serde_saphyr::{MessageFormatter, UserMessageFormatter};
use sha2::{Digest, Sha256};

use super::{Beat, Document, Question, Scene, SignalScript, Story, validate};
use crate::flags;
use crate::proto::{self, Ending, Person, Text, all};

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/content");
const SCHEMA: u32 = 1;
const VERSION_BYTES: usize = 6;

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
    let texts = BUILT_IN.files().filter_map(|file| file.path().to_str().zip(file.contents_utf8()));
    texts.collect()
}

/// Points at the line on which `name` is defined, or else first used.
pub fn fault_at(files: &ContentFiles, file: &str, name: &str, cause: String) -> ContentFault {
    let lines = || files.0.get(file).into_iter().flat_map(|text| text.lines().zip(1..));
    let definitions = [format!("{name}:"), format!("- id: {name}")];
    let defined = lines().find(|(text, _)| definitions.iter().any(|it| text.trim() == it));
    let found = defined.or_else(|| lines().find(|(text, _)| text.contains(name)));
    ContentFault { file: file.into(), line: found.map(|(_, line)| line), cause }
}

impl Story {
    pub fn load(files: &ContentFiles) -> Result<Self, Vec<ContentFault>> {
        let (mut story, mut faults, mut hash) = (Self::default(), Vec::new(), Sha256::new());
        let is_yaml = |path: &str| path.ends_with(".yaml") || path.ends_with(".yml");
        for (path, text) in files.0.iter().filter(|(path, _)| is_yaml(path)) {
            let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
            hash.update(format!("{path}\0{text}\0"));
            match read(path, &text) {
                Ok(file) => story.add(path, file),
                Err(fault) => faults.push(fault),
            }
        }
        story.version = hex::encode(&hash.finalize()[..VERSION_BYTES]);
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
