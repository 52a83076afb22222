//! What becomes of a player who has deleted their account.

use uuid::Uuid;

use super::Event;

impl Event {
    /// They leave an event that is still open. Their results stay, under a name that is nobody's.
    pub fn forget(&mut self, user: Uuid) {
        if !self.is_over() {
            // It refuses only one for whom a place is merely kept.
            let _ = self.leave(user);
        }
        for entrant in &mut self.entrants {
            let Some(place) = entrant.members.iter().position(|it| it.user == Some(user)) else {
                continue;
            };
            let is_alone = entrant.members.len() == 1;
            let alias = format!("(deleted {}.{})", entrant.id.0, place + 1);
            let member = &mut entrant.members[place];
            let name = std::mem::replace(&mut member.name, alias.clone());
            member.team_tag.clear();
            for table in self.rounds.iter_mut().flat_map(|round| &mut round.tables) {
                table.call.take_if(|call| call.caller == name);
            }
            if is_alone {
                entrant.name = alias;
            }
        }
    }
}
