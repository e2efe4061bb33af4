# The decision: keep hitting Goo, or break off to stop a lump and to lead it out of its tar.

terrain:
  tar:
    name: tar
    description: Goo heals 1 each turn that it spends on tar.
    glyph: ":"
    color: "#9070b0"
    background: "#1c1226"

creatures:
  goo:
    extends: boss
    name: Goo
    description: A hill of black ooze. What it sheds crawls back to it.
    glyph: G
    color: "#b48cd9"
    size: 2
    art: |
      /oo\
      \~~/
    hp: 115
    damage: 3
    vars:
      strain: {max: 24, show: bar}
    rules:
      soak:
        description: It heals 1 each turn on tar, and soaks that tar up.
        when: turn
        if: standing_on(tar) and hp < max_hp
        do:
          - heal: 1
          - terrain: {to: floor, at: {under: self, terrain: tar, pick: 1}}
      strain: {when: hurt, if: alive, quiet: true, hidden: true, do: {add: {strain: amount}}}
      shed:
        description: For each 24 damage that it takes, it flings a lump away.
        when: hurt
        if: alive and strain >= 24
        do:
          - set: {strain: 0}
          - summon: {creature: lump, at: {ring: 4, in_view: true, else: {ring: 2}}}
    moves:
      slam:
        numbers: {hurt: 11}
        description: It marks every cell beside it for a turn, then deals {hurt} there.
        if: distance == 1
        chance: 60%
        cooldown: 5
        windup: 1
        area: {ring: 1, leave_exit: 1}
        do: {damage: hurt}
      leap:
        description: >-
          It marks the cells around you for 2 turns, then lands there, deals 10 and leaves tar.
        chance: if(distance > 1, 60%, 15%)
        cooldown: 7
        windup: 2
        area: {radius: 1, around: target, leave_exit: 1}
        do:
          - damage: 10
          - teleport: area
          - terrain: {to: tar, at: {around: area, terrain: floor}}
      spit:
        description: It spits three globs, which deal 6 and leave tar.
        if: distance > 2 and clear_shot
        cooldown: 5
        do:
          launch:
            name: glob
            glyph: "*"
            count: 3
            spread: 30
            speed: 2
            range: 8
            do: {damage: 6}
            land: {terrain: {to: tar, at: {radius: 0, terrain: floor}}}
      whip:
        description: >-
          From up to 5 cells away it whips you for 3, which cannot be dodged. It seldom does so
          from 2 cells.
        if: distance > 1 and distance <= 5 and clear_shot
        chance: if(distance > 2, 100%, 20%)
        do: {attack: {ranged: true}}
    phases:
      boiling:
        starts: health <= 50%
        gate: true
        do: {say: "Goo boils. The floor bubbles under your feet."}
        rules:
          bubble:
            name: geyser
            description: Every 5 turns a geyser marks a cross under you, and then deals 7.
            when: turn
            every: 5
            do:
              later:
                turns: 1
                area: {cross: 1, around: hero, minus: {under: self}, leave_exit: 1}
                do: {damage: 7}

  lump:
    extends: minion
    name: Lump
    description: It crawls back to Goo, and heals it by 10.
    glyph: g
    color: "#b48cd9"
    hp: 3
    speed: 0.5
    moves:
      merge:
        description: Beside Goo, it melts into it.
        while: any
        if: distance(goo) <= 1
        do: [{heal: {amount: 10, who: boss}}, leave]
      crawl: {while: any, hidden: true, quiet: true, do: {step: boss}}

encounters:
  goo:
    extends: second_fight
    name: The Cistern
    description: >-
      Step off the marked cells before they are hit. Kill the lumps before they reach Goo, and lead
      it off its tar.
    boss: goo
    par:
      heroes:
        warrior: &other_prize {gear: {goo_heart: null, yeti_pelt: 1}}
        mage: *other_prize
        rogue: *other_prize
        huntress: *other_prize
    arena:
      generate: {kind: cave, width: 21, height: 12, place: {goo: 1, water: 12}}
