//! A [`Game`] with its types erased, so that one host can carry any number of games.

use std::sync::Arc;

use prost::Name;
use prost_types::Any;
use serde::{Deserialize, Serialize};

use crate::events::Effects;
use crate::{
    Checkpoint, ContentFault, ContentFiles, Deadline, Events, Game, GameInfo, Heritage, Message,
    Notice, Outcome, Profiles, Rejection, Seat, Seed, Timestamp, Viewer,
};

/// With the versions and the journal, all that is needed to rebuild an instance.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    /// The game's encoded, completed `Options`.
    pub options: Vec<u8>,
    /// One encoded, admitted `Entry` for each seat.
    pub entries: Vec<Vec<u8>>,
    pub seed: Seed,
}

/// What the host knows of a game. Made by [`engine`]; messages pass through it encoded.
pub trait Engine: Send + Sync {
    fn info(&self) -> &GameInfo;
    /// The full protobuf name of the game's `Options`.
    fn options_name(&self) -> String;
    fn intent_type_url(&self) -> &str;
    fn event_type_url(&self) -> &str;
    fn complete_options(&self, options: &[u8]) -> Result<Vec<u8>, Rejection>;
    fn admit(
        &self,
        options: &[u8],
        entry: Option<&Any>,
        now: Timestamp,
    ) -> Result<Vec<u8>, Rejection>;
    /// Checks an admitted entry once more, as content and dates may have changed while it waited.
    fn readmit(&self, options: &[u8], entry: &[u8], now: Timestamp) -> Result<Vec<u8>, Rejection>;
    fn users(&self, options: &[u8]) -> Result<u8, Rejection>;
    fn seals_archives(&self) -> bool;
    fn consult(&self, query: &Any, now: Timestamp) -> Result<Any, Rejection>;
    fn content(&self) -> ContentFiles;
    fn with_content(&self, files: &ContentFiles) -> Result<Arc<dyn Engine>, Vec<ContentFault>>;
    /// The [`Game`] itself, for code that knows its type, such as a game's economy.
    fn game(&self) -> Arc<dyn std::any::Any + Send + Sync>;
    /// Why the checkpoint cannot be loaded by a user with these profiles, if it cannot.
    fn check_fork(
        &self,
        checkpoint: &Checkpoint,
        profiles: &Profiles,
        now: Timestamp,
    ) -> Result<(), Rejection>;
    #[doc(hidden)]
    fn start(&self, setup: &Setup, heritage: &Heritage, now: Timestamp)
    -> Result<Dealt, Rejection>;
    #[doc(hidden)]
    fn restore(&self, state: &[u8]) -> postcard::Result<Box<dyn Table>>;
}

type Dealt = (Box<dyn Table>, Effects);

/// A game's state together with its rules.
pub trait Table: Send + Sync {
    fn act(&mut self, sender: Viewer, intent: &[u8], now: Timestamp) -> Result<Effects, Rejection>;
    fn next_deadline(&self) -> Option<Timestamp>;
    fn next_timer(&self) -> Option<Deadline<String>>;
    fn expire(&mut self) -> Effects;
    fn notice(&mut self, notice: Notice, now: Timestamp) -> Effects;
    fn view(&self, viewer: Viewer) -> Any;
    fn prompt(&self, viewer: Viewer) -> Option<Any>;
    fn query(&self, viewer: Viewer, query: &Any) -> Result<Any, Rejection>;
    fn outcome(&self) -> Option<Outcome>;
    fn profiles(&self) -> Profiles;
    fn save(&self) -> Vec<u8>;
}

pub fn engine<G: Game>(game: impl Into<Arc<G>>) -> Arc<dyn Engine> {
    Arc::new(Erased {
        game: game.into(),
        intent_type_url: G::Intent::type_url(),
        event_type_url: G::Event::type_url(),
    })
}

pub fn pack<M: Message>(message: &M) -> Any {
    Any { type_url: M::type_url(), value: message.encode_to_vec() }
}

pub fn unpack<M: Message>(any: &Any) -> Result<M, Rejection> {
    expect_type(any, &M::type_url())?;
    decode(&any.value)
}

/// Compares only the names: protobuf libraries differ in the host part of a type URL.
pub(crate) fn expect_type(any: &Any, type_url: &str) -> Result<(), Rejection> {
    fn name(url: &str) -> &str {
        url.rsplit('/').next().unwrap_or(url)
    }
    if name(&any.type_url) == name(type_url) {
        return Ok(());
    }
    Err(Rejection::new("WRONG_MESSAGE_TYPE", format!("expected a {}", name(type_url))))
}

fn decode<M: Message>(bytes: &[u8]) -> Result<M, Rejection> {
    M::decode(bytes).map_err(|error| {
        Rejection::new("MALFORMED_MESSAGE", format!("not a valid {}: {error}", M::full_name()))
    })
}

pub(crate) fn profiles_of<G: Game>(game: &G, state: &G::State) -> Profiles {
    let of_seat = |seat| Some((seat, game.profile(state, seat)?.into()));
    Profiles(Seat::all(game.info().seats).filter_map(of_seat).collect())
}

struct Erased<G> {
    game: Arc<G>,
    intent_type_url: String,
    event_type_url: String,
}

impl<G: Game> Erased<G> {
    fn table(&self, state: G::State) -> Box<dyn Table> {
        Box::new(ErasedTable { game: Arc::clone(&self.game), state })
    }

    fn fork(
        &self,
        checkpoint: &Checkpoint,
        profiles: &Profiles,
        now: Timestamp,
    ) -> Result<Dealt, Rejection> {
        let saved = postcard::from_bytes(&checkpoint.state).map_err(|error| {
            Rejection::new("CHECKPOINT_DAMAGED", format!("the checkpoint cannot be read: {error}"))
        })?;
        let mut events = Events::default();
        let state = self.game.fork(&checkpoint.name, saved, profiles, now, &mut events)?;
        Ok((self.table(state), events.encode()))
    }
}

impl<G: Game> Engine for Erased<G> {
    fn info(&self) -> &GameInfo {
        self.game.info()
    }

    fn options_name(&self) -> String {
        G::Options::full_name()
    }

    fn intent_type_url(&self) -> &str {
        &self.intent_type_url
    }

    fn event_type_url(&self) -> &str {
        &self.event_type_url
    }

    fn complete_options(&self, options: &[u8]) -> Result<Vec<u8>, Rejection> {
        let options = self.game.complete_options(decode(options)?)?;
        Ok(pack(&options).value)
    }

    fn admit(
        &self,
        options: &[u8],
        entry: Option<&Any>,
        now: Timestamp,
    ) -> Result<Vec<u8>, Rejection> {
        let entry = entry.map(unpack).transpose()?.unwrap_or_default();
        let admitted = self.game.admit(&decode(options)?, entry, now)?;
        Ok(pack(&admitted).value)
    }

    fn readmit(&self, options: &[u8], entry: &[u8], now: Timestamp) -> Result<Vec<u8>, Rejection> {
        self.admit(options, Some(&Any { type_url: G::Entry::type_url(), value: entry.into() }), now)
    }

    fn users(&self, options: &[u8]) -> Result<u8, Rejection> {
        Ok(self.game.users(&decode(options)?))
    }

    fn seals_archives(&self) -> bool {
        self.game.seals_archives()
    }

    fn consult(&self, query: &Any, now: Timestamp) -> Result<Any, Rejection> {
        Ok(pack(&self.game.consult(&unpack(query)?, now)?))
    }

    fn content(&self) -> ContentFiles {
        self.game.content()
    }

    fn with_content(&self, files: &ContentFiles) -> Result<Arc<dyn Engine>, Vec<ContentFault>> {
        self.game.with_content(files).map(engine::<G>)
    }

    fn game(&self) -> Arc<dyn std::any::Any + Send + Sync> {
        Arc::clone(&self.game).as_any()
    }

    fn check_fork(
        &self,
        checkpoint: &Checkpoint,
        profiles: &Profiles,
        now: Timestamp,
    ) -> Result<(), Rejection> {
        self.fork(checkpoint, profiles, now).map(drop)
    }

    fn start(
        &self,
        setup: &Setup,
        heritage: &Heritage,
        now: Timestamp,
    ) -> Result<Dealt, Rejection> {
        let Heritage { profiles, checkpoint } = heritage;
        if let Some(checkpoint) = checkpoint {
            return self.fork(checkpoint, profiles, now);
        }
        let options = decode(&setup.options)?;
        let entries = setup.entries.iter().map(|entry| decode(entry));
        let entries = entries.collect::<Result<Vec<_>, _>>()?;
        let mut events = Events::default();
        let state = self.game.start_with_profiles(
            &options,
            &entries,
            profiles,
            setup.seed,
            now,
            &mut events,
        )?;
        Ok((self.table(state), events.encode()))
    }

    fn restore(&self, state: &[u8]) -> postcard::Result<Box<dyn Table>> {
        Ok(self.table(postcard::from_bytes(state)?))
    }
}

struct ErasedTable<G: Game> {
    game: Arc<G>,
    state: G::State,
}

impl<G: Game> Table for ErasedTable<G> {
    fn act(&mut self, sender: Viewer, intent: &[u8], now: Timestamp) -> Result<Effects, Rejection> {
        let mut events = Events::default();
        self.game.act(&mut self.state, sender, &decode(intent)?, now, &mut events)?;
        Ok(events.encode())
    }

    fn next_deadline(&self) -> Option<Timestamp> {
        self.game.next_deadline(&self.state).map(|deadline| deadline.at)
    }

    fn next_timer(&self) -> Option<Deadline<String>> {
        let Deadline { at, timer } = self.game.next_deadline(&self.state)?;
        Some(Deadline { at, timer: timer.to_string() })
    }

    fn expire(&mut self) -> Effects {
        let mut events = Events::default();
        if let Some(deadline) = self.game.next_deadline(&self.state) {
            self.game.expire(&mut self.state, deadline, &mut events);
        }
        events.encode()
    }

    fn notice(&mut self, notice: Notice, now: Timestamp) -> Effects {
        let mut events = Events::default();
        self.game.notice(&mut self.state, notice, now, &mut events);
        events.encode()
    }

    fn view(&self, viewer: Viewer) -> Any {
        pack(&self.game.view(&self.state, viewer))
    }

    fn prompt(&self, viewer: Viewer) -> Option<Any> {
        self.game.prompt(&self.state, viewer).as_ref().map(pack)
    }

    fn query(&self, viewer: Viewer, query: &Any) -> Result<Any, Rejection> {
        let answer = self.game.query(&self.state, viewer, &unpack(query)?)?;
        Ok(pack(&answer))
    }

    fn outcome(&self) -> Option<Outcome> {
        self.game.outcome(&self.state)
    }

    fn profiles(&self) -> Profiles {
        profiles_of(&*self.game, &self.state)
    }

    fn save(&self) -> Vec<u8> {
        crate::stored::to_postcard(&self.state)
    }
}
