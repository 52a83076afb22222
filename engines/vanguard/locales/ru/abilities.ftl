# The pieces that rules text is built from. The ids after a prefix are the words of the ability vocabulary.

list-and = { $most } и { $last }
list-or = { $most } или { $last }
list-then = { $most }, а затем { $last }
quoted = «{ $text }»

## Whole abilities

ability-cont = Постоянная{ $zones }. { $body }
ability-act = Активируемая{ $zones }. Цена: { $costs }. { $body }
ability-auto = Автоматическая{ $zones }. Когда { $event }: { $body }
ability-zones = {" "}({ $zones })
body-if = если { $conditions }, { $body }
body-optional = вы можете сделать следующее: { $steps }
body-optional-cost = вы можете заплатить цену ({ $costs }). Если она уплачена, { $steps }
body-cost = по возможности заплатите цену ({ $costs }). Если она уплачена, { $steps }

zone-vanguard = авангард
zone-rear_guard = арьергард
zone-guardian = защитник
zone-hand = рука
zone-drop = сброс
zone-as-vanguard = в круг авангарда
zone-as-rear_guard = в круг арьергарда
zone-as-guardian = в круг защитников
zone-as-hand = в вашу руку
zone-as-drop = в ваш сброс
zone-from-vanguard = из круга авангарда
zone-from-rear_guard = из круга арьергарда
zone-from-guardian = из круга защитников
zone-from-hand = из вашей руки
zone-from-drop = из сброса

## Cards. $form is subject, object, each, all, none, counted or up-to; the last two come with $count.
## A counted noun is always in the accusative, and one after «не более» or «нет» in the genitive.

noun-card = { $form ->
   *[subject] карта
    [object] карту
    [each] каждую карту
    [all] все карты
    [none] карт
    [counted] { $count } { $count ->
        [one] карту
        [few] карты
       *[many] карт
    }
    [up-to] не более { $count } { $count ->
        [one] карты
       *[other] карт
    }
}
noun-unit = { masculine-lead }юнит{ masculine-ending }
noun-rear_guard = { masculine-lead }арьергард{ masculine-ending }
noun-vanguard = { masculine-lead }авангард{ masculine-ending }
masculine-lead = { $form ->
    [each] каждый{" "}
    [all] все{" "}
    [counted] { $count }{" "}
    [up-to] не более { $count }{" "}
   *[other] {""}
}
masculine-ending = { $form ->
    [all] ы
    [none] ов
    [counted] { $count ->
        [one] {""}
        [few] а
       *[many] ов
    }
    [up-to] { $count ->
        [one] а
       *[other] ов
    }
   *[other] {""}
}

cards = { $noun }{ $grade }{ $clan }{ $names }{ $other }
filter-clan = {" "}из клана «{ $clan }»
filter-grade = {" "}{ $grades }
filter-grade-exactly = { $grade }-го грейда
filter-grade-min = не ниже { $grade }-го грейда
filter-grade-max = не выше { $grade }-го грейда
filter-named = {" "}с именем { $names }
filter-other = {" "}(кроме этой карты)

group-your_units = { $cards } на вашем поле
group-your_rear_guards = { $cards } на вашем поле
group-your_attacked_unit = { $cards } среди ваших атакованных юнитов
group-your_hand = { $cards } в вашей руке
group-your_damage = { $cards } в вашей зоне урона
group-your_deck = { $cards } в вашей колоде
group-opponent_rear_guards = { $cards } на поле противника
group-opponent_hand = { $cards } в руке противника

who-this-unit = этот юнит
who-this-card = { $form ->
   *[subject] эта карта
    [object] эту карту
}
who-attacker = атакующий юнит
who-chosen-unit = выбранный юнит
who-chosen-card = { $form ->
   *[subject] выбранная карта
    [object] выбранную карту
}
who-chosen-units = выбранные юниты
who-chosen-cards = выбранные карты

## Events

when-placed = эта карта попадает { $zones }
when-ridden_by = { $cards } совершает райд на эту карту
when-attacks = этот юнит атакует
when-boosts = этот юнит поддерживает { $cards }
when-boosted_by = { $cards } оказывает поддержку этому юниту
when-hits = атака этого юнита попадает в цель
when-hits_rear_guard = атака этого юнита попадает в арьергард
when-boosted_attack_hits = { $cards } попадает в цель при поддержке этого юнита
when-drive_check_reveals = драйв-проверка этого юнита открывает { $cards }
when-dropped_from = эта карта уходит в сброс { $zone }
when-your_main_phase_begins = начинается ваша главная фаза
when-opponent_rear_guard_dropped_in_your_main_phase = в вашу главную фазу арьергард противника уходит в сброс
when-close_step_begins = начинается завершающий шаг боя
when-end_phase_begins = начинается конечная фаза

## Conditions

if-your_turn = сейчас ваш ход
if-your_vanguard = ваш авангард — { $cards }
if-in_your_soul = в вашей душе есть { $cards }
if-hand_at_least = у вас в руке не меньше { $count } { $count ->
    [one] карты
   *[other] карт
}
if-hand_larger_than_opponents = у вас в руке больше карт, чем у противника
if-hand_smaller_than_opponents = у вас в руке меньше карт, чем у противника
if-no_other_unit = на вашем поле нет других { $cards }
if-opponent_units_all_rested = все юниты на поле противника повёрнуты

## Costs

pay-counter_blast = {"{cb}"} { $count }
pay-soul_blast = {"{sb}"} { $count }
pay-discard = сбросить { $cards }
pay-rear_guard_to_soul = поместить в душу свой арьергард { $name }
pay-soul_to_drop = отправить карту { $name } из своей души в сброс
pay-rest_self = повернуть этот юнит
pay-retire_self = отправить этот юнит в сброс
pay-reveal_self = показать эту карту
pay-self_to_soul = поместить эту карту в душу
pay-self_to_deck_top = положить эту карту на верх колоды

## Steps. $owner is you or opponent.

owners = { $owner ->
    [opponent] {" "}противника
   *[you] {""}
}
then-choose = выберите { $cards }
then-choose-search = найдите в своей колоде { $cards }
then-choose-opponent = противник выбирает { $cards } в своей руке
then-give = { $until } { $who } { $changes }
then-retire = отправьте { $who } в сброс
then-discard = { $owner ->
    [opponent] противник сбрасывает { $who }
   *[you] сбросьте { $who }
}
then-stand = поднимите { $who }
then-call = призовите { $who } в арьергард
then-ride = совершите райд, сделав { $who } авангардом
then-reveal = покажите { $who }
then-to_hand = положите { $who } в руку{ owners }
then-to_soul = поместите { $who } в душу{ owners }
then-to_deck = верните { $who } в колоду{ owners }
then-counter_charge = восстановите { $who } ({"{cc}"})
then-shuffle = перетасуйте свою колоду
then-draw = возьмите { $cards }
then-soul_charge = выполните {"{sc}"} { $count }
then-deck_top_to_drop = отправьте { $cards } с верха своей колоды в сброс
then-look_at_top = посмотрите верхнюю карту своей колоды и оставьте её на месте или положите под низ колоды
then-later = позже, когда { $event }, { $body }

until-end_of_battle = до конца боя
until-end_of_turn = до конца хода
until-next_stand_phase = до конца следующей фазы подъёма своего владельца

## Modifiers. $number is one or many.

verb-ending = { $number ->
    [many] ют
   *[one] ет
}
can = { $number ->
    [many] могут
   *[one] может
}
gets = получа{ verb-ending } { $gains }
gets-power = { $amount } к силе
gets-power_for_each = { $amount } к силе за { $cards }
gets-critical = { $amount } к криту
gets-ability = способность «{ $text }»
status-restraint = облада{ verb-ending } Скованностью
status-loses_restraint = теря{ verb-ending } Скованность
status-loses_twin_drive = теря{ verb-ending } Двойной драйв
status-cannot_be_boosted = не { can } получать поддержку
status-cannot_be_hit = не { can } получить попадание
status-cannot_stand = не { can } подняться в фазу подъёма
status-attacks_back_row = { can } также атаковать юнит в заднем ряду колонки напротив
