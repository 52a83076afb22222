//! Between the engine's types and the protocol's.

use croupier_engine::{AgentId, Outcome, Receipt, Rejection, Seat, SeatResult, Update, Viewer};
use croupier_proto::cluster::v1::call::Request;
use croupier_proto::cluster::v1::match_request::Action;
use croupier_proto::cluster::v1::reply::Body;
use croupier_proto::cluster::v1::{
    MatchRequest, Reply, TeamRequest, TournamentRequest, team_request, tournament_request,
};
use croupier_proto::v1::{self, Failure, submit_response};
use tonic::Code;
use uuid::Uuid;

use crate::failures;

pub(crate) fn match_request(seat: Option<Seat>, action: Action) -> Request {
    let seat = seat.map(|seat| seat.0.into());
    Request::Match(MatchRequest { seat, agent: None, action: Some(action) })
}

pub(crate) fn agent_request(agent: AgentId, action: Action) -> Request {
    Request::Match(MatchRequest { seat: None, agent: Some(agent.0), action: Some(action) })
}

pub(crate) fn tournament_request(user: Uuid, action: tournament_request::Action) -> Request {
    Request::Tournament(TournamentRequest { user_id: user.into(), action: Some(action) })
}

pub(crate) fn team_request(user: Uuid, action: team_request::Action) -> Request {
    Request::Team(TeamRequest { user_id: user.into(), action: Some(action) })
}

/// The message that an actor has answered a change with.
pub(crate) fn changed<R: prost::Message + Default>(reply: Reply) -> Result<R, Failure> {
    match reply.body {
        Some(Body::Changed(reply)) => R::decode(&*reply).map_err(|_| failures::not_understood()),
        _ => Err(failures::not_understood()),
    }
}

/// `None` unless the request is for a match and its seat is one of `seats`.
pub(crate) fn open_match_request(request: Request, seats: u8) -> Option<(Viewer, Action)> {
    let Request::Match(MatchRequest { seat, agent, action }) = request else {
        return None;
    };
    let viewer = match seat {
        Some(seat) => Viewer::Seat(Seat(u8::try_from(seat).ok().filter(|&seat| seat < seats)?)),
        None => agent.map(AgentId).map_or(Viewer::Spectator, Viewer::Agent),
    };
    Some((viewer, action?))
}

pub(crate) fn verdict(verdict: Result<Receipt, Rejection>) -> Body {
    let result = match verdict {
        Ok(Receipt { seq }) => submit_response::Result::Accepted(v1::Accepted { seq }),
        Err(rejection) => submit_response::Result::Rejected(rejected(rejection)),
    };
    Body::Verdict(v1::SubmitResponse { result: Some(result) })
}

pub fn rejected(Rejection { reason, message, details }: Rejection) -> v1::Rejected {
    v1::Rejected { reason: reason.into(), message, details }
}

pub fn update(update: Update) -> v1::Update {
    let Update { seq, at, resync, events, view, prompt, outcome: ended } = update;
    let outcome = ended.map(outcome);
    v1::Update { seq, at_ms: at.millis(), resync, events, view, prompt, outcome }
}

pub fn outcome(Outcome { results, reason }: Outcome) -> v1::Outcome {
    let result = |result| match result {
        SeatResult::Win => v1::SeatResult::Win,
        SeatResult::Loss => v1::SeatResult::Loss,
        SeatResult::Draw => v1::SeatResult::Draw,
        SeatResult::NoContest => v1::SeatResult::NoContest,
    };
    v1::Outcome { results: results.into_iter().map(result).map(i32::from).collect(), reason }
}

/// A game's refusal of a query or a queue entry, which fails the whole call.
pub fn refusal(Rejection { reason, message, details }: Rejection) -> Failure {
    Failure { details, ..Failure::new(Code::InvalidArgument, reason, message) }
}
