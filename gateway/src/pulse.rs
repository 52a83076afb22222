//! What the gateway itself has to say on a long-lived stream.

use croupier_proto::v1::{Draining, Failure, Heartbeat};
use futures_util::Stream;
use tokio::time::{Instant, MissedTickBehavior, interval_at};
use tonic::Code;

use crate::context::{Context, server_time_ms};

pub enum Pulse {
    Heartbeat(Heartbeat),
    Draining(Draining),
}

pub fn heartbeat() -> Heartbeat {
    Heartbeat { server_time_ms: server_time_ms() }
}

/// Heartbeats, one notice if the node drains, and a failure when the gateway stops.
///
/// A busy stream gets heartbeats too: that is cheaper than resetting a timer for every message.
pub fn pulses(context: &Context) -> impl Stream<Item = Result<Pulse, Failure>> + use<> {
    // Polling a token takes its lock, so each stream has tokens of its own.
    let draining = context.node.draining().child_token();
    let stopping = context.stopping.child_token();
    let period = context.public.heartbeat_interval;
    async_stream::stream! {
        let mut beats = interval_at(Instant::now() + period, period);
        beats.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let mut told_of_drain = false;
        loop {
            yield tokio::select! {
                biased;
                () = draining.cancelled(), if !told_of_drain => {
                    told_of_drain = true;
                    Ok(Pulse::Draining(Draining {}))
                }
                () = stopping.cancelled() => Err(stopping_failure()),
                _ = beats.tick() => Ok(Pulse::Heartbeat(heartbeat())),
            };
        }
    }
}

fn stopping_failure() -> Failure {
    Failure::new(Code::Unavailable, "UNAVAILABLE", "this node is stopping; resume on another")
}
