//! gRPC-Web over HTTP/1.1, as a browser or stock Unity speaks it.

use croupier_client::v1::account_service_client::AccountServiceClient;
use croupier_client::v1::lobby_service_client::LobbyServiceClient;
use croupier_client::v1::match_service_client::MatchServiceClient;
use croupier_client::v1::{submit_response, watch_response, watch_session_response};
use croupier_client::{authorized, v1};
use croupier_engine::sim::Bot;
use croupier_engine::{Input, Seed, unpack};
use croupier_vanguard::bots::SensibleBot;
use croupier_vanguard::proto::Prompt;
use http::{Method, Request, Uri};
use hyper_util::client::legacy::Client;
use hyper_util::client::legacy::connect::HttpConnector;
use hyper_util::rt::TokioExecutor;
use tonic::body::Body;
use tonic_web::{GrpcWebCall, GrpcWebClientService};

use super::reason;
use crate::support::{Cluster, PASSWORD, request, trial_deck, within};

type Transport = GrpcWebClientService<Client<HttpConnector, GrpcWebCall<Body>>>;

/// A player who has nothing but HTTP/1.1.
struct Page {
    transport: Transport,
    origin: Uri,
    access_token: String,
}

impl Page {
    async fn register(cluster: &Cluster, login: &str) -> Self {
        let mut connector = HttpConnector::new();
        connector.set_nodelay(true);
        let transport =
            GrpcWebClientService::new(Client::builder(TokioExecutor::new()).build(connector));
        let origin: Uri = cluster.url(0).parse().unwrap();
        let mut accounts = AccountServiceClient::with_origin(transport.clone(), origin.clone());
        let request = v1::RegisterRequest {
            login: login.into(),
            password: PASSWORD.into(),
            ..Default::default()
        };
        let tokens = accounts.register(request).await.unwrap().into_inner().tokens.unwrap();
        Self { transport, origin, access_token: tokens.access_token }
    }

    fn matches(&self) -> MatchServiceClient<Transport> {
        MatchServiceClient::with_origin(self.transport.clone(), self.origin.clone())
    }

    async fn find_match(&self, deck: &str) -> String {
        let mut lobby =
            LobbyServiceClient::with_origin(self.transport.clone(), self.origin.clone());
        let join = v1::JoinQueueRequest {
            queue: "casual".into(),
            entry: Some(trial_deck(deck)),
            ..Default::default()
        };
        lobby.join_queue(authorized(&self.access_token, join)).await.unwrap();
        let watch = authorized(&self.access_token, v1::WatchSessionRequest::default());
        let mut sessions = lobby.watch_session(watch).await.unwrap().into_inner();
        loop {
            let frame = sessions.message().await.unwrap().unwrap().frame.unwrap();
            if let watch_session_response::Frame::Session(session) = frame
                && let Some(paired) = session.engagements.iter().find(|it| !it.match_id.is_empty())
            {
                return paired.match_id.clone();
            }
        }
    }

    async fn ticket(&self, match_id: &str) -> String {
        let request = v1::IssueTicketRequest { match_id: match_id.into() };
        let issued = self.matches().issue_ticket(authorized(&self.access_token, request)).await;
        issued.unwrap().into_inner().ticket
    }

    /// Plays until the server ends the stream. Returns the outcome and how many intents were accepted.
    async fn play(&self, match_id: &str) -> (v1::Outcome, usize) {
        let mut token = self.ticket(match_id).await;
        let watch = authorized(&token, v1::WatchRequest::default());
        let mut frames = self.matches().watch(watch).await.unwrap().into_inner();
        let mut bot = SensibleBot::new(Seed::from_number(1));
        let (mut last, mut answered_prompt, mut moves) = (v1::Update::default(), 0, 0);
        while let Some(response) = within("a frame", frames.message()).await.unwrap() {
            match response.frame.unwrap() {
                watch_response::Frame::Attached(attached) => token = attached.resume_token,
                watch_response::Frame::Update(update) => {
                    assert!(update.resync || update.seq == last.seq + 1);
                    last = update;
                }
                _ => {}
            }
            let prompt = last.prompt.as_ref().map(|prompt| unpack::<Prompt>(prompt).unwrap());
            let Some(prompt) = prompt.filter(|prompt| prompt.id > answered_prompt) else {
                continue;
            };
            answered_prompt = prompt.id;
            let intent = bot.decide(&unpack(last.view.as_ref().unwrap()).unwrap(), &prompt);
            let submit = authorized(&token, request(&prompt.id.to_string(), &intent));
            let result = self.matches().submit(submit).await.unwrap().into_inner().result;
            assert!(matches!(result, Some(submit_response::Result::Accepted(_))), "{result:?}");
            moves += 1;
        }
        (last.outcome.unwrap(), moves)
    }
}

#[tokio::test]
async fn a_whole_match_is_played_over_grpc_web() {
    let cluster = Cluster::start().await;
    let (kai, ren) = (
        Page::register(&cluster, "player-kai").await,
        Page::register(&cluster, "player-ren").await,
    );
    let paired = async { tokio::join!(kai.find_match("TD01"), ren.find_match("TD02")) };
    let (match_id, _) = within("a match", paired).await;
    let without_ticket = authorized(&kai.access_token, v1::LeaveRequest {});
    assert_eq!(reason(kai.matches().leave(without_ticket).await), "WRONG_TOKEN_KIND");

    let ((outcome, kais_moves), (same_outcome, rens_moves)) =
        tokio::join!(kai.play(&match_id), ren.play(&match_id));
    assert_eq!(outcome, same_outcome);
    assert!(outcome.results().any(|result| result == v1::SeatResult::Win), "{outcome:?}");
    let archive = cluster.archive(match_id.parse().unwrap()).await;
    let stored = archive.steps.iter().filter(|step| matches!(step.entry.input, Input::Intent(_)));
    assert_eq!(stored.count(), kais_moves + rens_moves);
    assert!(kais_moves > 10 && rens_moves > 10);
}

#[tokio::test]
async fn only_pages_of_an_allowed_origin_may_call_and_read_errors() {
    const ALLOWED: &str = "https://play.example.com";
    let cluster = Cluster::with(1, &[("public.allowed_origins", &format!("[{ALLOWED:?}]"))]).await;
    let client = Client::builder(TokioExecutor::new()).build_http::<String>();
    let headers_for = async |method: Method, origin: &str| {
        let request = Request::builder()
            .method(method)
            .uri(format!("{}/croupier.v1.AccountService/GetAccount", cluster.url(0)))
            .header("origin", origin)
            .header("access-control-request-method", "POST")
            .header("access-control-request-headers", "authorization,x-grpc-web")
            .header("content-type", "application/grpc-web+proto");
        client.request(request.body(String::new()).unwrap()).await.unwrap().into_parts().0.headers
    };

    let preflight = headers_for(Method::OPTIONS, ALLOWED).await;
    assert_eq!(preflight["access-control-allow-origin"], ALLOWED);
    assert_eq!(preflight["access-control-allow-headers"], "authorization,x-grpc-web");
    let foreign = headers_for(Method::OPTIONS, "https://other.example.com").await;
    assert!(!foreign.contains_key("access-control-allow-origin"));

    let refused = headers_for(Method::POST, ALLOWED).await;
    assert_eq!(refused["grpc-status"], "16");
    let exposed = refused["access-control-expose-headers"].to_str().unwrap();
    assert!(exposed.contains("grpc-status-details-bin"), "{exposed}");
}
