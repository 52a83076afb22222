//! One admitted hook, from its intent to its answer. Whatever goes wrong, the answer is `{}`, which decides nothing.

use std::sync::Arc;
use std::time::Duration;

use croupier_engine::Any;
use croupier_engine::hooks::{Decision, Hook, Wait};
use croupier_proto::v1::{Failure, SubmitRequest, submit_response};
use croupier_services::agents::{self, Bearer};
use futures_util::StreamExt;
use serde_json::{Value, json};
use tokio::sync::oneshot;
use tokio::time::{Instant, timeout};
use uuid::Uuid;

use crate::context::Context;
use crate::metrics;

/// Enough for a commit, so that one agent's reports keep their order. A slower one goes on unwatched.
const REPORT_PATIENCE: Duration = Duration::from_millis(250);
/// Just under the 120 s that a hook is told to wait. A game's own deadline comes sooner.
const DECISION_PATIENCE: Duration = Duration::from_secs(115);

pub struct Call {
    pub bearer: Bearer,
    pub hook: Hook,
}

impl Call {
    pub async fn answer(self, context: Arc<Context>) -> Value {
        let patience = if self.hook.wait.is_some() { DECISION_PATIENCE } else { REPORT_PATIENCE };
        let (caller, answer) = oneshot::channel();
        // A task of its own outlives a caller who hangs up, and can then withdraw their request.
        tokio::spawn(self.carry_out(context, caller));
        match timeout(patience, answer).await {
            Ok(Ok(answer)) => answer,
            _ => json!({}),
        }
    }

    async fn carry_out(self, context: Arc<Context>, mut caller: oneshot::Sender<Value>) {
        let Self { bearer, hook: Hook { intent, wait } } = self;
        let submitted = submit(&context, bearer, intent).await;
        let Some(wait) = wait else { return };
        let decision = match submitted {
            Ok(false) => return,
            // It may have been stored all the same.
            Err(_) => Decision::Pending,
            Ok(true) => tokio::select! {
                decision = watch(&context, bearer, &*wait) => decision,
                () = caller.closed() => Decision::Pending,
                () = context.stopping.cancelled() => Decision::Pending,
            },
        };
        match decision {
            Decision::Reply(reply) => {
                if matches!(agents::is_revoked(&context.database, bearer).await, Ok(false)) {
                    let _ = caller.send(reply);
                }
            }
            Decision::Abstain => {}
            Decision::Pending => {
                drop(caller);
                // If this fails too, the game's deadline ends the request.
                let _ = submit(&context, bearer, wait.withdrawal()).await;
            }
        }
    }
}

/// Whether the game accepted the intent.
async fn submit(context: &Context, bearer: Bearer, intent: Any) -> Result<bool, Failure> {
    let request = SubmitRequest {
        intent_id: Uuid::new_v4().to_string(),
        intent: Some(intent),
        // It is only retried within one call to the cluster, so its receipt cannot be too old.
        seen_seq: u64::MAX,
        ..SubmitRequest::default()
    };
    let began = Instant::now();
    let answer = context.node.submit_as_agent(bearer.match_id, bearer.agent(), request).await;
    metrics::intent_answered(&answer, began.elapsed());
    Ok(matches!(answer?.result, Some(submit_response::Result::Accepted(_))))
}

/// `Pending` if the instance cannot be followed to a decision.
async fn watch(context: &Context, bearer: Bearer, wait: &dyn Wait) -> Decision {
    let Ok(mut feed) = context.node.attach_as_agent(bearer.match_id, bearer.agent()).await else {
        return Decision::Pending;
    };
    while let Some(Ok(update)) = feed.next().await {
        match update.view.map(|view| wait.judge(&view)) {
            None | Some(Decision::Pending) => {}
            Some(decision) => return decision,
        }
    }
    Decision::Pending
}
