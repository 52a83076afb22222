//! What `croupier content check` adds to loading: the word count, and lines that nobody can ever hear.

use std::collections::BTreeSet;

use croupier_engine::{ContentFault, ContentFiles};
use serde::Serialize;

use super::validate::fault_at;
use super::{Condition, Effect, Scene, Story, Test, cues};
use crate::flags;
use crate::proto::{Item, Text};

const WORDS_TARGET: [usize; 2] = [22_000, 28_000];

#[derive(Debug, Default, Serialize)]
pub struct Summary {
    pub words_en: usize,
    pub words_ru: usize,
    pub words_target: [usize; 2],
    pub scenes: usize,
    pub lines: usize,
    pub branches: usize,
    pub facts: usize,
    pub documents: usize,
    pub unreachable_lines: Vec<String>,
}

pub fn review(files: &ContentFiles) -> (Vec<ContentFault>, Summary) {
    let story = match Story::load(files) {
        Ok(story) => story,
        Err(faults) => return (faults, Summary::default()),
    };
    let reach = Reach::of(&story);
    let (mut faults, mut unreachable_lines) = (Vec::new(), Vec::new());
    let mut check = |file: &str, owner: &str, part: String, is_led_to: bool, conditions| {
        let cause = match is_led_to {
            true if reach.allows(conditions) => return,
            true => "its `if` can never hold",
            false => "nothing leads to its scene",
        };
        let line = format!("{owner}.{part}");
        faults.push(fault_at(files, file, owner, format!("{line} is unreachable: {cause}")));
        unreachable_lines.push(line);
    };
    for Scene { name, file, lines, choices, .. } in &story.scenes {
        let is_led_to = reach.scenes.contains(name);
        for (line, number) in lines.iter().zip(1_u32..) {
            check(file, name, number.to_string(), is_led_to, &line.conditions[..]);
        }
        for choice in choices {
            check(file, name, choice.id.clone(), is_led_to, &choice.conditions[..]);
        }
    }
    for document in &story.documents {
        check(&document.file, &document.id, "text".into(), true, &document.conditions[..]);
    }
    for signal in &story.signals {
        for fact in &signal.facts {
            check(&signal.file, &signal.id, fact.tool.name(), true, &fact.conditions[..]);
        }
    }
    let summary = Summary {
        words_en: texts(&story).map(|text| words(&text.en)).sum(),
        words_ru: texts(&story).map(|text| words(&text.ru)).sum(),
        words_target: WORDS_TARGET,
        scenes: story.scenes.len(),
        lines: story.scenes.iter().map(|scene| scene.lines.len()).sum(),
        branches: story.branches().count(),
        facts: story.signals.iter().map(|signal| signal.facts.len()).sum(),
        documents: story.documents.len(),
        unreachable_lines,
    };
    (faults, summary)
}

/// A dash between spaces is no word.
fn words(text: &str) -> usize {
    text.split_whitespace().filter(|word| word.chars().any(char::is_alphanumeric)).count()
}

fn texts(story: &Story) -> impl Iterator<Item = &Text> {
    let spoken = story.lines.iter().flat_map(|line| &line.text);
    let facts = story.signals.iter().flat_map(|signal| &signal.facts).map(|fact| &fact.text);
    let documents = story.documents.iter().flat_map(|document| [&document.title, &document.text]);
    let letter = story.letter.iter().flat_map(|it| it.lines.iter().chain([&it.text]));
    spoken
        .chain(facts)
        .chain(documents)
        .chain(letter)
        .chain(&story.wordings)
        .chain(story.titles.values())
}

/// All that some shift might come to, judged without playing. The simulator shows what shifts do come to.
#[derive(Clone, PartialEq)]
struct Reach {
    scenes: BTreeSet<String>,
    flags: BTreeSet<String>,
    items: BTreeSet<Item>,
}

impl Reach {
    fn of(story: &Story) -> Self {
        let showings = || story.showings.iter().map(|(.., scene)| scene.clone());
        let reports = story.signals.iter().map(|signal| flags::reported(&signal.id));
        let set_by_rules = flags::SET_BY_RULES.into_iter().map(String::from);
        let mut reach = Self {
            scenes: cues::required_scenes().chain(showings()).collect(),
            flags: set_by_rules.chain(showings()).chain(reports).collect(),
            items: [Item::Tape, Item::ContourFile, Item::Recording, Item::MasterKey].into(),
        };
        loop {
            let known = reach.clone();
            reach.extend(story, &known);
            if reach == known {
                return reach;
            }
        }
    }

    fn extend(&mut self, story: &Story, known: &Self) {
        for beat in story.beats.iter().filter(|beat| known.allows(&beat.conditions)) {
            self.scenes.extend(beat.scene.iter().chain(&beat.missed).cloned());
        }
        for scene in story.scenes.iter().filter(|scene| known.scenes.contains(&scene.name)) {
            for line in &scene.lines {
                self.follow(&line.conditions, &line.effects, None);
            }
            for choice in &scene.choices {
                self.follow(&choice.conditions, &choice.effects, choice.next.as_ref());
            }
            self.follow(&[], &scene.otherwise.effects, scene.otherwise.next.as_ref());
        }
        for document in &story.documents {
            self.follow(&document.conditions, &document.effects, None);
        }
        for signal in &story.signals {
            self.follow(&[], &signal.if_right, None);
            for fact in &signal.facts {
                self.follow(&fact.conditions, &fact.effects, None);
            }
        }
    }

    fn follow(&mut self, conditions: &[Condition], effects: &[Effect], next: Option<&String>) {
        if !self.allows(conditions) {
            return;
        }
        self.scenes.extend(next.cloned());
        for effect in effects {
            match effect {
                Effect::Set(flag) => self.flags.extend([flag.clone()]),
                Effect::Gain(item) => self.items.extend([*item]),
                _ => {}
            }
        }
    }

    fn allows(&self, conditions: &[Condition]) -> bool {
        let (wanted, unwanted): (Vec<_>, Vec<_>) = conditions.iter().partition(|it| it.wanted);
        let can_pass = |condition: &&Condition| match &condition.test {
            Test::AtLeast(meter, least) => *least <= meter.top(),
            Test::Has(item) => self.items.contains(item),
            Test::Flag(flag) => self.flags.contains(flag),
            Test::Here(_) | Test::Caller(_) | Test::Since(_) => true,
        };
        let can_fail = |condition: &&Condition| {
            !matches!(condition.test, Test::AtLeast(_, 0))
                && !wanted.iter().any(|other| implies(&other.test, &condition.test))
        };
        wanted.iter().all(can_pass) && unwanted.iter().all(can_fail)
    }
}

fn implies(one: &Test, other: &Test) -> bool {
    match (one, other) {
        (Test::AtLeast(meter, more), Test::AtLeast(same, less)) => meter == same && more >= less,
        (Test::Since(later), Test::Since(earlier)) => later >= earlier,
        _ => one == other,
    }
}
