# What lies over the ground. Any amount of a gas has its full effect.

gases:
  toxic_gas:
    description: It hurts every turn that you breathe it. Step out of it.
    glyph: "%"
    color: "#7fd13b"
    tags: [gas]
    rules:
      choke:
        description: You lose about {round((max_hp + 5 + 5 * depth) / 40)} HP a turn in it.
        when: turn
        do:
          # The fraction is the chance of one more point.
          - damage: (max_hp + 5 + 5 * depth + flat(0, 39)) / 40

  paralytic_gas:
    description: It paralyses whoever breathes it, for {paralysis.lasts} turns.
    glyph: "¤"
    color: "#e8d44d"
    tags: [gas]
    rules:
      numb: {when: turn, do: {apply: paralysis}, hidden: true}

  confusion_gas:
    description: Whoever breathes it steps in random directions.
    glyph: ";"
    color: "#d98ae0"
    tags: [gas]
    rules:
      confuse: {when: turn, do: {apply: {buff: vertigo, turns: 2, stacking: longer}}, hidden: true}

  stench:
    description: It paralyses for as long as you stand in it. Strike, then step back.
    glyph: "▒"
    color: "#8a9a3b"
    tags: [gas]
    rules:
      gag: {when: turn, do: {apply: {buff: paralysis, turns: 2}}, hidden: true}

  fire:
    description: It sets you alight, and spreads through grass, shrubs and doors.
    glyph: "▲"
    color: "#ff7a1a"
    spread: burn
    rules:
      ignite: {when: turn, do: {apply: burning}, hidden: true}

  web:
    description: It holds whoever walks into it until it falls apart. Go round.
    glyph: "x"
    color: "#e6e6e6"
    spread: none
    rules:
      entangle: {when: turn, do: {apply: {buff: roots, turns: 1}}, hidden: true}
