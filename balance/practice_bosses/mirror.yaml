# The decision: which way to run round the Gorgon, to be behind the Mirror when she gazes.

damage_types:
  mirror_gaze: {name: her gaze}

creatures:
  mirror_mirror:
    name: Mirror
    description: Nothing breaks it.
    glyph: "◊"
    color: "#c0f0ff"
    hp: 1
    speed: 0
    faction: hero
    state: passive
    flags: [anchored, inert]
    rules:
      reflect:
        description: It turns a gaze back on the Gorgon for 15, then moves to another side of her.
        when: taking_damage
        do:
          - if: by(mirror_gaze)
            do:
              - damage: {amount: 15, type: mirror_gaze, who: boss}
              - teleport: {region: mirror_stands, minus: {radius: 2, around: self}}
          - cancel

  mirror_gorgon:
    extends: descent_boss
    name: Gorgon
    description: She never moves. Only her own gaze hurts her.
    pronoun: she
    glyph: G
    color: "#80d080"
    hp: 75
    speed: 0
    flags: [anchored, inert, stiff, vigilant]
    intent:
      - {if: turn < 7, text: "gazes in {7 - turn}"}
      - {if: cooldown(gaze) > 0, text: "gazes in {cooldown(gaze)}"}
      - gazes now
    rules:
      scales: {when: taking_damage, if: not by(mirror_gaze), hidden: true, do: cancel}
    moves:
      gaze:
        description: Every 8 turns, with no mark, she deals 10 to the first one in line with you.
        while: any
        if: turn >= 7
        cooldown: 8
        area: {shot: 14, toward: hero}
        do: {damage: {amount: 10, type: mirror_gaze}}
      venom:
        description: Soon after a gaze, she marks a cross on you for a turn, then deals 6 there.
        if: cooldown(gaze) > 3
        chance: 50%
        cooldown: 4
        windup: 1
        area: {cross: 1, around: hero, minus: {under: self}}
        do: {damage: {amount: 6, who: {group: hero, in: area}}}
      snakes:
        description: Her snakes bite you for 3 if you are beside her, and else spit for 1.
        chance: 50%
        do: {attack: {ranged: true, damage: "if(distance(hero) == 1, 3, 1)", who: hero}}

encounters:
  mirror_gallery:
    extends: descent_fight
    name: The Gorgon's Gallery
    description: >-
      Only her own gaze hurts the Gorgon. She gazes at you on turn 7, and every 8 turns after. Be
      right behind the Mirror by then, and it turns the gaze back. The Mirror then moves.
    boss: mirror_gorgon
    hero_turn_limit: 150
    win_rate: null # The inherited band is for a tactician that has been told the trick.
    arena:
      legend:
        G: mirror_gorgon
        M: {creature: mirror_mirror, region: mirror_stands}
        m: {region: mirror_stands}
      maps:
        - |
          #############
          #...........#
          #...m.m.M...#
          #...........#
          #...m.G.m...#
          #...........#
          #...m.m.m...#
          #.....@.....#
          #############
        - |
          ###############
          ##...........##
          #.............#
          #....m.m.m....#
          #..#..........#
          #..@.m.G.m....#
          #..........#..#
          #....m.M.m....#
          #.............#
          ##...........##
          ###############
