# A small campaign that needs nothing of the shipped bosses, heroes or items.

items:
  coin: {stacks: true}
  tonic:
    stacks: true
    abilities:
      drink: {consumes: true, do: {heal: 20}, advice: {heal: 1}}
  primer:
    abilities:
      study: {consumes: true, tags: [camp], do: {add: {strength: 2}}}
  club: {slot: weapon, tags: [arm], damage: (4 + item.level)..(9 + item.level)}
  axe: {slot: weapon, tags: [arm], damage: (8 + item.level)..(14 + item.level)}
  fang: {slot: weapon, tags: [arm], damage: 6 + item.level}
  nutcracker: {description: It cracks shells.}
  den_pass: {}
  star_iron: {}
  ribbon: {tags: [keepsake]}

enchantments:
  keen: {tags: [edge], modify: {damage: value + 2}}
  true_aim: {tags: [edge], modify: {accuracy: value + 5}}

heroes:
  scout:
    hp: 30 + 10 * level
    accuracy: 20
    evasion: 5
    damage: 1..3
    strength: 10
    next_level: 10 * level

creatures:
  mole:
    hp: 30
    damage: 1..4
    accuracy: 10
    xp: 10
    drops: [{item: coin, count: 100}, primer, {item: fang, level: 9}]
  badger: {extends: mole, hp: 40, drops: [star_iron]}
  tortoise:
    hp: 70
    damage: 3..8
    accuracy: 10
    moves:
      slam: {cooldown: 4, windup: 1, area: {radius: 1, around: target}, do: {damage: 6}}
    phases:
      cross: {starts: health <= 50%, do: {say: It snaps!}}

encounters:
  burrow:
    name: The Burrow
    description: A mole lives here.
    boss: mole
    hero: scout
    par: {level: 2, strength: 10, gear: {club: {level: 1}, tonic: 2}}
    arena:
      legend: {B: mole}
      map: &room |
        #########
        #.......#
        #@..~..B#
        #.......#
        #########
  den:
    name: The Den
    boss: badger
    hero: scout
    par: {level: 1, strength: 10, gear: {club: {level: 0}}}
    arena: {legend: {B: badger}, map: *room}
  pond:
    name: The Pond
    boss: tortoise
    hero: scout
    par: {level: 6, strength: 13, gear: {axe: {level: 3}, tonic: 3}}
    arena: {legend: {B: tortoise}, map: *room}

campaigns:
  trail:
    name: Trail
    order: 0
    currency: coin
    trophies: keepsake
    score: 100 * camp.wins + 7 * carries(keepsake)
    catch_up: {purse: 50}
    rewards:
      vigor: {do: {add: {max_hp: 10}}, appeal: 2}
      might: {do: {add: {strength: 1}}}
      purse: {do: {give: {item: coin, count: 20..60}}}
      flask: {do: {give: tonic}}
      never: {if: level > 99, do: {give: tonic}}
    wares:
      tonic: {price: 10 + 10 * camp.bought, if: camp.bought < 2, appeal: 0, do: {give: tonic}}
    smith:
      arm:
        price: 5
        cap: 2
        lifted_by: star_iron
        lifted_cap: 4
        enchantments: [edge]
        enchant_price: 15
    briefings:
      pond:
        counters: {nutcracker: Only it opens the shell.}
    route:
      burrow:
        wares:
          den_pass: {price: 1, if: not carries(den_pass), appeal: 9, do: {give: den_pass}}
      den: {optional: true, needs: den_pass}
      pond: {prizes: [ribbon]}
