# Stone Golem Otiluke: cut one path to him, and keep away from the Towers until he falls.

terrain:
  live_floor:
    description: The Lightning Towers reach this far. Keep off it while Otiluke stands.
    glyph: _
    color: "#5fa8d9"
    hazard: true
    rules:
      # The Towers are passive until now, and so cost nothing to simulate.
      trip:
        hidden: true
        when: enter
        if: is(hero)
        rare: It is there to be kept off.
        do: {become: {state: hunting, who: lightning_tower}}

buffs:
  living_stone:
    description: Tier-6 weapons and the Spork do extra damage, as they do against a thick hide.
    color: "#cfcfcf"
    tags: [thick_hide]

items:
  iron_key:
    extends: key
    description: It opens the door to the hall.
    color: "#a9b4c0"
    rules:
      unlock:
        hidden: true
        when: pickup
        do:
          - say: The iron key turns. Otiluke stands to the east; keep away from the west.
          - terrain: {to: door, at: {anywhere: true, terrain: locked_door}}
          - consume

creatures:
  otiluke:
    name: Otiluke
    description: >-
      A wizard who made himself a stone golem to guard the Palantir. His bolts ignore armor and
      weaken you. His fists do neither, so stay next to him.
    pronoun: he
    glyph: O
    color: "#e6edf5"
    hp: 7000
    damage: 250
    accuracy: 250
    evasion: 50
    armor: 9
    xp: 101
    state: passive
    # The game makes him immune to Vampiric, but the wiki has a Huntress live on it here.
    resistant: [poison, vampiric]
    immune: [amok, burning, charm, grim, psionic, sleep, terror, toxic_gas, vertigo]
    statuses: [thick_hide]
    intent: {if: state(passive), text: waiting to be woken}
    rules:
      # The wiki says both that nothing stirs until a Guardian is hit, and that he may call first.
      call_to_arms:
        description: If you linger within five cells, he may wake one or two Guardians.
        when: turn
        if: distance <= 5 and not helpless
        chance: 2%
        once: true
        do:
          - say: Otiluke lifts a stone hand, and a Guardian's eyes light up.
          - become:
              state: hunting
              who: {group: guardian, if: target.state(passive), pick: 1..2, prefer: nearest}
      stir:
        description: He wakes when he is hurt, or a Guardian falls.
        when: [turn, taking_damage]
        # The map has 80.
        if: state(passive) and (count(guardian) < 80 or hp < max_hp)
        do:
          - say: Stone grinds on stone. Otiluke is awake.
          - become: wandering
      sap:
        description: Half of the bolts that hit weaken you.
        when: hit
        if: by(shadow)
        chance: 50%
        do: {apply: weakness}
      silence:
        description: His death silences the Lightning Towers.
        when: death
        do:
          - say: Otiluke crumbles, and the Towers fall silent. Fetch the Palantir from the west.
          - terrain: {to: floor, at: {anywhere: true, terrain: live_floor}}
          - become: {state: passive, who: lightning_tower}
    moves:
      shadow_bolt:
        extends: shadow_bolt
        description: From afar he fires a bolt that ignores armor.

  lightning_tower:
    name: Lightning Tower
    description: While Otiluke stands, it kills whoever stays within three cells.
    glyph: T
    color: "#9fe3ff"
    hp: 600
    # The wiki gives no figure, only that one bolt usually kills.
    damage: hero.max_hp * real(0.9, 1.5)
    accuracy: 100
    evasion: 1000
    armor: 1000
    speed: 0
    xp: 25
    state: passive
    flags: [invulnerable, vigilant]
    resistant: [lightning, grim, psionic]
    immune: [confusion_gas, terror, toxic_gas]
    rules:
      rewire:
        description: If it is moved, the floor shows its new reach.
        when: teleport
        rare: It takes a dumpling bomb.
        do:
          # On the Palantir or in the doorway, it would make the fight impossible to win.
          - {if: not inside(hall), teleport: {region: hall}}
          - if: boss.alive
            do:
              - terrain: {to: floor, at: {anywhere: true, terrain: live_floor}}
              - each:
                  who: lightning_tower
                  do: {terrain: {to: live_floor, at: {radius: 3, around: target, terrain: floor}}}
    moves:
      thunderbolt:
        name: Thunderbolt
        description: >-
          It gives a turn's warning, and then strikes within 3 cells for
          {floor(0.9 * hero.max_hp)}-{floor(1.5 * hero.max_hp)} damage. It never misses, and ignores
          armor.
        while: [hunting, searching, wandering]
        if: distance(hero) <= 3
        windup: 1
        area: {radius: 3}
        warn: {say: A Lightning Tower whines. Get back!}
        abort_if: not boss.alive
        rare: The floor shows how far it reaches.
        do: {attack: {magic: true, sure: true, type: lightning, who: {group: hero, in: area}}}

  guardian:
    description: >-
      A statue with an enchanted weapon of +10 or more. It stands still until it or a neighbour is
      hurt, and then follows you anywhere.
    glyph: g
    color: "#b3a78f"
    hp: 511
    accuracy: 71
    evasion: 126
    armor: 62
    xp: 25
    state: passive
    resistant: [grim, poison, toxic_gas]
    gear:
      weapon:
        item: [dagger, knuckleduster, quarterstaff, spear, mace, sword, longsword, battle_axe,
               glaive, war_hammer]
        # The wiki says both +10 and "+10 or higher".
        level: 10 + chance(10%) * (1..3)
        enchantment: [blazing, venomous, shocking, chilling, lucky, vampiric]
    rules:
      heft:
        hidden: true
        quiet: true
        when: spawn
        do: {with_item: {item: weapon, do: {add: {strength: item.burden}}}}
      # Not under `statuses`: a passive creature that has none costs nothing to simulate.
      harden:
        description: Tier-6 weapons and the Spork do extra damage to it.
        quiet: true
        when: attacked
        if: not has(living_stone)
        do: {apply: {buff: living_stone, who: self}}
      awaken:
        description: The first harm to it wakes it, and most of its neighbours.
        when: taking_damage
        if: state(passive)
        do:
          - become: hunting
          - become:
              state: hunting
              who: {group: guardian, within: 1, if: target.state(passive) and chance(75%)}
      let_go:
        description: It leaves its weapon when it dies.
        when: dying
        do: {disarm: {who: self}}
    moves:
      withdraw:
        numbers: {rest: 10}
        description: Below a quarter of its HP it teleports away once, and rests for {rest} turns.
        if: health < 25%
        once: true
        time: rest
        do: {teleport: {region: hall, seen: false}}
      pursue:
        description: Once awake, it teleports to your side if you get more than 2 cells away.
        while: [hunting, searching, wandering]
        if: distance > 2
        chance: 50%
        do: {teleport: {radius: 1, around: hero}}

encounters:
  otiluke:
    extends: last_fight
    name: The Hall of Guardians
    description: >-
      Cut one path through the eastern Guardians to Otiluke, and leave the other sleepers alone:
      each that you hit wakes its neighbours. The Towers in the west kill until he falls. Then take
      the Palantir.
    boss: otiluke
    goal: Kill Otiluke, and pick up the Palantir.
    depth: 62
    sight: 6
    win: carries(palantir) and not boss.alive
    rules:
      arrival:
        when: start
        do:
          - say: "Otiluke's voice lingers: \"The Palantir drove Zot mad, so I shut him in it.\""
          - say: "\"My statues will watch over it, and so will I, once I am stone.\""
      cloud_the_mind:
        description: Mind vision and mapping need Spectacles here.
        when: start
        do: {apply: {buff: clouded, who: hero}}
    par:
      level: 105
      gear:
        weapon: {level: level * 0.8}
        armor: {level: level * 0.8}
        potion_of_healing: 6
      heroes:
        warrior: {gear: {potion_of_healing: 1}}
        mage:
          gear:
            potion_of_healing: 1
            spare_potions: null
            weapon: {level: level * 0.33}
            wand: {level: level * 0.08}
            wand_of_disintegration: {level: level * 0.1}
            armor: {level: level * 0.33}
        rogue:
          gear:
            potion_of_healing: 1
            potion_of_mending: 2
            spare_potions: null
            weapon: {level: level * 0.16}
        huntress: {gear: {potion_of_healing: 2, spare_potions: null}}
    arena:
      legend:
        O: otiluke
        # 80 as the wiki counts them, which its two squares of five by five could not hold.
        g: guardian
        T: lightning_tower
        "*": live_floor
        "0": {item: palantir, region: shrine}
        k: {item: iron_key}
        +: locked_door
      regions:
        start: [15, 12, 19, 14]
        hall: [14, 1, 30, 11]
      map: |
        ################################
        ##************..####..........##
        #*T***T***T***.................#
        #**ggggggg****..&.....ggggggg..#
        #**ggggggg****........ggggggg..#
        #**gg**ggg****........gg...gg..#
        #*Tgg*0***T***..&.....gg.O.gg..#
        #**gg**ggg****........gg...gg..#
        #**ggggggg****........ggggggg..#
        #**ggggggg****..&.....ggggggg..#
        #*T***T***T***.................#
        ##************................##
        #################+##############
        ###############..k..############
        ###############..@..############
        ################################
