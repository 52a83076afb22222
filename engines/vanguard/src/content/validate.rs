//! What the types of the vocabulary cannot say: that names exist, and that an ability makes sense.

use std::collections::{BTreeMap, BTreeSet};

use super::set::SetFile;
use super::{
    Ability, Condition, Cost, Design, Filter, Group, Modifier, Printing, Script, Step, When, Who,
    Zone,
};

/// Keeps any sum of modifiers far from overflow.
const AMOUNT_MAX: i32 = 100_000;
const CRITICAL_MAX: i32 = 10;
const TRIAL_COPIES_MAX: u32 = 4;

type Checked = Result<(), String>;

/// Everything that any of the sets declares.
#[derive(Default)]
pub struct Known {
    clans: BTreeSet<String>,
    designs: BTreeMap<String, usize>,
    name_ids_by_code: BTreeMap<String, String>,
}

fn ensure(holds: bool, cause: &str) -> Checked {
    if holds { Ok(()) } else { Err(cause.into()) }
}

fn check_amount(what: &str, amount: i32, max: i32) -> Checked {
    ensure((-max..=max).contains(&amount), &format!("{what} {amount} is beyond {max}"))
}

impl Known {
    pub fn gather(sets: &[SetFile]) -> Self {
        let mut known = Self::default();
        for (index, design) in sets.iter().flat_map(|set| &set.cards).enumerate() {
            known.designs.entry(design.name_id.clone()).or_insert(index);
        }
        for printing in sets.iter().flat_map(|set| &set.printings) {
            known.name_ids_by_code.insert(printing.code.clone(), printing.name_id.clone());
        }
        known.clans.extend(sets.iter().flat_map(|set| set.clans.iter().cloned()));
        known
    }

    pub fn design_index(&self, name_id: &str) -> Result<usize, String> {
        self.designs.get(name_id).copied().ok_or_else(|| format!("no card is named {name_id}"))
    }

    pub fn check_printing(&self, printing: &Printing) -> Checked {
        ensure(printing.number != 0, "its number is 0")?;
        ensure(printing.in_trial_deck <= TRIAL_COPIES_MAX, "too many copies in the trial deck")?;
        printing.parallel_of.iter().try_for_each(|base| {
            let is_same_card = self.name_ids_by_code.get(base) == Some(&printing.name_id);
            ensure(is_same_card, &format!("{base} is not a printing of the same card"))
        })
    }

    pub fn check_design(&self, design: &Design) -> Checked {
        self.check_clan(&design.clan)?;
        check_amount("power", design.power, AMOUNT_MAX)?;
        check_amount("shield", design.shield, AMOUNT_MAX)?;
        check_amount("critical", design.critical, CRITICAL_MAX)?;
        design.abilities.iter().zip(1..).try_for_each(|(ability, number)| {
            self.check_ability(ability).map_err(|cause| format!("ability {number}: {cause}"))
        })
    }

    fn check_ability(&self, ability: &Ability) -> Checked {
        match ability {
            Ability::Cont(cont) => {
                let on_field = |zone: &Zone| matches!(zone, Zone::Vanguard | Zone::RearGuard);
                let is_placed = !cont.zones.is_empty() && cont.zones.iter().all(on_field);
                ensure(is_placed, "a cont works in vanguard or rear_guard")?;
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
        let when = script.when.as_ref().ok_or("an auto needs `when`")?;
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
        script.conditions.iter().try_for_each(|condition| self.check_condition(condition))?;
        for (index, cost) in script.costs.iter().enumerate() {
            let overlaps = script.costs[..index].iter().any(|earlier| overlap(earlier, cost));
            ensure(!overlaps, "two costs could need the same card")?;
            match cost {
                Cost::Discard { only, .. } => self.check_filter(only)?,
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
                self.check_filter(&selection.only)
            }
            Step::Give { to, gets, .. } => {
                check_who(to)?;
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
            Step::Shuffle
            | Step::Draw(_)
            | Step::DrawUpTo(_)
            | Step::SoulCharge(_)
            | Step::DeckTopToDrop(_)
            | Step::LookAtTop => Ok(()),
        }
    }

    fn check_modifier(&self, modifier: &Modifier) -> Checked {
        match modifier {
            Modifier::Power(amount) => check_amount("power", *amount, AMOUNT_MAX),
            Modifier::Critical(amount) => check_amount("critical", *amount, CRITICAL_MAX),
            Modifier::PowerForEach { amount, of, only } => {
                let is_public = matches!(
                    of,
                    Group::YourUnits | Group::YourRearGuards | Group::OpponentRearGuards
                );
                ensure(is_public, "`power_for_each` counts units")?;
                check_amount("power", *amount, AMOUNT_MAX).and(self.check_filter(only))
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
        self.design_index(name_id).map(drop)
    }

    fn check_clan(&self, clan: &str) -> Checked {
        ensure(self.clans.contains(clan), &format!("no set declares the clan {clan}"))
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
