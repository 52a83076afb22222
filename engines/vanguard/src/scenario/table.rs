//! The match that a scenario plays, and all that has happened in it.

use croupier_engine::{Events, Game, Rejection, Viewer};

use super::trace::Trace;
use crate::Vanguard;
use crate::coverage::{self, Coverage};
use crate::proto::event::Kind;
use crate::proto::intent::Action;
use crate::proto::{Event, Intent, Phase, Prompt, PromptKind};
use crate::rules::Board;
use crate::script::form::player_name;
use crate::script::names;
use crate::script::stage::{START, Stage};
use crate::state::{CardId, Player, State};

pub struct Table<'a> {
    game: &'a Vanguard,
    state: State,
    /// As an operator sees them.
    pub events: Vec<Kind>,
    pub coverage: Coverage,
    pub trace: Trace,
}

impl<'a> Table<'a> {
    pub fn begin(game: &'a Vanguard, stage: Stage, phase: Phase) -> Self {
        let trace = Trace::new(game.board(&stage.state));
        let (state, events) = stage.begin(&game.catalogue, phase);
        let mut table =
            Self { game, state, events: Vec::new(), coverage: Coverage::default(), trace };
        table.record(&events);
        table
    }

    pub fn board(&self) -> Board<'_> {
        self.game.board(&self.state)
    }

    /// After the set-up, one player is asked at a time.
    pub fn prompt(&self) -> Option<(Player, Prompt)> {
        let of = |player: Player| self.game.prompt(&self.state, Viewer::Seat(player.seat()));
        Player::BOTH.into_iter().find_map(|player| Some((player, of(player)?)))
    }

    pub fn submit(
        &mut self,
        player: Player,
        prompt: &Prompt,
        action: Action,
    ) -> Result<(), Rejection> {
        let (intent, mut events) = (Intent::answering(prompt.id, action), Events::default());
        self.game.act(&mut self.state, Viewer::Seat(player.seat()), &intent, START, &mut events)?;
        self.record(&events);
        Ok(())
    }

    fn record(&mut self, events: &Events<Event>) {
        let board = self.game.board(&self.state);
        self.coverage.observe(board, events);
        for event in events.seen_by(Viewer::Operator).filter_map(|event| event.kind.as_ref()) {
            self.trace.event(board.catalogue, event);
            self.events.push(event.clone());
        }
        self.trace.learn(board);
        if let Some((player, prompt)) = self.prompt() {
            self.trace.prompt(&self.describe(player, &prompt));
        }
    }

    /// The name ids of the cards that the prompt offers, face-down ones included.
    pub fn candidates(&self, prompt: &Prompt) -> Vec<&str> {
        let offered = prompt.choice.iter().flat_map(|choice| &choice.candidates);
        let found = offered.filter_map(|card| self.state.find(CardId(card.id)));
        found.map(|it| self.board().design(it.card).name_id.as_str()).collect()
    }

    pub fn describe(&self, player: Player, prompt: &Prompt) -> String {
        let mut text = format!("{} is asked `{}`", player_name(player), kind_name(prompt.kind()));
        if let Some(ability) = prompt.ability {
            text += &format!(" by {}", coverage::label_of(&self.game.catalogue, ability));
        }
        if let Some(choice) = &prompt.choice {
            let purpose = names::word(choice.purpose().as_str_name(), "PURPOSE_");
            let candidates = self.candidates(prompt).join(", ");
            text += &format!(" ({purpose}: {} to {} of [{candidates}])", choice.min, choice.max);
        }
        text
    }
}

pub fn kind_name(kind: PromptKind) -> String {
    names::word(kind.as_str_name(), "PROMPT_KIND_")
}
