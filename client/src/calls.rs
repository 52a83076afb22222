//! The calls that need only a request and an access token.

use prost::{Message, Name};
use tonic::Request;
use tonic::codegen::http::uri::PathAndQuery;
use tonic_prost::ProstCodec;

use crate::{Client, Failure, Raw, v1};

/// A request that [`Client::ask`] can send.
pub trait Call: Message + Name + Clone + 'static {
    type Response: Message + Default + 'static;
    const SERVICE: &str;
}

/// For an `idempotency_key`.
pub fn new_key() -> String {
    uuid::Uuid::new_v4().to_string()
}

impl Client {
    /// Sends the request until a node answers. Its `idempotency_key`, if it has one, makes that safe.
    pub async fn ask<C: Call>(&self, request: C) -> Result<C::Response, Failure> {
        let path = format!("/croupier.v1.{}/{}", C::SERVICE, C::NAME.trim_end_matches("Request"));
        let path = &PathAndQuery::try_from(path).expect("protobuf names fit in a path");
        let attempt = |raw: Raw, request: Request<C>| async move {
            let mut grpc = tonic::client::Grpc::new(raw.0);
            grpc.ready().await.map_err(|error| tonic::Status::unavailable(error.to_string()))?;
            grpc.unary(request, path.clone(), ProstCodec::default()).await
        };
        self.call_signed_in(request, attempt).await
    }
}

macro_rules! calls {
    ($service:literal: $($request:ident => $response:ident,)*) => {$(
        impl Call for v1::$request {
            type Response = v1::$response;
            const SERVICE: &str = $service;
        }
    )*};
}

calls! { "AccountService":
    GetAccountRequest => GetAccountResponse,
    ListSessionsRequest => ListSessionsResponse,
    EndSessionRequest => EndSessionResponse,
    LogoutEverywhereRequest => LogoutEverywhereResponse,
    ChangePasswordRequest => ChangePasswordResponse,
    NewTotpSecretRequest => NewTotpSecretResponse,
    EnableTotpRequest => EnableTotpResponse,
    DisableTotpRequest => DisableTotpResponse,
    ExportDataRequest => ExportDataResponse,
    DeleteAccountRequest => DeleteAccountResponse,
}

calls! { "AgentService":
    CreateAgentTokenRequest => CreateAgentTokenResponse,
    ListAgentTokensRequest => ListAgentTokensResponse,
    RevokeAgentTokenRequest => RevokeAgentTokenResponse,
}

calls! { "BalanceService":
    ListPollsRequest => ListPollsResponse,
    CastVoteRequest => CastVoteResponse,
    CreatePollRequest => CreatePollResponse,
    ClosePollRequest => ClosePollResponse,
    GetBanListsRequest => GetBanListsResponse,
    SetBanListRequest => SetBanListResponse,
    GetBalanceReportRequest => GetBalanceReportResponse,
    GetActivityReportRequest => GetActivityReportResponse,
}

calls! { "CatalogueService":
    ConsultRequest => ConsultResponse,
}

calls! { "ChatService":
    SendMessageRequest => SendMessageResponse,
    ListMessagesRequest => ListMessagesResponse,
    ListConversationsRequest => ListConversationsResponse,
    DeleteMessageRequest => DeleteMessageResponse,
    ReadChatLogRequest => ReadChatLogResponse,
}

calls! { "DeckService":
    SaveDeckRequest => SaveDeckResponse,
    DeleteDeckRequest => DeleteDeckResponse,
    ListDecksRequest => ListDecksResponse,
    GetDeckRequest => GetDeckResponse,
    ReadDeckListRequest => ReadDeckListResponse,
    ListPublicDecksRequest => ListPublicDecksResponse,
    RecordDeckViewRequest => RecordDeckViewResponse,
    LikeDeckRequest => LikeDeckResponse,
}

calls! { "EconomyService":
    GetShopRequest => GetShopResponse,
    GetWalletRequest => GetWalletResponse,
    ListLedgerRequest => ListLedgerResponse,
    GetSettlementRequest => GetSettlementResponse,
    ClaimStarterRequest => ClaimStarterResponse,
    BuyTrialDeckRequest => BuyTrialDeckResponse,
    BuyBoostersRequest => BuyBoostersResponse,
    OpenBoosterRequest => OpenBoosterResponse,
    ListOpeningsRequest => ListOpeningsResponse,
    GetCollectionRequest => GetCollectionResponse,
    CraftRequest => CraftResponse,
    DisenchantRequest => DisenchantResponse,
}

calls! { "DraftService":
    GetDraftRunRequest => GetDraftRunResponse,
    StartDraftRunRequest => StartDraftRunResponse,
    SetDraftDeckRequest => SetDraftDeckResponse,
    RetireDraftRunRequest => RetireDraftRunResponse,
}

calls! { "LadderService":
    GetRankRequest => GetRankResponse,
    GetLeaderboardRequest => GetLeaderboardResponse,
}

calls! { "LobbyService":
    ListQueuesRequest => ListQueuesResponse,
    InviteRequest => InviteResponse,
    AnswerInvitationRequest => AnswerInvitationResponse,
    ChooseDeckRequest => ChooseDeckResponse,
}

calls! { "ModerationService":
    MuteUserRequest => MuteUserResponse,
    UnmuteUserRequest => UnmuteUserResponse,
    BanUserRequest => BanUserResponse,
    UnbanUserRequest => UnbanUserResponse,
    ListSanctionsRequest => ListSanctionsResponse,
    SearchUsersRequest => SearchUsersResponse,
    ReadUserLedgerRequest => ReadUserLedgerResponse,
    ReadUserMatchesRequest => ReadUserMatchesResponse,
    ReadUserAddressesRequest => ReadUserAddressesResponse,
    ListFlagsRequest => ListFlagsResponse,
    ReviewFlagRequest => ReviewFlagResponse,
}

calls! { "OrganizerService":
    CreateTournamentRequest => CreateTournamentResponse,
    ManageTournamentRequest => ManageTournamentResponse,
    ExportSheetRequest => ExportSheetResponse,
    ListTournamentLogRequest => ListTournamentLogResponse,
}

calls! { "ProfileService":
    GetProfileRequest => GetProfileResponse,
    SetPrivacyRequest => SetPrivacyResponse,
}

calls! { "ProgressService":
    GetProgressRequest => GetProgressResponse,
    ListAchievementsRequest => ListAchievementsResponse,
    ListCosmeticsRequest => ListCosmeticsResponse,
    EquipCosmeticRequest => EquipCosmeticResponse,
}

calls! { "PublishingService":
    CreateReleaseRequest => CreateReleaseResponse,
    ListReleasesRequest => ListReleasesResponse,
    PublishReleaseRequest => PublishReleaseResponse,
    RollBackChannelRequest => RollBackChannelResponse,
    SaveArticleRequest => SaveArticleResponse,
    DeleteArticleRequest => DeleteArticleResponse,
    SetServiceNoticeRequest => SetServiceNoticeResponse,
}

calls! { "ReleaseService":
    GetManifestRequest => GetManifestResponse,
    ListArticlesRequest => ListArticlesResponse,
    GetServiceStatusRequest => GetServiceStatusResponse,
}

calls! { "ReplayService":
    ListMatchesRequest => ListMatchesResponse,
    GetReplayRequest => GetReplayResponse,
    DownloadReplayRequest => DownloadReplayResponse,
    ShareReplayRequest => ShareReplayResponse,
}

calls! { "RunService":
    GetGameProfileRequest => GetGameProfileResponse,
    ListCheckpointsRequest => ListCheckpointsResponse,
    LoadCheckpointRequest => LoadCheckpointResponse,
    OperateRequest => OperateResponse,
}

calls! { "SocialService":
    AddFriendRequest => AddFriendResponse,
    RemoveFriendRequest => RemoveFriendResponse,
    BlockUserRequest => BlockUserResponse,
    DismissNotificationsRequest => DismissNotificationsResponse,
}

calls! { "StaffService":
    SetRoleRequest => SetRoleResponse,
    IssueResetCodeRequest => IssueResetCodeResponse,
    GrantRequest => GrantResponse,
    ListAuditLogRequest => ListAuditLogResponse,
    GetClusterRequest => GetClusterResponse,
}

calls! { "SupportService":
    ListOwnSanctionsRequest => ListOwnSanctionsResponse,
    OpenTicketRequest => OpenTicketResponse,
    ListOwnTicketsRequest => ListOwnTicketsResponse,
    GetOwnTicketRequest => GetOwnTicketResponse,
    ReplyToTicketRequest => ReplyToTicketResponse,
    ListTicketsRequest => ListTicketsResponse,
    ReadTicketRequest => ReadTicketResponse,
    HandleTicketRequest => HandleTicketResponse,
}

calls! { "TeamService":
    GetTeamRulesRequest => GetTeamRulesResponse,
    ListTeamsRequest => ListTeamsResponse,
    GetTeamRequest => GetTeamResponse,
    GetMembershipRequest => GetMembershipResponse,
    ListTeamLogRequest => ListTeamLogResponse,
    CreateTeamRequest => CreateTeamResponse,
    JoinTeamRequest => JoinTeamResponse,
    WithdrawFromTeamRequest => WithdrawFromTeamResponse,
    LeaveTeamRequest => LeaveTeamResponse,
    ManageTeamRequest => ManageTeamResponse,
}

calls! { "TerritoryService":
    GetTerritoriesRequest => GetTerritoriesResponse,
}

calls! { "TournamentService":
    ListTournamentsRequest => ListTournamentsResponse,
    GetTournamentRequest => GetTournamentResponse,
    GetTournamentArchiveRequest => GetTournamentArchiveResponse,
    ListPromotionsRequest => ListPromotionsResponse,
    EnterTournamentRequest => EnterTournamentResponse,
    CheckInRequest => CheckInResponse,
    LeaveTournamentRequest => LeaveTournamentResponse,
    LockOrderRequest => LockOrderResponse,
    ReportResultRequest => ReportResultResponse,
    CallJudgeRequest => CallJudgeResponse,
}
