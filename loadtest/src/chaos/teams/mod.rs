//! Teams that change through every fault, and the audit of their rules.

mod recruits;
mod referee;

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result};
use croupier_client::v1::manage_team_request::Action;
use croupier_client::{new_key, v1};
use croupier_vanguard::Vanguard;
use serde::Serialize;
use sqlx::PgPool;
use uuid::Uuid;

pub use self::recruits::{Memoir, send_recruits};
use self::referee::{Entry, Referee};
use crate::persona::Persona;

const STANDING_TAGS: [&str; 2] = ["EAST", "WEST"];
const STANDING_MEMBERS: usize = 4;

#[derive(Debug, Default, Serialize)]
pub struct Tally {
    /// Those that were acknowledged, by kind.
    pub changes: BTreeMap<String, u64>,
    /// By reason.
    pub refusals: BTreeMap<String, u64>,
    /// What matches earned for the teams that their players are in.
    pub xp: i64,
}

#[derive(Default)]
pub struct Verdict {
    pub tally: Tally,
    /// Changes that were lost, doubled or answered in two ways.
    pub wrong_changes: Vec<String>,
    pub broken_rules: Vec<String>,
    pub errors: Vec<String>,
}

/// Puts the first few players into teams that last the whole run, so that their matches earn XP and control.
pub async fn enlist(players: &[Persona]) -> Result<()> {
    let target = Vanguard::new().map().territories().next().context("an empty map")?.id.clone();
    for (tag, members) in STANDING_TAGS.into_iter().zip(players.chunks(STANDING_MEMBERS)) {
        let leader = &members[0].client;
        let team_id = leader.ask(recruits::found(tag)).await?.event.unwrap_or_default().team_id;
        leader.ask(recruits::manage(&team_id, Action::SetTarget(target.clone()))).await?;
        for member in &members[1..] {
            leader.ask(recruits::manage(&team_id, Action::Invite(member.login.clone()))).await?;
            let join = v1::JoinTeamRequest { idempotency_key: new_key(), team_id: team_id.clone() };
            member.client.ask(join).await?;
        }
    }
    Ok(())
}

pub async fn audit(database: &PgPool, memoirs: Vec<Memoir>) -> Result<Verdict> {
    let sql = "SELECT * FROM team_log ORDER BY team_id, number";
    let log: Vec<Entry> = sqlx::query_as(sql).fetch_all(database).await?;
    let sql = "SELECT team_id, user_id, role::text FROM team_members";
    let stored: Vec<(Uuid, Uuid, String)> = sqlx::query_as(sql).fetch_all(database).await?;
    let mut verdict = Verdict {
        broken_rules: Referee::judge(Vanguard::new().teams(), &log, &stored),
        ..Verdict::default()
    };
    let faults = sqlx::query_scalar::<_, String>(include_str!("faults.sql")).bind(STANDING_TAGS);
    verdict.broken_rules.extend(faults.fetch_all(database).await?);
    let xp = sqlx::query_scalar("SELECT coalesce(sum(xp), 0)::bigint FROM teams");
    verdict.tally.xp = xp.fetch_one(database).await?;
    for memoir in memoirs {
        verdict.wrong_changes.extend(compare(&memoir, &log));
        for event in &memoir.events {
            let kind = event.kind().as_str_name().trim_start_matches("TEAM_EVENT_KIND_");
            *verdict.tally.changes.entry(kind.to_lowercase()).or_default() += 1;
        }
        for reason in memoir.refusals {
            *verdict.tally.refusals.entry(reason).or_default() += 1;
        }
        verdict.errors.extend(memoir.error);
    }
    Ok(verdict)
}

/// Every request was answered, so the logs must hold exactly the acknowledged ones.
fn compare(memoir: &Memoir, log: &[Entry]) -> Vec<String> {
    let acked = memoir.events.iter().map(|it| (it.team_id.clone(), it.number, it.kind));
    let own = log.iter().filter(|entry| entry.actor == Some(memoir.user));
    let logged = own.map(|it| (it.team_id.to_string(), it.number.unsigned_abs(), it.kind));
    let (acked, logged): (BTreeSet<_>, BTreeSet<_>) = (acked.collect(), logged.collect());
    let describe = |what, (team, number, _): &(String, u64, i32)| {
        format!("change {number} of team {team} is {what}")
    };
    let lost = acked.difference(&logged).map(|it| describe("acknowledged but not logged", it));
    let unasked = logged.difference(&acked).map(|it| describe("logged but not acknowledged", it));
    lost.chain(unasked).chain(memoir.changed_answers.iter().cloned()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lost_or_doubled_change_is_found() {
        let entry = |number| Entry { number, actor: Some(Uuid::nil()), ..Entry::default() };
        let event = v1::TeamEvent { team_id: Uuid::nil().into(), number: 1, ..Default::default() };
        let memoir = Memoir { events: vec![event], ..Memoir::default() };
        assert_eq!(compare(&memoir, &[entry(1)]), [""; 0]);
        assert!(compare(&memoir, &[])[0].ends_with("acknowledged but not logged"));
        assert!(compare(&memoir, &[entry(1), entry(2)])[0].ends_with("but not acknowledged"));
    }
}
