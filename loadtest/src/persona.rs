//! A bot between matches: its account, its deck and its way of playing.

use std::time::Duration;

use anyhow::{Context, Result};
use croupier_client::{Any, Call, Client, Failure, Settings, new_key, v1};
use croupier_engine::{Dice, Seed, pack};
use croupier_vanguard::bots::{RandomBot, SensibleBot};
use croupier_vanguard::{Vanguard, proto};
use futures_util::{StreamExt, TryStreamExt, stream};
use tonic::Code;
use uuid::Uuid;

use crate::strategy::{self, Strategy};

const DECKS: [&str; 2] = ["TD01", "TD02"];
/// Hashing a password takes a core for a third of a second, so more at once would only queue.
const REGISTRATIONS_AT_ONCE: usize = 4;
/// Outlasts a server's limit on sign-ins per minute.
const CALL_PATIENCE: Duration = Duration::from_secs(90);

pub(crate) struct Persona {
    pub client: Client,
    pub dice: Dice,
    pub user: Uuid,
    pub login: String,
    password: String,
    /// The trial deck that it took as its starter.
    deck: &'static str,
}

impl Persona {
    /// Registers `count` fresh accounts, whose logins begin with `kind`. Each has its own connection,
    /// and its own order of the nodes.
    pub async fn enrol(kind: &str, count: usize, urls: &[String], seed: Seed) -> Result<Vec<Self>> {
        let personas = (0..count as u64).map(|number| {
            let login = format!("{kind}-{:.20}", Uuid::new_v4().simple().to_string());
            Self::register(login, Uuid::new_v4().to_string(), urls, seed.dice(kind, &[number]))
        });
        stream::iter(personas).buffered(REGISTRATIONS_AT_ONCE).try_collect().await
    }

    pub async fn register(
        login: String,
        password: String,
        urls: &[String],
        mut dice: Dice,
    ) -> Result<Self> {
        let client = connect(urls, &mut dice)?;
        let account =
            client.register(&login, &password).await.context("a bot could not register")?;
        let deck = DECKS[dice.below(DECKS.len())];
        let (idempotency_key, trial_deck) = (new_key(), deck.into());
        let claim = v1::ClaimStarterRequest { idempotency_key, trial_deck, skip_tutorial: true };
        client.ask(claim).await.context("a bot could not claim its deck")?;
        Ok(Self { client, dice, user: account.user_id.parse()?, login, password, deck })
    }

    /// Signs in to an account that exists. Its starter is not known, so it cannot queue for Vanguard.
    pub async fn sign_in(
        login: String,
        password: String,
        urls: &[String],
        mut dice: Dice,
    ) -> Result<Self> {
        let client = connect(urls, &mut dice)?;
        let account = client.login(&login, &password).await;
        let account = account.with_context(|| format!("{login} could not sign in"))?;
        Ok(Self { client, dice, user: account.user_id.parse()?, login, password, deck: "" })
    }

    pub async fn sign_in_again(&self) -> Result<(), Failure> {
        self.client.login(&self.login, &self.password).await.map(drop)
    }

    /// A wipe of Redis takes the refresh tokens, so a run that outlasts an access token must sign in again.
    pub async fn insist<C: Call>(&self, request: &C) -> Result<C::Response, Failure> {
        match self.client.ask(request.clone()).await {
            Err(failure) if failure.status_code() == Code::Unauthenticated => {
                self.sign_in_again().await?;
                self.client.ask(request.clone()).await
            }
            answer => answer,
        }
    }

    /// One request in three is sent twice at once. If its answers differ, that is noted.
    pub async fn ask_doubly<C: Call<Response: PartialEq>>(
        &mut self,
        request: &C,
        changed_answers: &mut Vec<String>,
    ) -> Result<C::Response, Failure> {
        if !self.dice.chance(1, 3) {
            return self.insist(request).await;
        }
        let (one, other) = tokio::join!(self.insist(request), self.insist(request));
        if one != other {
            changed_answers.push(format!("two answers to one {}", C::NAME));
        }
        one
    }

    pub fn entry(&self) -> Any {
        pack(&proto::Entry::trial_deck(self.deck))
    }

    pub fn draw_seed(&mut self) -> Seed {
        Seed::from_number(self.dice.below(usize::MAX) as u64)
    }

    /// Three Vanguard matches in four are played sensibly, and one at random.
    pub fn pick_bot(&mut self) -> Box<dyn Strategy> {
        let seed = self.draw_seed();
        if self.dice.chance(1, 4) {
            strategy::of::<Vanguard>(Box::new(RandomBot::new(seed)), None)
        } else {
            strategy::of::<Vanguard>(Box::new(SensibleBot::new(seed)), None)
        }
    }

    /// Between half of `mean` and one and a half times it, so that bots fall out of step.
    pub fn think_time(&mut self, mean: Duration) -> Duration {
        mean * (50 + self.dice.below(101) as u32) / 100
    }
}

fn connect(urls: &[String], dice: &mut Dice) -> Result<Client> {
    let mut urls = urls.to_vec();
    dice.shuffle(&mut urls);
    let settings = Settings { call_patience: CALL_PATIENCE, ..Settings::default() };
    Ok(Client::with_settings(urls, settings)?)
}
