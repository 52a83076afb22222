//! Croupier's domains. Each module owns its tables, and keeps its policy as pure functions beside its SQL.

pub mod database;
