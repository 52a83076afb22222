//! Builds a catalogue from the content's files, or finds all that is wrong with them.

use std::collections::{BTreeMap, BTreeSet};
use std::iter::repeat_n;

use croupier_engine::{ContentFault, ContentFiles};

use super::folder::Folder;
use super::names::TranslationFile;
use super::set::CardsFile;
use super::source::{Source, line_of};
use super::validate::{Flaw, Known, check_id, check_known, ensure};
use super::{
    Ability, Catalogue, DEFAULT_FORMAT, Design, Format, Lang, Modifier, Named, Printing,
    PrintingId, Script, ScriptId, Step, Zone,
};

/// A match's state names printings and scripts in 16 bits.
const ENTRIES_MAX: usize = u16::MAX as usize;

impl Catalogue {
    pub fn load(files: &ContentFiles) -> Result<Self, Vec<ContentFault>> {
        let mut faults = Vec::new();
        let Folder { version, cards, translations, formats, damaged } =
            Folder::read(files, &mut faults);
        let mut loader = Loader { catalogue: Self { version, ..Self::default() }, faults, damaged };
        for (source, file) in &cards {
            loader.declare(source, file);
        }
        for (source, lang, file) in &translations {
            loader.translate(source, *lang, file);
        }
        loader.check_cards(&cards);
        let sets: BTreeSet<_> = cards.iter().filter_map(|(_, file)| file.set.clone()).collect();
        for (source, format) in formats {
            loader.add_format(&source, format, &sets);
        }
        let Loader { mut catalogue, mut faults, .. } = loader;
        let default_format = format!("formats/{DEFAULT_FORMAT}.yaml");
        if !files.0.contains_key(&default_format) {
            faults.push(whole_file(&default_format, "the default format is missing"));
        }
        if faults.is_empty() {
            catalogue.add_cards(cards.into_iter().map(|(_, file)| file).collect());
            if catalogue.printings.is_empty() {
                faults.push(whole_file("sets", "there is no set with a printing"));
            }
            if catalogue.printings.len().max(catalogue.scripts.len()) > ENTRIES_MAX {
                let cause = format!("there are more than {ENTRIES_MAX} printings or abilities");
                faults.push(whole_file("sets", &cause));
            }
        }
        faults.sort_by(|a, b| (&a.file, a.line).cmp(&(&b.file, b.line)));
        if faults.is_empty() { Ok(catalogue) } else { Err(faults) }
    }

    /// A shared card that no set prints is left out, and keeps only its name.
    fn add_cards(&mut self, files: Vec<CardsFile>) {
        let printed = printed_names(&files);
        let mut printings = Vec::new();
        let mut indices = BTreeMap::new();
        for file in files {
            let designs = file.cards.into_iter().map(|design| design.value);
            for design in designs.filter(|design| printed.contains(&design.name_id)) {
                indices.insert(design.name_id.clone(), self.designs.len());
                self.add_design(design);
            }
            for printing in file.printings {
                let mut printing = printing.value;
                printing.set = file.set.clone().unwrap_or_default();
                printings.push(printing);
            }
        }
        for printing in printings {
            let design = indices[&printing.name_id];
            self.add_printing(printing, design);
        }
    }

    fn add_design(&mut self, mut design: Design) {
        for (ability, number) in design.abilities.iter_mut().zip(1..) {
            if let Ability::Act(script) | Ability::Auto(script) = ability {
                self.register(script, number);
            }
        }
        self.designs.push(design);
    }

    fn add_printing(&mut self, printing: Printing, design: usize) {
        let id = PrintingId(self.printings.len() as u16);
        self.by_code.insert(printing.code.clone(), id);
        self.by_number.insert(printing.number, id);
        if printing.in_trial_deck > 0 {
            let copies = repeat_n(id, printing.in_trial_deck as usize);
            self.trial_decks.entry(printing.set.clone()).or_default().extend(copies);
        }
        self.printings.push((printing, design));
    }

    /// Gives an id to `script` and to the scripts inside it, so that a state can point at them.
    fn register(&mut self, script: &mut Script, number: u32) {
        for step in &mut script.steps {
            match step {
                Step::Later(delayed) => self.register(delayed, number),
                Step::Give { gets, .. } => {
                    for modifier in gets {
                        if let Modifier::Ability(granted) = modifier {
                            self.register(granted, number);
                        }
                    }
                }
                _ => {}
            }
        }
        script.id = ScriptId(self.scripts.len() as u16);
        script.number = number;
        if script.zones.contains(&Zone::Hand) {
            self.heard_in_hand.extend(script.when.clone());
        }
        self.scripts.push(script.clone());
    }
}

fn whole_file(file: &str, cause: &str) -> ContentFault {
    ContentFault { file: file.into(), line: None, cause: cause.into() }
}

/// A guess from the bare text, for a file that could not be read whole.
fn may_define(text: &str, id: &str) -> bool {
    let forms =
        [format!("name_id: {id}"), format!("code: {id}"), format!("set: {id}"), format!("{id}:")];
    forms.iter().any(|form| text.contains(form))
}

fn printed_names<'a>(files: impl IntoIterator<Item = &'a CardsFile>) -> BTreeSet<String> {
    let printings = files.into_iter().flat_map(|file| &file.printings);
    printings.map(|printing| printing.value.name_id.clone()).collect()
}

/// Something that a `cards.yaml` names in English.
struct Declared<'a> {
    kind: Named,
    id: &'a str,
    name: &'a str,
    line: u32,
}

fn declarations(file: &CardsFile) -> Vec<Declared<'_>> {
    let mut all = Vec::new();
    let tables =
        [(Named::Clan, &file.clans), (Named::Race, &file.races), (Named::Nation, &file.nations)];
    for (kind, table) in tables {
        for (id, name) in table {
            all.push(Declared { kind, id, name: &name.value, line: line_of(name) });
        }
    }
    for card in &file.cards {
        let Design { name_id: id, name, .. } = &card.value;
        all.push(Declared { kind: Named::Card, id, name, line: line_of(card) });
    }
    for printing in &file.printings {
        if let Printing { code: id, flavor: Some(name), .. } = &printing.value {
            all.push(Declared { kind: Named::Flavor, id, name, line: line_of(printing) });
        }
    }
    all
}

struct Loader {
    catalogue: Catalogue,
    faults: Vec<ContentFault>,
    damaged: Vec<String>,
}

impl Loader {
    fn report(
        &mut self,
        source: &Source,
        line: u32,
        subject: &str,
        flaws: impl IntoIterator<Item = Flaw>,
    ) {
        let is_echo = |flaw: &Flaw| {
            flaw.missing().is_some_and(|id| self.damaged.iter().any(|text| may_define(text, id)))
        };
        let fresh = flaws.into_iter().filter(|flaw| !is_echo(flaw));
        self.faults.extend(fresh.map(|flaw| source.locate(line, subject, &flaw)));
    }

    fn name(&mut self, source: &Source, lang: Lang, declared: &Declared) {
        let &Declared { kind, id, name, line } = declared;
        let is_new = self.catalogue.names.insert(lang, kind, id, name);
        let checks = [
            ensure(is_new, "it is defined twice"),
            ensure(!name.trim().is_empty(), "its name is empty"),
            match (lang, kind) {
                (Lang::En, Named::Flavor) => Ok(()),
                (Lang::En, _) => check_id(id),
                _ => check_known(&self.catalogue.names, kind, id),
            },
        ];
        let flaws = checks.into_iter().filter_map(Result::err);
        self.report(source, line, &format!("{} {id}", kind.noun()), flaws);
    }

    fn declare(&mut self, source: &Source, file: &CardsFile) {
        let folder = source.path.strip_prefix("sets/").and_then(|rest| rest.split('/').next());
        let placed = match folder {
            Some(folder) => ensure(
                file.set == Some(folder.to_uppercase()) && folder == folder.to_lowercase(),
                &format!(
                    "`set` must be {}, in a folder of that name in lower case",
                    folder.to_uppercase()
                ),
            ),
            None => ensure(
                file.set.is_none() && file.printings.is_empty(),
                "`printings` and `set` belong in a folder of sets/",
            ),
        };
        self.report(source, 1, "the file", placed.err());
        for declared in declarations(file) {
            self.name(source, Lang::En, &declared);
        }
    }

    fn translate(&mut self, source: &Source, lang: Lang, file: &TranslationFile) {
        for (kind, table) in file.tables() {
            for (id, name) in table {
                self.name(
                    source,
                    lang,
                    &Declared { kind, id, name: &name.value, line: line_of(name) },
                );
            }
        }
    }

    fn check_cards(&mut self, cards: &[(Source, CardsFile)]) {
        let names = std::mem::take(&mut self.catalogue.names);
        let printings = || cards.iter().flat_map(|(_, file)| &file.printings).map(|it| &it.value);
        let known =
            Known { names: &names, printings: printings().map(|it| (&*it.code, it)).collect() };
        let printed = printed_names(cards.iter().map(|(_, file)| file));
        let (mut codes, mut numbers, mut titles) =
            (BTreeSet::new(), BTreeSet::new(), BTreeMap::new());
        for (source, file) in cards {
            for Declared { kind, id, line, .. } in declarations(file) {
                let untranslated = names.get(Lang::Ru, kind, id).is_none();
                let ru_file = source.path.replace("cards.yaml", "ru.yaml");
                if untranslated && !self.damaged.iter().any(|text| text.starts_with(&ru_file)) {
                    let cause = format!("{} {id}: it has no translation in {ru_file}", kind.noun());
                    self.faults.push(source.fault(Some(line), cause));
                }
            }
            for card in &file.cards {
                let (line, design) = (line_of(card), &card.value);
                let subject = format!("card {}", design.name_id);
                let mut flaws = known.design_flaws(design);
                let first = *titles.entry(&design.name).or_insert(&design.name_id);
                let namesake = format!("{first} has the same `name`, so they would be one card");
                flaws.extend(ensure(*first == design.name_id, &namesake).err());
                if file.set.is_some() && !printed.contains(&design.name_id) {
                    flaws.push(Flaw::of_missing(&design.name_id, "it has no printing".into()));
                }
                self.report(source, line, &subject, flaws);
                for (index, ability) in design.abilities.iter().enumerate() {
                    let subject = format!("{subject}, ability {}", index + 1);
                    let flaw = known.check_ability(ability).err();
                    self.report(source, source.ability_line(line, index), &subject, flaw);
                }
            }
            for entry in &file.printings {
                let printing = &entry.value;
                let mut flaws = known.printing_flaws(printing);
                let taken = |key| format!("another printing has the same `{key}`");
                flaws.extend(ensure(codes.insert(&printing.code), &taken("code")).err());
                flaws.extend(ensure(numbers.insert(printing.number), &taken("number")).err());
                self.report(source, line_of(entry), &format!("printing {}", printing.code), flaws);
            }
        }
        self.catalogue.names = names;
    }

    fn add_format(&mut self, source: &Source, format: Format, sets: &BTreeSet<String>) {
        let subject = format!("format {}", format.id);
        let mut flaws = format.flaws(|set| sets.contains(set));
        flaws.extend(check_id(&format.id).err());
        self.report(source, 1, &subject, flaws);
        for restriction in &format.legality {
            let flaws = restriction.value.flaws(format.deck, &self.catalogue.names);
            self.report(source, line_of(restriction), &subject, flaws);
        }
        self.catalogue.formats.insert(format.id.clone(), format);
    }
}
