//! The seeded single-elimination cut.

use crate::EntrantId;

pub(crate) fn default_cut(field: u32) -> u32 {
    match field {
        0..8 => 0,
        8..=16 => 4,
        17..=256 => 8,
        _ => 16,
    }
}

/// The best of `ranked` who fill a bracket of at most `size`. Nobody, if there is no room for a final.
pub(crate) fn seeds(ranked: &[EntrantId], size: u32) -> Vec<EntrantId> {
    match ranked.len().min(size as usize) {
        0 | 1 => Vec::new(),
        room => ranked[..1 << room.ilog2()].into(),
    }
}

/// Neighbours meet, and so do their winners: 1 8 4 5 2 7 3 6. The best two can meet only in the final.
pub(crate) fn lay_out(seeds: &[EntrantId]) -> Vec<EntrantId> {
    let mut order = vec![0];
    while order.len() < seeds.len() {
        let last = 2 * order.len() - 1;
        order = order.into_iter().flat_map(|seed| [seed, last - seed]).collect();
    }
    order.into_iter().filter_map(|seed| seeds.get(seed).copied()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_short_field_fills_a_smaller_bracket_with_the_best_apart() {
        let ranked: Vec<_> = (1..=11).map(EntrantId).collect();
        assert_eq!(lay_out(&seeds(&ranked, 16)), [1, 8, 4, 5, 2, 7, 3, 6].map(EntrantId));
        assert_eq!(seeds(&ranked[..1], 8), []);
    }
}
