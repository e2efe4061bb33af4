# The decision: where to be when the Bat starts to listen, since you must then keep still as rocks fall.

buffs:
  bat_listening:
    name: listening
    description: If you step or leap now, she hears you and stays on the wing.
    color: "#ffe890"
  bat_roosting:
    name: roosting
    numbers: {more: 55}
    description: She thinks that you have gone. Your next blow deals {more} more, and wakes her.
    color: "#9fd0ff"
    turns: 3
    flags: [helpless]
    rules:
      wake:
        when: taking_damage
        if: by(descent_blow)
        hidden: true
        do:
          - say: You knock the Bat off her perch!
          - add: {amount: more, fight.tricks: 1}
          - cure: bat_roosting

creatures:
  bat:
    extends: descent_boss
    name: Bat
    description: She is blind, and hunts by the sound of your feet.
    pronoun: she
    glyph: B
    color: "#b090c0"
    hp: 270
    speed: 0.5
    approach: {distance: 2, retreats: true}
    intent:
      - {if: has(bat_listening), text: "listens for {8 - mod(turn, 10)} more"}
      - "listens in {10 - mod(turn + 4, 10)}"
    rules:
      flit:
        description: Unless she is roosting, your blows deal half.
        when: taking_damage
        if: by(descent_blow) and not has(bat_roosting)
        quiet: true
        do: {set: {amount: ceil(amount / 2)}}
    moves:
      hover:
        description: While she listens, she does not attack.
        while: any
        if: mod(turn, 10) >= 4 and mod(turn, 10) < 7
        do: []
      wing:
        extends: descent_strike
        description: She marks a wedge towards you, then deals {hurt} there.
        if: distance <= 2
        cooldown: 2
        area: {pattern: "xxx\n.x.\n.@.", toward: target}
      shriek:
        extends: descent_lob
        numbers: {hurt: 9}
        description: She marks your cell and its four diagonals, then deals {hurt} there.
        area: {cross: 1, rotate: 45, around: target, minus: self}
    phases:
      torn:
        starts: health <= 50%
        do: {say: The Bat beats her torn wings.}
        moves:
          swoop:
            extends: descent_strike
            description: She marks a strip 3 cells wide and 4 long, then deals {hurt} there.
            if: mod(turn, 10) < 3 and distance <= 4
            cooldown: 10
            area: {line: 4, width: 3, eight_ways: true, leave_exit: 1}

encounters:
  bat_cavern:
    extends: descent_fight
    name: The Echoing Cavern
    description: >-
      Keep still while the Bat listens, and she roosts, open to one great blow. Rocks fall as she
      listens, so first find a clear cell near her.
    numbers: {fog_comes: 50}
    boss: bat
    rules:
      rocks:
        extends: descent_timed_mark
        numbers: {hurt: 10, turns: 4}
        description: Every 10 turns most of the cave is marked for {turns} turns. Rocks then deal {hurt} to you there.
        every: 1
        if: mod(turn, 10) == 3
        # Two cells near the hero are always clear.
        area: {anywhere: true, chance: 75%, minus: {radius: 2, around: hero, free: true, pick: 2}}
      listen:
        extends: descent_timed
        description: For the last 2 of those turns the Bat listens. If you have not moved, she then roosts for 3.
        every: 1
        do:
          - if: mod(turn, 10) == 5
            do: [{apply: {buff: bat_listening, who: boss}}, {say: The Bat listens.}]
          - if: mod(turn, 10) == 7 and boss.has(bat_listening)
            do:
              - cure: {buff: bat_listening, who: boss}
              - apply: {buff: bat_roosting, who: boss}
              - say: The Bat hears nothing, and roosts.
      hear:
        when: [step, teleport]
        if: boss.has(bat_listening)
        hidden: true
        do: [{cure: {buff: bat_listening, who: boss}}, {say: The Bat hears you.}]
    arena:
      legend: {B: bat}
      maps:
        - |
          #############
          ###.......###
          #...........#
          #...&....B..#
          #...........#
          #...........#
          #..@....&...#
          #...........#
          ##........###
          #############
        - |
          #############
          ##........###
          #...B.......#
          #........&..#
          #...........#
          #..&........#
          #.......@...#
          #...........#
          ###.......###
          #############
