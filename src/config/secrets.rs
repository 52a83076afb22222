//! Which secrets a node will run on.

use std::collections::BTreeSet;

use anyhow::{Result, bail};

use super::{Config, variable_for};

/// Marks the secrets that `croupier dev` makes. They lie in a working folder, which gets copied and shared.
pub(crate) const DEVELOPMENT_PREFIX: &str = "development-";
const LENGTH_MIN: usize = 32;
/// 32 random hex digits have fewer distinct ones about three times in ten million.
const DISTINCT_CHARACTERS_MIN: usize = 8;
/// Looked for with case and punctuation ignored. Each is too long to turn up in random text.
const PLACEHOLDERS: [&str; 7] =
    ["changeme", "changethis", "replaceme", "placeholder", "example", "yoursecret", "password"];

impl Config {
    /// Reports every unfit secret at once, and never a secret itself.
    pub fn check_secrets(&self) -> Result<()> {
        let secrets = [
            ("auth.token_secret", Some(&self.auth.token_secret)),
            ("auth.previous_token_secret", self.auth.previous_token_secret.as_ref()),
            ("auth.release_secret", self.auth.release_secret.as_ref()),
            ("cluster.secret", Some(&self.cluster.secret)),
            ("cluster.previous_secret", self.cluster.previous_secret.as_ref()),
        ];
        let mut faults = String::new();
        for (key, secret) in secrets {
            if let Some(fault) = secret.and_then(|secret| fault(secret, self.node.development)) {
                faults += &format!("  {key} ({}) {fault}\n", variable_for(key));
            }
        }
        if !faults.is_empty() {
            bail!("these secrets will not do:\n{faults}Make each with `openssl rand -hex 32`.");
        }
        Ok(())
    }
}

fn fault(secret: &str, is_development: bool) -> Option<String> {
    let letters = secret.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
    let is_repetitive = secret.chars().collect::<BTreeSet<_>>().len() < DISTINCT_CHARACTERS_MIN;
    if secret.is_empty() {
        Some("is not set".into())
    } else if secret.starts_with(DEVELOPMENT_PREFIX) && !is_development {
        Some("is a development secret".into())
    } else if secret.len() < LENGTH_MIN {
        Some(format!("is shorter than {LENGTH_MIN} characters"))
    } else if is_repetitive || PLACEHOLDERS.iter().any(|word| letters.contains(word)) {
        Some("looks like a placeholder".into())
    } else {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const RANDOM: &str = "5f0c9a7e31d84b62a9e07c15f3b8d246";

    #[test]
    fn only_a_long_random_secret_will_do() {
        assert_eq!(fault(RANDOM, false), None);
        for (secret, expected) in [
            ("", "not set"),
            (&RANDOM[1..], "shorter than 32"),
            ("CHANGE_ME_to_a_long_and_random_string", "placeholder"),
            (&"x".repeat(64), "placeholder"),
        ] {
            for is_development in [false, true] {
                assert!(fault(secret, is_development).unwrap().contains(expected), "{secret}");
            }
        }
    }

    #[test]
    fn a_development_secret_works_only_in_development() {
        let secret = format!("{DEVELOPMENT_PREFIX}{RANDOM}");
        assert_eq!(fault(&secret, true), None);
        assert!(fault(&secret, false).unwrap().contains("development secret"));
    }

    #[test]
    fn every_fault_is_named_and_no_secret_is_shown() {
        let mut config = Config::default();
        config.auth.token_secret = RANDOM.into();
        config.auth.previous_token_secret = Some("hunter2".into());
        let refusal = config.check_secrets().unwrap_err().to_string();
        assert!(refusal.contains("auth.previous_token_secret"), "{refusal}");
        assert!(refusal.contains("cluster.secret (CROUPIER_CLUSTER__SECRET) is not set"));
        assert!(!refusal.contains("auth.token_secret") && !refusal.contains("hunter2"));
    }
}
