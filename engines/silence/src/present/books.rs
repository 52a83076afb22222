//! The notebook and the archive, which are asked for rather than sent with each view.

use crate::proto::{self, Archive, Notebook, Profile};
use crate::rules::Desk;
use crate::story::{Document, Story};

fn page(document: &Document, is_opened: bool, comment: Option<&u32>) -> proto::Document {
    proto::Document {
        id: document.id.clone(),
        title: Some(document.title.clone()),
        body: is_opened.then(|| document.text.clone()),
        comment: comment.copied(),
    }
}

impl Desk<'_> {
    pub fn notebook(self) -> Notebook {
        let notebook = &self.shift.notebook;
        let calls = notebook.calls.iter().map(|&(caller, at, answered)| proto::Call {
            caller: caller.into(),
            at_ms: at.0,
            answered,
        });
        let documents =
            self.story.documents.iter().filter(|it| self.can_reach(it)).map(|it| {
                page(it, notebook.opened.contains(&it.id), notebook.comments.get(&it.id))
            });
        let letter = self.story.letter.iter().zip(notebook.letter).map(|(question, chosen)| {
            proto::Question {
                text: Some(question.text.clone()),
                lines: question.lines.clone(),
                chosen,
            }
        });
        Notebook {
            signals: self.shift.signals.iter().map(|signal| self.signal(signal)).collect(),
            calls: calls.collect(),
            documents: documents.collect(),
            letter: letter.collect(),
            wordings: self.story.wordings.clone(),
        }
    }
}

pub fn archive(story: &Story, profile: &Profile) -> Archive {
    let opened = story.documents.iter().filter(|it| profile.documents.contains(&it.id));
    let reached =
        story.titles.iter().filter(|(ending, _)| profile.endings().any(|it| it == **ending));
    Archive {
        documents: opened.map(|it| page(it, true, profile.comments.get(&it.id))).collect(),
        documents_in_all: story.documents.len() as u32,
        endings: reached
            .map(|(&ending, title)| proto::ReachedEnding {
                ending: ending.into(),
                title: Some(title.clone()),
            })
            .collect(),
        wordings: story.wordings.clone(),
    }
}
