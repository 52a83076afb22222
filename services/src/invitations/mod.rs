//! Private Vanguard matches: one user invites, the other accepts, and both choose a deck.
//!
//! The two users' actors meet at the invitation's row, which each locks after its own user's.

use std::time::Duration;

use croupier_engine::stored::Stored;
use croupier_engine::{Game, Seed, Setup, Timestamp, unpack};
use croupier_proto::cluster::v1::Application;
use croupier_proto::v1::{
    self, AnswerInvitationRequest, AnswerInvitationResponse, ChooseDeckRequest, ChooseDeckResponse,
    InviteRequest, InviteResponse,
};
use croupier_vanguard::meta::Stakes;
use prost::Message;
use sqlx::{PgExecutor, PgPool};
use uuid::Uuid;

use crate::accounts;
use crate::failures::{self, Answer, not_found, unmet};
use crate::jobs::{self, Job};
use crate::tokens::random_bytes;
use crate::visit::{Change, Visit};

/// What a match by invitation has in place of a queue's name.
pub const PRIVATE_QUEUE: &str = "private";
const LIFETIME: Duration = Duration::from_secs(10 * 60);
const SENT_MAX: i64 = 10;
/// Of those that a session shows. Accepted and sent ones come first, so strangers cannot crowd them out.
const SHOWN_MAX: i64 = 30;

#[derive(sqlx::FromRow)]
struct Invitation {
    id: Uuid,
    host: Uuid,
    guest: Uuid,
    format: String,
    is_accepted: bool,
    host_choice: Option<Vec<u8>>,
    guest_choice: Option<Vec<u8>>,
    expires_at_ms: i64,
    host_login: String,
    guest_login: String,
    host_team_tag: String,
    guest_team_tag: String,
}

/// The user is `$1`, and the time `$2`.
macro_rules! select {
    ($rest:literal) => {
        sqlx::query_as::<_, Invitation>(concat!(include_str!("select.sql"), $rest))
    };
}

pub async fn of_user(
    pool: &PgPool,
    user: Uuid,
    now: Timestamp,
) -> sqlx::Result<Vec<v1::Invitation>> {
    let select = select!("ORDER BY (is_accepted OR host = $1) DESC, invitations.id DESC LIMIT $3");
    let rows =
        select.bind(user).bind(now.millis().cast_signed()).bind(SHOWN_MAX).fetch_all(pool).await?;
    let describe = |it: Invitation| v1::Invitation {
        invitation_id: it.id.to_string(),
        host_login: it.host_login,
        guest_login: it.guest_login,
        host_team_tag: it.host_team_tag,
        guest_team_tag: it.guest_team_tag,
        format: it.format,
        accepted: it.is_accepted,
        host_has_chosen: it.host_choice.is_some(),
        guest_has_chosen: it.guest_choice.is_some(),
        expires_at_ms: it.expires_at_ms.unsigned_abs(),
    };
    Ok(rows.into_iter().map(describe).collect())
}

/// The caller has both users told.
pub(crate) async fn end_between(db: impl PgExecutor<'_>, users: [Uuid; 2]) -> sqlx::Result<()> {
    let delete = sqlx::query("DELETE FROM invitations WHERE host = ANY($1) AND guest = ANY($1)");
    delete.bind(users).execute(db).await.map(drop)
}

impl Visit<'_> {
    /// Locks it, and has both users told of whatever becomes of it.
    async fn invitation(&mut self, id: &str) -> Answer<Invitation> {
        let select =
            select!("AND invitations.id = $3 FOR UPDATE OF invitations").bind(self.caller.user);
        let select = select
            .bind(self.caller.now.millis().cast_signed())
            .bind(failures::parse_id("invitation_id", id)?);
        let missing =
            || not_found("INVITATION_NOT_FOUND", "it has expired, been declined or become a match");
        let invitation = select.fetch_optional(&mut *self.db).await?.ok_or_else(missing)?;
        self.tell([invitation.host, invitation.guest]).await?;
        Ok(invitation)
    }

    async fn tell(&mut self, users: [Uuid; 2]) -> sqlx::Result<()> {
        for user in users {
            jobs::enqueue(&mut *self.db, Job::RefreshSession(user)).await?;
        }
        Ok(())
    }

    async fn end_invitation(&mut self, id: Uuid) -> sqlx::Result<()> {
        sqlx::query("DELETE FROM invitations WHERE id = $1")
            .bind(id)
            .execute(&mut *self.db)
            .await
            .map(drop)
    }

    async fn seat_both(&mut self, invitation: &Invitation, choices: [&[u8]; 2]) -> Answer<Uuid> {
        let game = self.caller.game()?;
        let (options, mut entries) = (game.default_options(&invitation.format)?, Vec::new());
        for choice in choices {
            let entry =
                Application::decode(choice).map_err(failures::internal)?.entry.unwrap_or_default();
            // The content may have changed since the first of them chose, and the cause would show their deck.
            let outdated =
                |_| unmet("DECK_NOT_LEGAL", "the other player's deck is no longer legal");
            entries.push(
                game.admit(&options, unpack(&entry)?, self.caller.now)
                    .map_err(outdated)?
                    .encode_to_vec(),
            );
        }
        let setup = Setup { options: options.encode_to_vec(), entries, seed: Seed(random_bytes()) };
        let (id, info) = (Uuid::now_v7(), game.info());
        let engaged: i64 = sqlx::query_scalar(include_str!("seat.sql"))
            .bind(id)
            .bind(info.id)
            .bind(PRIVATE_QUEUE)
            .bind(Stakes::Private.code())
            .bind(info.rules_version.cast_signed())
            .bind(&info.content_version)
            .bind(setup.to_bytes())
            .bind([invitation.host, invitation.guest])
            .fetch_one(&mut *self.db)
            .await?;
        if engaged < 2 {
            return Err(unmet("PLAYER_BUSY", "one of you is in a queue or a match"));
        }
        self.end_invitation(invitation.id).await?;
        Ok(id)
    }
}

impl Change for InviteRequest {
    type Reply = InviteResponse;

    fn idempotency_key(&self) -> Option<&str> {
        Some(&self.idempotency_key)
    }

    async fn apply(self, visit: &mut Visit<'_>) -> Answer<Self::Reply> {
        let (host, now) = (visit.caller.user, visit.caller.now);
        let format = visit.caller.game()?.format_id(&self.format)?;
        let guest = accounts::with_login(&mut *visit.db, &self.login).await?.id;
        visit.approach("login", guest).await?;
        let clear = sqlx::query_scalar(include_str!("make_room.sql")).bind(host).bind(guest);
        let others: i64 = clear.bind(now.millis().cast_signed()).fetch_one(&mut *visit.db).await?;
        if others >= SENT_MAX {
            return Err(unmet(
                "TOO_MANY_INVITATIONS",
                format!("{SENT_MAX} of yours are still open"),
            ));
        }
        let sql = "INSERT INTO invitations (id, host, guest, format, expires_at_ms) VALUES ($1, $2, $3, $4, $5)";
        let (id, expires_at_ms) = (Uuid::now_v7(), (now + LIFETIME).millis().cast_signed());
        sqlx::query(sql)
            .bind(id)
            .bind(host)
            .bind(guest)
            .bind(format)
            .bind(expires_at_ms)
            .execute(&mut *visit.db)
            .await?;
        visit.tell([host, guest]).await?;
        Ok(InviteResponse { invitation_id: id.to_string() })
    }
}

impl Change for AnswerInvitationRequest {
    type Reply = AnswerInvitationResponse;

    fn idempotency_key(&self) -> Option<&str> {
        Some(&self.idempotency_key)
    }

    async fn apply(self, visit: &mut Visit<'_>) -> Answer<Self::Reply> {
        let invitation = visit.invitation(&self.invitation_id).await?;
        if !self.accept {
            visit.end_invitation(invitation.id).await?;
        } else if invitation.guest == visit.caller.user {
            let accept = sqlx::query("UPDATE invitations SET is_accepted = true WHERE id = $1");
            accept.bind(invitation.id).execute(&mut *visit.db).await?;
        } else {
            return Err(unmet("NOT_ACCEPTED", "only the guest can accept"));
        }
        Ok(AnswerInvitationResponse {})
    }
}

impl Change for ChooseDeckRequest {
    type Reply = ChooseDeckResponse;

    fn idempotency_key(&self) -> Option<&str> {
        Some(&self.idempotency_key)
    }

    async fn apply(self, visit: &mut Visit<'_>) -> Answer<Self::Reply> {
        let mut invitation = visit.invitation(&self.invitation_id).await?;
        let is_host = invitation.host == visit.caller.user;
        if !invitation.is_accepted && !is_host {
            return Err(unmet("NOT_ACCEPTED", "accept the invitation first"));
        }
        let options = visit.caller.game()?.default_options(&invitation.format)?;
        let choice =
            visit.present(&options, self.entry.as_ref(), &self.deck_id).await?.encode_to_vec();
        let own = if is_host { &mut invitation.host_choice } else { &mut invitation.guest_choice };
        *own = Some(choice);
        if let (Some(host), Some(guest)) = (&invitation.host_choice, &invitation.guest_choice) {
            let match_id = visit.seat_both(&invitation, [host, guest]).await?.to_string();
            return Ok(ChooseDeckResponse { match_id });
        }
        let update =
            sqlx::query("UPDATE invitations SET host_choice = $2, guest_choice = $3 WHERE id = $1");
        let update =
            update.bind(invitation.id).bind(invitation.host_choice).bind(invitation.guest_choice);
        update.execute(&mut *visit.db).await?;
        Ok(ChooseDeckResponse::default())
    }
}
