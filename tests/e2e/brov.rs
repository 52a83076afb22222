//! A coding agent's hooks over plain HTTP, and the owner who decides its requests.

use croupier_brov::proto::intent::Action;
use croupier_brov::proto::{Approve, BotState, Entry, Intent, Request, View};
use croupier_client::{Event, MatchStream, Verdict, authorized, v1};
use croupier_engine::{pack, unpack};
use http::StatusCode;
use http_body_util::BodyExt;
use hyper_util::client::legacy::Client;
use hyper_util::rt::TokioExecutor;
use serde_json::{Value, json};
use tokio::task::JoinHandle;

use crate::support::{Cluster, Player, submit, within};

const QUEUE: (&str, &str) = ("queues.brov.game", "brov");

/// `None` if the connection broke.
type Reply = Option<(StatusCode, Value)>;

/// Posts in the background. Aborting that hangs up.
fn post(url: &str, token: &str, body: impl ToString) -> JoinHandle<Reply> {
    let request = http::Request::post(format!("{url}/hooks/brov"));
    let request = request.header("authorization", format!("Bearer {token}"));
    let request = request.body(body.to_string()).unwrap();
    tokio::spawn(async move {
        let client = Client::builder(TokioExecutor::new()).build_http();
        loop {
            let (head, body) = client.request(request.clone()).await.ok()?.into_parts();
            let json = serde_json::from_slice(&body.collect().await.ok()?.to_bytes()).unwrap();
            // A busy machine may take too long over the token.
            if head.status != StatusCode::SERVICE_UNAVAILABLE {
                return Some((head.status, json));
            }
        }
    })
}

async fn reply(call: JoinHandle<Reply>) -> Reply {
    within("a hook's reply", call).await.unwrap()
}

async fn refusal(call: JoinHandle<Reply>) -> (u16, Value) {
    let (status, body) = reply(call).await.unwrap();
    (status.as_u16(), body["error"]["reason"].clone())
}

fn nothing() -> Reply {
    Some((StatusCode::OK, json!({})))
}

fn hook(event: &str) -> Value {
    json!({
        "hook_event_name": event,
        "session_id": "one",
        "cwd": "/src/shop",
        "tool_name": "Bash",
        "tool_input": {"command": "make deploy"},
        "transcript_path": "/private/transcript",
        "prompt": "a private prompt",
        "tool_response": {"stdout": "private output"},
        "error": "a private failure",
        "last_assistant_message": "a private answer",
    })
}

fn approval(request: &Request) -> Intent {
    Action::Approve(Approve { request_id: request.id }).into()
}

struct Owner {
    player: Player,
    match_id: String,
    stream: MatchStream,
}

impl Owner {
    async fn join(cluster: &Cluster, queue: &str) -> Self {
        let player = cluster.player(0).await;
        let match_id = player.client.find_match(queue, pack(&Entry {})).await.unwrap();
        let stream = player.client.play(&match_id).await.unwrap();
        Self { player, match_id, stream }
    }

    fn token_request(&self) -> v1::CreateAgentTokenRequest {
        v1::CreateAgentTokenRequest { match_id: self.match_id.clone(), name: "laptop".into() }
    }

    async fn token(&self) -> v1::CreateAgentTokenResponse {
        self.player.client.ask(self.token_request()).await.unwrap()
    }

    async fn next(&mut self) -> Event {
        within("the owner's stream", self.stream.next()).await.unwrap().unwrap()
    }

    async fn until<T>(&mut self, find: impl Fn(View) -> Option<T>) -> T {
        loop {
            if let Event::Update(v1::Update { view: Some(view), .. }) = self.next().await
                && let Some(found) = find(unpack(&view).unwrap())
            {
                return found;
            }
        }
    }

    async fn until_it_shows(&mut self, state: BotState) {
        self.until(|view| (view.scene?.display?.state() == state).then_some(())).await;
    }

    async fn request(&mut self, id: u64) -> Request {
        self.until(|view| view.desk?.requests.into_iter().find(|request| request.id == id)).await
    }

    async fn approve(&mut self, request: &Request) -> Result<(), String> {
        self.stream.submit(pack(&approval(request))).unwrap();
        loop {
            let Event::Answer(answer) = self.next().await else { continue };
            return match answer.verdict {
                Verdict::Accepted { .. } => Ok(()),
                Verdict::Rejected(rejected) => Err(rejected.reason),
                Verdict::Failed(failure) => Err(failure.reason),
            };
        }
    }
}

#[tokio::test]
async fn only_the_owner_allows_a_tool_and_nothing_private_is_stored() {
    let cluster = Cluster::steady(1, &[QUEUE]).await;
    let (mut owner, url) = (Owner::join(&cluster, "brov").await, cluster.url(0));
    let token = owner.token().await.secret;
    for (event, state) in [
        ("UserPromptSubmit", BotState::Thinking),
        ("PostToolUse", BotState::Working),
        ("StopFailure", BotState::Error),
        ("PostToolUseFailure", BotState::Working),
        ("Stop", BotState::Finished),
    ] {
        assert_eq!(reply(post(&url, &token, hook(event))).await, nothing());
        owner.until_it_shows(state).await;
    }

    let call = post(&url, &token, hook("PermissionRequest"));
    let request = owner.request(1).await;
    assert!(request.tool == "Bash" && request.input.contains("make deploy"));

    let stranger = cluster.player(0).await.client;
    let ticket = stranger.ticket(&owner.match_id).await.unwrap().ticket;
    let intent = Some(pack(&approval(&request)));
    let attempt = v1::SubmitRequest { intent_id: "1".into(), intent, ..Default::default() };
    for (credential, reason) in [(&ticket, "NOT_A_PLAYER"), (&token, "TOKEN_INVALID")] {
        assert_eq!(submit(&stranger.raw(), credential, &attempt).await.unwrap_err().reason, reason);
    }
    assert_eq!(stranger.ask(owner.token_request()).await.unwrap_err().reason, "MATCH_NOT_FOUND");
    assert!(!call.is_finished());

    owner.approve(&request).await.unwrap();
    let output = json!({"hookEventName": "PermissionRequest", "decision": {"behavior": "allow"}});
    assert_eq!(reply(call).await, Some((StatusCode::OK, json!({"hookSpecificOutput": output}))));

    let call = post(&url, &token, hook("PermissionRequest"));
    let request = owner.request(2).await;
    call.abort();
    owner.until_it_shows(BotState::Working).await;
    assert_eq!(owner.approve(&request).await.unwrap_err(), "NO_SUCH_REQUEST");

    // The state, and so any snapshot, is made of nothing but the journal.
    let sql = "SELECT string_agg(encode(entry, 'escape'), '') FROM journal";
    let journal: String = sqlx::query_scalar(sql).fetch_one(&cluster.database).await.unwrap();
    assert!(journal.contains("make deploy"));
    assert!(!journal.contains("private") && !cluster.log(0).contains("private"));
}

#[tokio::test]
async fn a_revoked_token_and_a_bad_call_are_refused() {
    let cluster = Cluster::steady(1, &[QUEUE]).await;
    let (mut owner, url) = (Owner::join(&cluster, "brov").await, cluster.url(0));
    let v1::CreateAgentTokenResponse { token, secret } = owner.token().await;
    let revoke = v1::RevokeAgentTokenRequest { token_id: token.unwrap().token_id };
    let client = owner.player.client.clone();

    assert_eq!(refusal(post(&url, &secret, "{")).await, (400, "MALFORMED_HOOK".into()));
    let huge = " ".repeat(4 * 1024 * 1024 + 1);
    assert_eq!(refusal(post(&url, &secret, huge)).await, (413, "MESSAGE_TOO_LARGE".into()));
    let mut accounts = client.raw().accounts();
    let opened = accounts.get_account(authorized(&secret, v1::GetAccountRequest {})).await;
    assert_eq!(opened.unwrap_err().code(), tonic::Code::Unauthenticated);

    for _ in 1..8 {
        owner.token().await;
    }
    assert_eq!(client.ask(owner.token_request()).await.unwrap_err().reason, "TOO_MANY_TOKENS");
    cluster.player(0).await.client.ask(revoke.clone()).await.unwrap();
    let held = post(&url, &secret, hook("PermissionRequest"));
    let request = owner.request(1).await;

    client.ask(revoke).await.unwrap();
    assert_eq!(refusal(post(&url, &secret, hook("Stop"))).await, (401, "TOKEN_INVALID".into()));
    owner.approve(&request).await.unwrap();
    assert_eq!(reply(held).await, nothing());
    let list = v1::ListAgentTokensRequest { match_id: owner.match_id.clone() };
    assert_eq!(client.ask(list).await.unwrap().tokens.len(), 7);
    owner.token().await;
}

#[tokio::test]
async fn with_a_timeout_or_a_nodes_death_nothing_is_allowed() {
    let hasty =
        [("queues.hasty.game", "brov"), ("queues.hasty.options.request_timeout_ms", "1000")];
    let mut cluster = Cluster::with(2, &[QUEUE, hasty[0], hasty[1], ("cluster.lease", "6s")]).await;

    let mut owner = Owner::join(&cluster, "hasty").await;
    let call = post(&cluster.url(0), &owner.token().await.secret, hook("PermissionRequest"));
    let request = owner.request(1).await;
    assert_eq!(reply(call).await, nothing());
    assert_eq!(owner.approve(&request).await.unwrap_err(), "NO_SUCH_REQUEST");

    let mut owner = Owner::join(&cluster, "brov").await;
    let token = owner.token().await.secret;
    let doomed = cluster.owner(owner.match_id.parse().unwrap()).await;
    let through_doomed = post(&cluster.url(doomed), &token, hook("PermissionRequest"));
    let first = owner.request(1).await;
    let through_survivor = post(&cluster.url(1 - doomed), &token, hook("PermissionRequest"));
    let second = owner.request(2).await;
    cluster.kill(doomed).await;

    assert_eq!(reply(through_doomed).await, None);
    assert_eq!(reply(through_survivor).await, nothing());
    for request in [first, second] {
        assert_eq!(owner.approve(&request).await.unwrap_err(), "NO_SUCH_REQUEST");
    }
}
