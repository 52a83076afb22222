use croupier_proto::v1::{Manifest, SignedManifest};
use ed25519_dalek::{Signer, SigningKey};
use prost::Message;
use sha2::{Digest, Sha256};

/// Signs manifests. It has no `Debug`, so that it cannot reach a log.
pub struct ReleaseKey(SigningKey);

impl ReleaseKey {
    /// The seed is the secret's SHA-256, so the secret is made and kept like the server's others.
    pub fn new(secret: &str) -> Self {
        Self(SigningKey::from_bytes(&Sha256::digest(secret).into()))
    }

    pub fn public(&self) -> Vec<u8> {
        self.0.verifying_key().to_bytes().to_vec()
    }

    pub(super) fn sign(&self, manifest: &Manifest) -> SignedManifest {
        let manifest = manifest.encode_to_vec();
        let signature = self.0.sign(&manifest).to_bytes().to_vec();
        SignedManifest { manifest, signature, public_key: self.public() }
    }
}
