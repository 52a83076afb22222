//! What would keep a story from being played.

use std::collections::BTreeSet;

use croupier_engine::{ContentFault, ContentFiles};

use super::{ANY_SHORT_SIGNAL, Beat, Effect, FactKind, Role, Scene, SignalScript, Story, cues};
use crate::clock::GameTime;
use crate::proto::{Ending, Person, SignalType, Text, Tool, all};

/// Faults of the schedule, and of the story as a whole, are laid at this file's door.
const SCHEDULE: &str = "night.yaml";
const LINE_SECONDS_MAX: u64 = 600;
const BLACK_CALLS_MAX: usize = 3;

pub fn faults(story: &Story, files: &ContentFiles) -> Vec<ContentFault> {
    let mut faults = Vec::new();
    let mut blame = |file: &str, name: &str, causes: Vec<String>| {
        let located = |cause| fault_at(files, file, name, format!("{name}: {cause}"));
        faults.extend(causes.into_iter().map(located));
    };
    for (number, scene) in story.scenes.iter().enumerate() {
        blame(&scene.file, &scene.name, of_scene(story, number, scene));
    }
    for signal in &story.signals {
        blame(&signal.file, &signal.id, of_signal(story, signal));
    }
    for document in &story.documents {
        let namesakes = story.documents.iter().filter(|other| other.id == document.id).count();
        let causes = unmet([
            (namesakes == 1, "another document has this id"),
            (is_whole(&document.title) && is_whole(&document.text), UNTRANSLATED),
        ]);
        blame(&document.file, &document.id, causes);
    }
    for beat in &story.beats {
        let second = beat.at.0.second();
        let time = format!("{:02}:{:02}", second / 3600, second / 60 % 60);
        blame(SCHEDULE, &time, of_beat(story, beat));
    }
    blame(SCHEDULE, "the story", of_whole(story));
    faults
}

const UNTRANSLATED: &str = "a text is empty in one of the languages";

fn is_whole(text: &Text) -> bool {
    !text.en.trim().is_empty() && !text.ru.trim().is_empty()
}

fn unmet<const N: usize>(rules: [(bool, &str); N]) -> Vec<String> {
    rules.into_iter().filter(|(holds, _)| !holds).map(|(_, cause)| cause.into()).collect()
}

fn missing<N: AsRef<str>>(story: &Story, scenes: impl Iterator<Item = N>) -> Vec<String> {
    let unknown = scenes.filter(|name| story.scene_number(name.as_ref()).is_none());
    unknown.map(|name| format!("there is no scene `{}`", name.as_ref())).collect()
}

fn of_scene(story: &Story, number: usize, scene: &Scene) -> Vec<String> {
    let ids: BTreeSet<_> = scene.choices.iter().map(|choice| choice.id.as_str()).collect();
    let replies = scene.choices.iter().map(|choice| &choice.text);
    let mut texts = scene.lines.iter().map(|line| &line.text).chain(replies);
    let always_asks = scene.lines.last().is_some_and(|line| line.conditions.is_empty());
    let shows = |effect: &Effect| matches!(effect, Effect::Show(..));
    let mut causes = unmet([
        (story.scene_number(&scene.name) == Some(number), "another scene has this name"),
        (texts.all(is_whole), UNTRANSLATED),
        (ids.len() == scene.choices.len() && !ids.contains(""), "each choice needs its own id"),
        (scene.choices.is_empty() || always_asks, "the line before the choices must have no `if`"),
        (
            scene.lines.iter().all(|line| line.timeout <= LINE_SECONDS_MAX),
            "a timeout is 600 seconds at most",
        ),
        (!scene.lines.iter().flat_map(|line| &line.effects).any(shows), "only a choice can `show`"),
        (!runs_in_a_circle(story, scene), "it leads back to itself without asking anything"),
    ]);
    causes.extend(missing(story, scene.successors()));
    causes
}

fn runs_in_a_circle(story: &Story, scene: &Scene) -> bool {
    let unasked = |scene: &&Scene| {
        let next = scene.otherwise.next.as_ref().filter(|_| scene.choices.is_empty())?;
        Some(&story.scenes[story.scene_number(next)?])
    };
    std::iter::successors(Some(scene), unasked).nth(story.scenes.len()).is_some()
}

fn of_signal(story: &Story, signal: &SignalScript) -> Vec<String> {
    let facts = &signal.facts;
    let tools: BTreeSet<Tool> = facts.iter().map(|fact| fact.tool).collect();
    let keys: Vec<_> = facts.iter().filter(|fact| fact.key).collect();
    let key_channels: BTreeSet<_> = keys.iter().map(|fact| fact.tool.channel()).collect();
    let supported: BTreeSet<_> = facts.iter().flat_map(|fact| &fact.supports).collect();
    let mut named = facts.iter().flat_map(|fact| fact.conflicts.iter().chain(&fact.explains));
    let is_main = signal.role == Role::Main;
    let (fact_count, key_count) = if is_main { (8, 3) } else { (4, 2) };
    unmet([
        (
            story.signals.iter().filter(|other| other.id == signal.id).count() == 1,
            "another signal has this id",
        ),
        (signal.minutes >= 2, "a signal lasts 2 minutes at least"),
        (facts.len() == fact_count, "a main signal has 8 facts, and any other has 4"),
        (tools.len() == facts.len(), "two facts share a tool"),
        (
            keys.len() == key_count && key_channels.len() == key_count,
            "a main signal has 3 key facts and any other has 2, each from its own channel",
        ),
        (
            !is_main || facts.iter().any(|fact| fact.kind == FactKind::Misleading),
            "a main signal needs a misleading fact",
        ),
        (facts.iter().filter(|fact| fact.locates).count() == 1, "exactly one fact `locates`"),
        (
            supported.len() >= 2 && supported.contains(&signal.truth),
            "its facts must support the truth and one other type",
        ),
        (named.all(|tool| tools.contains(tool)), "`conflicts` or `explains` names no fact of it"),
        (facts.iter().all(|fact| is_whole(&fact.text)), UNTRANSLATED),
    ])
}

fn of_beat(story: &Story, beat: &Beat) -> Vec<String> {
    let kinds = [beat.signal.is_some(), beat.call.is_some(), beat.visit.is_some()];
    let is_known =
        |id: &String| id == ANY_SHORT_SIGNAL || story.signals.iter().any(|signal| signal.id == *id);
    let mut causes = unmet([
        (beat.at.0 >= GameTime::START, "the shift begins at 02:41"),
        (
            kinds.into_iter().filter(|&is| is).count() <= 1,
            "a beat is a signal, a call or a visit, and only one of them",
        ),
        (beat.signal.iter().all(is_known), "there is no such signal"),
        (beat.scene.is_some() || beat.call.is_none(), "a call needs a `scene`"),
        (beat.until.is_none_or(|until| until.0 > beat.at.0), "`until` is not after `at`"),
    ]);
    causes.extend(missing(story, beat.scene.iter().chain(&beat.missed)));
    causes
}

fn of_whole(story: &Story) -> Vec<String> {
    let shorts: Vec<_> = story.signals.iter().filter(|signal| signal.role == Role::Short).collect();
    let slots = story.beats.iter().filter(|beat| beat.signal.as_deref() == Some(ANY_SHORT_SIGNAL));
    let has_short = |truth: &SignalType| shorts.iter().any(|signal| signal.truth == *truth);
    let black_calls = story.beats.iter().filter(|beat| beat.call == Some(Person::Adrian));
    let letter = story.letter.iter().flat_map(|it| it.lines.iter().chain([&it.text]));
    let mut texts = letter.chain(&story.wordings).chain(story.titles.values());
    let mut causes = unmet([
        (shorts.len() >= slots.count(), "there are fewer short signals than beats for them"),
        (
            SignalScript::ALWAYS_DEALT.iter().all(has_short),
            "the short signals must include a meteor, a training launch and an unknown",
        ),
        (black_calls.count() <= BLACK_CALLS_MAX, "the black phone rings three times at most"),
        (
            story.letter.len() == 3 && story.letter.iter().all(|it| it.lines.len() == 5),
            "the letter has 3 questions of 5 lines",
        ),
        (all::<Ending>().all(|it| story.titles.contains_key(&it)), "an ending has no title"),
        (texts.all(is_whole), UNTRANSLATED),
    ]);
    causes.extend(missing(story, cues::required_scenes()));
    causes
}

/// Points at the line on which `name` is defined, or else first used.
pub fn fault_at(files: &ContentFiles, file: &str, name: &str, cause: String) -> ContentFault {
    let lines = || files.0.get(file).into_iter().flat_map(|text| text.lines().zip(1..));
    let definitions = [format!("{name}:"), format!("- id: {name}")];
    let defined = lines().find(|(text, _)| definitions.iter().any(|it| text.trim() == it));
    let found = defined.or_else(|| lines().find(|(text, _)| text.contains(name)));
    ContentFault { file: file.into(), line: found.map(|(_, line)| line), cause }
}
