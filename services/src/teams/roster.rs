//! Who is in a team, and what each may do. A refusal changes nothing.

use std::collections::BTreeMap;

use croupier_engine::Timestamp;
use croupier_proto::v1::{Failure, TeamPermission as Permission, TeamRole};
use croupier_vanguard::meta::TeamRules;
use tonic::Code;
use uuid::Uuid;

use crate::failures::{Answer, Refusal, not_found, unmet};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, sqlx::Type)]
#[sqlx(type_name = "team_role", rename_all = "lowercase")]
pub(super) enum Role {
    Member,
    Officer,
    Leader,
}

/// Each permission, with the least role that has it.
pub(super) const MATRIX: [(Permission, Role); 8] = [
    (Permission::Recruit, Role::Officer),
    (Permission::Kick, Role::Officer),
    (Permission::SetTarget, Role::Officer),
    (Permission::EnterEvents, Role::Officer),
    (Permission::Appoint, Role::Leader),
    (Permission::Transfer, Role::Leader),
    (Permission::Edit, Role::Leader),
    (Permission::Disband, Role::Leader),
];

impl Role {
    pub fn permissions(self) -> impl Iterator<Item = Permission> {
        MATRIX.into_iter().filter(move |&(_, least)| self >= least).map(|(granted, _)| granted)
    }

    pub fn may(self, permission: Permission) -> bool {
        self.permissions().any(|granted| granted == permission)
    }
}

impl From<Role> for TeamRole {
    fn from(role: Role) -> Self {
        match role {
            Role::Member => Self::Member,
            Role::Officer => Self::Officer,
            Role::Leader => Self::Leader,
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Roster<'a> {
    pub rules: &'a TeamRules,
    pub xp: u64,
    pub members: BTreeMap<Uuid, Role>,
    pub transferred_at: Option<Timestamp>,
}

fn denied(reason: &str, message: &str) -> Refusal {
    Refusal(Failure::new(Code::PermissionDenied, reason, message))
}

pub(super) fn not_in_team() -> Refusal {
    denied("NOT_IN_TEAM", "you are not in that team")
}

pub(super) fn already_in_team() -> Refusal {
    unmet("ALREADY_IN_TEAM", "that player is in a team already")
}

impl Roster<'_> {
    fn own_role(&self, user: Uuid) -> Answer<Role> {
        self.members.get(&user).copied().ok_or_else(not_in_team)
    }

    pub fn role_of(&self, user: Uuid) -> Answer<Role> {
        let missing = || not_found("MEMBER_NOT_FOUND", "that player is not in the team");
        self.members.get(&user).copied().ok_or_else(missing)
    }

    /// Returns the user's role.
    pub fn require(&self, user: Uuid, permission: Permission) -> Answer<Role> {
        let role = Some(self.own_role(user)?).filter(|role| role.may(permission));
        role.ok_or_else(|| denied("TEAM_ROLE_TOO_LOW", "your role in the team does not allow this"))
    }

    pub fn require_room(&self) -> Answer<()> {
        let limit = self.rules.members_max(self.xp);
        if self.members.len() >= limit as usize {
            return Err(unmet(
                "TEAM_FULL",
                format!("at its level, the team holds {limit} members"),
            ));
        }
        Ok(())
    }

    pub fn admit(&mut self, user: Uuid) -> Answer<()> {
        if self.members.contains_key(&user) {
            return Err(already_in_team());
        }
        self.require_room()?;
        self.members.insert(user, Role::Member);
        Ok(())
    }

    pub fn leave(&mut self, user: Uuid) -> Answer<()> {
        if self.own_role(user)? == Role::Leader {
            let message = "pass the leadership to an officer first, or disband the team";
            return Err(unmet("LEADER_CANNOT_LEAVE", message));
        }
        self.members.remove(&user);
        Ok(())
    }

    pub fn kick(&mut self, by: Uuid, user: Uuid) -> Answer<()> {
        if self.require(by, Permission::Kick)? <= self.role_of(user)? {
            return Err(denied("TEAM_ROLE_TOO_LOW", "you can remove only those of a lower role"));
        }
        self.members.remove(&user);
        Ok(())
    }

    pub fn promote(&mut self, by: Uuid, user: Uuid) -> Answer<()> {
        self.require(by, Permission::Appoint)?;
        if self.role_of(user)? != Role::Member {
            return Err(unmet("ALREADY_AN_OFFICER", "only a plain member can be promoted"));
        }
        let officers = self.members.values().filter(|&&role| role == Role::Officer).count();
        if officers >= self.rules.officers as usize {
            let message = format!("a team has at most {} officers", self.rules.officers);
            return Err(unmet("TOO_MANY_OFFICERS", message));
        }
        self.members.insert(user, Role::Officer);
        Ok(())
    }

    pub fn demote(&mut self, by: Uuid, user: Uuid) -> Answer<()> {
        self.require(by, Permission::Appoint)?;
        self.require_officer(user)?;
        self.members.insert(user, Role::Member);
        Ok(())
    }

    /// The two swap roles, so the officers stay as many as they were.
    pub fn transfer(&mut self, by: Uuid, user: Uuid, now: Timestamp) -> Answer<()> {
        self.require(by, Permission::Transfer)?;
        self.require_officer(user)?;
        if let Some(at) = self.transfer_barred_until(now) {
            let hours = at.since(now).as_secs().div_ceil(60 * 60);
            let message = format!("the leadership can pass again in {hours} hours");
            return Err(unmet("TRANSFER_TOO_SOON", message));
        }
        self.members.extend([(by, Role::Officer), (user, Role::Leader)]);
        self.transferred_at = Some(now);
        Ok(())
    }

    pub fn transfer_barred_until(&self, now: Timestamp) -> Option<Timestamp> {
        self.transferred_at.map(|at| at + self.rules.transfer_cooldown()).filter(|&at| now < at)
    }

    fn require_officer(&self, user: Uuid) -> Answer<()> {
        let is_officer = self.role_of(user)? == Role::Officer;
        is_officer.then_some(()).ok_or_else(|| unmet("NOT_AN_OFFICER", "that player is no officer"))
    }
}
