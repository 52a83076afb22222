//! Croupier's actors, and the cluster that places them.
