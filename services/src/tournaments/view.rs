//! An event as the protocol shows it. No deck, clan or locked order has a place in what everyone sees.

use croupier_engine::Timestamp;
use croupier_proto::v1::{self, BoardState, TournamentStage, TournamentView};
use croupier_tournament::{
    Board, Cause, Entrant, Event, Member, Score, Stage, Standing, Status, Table, Verdict,
};
use uuid::Uuid;

use super::settings;

pub(super) fn summary(id: Uuid, event: &Event) -> v1::Tournament {
    let head = &event.head;
    let round_ends_at = event.rounds.last().and_then(|round| round.ends_at);
    let (stage, ends_at) = match head.stage {
        Stage::Registration => (TournamentStage::Registration, event.starts_at()),
        Stage::Paired { begins_at } => (TournamentStage::Paired, Some(begins_at)),
        Stage::Playing => (TournamentStage::Playing, round_ends_at),
        Stage::Closing { ends_at } => (TournamentStage::Closing, Some(ends_at)),
        Stage::Finished => (TournamentStage::Finished, None),
        Stage::Cancelled => (TournamentStage::Cancelled, None),
    };
    let waiting = event.entrants.iter().filter(|it| it.status == Status::Waiting).count();
    v1::Tournament {
        tournament_id: id.to_string(),
        settings: Some(settings::show(event.settings())),
        settings_version: head.settings_version,
        organizer_id: head.organizer.to_string(),
        judge_ids: head.judges.iter().map(Uuid::to_string).collect(),
        sanctioned: head.is_sanctioned,
        stage: stage.into(),
        round: event.rounds.len() as u32,
        swiss_rounds: event.swiss_rounds(),
        cut: if head.seeds.is_empty() { event.cut_size() } else { head.seeds.len() as u32 },
        entrants: (event.entrants.len() - waiting) as u32,
        waiting: waiting as u32,
        check_in_opens_at_ms: event.check_in_opens_at().unwrap_or_default().millis(),
        stage_ends_at_ms: ends_at.unwrap_or_default().millis(),
        paused_at_ms: head.paused_at.unwrap_or_default().millis(),
        next_tournament_id: head.successor.map(String::from).unwrap_or_default(),
    }
}

/// With the last round that was posted.
pub fn whole(id: Uuid, event: &Event, now: Timestamp) -> TournamentView {
    TournamentView {
        tournament: Some(summary(id, event)),
        entrants: event.entrants.iter().map(entrant).collect(),
        round: round(event, event.rounds.len()),
        standings: standings(event),
        server_time_ms: now.millis(),
        partial: false,
        earlier_cut: (1..event.rounds.len())
            .filter(|number| event.rounds[number - 1].is_cut)
            .filter_map(|number| round(event, number))
            .collect(),
    }
}

/// What a watcher who has `before` needs. It is whole if anything has gone, which a part cannot say.
pub fn changes(before: &TournamentView, after: &TournamentView) -> TournamentView {
    fn changed<T: Clone + PartialEq>(before: &[T], after: &[T]) -> Vec<T> {
        let differs = |(index, it): &(usize, &T)| before.get(*index) != Some(it);
        after.iter().enumerate().filter(differs).map(|(_, it)| it.clone()).collect()
    }

    let shape = |view: &TournamentView| view.round.as_ref().map(|it| (it.round, it.tables.len()));
    let kept = after.entrants.iter().map(|it| it.entrant_id).take(before.entrants.len());
    let is_kept = kept.eq(before.entrants.iter().map(|it| it.entrant_id));
    let is_redrawn = shape(before) != shape(after) || before.earlier_cut != after.earlier_cut;
    if is_redrawn || !is_kept || after.standings.len() < before.standings.len() {
        return after.clone();
    }
    let round = before.round.as_ref().zip(after.round.as_ref()).map(|(before, after)| {
        let tables = changed(&before.tables, &after.tables);
        v1::TournamentRound { round: after.round, cut: after.cut, tables }
    });
    let is_reordered = before.standings != after.standings;
    TournamentView {
        tournament: after.tournament.clone(),
        entrants: changed(&before.entrants, &after.entrants),
        round,
        standings: if is_reordered { after.standings.clone() } else { Vec::new() },
        server_time_ms: after.server_time_ms,
        partial: true,
        earlier_cut: Vec::new(),
    }
}

pub(super) fn entrant(entrant: &Entrant) -> v1::Entrant {
    let status = match entrant.status {
        Status::Waiting => v1::EntrantStatus::Waiting,
        Status::Registered => v1::EntrantStatus::Registered,
        Status::Playing => v1::EntrantStatus::Playing,
        Status::Dropped => v1::EntrantStatus::Dropped,
        Status::Disqualified => v1::EntrantStatus::Disqualified,
    };
    let member = |member: &Member| v1::EntrantMember {
        name: member.name.clone(),
        user_id: member.user.map(String::from).unwrap_or_default(),
        team_tag: member.team_tag.clone(),
        joined: member.has_joined,
        checked_in: member.is_checked_in,
    };
    v1::Entrant {
        entrant_id: entrant.id.0,
        name: entrant.name.clone(),
        status: status.into(),
        members: entrant.members.iter().map(member).collect(),
    }
}

pub(super) fn standings(event: &Event) -> Vec<v1::TournamentStanding> {
    let standing = |(place, it): (u32, Standing)| v1::TournamentStanding {
        place,
        entrant_id: it.entrant.0,
        points: it.points,
        wins: it.wins,
        losses: it.losses,
        draws: it.draws,
        omw: it.opponents_match_win.fraction(),
        gw: it.game_win.fraction(),
        ogw: it.opponents_game_win.fraction(),
    };
    (1..).zip(event.standings()).map(standing).collect()
}

/// `number` counts from 1.
pub(super) fn round(event: &Event, number: usize) -> Option<v1::TournamentRound> {
    let round = event.rounds.get(number.checked_sub(1)?)?;
    let table = |(number, table): (u32, &Table)| v1::TournamentTable {
        table: number,
        first: table.first.0,
        second: table.second.map_or(0, |id| id.0),
        rematch: table.is_rematch,
        boards: table.boards.iter().map(board).collect(),
        score: event.score_of(table).map(score),
        survivor: table.survivor().filter(|_| round.is_cut).map_or(0, |id| id.0),
        extension: table.extension.try_into().ok(),
        judge_called: table.call.is_some(),
        first_order_locked: table.orders[0].is_some(),
        second_order_locked: table.orders[1].is_some(),
    };
    let tables = (1..).zip(&round.tables).map(table).collect();
    Some(v1::TournamentRound { round: number as u32, cut: round.is_cut, tables })
}

fn board(board: &Board) -> v1::TournamentBoard {
    v1::TournamentBoard {
        first_member: board.members[0] as u32,
        second_member: board.members[1] as u32,
        match_id: board.match_id().map(String::from).unwrap_or_default(),
        state: state_of(board).into(),
        score: board.decision.map(|decision| score(decision.score)),
        first_report: board.reports[0].map(score),
        second_report: board.reports[1].map(score),
    }
}

pub(super) fn state_of(board: &Board) -> BoardState {
    match board.decision.map(|decision| decision.cause) {
        None if board.is_disputed() => BoardState::Disputed,
        None => BoardState::Open,
        Some(Cause::Played) => BoardState::Played,
        Some(Cause::Reported) => BoardState::Reported,
        Some(Cause::Time) => BoardState::Time,
        Some(Cause::Forfeit) => BoardState::Forfeit,
        Some(Cause::Ruling) => BoardState::Ruling,
    }
}

fn score(Score { verdict, games }: Score) -> v1::Score {
    let verdict = match verdict {
        Verdict::First => v1::TableVerdict::First,
        Verdict::Second => v1::TableVerdict::Second,
        Verdict::Draw => v1::TableVerdict::Draw,
        Verdict::DoubleLoss => v1::TableVerdict::DoubleLoss,
    };
    v1::Score {
        verdict: verdict.into(),
        first_games: games[0].into(),
        second_games: games[1].into(),
    }
}
