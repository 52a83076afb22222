//! The server as its users meet it: real processes, real Postgres and Redis, real gRPC.

mod admin;
mod cluster;
mod commands;
mod content_check;
mod deployment;
mod dev;
mod gateway;
mod hosting;
mod intents;
mod k6;
mod local;
mod matches;
mod modes;
mod outages;
mod overload;
mod publishing;
mod python;
mod queues;
mod reconnect;
mod replays;
mod secrets;
mod sessions;
mod shutdown;
mod support;
mod telemetry;
mod timers;
