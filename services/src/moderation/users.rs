//! Finding a user, and reading what is known of them. The audit log has each read before it is made.

use std::net::IpAddr;

use croupier_proto::v1::{self, Amount, UserSummary};
use sqlx::PgPool;
use unicode_normalization::UnicodeNormalization;
use uuid::Uuid;

use crate::accounts::{self, AccountError, Role};
use crate::failures::{self, Answer};
use crate::{audit, ledger, paging, people};

const QUERY_CHARS_MAX: usize = 64;

#[derive(sqlx::FromRow)]
struct Found {
    id: Uuid,
    login: String,
    login_folded: String,
    role: Role,
    has_totp: bool,
    created_at_ms: i64,
    seen_at_ms: Option<i64>,
    is_muted: bool,
    is_banned: bool,
}

macro_rules! search {
    ($condition:literal) => {
        concat!(include_str!("search.sql"), "AND ", $condition, " ORDER BY login_folded LIMIT $4")
    };
}

/// The statement that suits what was typed, and the text for it to look for.
fn plan(query: &str) -> (&'static str, String) {
    if let Ok(id) = query.parse::<Uuid>() {
        (search!("id = $1::uuid"), id.to_string())
    } else if let Ok(address) = query.parse::<IpAddr>() {
        let sql =
            search!("id IN (SELECT user_id FROM sightings WHERE kind = 'address' AND value = $1)");
        (sql, address.to_string())
    } else {
        (search!("login_folded LIKE $1"), login_pattern(query))
    }
}

/// The index of logins' parts needs three letters. Fewer are looked for at the start alone.
fn login_pattern(query: &str) -> String {
    let folded = query.nfkc().collect::<String>().to_lowercase();
    let literal = folded.replace('\\', r"\\").replace('%', r"\%").replace('_', r"\_");
    if folded.chars().count() < 3 { format!("{literal}%") } else { format!("%{literal}%") }
}

pub async fn search(
    pool: &PgPool,
    staff: Uuid,
    request: v1::SearchUsersRequest,
) -> Answer<v1::SearchUsersResponse> {
    let query = failures::optional_line("query", &request.query, QUERY_CHARS_MAX)?;
    let after = failures::optional_line("page_token", &request.page_token, QUERY_CHARS_MAX)?;
    let (size, (sql, sought)) = (paging::size(request.page_size), plan(query));
    let target = query.parse::<Uuid>().map(String::from).unwrap_or_default();
    audit::record(pool, Some(staff), "search_users", &target, query).await?;
    // Planned anew each time, since what is sought decides which index serves.
    let select = sqlx::query_as(sql).persistent(false);
    let select = select.bind(sought).bind(request.staff_only).bind(after);
    let mut found: Vec<Found> = select.bind(i64::from(size) + 1).fetch_all(pool).await?;
    let next_page_token = paging::cut(&mut found, size, |last| last.login_folded.clone());
    let ids: Vec<_> = found.iter().map(|user| user.id).collect();
    let people = people::find(pool, &ids).await?;
    let summary = |user: Found| UserSummary {
        person: Some(people.named(user.id)),
        login: user.login,
        role: v1::Role::from(user.role).into(),
        totp_enabled: user.has_totp,
        created_at_ms: user.created_at_ms.unsigned_abs(),
        seen_at_ms: user.seen_at_ms.map(i64::unsigned_abs),
        muted: user.is_muted,
        banned: user.is_banned,
    };
    Ok(v1::SearchUsersResponse { users: found.into_iter().map(summary).collect(), next_page_token })
}

/// Enters in the audit log that `staff` is about to read something of a user, who must exist.
pub async fn announce_read(
    pool: &PgPool,
    staff: Uuid,
    action: &str,
    user_id: &str,
) -> Answer<Uuid> {
    let user = failures::parse_id("user_id", user_id)?;
    accounts::get(pool, user).await?.ok_or(AccountError::NotFound)?;
    audit::record(pool, Some(staff), action, &user.to_string(), "").await?;
    Ok(user)
}

pub async fn read_ledger(
    pool: &PgPool,
    staff: Uuid,
    request: v1::ReadUserLedgerRequest,
) -> Answer<v1::ReadUserLedgerResponse> {
    let v1::ReadUserLedgerRequest { user_id, page_size, page_token } = request;
    let user = announce_read(pool, staff, "read_ledger", &user_id).await?;
    let page = ledger::history(pool, user, v1::ListLedgerRequest { page_size, page_token }).await?;
    let held = ledger::holdings(pool, user, "").await?.into_iter();
    let held = held.filter(|(asset, _)| !asset.starts_with(ledger::CARD));
    let holdings = held.map(|(asset, amount)| Amount { asset, amount: amount.cast_signed() });
    Ok(v1::ReadUserLedgerResponse {
        holdings: holdings.collect(),
        entries: page.entries,
        next_page_token: page.next_page_token,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_typed_is_no_pattern() {
        assert_eq!(["", "Ka", "A_1%"].map(login_pattern), ["%", "ka%", r"%a\_1\%%"]);
    }
}
