//! Users as others see them: their names, and what they keep to themselves.

use std::collections::HashMap;

use croupier_proto::v1::{Participant, Person, ProfilePart};
use sqlx::PgExecutor;
use uuid::Uuid;

/// How a part is stored in `players.hidden`, such as `favourite_clan`.
pub(crate) fn part_code(part: ProfilePart) -> String {
    part.as_str_name().trim_start_matches("PROFILE_PART_").to_lowercase()
}

#[derive(sqlx::FromRow)]
struct Row {
    id: Uuid,
    login: String,
    team_tag: String,
    hidden: Vec<String>,
}

pub struct People(HashMap<Uuid, Row>);

/// Reads all of them at once.
pub async fn find(db: impl PgExecutor<'_>, ids: &[Uuid]) -> sqlx::Result<People> {
    if ids.is_empty() {
        return Ok(People(HashMap::new()));
    }
    let select =
        sqlx::query_as("SELECT id, login, team_tag, hidden FROM people WHERE id = ANY($1)");
    let rows: Vec<Row> = select.bind(ids).fetch_all(db).await?;
    Ok(People(rows.into_iter().map(|row| (row.id, row)).collect()))
}

pub fn as_participant(Person { user_id, login, team_tag }: Person) -> Participant {
    Participant { user_id, login, team_tag, ..Participant::default() }
}

impl People {
    pub fn has(&self, id: Uuid) -> bool {
        self.0.contains_key(&id)
    }

    /// For what a user does under their own name. One without an account has only an id.
    pub fn named(&self, id: Uuid) -> Person {
        let names = self.0.get(&id).map(|row| (row.login.clone(), row.team_tag.clone()));
        let (login, team_tag) = names.unwrap_or_default();
        Person { user_id: id.to_string(), login, team_tag }
    }

    /// For wherever a stranger comes across them.
    pub fn seen_by(&self, id: Uuid, viewer: Uuid) -> Person {
        if self.hides(id, ProfilePart::Nickname, viewer) {
            return Person { user_id: id.to_string(), ..Person::default() };
        }
        self.named(id)
    }

    /// Without their cosmetics.
    pub fn participant(&self, id: Uuid, viewer: Uuid) -> Participant {
        as_participant(self.seen_by(id, viewer))
    }

    pub fn hides(&self, id: Uuid, part: ProfilePart, viewer: Uuid) -> bool {
        id != viewer && self.0.get(&id).is_some_and(|row| row.hidden.contains(&part_code(part)))
    }

    pub(crate) fn hidden_parts(&self, id: Uuid) -> Vec<ProfilePart> {
        let parts = (1..).map_while(|number| ProfilePart::try_from(number).ok());
        parts.filter(|&part| self.hides(id, part, Uuid::nil())).collect()
    }
}
