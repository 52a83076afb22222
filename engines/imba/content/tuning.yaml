schema: 1

# Needs are [force, coherence, resonance]. Tiers begin at 0, 4, 8 and 12 admitted spells.
tiers:
  - {needs: [4, 3, 2], max_price: 1}
  - {needs: [5, 4, 3], max_price: 1}
  - {needs: [6, 5, 4], max_price: 1}
  - {needs: [7, 6, 6], max_price: 2}
# Nature strikes at this many HOLDs under one law.
hold_limit: 3
mask_layers: 5

# A spell strains the World by this share of its force.
strain_percent: 400
force_heal: 1
force_strain: 4
coherence_guard: 1
guard_max: 2
resonance_relief: 2

anchor_relief: 3
# At each surrender.
rest_relief: 2
rest_reserve: 3
protocol_load: 1
# The least reserve that an overload leaves.
overload_reserve: 6
