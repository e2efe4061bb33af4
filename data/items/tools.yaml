items:
  torch:
    description: It lets you see four cells in the dark, for {light.lasts} turns.
    glyph: "("
    color: "#ffa54f"
    stacks: true
    price: 15
    abilities:
      light:
        hidden: true
        consumes: true
        do: {apply: light}
        advice: {prepare: sight < 4 and not has(blindness)}

  ankh:
    name: Ankh
    description: When you would die it crumbles, and you stand where you fell with full HP.
    glyph: "("
    color: "#ffd700"
    stacks: true
    price: 800
    rules:
      revive:
        hidden: true
        when: dying
        if: hp <= 0
        do:
          - say: The Ankh crumbles, and you rise again.
          - heal: max_hp
          - consume
