//! The handlers, a file for each service. The guard has admitted every request that gets here.

mod account;
mod agents;
mod balance;
mod catalogue;
mod chat;
mod decks;
mod draft;
mod economy;
mod ladder;
mod lobby;
mod matches;
mod moderation;
mod organizer;
mod player;
mod profiles;
mod progress;
mod publishing;
mod releases;
mod replays;
mod runs;
mod social;
mod staff;
mod support;
mod system;
mod teams;
mod tournaments;

use std::sync::Arc;

use croupier_proto::v1::account_service_server::{self, AccountServiceServer};
use croupier_proto::v1::agent_service_server::{self, AgentServiceServer};
use croupier_proto::v1::balance_service_server::{self, BalanceServiceServer};
use croupier_proto::v1::catalogue_service_server::{self, CatalogueServiceServer};
use croupier_proto::v1::chat_service_server::{self, ChatServiceServer};
use croupier_proto::v1::deck_service_server::{self, DeckServiceServer};
use croupier_proto::v1::draft_service_server::{self, DraftServiceServer};
use croupier_proto::v1::economy_service_server::{self, EconomyServiceServer};
use croupier_proto::v1::ladder_service_server::{self, LadderServiceServer};
use croupier_proto::v1::lobby_service_server::{self, LobbyServiceServer};
use croupier_proto::v1::match_service_server::{self, MatchServiceServer};
use croupier_proto::v1::moderation_service_server::{self, ModerationServiceServer};
use croupier_proto::v1::organizer_service_server::{self, OrganizerServiceServer};
use croupier_proto::v1::profile_service_server::{self, ProfileServiceServer};
use croupier_proto::v1::progress_service_server::{self, ProgressServiceServer};
use croupier_proto::v1::publishing_service_server::{self, PublishingServiceServer};
use croupier_proto::v1::release_service_server::{self, ReleaseServiceServer};
use croupier_proto::v1::replay_service_server::{self, ReplayServiceServer};
use croupier_proto::v1::run_service_server::{self, RunServiceServer};
use croupier_proto::v1::social_service_server::{self, SocialServiceServer};
use croupier_proto::v1::staff_service_server::{self, StaffServiceServer};
use croupier_proto::v1::support_service_server::{self, SupportServiceServer};
use croupier_proto::v1::system_service_server::{self, SystemServiceServer};
use croupier_proto::v1::team_service_server::{self, TeamServiceServer};
use croupier_proto::v1::territory_service_server::{self, TerritoryServiceServer};
use croupier_proto::v1::tournament_service_server::{self, TournamentServiceServer};
use croupier_services::paging;
use futures_util::stream::BoxStream;
use tonic::service::Routes;
use tonic::{Response, Status};

use crate::context::Context;

pub const SERVICE_NAMES: &[&str] = &[
    account_service_server::SERVICE_NAME,
    agent_service_server::SERVICE_NAME,
    balance_service_server::SERVICE_NAME,
    catalogue_service_server::SERVICE_NAME,
    chat_service_server::SERVICE_NAME,
    deck_service_server::SERVICE_NAME,
    draft_service_server::SERVICE_NAME,
    economy_service_server::SERVICE_NAME,
    ladder_service_server::SERVICE_NAME,
    lobby_service_server::SERVICE_NAME,
    match_service_server::SERVICE_NAME,
    moderation_service_server::SERVICE_NAME,
    organizer_service_server::SERVICE_NAME,
    profile_service_server::SERVICE_NAME,
    progress_service_server::SERVICE_NAME,
    publishing_service_server::SERVICE_NAME,
    release_service_server::SERVICE_NAME,
    replay_service_server::SERVICE_NAME,
    run_service_server::SERVICE_NAME,
    social_service_server::SERVICE_NAME,
    staff_service_server::SERVICE_NAME,
    support_service_server::SERVICE_NAME,
    system_service_server::SERVICE_NAME,
    team_service_server::SERVICE_NAME,
    territory_service_server::SERVICE_NAME,
    tournament_service_server::SERVICE_NAME,
];

type Reply<T> = Result<Response<T>, Status>;
type Replies<T> = BoxStream<'static, Result<T, Status>>;

pub struct Api(Arc<Context>);

pub type Matches = MatchServiceServer<Api>;

pub fn matches(context: &Arc<Context>) -> Matches {
    let api = Api(Arc::clone(context));
    MatchServiceServer::new(api).max_decoding_message_size(context.limits.message_bytes)
}

pub fn routes(context: &Arc<Context>) -> Routes {
    let api = || Api(Arc::clone(context));
    let limit = context.limits.message_bytes;
    let release_limit = context.limits.message_bytes_for(publishing_service_server::SERVICE_NAME);
    Routes::new(AccountServiceServer::new(api()).max_decoding_message_size(limit))
        .add_service(AgentServiceServer::new(api()).max_decoding_message_size(limit))
        .add_service(BalanceServiceServer::new(api()).max_decoding_message_size(limit))
        .add_service(CatalogueServiceServer::new(api()).max_decoding_message_size(limit))
        .add_service(ChatServiceServer::new(api()).max_decoding_message_size(limit))
        .add_service(DeckServiceServer::new(api()).max_decoding_message_size(limit))
        .add_service(DraftServiceServer::new(api()).max_decoding_message_size(limit))
        .add_service(EconomyServiceServer::new(api()).max_decoding_message_size(limit))
        .add_service(LadderServiceServer::new(api()).max_decoding_message_size(limit))
        .add_service(LobbyServiceServer::new(api()).max_decoding_message_size(limit))
        .add_service(matches(context))
        .add_service(ModerationServiceServer::new(api()).max_decoding_message_size(limit))
        .add_service(OrganizerServiceServer::new(api()).max_decoding_message_size(limit))
        .add_service(ProfileServiceServer::new(api()).max_decoding_message_size(limit))
        .add_service(ProgressServiceServer::new(api()).max_decoding_message_size(limit))
        .add_service(PublishingServiceServer::new(api()).max_decoding_message_size(release_limit))
        .add_service(ReleaseServiceServer::new(api()).max_decoding_message_size(limit))
        .add_service(ReplayServiceServer::new(api()).max_decoding_message_size(limit))
        .add_service(RunServiceServer::new(api()).max_decoding_message_size(limit))
        .add_service(SocialServiceServer::new(api()).max_decoding_message_size(limit))
        .add_service(StaffServiceServer::new(api()).max_decoding_message_size(limit))
        .add_service(SupportServiceServer::new(api()).max_decoding_message_size(limit))
        .add_service(SystemServiceServer::new(api()).max_decoding_message_size(limit))
        .add_service(TeamServiceServer::new(api()).max_decoding_message_size(limit))
        .add_service(TerritoryServiceServer::new(api()).max_decoding_message_size(limit))
        .add_service(TournamentServiceServer::new(api()).max_decoding_message_size(limit))
}
