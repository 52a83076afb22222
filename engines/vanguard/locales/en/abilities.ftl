# The pieces that rules text is built from. The ids after a prefix are the words of the ability vocabulary.

list-and = { $most } and { $last }
list-or = { $most } or { $last }
list-then = { $most }, then { $last }
quoted = “{ $text }”

## Whole abilities

ability-cont = Continuous{ $zones }. { $body }
ability-act = Activated{ $zones }. Cost: { $costs }. { $body }
ability-auto = Automatic{ $zones }. When { $event }: { $body }
ability-zones = {" "}({ $zones })
body-if = if { $conditions }, { $body }
body-optional = you may do the following: { $steps }
body-optional-cost = you may pay the cost ({ $costs }). If you pay, { $steps }
body-cost = pay the cost ({ $costs }) if you can. If you pay, { $steps }

zone-vanguard = vanguard
zone-rear_guard = rear-guard
zone-guardian = guardian
zone-hand = hand
zone-drop = drop zone
zone-as-vanguard = as the vanguard
zone-as-rear_guard = as a rear-guard
zone-as-guardian = as a guardian
zone-as-hand = in your hand
zone-as-drop = in your drop zone
zone-from-vanguard = the vanguard circle
zone-from-rear_guard = a rear-guard circle
zone-from-guardian = the guardian circle
zone-from-hand = your hand
zone-from-drop = the drop zone

## Cards. $form is subject, object, each, all, none, counted or up-to; the last two come with $count.

noun-card = card
noun-unit = unit
noun-rear_guard = rear-guard
noun-vanguard = vanguard

cards = { $form ->
    [each] each { $clan }{ $noun }
    [all] all { $clan }{ $noun }s
    [none] { $clan }{ $noun }s
    [counted] { $count } { $clan }{ $noun }{ counted-ending }
    [up-to] up to { $count } { $clan }{ $noun }{ counted-ending }
   *[other] { article } { $clan }{ $noun }
}{ $grade }{ $names }{ $other }
counted-ending = { $count ->
    [one] {""}
   *[other] s
}
article = { $initial ->
    [vowel] an
   *[consonant] a
}
filter-clan = { $clan }{" "}
filter-grade = {" "}of { $grades }
filter-grade-exactly = grade { $grade }
filter-grade-min = grade { $grade } or higher
filter-grade-max = grade { $grade } or lower
filter-named = {" "}named { $names }
filter-other = {" "}other than this one

group-your_units = { $cards } on your field
group-your_rear_guards = { $cards } on your field
group-your_attacked_unit = { $cards } of yours under attack
group-your_hand = { $cards } in your hand
group-your_damage = { $cards } in your damage zone
group-your_deck = { $cards } in your deck
group-opponent_rear_guards = { $cards } on your opponent's field
group-opponent_hand = { $cards } in your opponent's hand

who-this-unit = this unit
who-this-card = this card
who-attacker = the attacking unit
who-chosen-unit = that unit
who-chosen-card = that card
who-chosen-units = those units
who-chosen-cards = those cards

## Events

when-placed = this card arrives { $zones }
when-ridden_by = { $cards } rides this card
when-attacks = this unit attacks
when-boosts = this unit boosts { $cards }
when-boosted_by = { $cards } boosts this unit
when-hits = this unit lands a hit
when-hits_rear_guard = this unit lands a hit on a rear-guard
when-boosted_attack_hits = { $cards } lands a hit with this unit's boost
when-drive_check_reveals = this unit turns up { $cards } in a drive check
when-dropped_from = this card goes to the drop zone from { $zone }
when-your_main_phase_begins = your main phase begins
when-opponent_rear_guard_dropped_in_your_main_phase = an opposing rear-guard goes to the drop zone in your main phase
when-close_step_begins = the battle's close step begins
when-end_phase_begins = the end phase begins

## Conditions

if-your_turn = it is your turn
if-your_vanguard = your vanguard is { $cards }
if-in_your_soul = your soul holds { $cards }
if-hand_at_least = you hold at least { $count } card{ counted-ending }
if-hand_larger_than_opponents = you hold more cards than your opponent
if-hand_smaller_than_opponents = you hold fewer cards than your opponent
if-no_other_unit = your field has no { $cards } besides this one
if-opponent_units_all_rested = every unit on your opponent's field is rested

## Costs

pay-counter_blast = {"{cb}"} { $count }
pay-soul_blast = {"{sb}"} { $count }
pay-discard = discard { $cards }
pay-rear_guard_to_soul = move your rear-guard { $name } to your soul
pay-soul_to_drop = move { $name } from your soul to the drop zone
pay-rest_self = rest this unit
pay-retire_self = retire this unit
pay-reveal_self = reveal this card
pay-self_to_soul = move this card to your soul
pay-self_to_deck_top = put this card on top of your deck

## Steps. $owner is you or opponent.

owners = { $owner ->
    [opponent] your opponent's
   *[you] your
}
then-choose = choose { $cards }
then-choose-search = search your deck for { $cards }
then-choose-opponent = your opponent chooses { $cards } in their hand
then-give = { $until }, { $who } { $changes }
then-retire = retire { $who }
then-discard = { $owner ->
    [opponent] your opponent discards { $who }
   *[you] discard { $who }
}
then-stand = stand { $who }
then-call = call { $who } as a rear-guard
then-ride = ride { $who }
then-reveal = reveal { $who }
then-to_hand = put { $who } into { owners } hand
then-to_soul = move { $who } to { owners } soul
then-to_deck = return { $who } to { owners } deck
then-counter_charge = recover { $who } ({"{cc}"})
then-shuffle = shuffle your deck
then-draw = draw { $cards }
then-soul_charge = perform {"{sc}"} { $count }
then-deck_top_to_drop = move { $cards } from the top of your deck to the drop zone
then-look_at_top = look at your deck's top card, and either leave it there or put it on the bottom
then-later = later, when { $event }, { $body }

until-end_of_battle = for this battle
until-end_of_turn = for this turn
until-next_stand_phase = through its owner's next stand phase

## Modifiers. $number is one or many.

verb-s = { $number ->
    [many] {""}
   *[one] s
}
gets = get{ verb-s } { $gains }
gets-power = { $amount } power
gets-power_for_each = { $amount } power for { $cards }
gets-critical = { $amount } critical
gets-ability = the ability “{ $text }”
status-restraint = { $number ->
    [many] have Restraint
   *[one] has Restraint
}
status-loses_restraint = lose{ verb-s } Restraint
status-loses_twin_drive = lose{ verb-s } Twin Drive
status-cannot_be_boosted = cannot receive a boost
status-cannot_be_hit = cannot be hit
status-cannot_stand = cannot stand in the stand phase
status-attacks_back_row = may also attack the back-row unit of the facing column
