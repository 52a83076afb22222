//! The rules that need no database.

use std::sync::LazyLock;
use std::time::Duration;

use croupier_engine::{Seed, Timestamp};
use croupier_proto::v1::TeamCharter;
use croupier_vanguard::Vanguard;
use uuid::Uuid;

use super::charter::Charter;
use super::roster::{Role, Roster};
use crate::failures::Answer;

static GAME: LazyLock<Vanguard> = LazyLock::new(Vanguard::new);

const DAY: Duration = Duration::from_secs(24 * 60 * 60);
const START: Timestamp = Timestamp::from_millis(0);
const LEADER: Uuid = user(0);
const OFFICER: Uuid = user(1);
const OTHER_OFFICER: Uuid = user(2);
const MEMBER: Uuid = user(3);
const OTHER_MEMBER: Uuid = user(4);
const STRANGER: Uuid = user(99);

const fn user(number: usize) -> Uuid {
    Uuid::from_u128(number as u128)
}

fn team() -> Roster<'static> {
    let roles = [Role::Leader, Role::Officer, Role::Officer, Role::Member, Role::Member];
    let members = (0..).map(user).zip(roles).collect();
    Roster { rules: GAME.teams(), xp: 0, members, transferred_at: None }
}

#[track_caller]
fn reason(answer: Answer<()>) -> String {
    answer.unwrap_err().0.reason
}

#[test]
fn only_a_higher_role_kicks() {
    let everyone = [LEADER, OFFICER, OTHER_OFFICER, MEMBER, STRANGER];
    let victims = |by| everyone.into_iter().filter(move |&it| team().kick(by, it).is_ok());
    assert!(victims(LEADER).eq([OFFICER, OTHER_OFFICER, MEMBER]));
    assert!(victims(OFFICER).eq([MEMBER]));
    assert_eq!(reason(team().kick(MEMBER, OTHER_MEMBER)), "TEAM_ROLE_TOO_LOW");
    assert_eq!(reason(team().kick(STRANGER, MEMBER)), "NOT_IN_TEAM");
}

#[test]
fn a_fourth_officer_must_wait_for_a_demotion() {
    let mut team = team();
    team.promote(LEADER, MEMBER).unwrap();
    assert_eq!(reason(team.promote(LEADER, OTHER_MEMBER)), "TOO_MANY_OFFICERS");
    assert_eq!(reason(team.demote(OFFICER, MEMBER)), "TEAM_ROLE_TOO_LOW");
    team.demote(LEADER, MEMBER).unwrap();
    team.promote(LEADER, OTHER_MEMBER).unwrap();
}

#[test]
fn leadership_passes_to_an_officer_and_then_not_for_thirty_days() {
    let (mut team, thirty_days_on) = (team(), START + 30 * DAY);
    assert_eq!(reason(team.leave(LEADER)), "LEADER_CANNOT_LEAVE");
    assert_eq!(reason(team.transfer(LEADER, MEMBER, START)), "NOT_AN_OFFICER");
    team.transfer(LEADER, OFFICER, START).unwrap();
    assert_eq!([team.members[&LEADER], team.members[&OFFICER]], [Role::Officer, Role::Leader]);
    let just_before = Timestamp::from_millis(thirty_days_on.millis() - 1);
    assert_eq!(reason(team.transfer(OFFICER, LEADER, just_before)), "TRANSFER_TOO_SOON");
    team.transfer(OFFICER, LEADER, thirty_days_on).unwrap();
}

#[test]
fn no_run_of_requests_breaks_a_rule_and_a_refusal_changes_nothing() {
    let mut largest = 0;
    for seed in 0..50 {
        let (mut team, mut dice) = (team(), Seed::from_number(seed).dice("requests", &[]));
        for day in 0..300 {
            let (by, whom, before) = (user(dice.below(12)), user(dice.below(12)), team.clone());
            let answer = match dice.below(7) {
                0 => team.leave(by),
                1 => team.kick(by, whom),
                2 => team.promote(by, whom),
                3 => team.demote(by, whom),
                4 => team.transfer(by, whom, START + DAY * day),
                _ => team.admit(whom),
            };
            let count = |role| team.members.values().filter(|&&it| it == role).count();
            assert!(count(Role::Leader) == 1 && count(Role::Officer) <= 3, "seed {seed}");
            assert!(answer.is_ok() || team.members == before.members, "seed {seed}");
            largest = largest.max(team.members.len());
        }
    }
    assert_eq!(largest, 10);
}

#[test]
fn a_charter_is_tidied_or_refused() {
    let read = |name: &str, tag: &str| {
        let asked = TeamCharter { name: name.into(), tag: tag.into(), ..Default::default() };
        Charter::read(&asked, GAME.teams()).map(|charter| charter.title()).ok()
    };
    assert_eq!(read("  Card   Capital ", " q4 ").unwrap(), "[Q4] Card Capital");
    assert_eq!(read("Белые волки", "волк").unwrap(), "[ВОЛК] Белые волки");
    for tag in ["", "Q", "SIXSIX", "Q 4", "[Q4]", "Q\u{414}", "Q\u{200b}4"] {
        assert_eq!(read("Card Capital", tag), None, "{tag:?}");
    }
    for name in ["ab", "...", "[AL4] Foo", "<b>x</b>", "a\u{202e}bc", "a\0bc", &"a".repeat(33)] {
        assert_eq!(read(name, "Q4"), None, "{name:?}");
    }
}
