use sha2::{Digest, Sha256};
use tonic::metadata::{BinaryMetadataValue, MetadataMap};

use crate::ClusterSettings;

const HEADER: &str = "croupier-cluster-bin";

/// Proof of belonging to the cluster.
#[derive(Clone)]
pub(crate) struct Credential {
    current: [u8; 32],
    previous: Option<[u8; 32]>,
}

fn digest(bytes: impl AsRef<[u8]>) -> [u8; 32] {
    Sha256::digest(bytes).into()
}

impl Credential {
    pub fn new(settings: &ClusterSettings) -> Self {
        let previous = settings.previous_secret.as_ref().filter(|secret| !secret.is_empty());
        Self { current: digest(&settings.secret), previous: previous.map(digest) }
    }

    pub fn present(&self, metadata: &mut MetadataMap) {
        metadata.insert_bin(HEADER, BinaryMetadataValue::from_bytes(&self.current));
    }

    /// Compares digests, so that the time taken says nothing of the secret.
    pub fn admits(&self, metadata: &MetadataMap) -> bool {
        let presented = metadata.get_bin(HEADER).and_then(|value| value.to_bytes().ok());
        presented.map(digest).is_some_and(|presented| {
            [Some(self.current), self.previous]
                .into_iter()
                .flatten()
                .any(|ours| digest(ours) == presented)
        })
    }
}
