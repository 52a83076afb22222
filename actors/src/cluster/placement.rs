use croupier_services::cluster::Shard;
use uuid::Uuid;

/// Rendezvous hashing: every node reaches the same answer by itself, and when one joins or leaves,
/// only the shards that it gains or had are moved.
pub(super) fn rightful_owner(shard: Shard, candidates: &[Uuid]) -> Option<Uuid> {
    candidates.iter().copied().max_by_key(|&node| (score(shard, node), node))
}

/// Nodes of different builds must agree on this, which rules out the standard library's hashers.
fn score(shard: Shard, node: Uuid) -> u64 {
    let (high, low) = node.as_u64_pair();
    [high, low, shard.index() as u64].into_iter().fold(0, |hash, word| mix(hash ^ word))
}

/// SplitMix64's finaliser.
fn mix(mut word: u64) -> u64 {
    word = (word ^ (word >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    word = (word ^ (word >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    word ^ (word >> 31)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn nodes(count: u8) -> Vec<Uuid> {
        (0..count).map(|number| Uuid::new_v5(&Uuid::NAMESPACE_OID, &[number])).collect()
    }

    #[test]
    fn a_joining_node_takes_shards_and_no_other_shard_moves() {
        for count in 2..=12 {
            let after = nodes(count);
            let (&newcomer, before) = after.split_last().unwrap();
            let moved =
                Shard::all().filter(|&s| rightful_owner(s, before) != rightful_owner(s, &after));
            let new_owners: Vec<_> = moved.map(|shard| rightful_owner(shard, &after)).collect();
            assert!(!new_owners.is_empty());
            assert!(new_owners.iter().all(|&owner| owner == Some(newcomer)));
        }
    }

    #[test]
    fn three_nodes_get_about_a_third_each() {
        let nodes = nodes(3);
        for &node in &nodes {
            let share =
                Shard::all().filter(|&shard| rightful_owner(shard, &nodes) == Some(node)).count();
            assert!((28..=58).contains(&share), "{share} of 128");
        }
    }
}
