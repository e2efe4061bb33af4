# Two sisters with one life between them, in a cistern that floods from the outside in.
# It also adds a terrain, a gas, a status, an item, a hero and a bot.
#
#   bossrush play tide_twins --mod examples/tide_twins.yaml

moves:
  breaker:
    if: distance > 1 and clear_shot
    cooldown: 5
    windup: 1
    area: {line: 9}
    do:
      - each:
          who: {group: enemies, in: area}
          do:
            - damage: {amount: 8..14, who: target}
            - push: {distance: current, who: target}

creatures:
  tide_twin:
    abstract: true
    tags: [twin]
    description: A wound to either sister is a wound to both.
    hp: 180
    damage: 3..10
    accuracy: 12
    evasion: 5
    armor: if(distance(twin) <= 2, 6, 0)    # Fight them apart.
    immune: [chilled, sea_mist]
    xp: 10
    vars: {current: 2}
    shares_hp: twins
    moves:
      breaker: {extends: breaker}
      withdraw:
        if: distance <= 1 and distance(twin) <= 2
        cooldown: 9
        do:
          - release: {gas: sea_mist, amount: 20}
          - teleport: {ring: 4, around: target}
    phases:
      spring_tide:
        starts: health <= 40%
        moves:
          breaker: {extends: breaker, cooldown: 4, if: clear_shot}

  ebb:
    extends: tide_twin
    glyph: E
    color: "#6fc3df"
    vars: {current: -2}    # Her sister's wave, mirrored: it drags the hero in.

  flow:
    extends: tide_twin
    glyph: F
    color: "#df9f6f"

terrain:
  floodwater:
    extends: water
    tags: [water]
    symbol: "="
    description: Deep and cold.
    color: "#3f6fdf"
    background: "#0a1a50"
    rules:
      chill:
        when: turn
        if: not flying
        do:
          - apply: chilled

gases:
  sea_mist:
    description: A cold fog that the sisters leave behind.
    color: "#bfe3ef"
    rules:
      chill: {when: turn, do: {apply: chilled}}

buffs:
  chilled:
    description: Numb hands miss, and the cold bites.
    color: "#9fdfff"
    harmful: true
    turns: 2
    modify: {accuracy: value * 75%}
    rules:
      bite: {when: turn, chance: 1 / 3, do: {damage: 1}}

items:
  harpoon:
    description: It hits harder on those who stand in water.
    glyph: /
    color: "#d0d8e0"
    slot: weapon
    tags: [weapon]
    damage: 5..14
    rules:
      gaff:
        when: hit
        if: target.standing_on(water)
        do:
          - set: {amount: amount + 4}

heroes:
  pearl_diver:
    description: Holds her breath, and carries a harpoon.
    hp: 58
    accuracy: 18
    evasion: 10
    armor: 2
    gear: {harpoon: 1, potion_of_healing: 1}

bots:
  stubborn:    # Compare it with the tactician to see what dodging is worth.
    extends: tactician
    description: The tactician, but it never steps out of a marked cell.
    wary: false
    moves: {dodge: null}

encounters:
  tide_twins:
    name: The Cistern
    description: The water is rising, and the sisters are in no hurry.
    boss: twin
    hero: pearl_diver
    win_rate: 60%..90%
    vars: {tide: 0}
    rules:
      rising_water:
        when: turn
        every: 10
        if: fight.tide < 3
        do:
          - add: {fight.tide: 1}
          - say: The water rises.
          - {if: fight.tide == 1, terrain: {to: floodwater, at: {region: outer}}}
          - {if: fight.tide == 2, terrain: {to: floodwater, at: {region: middle}}}
          - {if: fight.tide == 3, terrain: {to: floodwater, at: {region: inner}}}
    arena:
      legend:
        E: {creature: ebb, region: outer}
        F: {creature: flow, region: outer}
        "1": {region: outer}
        "2": {region: middle}
        "3": {region: inner}
      map: |
        #################
        #E1111111111111F#
        #122222222222221#
        #12#333333333#21#
        #1223.......3221#
        #1223...@...3221#
        #1223.......3221#
        #12#333333333#21#
        #122222222222221#
        #111111111111111#
        #################
