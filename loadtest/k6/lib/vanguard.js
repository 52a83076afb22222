// All that the scenarios know of the game: which deck to bring, and which of a prompt's intents to pick.

const TYPE_PREFIX = "type.googleapis.com/croupier.vanguard.v1.";
const DECKS = ["TD01", "TD02"];
const VANGUARD = "CIRCLE_VANGUARD";
/** Rare enough that attacks get through and matches end by damage. */
const GUARD_CHANCE = 0.2;

export function trialDeck(playerNumber) {
  return DECKS[playerNumber % DECKS.length];
}

function unitAt(side, circle) {
  return side.units.find((unit) => unit.circle === circle);
}

function inHand(side, cardId) {
  return side.hand.find((card) => card.id === cardId);
}

/** For a kind of prompt, the intents worth playing. The first of them is played, or else the prompt's default. */
const PREFERENCES = {
  PROMPT_KIND_RIDE(intents, mine) {
    const grade = unitAt(mine, VANGUARD).card.grade;
    return intents.find(({ ride }) => ride && inHand(mine, ride.cardId).grade > grade);
  },
  PROMPT_KIND_MAIN(intents, mine) {
    return intents.find(({ call }) => call && !unitAt(mine, call.circle) && inHand(mine, call.cardId).grade > 0);
  },
  PROMPT_KIND_ATTACK(intents, _mine, theirs) {
    const targetId = unitAt(theirs, VANGUARD).card.id;
    const attacks = intents.filter(({ attack }) => attack?.targetId === targetId);
    return attacks.find(({ attack }) => attack.boost) ?? attacks[0];
  },
  PROMPT_KIND_GUARD(intents) {
    return Math.random() < GUARD_CHANCE ? intents.find(({ guard }) => guard) : undefined;
  },
};

export function chooseIntent({ prompt, view }) {
  const preferred = PREFERENCES[prompt.kind]?.(prompt.intents, view.sides[view.seat], view.sides[1 - view.seat]);
  return { "@type": `${TYPE_PREFIX}Intent`, ...(preferred ?? prompt.defaultIntent) };
}

/** Any other ending means that somebody timed out or was given up for gone. */
export function wasPlayedOut(outcome) {
  return ["DAMAGE", "DECK_OUT", "DOUBLE_LOSS"].includes(outcome.reason);
}
