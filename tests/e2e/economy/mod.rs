//! What players own: the shop, the ledger, rewards and decks.

mod books;
mod decks;
mod journey;
mod rewards;
mod shop;

use std::fs;

use croupier_client::v1::{self, Payment};
use croupier_client::{Failure, new_key};
use croupier_engine::Game;
use croupier_vanguard::Vanguard;
use uuid::Uuid;

use crate::support::{Cluster, Player, eventually, until};

const SET: &str = "BT01";

#[track_caller]
pub fn reason<T: std::fmt::Debug>(result: Result<T, Failure>) -> String {
    result.unwrap_err().reason
}

pub fn changes(entry: &v1::LedgerEntry) -> Vec<(&str, i64)> {
    entry.changes.iter().map(|change| (&*change.asset, change.amount)).collect()
}

impl Player {
    pub async fn wallet(&self) -> v1::Wallet {
        self.client.ask(v1::GetWalletRequest {}).await.unwrap().wallet.unwrap()
    }

    async fn collection(&self) -> v1::GetCollectionResponse {
        self.client
            .ask(v1::GetCollectionRequest { page_size: 500, ..Default::default() })
            .await
            .unwrap()
    }

    /// Read three entries at a time.
    pub async fn ledger(&self) -> Vec<v1::LedgerEntry> {
        let (mut entries, mut page_token) = (Vec::new(), String::new());
        loop {
            let page =
                self.client.ask(v1::ListLedgerRequest { page_size: 3, page_token }).await.unwrap();
            entries.extend(page.entries);
            page_token = page.next_page_token;
            if page_token.is_empty() {
                return entries;
            }
        }
    }

    pub async fn settlement(&self, match_id: Uuid) -> v1::Settlement {
        let request = v1::GetSettlementRequest { match_id: match_id.to_string() };
        eventually("a settlement", async || self.client.ask(request.clone()).await.ok()?.settlement)
            .await
    }

    pub async fn grant(
        &self,
        to: &Player,
        amounts: &[(&str, i64)],
    ) -> Result<v1::GrantResponse, Failure> {
        let amounts =
            amounts.iter().map(|&(asset, amount)| v1::Amount { asset: asset.into(), amount });
        let (user_id, reason) = (to.id.to_string(), "for a test".into());
        let request = v1::GrantRequest {
            idempotency_key: new_key(),
            user_id,
            amounts: amounts.collect(),
            reason,
        };
        self.client.ask(request).await
    }

    async fn open_booster(&self) -> Result<v1::OpenBoosterResponse, Failure> {
        let (idempotency_key, client_seed) = (new_key(), new_key());
        self.client
            .ask(v1::OpenBoosterRequest { idempotency_key, set: SET.into(), client_seed })
            .await
    }

    async fn craft(&self, code: &str, count: u32) -> Result<v1::CraftResponse, Failure> {
        self.client
            .ask(v1::CraftRequest { idempotency_key: new_key(), code: code.into(), count })
            .await
    }

    pub async fn disenchant(
        &self,
        code: &str,
        count: u32,
        confirmed: bool,
    ) -> Result<v1::DisenchantResponse, Failure> {
        let (idempotency_key, code) = (new_key(), code.into());
        self.client.ask(v1::DisenchantRequest { idempotency_key, code, count, confirmed }).await
    }

    pub async fn save_deck(
        &self,
        deck_id: &str,
        draft: v1::DeckDraft,
    ) -> Result<v1::Deck, Failure> {
        let (idempotency_key, deck_id, draft) = (new_key(), deck_id.into(), Some(draft));
        let request = v1::SaveDeckRequest { idempotency_key, deck_id, draft, lang: String::new() };
        Ok(self.client.ask(request).await?.deck.unwrap())
    }

    async fn deck(&self, deck_id: &str) -> Result<v1::Deck, Failure> {
        let request = v1::GetDeckRequest { deck_id: deck_id.into(), lang: String::new() };
        Ok(self.client.ask(request).await?.deck.unwrap())
    }

    async fn read_list(&self, text: &str) -> v1::ReadDeckListResponse {
        let list = Some(v1::read_deck_list_request::List::Text(text.into()));
        self.client.ask(v1::ReadDeckListRequest { list, ..Default::default() }).await.unwrap()
    }

    pub async fn queue_with(&self, queue: &str, deck_id: &str) -> Result<v1::Engagement, Failure> {
        let (queue, deck_id) = (queue.into(), deck_id.into());
        self.client
            .join_queue_with(v1::JoinQueueRequest { queue, deck_id, ..Default::default() })
            .await
    }
}

fn buy(count: u32, payment: Payment) -> v1::BuyBoostersRequest {
    v1::BuyBoostersRequest {
        idempotency_key: new_key(),
        set: SET.into(),
        count,
        payment: payment.into(),
    }
}

pub fn draft(name: &str, cards: &[(&str, u32)]) -> v1::DeckDraft {
    let cards = cards.iter().map(|&(code, count)| v1::CardCount { code: code.into(), count });
    v1::DeckDraft { name: name.into(), cards: cards.collect(), ..Default::default() }
}

pub fn trial_draft(set: &str) -> v1::DeckDraft {
    let cards = Vanguard::new().trial_deck(set).unwrap();
    draft(set, &cards.iter().map(|(code, &count)| (&**code, count)).collect::<Vec<_>>())
}

impl Cluster {
    /// Publishes the built-in content with one change to its economy, before any node has started.
    async fn publish_economy(&self, old: &str, new: &str) {
        self.publish_meta("economy", |text| text.replace(old, new)).await;
    }

    /// The same with any change to a file of `meta/`.
    pub async fn publish_meta(&self, name: &str, edit: impl Fn(&str) -> String) {
        let (folder, file) = (self.dir().join("content"), format!("meta/{name}.yaml"));
        let dir = folder.to_str().unwrap();
        self.admin(&["content", "export", "vanguard", dir]).await;
        let text = &Vanguard::new().content().0[&file];
        assert_ne!(&edit(text), text);
        fs::write(folder.join(file), edit(text)).unwrap();
        self.admin(&["content", "publish", "vanguard", dir]).await;
    }

    pub async fn until_no_jobs(&self) {
        let count =
            || sqlx::query_scalar::<_, i64>("SELECT count(*) FROM jobs").fetch_one(&self.database);
        until("the jobs", async || count().await.is_ok_and(|count| count == 0)).await;
    }

    /// `croupier admin audit`, which fails unless the books are right.
    pub async fn assert_books_balance(&self) {
        assert!(self.admin(&["audit"]).await["transactions"].as_u64() > Some(0));
    }
}
