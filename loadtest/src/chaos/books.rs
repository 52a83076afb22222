//! The economy's part of the audit: the shoppers' receipts against the ledger, and the ledger against itself.

use std::collections::BTreeMap;

use anyhow::Result;
use croupier_client::v1::{LedgerEntry, ListLedgerRequest};
use croupier_services::ledger::{self, Kind};
use sqlx::PgPool;

use super::shoppers::Receipts;

/// A shopper gets these unasked.
const GIFTS: [Kind; 3] = [Kind::STARTER, Kind::SANDBOX, Kind::ACHIEVEMENT];

#[derive(Default)]
pub struct Books {
    /// Acknowledged purchases, by their kind.
    pub purchases: BTreeMap<String, u64>,
    pub rewards: i64,
    pub breaches: BTreeMap<&'static str, usize>,
    pub problems: Vec<String>,
}

pub async fn count_unsettled(database: &PgPool) -> sqlx::Result<i64> {
    let kinds = ["settle_match", "pay_award", "credit_team", "pay_territories"];
    let count = sqlx::query_scalar("SELECT count(*) FROM jobs WHERE kind = ANY($1)");
    count.bind(kinds).fetch_one(database).await
}

pub async fn audit(database: &PgPool, shoppers: Vec<Receipts>) -> Result<Books> {
    let mut books = Books::default();
    let mut wrong = Vec::new();
    for receipts in shoppers {
        wrong.extend(compare(&receipts, &history(database, &receipts).await?));
        for entry in receipts.entries {
            *books.purchases.entry(entry.kind).or_default() += 1;
        }
        books.problems.extend(receipts.error);
    }
    let report = ledger::audit::run(database).await?;
    let unsettled = count_unsettled(database).await?;
    let rewards = sqlx::query_scalar("SELECT count(*) FROM ledger_transactions WHERE kind = $1");
    books.rewards = rewards.bind(Kind::MATCH_REWARD.0).fetch_one(database).await?;
    books.breaches = report.breaches;
    books.breaches.extend([("wrong_purchases", wrong.len()), ("unsettled", unsettled as usize)]);
    books.problems.extend(report.examples.into_iter().chain(wrong.into_iter().take(5)));
    books.problems.extend((unsettled > 0).then(|| format!("{unsettled} seats are not settled")));
    Ok(books)
}

async fn history(database: &PgPool, receipts: &Receipts) -> Result<Vec<LedgerEntry>> {
    let (mut entries, mut page_token) = (Vec::new(), String::new());
    loop {
        let request = ListLedgerRequest { page_size: u32::MAX, page_token };
        let page = ledger::history(database, receipts.user, request).await?;
        entries.extend(page.entries);
        page_token = page.next_page_token;
        if page_token.is_empty() {
            return Ok(entries);
        }
    }
}

/// Every request was answered, so the ledger must hold exactly the acknowledged ones.
fn compare(receipts: &Receipts, booked: &[LedgerEntry]) -> Vec<String> {
    let describe = |what, entry: &LedgerEntry| format!("{} {} is {what}", entry.kind, entry.id);
    let lost = receipts.entries.iter().filter(|entry| !booked.contains(entry));
    let is_gift = |entry: &LedgerEntry| GIFTS.iter().any(|gift| gift.0 == entry.kind);
    let unasked =
        booked.iter().filter(|entry| !is_gift(entry) && !receipts.entries.contains(entry));
    let lost = lost.map(|entry| describe("acknowledged but not booked", entry));
    let unasked = unasked.map(|entry| describe("booked but not acknowledged", entry));
    lost.chain(unasked).chain(receipts.changed_answers.iter().cloned()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lost_or_doubled_purchase_is_found() {
        let entry = |id, kind: Kind| LedgerEntry { id, kind: kind.0.into(), ..Default::default() };
        let (gift, craft, twin) =
            (entry(1, Kind::STARTER), entry(2, Kind::CRAFT), entry(3, Kind::CRAFT));
        let receipts = Receipts { entries: vec![craft.clone()], ..Receipts::default() };
        assert_eq!(compare(&receipts, &[gift.clone(), craft.clone()]), [""; 0]);
        assert_eq!(compare(&receipts, &[gift]), ["craft 2 is acknowledged but not booked"]);
        assert_eq!(compare(&receipts, &[craft, twin]), ["craft 3 is booked but not acknowledged"]);
    }
}
