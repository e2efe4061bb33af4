# The decision: trade weak blows at its front, or spend turns and abilities to get behind it.

creatures:
  tomb_lord:
    extends: boss
    name: Tomb Lord
    description: A giant in gilded wrappings, which are thickest in front. It is slow to turn.
    glyph: M
    color: "#e0d090"
    size: 2
    art: |
      (00)
      |##|
    hp: 182
    damage: 4
    speed: 0.75
    intent: {if: cooldown(turn) > 0, text: "turns in {cooldown(turn)}"}
    rules:
      watch: null
      turn:
        description: It turns to face you only once in 3 turns.
        when: turn
        if: angle > 0 and not (winding_up or helpless)
        cooldown: 3
        quiet: true
        do: {face: target}
      gilding:
        description: A blow from in front of it does half damage.
        when: taking_damage
        if: by(blow) and angle <= 45
        quiet: true
        do: {set: {amount: ceil(amount / 2)}}
    moves:
      swarm:
        description: It breathes out three slow swarms, which follow you and deal 8.
        if: angle <= 45
        chance: 60%
        cooldown: 8
        do:
          launch:
            name: swarm
            glyph: w
            color: "#9acd32"
            count: 3
            spread: 45
            speed: 0.5
            homing: 20
            range: 6
            do: {damage: 8}
      crush:
        description: It marks the cells in front of it for a turn, then deals 13 there.
        if: distance <= 2 and angle <= 45
        chance: 60%
        cooldown: 4
        windup: 1
        follows: true
        area: {line: 2, width: 4, toward: ahead, leave_exit: 1}
        do: {damage: 13}
      sweep:
        description: It marks the cells beside and behind it for a turn, then deals 11 there.
        if: distance == 1 and angle > 45
        chance: 60%
        cooldown: 4
        windup: 1
        area: {ring: 1, minus: {line: 1, width: 2, toward: ahead}, leave_exit: 1}
        do: {damage: 11}
      gaze:
        description: While you are in front of it, its gaze deals 2 from afar.
        if: distance > 1 and angle <= 45 and clear_shot
        chance: 58%
        do: {attack: {ranged: true, damage: 2}}
    phases:
      wrathful:
        starts: health <= 50%
        gate: true
        do: {say: Stone grinds under the floor. The temple's spears wake.}
        rules:
          spears:
            description: Every 5 turns spears mark your row and column, and then deal 10.
            when: turn
            every: 5
            do:
              later:
                turns: 1
                area: {cross: 6, around: hero, minus: {under: self}, leave_exit: 1}
                do: {damage: 10}

encounters:
  tomb_lord:
    extends: fourth_fight
    name: The Temple
    description: Blows from in front do half damage, and it turns slowly. Keep to its side or back.
    boss: tomb_lord
    arena:
      generate:
        kind: hall
        width: 21
        height: 13
        place: {tomb_lord: 1, spikes: 3, water: 6}
