# The Yeti lair: keep out from in front of them, stun them, and carry them to Kali.

creatures:
  yeti:
    extends: burly
    description: >-
      It never charges, but it throws whoever is in front of it, or bites under a low ceiling. The
      whip only shoves it; most other hits stun it.
    glyph: Y
    color: "#e6f2ff"
    hp: 5
    # It never hunts. What it sees straight ahead is in `lookout`.
    sight: 0
    vars: {worth: 4}
    drops: {item: yeti_body, if: not over(altar) and not over(drop)}
    rules:
      thick_fur:
        description: The whip only pushes it back.
        when: hurting
        if: by(swung) and not by(puncturing)
        do: [{push: {who: self, from: target}}, cancel]
      lookout:
        description: When it sees you straight ahead, it sets the cavemen near you on you.
        when: turn
        if: in_line and not helpless and not target.invisible
        area: {shot: 20, toward: ahead}
        do:
          if: caught(hero) > 0
          do:
            - become: {state: hunting, who: &cavemen {group: caveman, in: {radius: 6, around: hero}}}
            - alert: {who: *cavemen, to: hero}
      dead_on_the_altar:
        when: death
        if: over(altar)
        rare: It has to die on the altar.
        do: {later: {turns: 2, name: offering, do: {apply: {buff: kalis_gaze, power: 2, who: hero}}}}
    moves:
      bite:
        while: any
        priority: 1
        if: >-
          over(tunnel) and distance == 1 and facing and target.height == height
          and not target.has(invincible)
        do: [{damage: 1}, {push: 1}]
      throw:
        description: It throws you over its head, stunned and empty-handed. You land for a heart.
        while: any
        priority: 1
        if: distance == 1 and facing and target.height == height and not target.has(invincible)
        do:
          - disarm: held
          - {if: not target.wields(whip), disarm: true}
          - apply: {buff: stunned, turns: 3}
          - face: target
          - push: {distance: 4, over: true}
          - damage: 1
          - face: {way: away, straight: true}

encounters:
  yeti:
    extends: spelunky_fight
    name: The Yeti Lair
    description: >-
      Five Yetis, and your whip hurts none of them. Stun them with a stomp or a rock, then use a
      blade, a bomb, the spikes or Kali's altar. Never stand in front of one.
    boss: yeti
    depth: 10
    win: count(yeti) == 0 and not load_is_yeti
    tactics:
      targets: {caveman: -1}
      moves:
        arm: {priority: 5, do: {equip: [machete, mattock, whip]}}
        fetch: {if: not carries(puncturing) and carries(whip), do: {go_to: {place: {item: puncturing}, within: 40}}}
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
        ###########################
        ####==..^^###---y--m#######
        ##.@==.......X#####X...HS##
        #..*.........Y.........==.#
        #.......==...........Y....#
        #..__...==....^^..........#
        #.............^^....==....#
        #....*.....Y........==..c.#
        ##==.................Y...##
        ###==...^^....XX....*..####
        ###########################
