//! The notifications that teams cause. Each has the team's id as its subject, and its tag and name as its text.

use std::collections::BTreeMap;

use croupier_proto::v1::{TeamEventKind as Kind, TeamPermission};
use sqlx::PgConnection;
use uuid::Uuid;

use super::Badge;
use super::log::Entry;
use super::roster::Role;
use crate::friends;
use crate::notifications::{self, Notice};

/// The detail of a rejection that its applicant should hear of.
pub(super) const APPLICATION: &str = "application";

/// `members` are those before the change. Nobody hears of their own deed.
pub(super) async fn tell(
    db: &mut PgConnection,
    team: &Badge,
    members: &BTreeMap<Uuid, Role>,
    entry: &Entry<'_>,
) -> sqlx::Result<()> {
    let subject = Vec::from_iter(entry.subject);
    let (kind, users) = match entry.kind {
        Kind::Applied => ("team_application", recruiters(db, members, entry).await?),
        Kind::Invited => ("team_invitation", subject),
        Kind::Rejected if entry.detail == APPLICATION => ("team_declined", subject),
        Kind::Joined => ("team_accepted", subject),
        Kind::Kicked => ("team_kicked", subject),
        Kind::Promoted => ("team_promoted", subject),
        Kind::Demoted => ("team_demoted", subject),
        Kind::MadeLeader => ("team_leader", subject),
        Kind::Disbanded => ("team_disbanded", members.keys().copied().collect()),
        _ => return Ok(()),
    };
    for user in users.into_iter().filter(|&user| Some(user) != entry.actor) {
        send(db, user, kind, entry.actor, team).await?;
    }
    Ok(())
}

/// Those who may answer an application, unless a block stands between them and its sender.
async fn recruiters(
    db: &mut PgConnection,
    members: &BTreeMap<Uuid, Role>,
    application: &Entry<'_>,
) -> sqlx::Result<Vec<Uuid>> {
    let (applicant, mut recruiters) = (application.actor.unwrap_or_default(), Vec::new());
    for (&user, role) in members {
        if role.may(TeamPermission::Recruit)
            && !friends::either_blocks(&mut *db, user, applicant).await?
        {
            recruiters.push(user);
        }
    }
    Ok(recruiters)
}

pub(crate) async fn send(
    db: &mut PgConnection,
    user: Uuid,
    kind: &'static str,
    sender: Option<Uuid>,
    team: &Badge,
) -> sqlx::Result<()> {
    let (subject, text) = (team.id.to_string(), format!("[{}] {}", team.tag, team.name));
    notifications::send(db, user, Notice { kind, sender, subject: &subject, text: &text }).await
}
