# The map, and what its territories pay each week. docs/teams.md explains each.
schema: 1

# For a win. `squad` is a board that is played for the team in a 3×3 event.
control: {casual: 5, draft: 5, ranked: 10, tournament: 10, squad: 30}
# In one week, only so many of a player's wins over one opponent earn control.
wins_per_opponent: 3
# Of the reward for a team's first, second and third territory. It can win no more than these.
reward_percents: [100, 70, 40]

capital: {control_min: 100, reward: {gold: 500, dust: 100, xp: 2000, rating: 100}}
key: {control_min: 50, reward: {gold: 250, dust: 50, xp: 1000, rating: 50}}
outpost: {control_min: 20, reward: {gold: 100, dust: 20, xp: 400, rating: 20}}

regions:
  - id: united_sanctuary
    name: {en: United Sanctuary, ru: Единое Святилище}
    territories:
      - {id: white_citadel, kind: capital, name: {en: White Citadel, ru: Белая цитадель}}
      - {id: oath_bridge, kind: key, name: {en: Oath Bridge, ru: Мост клятв}}
      - {id: pilgrim_road, kind: outpost, name: {en: Pilgrim Road, ru: Дорога паломников}}
      - {id: bell_tower, kind: outpost, name: {en: Bell Tower, ru: Колокольня}}

  - id: dragon_empire
    name: {en: Dragon Empire, ru: Империя Драконов}
    territories:
      - {id: ember_throne, kind: capital, name: {en: Ember Throne, ru: Тлеющий трон}}
      - {id: ash_pass, kind: key, name: {en: Ash Pass, ru: Пепельный перевал}}
      - {id: cinder_camp, kind: outpost, name: {en: Cinder Camp, ru: Лагерь на углях}}
      - {id: storm_roost, kind: outpost, name: {en: Storm Roost, ru: Грозовое гнездо}}

  - id: star_gate
    name: {en: Star Gate, ru: Звёздные Врата}
    territories:
      - {id: polar_spaceport, kind: capital, name: {en: Polar Spaceport, ru: Полярный космопорт}}
      - {id: iron_arena, kind: key, name: {en: Iron Arena, ru: Железная арена}}
      - {id: ice_relay, kind: outpost, name: {en: Ice Relay, ru: Ледяной ретранслятор}}
      - {id: crater_station, kind: outpost, name: {en: Crater Station, ru: Станция в кратере}}

  - id: dark_zone
    name: {en: Dark Zone, ru: Тёмная Зона}
    territories:
      - {id: midnight_court, kind: capital, name: {en: Midnight Court, ru: Полуночный двор}}
      - {id: mirror_fair, kind: key, name: {en: Mirror Fair, ru: Зеркальная ярмарка}}
      - {id: fog_marsh, kind: outpost, name: {en: Fog Marsh, ru: Туманное болото}}
      - {id: raven_post, kind: outpost, name: {en: Raven Post, ru: Вороний пост}}

  - id: magallanica
    name: {en: Magallanica, ru: Магалланика}
    territories:
      - {id: pearl_palace, kind: capital, name: {en: Pearl Palace, ru: Жемчужный дворец}}
      - {id: wreck_strait, kind: key, name: {en: Wreck Strait, ru: Пролив крушений}}
      - {id: coral_watch, kind: outpost, name: {en: Coral Watch, ru: Коралловый дозор}}
      - {id: salt_lighthouse, kind: outpost, name: {en: Salt Lighthouse, ru: Соляной маяк}}

  - id: zoo
    name: {en: Zoo, ru: Зоо}
    territories:
      - {id: elder_tree, kind: capital, name: {en: Elder Tree, ru: Древнее древо}}
      - {id: amber_hive, kind: key, name: {en: Amber Hive, ru: Янтарный улей}}
      - {id: fern_ford, kind: outpost, name: {en: Fern Ford, ru: Папоротниковый брод}}
      - {id: seed_vault, kind: outpost, name: {en: Seed Vault, ru: Хранилище семян}}
