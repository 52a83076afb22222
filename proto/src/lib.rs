//! The public API (`v1`) and the node-to-node one (`cluster::v1`), generated from the `.proto` files here.

mod codec;
mod failure;

pub use failure::ERROR_DOMAIN;

pub mod v1 {
    tonic::include_proto!("croupier.v1");
}

pub mod cluster {
    pub mod v1 {
        tonic::include_proto!("croupier.cluster.v1");
    }
}

/// The public API as an encoded `FileDescriptorSet`, with its imports, comments and access rules.
pub const PUBLIC_DESCRIPTORS: &[u8] =
    include_bytes!(concat!(env!("OUT_DIR"), "/public_descriptors.bin"));
