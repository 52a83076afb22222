# One message for each `Reason` and each `DeckRule` of refusal.proto.

reason-UNSPECIFIED = That was refused.
reason-INVALID_OPTIONS = The match options are invalid.
reason-UNKNOWN_FORMAT = There is no such format.
reason-ILLEGAL_DECK = The deck is not legal.
reason-INVALID_QUERY = The query is invalid.
reason-EMPTY_INTENT = The intent has no action.
reason-NOT_A_PLAYER = Only the two players can act.
reason-MATCH_OVER = The match has ended.
reason-NOT_PROMPTED = Nothing is asked of you now.
reason-STALE_PROMPT = That answers a prompt that is not open.
reason-WRONG_ACTION = That kind of action is not possible now.
reason-NOT_IN_HAND = That card is not in your hand.
reason-NOT_YOUR_UNIT = That is not one of your units.
reason-WRONG_GRADE = That card's grade does not suit your vanguard's.
reason-INVALID_CIRCLE = That circle cannot be used for this.
reason-EMPTY_COLUMN = That column has no unit to move.
reason-NO_SUCH_ABILITY = You have no such ability to play.
reason-WRONG_ZONE = The ability cannot be played from where the card is.
reason-CANNOT_PAY = You cannot pay the whole cost.
reason-FIRST_TURN = Nobody attacks on the first turn of the match.
reason-NOT_IN_FRONT_ROW = That unit is not in the front row.
reason-UNIT_RESTED = That unit is rested.
reason-RESTRAINT = That unit has Restraint.
reason-INVALID_TARGET = The attacker cannot reach that target.
reason-NO_BOOSTER = No standing unit with Boost is behind the attacker.
reason-CANNOT_BE_BOOSTED = That unit cannot be boosted.
reason-CANNOT_INTERCEPT = That is not a rear-guard with Intercept.
reason-UNDER_ATTACK = The attacked unit cannot intercept.
reason-NOT_A_CANDIDATE = That card cannot be chosen, or is chosen twice.
reason-WRONG_COUNT = The number of cards is wrong.
reason-NO_CHANGE = That is already so.
reason-NO_PAUSE_LEFT = You have used all your pause time.
reason-UNKNOWN_EMOTE = There is no such emote.
reason-EMOTE_COOLDOWN = Wait a moment before the next emote.
reason-UNKNOWN_LESSON = There is no such lesson.
reason-NOT_THIS_STEP = The lesson asks for another move.

## $subject and $other are quoted names or codes. $found is the number at fault, and $allowed one of the next three.

allowed-exactly = exactly { $min }
allowed-at-most = at most { $max }
allowed-range = { $min } to { $max }
out-of-bounds = It is { $found }, and must be { $allowed }.

deck-UNSPECIFIED = The deck breaks a rule.
deck-KNOWN_TRIAL_DECK = There is no trial deck { $subject }.
deck-KNOWN_PRINTING = There is no printing { $subject }.
deck-LINES = The list has { $found } line{ found-ending }, and may have { $allowed }.
deck-SIZE = The deck has { $found } card{ found-ending }, and must have { $allowed }.
deck-COPIES = The deck has { $found } copies of { $subject } across its printings, and may have { $allowed }.
deck-TRIGGERS = The deck has { $found } trigger{ found-ending }, and must have { $allowed }.
deck-HEALS = The deck has { $found } heal trigger{ found-ending }, and may have { $allowed }.
deck-SENTINELS = The deck has { $found } sentinel{ found-ending }, and may have { $allowed }.
deck-GRADE_ZERO = The deck has no grade 0 card to be the first vanguard.
deck-POOL = { $subject } is not in this format's card pool.
deck-BANNED = { $subject } is banned in this format.
deck-LIMITED = { $subject } is limited to { $max } in this format, and the deck has { $found }.
deck-NOT_TOGETHER = { $subject } and { $other } cannot share a deck in this format.

list-UNKNOWN_CARD = There is no card { $subject }.
list-nearest = The nearest is { $nearest }.
list-BAD_COUNT = { $subject } needs a whole number of copies, up to 99.
list-WHICH_COUNT = { $subject } has several numbers. Add a header row with the columns Count and Name.
list-NAME_AND_CODE_DIFFER = { $subject } names two different cards.
list-DAMAGED_CODE = The deck code is incomplete or mistyped.
list-NEWER_CODE = The deck code is of a version that this server cannot read.
list-FOREIGN_CODE = The deck code has cards that this server lacks.
list-TOO_MANY_FAULTS = Too many lines could not be read, so the rest was left out.
list-TOO_LARGE = The list is larger than 60 kB.
list-NOT_TEXT = The file is not text. Save a spreadsheet as CSV.

found-ending = { $found ->
    [one] {""}
   *[other] s
}
