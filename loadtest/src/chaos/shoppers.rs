//! Bots that buy, open, disenchant and craft through every fault, and keep what they were told.

use std::sync::Arc;

use anyhow::{Result, ensure};
use croupier_client::v1::{self, LedgerEntry, Payment};
use croupier_client::{Call, new_key};
use tokio::time::sleep;
use tonic::Code;
use uuid::Uuid;

use super::floor::Floor;
use crate::persona::Persona;

const SET: &str = "BT01";

/// All that one shopper has to tell.
#[derive(Debug, Default)]
pub struct Receipts {
    pub user: Uuid,
    /// Of every purchase that was acknowledged.
    pub entries: Vec<LedgerEntry>,
    /// Repeats whose answer was not the first one.
    pub changed_answers: Vec<String>,
    /// Why it stopped before the floor closed.
    pub error: Option<String>,
}

pub struct Shopper {
    persona: Persona,
    floor: Arc<Floor>,
    receipts: Receipts,
    /// The cards that it has pulled, whether or not it still has them.
    pulled: Vec<String>,
}

impl Shopper {
    pub fn new(persona: Persona, floor: Arc<Floor>) -> Self {
        let receipts = Receipts { user: persona.user, ..Receipts::default() };
        Self { persona, floor, receipts, pulled: Vec::new() }
    }

    pub async fn run(mut self) -> Receipts {
        while !self.floor.closing.is_cancelled() && self.receipts.error.is_none() {
            let error = self.shop().await.err();
            self.receipts.error = error.map(|error| format!("{}: {error:#}", self.persona.login));
            sleep(self.persona.think_time(self.floor.think)).await;
        }
        self.receipts
    }

    /// It pays no heed to what it can afford, so that some requests are refused.
    async fn shop(&mut self) -> Result<()> {
        let (idempotency_key, dice) = (new_key(), &mut self.persona.dice);
        let payment = if dice.chance(1, 2) { Payment::Gold } else { Payment::Tokens }.into();
        let entry = match (dice.below(5), dice.pick(&self.pulled).cloned()) {
            (0, _) => {
                let buy =
                    v1::BuyBoostersRequest { idempotency_key, set: SET.into(), count: 1, payment };
                self.ask(buy).await?.and_then(|bought| bought.entry)
            }
            (1, _) | (_, None) => {
                let open = v1::OpenBoosterRequest {
                    idempotency_key,
                    set: SET.into(),
                    client_seed: new_key(),
                };
                let opened = self.ask(open).await?.unwrap_or_default();
                self.pulled.extend(opened.opening.unwrap_or_default().cards);
                opened.entry
            }
            (2, Some(code)) => {
                let craft = v1::CraftRequest { idempotency_key, code, count: 1 };
                self.ask(craft).await?.and_then(|crafted| crafted.entry)
            }
            (_, Some(code)) => {
                let disenchant =
                    v1::DisenchantRequest { idempotency_key, code, count: 1, confirmed: false };
                self.ask(disenchant).await?.and_then(|disenchanted| disenchanted.entry)
            }
        };
        self.receipts.entries.extend(entry);
        Ok(())
    }

    /// `None` if it was refused.
    async fn ask<C: Call<Response: PartialEq>>(
        &mut self,
        request: C,
    ) -> Result<Option<C::Response>> {
        let answer = self.persona.ask_doubly(&request, &mut self.receipts.changed_answers).await;
        if let Err(failure) = &answer {
            ensure!(failure.status_code() == Code::FailedPrecondition, "{}: {failure}", C::NAME);
        }
        Ok(answer.ok())
    }
}
