//! A player's profile, put together from the other domains as far as their privacy allows.

pub(crate) mod statistics;

use croupier_proto::v1::get_profile_request::Whose;
use croupier_proto::v1::{
    self, GetProfileRequest, GetProfileResponse, PastTournament, ProfilePart, SetPrivacyRequest,
    SetPrivacyResponse,
};
use prost::Message;
use sqlx::PgPool;
use uuid::Uuid;

use crate::accounts::{self, AccountError};
use crate::decks::showing;
use crate::failures::{self, Answer};
use crate::people;
use crate::progress::{self, cosmetics};
use crate::ranking::seasons;
use crate::visit::{Caller, Change, Visit};

/// Of tournaments, and of decks.
const LISTED_MAX: i64 = 20;

pub async fn get(
    pool: &PgPool,
    caller: Caller<'_>,
    GetProfileRequest { whose, lang }: GetProfileRequest,
) -> Answer<GetProfileResponse> {
    let user = match &whose {
        None => caller.user,
        Some(Whose::UserId(id)) => failures::parse_id("user_id", id)?,
        Some(Whose::Login(login)) => accounts::with_login(pool, login).await?.id,
    };
    let found = people::find(pool, &[user]).await?;
    let shows = |part| !found.hides(user, part, caller.user);
    // Or a login could be tried until it led to the player who hides it.
    let gives_away = matches!(whose, Some(Whose::Login(_))) && !shows(ProfilePart::Nickname);
    if !found.has(user) || gives_away {
        return Err(AccountError::NotFound.into());
    }
    let owner = Caller { user, ..caller };
    let mut profile = GetProfileResponse {
        person: Some(found.seen_by(user, caller.user)),
        hidden: found.hidden_parts(user).into_iter().map(i32::from).collect(),
        ..GetProfileResponse::default()
    };
    if shows(ProfilePart::Cosmetics) {
        profile.cosmetics = cosmetics::list(pool, owner, &lang).await?.cosmetics;
        profile.cosmetics.retain(|cosmetic| cosmetic.equipped);
    }
    if shows(ProfilePart::Statistics) {
        profile.statistics = statistics::by_mode(pool, user).await?;
    }
    if shows(ProfilePart::FavouriteClan) {
        profile.favourite_clan = statistics::favourite_clan(pool, user).await?.unwrap_or_default();
    }
    if shows(ProfilePart::Rank) {
        profile.rank = seasons::rank(pool, owner, "").await?.rank;
    }
    if shows(ProfilePart::Tournaments) {
        profile.tournaments = tournaments(pool, user).await?;
    }
    if shows(ProfilePart::Achievements) {
        profile.achievements = progress::achievements(pool, owner, &lang).await?.achievements;
        profile.achievements.retain(|achievement| achievement.steps_done > 0);
        if !shows(ProfilePart::Statistics) {
            // They count matches and wins.
            profile.achievements.iter_mut().for_each(|achievement| achievement.count = 0);
        }
    }
    if shows(ProfilePart::Decks) {
        profile.decks = showing::public_of(pool, caller, user, LISTED_MAX, &lang).await?;
    }
    Ok(profile)
}

async fn tournaments(pool: &PgPool, user: Uuid) -> Answer<Vec<PastTournament>> {
    let select = sqlx::query_as(include_str!("tournaments.sql")).bind(user).bind(LISTED_MAX);
    let rows: Vec<(Vec<u8>, i32)> = select.fetch_all(pool).await?;
    let describe = |(summary, place): (Vec<u8>, i32)| {
        let event = v1::Tournament::decode(&*summary).map_err(failures::internal)?;
        Ok(PastTournament {
            tournament_id: event.tournament_id,
            name: event.settings.unwrap_or_default().name,
            entrants: event.entrants,
            place: place.unsigned_abs(),
        })
    };
    rows.into_iter().map(describe).collect()
}

impl Change for SetPrivacyRequest {
    type Reply = SetPrivacyResponse;

    fn idempotency_key(&self) -> Option<&str> {
        Some(&self.idempotency_key)
    }

    async fn apply(self, visit: &mut Visit<'_>) -> Answer<Self::Reply> {
        // A part that this build does not know must not be taken for hidden.
        let code = |&number: &i32| match ProfilePart::try_from(number) {
            Ok(part) if part != ProfilePart::Unspecified => Ok(people::part_code(part)),
            _ => Err(failures::bad_field("hidden", "a list of known parts")),
        };
        let mut hidden = self.hidden.iter().map(code).collect::<Result<Vec<_>, _>>()?;
        hidden.sort();
        hidden.dedup();
        let update = sqlx::query("UPDATE players SET hidden = $2 WHERE user_id = $1");
        update.bind(visit.caller.user).bind(hidden).execute(&mut *visit.db).await?;
        Ok(SetPrivacyResponse {})
    }
}
