//! Replays each team's log under the rules as the manual states them. It shares no code with the server's.

use std::collections::{BTreeMap, BTreeSet};

use croupier_client::v1::{TeamEventKind as Kind, TeamRole as Role};
use croupier_vanguard::meta::TeamRules;
use uuid::Uuid;

#[derive(Clone, Debug, Default, sqlx::FromRow)]
pub(super) struct Entry {
    pub team_id: Uuid,
    pub number: i64,
    pub at_ms: i64,
    pub kind: i32,
    pub actor: Option<Uuid>,
    pub subject: Option<Uuid>,
}

/// One team, as far as its log has been read.
#[derive(Default)]
pub(super) struct Referee {
    members: BTreeMap<Uuid, Role>,
    applied: BTreeSet<Uuid>,
    invited: BTreeSet<Uuid>,
    levels_gained: usize,
    transferred_ms: Option<i64>,
}

impl Referee {
    /// `log` is by team and then in order. `stored` has each member's team, id and role.
    pub fn judge(rules: &TeamRules, log: &[Entry], stored: &[(Uuid, Uuid, String)]) -> Vec<String> {
        let (mut wrong, mut replayed) = (Vec::new(), BTreeSet::new());
        for entries in log.chunk_by(|one, next| one.team_id == next.team_id) {
            let (mut referee, team) = (Self::default(), entries[0].team_id);
            for (number, entry) in (1..).zip(entries) {
                let kind = Kind::try_from(entry.kind).unwrap_or_default();
                let is_allowed = entry.number == number && referee.allows(rules, kind, entry);
                referee.apply(kind, entry);
                if !is_allowed || !referee.is_sound(rules) {
                    wrong.push(format!("change {number} of team {team}, {kind:?}, breaks a rule"));
                }
            }
            let members = referee.members.into_iter();
            replayed
                .extend(members.map(|(user, it)| (team, user, format!("{it:?}").to_lowercase())));
        }
        // The table holds a user once, so this also finds one whom two teams' logs have.
        let stored = stored.iter().cloned().collect();
        wrong.extend(replayed.symmetric_difference(&stored).map(|(team, user, role)| {
            format!("{user} is {role} of team {team} in only one of its log and its roster")
        }));
        wrong
    }

    fn role(&self, user: Option<Uuid>) -> Role {
        user.and_then(|user| self.members.get(&user).copied()).unwrap_or(Role::Unspecified)
    }

    fn allows(&self, rules: &TeamRules, kind: Kind, entry: &Entry) -> bool {
        let (by, whom) = (self.role(entry.actor), self.role(entry.subject));
        let (subject, is_own) = (entry.subject.unwrap_or_default(), entry.actor == entry.subject);
        let (is_outside, is_staff) = (whom == Role::Unspecified, by >= Role::Officer);
        let is_waiting = self.applied.contains(&subject) || self.invited.contains(&subject);
        let cooldown_ms = i64::from(rules.transfer_days) * 24 * 60 * 60 * 1000;
        match kind {
            Kind::Founded => entry.number == 1,
            Kind::Applied => is_own && is_outside && !self.members.is_empty(),
            Kind::Invited => is_staff && is_outside,
            Kind::Withdrew => is_own && is_waiting,
            Kind::Rejected => is_staff && is_waiting,
            Kind::Joined if is_own => is_outside && self.invited.contains(&subject),
            Kind::Joined => is_staff && is_outside && self.applied.contains(&subject),
            Kind::Left => is_own && !is_outside && whom != Role::Leader,
            Kind::Kicked => is_staff && !is_outside && whom < by,
            Kind::Promoted => (by, whom) == (Role::Leader, Role::Member),
            Kind::Demoted => (by, whom) == (Role::Leader, Role::Officer),
            Kind::MadeLeader => {
                (by, whom) == (Role::Leader, Role::Officer)
                    && self.transferred_ms.is_none_or(|at| at + cooldown_ms <= entry.at_ms)
            }
            Kind::TargetSet => is_staff,
            Kind::Edited | Kind::Disbanded => by == Role::Leader,
            Kind::LevelReached | Kind::TerritoryWon => entry.actor.is_none(),
            Kind::Unspecified => false,
        }
    }

    fn apply(&mut self, kind: Kind, entry: &Entry) {
        let subject = entry.subject.unwrap_or_default();
        self.applied.remove(&subject);
        self.invited.remove(&subject);
        match kind {
            Kind::Applied => self.applied.extend([subject]),
            Kind::Invited => self.invited.extend([subject]),
            Kind::Founded => self.members.extend([(subject, Role::Leader)]),
            Kind::Joined | Kind::Demoted => self.members.extend([(subject, Role::Member)]),
            Kind::Promoted => self.members.extend([(subject, Role::Officer)]),
            Kind::Left | Kind::Kicked => self.members.retain(|&user, _| user != subject),
            Kind::MadeLeader => {
                let old_leader = entry.actor.unwrap_or_default();
                self.members.extend([(old_leader, Role::Officer), (subject, Role::Leader)]);
                self.transferred_ms = Some(entry.at_ms);
            }
            Kind::Disbanded => *self = Self::default(),
            Kind::LevelReached => self.levels_gained += 1,
            _ => {}
        }
    }

    fn is_sound(&self, rules: &TeamRules) -> bool {
        let count = |role| self.members.values().filter(|&&it| it == role).count();
        let limit = rules.levels.get(self.levels_gained).map_or(0, |level| level.members);
        count(Role::Leader) == usize::from(!self.members.is_empty())
            && count(Role::Officer) <= rules.officers as usize
            && self.members.len() <= limit as usize
    }
}

#[cfg(test)]
mod tests {
    use croupier_vanguard::Vanguard;

    use super::*;

    /// What was done, by whom and to whom.
    type Deed = (Kind, u128, u128);

    /// Of a team that user 0 founded and users 1 to 9 joined, and that then saw `deeds`.
    fn broken_rules(rules: &TeamRules, deeds: &[Deed]) -> usize {
        let joins = (1..10).flat_map(|user| [(Kind::Applied, user, user), (Kind::Joined, 0, user)]);
        let all = [(Kind::Founded, 0, 0)].into_iter().chain(joins).chain(deeds.iter().copied());
        let entry = |(number, (kind, actor, subject)): (i64, Deed)| {
            let [actor, subject] = [actor, subject].map(|user| Some(Uuid::from_u128(user)));
            Entry { number, kind: kind.into(), actor, subject, ..Entry::default() }
        };
        let log: Vec<_> = (1..).zip(all).map(entry).collect();
        let wrong = Referee::judge(rules, &log, &[]);
        assert!(wrong.last().is_some_and(|it| it.ends_with("its log and its roster")));
        wrong.iter().filter(|it| it.ends_with("breaks a rule")).count()
    }

    #[test]
    fn each_rule_is_enforced() {
        use Kind::*;
        let game = Vanguard::new();
        let fair = [(Promoted, 0, 1), (MadeLeader, 0, 1), (Kicked, 0, 2), (Left, 0, 0)];
        assert_eq!(broken_rules(game.teams(), &fair), 0);
        let fouls: [&[Deed]; 7] = [
            &[(Applied, 10, 10), (Joined, 0, 10)],
            &[(Left, 9, 9), (Joined, 10, 10)],
            &[(Promoted, 0, 1), (Promoted, 0, 2), (Promoted, 0, 3), (Promoted, 0, 4)],
            &[(Promoted, 0, 1), (Promoted, 0, 2), (Kicked, 1, 2)],
            &[(MadeLeader, 0, 1)],
            &[(Promoted, 0, 1), (MadeLeader, 0, 1), (MadeLeader, 1, 0)],
            &[(Left, 0, 0)],
        ];
        for foul in fouls {
            assert_eq!(broken_rules(game.teams(), foul), 1, "{foul:?}");
        }
    }
}
