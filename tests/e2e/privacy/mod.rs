//! Exporting a user's data, deleting their account, and what expires.

mod accounts;
mod inventory;
mod retention;

use croupier_client::{Failure, v1};
use serde_json::Value;

use crate::support::{Cluster, PASSWORD, Player, until};

impl Player {
    async fn export(&self) -> String {
        let (mut file, mut page_token) = (String::new(), String::new());
        loop {
            let page = self.client.ask(v1::ExportDataRequest { page_token }).await.unwrap();
            file += &page.lines;
            page_token = page.next_page_token;
            if page_token.is_empty() {
                return file;
            }
        }
    }

    async fn delete_account(&self, password: &str) -> Result<(), Failure> {
        let request = v1::DeleteAccountRequest { password: password.into(), ..Default::default() };
        self.client.ask(request).await.map(drop)
    }
}

impl Cluster {
    /// Has the players delete their accounts, and waits for all that follows from it.
    pub async fn erase(&self, players: &[&Player]) {
        for player in players {
            player.delete_account(PASSWORD).await.unwrap();
        }
        self.until_erased().await;
    }

    async fn until_erased(&self) {
        let sql = "SELECT count(*) FROM users WHERE deleted_at IS NOT NULL AND erased_at IS NULL";
        until("the erasure", async || self.count(sql).await == 0).await;
        self.until_no_jobs().await;
    }

    async fn count(&self, sql: &'static str) -> i64 {
        sqlx::query_scalar(sql).fetch_one(&self.database).await.unwrap()
    }
}

fn rows_of(export: &str, table: &str) -> Vec<Value> {
    let lines = export.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    lines.filter(|line| line["table"] == table).map(|mut line| line["row"].take()).collect()
}
