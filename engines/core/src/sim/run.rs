//! One simulated game, and the checks that follow each of its inputs.

use std::time::Duration;

use prost::Message as _;

use super::{Bot, Simulate};
use crate::engine::profiles_of;
use crate::stored::to_postcard;
use crate::{
    Dice, Entry, Events, Game, Heritage, Input, Intent, Notice, Profiles, Seat, Seed, Setup,
    Timestamp, Viewer,
};

const START: Timestamp = Timestamp::from_millis(1_800_000_000_000);
const FORK_AFTER: Duration = Duration::from_secs(7 * 24 * 60 * 60);

type Sight<G> = (<G as Game>::View, Option<<G as Game>::Prompt>);

pub(super) struct Run<'a, G: Simulate> {
    game: &'a G,
    pub report: &'a mut G::Report,
    pub state: G::State,
    pub now: Timestamp,
    pub journal: Vec<Entry>,
    /// What each viewer was last told: the seats in order, then a spectator.
    sights: Vec<(Viewer, Sight<G>)>,
}

impl<'a, G: Simulate> Run<'a, G> {
    pub fn start(
        game: &'a G,
        options: G::Options,
        entries: Vec<G::Entry>,
        profiles: Profiles,
        seed: Seed,
        report: &'a mut G::Report,
    ) -> Result<(Self, Setup), String> {
        let refused = |rejection| format!("the lineup is refused: {rejection}");
        let options = game.complete_options(options).map_err(refused)?;
        let admitted = entries.into_iter().map(|entry| game.admit(&options, entry, START));
        let entries = admitted.collect::<Result<Vec<_>, _>>().map_err(refused)?;
        let mut events = Events::default();
        let state = game
            .start_with_profiles(&options, &entries, &profiles, seed, START, &mut events)
            .map_err(refused)?;

        let viewers = Seat::all(game.info().seats).map(Viewer::Seat).chain([Viewer::Spectator]);
        let sights = viewers.map(|viewer| (viewer, sight(game, &state, viewer))).collect();
        let mut run = Self { game, report, state, now: START, journal: Vec::new(), sights };
        run.record(Input::start(Heritage { profiles, checkpoint: None }), &events)?;
        let entries = entries.iter().map(prost::Message::encode_to_vec).collect();
        Ok((run, Setup { options: options.encode_to_vec(), entries, seed }))
    }

    pub fn prompted_seats(&self) -> Vec<Seat> {
        let has_prompt = |seat: &Seat| self.sights[seat.index()].1.1.is_some();
        Seat::all(self.game.info().seats).filter(has_prompt).collect()
    }

    pub fn is_idle(&self, seat: Seat, bot: &mut dyn Bot<G>) -> bool {
        let (_, (view, prompt)) = &self.sights[seat.index()];
        prompt.as_ref().is_some_and(|prompt| bot.is_idle(view, prompt))
    }

    pub fn answer(
        &mut self,
        seat: Seat,
        bot: &mut dyn Bot<G>,
        at: Timestamp,
    ) -> Result<(), String> {
        let (sender, (view, prompt)) = &self.sights[seat.index()];
        let intent = bot.decide(view, prompt.as_ref().ok_or("the seat has no prompt")?);
        let mut events = Events::default();
        self.now = at;
        self.game
            .act(&mut self.state, *sender, &intent, at, &mut events)
            .map_err(|rejection| format!("a bot's intent is refused: {rejection}"))?;
        self.record_intent(*sender, &intent, &events)
    }

    /// True if the game offered an intent and accepted it.
    pub fn interject(&mut self, dice: &mut Dice) -> Result<bool, String> {
        let Some((sender, intent)) = self.game.interject(&self.state, dice) else {
            return Ok(false);
        };
        let (before, mut events) = (to_postcard(&self.state), Events::default());
        match self.game.act(&mut self.state, sender, &intent, self.now, &mut events) {
            Ok(()) => self.record_intent(sender, &intent, &events).map(|()| true),
            Err(_) if to_postcard(&self.state) == before => Ok(false),
            Err(rejection) => Err(format!("a refused intent changed the state: {rejection}")),
        }
    }

    fn record_intent(
        &mut self,
        sender: Viewer,
        intent: &G::Intent,
        events: &Events<G::Event>,
    ) -> Result<(), String> {
        let id = self.journal.len().to_string();
        self.record(Input::Intent(Intent { sender, id, body: intent.encode_to_vec() }), events)
    }

    pub fn expire(&mut self) -> Result<(), String> {
        let deadline = self.game.next_deadline(&self.state);
        let deadline = deadline.ok_or("deadlock: nobody is prompted and no deadline is set")?;
        let input = Input::Timer(deadline.timer.to_string());
        let mut events = Events::default();
        self.now = self.now.max(deadline.at);
        self.game.expire(&mut self.state, deadline, &mut events);
        self.record(input, &events)
    }

    pub fn resume(&mut self, outage: Duration) -> Result<(), String> {
        let notice = Notice::Resumed { outage };
        let mut events = Events::default();
        self.now += outage;
        self.game.notice(&mut self.state, notice, self.now, &mut events);
        self.record(Input::Notice(notice), &events)
    }

    fn record(&mut self, input: Input, events: &Events<G::Event>) -> Result<(), String> {
        for (viewer, told) in &mut self.sights {
            let now_true = sight(self.game, &self.state, *viewer);
            let is_sender = matches!(&input, Input::Intent(intent) if intent.sender == *viewer);
            let is_told = is_sender || events.seen_by(*viewer).next().is_some();
            if !is_told && now_true != *told {
                return Err(format!("the view or prompt of {viewer:?} changed without an event"));
            }
            *told = now_true;
        }
        self.journal.push(Entry { position: self.journal.len() as u64 + 1, at: self.now, input });
        self.game.observe(&self.state, events, self.report);
        self.game.check(&self.state, self.now)?;
        events.checkpoint_names().try_for_each(|name| {
            self.try_fork(name).map_err(|fault| format!("a fork from {name}: {fault}"))
        })
    }

    /// Loads the present state as a checkpoint, a week from now. The game may keep it closed.
    fn try_fork(&self, name: &str) -> Result<(), String> {
        let saved = postcard::from_bytes(&to_postcard(&self.state)).map_err(|it| it.to_string())?;
        let (profiles, now) = (profiles_of(self.game, &self.state), self.now + FORK_AFTER);
        let Ok(fork) = self.game.fork(name, saved, &profiles, now, &mut Events::default()) else {
            return Ok(());
        };
        if self.game.next_deadline(&fork).is_some_and(|deadline| deadline.at < now) {
            return Err("it begins with a deadline in the past".into());
        }
        self.game.check(&fork, now)
    }
}

fn sight<G: Game>(game: &G, state: &G::State, viewer: Viewer) -> Sight<G> {
    (game.view(state, viewer), game.prompt(state, viewer))
}
