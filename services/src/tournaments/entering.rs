//! What players ask of an event.

use croupier_engine::text::excerpt;
use croupier_engine::unpack;
use croupier_proto::v1;
use croupier_tournament::{EntrantId, Event, Person, SQUAD_SIZE, Settings, Verdict};
use croupier_vanguard::meta::{CardPool, Cards};
use croupier_vanguard::proto::Entry;
use sqlx::types::Json;
use uuid::Uuid;

use super::{Command, settings, view};
use crate::accounts::{self, AccountError};
use crate::economy::collection;
use crate::failures::{Answer, bad_field, not_found, unmet};
use crate::teams::squads;
use crate::visit::Visit;

impl Command for v1::EnterTournamentRequest {
    type Reply = v1::EnterTournamentResponse;

    fn address(&self) -> (&str, &str) {
        (&self.tournament_id, &self.idempotency_key)
    }

    async fn apply(
        self,
        id: Uuid,
        event: &mut Event,
        visit: &mut Visit<'_>,
    ) -> Answer<Self::Reply> {
        let (user, game) = (visit.caller.user, visit.caller.game()?);
        event.require_not_entered(user)?;
        if self.for_team && !event.settings().has_squads {
            return Err(bad_field("for_team", "unset, except in a 3×3 event").into());
        }
        let squad = if self.for_team {
            visit.team_squad_name(&self.squad).await?
        } else {
            self.squad.clone()
        };
        let (entrant, team) = match event.place_kept_for(user, &squad) {
            Some(kept) => (kept, None),
            None => apply_for_a_place(&self, (id, &squad), event, visit).await?,
        };
        if event.settings().has_squads {
            visit.note_entry((id, entrant), team).await?;
        }
        let deck = register_deck(&self, id, event.settings(), visit).await?;
        let clans = deck.iter().flat_map(|cards| game.clans_by_size(&Entry::of_cards(cards)));
        event.join(entrant, user, clans.map(String::from).collect())?;
        let tag = crate::people::find(&mut *visit.db, &[user]).await?.named(user).team_tag;
        event.note_team_tag(user, tag)?;
        Ok(v1::EnterTournamentResponse { entrant: Some(view::entrant(event.entrant(entrant)?)) })
    }
}

/// Returns the entrant, and the team that fields it.
async fn apply_for_a_place(
    request: &v1::EnterTournamentRequest,
    (id, squad): (Uuid, &str),
    event: &mut Event,
    visit: &mut Visit<'_>,
) -> Answer<(EntrantId, Option<Uuid>)> {
    let own = Person { name: visit.player.login.clone(), user: Some(visit.caller.user) };
    if !event.settings().has_squads {
        return Ok((event.apply(&own.name.clone(), vec![own])?, None));
    }
    if request.teammates.len() != SQUAD_SIZE - 1 {
        let expected = "two logins, unless that squad's captain has entered and named you";
        return Err(bad_field("teammates", expected).into());
    }
    let mut people = vec![own];
    for login in &request.teammates {
        people.push(person(visit, login).await?);
    }
    let teammates: Vec<_> = people[1..].iter().filter_map(|person| person.user).collect();
    let team = if request.for_team {
        Some(visit.call_up(&teammates, id, squad).await?)
    } else {
        squads::require_plain_name(squad)?;
        None
    };
    Ok((event.apply(squad, people)?, team))
}

pub(super) async fn person(visit: &mut Visit<'_>, login: &str) -> Answer<Person> {
    match accounts::with_login(&mut *visit.db, login).await {
        Ok(account) => Ok(Person { name: account.login, user: Some(account.id) }),
        Err(error @ AccountError::Database(_)) => Err(error.into()),
        Err(_) => Err(not_found(
            "ACCOUNT_NOT_FOUND",
            format!("no account has the login {}", excerpt(login)),
        )),
    }
}

/// The lock on the player's row keeps their own actor from disenchanting a card in between.
async fn register_deck(
    request: &v1::EnterTournamentRequest,
    id: Uuid,
    settings: &Settings,
    visit: &mut Visit<'_>,
) -> Answer<Option<Cards>> {
    let (user, game) = (visit.caller.user, visit.caller.game()?);
    let cards = if settings.is_paper && request.entry.is_none() && request.deck_id.is_empty() {
        return Ok(None);
    } else if settings.format == game.draft().format {
        visit.draft_run().await?.deck
    } else {
        let options = game.default_options(&settings.format)?;
        let presented = visit.present(&options, request.entry.as_ref(), &request.deck_id).await?;
        let entry = unpack(&presented.entry.unwrap_or_default())?;
        let cards = game.cards_needed(&options, &entry, visit.caller.now)?;
        collection::lock(&mut *visit.db, user, id, &cards).await?;
        cards
    };
    let promotion = settings.promotion.as_deref().and_then(|id| game.promotion(id));
    let of_promotion = promotion.map(|it| CardPool { sets: &it.sets, ..CardPool::default() });
    for pool in of_promotion.into_iter().chain([settings::card_pool(&settings.pool)]) {
        let outside = game.outside_pool(pool, &cards);
        if !outside.is_empty() {
            let message = format!("this event's card pool lacks: {}", outside.join("; "));
            return Err(unmet("OUTSIDE_THE_POOL", message));
        }
    }
    let sql = "INSERT INTO tournament_entries (tournament_id, user_id, deck) VALUES ($1, $2, $3)";
    sqlx::query(sql).bind(id).bind(user).bind(Json(&cards)).execute(&mut *visit.db).await?;
    Ok(Some(cards))
}

/// The verdict, and the games unless they were left out.
pub(super) fn read_score(score: Option<v1::Score>) -> Answer<(Verdict, Option<[u8; 2]>)> {
    let score = score.unwrap_or_default();
    let verdict = match score.verdict() {
        v1::TableVerdict::First => Verdict::First,
        v1::TableVerdict::Second => Verdict::Second,
        v1::TableVerdict::Draw => Verdict::Draw,
        v1::TableVerdict::DoubleLoss => Verdict::DoubleLoss,
        v1::TableVerdict::Unspecified => return Err(bad_field("score.verdict", "set").into()),
    };
    let games =
        [score.first_games, score.second_games].map(|won| won.try_into().unwrap_or(u8::MAX));
    Ok((verdict, Some(games).filter(|games| *games != [0, 0])))
}

impl Command for v1::CheckInRequest {
    type Reply = v1::CheckInResponse;

    fn address(&self) -> (&str, &str) {
        (&self.tournament_id, &self.idempotency_key)
    }

    async fn apply(self, _: Uuid, event: &mut Event, visit: &mut Visit<'_>) -> Answer<Self::Reply> {
        event.check_in(visit.caller.user, visit.caller.now)?;
        Ok(v1::CheckInResponse {})
    }
}

impl Command for v1::LeaveTournamentRequest {
    type Reply = v1::LeaveTournamentResponse;

    fn address(&self) -> (&str, &str) {
        (&self.tournament_id, &self.idempotency_key)
    }

    async fn apply(self, _: Uuid, event: &mut Event, visit: &mut Visit<'_>) -> Answer<Self::Reply> {
        event.leave(visit.caller.user)?;
        Ok(v1::LeaveTournamentResponse {})
    }
}

impl Command for v1::LockOrderRequest {
    type Reply = v1::LockOrderResponse;

    fn address(&self) -> (&str, &str) {
        (&self.tournament_id, &self.idempotency_key)
    }

    async fn apply(self, _: Uuid, event: &mut Event, visit: &mut Visit<'_>) -> Answer<Self::Reply> {
        let order = self.order.into_iter().map(|member| member as usize).collect();
        event.lock_order(visit.caller.user, self.round as usize, order)?;
        Ok(v1::LockOrderResponse {})
    }
}

impl Command for v1::ReportResultRequest {
    type Reply = v1::ReportResultResponse;

    fn address(&self) -> (&str, &str) {
        (&self.tournament_id, &self.idempotency_key)
    }

    async fn apply(self, _: Uuid, event: &mut Event, visit: &mut Visit<'_>) -> Answer<Self::Reply> {
        let (verdict, games) = read_score(self.score)?;
        event.report(visit.caller.user, self.round as usize, verdict, games)?;
        Ok(v1::ReportResultResponse {})
    }
}

impl Command for v1::CallJudgeRequest {
    type Reply = v1::CallJudgeResponse;

    fn address(&self) -> (&str, &str) {
        (&self.tournament_id, &self.idempotency_key)
    }

    async fn apply(self, _: Uuid, event: &mut Event, visit: &mut Visit<'_>) -> Answer<Self::Reply> {
        event.call_judge(visit.caller.user, &self.note, visit.caller.now)?;
        Ok(v1::CallJudgeResponse {})
    }
}
