//! What the types of the vocabulary cannot say: that names exist, and that an ability makes sense.

use std::collections::BTreeMap;
use std::fmt;

use super::{
    Ability, Condition, Cost, Design, Filter, Group, Modifier, Named, Names, Printing, Script,
    Step, Trigger, When, Who, Zone,
};

/// Keeps any sum of modifiers far from overflow.
const AMOUNT_MAX: i32 = 100_000;
const CRITICAL_MAX: i32 = 10;
const GRADE_MAX: u8 = 5;
const TRIAL_COPIES_MAX: u32 = 4;

/// A fault that does not know its file and line yet.
#[derive(Debug)]
pub struct Flaw {
    cause: String,
    missing: Option<String>,
}

impl Flaw {
    pub fn of_missing(id: &str, cause: String) -> Self {
        Self { cause, missing: Some(id.into()) }
    }

    /// The id whose absence is the cause, which an entry that could not be read may explain.
    pub fn missing(&self) -> Option<&str> {
        self.missing.as_deref()
    }

    /// The first word that the cause quotes, which marks the line at fault.
    pub fn word(&self) -> Option<&str> {
        self.cause.split('`').nth(1)
    }
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.cause)
    }
}

type Checked = Result<(), Flaw>;

pub fn ensure(holds: bool, cause: &str) -> Checked {
    if holds { Ok(()) } else { Err(Flaw { cause: cause.into(), missing: None }) }
}

pub fn check_known(names: &Names, kind: Named, id: &str) -> Checked {
    if names.knows(kind, id) {
        return Ok(());
    }
    Err(Flaw::of_missing(id, format!("there is no {} `{id}`", kind.noun())))
}

pub fn check_id(id: &str) -> Checked {
    let is_plain = id.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_'));
    ensure(is_plain && !id.is_empty(), &format!("the id `{id}` must be made of a-z, 0-9 and _"))
}

fn check_amount(key: &str, amount: i32, min: i32, max: i32) -> Checked {
    ensure(
        (min..=max).contains(&amount),
        &format!("`{key}` is {amount}, and must be {min} to {max}"),
    )
}

fn check_count(count: u8) -> Checked {
    ensure(count > 0, "a count of `0` does nothing")
}

fn check_trigger(design: &Design, trigger: Trigger) -> [Checked; 2] {
    let shield = if trigger == Trigger::Draw { 5000 } else { 10_000 };
    [
        ensure(design.grade == 0, "a trigger unit must have `grade` 0"),
        ensure(design.shield == shield, &format!("with this trigger, `shield` must be {shield}")),
    ]
}

/// Everything that any of the files declares.
pub struct Known<'a> {
    pub names: &'a Names,
    /// By code.
    pub printings: BTreeMap<&'a str, &'a Printing>,
}

impl Known<'_> {
    pub fn printing_flaws(&self, printing: &Printing) -> Vec<Flaw> {
        let code = &printing.code;
        let mut checks = vec![
            self.check_name(&printing.name_id),
            ensure(printing.number != 0, "`number` must be above 0"),
            ensure(
                !code.is_empty() && code.bytes().all(|byte| byte.is_ascii_graphic()),
                "`code` must be ASCII without spaces",
            ),
            ensure(
                printing.in_trial_deck <= TRIAL_COPIES_MAX,
                &format!("`in_trial_deck` must be at most {TRIAL_COPIES_MAX}"),
            ),
        ];
        checks.extend(printing.parallel_of.iter().map(|code| match self.printings.get(&**code) {
            Some(base) => ensure(
                base.name_id == printing.name_id && base.parallel_of.is_none(),
                &format!("`{code}` is not a base printing of the same card"),
            ),
            None => Err(Flaw::of_missing(code, format!("there is no printing `{code}`"))),
        }));
        checks.into_iter().filter_map(Result::err).collect()
    }

    /// Leaves out those of its abilities.
    pub fn design_flaws(&self, design: &Design) -> Vec<Flaw> {
        let mut checks = vec![
            self.check_clan(&design.clan),
            check_known(self.names, Named::Race, &design.race),
            check_amount("grade", design.grade.into(), 0, GRADE_MAX.into()),
            check_amount("power", design.power, 0, AMOUNT_MAX),
            check_amount("shield", design.shield, 0, AMOUNT_MAX),
            check_amount("critical", design.critical, 0, CRITICAL_MAX),
        ];
        checks.extend(design.nation.iter().map(|id| check_known(self.names, Named::Nation, id)));
        checks
            .extend(design.trigger.into_iter().flat_map(|trigger| check_trigger(design, trigger)));
        checks.into_iter().filter_map(Result::err).collect()
    }

    pub fn check_ability(&self, ability: &Ability) -> Checked {
        match ability {
            Ability::Cont(cont) => {
                let on_field = |zone: &Zone| matches!(zone, Zone::Vanguard | Zone::RearGuard);
                let is_placed = !cont.zones.is_empty() && cont.zones.iter().all(on_field);
                ensure(is_placed, "a cont works in vanguard or rear_guard")?;
                ensure(!cont.gets.is_empty(), "`gets` is empty")?;
                let grants = cont.gets.iter().any(|gets| matches!(gets, Modifier::Ability(_)));
                ensure(!grants, "a cont cannot grant an ability")?;
                cont.conditions.iter().try_for_each(|condition| self.check_condition(condition))?;
                cont.gets.iter().try_for_each(|modifier| self.check_modifier(modifier))
            }
            Ability::Act(script) => {
                let is_plain = script.when.is_none() && !script.optional;
                ensure(is_plain, "an act has no `when` and no `optional`")?;
                ensure(!script.zones.is_empty(), "an act needs `in`")?;
                ensure(!script.costs.is_empty(), "an act needs a cost, or it would never run out")?;
                self.check_script(script)
            }
            Ability::Auto(script) => self.check_auto(script),
        }
    }

    fn check_auto(&self, script: &Script) -> Checked {
        let Some(when) = &script.when else { return ensure(false, "an auto needs `when`") };
        let says_where = matches!(when, When::Placed(_) | When::RiddenBy(_) | When::DroppedFrom(_));
        ensure(says_where || !script.zones.is_empty(), "this event needs `in`")?;
        ensure(!says_where || script.zones.is_empty(), "this event takes no `in`")?;
        if let When::RiddenBy(filter)
        | When::Boosts(filter)
        | When::BoostedBy(filter)
        | When::BoostedAttackHits(filter)
        | When::DriveCheckReveals(filter) = when
        {
            self.check_filter(filter)?;
        }
        self.check_script(script)
    }

    fn check_script(&self, script: &Script) -> Checked {
        ensure(!script.steps.is_empty(), "`then` is empty")?;
        script.conditions.iter().try_for_each(|condition| self.check_condition(condition))?;
        for (index, cost) in script.costs.iter().enumerate() {
            let overlaps = script.costs[..index].iter().any(|earlier| overlap(earlier, cost));
            ensure(!overlaps, "two costs could need the same card")?;
            match cost {
                Cost::Discard { count, only } => {
                    check_count(*count).and(self.check_filter(only))?
                }
                Cost::CounterBlast(count) | Cost::SoulBlast(count) => check_count(*count)?,
                Cost::RearGuardToSoul(name) | Cost::SoulToDrop(name) => self.check_name(name)?,
                _ => {}
            }
        }
        for (index, step) in script.steps.iter().enumerate() {
            self.check_step(step, &script.steps[..index], &script.steps[index + 1..])?;
        }
        Ok(())
    }

    fn check_step(&self, step: &Step, before: &[Step], after: &[Step]) -> Checked {
        let has_chosen = before.iter().any(|step| matches!(step, Step::Choose(_)));
        let check_who = |who: &Who| {
            ensure(*who != Who::All(Group::YourDeck), "cards of the deck must be chosen")?;
            ensure(*who != Who::Chosen || has_chosen, "`chosen` comes before any `choose`")
        };
        let shuffles = after.iter().any(|step| matches!(step, Step::Shuffle));
        match step {
            Step::Choose(selection) => {
                ensure(
                    selection.from != Group::YourDeck || shuffles,
                    "a search needs a `shuffle`",
                )?;
                let is_damage = selection.from == Group::YourDamage;
                ensure(
                    !is_damage || selection.only == Filter::default(),
                    "damage takes no filter",
                )?;
                check_count(selection.count).and(self.check_filter(&selection.only))
            }
            Step::Give { to, gets, .. } => {
                check_who(to)?;
                ensure(!gets.is_empty(), "`gets` is empty")?;
                gets.iter().try_for_each(|modifier| self.check_modifier(modifier))
            }
            Step::ToDeck(who) => {
                check_who(who).and(ensure(shuffles, "`to_deck` needs a `shuffle`"))
            }
            Step::Retire(who)
            | Step::Discard(who)
            | Step::Stand(who)
            | Step::Call(who)
            | Step::Ride(who)
            | Step::Reveal(who)
            | Step::ToHand(who)
            | Step::ToSoul(who)
            | Step::CounterCharge(who) => check_who(who),
            Step::Later(delayed) => {
                let is_timed =
                    matches!(delayed.when, Some(When::CloseStepBegins | When::EndPhaseBegins));
                ensure(is_timed, "`later` waits for close_step_begins or end_phase_begins")?;
                self.check_script(delayed)
            }
            Step::Draw(count)
            | Step::DrawUpTo(count)
            | Step::SoulCharge(count)
            | Step::DeckTopToDrop(count) => check_count(*count),
            Step::Shuffle | Step::LookAtTop => Ok(()),
        }
    }

    fn check_modifier(&self, modifier: &Modifier) -> Checked {
        match modifier {
            Modifier::Power(amount) => check_amount("power", *amount, -AMOUNT_MAX, AMOUNT_MAX),
            Modifier::Critical(amount) => {
                check_amount("critical", *amount, -CRITICAL_MAX, CRITICAL_MAX)
            }
            Modifier::PowerForEach { amount, of, only } => {
                let is_public = matches!(
                    of,
                    Group::YourUnits | Group::YourRearGuards | Group::OpponentRearGuards
                );
                ensure(is_public, "`power_for_each` counts units")?;
                check_amount("power", *amount, -AMOUNT_MAX, AMOUNT_MAX).and(self.check_filter(only))
            }
            Modifier::Status(_) => Ok(()),
            Modifier::Ability(granted) => self.check_auto(granted),
        }
    }

    fn check_condition(&self, condition: &Condition) -> Checked {
        match condition {
            Condition::YourVanguard(filter)
            | Condition::InYourSoul(filter)
            | Condition::NoOtherUnit(filter) => self.check_filter(filter),
            _ => Ok(()),
        }
    }

    fn check_filter(&self, filter: &Filter) -> Checked {
        filter.clan.iter().try_for_each(|clan| self.check_clan(clan))?;
        filter.named.iter().try_for_each(|name_id| self.check_name(name_id))
    }

    fn check_name(&self, name_id: &str) -> Checked {
        check_known(self.names, Named::Card, name_id)
    }

    fn check_clan(&self, clan: &str) -> Checked {
        check_known(self.names, Named::Clan, clan)
    }
}

/// Each cost is tested on its own, which proves the whole payable only if they draw on different cards.
fn overlap(first: &Cost, second: &Cost) -> bool {
    use Cost::*;
    match (first, second) {
        (RearGuardToSoul(a), RearGuardToSoul(b)) | (SoulToDrop(a), SoulToDrop(b)) => a == b,
        (SoulBlast(_), SoulToDrop(_)) | (SoulToDrop(_), SoulBlast(_)) => true,
        (RearGuardToSoul(_), RestSelf | RetireSelf | RevealSelf | SelfToSoul | SelfToDeckTop) => {
            true
        }
        (RetireSelf | SelfToSoul | SelfToDeckTop, later) => {
            !matches!(later, CounterBlast(_) | SoulBlast(_) | SoulToDrop(_))
        }
        _ => std::mem::discriminant(first) == std::mem::discriminant(second),
    }
}
