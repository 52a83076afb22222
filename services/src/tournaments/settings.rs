//! An event's settings, between the protocol and the rules, checked against the content.

use std::time::Duration;

use croupier_engine::text::excerpt;
use croupier_engine::{Game, Timestamp, pack, span_of, unpack};
use croupier_proto::v1::{self, TournamentSettings};
use croupier_tournament::{Pool, Prize, Repeat, Settings};
use croupier_vanguard::Vanguard;
use croupier_vanguard::meta::CardPool;
use croupier_vanguard::proto::{Mode, Options};
use prost::Message;

use crate::economy::grants;
use crate::failures::{Answer, bad_field, not_found};
use crate::ledger::Changes;

const POOL_NAMES_MAX: usize = 100;
const PRIZE_AMOUNTS_MAX: usize = 10;
/// The start of the year 3000. More is a time in the wrong unit.
const TIME_MS_MAX: u64 = 32_503_680_000_000;

pub(super) fn read(given: TournamentSettings, game: &Vanguard) -> Answer<Settings> {
    let usual = Settings::named(&given.name);
    let format = game.format_id(&given.format)?.to_owned();
    let options: Options =
        given.match_options.as_ref().map(unpack).transpose()?.unwrap_or_default();
    let options = Options { format: format.clone(), mode: Mode::Unspecified.into(), ..options };
    if given.starts_at_ms > TIME_MS_MAX {
        return Err(bad_field("starts_at_ms", "in milliseconds since 1970").into());
    }
    let repeat = |it: v1::Recurrence| -> Answer<_> {
        Ok(Repeat { every: span("repeat.every", it.every)?.unwrap_or_default(), times: it.times })
    };
    Ok(Settings {
        name: usual.name,
        format,
        match_options: game.complete_options(options)?.encode_to_vec(),
        pool: read_pool(given.pool.unwrap_or_default(), game)?,
        promotion: read_promotion(given.promotion, game)?,
        has_squads: given.squads,
        is_paper: given.paper,
        best_of: given.best_of.max(1).try_into().unwrap_or(u8::MAX),
        is_manual: given.manual,
        capacity: if given.capacity == 0 { usual.capacity } else { given.capacity },
        waiting_list: given.waiting_list.unwrap_or(usual.waiting_list),
        starts_at: (given.starts_at_ms > 0).then(|| Timestamp::from_millis(given.starts_at_ms)),
        check_in: span("check_in", given.check_in)?.unwrap_or(usual.check_in),
        rounds: given.rounds,
        cut: given.cut,
        round_time: span("round_time", given.round_time)?.unwrap_or(usual.round_time),
        break_time: span("break_time", given.break_time)?.unwrap_or(usual.break_time),
        late_entry_rounds: given.late_entry_rounds,
        prizes: given.prizes.into_iter().map(|it| read_prize(it, game)).collect::<Answer<_>>()?,
        repeat: given.repeat.map(repeat).transpose()?,
    })
}

/// A start in the past would cancel the event at once.
pub(super) fn require_future_start(settings: &Settings, now: Timestamp) -> Answer<()> {
    if settings.starts_at.is_some_and(|start| start <= now) {
        let expected = format!("in the future: the server's time is {}", now.millis());
        return Err(bad_field("starts_at_ms", expected).into());
    }
    Ok(())
}

/// Time is told in whole milliseconds.
pub(super) fn span(field: &str, given: Option<prost_types::Duration>) -> Answer<Option<Duration>> {
    let read = |given| span_of(given).ok_or_else(|| bad_field(field, "zero or more"));
    Ok(given.map(read).transpose()?)
}

fn read_pool(given: v1::CardPool, game: &Vanguard) -> Answer<Pool> {
    let pool = Pool { sets: given.sets, clans: given.clans, banned: given.banned };
    if pool.sets.len() + pool.clans.len() + pool.banned.len() > POOL_NAMES_MAX {
        return Err(bad_field("pool", format!("of at most {POOL_NAMES_MAX} names")).into());
    }
    match game.unknown_in_pool(card_pool(&pool)) {
        Some(unknown) => Err(bad_field("pool", format!("of known names, and {unknown}")).into()),
        None => Ok(pool),
    }
}

pub(super) fn card_pool(Pool { sets, clans, banned }: &Pool) -> CardPool<'_> {
    CardPool { sets, clans, banned }
}

fn read_promotion(id: String, game: &Vanguard) -> Answer<Option<String>> {
    if !id.is_empty() && game.promotion(&id).is_none() {
        return Err(not_found(
            "PROMOTION_NOT_FOUND",
            format!("there is no promotion {}", excerpt(&id)),
        ));
    }
    Ok(Some(id).filter(|id| !id.is_empty()))
}

fn read_prize(given: v1::PlacePrize, game: &Vanguard) -> Answer<Prize> {
    let is_gain = given.amounts.iter().all(|it| it.amount > 0);
    if !is_gain || !(1..=PRIZE_AMOUNTS_MAX).contains(&given.amounts.len()) {
        return Err(
            bad_field("a prize", format!("1 to {PRIZE_AMOUNTS_MAX} amounts above zero")).into()
        );
    }
    let mut changes = Changes::default();
    for amount in &given.amounts {
        grants::check(game, amount)?;
        changes = changes.gain(&amount.asset, amount.amount);
    }
    Ok(Prize { up_to_place: given.up_to_place, amounts: changes.0 })
}

pub(super) fn show(settings: &Settings) -> TournamentSettings {
    let Pool { sets, clans, banned } = settings.pool.clone();
    let prize = |prize: &Prize| v1::PlacePrize {
        up_to_place: prize.up_to_place,
        amounts: Changes(prize.amounts.clone()).into_amounts(),
    };
    let repeat = |Repeat { every, times }| v1::Recurrence { every: every.try_into().ok(), times };
    TournamentSettings {
        name: settings.name.clone(),
        format: settings.format.clone(),
        match_options: Options::decode(&*settings.match_options).ok().as_ref().map(pack),
        pool: Some(v1::CardPool { sets, clans, banned }),
        promotion: settings.promotion.clone().unwrap_or_default(),
        squads: settings.has_squads,
        paper: settings.is_paper,
        best_of: settings.best_of.into(),
        manual: settings.is_manual,
        capacity: settings.capacity,
        waiting_list: Some(settings.waiting_list),
        starts_at_ms: settings.starts_at.unwrap_or_default().millis(),
        check_in: settings.check_in.try_into().ok(),
        rounds: settings.rounds,
        cut: settings.cut,
        round_time: settings.round_time.try_into().ok(),
        break_time: settings.break_time.try_into().ok(),
        late_entry_rounds: settings.late_entry_rounds,
        prizes: settings.prizes.iter().map(prize).collect(),
        repeat: settings.repeat.map(repeat),
    }
}
