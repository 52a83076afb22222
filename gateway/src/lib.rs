//! Croupier's public gRPC and gRPC-Web face.
