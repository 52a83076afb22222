//! Accounts other than the test players, who own every card.

use std::time::{Duration, SystemTime};

use croupier_client::{Client, Failure, new_key, v1};
use croupier_engine::Timestamp;
use croupier_services::accounts::{self, Role, TotpSecret};
use uuid::Uuid;

use super::{Cluster, PASSWORD, Player};

/// Of every admin that [`Cluster::create_account`] makes.
pub const TOTP_SECRET: &str = "ON2GC3TEEB2XALBAOZQW4Z3VMFZGIIJB";

pub fn now() -> Timestamp {
    Timestamp::default() + SystemTime::UNIX_EPOCH.elapsed().unwrap()
}

/// A code works once, so a second use within a step takes the next one.
pub fn totp_code(secret: &str, steps_ahead: u32) -> String {
    TotpSecret::parse(secret).unwrap().code_at(now() + Duration::from_secs(30) * steps_ahead)
}

pub async fn claim_starter(
    client: &Client,
    deck: &str,
) -> Result<v1::ClaimStarterResponse, Failure> {
    let (idempotency_key, trial_deck) = (new_key(), deck.into());
    client.ask(v1::ClaimStarterRequest { idempotency_key, trial_deck, skip_tutorial: true }).await
}

impl Cluster {
    /// As `croupier admin create` would.
    pub async fn create_account(&self, login: &str, role: Role) -> Uuid {
        let totp = (role == Role::Admin).then(|| TotpSecret::parse(TOTP_SECRET).unwrap());
        accounts::create(&self.database, login, PASSWORD, role, totp.as_ref(), 4).await.unwrap().id
    }

    /// Made under the name of the role, and signed in.
    pub async fn staff(&self, role: Role) -> Player {
        let (login, client) = (role.to_string(), self.client(0));
        let id = self.create_account(&login, role).await;
        let (password, totp_code) = (PASSWORD.into(), totp_code(TOTP_SECRET, 0));
        let request =
            v1::LoginRequest { login: login.clone(), password, totp_code, ..Default::default() };
        client.login_with(&request).await.unwrap();
        Player { client, id, login }
    }

    /// Registered, with nothing to their name.
    pub async fn newcomer(&self, login: &str) -> Player {
        let client = self.client(0);
        let id = client.register(login, PASSWORD).await.unwrap().user_id.parse().unwrap();
        Player { client, id, login: login.into() }
    }
}
