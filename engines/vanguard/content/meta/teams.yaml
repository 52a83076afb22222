# What teams may be, and what they earn. docs/teams.md explains each.
schema: 1

officers: 3
transfer_days: 30
# How long an application or an invitation waits.
request_days: 7

levels:
  - {xp: 0, members: 10}
  - {xp: 1000, members: 12}
  - {xp: 3000, members: 15}
  - {xp: 7000, members: 18}
  - {xp: 14000, members: 22}
  - {xp: 25000, members: 26}
  - {xp: 42000, members: 31}
  - {xp: 66000, members: 37}
  - {xp: 100000, members: 43}
  - {xp: 150000, members: 50}

# Team XP for a member's match, and for a board that is played for the team in a 3×3 event.
match_xp: {win: 30, loss: 10, draw: 15}
squad_xp: {win: 90, loss: 30, draw: 45}

icons: [shield, sword, flame, star, moon, crown, bolt, leaf]
