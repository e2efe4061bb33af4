# The decision: when to leave the Witch, to take the hex from the Page and carry it back to her.

buffs:
  hex_curse:
    name: hexed
    description: When the fuse runs out, the hex deals 12 to whoever has it.
    color: "#d080ff"

creatures:
  hex_page:
    name: Page
    description: He is too frightened to move. You lose if he dies.
    pronoun: he
    glyph: P
    color: "#80d0ff"
    hp: 20
    speed: 0
    faction: hero
    state: passive

  hex_witch:
    extends: descent_boss
    name: Witch
    description: She stands and casts. Her own hex hurts her as it would anyone.
    pronoun: she
    glyph: W
    color: "#d080ff"
    hp: 115
    speed: 0
    intent: {if: cooldown(hex) > 0, text: "hexes in {cooldown(hex)}"}
    rules:
      catch:
        description: If you have the hex when you hurt her, it passes to her.
        when: hurt
        if: hero.has(hex_curse)
        do: [{cure: {buff: hex_curse, who: hero}}, {apply: {buff: hex_curse, who: self}}]
    moves:
      hex:
        description: Every 12 turns she flings the Page 4 cells from you, and hexes him for 9 turns.
        while: any
        cooldown: 12
        do:
          - teleport:
              who: hex_page
              to: {ring: 4, around: hero, minus: {radius: 2, around: self}, else: {anywhere: true}}
          - apply: {buff: hex_curse, who: hex_page}
          - set: {fight.fuse: 9}
      thorns:
        description: She marks a cross on you for a turn, then deals 8 to you there.
        chance: 50%
        cooldown: 5
        windup: 1
        area: {cross: 1, around: hero, minus: {under: self}}
        do: {damage: {amount: 8, who: {group: hero, in: area}}}
      spite:
        description: She stings you for 2, which cannot be dodged.
        chance: 40%
        do: {attack: {ranged: true, damage: 2, who: hero}}

encounters:
  hex_cottage:
    extends: descent_fight
    name: The Witch's Cottage
    description: >-
      You lose if the Page dies, and two hexes kill him. Stand beside him to take the hex on
      yourself. Then hurt the Witch before the fuse runs out, and it bursts on her.
    goal: Kill the Witch, and keep the Page alive.
    boss: hex_witch
    lose: count(hex_page) == 0
    hero_turn_limit: 150
    win_rate: null # The inherited band is for a tactician that has been told the trick.
    vars:
      fuse: {max: 9, show: count}
    rules:
      take:
        description: If you are beside the Page, his hex passes to you.
        when: [step, teleport, turn]
        if: distance(hex_page) == 1
        quiet: true
        do:
          each:
            who: {group: hex_page, if: target.has(hex_curse)}
            do: [{cure: {buff: hex_curse, who: target}}, {apply: {buff: hex_curse, who: hero}}]
      burst:
        name: hex
        when: turn
        if: fight.fuse > 0
        hidden: true
        quiet: true
        do:
          - add: {fight.fuse: -1}
          - if: fight.fuse == 0
            each:
              who: {group: everyone, if: target.has(hex_curse)}
              do:
                - cure: {buff: hex_curse, who: target}
                - say: The hex bursts.
                - damage: {amount: 12, who: target}
    arena:
      legend: {W: hex_witch, P: hex_page}
      maps:
        - |
          #############
          #...........#
          #..#........#
          #...........#
          #..@....W...#
          #..P........#
          #.........#.#
          #...........#
          #############
        - |
          ###############
          ###.........###
          #.............#
          #......W......#
          #..#.......#..#
          #.............#
          #.............#
          #.....P@......#
          ###.........###
          ###############
