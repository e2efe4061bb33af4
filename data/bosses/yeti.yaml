# The Yeti lair: stun them from a ledge or from afar, and carry them to Kali.
#
# `burly`, `touch`, the cavemen, the terrain and the heroes come from rules/spelunky.yaml.

creatures:
  yeti:
    extends: burly
    description: >-
      It never charges, but it throws whoever it touches, or bites under a low ceiling. The
      whip only shoves it; most other hits stun it.
    glyph: Y
    color: "#e6f2ff"
    hp: 5
    # It never hunts. What it sees straight ahead is in `lookout`.
    sight: 0
    vars: {worth: 4}  # to Kali
    rules:
      thick_fur:
        description: The whip only pushes it back.
        when: taking_damage
        if: by(swung) and not by(puncturing)
        do: [{push: {who: self, from: target}}, cancel]
      lookout:
        description: When it sees you straight ahead, it sets the Cavemen near you on you.
        when: turn
        if: angle == 0 and not helpless and not target.invisible
        area: {shot: 20, toward: ahead}
        do:
          if: caught(hero) > 0
          do:
            - alert: {who: &cavemen {group: caveman, in: {radius: 6, around: hero}}, to: hero}
            - become: {who: *cavemen, state: hunting}
      dead_on_the_altar:
        description: Killed on Kali's altar, it is worth 2 favour instead of 4.
        when: death
        if: over(altar)
        rare: It has to die on the altar.
        do:
          later: {turns: 2, name: offering, do: {apply: {buff: kalis_gaze, power: 2, who: hero}}}
    moves:
      grab:
        numbers: {hurt: 1}
        description: >-
          It grabs you, always in front of it and half the time beside or behind it. In the open it
          throws you over its head, stunned and empty-handed, and you lose {hurt} HP. In a tunnel it
          bites for {hurt} HP.
        extends: touch
        chance: if(angle <= 45, 1, 50%)
        do:
          - if: over(tunnel)
            do: [{say: "{self} bites."}, {damage: hurt}, {push: 1}]
            else:
              - disarm: held
              - {if: not target.wields(whip), disarm: true}
              - apply: {buff: stunned, turns: 3}
              - push: {distance: 4, over: true}
              - damage: hurt
    drops:
      - {item: yeti_body, if: not over(altar) and not over(drop)}

encounters:
  yeti:
    extends: spelunky_fight
    name: The Yeti Lair
    description: >-
      Seven Yetis, and your whip hurts none of them. Keep from in front of them. Fetch a rock to
      stun them with, and carry the stunned to Kali's altar. Blades, bombs and the spikes kill them
      too.
    boss: yeti
    goal: Kill or sacrifice all seven Yetis. One that you are carrying still counts as alive.
    depth: 10
    # One that the hero carries is off the map.
    win: count(yeti) == 0 and not load_is_yeti
    par:
      heroes:
        spelunker: {gear: {cave_bomb: 2}}
        warrior: {gear: {dart: 0}}
        mage: {gear: {wand: 0}}
        rogue: {gear: {dart: 0}}
        huntress: {gear: {dart: 0}}
    arena:
      legend:
        Y: yeti
        c: caveman
        "=": ledge
        H: high_ledge
        "-": tunnel
        y: {creature: yeti, terrain: tunnel}
        X: block
        "^": spikes
        _: altar
        "*": rock
        m: {item: mattock, terrain: tunnel}
        S: {item: spike_shoes, terrain: high_ledge}
      map: |
        #######################
        ####==..^^##---y--m####
        ##.@==......X####X..HS#
        #..*........Y......==.#
        #.......==.......Y....#
        #..__...==...^^.....c.#
        #............^^..==...#
        #......*..Y......==.Y.#
        ##==............Y..c.##
        ###==..^^..XX--y--..###
        #######################
