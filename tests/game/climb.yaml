# A small staged campaign that needs nothing of the shipped bosses, heroes or items.

items:
  canteen:
    description: It heals 10 HP.
    charges: 2 + item.level
    abilities:
      sip: {charges: 1, do: {heal: 10}}
  keepsake: {abstract: true, tags: [keepsake]}
  stout_heart:
    extends: keepsake
    description: Eight more HP.
    rules: {grow: {when: pickup, do: {add: {max_hp: 8}}}}
  spur: {extends: keepsake, description: Your blows do 1 more., modify: {damage: value + 1}}
  buckler: {extends: keepsake, description: Blows do 1 less to you., modify: {armor: value + 1}}
  pebble: {extends: keepsake, description: It does nothing.}
  feather: {extends: keepsake, description: It does nothing either.}
  wand_case: {extends: keepsake, description: For seers only., offer: {if: is(climb_seer)}}
  long_jab: {tags: [lesson], description: Jab reaches further., offer: {if: not carries(hard_jab)}}
  hard_jab: {tags: [lesson], description: Jab hurts more., offer: {if: not carries(long_jab)}}
  ram_horn: {description: A horn to remember the ram by.}
  crumb: {}
  coin: {stacks: true}

buffs:
  sure_footed: {}

heroes:
  porter: {hp: 20, damage: 1}
  seer: {hp: 20, damage: 1}
  climb_porter:
    form_of: porter
    name: Porter
    hp: 40
    accuracy: 1000
    damage: 4..6
    gear: {canteen: 1}
    statuses: [sure_footed]
    abilities:
      jab: {description: A quick blow., aim: creature, range: 1, do: {damage: 2}}
  climb_seer: {extends: climb_porter, form_of: seer, name: Seer}

creatures:
  ram: {hp: 12, damage: 2..5, accuracy: 1000, drops: [crumb]}
  ibex: {extends: ram}
  eagle: {extends: ram}
  lynx: {extends: ram}
  bear: {extends: ram, hp: 20}

encounters:
  ledge:
    abstract: true
    description: A narrow ledge, with nowhere to go but forward.
    hero: climb_porter
    heroes: [climb_seer]
    arena: {maps: ["#@.B#", "#@..B#"]}
  ram: {extends: ledge, boss: ram, arena: {legend: {B: ram}}}
  ibex: {extends: ledge, boss: ibex, arena: {legend: {B: ibex}}}
  eagle: {extends: ledge, boss: eagle, arena: {legend: {B: eagle}}}
  lynx: {extends: ledge, boss: lynx, arena: {legend: {B: lynx}}}
  bear: {extends: ledge, boss: bear, arena: {legend: {B: bear}}}

mutators:
  fog: {description: You see two cells., patch: {encounters.*.sight: 2}}
  hail:
    description: You start with 5 HP less.
    rules: {hail: {when: start, do: {add: {hero.max_hp: -5}}}}
  frost: {description: Every beast has 1 armor., patch: {creatures.ram.armor: 1}}
  thin_air: {description: The bear has 30 HP., patch: {creatures.bear.hp: 30}}
  steep: {description: Every beast hits harder., patch: {creatures.ram.damage: 4..7}}
  steeper: {description: You have 30 HP., patch: {heroes.climb_porter.hp: 30}}

campaigns:
  climb:
    order: 0
    heroes: [climb_porter, climb_seer]
    score: 100 * camp.wins + camp.rank
    stages:
      - {bosses: [ram, ibex, eagle]}
      - {bosses: [ram, ibex, eagle, lynx], omens: [fog, hail, frost]}
      - {bosses: bear, omens: [fog, hail, frost], mutators: thin_air}
    briefings:
      ram: {advice: Stand firm., prize: ram_horn}
      lynx: {without: [fog]}
    ranks: [steep, steeper]
    picks:
      keepsake: {items: keepsake}
      training:
        choices: 2
        items: lesson
        always:
          refill:
            name: A larger canteen
            description: One more sip.
            do: {with_item: {item: canteen, do: {add: {item.level: 1}}}}
    rest: {with_item: {item: canteen, do: {set: {item.charges: 99}}}}
    medals:
      unhurt: {description: Take no damage., if: camp.damage == 0}
      dry: {description: Leave the canteen alone., unused: canteen}
      quick: {description: Win within 6 turns., if: camp.turns <= 6}
