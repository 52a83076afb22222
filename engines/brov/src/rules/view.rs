use croupier_engine::AgentId;

use super::state::{Agent, State};
use crate::proto::{Desk, Mailbox, Prompt, Scene};

impl State {
    pub fn scene(&self) -> Scene {
        Scene {
            display: Some(self.shown.display.clone()),
            agents: self.shown.agents.clone(),
            mode: self.shown.mode.into(),
            outfit: self.shown.outfit.into(),
            music: self.music,
            cues: self.cues.iter().cloned().collect(),
            ambient_seed: self.ambient_seed,
        }
    }

    pub fn desk(&self) -> Desk {
        Desk {
            activities: self.agents.iter().map(Agent::activity).collect(),
            requests: self.requests.iter().map(|open| open.request.clone()).collect(),
            upload: self.upload.as_ref().map(|upload| upload.value.clone()),
            wardrobe: self.wardrobe.into(),
            utc_offset_minutes: self.utc_offset_minutes,
            muted: self.muted,
        }
    }

    pub fn mailbox(&self, token: AgentId) -> Mailbox {
        let open = self.requests.iter().filter(|open| open.token == token);
        Mailbox {
            open_keys: open.map(|open| open.key.clone()).collect(),
            resolutions: self.resolutions.get(&token).into_iter().flatten().cloned().collect(),
        }
    }

    pub fn prompt(&self) -> Prompt {
        let requests = self.requests.iter().map(|open| &open.request);
        let approvable = requests.filter(|it| it.questions.is_empty() && !it.truncated);
        Prompt {
            can_touch: self.check_touchable().is_ok(),
            can_greet: self.check_greetable().is_ok(),
            approvable_ids: approvable.map(|request| request.id).collect(),
        }
    }
}
