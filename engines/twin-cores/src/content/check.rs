//! What the rules take for granted of content that parses.

use std::collections::BTreeSet;

use croupier_engine::ContentFault;
use serde_saphyr::Spanned;

use super::files::{LAWS_FILE, LawsFile, RULES_FILE, RulesFile};
use super::{Law, Level, SLOTS};
use crate::proto::Text;

const SCHEMA: u32 = 1;
/// A `LawId` is one byte.
const LAWS_MAX: usize = 256;
const LEVELS_MAX: usize = 100;
/// Five laws with the worst drawback still leave a stat above zero.
const EFFECTS: std::ops::RangeInclusive<i32> = -19..=1000;

pub fn faults(laws: &LawsFile, rules: &RulesFile) -> Vec<ContentFault> {
    let (mut of_laws, mut of_rules) =
        (Faults::of(LAWS_FILE, laws.schema), Faults::of(RULES_FILE, rules.schema));
    of_laws.check_laws(&laws.laws, &rules.levels);
    of_rules.check_levels(&rules.levels);
    of_rules.check_bonuses(rules);
    [of_laws.found, of_rules.found].concat()
}

struct Faults {
    file: &'static str,
    found: Vec<ContentFault>,
}

impl Faults {
    fn of(file: &'static str, schema: u32) -> Self {
        let mut faults = Self { file, found: Vec::new() };
        faults.require(
            schema == SCHEMA,
            None,
            format!("it has schema {schema}, and this build reads {SCHEMA}"),
        );
        faults
    }

    fn require(&mut self, holds: bool, line: Option<u32>, cause: impl Into<String>) {
        if !holds {
            self.found.push(ContentFault { file: self.file.into(), line, cause: cause.into() });
        }
    }

    fn check_laws(&mut self, laws: &[Spanned<Law>], levels: &[Spanned<Level>]) {
        self.require(laws.len() <= LAWS_MAX, None, format!("there are more than {LAWS_MAX} laws"));
        let mut ids = BTreeSet::new();
        for entry in laws {
            let law = &entry.value;
            let mut require = |holds, cause: &str| {
                self.require(holds, line_of(entry), format!("{}: {cause}", law.id))
            };
            require(!law.id.is_empty() && ids.insert(&law.id), "each law needs an id of its own");
            require(!law.icon.is_empty(), "it has no icon");
            require(is_written(&law.name), "its name is needed in both languages");
            require(is_written(&law.description), "its description is needed in both languages");
            let is_modest = law.effects.values().all(|amount| EFFECTS.contains(amount));
            require(
                is_modest,
                &format!("an effect must be from {} to {}", EFFECTS.start(), EFFECTS.end()),
            );
            let own_effect = law.effects.get(&law.school.stat());
            require(
                own_effect.is_some_and(|&amount| amount > 0),
                "it must raise the stat of its school",
            );
            let is_opened = levels.iter().any(|level| level.value.adds == Some(law.rarity));
            require(is_opened, "no level adds its rarity");
        }
    }

    fn check_levels(&mut self, levels: &[Spanned<Level>]) {
        self.require(
            levels.len() <= LEVELS_MAX,
            None,
            format!("there are more than {LEVELS_MAX} levels"),
        );
        let opens_all = levels.last().is_some_and(|last| last.value.slots == SLOTS);
        self.require(opens_all, None, format!("the last level must open {SLOTS} slots"));
        let mut before = (0, 0);
        for (number, entry) in levels.iter().enumerate() {
            let Level { slots, bridges, trial, .. } = &entry.value;
            let mut require = |holds, cause: &str| {
                self.require(holds, line_of(entry), format!("level {number}: {cause}"))
            };
            require(*slots >= before.0 && *bridges >= before.1, "it takes away a slot or a bridge");
            require(bridges <= slots, "it allows more bridges than slots");
            require(
                trial.is_some() == (number + 1 < levels.len()),
                "every level but the last has a trial",
            );
            before = (*slots, *bridges);
        }
    }

    fn check_bonuses(&mut self, rules: &RulesFile) {
        let named = rules.named_fusions.iter().map(|named| &named.fusion.name);
        let mut names =
            named.chain([&rules.resonance.name, &rules.fusion.name, &rules.world_law.name]);
        self.require(names.all(is_written), None, "each bonus needs its name in both languages");
        let mut pairs = BTreeSet::new();
        for named in &rules.named_fusions {
            let is_own = named.real != named.fantasy && pairs.insert((named.real, named.fantasy));
            let cause = format!(
                "{}: a named fusion needs its own pair of two schools",
                named.fusion.name.en
            );
            self.require(is_own, None, cause);
        }
    }
}

fn line_of<T>(entry: &Spanned<T>) -> Option<u32> {
    u32::try_from(entry.referenced.line()).ok()
}

fn is_written(text: &Text) -> bool {
    !text.en.trim().is_empty() && !text.ru.trim().is_empty()
}
