//! Load, chaos and benchmarks for Croupier.
