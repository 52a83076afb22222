//! Coming and going: entries, the waiting list, check-in, late entries and drops.

use croupier_engine::Timestamp;
use uuid::Uuid;

use super::{Entrant, Event, Member, Stage, Status};
use crate::refusal::{require, require_field};
use crate::{EntrantId, Refusal, names};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Person {
    pub name: String,
    /// `None` for a guest.
    pub user: Option<Uuid>,
}

/// What players do for themselves.
impl Event {
    /// Lists a new player or squad, whose members then [`Event::join`] it.
    pub fn apply(&mut self, name: &str, people: Vec<Person>) -> Result<EntrantId, Refusal> {
        let is_open = self.head.stage == Stage::Registration || self.admits_latecomers();
        require(is_open, "REGISTRATION_CLOSED", "the event takes no more entries")?;
        self.list(name, people)
    }

    /// The entrant that keeps a place for the user. In an event of squads, it is the one named.
    pub fn place_kept_for(&self, user: Uuid, squad: &str) -> Option<EntrantId> {
        let squad = names::folded(squad);
        let is_it = |entrant: &&Entrant| {
            entrant.members.iter().any(|member| member.user == Some(user))
                && (!self.settings().has_squads || names::folded(&entrant.name) == squad)
        };
        self.entrants.iter().find(is_it).map(|entrant| entrant.id)
    }

    /// The user takes the place that is kept for them, with a deck of these clans.
    pub fn join(&mut self, id: EntrantId, user: Uuid, clans: Vec<String>) -> Result<(), Refusal> {
        self.require_not_entered(user)?;
        let member = self.entrant_mut(id)?.members.iter_mut().find(|it| it.user == Some(user));
        let member =
            member.ok_or_else(|| Refusal::unmet("NOT_INVITED", "no place is kept for you"))?;
        (member.has_joined, member.clans) = (true, clans);
        Ok(())
    }

    /// Of a user who has joined.
    pub fn note_team_tag(&mut self, user: Uuid, tag: String) -> Result<(), Refusal> {
        let (id, member) = self.place_of(user)?;
        self.entrant_mut(id)?.members[member].team_tag = tag;
        Ok(())
    }

    pub fn require_not_entered(&self, user: Uuid) -> Result<(), Refusal> {
        let message = "you have entered already; to change your deck, drop before the start";
        require(self.place_of(user).is_err(), "ALREADY_ENTERED", message)
    }

    /// Before the start it confirms an entry. After it, it is the way in for one who is late or has been away.
    pub fn check_in(&mut self, user: Uuid, now: Timestamp) -> Result<(), Refusal> {
        let (id, member) = self.place_of(user)?;
        let entrant = self.entrant(id)?;
        let is_whole = entrant.members.iter().all(|member| member.has_joined);
        require(is_whole, "SQUAD_INCOMPLETE", "every member of the squad must enter first")?;
        match (self.head.stage, entrant.status) {
            (Stage::Registration, _) => {
                let is_open = self.check_in_opens_at().is_none_or(|opens_at| opens_at <= now);
                require(is_open, "CHECK_IN_NOT_OPEN", "the check-in has not opened")?;
            }
            (_, Status::Playing) => {}
            (_, status) => {
                let is_let_in =
                    entrant.is_welcome || (!entrant.has_started() && self.admits_latecomers());
                let reason =
                    if status == Status::Disqualified { "DISQUALIFIED" } else { "TOO_LATE" };
                require(is_let_in, reason, "only the organizer can let you in now")?;
                self.bring_in(id)?;
            }
        }
        self.entrant_mut(id)?.members[member].is_checked_in = true;
        Ok(())
    }

    /// A captain takes the squad with them. A game that has begun still has to be finished or conceded.
    pub fn leave(&mut self, user: Uuid) -> Result<(), Refusal> {
        let (id, member) = self.place_of(user)?;
        if member == 0 {
            return self.drop_entrant(id);
        }
        let entrant = self.entrant_mut(id)?;
        entrant.lose_member(member);
        if !entrant.has_started() {
            entrant.members[member].has_joined = false;
            entrant.check_out();
        }
        Ok(())
    }
}

/// What the organizer does for them.
impl Event {
    /// On paper, they are in at once. Online, each must still enter with a deck, and check in.
    pub fn add(&mut self, name: &str, people: Vec<Person>) -> Result<EntrantId, Refusal> {
        let id = self.list(name, people)?;
        self.admit(id)?;
        Ok(id)
    }

    /// Lets an entrant in, or back in. On paper, it also checks them in.
    pub fn admit(&mut self, id: EntrantId) -> Result<(), Refusal> {
        let is_running = self.head.stage != Stage::Registration;
        if is_running && self.entrant(id)?.status != Status::Playing {
            self.require_swiss_ahead()?;
            self.entrant_mut(id)?.is_welcome = true;
        }
        if self.settings().is_paper {
            for member in self.entrant(id)?.members.iter().filter(|member| !member.has_joined) {
                let is_new = member.user.is_none_or(|user| self.place_of(user).is_err());
                require(
                    is_new,
                    "ALREADY_ENTERED",
                    &format!("{:?} has entered already", member.name),
                )?;
            }
            if is_running {
                self.bring_in(id)?;
            }
            for member in &mut self.entrant_mut(id)?.members {
                (member.has_joined, member.is_checked_in) = (true, true);
            }
        }
        Ok(())
    }

    /// One who has not played leaves the list, and one who has keeps their results.
    pub fn drop_entrant(&mut self, id: EntrantId) -> Result<(), Refusal> {
        let entrant = self.entrant_mut(id)?;
        entrant.check_out();
        entrant.is_welcome = false;
        match entrant.status {
            Status::Playing => entrant.status = Status::Dropped,
            Status::Dropped | Status::Disqualified => {}
            Status::Waiting | Status::Registered => self.entrants.retain(|it| it.id != id),
        }
        self.fill_places();
        Ok(())
    }
}

impl Event {
    fn list(&mut self, name: &str, people: Vec<Person>) -> Result<EntrantId, Refusal> {
        let members = self.members_of(people)?;
        let name = names::checked("the name", name)?;
        let folded = names::folded(&name);
        let is_free = self.entrants.iter().all(|entrant| names::folded(&entrant.name) != folded);
        require(is_free, "NAME_TAKEN", &format!("{name:?} is on the list already"))?;
        let room = self.settings().capacity + self.settings().waiting_list;
        let message = "the event and its waiting list are full";
        require(self.entrants.len() < room as usize, "TOURNAMENT_FULL", message)?;

        self.head.entrants_so_far += 1;
        let id = EntrantId(self.head.entrants_so_far);
        self.entrants.push(Entrant {
            id,
            name,
            status: Status::Waiting,
            members,
            is_welcome: false,
        });
        self.fill_places();
        Ok(id)
    }

    fn members_of(&self, people: Vec<Person>) -> Result<Vec<Member>, Refusal> {
        let size = self.settings().boards();
        require_field(people.len() == size, "an entry", &format!("of {size} in this event"))?;
        let mut members: Vec<Member> = Vec::new();
        for Person { name, user } in people {
            let name = names::checked("a player's name", &name)?;
            let message = format!("{name:?} has no account, and only a paper event takes guests");
            require(user.is_some() || self.settings().is_paper, "NO_GUESTS", &message)?;
            let is_twin =
                |other: &Member| other.name == name || (user.is_some() && other.user == user);
            require_field(!members.iter().any(is_twin), "a squad", "of different players")?;
            members.push(Member {
                name,
                user,
                team_tag: String::new(),
                has_joined: false,
                is_checked_in: false,
                clans: Vec::new(),
                warnings: 0,
                owes_loss: false,
            });
        }
        Ok(members)
    }

    /// Moves the waiting list up. After the start, a free place goes to whoever checks in first.
    pub(super) fn fill_places(&mut self) {
        if self.head.stage == Stage::Registration {
            let capacity = self.settings().capacity as usize;
            for (index, entrant) in self.entrants.iter_mut().enumerate() {
                entrant.status =
                    if index < capacity { Status::Registered } else { Status::Waiting };
            }
        }
    }

    /// Those who have checked in play, and the waiting list takes the places of those who have not.
    pub(super) fn close_registration(&mut self) {
        let mut room = self.settings().capacity;
        for entrant in &mut self.entrants {
            if entrant.is_present() && room > 0 {
                (entrant.status, room) = (Status::Playing, room - 1);
            } else {
                entrant.check_out();
            }
        }
        self.head.field = Some(self.settings().capacity - room);
    }

    fn admits_latecomers(&self) -> bool {
        let missed = self.rounds.len() as u32;
        missed <= self.settings().late_entry_rounds && missed < self.swiss_rounds()
    }

    fn bring_in(&mut self, id: EntrantId) -> Result<(), Refusal> {
        if self.entrant(id)?.status == Status::Playing {
            return Ok(());
        }
        self.require_swiss_ahead()?;
        let started = self.entrants.iter().filter(|entrant| entrant.has_started()).count();
        let has_room =
            started < self.settings().capacity as usize || self.entrant(id)?.has_started();
        require(has_room, "TOURNAMENT_FULL", "every place is taken")?;
        let entrant = self.entrant_mut(id)?;
        (entrant.status, entrant.is_welcome) = (Status::Playing, false);
        Ok(())
    }

    fn require_swiss_ahead(&self) -> Result<(), Refusal> {
        let begun = self.rounds.iter().filter(|round| round.ends_at.is_some()).count();
        let is_ahead = self.head.seeds.is_empty() && begun < self.swiss_rounds() as usize;
        require(is_ahead, "TOO_LATE", "no Swiss round is left to play")
    }
}
