items:
  potion:
    abstract: true
    glyph: "!"
    tags: [potion]
    stacks: true
    abilities:
      drink: {consumes: true}

  potion_of_healing:
    extends: potion
    color: "#ff6b6b"
    abilities:
      drink:
        do:
          - heal: max_hp
          - cure: [poison, cripple, weakness]
        advice: {heal: health < 35%}

  potion_of_mending:
    extends: potion
    color: "#ffb3b3"
    abilities:
      drink:
        do:
          - heal: max_hp / 4
          - cure: [poison, cripple, weakness]
        advice: {heal: health < 50%}
