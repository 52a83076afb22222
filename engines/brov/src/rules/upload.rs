//! The character as a box that swallows a file.

use std::time::Duration;

use croupier_engine::Rejection;

use super::limits::{FILE_NAME_CHARS_MAX, fits};
use super::until::Until;
use super::{Step, Verdict, require};
use crate::proto::event::Kind;
use crate::proto::{Clip, FileDrop, Upload, UploadPhase};

const ABANDON_AFTER: Duration = Duration::from_secs(30);

impl Step<'_> {
    pub(super) fn file_near(&mut self) -> Verdict {
        self.drag(UploadPhase::Near, Clip::BoxNear)
    }

    pub(super) fn file_over(&mut self) -> Verdict {
        self.drag(UploadPhase::Over, Clip::BoxOver)
    }

    fn drag(&mut self, phase: UploadPhase, clip: Clip) -> Verdict {
        self.check_not_sending()?;
        if self.phase() != phase {
            self.play(clip);
        }
        self.expand();
        self.set_upload(Upload { phase: phase.into(), ..Upload::default() });
        Ok(())
    }

    pub(super) fn file_leave(&mut self) -> Verdict {
        self.check_dragging()?;
        self.end_upload();
        Ok(())
    }

    pub(super) fn file_drop(&mut self, FileDrop { name, size }: &FileDrop) -> Verdict {
        self.check_dragging()?;
        fits("name", name, FILE_NAME_CHARS_MAX)?;
        let phase = UploadPhase::Sending.into();
        self.set_upload(Upload { phase, name: name.clone(), size: *size, percent: 0 });
        self.play(Clip::Gulp);
        Ok(())
    }

    pub(super) fn upload_progress(&mut self, percent: u32) -> Verdict {
        let upload = self.state.upload.as_ref().map(|upload| upload.value.clone());
        let upload =
            upload.filter(|it| it.phase() == UploadPhase::Sending).ok_or_else(no_upload)?;
        require(percent <= 100, "BAD_PROGRESS", "percent may be at most 100")?;
        require(percent >= upload.percent, "PROGRESS_BACKWARDS", "progress cannot go back")?;
        if percent == 100 {
            self.end_upload();
            self.play(Clip::Happy);
        } else if percent > upload.percent {
            self.set_upload(Upload { percent, ..upload });
        }
        Ok(())
    }

    pub(super) fn end_upload(&mut self) {
        self.state.upload = None;
        self.tell_owner(Kind::UploadChanged(Upload::default()));
        self.play(Clip::BoxEnd);
    }

    fn set_upload(&mut self, value: Upload) {
        self.tell_owner(Kind::UploadChanged(value.clone()));
        self.state.upload = Some(Until { value, until: self.now + ABANDON_AFTER });
    }

    fn phase(&self) -> UploadPhase {
        self.state.upload.as_ref().map(|upload| upload.value.phase()).unwrap_or_default()
    }

    fn check_not_sending(&self) -> Verdict {
        require(self.phase() != UploadPhase::Sending, "BUSY", "a file is being swallowed")
    }

    fn check_dragging(&self) -> Verdict {
        self.state.upload.as_ref().ok_or_else(no_upload)?;
        self.check_not_sending()
    }
}

fn no_upload() -> Rejection {
    Rejection::new("NO_UPLOAD", "no file is at that stage")
}
