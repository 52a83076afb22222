//! Rules text, written from the very data that the rules run, so that the two cannot disagree.

use super::Phrasebook;
use super::nouns::{Form, Noun};
use crate::content::{
    Ability, Catalogue, Condition, Cost, Filter, Group, Lang, Modifier, Named, Names, Script,
    Selection, Status, Step, Until, When, Who, Zone,
};

/// Writes about one catalogue in one language.
#[derive(Clone, Copy)]
pub struct Writer<'a> {
    pub book: &'static Phrasebook,
    names: &'a Names,
}

/// What `self` and `chosen` stand for at some point of a script.
#[derive(Clone, Copy)]
struct Scope<'a> {
    is_on_field: bool,
    chosen: Option<&'a Selection>,
}

impl Scope<'_> {
    fn group_of(self, who: Who) -> Option<Group> {
        match who {
            Who::All(group) => Some(group),
            Who::Chosen => self.chosen.map(|selection| selection.from),
            Who::This | Who::Attacker => None,
        }
    }

    fn is_many(self, who: Who) -> bool {
        match who {
            Who::All(_) => true,
            Who::Chosen => self.chosen.is_some_and(|selection| selection.count > 1),
            Who::This | Who::Attacker => false,
        }
    }
}

fn capitalized(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

fn sentences(clauses: Vec<String>) -> String {
    let join = |text: String, clause: String| format!("{text}. {}", capitalized(&clause));
    clauses.into_iter().reduce(join).unwrap_or_default()
}

impl<'a> Writer<'a> {
    pub fn new(catalogue: &'a Catalogue, lang: Lang) -> Self {
        Self { book: Phrasebook::of(lang), names: catalogue.names() }
    }

    /// Loading has made sure of every name. An id from elsewhere stands for itself.
    pub fn name(&self, kind: Named, id: &'a str) -> &'a str {
        self.names.get(self.book.lang, kind, id).unwrap_or(id)
    }

    pub(super) fn plain(&self, id: &str) -> String {
        self.book.say(id, &[])
    }

    pub(super) fn with(&self, id: &str, key: &str, value: &str) -> String {
        self.book.say(id, &[(key, value.into())])
    }

    pub(super) fn unless_empty(&self, id: &str, key: &str, value: &str) -> String {
        if value.is_empty() { String::new() } else { self.with(id, key, value) }
    }

    fn counted(&self, id: &str, count: impl Into<usize>) -> String {
        self.book.say(id, &[("count", count.into().into())])
    }

    /// With `{cb}` and the like left in: see [`Phrasebook::spell_out`].
    pub fn ability(&self, ability: &Ability) -> String {
        let text = match ability {
            Ability::Cont(cont) => {
                let clause =
                    format!("{} {}", self.plain("who-this-unit"), self.changes(&cont.gets, false));
                let body = capitalized(&self.provided(&cont.conditions, clause));
                self.book.say(
                    "ability-cont",
                    &[("zones", self.places(&cont.zones).into()), ("body", body.into())],
                )
            }
            Ability::Act(script) => {
                let body = self.provided(&script.conditions, sentences(self.steps(script)));
                let values = [
                    ("zones", self.places(&script.zones).into()),
                    ("costs", self.costs(script).into()),
                    ("body", capitalized(&body).into()),
                ];
                self.book.say("ability-act", &values)
            }
            Ability::Auto(script) => {
                self.triggered("ability-auto", script, sentences(self.steps(script)))
            }
        };
        text + "."
    }

    fn places(&self, zones: &[Zone]) -> String {
        self.unless_empty("ability-zones", "zones", &self.zones("zone", zones))
    }

    fn triggered(&self, id: &str, script: &Script, steps: String) -> String {
        let values = [("costs", self.costs(script).into()), ("steps", steps.as_str().into())];
        let body = match (script.optional, script.costs.is_empty()) {
            (false, true) => steps.clone(),
            (false, false) => self.book.say("body-cost", &values),
            (true, true) => self.book.say("body-optional", &values),
            (true, false) => self.book.say("body-optional-cost", &values),
        };
        let event = script.when.as_ref().map(|when| self.event(when)).unwrap_or_default();
        let values = [
            ("zones", self.places(&script.zones).into()),
            ("event", event.into()),
            ("body", self.provided(&script.conditions, body).into()),
        ];
        self.book.say(id, &values)
    }

    fn event(&self, when: &When) -> String {
        let about =
            |id, noun, filter, form| self.with(id, "cards", &self.cards(noun, filter, form));
        match when {
            When::Placed(zones) => self.with("when-placed", "zones", &self.zones("zone-as", zones)),
            When::RiddenBy(filter) => about("when-ridden_by", Noun::Unit, filter, Form::Subject),
            When::Attacks => self.plain("when-attacks"),
            When::Boosts(filter) => about("when-boosts", Noun::Unit, filter, Form::Object),
            When::BoostedBy(filter) => about("when-boosted_by", Noun::Unit, filter, Form::Subject),
            When::Hits => self.plain("when-hits"),
            When::HitsRearGuard => self.plain("when-hits_rear_guard"),
            When::BoostedAttackHits(filter) => {
                about("when-boosted_attack_hits", Noun::Unit, filter, Form::Subject)
            }
            When::DriveCheckReveals(filter) => {
                about("when-drive_check_reveals", Noun::Card, filter, Form::Object)
            }
            When::DroppedFrom(zone) => {
                self.with("when-dropped_from", "zone", &self.zones("zone-from", &[*zone]))
            }
            When::YourMainPhaseBegins => self.plain("when-your_main_phase_begins"),
            When::OpponentRearGuardDroppedInYourMainPhase => {
                self.plain("when-opponent_rear_guard_dropped_in_your_main_phase")
            }
            When::CloseStepBegins => self.plain("when-close_step_begins"),
            When::EndPhaseBegins => self.plain("when-end_phase_begins"),
        }
    }

    fn provided(&self, conditions: &[Condition], body: String) -> String {
        if conditions.is_empty() {
            return body;
        }
        let conditions = self.book.list("and", conditions.iter().map(|it| self.condition(it)));
        self.book.say("body-if", &[("conditions", conditions.into()), ("body", body.into())])
    }

    fn condition(&self, condition: &Condition) -> String {
        let about =
            |id, noun, filter, form| self.with(id, "cards", &self.cards(noun, filter, form));
        match condition {
            Condition::YourTurn => self.plain("if-your_turn"),
            Condition::YourVanguard(filter) => {
                about("if-your_vanguard", Noun::Unit, filter, Form::Subject)
            }
            Condition::InYourSoul(filter) => {
                about("if-in_your_soul", Noun::Card, filter, Form::Subject)
            }
            Condition::HandAtLeast(count) => self.counted("if-hand_at_least", *count),
            Condition::HandLargerThanOpponents => self.plain("if-hand_larger_than_opponents"),
            Condition::HandSmallerThanOpponents => self.plain("if-hand_smaller_than_opponents"),
            Condition::NoOtherUnit(filter) => {
                about("if-no_other_unit", Noun::Unit, filter, Form::None)
            }
            Condition::OpponentUnitsAllRested => self.plain("if-opponent_units_all_rested"),
        }
    }

    fn costs(&self, script: &Script) -> String {
        let cost = |cost: &Cost| match cost {
            Cost::CounterBlast(count) => self.counted("pay-counter_blast", *count),
            Cost::SoulBlast(count) => self.counted("pay-soul_blast", *count),
            Cost::Discard { count, only } => self.with(
                "pay-discard",
                "cards",
                &self.cards(Noun::Card, only, Form::Counted(*count)),
            ),
            Cost::RearGuardToSoul(card) => {
                self.with("pay-rear_guard_to_soul", "name", &self.card_name(card))
            }
            Cost::SoulToDrop(card) => self.with("pay-soul_to_drop", "name", &self.card_name(card)),
            Cost::RestSelf => self.plain("pay-rest_self"),
            Cost::RetireSelf => self.plain("pay-retire_self"),
            Cost::RevealSelf => self.plain("pay-reveal_self"),
            Cost::SelfToSoul => self.plain("pay-self_to_soul"),
            Cost::SelfToDeckTop => self.plain("pay-self_to_deck_top"),
        };
        script.costs.iter().map(cost).collect::<Vec<_>>().join("; ")
    }

    fn steps(&self, script: &Script) -> Vec<String> {
        let has_left = matches!(script.when, Some(When::RiddenBy(_) | When::DroppedFrom(_)));
        let is_in_pile = script.zones.iter().any(|zone| matches!(zone, Zone::Hand | Zone::Drop));
        let mut scope = Scope { is_on_field: !has_left && !is_in_pile, chosen: None };
        let mut clauses = Vec::new();
        for step in &script.steps {
            if let Step::Choose(selection) = step {
                scope.chosen = Some(selection);
            }
            clauses.push(self.step(step, scope));
        }
        clauses
    }

    fn step(&self, step: &Step, scope: Scope) -> String {
        let act = |id, who: &Who| {
            let is_theirs = matches!(
                scope.group_of(*who),
                Some(Group::OpponentHand | Group::OpponentRearGuards)
            );
            let owner = if is_theirs { "opponent" } else { "you" };
            self.book.say(
                id,
                &[("who", self.who(*who, scope, Form::Object).into()), ("owner", owner.into())],
            )
        };
        let take =
            |id, form| self.with(id, "cards", &self.cards(Noun::Card, &Filter::default(), form));
        match step {
            Step::Choose(selection) => self.selection(selection),
            Step::Give { to, gets, until } => {
                let until = match until {
                    Until::EndOfBattle => "until-end_of_battle",
                    Until::EndOfTurn => "until-end_of_turn",
                    Until::NextStandPhase => "until-next_stand_phase",
                };
                let values = [
                    ("who", self.who(*to, scope, Form::Subject).into()),
                    ("changes", self.changes(gets, scope.is_many(*to)).into()),
                    ("until", self.plain(until).into()),
                ];
                self.book.say("then-give", &values)
            }
            Step::Retire(who) => act("then-retire", who),
            Step::Discard(who) => act("then-discard", who),
            Step::Stand(who) => act("then-stand", who),
            Step::Call(who) => act("then-call", who),
            Step::Ride(who) => act("then-ride", who),
            Step::Reveal(who) => act("then-reveal", who),
            Step::ToHand(who) => act("then-to_hand", who),
            Step::ToSoul(who) => act("then-to_soul", who),
            Step::ToDeck(who) => act("then-to_deck", who),
            Step::CounterCharge(who) => act("then-counter_charge", who),
            Step::Shuffle => self.plain("then-shuffle"),
            Step::Draw(count) => take("then-draw", Form::Counted(*count)),
            Step::DrawUpTo(count) => take("then-draw", Form::UpTo(*count)),
            Step::SoulCharge(count) => self.counted("then-soul_charge", *count),
            Step::DeckTopToDrop(count) => take("then-deck_top_to_drop", Form::Counted(*count)),
            Step::LookAtTop => self.plain("then-look_at_top"),
            Step::Later(delayed) => {
                self.triggered("then-later", delayed, self.book.list("then", self.steps(delayed)))
            }
        }
    }

    fn selection(&self, selection: &Selection) -> String {
        let &Selection { from, ref only, count, up_to } = selection;
        let form =
            if up_to || from == Group::YourDeck { Form::UpTo(count) } else { Form::Counted(count) };
        let (id, cards) = match from {
            Group::YourDeck => ("then-choose-search", self.cards(Noun::Card, only, form)),
            Group::OpponentHand => ("then-choose-opponent", self.cards(Noun::Card, only, form)),
            _ => ("then-choose", self.group(from, only, form)),
        };
        self.with(id, "cards", &cards)
    }

    fn who(&self, who: Who, scope: Scope, form: Form) -> String {
        let is_card = scope.group_of(who).is_some_and(|group| group.noun() == Noun::Card);
        let id = match (who, is_card, scope.is_many(who)) {
            (Who::All(group), ..) => return self.group(group, &Filter::default(), Form::All),
            (Who::This, ..) if scope.is_on_field => "who-this-unit",
            (Who::This, ..) => "who-this-card",
            (Who::Attacker, ..) => "who-attacker",
            (Who::Chosen, true, false) => "who-chosen-card",
            (Who::Chosen, true, true) => "who-chosen-cards",
            (Who::Chosen, false, false) => "who-chosen-unit",
            (Who::Chosen, false, true) => "who-chosen-units",
        };
        self.with(id, "form", form.key())
    }

    /// A predicate, such as "gets +5000 power and loses Twin Drive".
    fn changes(&self, modifiers: &[Modifier], is_many: bool) -> String {
        let number = if is_many { "many" } else { "one" };
        let (mut gains, mut clauses) = (Vec::new(), Vec::new());
        for modifier in modifiers {
            match modifier {
                Modifier::Power(amount) => {
                    gains.push(self.with("gets-power", "amount", &format!("{amount:+}")))
                }
                Modifier::Critical(amount) => {
                    gains.push(self.with("gets-critical", "amount", &format!("{amount:+}")))
                }
                Modifier::PowerForEach { amount, of, only } => {
                    let values = [
                        ("amount", format!("{amount:+}").into()),
                        ("cards", self.group(*of, only, Form::Each).into()),
                    ];
                    gains.push(self.book.say("gets-power_for_each", &values));
                }
                Modifier::Ability(granted) => {
                    let text =
                        self.triggered("ability-auto", granted, sentences(self.steps(granted)));
                    gains.push(self.with("gets-ability", "text", &text));
                }
                Modifier::Status(status) => {
                    clauses.push(self.with(status_message(*status), "number", number))
                }
            }
        }
        if !gains.is_empty() {
            let values =
                [("gains", self.book.list("and", gains).into()), ("number", number.into())];
            clauses.push(self.book.say("gets", &values));
        }
        self.book.list("and", clauses)
    }
}

fn status_message(status: Status) -> &'static str {
    match status {
        Status::Restraint => "status-restraint",
        Status::LosesRestraint => "status-loses_restraint",
        Status::LosesTwinDrive => "status-loses_twin_drive",
        Status::CannotBeBoosted => "status-cannot_be_boosted",
        Status::CannotBeHit => "status-cannot_be_hit",
        Status::CannotStand => "status-cannot_stand",
        Status::AttacksBackRow => "status-attacks_back_row",
    }
}
