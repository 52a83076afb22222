//! A match to script. Cards go by their name id, or by its last words. A move that the open prompt
//! does not allow fails the test, so no prompt goes by unnoticed.

mod reading;
mod scene;

use std::sync::LazyLock;
use std::time::Duration;

use croupier_engine::{Events, Game, Notice, Rejection, Seed, Timestamp, Viewer};

pub use scene::{Scene, scene};

use crate::Vanguard;
use crate::proto::intent::Action;
use crate::proto::{
    Accept, Activate, Attack, Call, Choose, Entry, Event, Guard, Intent, Options, Pass, PromptKind,
    Resolve, Ride,
};
use crate::script::stage::START;
use crate::state::{Circle, Pile, Player, State};

pub static GAME: LazyLock<Vanguard> = LazyLock::new(Vanguard::new);

pub struct Table {
    pub game: &'static Vanguard,
    pub state: State,
    pub now: Timestamp,
    /// What each input caused.
    pub log: Vec<Events<Event>>,
}

/// Inputs of any kind.
impl Table {
    /// A whole match from its first prompt, TD01 in seat A against TD02.
    pub fn dealt(seed: u64) -> Self {
        Self::dealt_with(Options::default(), ["TD01", "TD02"].map(Entry::trial_deck), seed)
    }

    pub fn dealt_with(options: Options, decks: impl AsRef<[Entry]>, seed: u64) -> Self {
        let mut events = Events::default();
        let state =
            GAME.start(&options, decks.as_ref(), Seed::from_number(seed), START, &mut events);
        Self { game: &GAME, state: state.unwrap(), now: START, log: vec![events] }
    }

    /// Also holds every refusal to its promise of changing nothing.
    pub fn submit(&mut self, player: Player, intent: &Intent) -> Result<(), Rejection> {
        let (before, mut events) = (self.state.clone(), Events::default());
        let sender = Viewer::Seat(player.seat());
        let result = self.game.act(&mut self.state, sender, intent, self.now, &mut events);
        match result {
            Ok(()) => self.log.push(events),
            Err(_) => assert!(self.state == before && events.is_empty(), "{intent:?} left a trace"),
        }
        result
    }

    #[track_caller]
    pub fn answer(&mut self, player: Player, action: impl Into<Action>) -> &mut Self {
        let prompt = self.prompt(player);
        if let Err(rejection) = self.submit(player, &Intent::answering(prompt.id, action)) {
            panic!("{player:?} is refused at {:?}: {rejection}", prompt.kind());
        }
        self
    }

    #[track_caller]
    pub fn play(&mut self, action: impl Into<Action>) -> &mut Self {
        self.answer(self.prompted(), action)
    }

    #[track_caller]
    pub fn refusal(&mut self, action: impl Into<Action>) -> &'static str {
        let player = self.prompted();
        let intent = Intent::answering(self.prompt(player).id, action);
        self.submit(player, &intent).expect_err("the intent is accepted").reason
    }

    #[track_caller]
    pub fn play_default(&mut self, player: Player) -> &mut Self {
        self.answer(player, self.prompt(player).default_intent.unwrap().action.unwrap())
    }

    pub fn notice(&mut self, notice: Notice) -> &mut Self {
        let mut events = Events::default();
        self.game.notice(&mut self.state, notice, self.now, &mut events);
        self.log.push(events);
        self
    }

    /// Lets time pass, and expires what falls due.
    pub fn wait(&mut self, seconds: u64) -> &mut Self {
        let until = self.now + Duration::from_secs(seconds);
        while self.game.next_deadline(&self.state).is_some_and(|it| it.at <= until) {
            self.expire();
        }
        self.now = until;
        self
    }

    pub fn expire(&mut self) -> &mut Self {
        let (deadline, mut events) = (self.game.next_deadline(&self.state), Events::default());
        self.now = deadline.unwrap().at;
        self.game.expire(&mut self.state, deadline.unwrap(), &mut events);
        self.log.push(events);
        self
    }
}

/// Actions of the prompted player, built but not played.
impl Table {
    pub fn riding(&self, name: &str) -> Ride {
        Ride { card_id: self.in_pile(self.prompted(), Pile::Hand, name) }
    }

    pub fn calling(&self, name: &str, circle: Circle) -> Call {
        Call { card_id: self.in_pile(self.prompted(), Pile::Hand, name), circle: circle.to_wire() }
    }

    pub fn activating(&self, name: &str, ability: u32) -> Activate {
        Activate { card_id: self.id(self.prompted(), name), ability }
    }

    pub fn attacking(&self, attacker: &str, target: &str, boost: bool) -> Attack {
        let player = self.prompted();
        let (attacker_id, target_id) =
            (self.id(player, attacker), self.id(player.opponent(), target));
        Attack { attacker_id, target_id, boost }
    }

    pub fn guarding(&self, name: &str) -> Guard {
        Guard { card_id: self.in_pile(self.prompted(), Pile::Hand, name) }
    }
}

/// Moves of the prompted player.
impl Table {
    #[track_caller]
    pub fn ride(&mut self, name: &str) -> &mut Self {
        self.play(self.riding(name))
    }

    #[track_caller]
    pub fn call(&mut self, name: &str, circle: Circle) -> &mut Self {
        self.play(self.calling(name, circle))
    }

    #[track_caller]
    pub fn activate(&mut self, name: &str, ability: u32) -> &mut Self {
        self.play(self.activating(name, ability))
    }

    #[track_caller]
    pub fn attack(&mut self, attacker: &str, target: &str) -> &mut Self {
        self.play(self.attacking(attacker, target, false))
    }

    #[track_caller]
    pub fn boosted_attack(&mut self, attacker: &str, target: &str) -> &mut Self {
        self.play(self.attacking(attacker, target, true))
    }

    #[track_caller]
    pub fn guard(&mut self, name: &str) -> &mut Self {
        self.play(self.guarding(name))
    }

    #[track_caller]
    pub fn resolve(&mut self, name: &str, ability: u32) -> &mut Self {
        self.play(Resolve { card_id: self.id(self.prompted(), name), ability })
    }

    #[track_caller]
    pub fn accept(&mut self) -> &mut Self {
        self.play(Accept {})
    }

    #[track_caller]
    pub fn choose(&mut self, names: &[&str]) -> &mut Self {
        let mut left = self.prompt(self.prompted()).choice.expect("no choice is open").candidates;
        let pick = |name: &&str| {
            let index = left.iter().position(|card| self.is_named(card.printing, name));
            left.remove(index.unwrap_or_else(|| panic!("{name} is not a candidate"))).id
        };
        let card_ids = names.iter().map(pick).collect();
        self.play(Choose { card_ids })
    }

    #[track_caller]
    pub fn pass(&mut self, kind: PromptKind) -> &mut Self {
        self.expect(kind).play(Pass {})
    }

    #[track_caller]
    pub fn no_guard(&mut self) -> &mut Self {
        self.pass(PromptKind::Guard)
    }

    #[track_caller]
    pub fn decline(&mut self) -> &mut Self {
        self.pass(PromptKind::OptionalAbility)
    }

    #[track_caller]
    pub fn begin_battle(&mut self) -> &mut Self {
        self.pass(PromptKind::Main)
    }

    /// Passes until the next turn asks for a ride.
    #[track_caller]
    pub fn pass_turn(&mut self) -> &mut Self {
        let turn = self.state.turn;
        while self.state.turn == turn && self.state.ending.is_none() {
            self.play(Pass {});
        }
        self
    }

    #[track_caller]
    pub fn expect(&mut self, kind: PromptKind) -> &mut Self {
        assert_eq!(self.prompt(self.prompted()).kind(), kind);
        self
    }
}
