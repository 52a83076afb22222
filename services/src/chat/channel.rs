//! Where a message is said, and who may hear it.

use croupier_proto::v1::chat_channel::Audience;
use croupier_proto::v1::{ChatChannel, Failure};
use sqlx::PgExecutor;
use tonic::Code;
use uuid::Uuid;

use crate::failures::{Answer, parse_id};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Channel {
    Global,
    Team(Uuid),
    Direct { from: Uuid, to: Uuid },
}

impl Channel {
    pub fn named_by(user: Uuid, channel: Option<&ChatChannel>) -> Result<Self, Failure> {
        Ok(match channel.and_then(|channel| channel.audience.as_ref()) {
            None => Self::Global,
            Some(Audience::TeamId(id)) => Self::Team(parse_id("channel.team_id", id)?),
            Some(Audience::UserId(id)) => {
                Self::Direct { from: user, to: parse_id("channel.user_id", id)? }
            }
        })
    }

    /// As it is stored.
    pub fn key(self) -> String {
        match self {
            Self::Global => self.kind().into(),
            Self::Team(id) => format!("team:{id}"),
            Self::Direct { from, to } => format!("direct:{}:{}", from.min(to), from.max(to)),
        }
    }

    pub fn of_stored(key: &str, author: Uuid) -> Self {
        let ids: Vec<Uuid> = key.split(':').filter_map(|part| part.parse().ok()).collect();
        match ids[..] {
            [team] => Self::Team(team),
            [one, other] => {
                Self::Direct { from: author, to: if one == author { other } else { one } }
            }
            _ => Self::Global,
        }
    }

    pub fn kind(self) -> &'static str {
        match self {
            Self::Global => "global",
            Self::Team(_) => "team",
            Self::Direct { .. } => "direct",
        }
    }

    pub fn on_the_wire(self) -> ChatChannel {
        let audience = match self {
            Self::Global => None,
            Self::Team(id) => Some(Audience::TeamId(id.to_string())),
            Self::Direct { to, .. } => Some(Audience::UserId(to.to_string())),
        };
        ChatChannel { audience }
    }

    /// As they are now. The global channel names none.
    pub async fn readers(self, db: impl PgExecutor<'_>) -> sqlx::Result<Vec<Uuid>> {
        match self {
            Self::Global => Ok(Vec::new()),
            Self::Direct { from, to } => Ok(vec![from, to]),
            Self::Team(id) => {
                let sql = "SELECT user_id FROM team_members WHERE team_id = $1";
                sqlx::query_scalar(sql).bind(id).fetch_all(db).await
            }
        }
    }

    pub async fn admit(self, db: impl PgExecutor<'_>, user: Uuid) -> Answer<()> {
        if self == Self::Global || self.readers(db).await?.contains(&user) {
            return Ok(());
        }
        let message = "a team's chat is open only to its members";
        Err(Failure::new(Code::PermissionDenied, "NOT_A_MEMBER", message).into())
    }
}
