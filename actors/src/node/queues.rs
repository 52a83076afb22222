//! A node's calls to queues.

use croupier_proto::cluster::v1::call::Request;
use croupier_proto::cluster::v1::reply::Body;
use croupier_proto::cluster::v1::{Application, PresentDeck, Profile, QueueRequest, queue_request};
use croupier_proto::v1::{self, Failure};
use croupier_services::queues::Stakes;
use croupier_vanguard::Vanguard;
use futures_util::future::try_join_all;
use uuid::Uuid;

use super::Node;
use crate::games::Queue;
use crate::{Library, QueueSpec, failures, wire};

const REGION_BYTES_MAX: usize = 16;
const PING_MS_MAX: u32 = 1000;

impl Node {
    pub async fn queues(&self) -> Result<Vec<v1::Queue>, Failure> {
        let described = self.resources.queues.values().map(|spec| describe(spec, self.library()));
        let mut queues = try_join_all(described).await?;
        queues.sort_by(|one, other| one.name.cmp(&other.name));
        Ok(queues)
    }

    pub async fn join_queue(
        &self,
        user: Uuid,
        request: v1::JoinQueueRequest,
    ) -> Result<v1::Engagement, Failure> {
        let queue = QueueSpec::id_of(&request.queue);
        let is_plain = |letter: char| letter.is_ascii_alphanumeric() || letter == '-';
        if request.region.len() > REGION_BYTES_MAX || !request.region.chars().all(is_plain) {
            let expected = format!("up to {REGION_BYTES_MAX} letters, digits and dashes");
            return Err(croupier_services::failures::bad_field("region", expected));
        }
        let (region, ping_ms) =
            (request.region.to_ascii_lowercase(), request.ping_ms.min(PING_MS_MAX));
        let mut application = match self.resources.queues.get(&queue) {
            Some(spec) if spec.game == Vanguard::ID => {
                let (options, is_draft) = (spec.options.clone(), spec.stakes == Stakes::Draft);
                self.change(user, PresentDeck { request: Some(request), options, is_draft }).await?
            }
            _ => Application { entry: request.entry, ..Application::default() },
        };
        application.profile =
            Some(Profile { region, ping_ms, ..application.profile.unwrap_or_default() });
        match self.call_queue(queue, user, queue_request::Action::Join(application)).await? {
            Some(Body::Engagement(engagement)) => Ok(engagement),
            _ => Err(failures::not_understood()),
        }
    }

    pub async fn leave_queue(
        &self,
        user: Uuid,
        request: v1::LeaveQueueRequest,
    ) -> Result<(), Failure> {
        let queue = QueueSpec::id_of(&request.queue);
        self.call_queue(queue, user, queue_request::Action::Leave(request)).await.map(drop)
    }

    async fn call_queue(
        &self,
        queue: Uuid,
        user: Uuid,
        action: queue_request::Action,
    ) -> Result<Option<Body>, Failure> {
        // Checked here too, so that made-up names activate no actors.
        if !self.resources.queues.contains_key(&queue) {
            return Err(failures::queue_not_found());
        }
        let request = Request::Queue(QueueRequest { user_id: user.into(), action: Some(action) });
        Ok(self.router.call(queue, request).await?.body)
    }
}

pub(super) async fn describe(spec: &QueueSpec, library: &Library) -> Result<v1::Queue, Failure> {
    let queue = Queue::new(spec, library.current(&spec.game).await?);
    Ok(queue.map_err(wire::refusal)?.describe())
}
