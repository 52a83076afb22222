//! Friends, presence, notifications, chat and profiles.

mod chat;
mod friends;
mod profiles;

use croupier_client::v1::chat_channel::Audience;
use croupier_client::v1::watch_session_response::Frame;
use croupier_client::{Failure, authorized, new_key, v1};
use tonic::Streaming;
use uuid::Uuid;

use crate::support::{Cluster, Player, within};

pub const GLOBAL: v1::ChatChannel = v1::ChatChannel { audience: None };

pub fn direct(to: &Player) -> v1::ChatChannel {
    v1::ChatChannel { audience: Some(Audience::UserId(to.id.to_string())) }
}

/// A user's notification stream, with everything on it.
pub struct Ears(pub Streaming<v1::WatchSessionResponse>);

impl Ears {
    /// Returns once it is listening.
    pub async fn of(player: &Player) -> Self {
        let token = player.client.access_token().await.unwrap();
        let request =
            authorized(&token, v1::WatchSessionRequest { social: true, global_chat: true });
        let frames = player.client.raw().lobby().watch_session(request).await.unwrap();
        let mut ears = Self(frames.into_inner());
        ears.session(|_| true).await;
        ears
    }

    /// Passes over frames until `pick` takes one.
    pub async fn next<T>(&mut self, mut pick: impl FnMut(Frame) -> Option<T>) -> T {
        let picked = async {
            loop {
                let frame = self.0.message().await.unwrap().unwrap().frame.unwrap();
                if let Some(picked) = pick(frame) {
                    return picked;
                }
            }
        };
        within("a frame", picked).await
    }

    pub async fn session(&mut self, is_awaited: impl Fn(&v1::Session) -> bool) -> v1::Session {
        self.next(|frame| match frame {
            Frame::Session(session) => Some(session).filter(&is_awaited),
            _ => None,
        })
        .await
    }

    pub async fn message(&mut self) -> v1::ChatMessage {
        self.next(|frame| match frame {
            Frame::ChatMessage(message) => Some(message),
            _ => None,
        })
        .await
    }

    pub async fn until_presence(&mut self, friend: &Player, awaited: v1::Presence) {
        self.next(|frame| match frame {
            Frame::Presences(changed) => {
                let presence = changed.by_user_id.get(&friend.id.to_string())?;
                (*presence == awaited as i32).then_some(())
            }
            _ => None,
        })
        .await;
    }
}

impl Player {
    /// Whether they are friends now.
    pub async fn add_friend(&self, other: &Player) -> Result<bool, Failure> {
        let request =
            v1::AddFriendRequest { idempotency_key: new_key(), login: other.login.clone() };
        Ok(self.client.ask(request).await?.friends)
    }

    pub async fn block(&self, other: &Player, blocked: bool) -> Result<(), Failure> {
        let (idempotency_key, user_id) = (new_key(), other.id.to_string());
        self.client.ask(v1::BlockUserRequest { idempotency_key, user_id, blocked }).await.map(drop)
    }

    pub async fn say(
        &self,
        channel: v1::ChatChannel,
        text: &str,
    ) -> Result<v1::ChatMessage, Failure> {
        let (idempotency_key, channel) = (new_key(), Some(channel));
        let request = v1::SendMessageRequest { idempotency_key, channel, text: text.into() };
        Ok(self.client.ask(request).await?.message.unwrap())
    }

    /// Newest first, read two at a time.
    pub async fn history(&self, channel: v1::ChatChannel) -> Result<Vec<String>, Failure> {
        let (mut texts, mut page_token) = (Vec::new(), String::new());
        loop {
            let channel = Some(channel.clone());
            let page =
                self.client.ask(v1::ListMessagesRequest { channel, page_size: 2, page_token });
            let page = page.await?;
            texts.extend(page.messages.into_iter().map(|message| message.text));
            page_token = page.next_page_token;
            if page_token.is_empty() {
                return Ok(texts);
            }
        }
    }
}

/// Returns its channel.
async fn found_team(cluster: &Cluster, members: &[&Player]) -> v1::ChatChannel {
    let members: Vec<Uuid> = members.iter().map(|member| member.id).collect();
    let insert = sqlx::query_scalar(include_str!("team.sql")).bind(members);
    let id: Uuid = insert.fetch_one(&cluster.database).await.unwrap();
    v1::ChatChannel { audience: Some(Audience::TeamId(id.to_string())) }
}
