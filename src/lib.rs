//! A distributed game backend that never loses an acknowledged move.
