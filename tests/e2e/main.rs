//! The server as its users meet it: real processes, real Postgres and Redis, real gRPC.

mod local;
