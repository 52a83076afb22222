schema: 1
format: draft
gold: 1000
boosters: 10

# Free in any number that the format allows: two of each grade, so that every pool makes a deck.
basics: [TD01/012EN, TD02/012EN, TD01/008EN, TD02/007EN, TD01/004EN, TD02/004EN, TD01/001EN, TD02/002EN]

# How many cards of grade 0, 1, 2 and 3 the suggested deck aims for.
curve: [15, 15, 12, 8]

xp: {win: 200, loss: 100, draw: 100}

# The run ends with the last of these.
prizes:
  - {at: 5, prize: {boosters: 5}}
  - {at: 10, prize: {tokens: 5}}
