//! A copy of a user's data as JSON Lines, a page at a time. The pages, put together, are the file.

use croupier_proto::v1::ExportDataResponse;
use serde_json::json;
use sqlx::{AssertSqlSafe, PgPool};
use uuid::Uuid;

use super::inventory::Export;
use super::{INVENTORY, Table};
use crate::failures::{Answer, Refusal, bad_field};

const FORMAT_VERSION: u32 = 1;
const PAGE_ROWS_MAX: usize = 500;
/// A page ends with the row that takes it past this.
const PAGE_BYTES: usize = 512 * 1024;
/// The class of SQLSTATE for a value that Postgres cannot read.
const DATA_EXCEPTION: &str = "22";

/// A token is a table's name, a space, and the key of the last row given.
pub async fn page(pool: &PgPool, user: Uuid, token: &str) -> Answer<ExportDataResponse> {
    let mut lines = String::new();
    let (first, mut after) = if token.is_empty() {
        lines = format!("{}\n", json!({"croupier_export": FORMAT_VERSION, "user_id": user}));
        (0, None)
    } else {
        let (name, key) = token.split_once(' ').ok_or_else(bad_token)?;
        (INVENTORY.iter().position(|table| table.name == name).ok_or_else(bad_token)?, Some(key))
    };
    let mut room = PAGE_ROWS_MAX;
    for table in &INVENTORY[first..] {
        for (key, row) in read(pool, table, user, after.take(), room).await? {
            lines += &format!("{{\"table\":\"{}\",\"row\":{row}}}\n", table.name);
            room -= 1;
            if room == 0 || lines.len() >= PAGE_BYTES {
                let next_page_token = format!("{} {key}", table.name);
                return Ok(ExportDataResponse { lines, next_page_token });
            }
        }
    }
    Ok(ExportDataResponse { lines, next_page_token: String::new() })
}

/// Each row's key and the row, both as JSON.
async fn read(
    pool: &PgPool,
    table: &Table,
    user: Uuid,
    after: Option<&str>,
    limit: usize,
) -> Answer<Vec<(String, String)>> {
    let Table { name, owner, export: Some(Export { key, rest }), .. } = table else {
        return Ok(Vec::new());
    };
    let last_given = format!("SELECT {key} FROM jsonb_populate_record(NULL::{name}, $3::jsonb)");
    let is_next = after.map_or("$3::text IS NULL".into(), |_| format!("({key}) > ({last_given})"));
    let sql = format!(
        include_str!("export.sql"),
        name = name,
        owner = owner,
        key = key,
        rest = rest,
        is_next = is_next
    );
    let select = sqlx::query_as(AssertSqlSafe(sql)).bind(user).bind(limit as i64).bind(after);
    select.fetch_all(pool).await.map_err(|error| {
        let state = error.as_database_error().and_then(|error| error.code());
        let is_of_the_token = state.is_some_and(|state| state.starts_with(DATA_EXCEPTION));
        if is_of_the_token { bad_token() } else { error.into() }
    })
}

fn bad_token() -> Refusal {
    bad_field("page_token", "from an earlier page").into()
}
