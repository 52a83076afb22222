//! The story as its writers write it: the night's schedule, scenes, signals, documents and the letter.

mod cues;
mod load;
mod phrases;
mod review;
mod validate;

use std::collections::BTreeMap;

use serde::Deserialize;

pub use cues::{Cue, SHOUTS, epilogue_scene};
pub use load::built_in;
pub use phrases::{Condition, Effect, Test, TimeOfDay};
pub use review::review;

use crate::proto::{self, Ending, Person, SignalType, Text, Tool};

const LINE_SECONDS: u64 = 15;
/// In a beat, stands for the next of the short signals that the seed picked.
pub const ANY_SHORT_SIGNAL: &str = "short";

#[derive(Debug, Default)]
pub struct Story {
    pub version: String,
    /// In order of time.
    pub beats: Vec<Beat>,
    pub scenes: Vec<Scene>,
    scene_numbers: BTreeMap<String, usize>,
    pub signals: Vec<SignalScript>,
    pub documents: Vec<Document>,
    pub letter: Vec<Question>,
    pub wordings: Vec<Text>,
    pub titles: BTreeMap<Ending, Text>,
    /// Every line, reply and silence, by its id. A silence has no text.
    pub lines: Vec<proto::Line>,
    /// The evidence that has a scene for being shown, with that scene's name.
    pub showings: Vec<(proto::Item, Person, String)>,
}

/// Something that happens at a set time: a signal, a call, a visit, or a scene by itself.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Beat {
    pub at: TimeOfDay,
    #[serde(default, rename = "if")]
    pub conditions: Vec<Condition>,
    pub signal: Option<String>,
    pub call: Option<Person>,
    pub visit: Option<Person>,
    /// Without it, the visitor stays.
    pub until: Option<TimeOfDay>,
    pub scene: Option<String>,
    /// What the answering machine takes down if the call is missed.
    pub missed: Option<String>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scene {
    #[serde(skip)]
    pub name: String,
    #[serde(skip)]
    pub file: String,
    pub lines: Vec<Line>,
    /// Replies to the last line.
    #[serde(default)]
    pub choices: Vec<Choice>,
    /// What follows the last line if the officer says nothing, or is asked nothing.
    #[serde(default)]
    pub otherwise: Otherwise,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Line {
    #[serde(skip)]
    pub number: u32,
    pub who: Person,
    pub text: Text,
    #[serde(default, rename = "if")]
    pub conditions: Vec<Condition>,
    #[serde(default, rename = "do")]
    pub effects: Vec<Effect>,
    /// Real seconds, or 0 to wait for good.
    #[serde(default = "line_seconds")]
    pub timeout: u64,
}

fn line_seconds() -> u64 {
    LINE_SECONDS
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Choice {
    #[serde(skip)]
    pub number: u32,
    pub id: String,
    pub text: Text,
    #[serde(default, rename = "if")]
    pub conditions: Vec<Condition>,
    #[serde(default, rename = "do")]
    pub effects: Vec<Effect>,
    pub next: Option<String>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Otherwise {
    #[serde(skip)]
    pub number: u32,
    #[serde(default, rename = "do")]
    pub effects: Vec<Effect>,
    pub next: Option<String>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SignalScript {
    #[serde(skip)]
    pub file: String,
    pub id: String,
    pub role: Role,
    pub truth: SignalType,
    /// Of game time, until it counts as missed.
    pub minutes: u8,
    /// What follows a report that names the true type.
    #[serde(default)]
    pub if_right: Vec<Effect>,
    pub facts: Vec<FactScript>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    Main,
    Short,
    /// Dealt in One Signal only, beside the short ones.
    Practice,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FactScript {
    pub tool: Tool,
    pub kind: FactKind,
    pub text: Text,
    #[serde(default)]
    pub key: bool,
    /// It gives the sector and the onset.
    #[serde(default)]
    pub locates: bool,
    #[serde(default)]
    pub supports: Vec<SignalType>,
    #[serde(default)]
    pub conflicts: Vec<Tool>,
    /// A fact whose conflicts this one accounts for.
    pub explains: Option<Tool>,
    #[serde(default)]
    pub curve: Vec<u32>,
    #[serde(default, rename = "if")]
    pub conditions: Vec<Condition>,
    #[serde(default, rename = "do")]
    pub effects: Vec<Effect>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FactKind {
    Confirming,
    Contradicting,
    Neutral,
    Misleading,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Document {
    #[serde(skip)]
    pub file: String,
    pub id: String,
    pub title: Text,
    pub text: Text,
    #[serde(default, rename = "if")]
    pub conditions: Vec<Condition>,
    #[serde(default, rename = "do")]
    pub effects: Vec<Effect>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Question {
    pub text: Text,
    pub lines: Vec<Text>,
}

impl Story {
    pub fn scene_number(&self, name: &str) -> Option<usize> {
        self.scene_numbers.get(name).copied()
    }

    pub fn document(&self, id: &str) -> Option<&Document> {
        self.documents.iter().find(|document| document.id == id)
    }

    /// The ids of every reply, and of every silence in place of one.
    pub fn branches(&self) -> impl Iterator<Item = u32> {
        let asking = self.scenes.iter().filter(|scene| !scene.choices.is_empty());
        asking.flat_map(|scene| {
            scene.choices.iter().map(|choice| choice.number).chain([scene.otherwise.number])
        })
    }
}

impl Scene {
    pub fn successors(&self) -> impl Iterator<Item = &String> {
        self.choices.iter().flat_map(|choice| &choice.next).chain(&self.otherwise.next)
    }
}

impl SignalScript {
    /// Every shift has a short signal of each of these types.
    pub const ALWAYS_DEALT: [SignalType; 3] =
        [SignalType::Meteor, SignalType::Training, SignalType::Unknown];

    pub fn fact(&self, tool: Tool) -> Option<&FactScript> {
        self.facts.iter().find(|fact| fact.tool == tool)
    }
}

impl FactScript {
    pub fn conflicts_with(&self, other: &Self) -> bool {
        self.conflicts.contains(&other.tool) || other.conflicts.contains(&self.tool)
    }
}
