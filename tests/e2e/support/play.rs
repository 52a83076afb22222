//! Bots in their seats, each keeping its own record of what the server told it.

use std::collections::BTreeMap;

use croupier_client::{Answer, Any, Client, Event, MatchStream, Verdict, v1};
use croupier_engine::sim::Bot;
use croupier_engine::{Seed, pack, unpack};
use croupier_vanguard::bots::SensibleBot;
use croupier_vanguard::proto::{self, Entry, Intent, Prompt, View, event};
use uuid::Uuid;

use super::{Cluster, within};

pub fn trial_deck(code: &str) -> Any {
    pack(&Entry::trial_deck(code))
}

/// Vanguard's events in these updates.
pub fn events(updates: &[v1::Update]) -> Vec<event::Kind> {
    let packed = updates.iter().flat_map(|update| &update.events);
    packed.map(|event| unpack::<proto::Event>(event).unwrap().kind.unwrap()).collect()
}

/// A registered user who is signed in.
#[derive(Clone)]
pub struct Player {
    pub client: Client,
    pub id: Uuid,
    pub login: String,
}

impl Cluster {
    /// Has two new players queue, through the first node and the last. Returns them in seat order.
    pub async fn pair(&self) -> (Uuid, [Player; 2]) {
        let mut players = [self.player(0).await, self.player(self.node_count() - 1).await];
        let found = async {
            let first = players[0].client.find_match("casual", trial_deck("TD01"));
            let second = players[1].client.find_match("casual", trial_deck("TD02"));
            tokio::try_join!(first, second).unwrap()
        };
        let (match_id, same_id) = within("a match", found).await;
        assert_eq!(match_id, same_id);
        if players[0].client.ticket(&match_id).await.unwrap().seat == Some(1) {
            players.reverse();
        }
        (match_id.parse().unwrap(), players)
    }

    /// The same user with a new client, which starts on node `first`.
    pub async fn move_to(&self, player: Player, first: usize) -> Player {
        let client = self.client(first);
        client.adopt(player.client.tokens().await.unwrap()).await;
        Player { client, ..player }
    }

    /// A new match with both players attached, and each holding its first update.
    pub async fn table(&self) -> Table {
        let (id, players) = self.pair().await;
        Table::attach(id, players).await
    }
}

/// One viewer of a match. Every update is checked to follow the one before.
pub struct Seated {
    pub player: Player,
    pub stream: MatchStream,
    pub updates: Vec<v1::Update>,
    /// The accepted intents, each under the number of the update that shows it.
    pub acked: BTreeMap<u64, v1::SubmitRequest>,
    /// How often the stream has had to open again.
    pub reconnects: u32,
    bot: SensibleBot,
    answered_prompt: u32,
}

impl Seated {
    pub async fn attach(player: Player, match_id: Uuid) -> Self {
        let stream = within("a seat", player.client.play(&match_id.to_string())).await.unwrap();
        let bot = SensibleBot::new(Seed::from_number(stream.seat().unwrap_or_default().into()));
        let (updates, acked) = (Vec::new(), BTreeMap::new());
        let mut seated =
            Self { player, stream, updates, acked, reconnects: 0, bot, answered_prompt: 0 };
        seated.until(|seated| !seated.updates.is_empty()).await;
        seated
    }

    pub fn latest(&self) -> &v1::Update {
        self.updates.last().unwrap()
    }

    pub fn view(&self) -> View {
        let newest = self.updates.iter().rev().find_map(|update| update.view.as_ref());
        unpack(newest.unwrap()).unwrap()
    }

    pub fn prompt(&self) -> Option<Prompt> {
        self.latest().prompt.as_ref().map(|prompt| unpack(prompt).unwrap())
    }

    pub fn outcome(&self) -> Option<&v1::Outcome> {
        self.latest().outcome.as_ref()
    }

    /// The match is over and every intent answered.
    pub fn is_done(&self) -> bool {
        self.outcome().is_some() && self.stream.unanswered() == 0
    }

    /// What the bot would answer to the open prompt.
    pub fn decide(&mut self) -> Option<Intent> {
        let (view, prompt) = (self.view(), self.prompt()?);
        Some(self.bot.decide(&view, &prompt))
    }

    pub fn owes_an_answer(&self) -> bool {
        self.prompt().is_some_and(|prompt| prompt.id > self.answered_prompt)
    }

    /// Sends the bot's answer if it owes one, and returns the intent's id.
    pub fn answer(&mut self) -> Option<String> {
        let intent = self.owes_an_answer().then(|| self.decide())??;
        Some(self.send(&intent))
    }

    /// Returns the intent's id.
    pub fn send(&mut self, intent: &Intent) -> String {
        self.answered_prompt = self.answered_prompt.max(intent.prompt_id);
        self.stream.submit(pack(intent)).unwrap().to_string()
    }

    /// Answers the open prompt with a request of the caller's making.
    pub fn send_request(&mut self, request: v1::SubmitRequest) {
        self.answered_prompt = self.prompt().unwrap().id;
        self.stream.send(request).unwrap();
    }

    /// Drops the connection as a network would, and waits for the next one.
    pub async fn cut(&mut self) {
        let before = self.reconnects;
        self.stream.cut();
        self.until(|seated| seated.reconnects > before).await;
    }

    /// Takes in one event, and returns it if it is a refusal. Safe to cancel; pends once the seat is done.
    async fn receive(&mut self) -> Option<Verdict> {
        match self.stream.next().await.unwrap() {
            None => std::future::pending().await,
            Some(Event::Update(update)) => {
                let last = self.updates.last().map_or(0, |last| last.seq);
                let follows =
                    if update.resync { update.seq >= last } else { update.seq == last + 1 };
                assert!(follows, "update {} came after {last}", update.seq);
                self.updates.push(update);
            }
            Some(Event::Answer(Answer { request, verdict: Verdict::Accepted { seq } })) => {
                let earlier = self.acked.insert(seq, request.clone());
                assert!(earlier.is_none_or(|it| it == request), "two intents made update {seq}");
            }
            Some(Event::Answer(answer)) => return Some(answer.verdict),
            Some(Event::Reconnected { .. }) => self.reconnects += 1,
            Some(Event::Disconnected(_)) => {}
        }
        None
    }

    /// Takes in one event, which must not be a refusal.
    pub async fn listen(&mut self) {
        assert_eq!(self.receive().await, None, "an intent was refused");
    }

    /// Listens, without playing, until `is_reached`.
    pub async fn until(&mut self, is_reached: impl Fn(&Self) -> bool) {
        while !is_reached(self) {
            within("an update", self.listen()).await;
        }
    }

    /// Listens until an intent is refused.
    pub async fn refusal(&mut self) -> Verdict {
        loop {
            if let Some(verdict) = within("a refusal", self.receive()).await {
                return verdict;
            }
        }
    }
}

/// A match and its two bots, in seat order.
pub struct Table {
    pub id: Uuid,
    pub seats: [Seated; 2],
}

impl Table {
    pub async fn attach(id: Uuid, [first, second]: [Player; 2]) -> Self {
        Self { id, seats: [Seated::attach(first, id).await, Seated::attach(second, id).await] }
    }

    /// How many intents have been acknowledged.
    pub fn moves(&self) -> usize {
        self.seats.iter().map(|seat| seat.acked.len()).sum()
    }

    pub fn is_done(&self) -> bool {
        self.seats.iter().all(Seated::is_done)
    }

    /// Both bots answer their prompts, and then one event is taken in.
    pub async fn step(&mut self) {
        for seat in &mut self.seats {
            seat.answer();
        }
        self.listen().await;
    }

    /// Takes in one event of either seat.
    pub async fn listen(&mut self) {
        let [first, second] = &mut self.seats;
        let either = async {
            tokio::select! {
                () = first.listen() => {}
                () = second.listen() => {}
            }
        };
        within("the match to go on", either).await;
    }

    pub async fn play_until(&mut self, is_reached: impl Fn(&Self) -> bool) {
        while !is_reached(self) {
            assert!(!self.is_done(), "the match ended too soon: {:?}", self.seats[0].outcome());
            self.step().await;
        }
    }

    /// Plays until `count` more intents are acknowledged.
    pub async fn play_moves(&mut self, count: usize) {
        let goal = self.moves() + count;
        self.play_until(|table| table.moves() >= goal).await;
    }

    pub async fn play_out(&mut self) -> v1::Outcome {
        self.play_until(Self::is_done).await;
        self.listen_out().await
    }

    /// Listens, without playing, until a seat owes an answer and nothing is in flight. Returns that seat.
    pub async fn until_prompted(&mut self) -> usize {
        loop {
            let is_quiet = self.seats.iter().all(|seat| seat.stream.unanswered() == 0);
            match self.seats.iter().position(Seated::owes_an_answer) {
                Some(seat) if is_quiet => return seat,
                _ => self.listen().await,
            }
        }
    }

    /// Leaving is a call of its own, and would overtake an intent in flight, which is then refused.
    pub async fn concede(&mut self, seat: usize) -> v1::Outcome {
        while self.seats.iter().any(|seat| seat.stream.unanswered() > 0) {
            self.listen().await;
        }
        self.seats[seat].stream.leave().await.unwrap();
        self.listen_out().await
    }

    /// Listens, without playing, until the end.
    pub async fn listen_out(&mut self) -> v1::Outcome {
        while !self.is_done() {
            self.listen().await;
        }
        assert_eq!(self.seats[0].outcome(), self.seats[1].outcome());
        self.seats[0].outcome().unwrap().clone()
    }
}
