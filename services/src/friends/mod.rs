//! Friendships, the requests that lead to them, and blocks.
//!
//! Two users' actors meet at a lock on the pair, which each takes after its own user's.

use croupier_proto::v1::{
    AddFriendRequest, AddFriendResponse, BlockUserRequest, BlockUserResponse, Circle, Person,
    RemoveFriendRequest, RemoveFriendResponse,
};
use sqlx::{PgExecutor, PgPool};
use uuid::Uuid;

use crate::accounts::{self, AccountError};
use crate::failures::{self, Answer, Refusal, unmet};
use crate::jobs::{self, Job};
use crate::notifications::{self, Notice};
use crate::visit::{Change, Visit};
use crate::{invitations, people};

/// A request keeps its sender a place, so accepting it can never take them past the limit.
const FRIENDS_AND_REQUESTS_MAX: i64 = 200;
const BLOCKED_MAX: i64 = 200;
const ASKING_SHOWN_MAX: i64 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::Type)]
#[sqlx(type_name = "relation", rename_all = "lowercase")]
enum Relation {
    Asked,
    Friend,
    Blocked,
}

/// The caller and another user, locked.
struct Pair {
    other: Uuid,
    mine: Option<Relation>,
    theirs: Option<Relation>,
}

pub async fn circle(pool: &PgPool, user: Uuid) -> sqlx::Result<Circle> {
    let select = sqlx::query_as(include_str!("circle.sql")).bind(user).bind(ASKING_SHOWN_MAX);
    let rows: Vec<(Option<Relation>, Uuid, String, String)> = select.fetch_all(pool).await?;
    let mut circle = Circle::default();
    for (mine, id, login, team_tag) in rows {
        let list = match mine {
            Some(Relation::Friend) => &mut circle.friends,
            Some(Relation::Asked) => &mut circle.asked,
            Some(Relation::Blocked) => &mut circle.blocked,
            None => &mut circle.asking,
        };
        list.push(Person { user_id: id.to_string(), login, team_tag });
    }
    Ok(circle)
}

pub async fn either_blocks(db: impl PgExecutor<'_>, one: Uuid, other: Uuid) -> sqlx::Result<bool> {
    sqlx::query_scalar(include_str!("either_blocks.sql")).bind(one).bind(other).fetch_one(db).await
}

/// The same whichever of the two has blocked the other.
pub(crate) fn blocked() -> Refusal {
    unmet("BLOCKED", "one of you has blocked the other")
}

impl Visit<'_> {
    /// Refuses if either has blocked the other. Until the visit ends, neither can.
    pub(crate) async fn approach(&mut self, field: &str, other: Uuid) -> Answer<()> {
        self.pair(field, other).await?.require_unblocked()
    }

    async fn pair(&mut self, field: &str, other: Uuid) -> Answer<Pair> {
        let user = self.caller.user;
        if other == user {
            return Err(failures::bad_field(field, "another player's").into());
        }
        let (high, low) = (user.as_u64_pair().1, other.as_u64_pair().1);
        let lock = sqlx::query("SELECT pg_advisory_xact_lock($1)").bind((high ^ low).cast_signed());
        lock.execute(&mut *self.db).await?;
        let select = sqlx::query_as(include_str!("pair.sql")).bind(user).bind(other);
        let (mine, theirs) =
            select.fetch_optional(&mut *self.db).await?.ok_or(AccountError::NotFound)?;
        Ok(Pair { other, mine, theirs })
    }

    /// Stores the sides that differ, and has their sessions read again.
    async fn relate(&mut self, before: &Pair, after: [Option<Relation>; 2]) -> sqlx::Result<()> {
        let (user, other) = (self.caller.user, before.other);
        if after == [before.mine, before.theirs] {
            return Ok(());
        }
        for ([from, to], relation) in [[user, other], [other, user]].into_iter().zip(after) {
            let write = sqlx::query(include_str!("relate.sql")).bind(from).bind(to).bind(relation);
            write.execute(&mut *self.db).await?;
            jobs::enqueue(&mut *self.db, Job::RefreshSession(from)).await?;
        }
        Ok(())
    }

    async fn count_relations(&mut self, are_blocks: bool) -> sqlx::Result<i64> {
        let sql =
            "SELECT count(*) FROM relations WHERE user_id = $1 AND (relation = 'blocked') = $2";
        let count = sqlx::query_scalar(sql).bind(self.caller.user).bind(are_blocks);
        count.fetch_one(&mut *self.db).await
    }
}

impl Pair {
    fn require_unblocked(&self) -> Answer<()> {
        let is_blocked = [self.mine, self.theirs].contains(&Some(Relation::Blocked));
        if is_blocked { Err(blocked()) } else { Ok(()) }
    }
}

fn only_a_block(relation: Option<Relation>) -> Option<Relation> {
    relation.filter(|&it| it == Relation::Blocked)
}

impl Change for AddFriendRequest {
    type Reply = AddFriendResponse;

    fn idempotency_key(&self) -> Option<&str> {
        Some(&self.idempotency_key)
    }

    async fn apply(self, visit: &mut Visit<'_>) -> Answer<Self::Reply> {
        let other = accounts::with_login(&mut *visit.db, &self.login).await?.id;
        let pair = visit.pair("login", other).await?;
        pair.require_unblocked()?;
        if pair.mine.is_none() && visit.count_relations(false).await? >= FRIENDS_AND_REQUESTS_MAX {
            let message = format!("you have {FRIENDS_AND_REQUESTS_MAX} friends and open requests");
            return Err(unmet("TOO_MANY_FRIENDS", message));
        }
        let friends = pair.theirs.is_some();
        let after =
            if friends { [Some(Relation::Friend); 2] } else { [Some(Relation::Asked), None] };
        visit.relate(&pair, after).await?;
        if pair.theirs == Some(Relation::Asked) {
            let sender = Some(visit.caller.user);
            let notice = Notice { kind: "friend_accepted", sender, ..Notice::default() };
            notifications::send(visit.db, other, notice).await?;
        }
        let person = Some(people::find(&mut *visit.db, &[other]).await?.named(other));
        Ok(AddFriendResponse { person, friends })
    }
}

impl Change for RemoveFriendRequest {
    type Reply = RemoveFriendResponse;

    fn idempotency_key(&self) -> Option<&str> {
        Some(&self.idempotency_key)
    }

    async fn apply(self, visit: &mut Visit<'_>) -> Answer<Self::Reply> {
        let pair = visit.pair("user_id", failures::parse_id("user_id", &self.user_id)?).await?;
        visit.relate(&pair, [pair.mine, pair.theirs].map(only_a_block)).await?;
        Ok(RemoveFriendResponse {})
    }
}

impl Change for BlockUserRequest {
    type Reply = BlockUserResponse;

    fn idempotency_key(&self) -> Option<&str> {
        Some(&self.idempotency_key)
    }

    async fn apply(self, visit: &mut Visit<'_>) -> Answer<Self::Reply> {
        let pair = visit.pair("user_id", failures::parse_id("user_id", &self.user_id)?).await?;
        if self.blocked == only_a_block(pair.mine).is_some() {
            return Ok(BlockUserResponse {});
        }
        if self.blocked && visit.count_relations(true).await? >= BLOCKED_MAX {
            return Err(unmet("TOO_MANY_BLOCKS", format!("you have blocked {BLOCKED_MAX} users")));
        }
        let mine = self.blocked.then_some(Relation::Blocked);
        visit.relate(&pair, [mine, only_a_block(pair.theirs)]).await?;
        invitations::end_between(&mut *visit.db, [visit.caller.user, pair.other]).await?;
        Ok(BlockUserResponse {})
    }
}
