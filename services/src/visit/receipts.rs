//! The first answer to each idempotency key.

use croupier_proto::v1::Failure;
use prost::Message;
use sha2::{Digest, Sha256};
use sqlx::PgExecutor;
use tonic::Code;
use uuid::Uuid;

use super::Change;
use crate::failures::{self, Answer, Refusal, unmet};

const KEY_BYTES_MAX: usize = 64;
const KEPT_FOR_DAYS: i32 = 30;

pub struct Receipt {
    user: Uuid,
    key: Vec<u8>,
    fingerprint: Vec<u8>,
}

impl Receipt {
    /// `None` for a change that takes no key.
    pub fn of<C: Change>(user: Uuid, change: &C) -> Answer<Option<Self>> {
        let receipt = |key| Self::new(user, key, C::NAME, &change.fingerprint());
        change.idempotency_key().map(receipt).transpose()
    }

    /// A repeat must be of the same kind, and have the same content.
    pub(crate) fn new(user: Uuid, key: &str, kind: &str, content: &[u8]) -> Answer<Self> {
        if !(1..=KEY_BYTES_MAX).contains(&key.len()) {
            let expected = format!("1 to {KEY_BYTES_MAX} bytes, such as a UUID");
            return Err(failures::bad_field("idempotency_key", expected).into());
        }
        let hash = Sha256::new().chain_update(kind).chain_update(content);
        Ok(Self { user, key: key.into(), fingerprint: hash.finalize().to_vec() })
    }

    /// The encoded reply if the change has been made, and the refusal if it has been refused.
    pub async fn find(&self, db: impl PgExecutor<'_>) -> Answer<Option<Vec<u8>>> {
        let sql =
            "SELECT fingerprint, reply, is_refusal FROM receipts WHERE user_id = $1 AND key = $2";
        let select =
            sqlx::query_as::<_, (Vec<u8>, Vec<u8>, bool)>(sql).bind(self.user).bind(&self.key);
        match select.fetch_optional(db).await? {
            Some((fingerprint, ..)) if fingerprint != self.fingerprint => {
                Err(unmet("KEY_REUSED", "that idempotency_key was used for another request"))
            }
            Some((_, refusal, true)) => {
                Err(Failure::decode(&*refusal).unwrap_or_else(failures::internal).into())
            }
            found => Ok(found.map(|(_, reply, _)| reply)),
        }
    }

    pub(crate) async fn keep(
        &self,
        db: impl PgExecutor<'_>,
        answer: &Answer<Vec<u8>>,
    ) -> sqlx::Result<()> {
        let reply =
            answer.as_ref().map_or_else(|Refusal(failure)| failure.encode_to_vec(), Vec::clone);
        let insert = sqlx::query(include_str!("keep_receipt.sql")).bind(self.user).bind(&self.key);
        let insert = insert.bind(&self.fingerprint).bind(reply).bind(KEPT_FOR_DAYS);
        insert.bind(answer.is_err()).execute(db).await.map(drop)
    }
}

/// Whether a refusal came from the user's state. It must be kept, or a delayed copy of the request could
/// succeed after its caller was told that it had not.
pub(crate) fn is_worth_keeping(Refusal(failure): &Refusal) -> bool {
    // A role in a team is such state too.
    matches!(failure.status_code(), Code::FailedPrecondition | Code::NotFound)
        || matches!(failure.reason.as_str(), "NOT_IN_TEAM" | "TEAM_ROLE_TOO_LOW")
}
