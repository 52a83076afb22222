//! One evening of play, in steps of the calendar.

use std::collections::HashMap;
use std::time::Duration;

use anyhow::{Result, ensure};
use croupier_actors::Node;
use croupier_engine::{Seat, Timestamp, pack};
use croupier_proto::v1::{self, Failure};
use croupier_vanguard::proto::{Entry, Pass};
use futures_util::future::try_join_all;
use sqlx::PgPool;
use tokio::time::sleep;
use uuid::Uuid;

use super::house::QUEUE;

/// Waits are measured to this.
const STEP: Duration = Duration::from_secs(5);
/// The players come over this time, and a match with the pause after it takes this long on average.
const ARRIVALS: Duration = Duration::from_secs(10 * 60);
const MATCH_LENGTH: Duration = Duration::from_secs(10 * 60);
/// One who finds no opponent in this time stops for the day.
const PATIENCE: Duration = Duration::from_secs(3 * 60);
const RETRIES_MAX: u32 = 100;

#[derive(Clone, Copy)]
pub struct Player {
    pub id: Uuid,
    /// On the rating's scale. The server never sees it.
    pub skill: f64,
    pub matches: u32,
}

#[derive(Clone, Copy)]
enum State {
    Away { until: Timestamp },
    Waiting { since: Timestamp },
}

pub struct Evening {
    pub node: Node,
    pub database: PgPool,
    pub random: fastrand::Rng,
    pub players: Vec<Player>,
    pub matches_each: u32,
}

#[derive(Default)]
pub struct Played {
    /// The winner and the loser of each match.
    pub matches: Vec<[Uuid; 2]>,
    pub waits: Vec<Duration>,
    pub gave_up: u32,
}

/// Every call of a node is safe to repeat.
pub async fn insist<T, F>(call: impl Fn() -> F) -> Result<T, Failure>
where
    F: Future<Output = Result<T, Failure>>,
{
    for _ in 0..RETRIES_MAX {
        match call().await {
            Err(failure) if failure.is_transient() => sleep(Duration::from_millis(100)).await,
            answer => return answer,
        }
    }
    call().await
}

impl Evening {
    pub async fn play(mut self) -> Result<Played> {
        let calendar = self.node.calendar().clone();
        let arrival = |player: &Player| {
            let until = calendar.now() + ARRIVALS.mul_f64(self.random.f64());
            (player.id, (player.skill, self.matches_each, State::Away { until }))
        };
        let mut present: HashMap<_, _> = self.players.iter().map(arrival).collect();
        let mut played = Played::default();
        while !present.is_empty() {
            let (now, mut joining, mut leaving) = (calendar.now(), Vec::new(), Vec::new());
            for (&id, (_, _, state)) in &mut present {
                match *state {
                    State::Away { until } if until <= now => {
                        *state = State::Waiting { since: now };
                        joining.push(id);
                    }
                    State::Waiting { since } if since + PATIENCE <= now => leaving.push(id),
                    State::Away { .. } | State::Waiting { .. } => {}
                }
            }
            try_join_all(joining.iter().map(|&id| self.join(id))).await?;
            for id in leaving {
                if self.leave(id).await? {
                    played.gave_up += u32::from(present.remove(&id).is_some());
                }
            }
            let mut results = Vec::new();
            for (match_id, users) in self.new_matches().await? {
                let chance = 1.0
                    / (1.0 + 10_f64.powf((present[&users[1]].0 - present[&users[0]].0) / 400.0));
                let winner = usize::from(self.random.f64() >= chance);
                results.push((match_id, Seat(winner as u8)));
                played.matches.push([users[winner], users[1 - winner]]);
                for user in users {
                    let (skill, left, state) =
                        present.remove(&user).expect("a seated player is present");
                    played.waits.extend(state.waited(now));
                    let until = now + MATCH_LENGTH.mul_f64(0.5 + self.random.f64());
                    present.extend(
                        (left > 1).then_some((user, (skill, left - 1, State::Away { until }))),
                    );
                }
            }
            try_join_all(results.into_iter().map(|(id, winner)| self.finish(id, winner))).await?;
            calendar.advance(STEP);
        }
        Ok(played)
    }

    async fn join(&self, user: Uuid) -> Result<()> {
        let entry = Some(pack(&Entry::trial_deck("TD01")));
        let request = v1::JoinQueueRequest { queue: QUEUE.into(), entry, ..Default::default() };
        // In real time, the last match ended an instant ago. Ten minutes would have seen it settled.
        let unsettled =
            "SELECT EXISTS (SELECT FROM jobs WHERE kind = 'settle_match' AND target = $1)";
        while sqlx::query_scalar(unsettled).bind(user).fetch_one(&self.database).await? {
            sleep(Duration::from_millis(10)).await;
        }
        Ok(insist(|| self.node.join_queue(user, request.clone())).await.map(drop)?)
    }

    /// False if the user has just been paired.
    async fn leave(&self, user: Uuid) -> Result<bool> {
        match insist(|| self.node.leave_queue(user, v1::LeaveQueueRequest { queue: QUEUE.into() }))
            .await
        {
            Err(failure) if failure.reason == "ALREADY_IN_MATCH" => Ok(false),
            left => Ok(left.map(|()| true)?),
        }
    }

    /// A queue pairs after each call, so the answer to a second shows that the pass after the first is over.
    async fn new_matches(&self) -> Result<Vec<(Uuid, [Uuid; 2])>> {
        for _ in 0..2 {
            self.leave(Uuid::nil()).await?;
        }
        let seated = sqlx::query_as::<_, (Uuid, Vec<Uuid>)>(include_str!("seated.sql"));
        let seated = seated.fetch_all(&self.database).await?.into_iter();
        Ok(seated.map(|(id, users)| (id, [users[0], users[1]])).collect())
    }

    async fn finish(&self, id: Uuid, winner: Seat) -> Result<()> {
        let request = v1::SubmitRequest {
            intent_id: "win".into(),
            intent: Some(pack(&Pass {})),
            ..Default::default()
        };
        let answer = insist(|| self.node.submit(id, Some(winner), request.clone())).await?;
        ensure!(
            matches!(answer.result, Some(v1::submit_response::Result::Accepted(_))),
            "{answer:?}"
        );
        Ok(())
    }
}

impl State {
    fn waited(self, now: Timestamp) -> Option<Duration> {
        match self {
            Self::Waiting { since } => Some(now.since(since)),
            Self::Away { .. } => None,
        }
    }
}
