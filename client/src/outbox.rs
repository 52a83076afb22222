//! Intents that have no answer yet, oldest first.

use std::collections::VecDeque;

use tonic::Code;

use crate::{Failure, v1};

/// How many intents of one stream may wait for their answers.
pub const UNANSWERED_MAX: usize = 256;

#[derive(Default)]
pub(crate) struct Outbox(VecDeque<Unanswered>);

struct Unanswered {
    request: v1::SubmitRequest,
    in_flight: bool,
}

impl Outbox {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn push(&mut self, request: v1::SubmitRequest) -> Result<(), Failure> {
        if self.len() == UNANSWERED_MAX {
            let message = format!("{UNANSWERED_MAX} intents are waiting for their answers");
            return Err(Failure::new(Code::ResourceExhausted, "TOO_MANY_UNANSWERED", message));
        }
        self.0.push_back(Unanswered { request, in_flight: false });
        Ok(())
    }

    pub fn oldest(&self) -> Option<&v1::SubmitRequest> {
        self.0.front().map(|intent| &intent.request)
    }

    pub fn pop_oldest(&mut self) -> Option<v1::SubmitRequest> {
        self.0.pop_front().map(|intent| intent.request)
    }

    pub fn has_in_flight(&self) -> bool {
        self.0.iter().any(|intent| intent.in_flight)
    }

    /// Hands every intent that is not in flight to `send`.
    pub fn flush(&mut self, mut send: impl FnMut(v1::SubmitRequest)) {
        for intent in self.0.iter_mut().filter(|intent| !intent.in_flight) {
            intent.in_flight = true;
            send(intent.request.clone());
        }
    }

    /// Takes out the intent that an answer is for.
    pub fn settle(&mut self, intent_id: &str) -> Option<v1::SubmitRequest> {
        self.0.remove(self.in_flight(intent_id)?).map(|intent| intent.request)
    }

    /// Keeps an intent for the next flush.
    pub fn recall(&mut self, intent_id: &str) {
        if let Some(index) = self.in_flight(intent_id) {
            self.0[index].in_flight = false;
        }
    }

    pub fn recall_all(&mut self) {
        self.0.iter_mut().for_each(|intent| intent.in_flight = false);
    }

    fn in_flight(&self, intent_id: &str) -> Option<usize> {
        self.0.iter().position(|intent| intent.in_flight && intent.request.intent_id == intent_id)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn outbox(ids: &[&str]) -> Outbox {
        let mut outbox = Outbox::default();
        for &id in ids {
            outbox.push(v1::SubmitRequest { intent_id: id.into(), ..Default::default() }).unwrap();
        }
        outbox
    }

    fn flushed(outbox: &mut Outbox) -> Vec<String> {
        let mut ids = Vec::new();
        outbox.flush(|request| ids.push(request.intent_id));
        ids
    }

    #[test]
    fn a_new_connection_gets_what_is_unanswered_in_its_first_order() {
        let mut outbox = outbox(&["a", "b", "c"]);
        assert_eq!(flushed(&mut outbox), ["a", "b", "c"]);
        assert!(flushed(&mut outbox).is_empty());
        outbox.settle("b").unwrap();
        outbox.recall_all();
        assert_eq!(flushed(&mut outbox), ["a", "c"]);
    }

    #[test]
    fn each_copy_of_a_repeated_intent_gets_its_own_answer() {
        let mut outbox = outbox(&["a", "a"]);
        flushed(&mut outbox);
        outbox.recall("a");
        assert!(outbox.settle("a").is_some());
        assert!(outbox.settle("a").is_none());
        assert_eq!(flushed(&mut outbox), ["a"]);
    }

    #[test]
    fn the_outbox_has_a_limit() {
        let refused = outbox(&["a"; UNANSWERED_MAX]).push(v1::SubmitRequest::default());
        assert_eq!(refused.unwrap_err().reason, "TOO_MANY_UNANSWERED");
    }
}
