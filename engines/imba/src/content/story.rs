//! Storylets: authored scenes, each with its preconditions and its effects on knowledge and vocabulary.

use std::collections::BTreeMap;

use croupier_engine::ContentFault;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_saphyr::Spanned;

use super::source::{Source, UNTRANSLATED, is_translated};
use super::{STORY, Vocabulary};
use crate::proto::{
    Compensation, Ending, Fault, Line, Method, Motif, Row, Stat, Storylet, Term, Text,
};

/// Something that a move brought about, and that a storylet may wait for.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cue {
    Start,
    Act(u32),
    /// Its last layer broke.
    Mask(Stat),
    Ending(Ending),
    Answer(Compensation),
    Anomaly(Fault),
    Synergy(String),
    Deed(Motif),
    Method(Method),
    Surrender,
    Crisis,
}

/// In the order of their files, and then of their entries.
pub struct Story(pub Vec<Script>);

/// A storylet, with when it plays and what it leaves behind.
pub struct Script {
    pub storylet: Storylet,
    pub cue: Cue,
    pub is_mandatory: bool,
    pub order: u32,
    /// The earliest cycle.
    pub cycle: u32,
    /// The fewest deeds of its cue's motif.
    pub deeds: i32,
    pub knows: Vec<String>,
    pub learns: Vec<String>,
    pub teaches: Vec<Term>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SpeakersFile {
    #[serde(rename = "schema")]
    _schema: IgnoredAny,
    speakers: BTreeMap<String, Text>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Chapter {
    #[serde(rename = "schema")]
    _schema: IgnoredAny,
    storylets: Vec<Entry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    id: Spanned<String>,
    cue: Cue,
    #[serde(default)]
    mandatory: bool,
    order: u32,
    #[serde(default)]
    cycle: u32,
    #[serde(default)]
    deeds: i32,
    #[serde(default)]
    knows: Vec<String>,
    #[serde(default)]
    learns: Vec<String>,
    #[serde(default)]
    teaches: BTreeMap<Row, String>,
    title: Text,
    lines: Vec<LineEntry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LineEntry {
    who: Option<String>,
    en: String,
    ru: String,
}

impl Story {
    pub(super) fn read(
        speakers: &Source,
        chapters: &[Source],
        vocabulary: &Vocabulary,
        faults: &mut Vec<ContentFault>,
    ) -> Option<Self> {
        let faults_before = faults.len();
        let speakers = speakers.read::<SpeakersFile>(faults)?.speakers;
        let mut entries = Vec::new();
        for source in chapters {
            let read = source.read::<Chapter>(faults).into_iter().flat_map(|it| it.storylets);
            entries.extend(read.map(|entry| (source, entry)));
        }
        // What a damaged file may define is not to be reported as missing.
        let is_whole = faults.len() == faults_before;
        let is_learnt = |flag| entries.iter().any(|(_, entry)| entry.learns.contains(flag));
        let mut story = Self(Vec::new());
        for (source, entry) in &entries {
            let mut blame = |cause: &str| faults.push(source.blame(&entry.id, cause));
            for flag in entry.knows.iter().filter(|&flag| is_whole && !is_learnt(flag)) {
                blame(&format!("no storylet learns `{flag}`"));
            }
            match entry.resolve(&speakers, vocabulary) {
                Ok(_) if story.find(&entry.id.value).is_some() => blame("this id is taken"),
                Ok(script) => story.0.push(script),
                Err(cause) => blame(&cause),
            }
        }
        for cue in Cue::of_the_arc().filter(|_| is_whole) {
            if !entries.iter().any(|(_, entry)| entry.mandatory && entry.cue == cue) {
                let cause = format!("no mandatory storylet has the cue {cue:?}");
                faults.push(ContentFault { file: STORY.into(), line: None, cause });
            }
        }
        Some(story)
    }

    pub fn find(&self, id: &str) -> Option<&Script> {
        self.0.iter().find(|script| script.storylet.id == id)
    }

    /// Scene 00.
    pub fn prologue(&self) -> Option<&Script> {
        let openings = self.0.iter().filter(|it| it.is_mandatory && it.cue == Cue::Start);
        openings.min_by_key(|script| script.order)
    }
}

impl Entry {
    fn resolve(
        &self,
        speakers: &BTreeMap<String, Text>,
        vocabulary: &Vocabulary,
    ) -> Result<Script, String> {
        let lines = self.lines.iter().map(|line| line.resolve(speakers));
        let lines = lines.collect::<Result<Vec<_>, _>>()?;
        if lines.is_empty() {
            return Err("it has no lines".into());
        } else if !is_translated(&self.title) {
            return Err(UNTRANSLATED.into());
        } else if !self.cue.can_happen(vocabulary) {
            return Err(format!("the cue {:?} never happens", self.cue));
        } else if self.deeds != 0 && !matches!(self.cue, Cue::Deed(_)) {
            return Err("`deeds` needs a cue that is a deed".into());
        }
        Ok(Script {
            storylet: Storylet {
                id: self.id.value.clone(),
                title: Some(self.title.clone()),
                lines,
            },
            cue: self.cue.clone(),
            is_mandatory: self.mandatory,
            order: self.order,
            cycle: self.cycle,
            deeds: self.deeds,
            knows: self.knows.clone(),
            learns: self.learns.clone(),
            teaches: vocabulary.find_all(&self.teaches)?,
        })
    }
}

impl LineEntry {
    fn resolve(&self, speakers: &BTreeMap<String, Text>) -> Result<Line, String> {
        let name = |who| speakers.get(who).cloned().ok_or(format!("there is no speaker `{who}`"));
        let speaker = self.who.as_ref().map(name).transpose()?;
        let text = Text { en: self.en.clone(), ru: self.ru.clone() };
        if is_translated(&text) && speaker.as_ref().is_none_or(is_translated) {
            Ok(Line { speaker, text: Some(text) })
        } else {
            Err(UNTRANSLATED.into())
        }
    }
}

impl Cue {
    /// The cues that every story must answer.
    fn of_the_arc() -> impl Iterator<Item = Self> {
        let endings = Ending::ALL.into_iter().filter(|&ending| ending != Ending::NewGame);
        let acts = (1..=5).map(Self::Act);
        let masks = Stat::ALL.map(Self::Mask);
        [Self::Start].into_iter().chain(acts).chain(masks).chain(endings.map(Self::Ending))
    }

    fn can_happen(&self, vocabulary: &Vocabulary) -> bool {
        match self {
            Self::Start | Self::Act(_) | Self::Mask(_) | Self::Ending(_) => {
                Self::of_the_arc().any(|cue| cue == *self)
            }
            Self::Answer(form) => Compensation::ALL.contains(form),
            Self::Anomaly(fault) => Fault::ANOMALIES.contains(fault),
            Self::Synergy(id) => vocabulary.synergies.iter().any(|synergy| synergy.id == *id),
            Self::Deed(motif) => Motif::ALL.contains(motif),
            Self::Method(method) => Method::ALL.contains(method),
            Self::Surrender | Self::Crisis => true,
        }
    }
}
