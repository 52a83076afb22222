//! The server as its users meet it: real processes, real Postgres and Redis, real gRPC.

mod admin;
mod commands;
mod dev;
mod intents;
mod local;
mod matches;
mod overload;
mod reconnect;
mod secrets;
mod sessions;
mod support;
mod timers;
