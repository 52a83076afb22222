schema: 1
name: {en: Strict, ru: Строгий}
sets: [TD01]
deck: {size: 50, copies_max: 4, triggers: 16, heals_max: 4, sentinels_max: 4}
rules: {damage_face: official}
legality:
  - {from: 2030-01-01, until: 2031-01-01, rule: {ban: wingal}}
  - {from: 2030-01-01, rule: {limit: {card: flogal, copies: 2}}}
  - {from: 2030-01-01, rule: {not_together: [blaster_blade, starlight_unicorn]}}
