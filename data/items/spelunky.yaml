# Spelunky's items. Those tagged `held` are dropped when a Yeti throws you.

items:
  whip:
    numbers: {hurt: 1}
    description: >-
      It takes {hurt} HP from small fry, and only shoves a Yeti. With your back to a creature, it is
      the backswing that lands.
    glyph: ")"
    color: "#b9824f"
    slot: weapon
    tags: [weapon, swung, spelunky]
    damage: hurt
    equip_time: 0
    price: 20
    rules:
      square_up: {when: attack, if: angle <= 90, do: {face: target}, quiet: true, hidden: true}

  machete:
    extends: whip
    numbers: {hurt: 2}
    description: It swings like the whip for {hurt} HP, and cuts even a Yeti.
    color: "#c8d0d8"
    tags: [weapon, swung, puncturing, held, spelunky]
    damage: hurt
    price: 70

  mattock:
    extends: machete
    description: It swings like the whip for {hurt} HP, cuts even a Yeti, and digs through blocks.
    color: "#b08d57"
    price: 80
    abilities:
      dig:
        description: It turns a block into floor.
        aim: cell
        range: 1
        if: spot.is(block)
        refusal: There is no block there.
        do: {terrain: {to: floor, at: spot}}

  pistol:
    numbers: {hurt: 4}
    description: Its bullet takes {hurt} HP from the first creature within 12 cells.
    glyph: "}"
    color: "#c8d0d8"
    tags: [gun, held, spelunky]
    price: 100
    abilities:
      shoot:
        hidden: true
        tags: [zap]
        aim: cell
        cooldown: 3
        do: &bullet {area: {shot: 12}, damage: {amount: hurt, type: bullet}}
        advice: {attack: 5}

  shotgun:
    extends: pistol
    numbers: {hurt: 4}
    description: >-
      Six bullets of {hurt} HP, of which fewer hit the further they go. The kick pushes you back a
      cell.
    color: "#b08d57"
    price: 150
    abilities:
      shoot:
        cooldown: 4
        do:
          - repeat: {times: 6, do: {chance: 2 / (1 + distance), do: *bullet}}
          - push: {who: self, from: spot}
        advice: {attack: 6 * (distance <= 5)}

  spike_shoes:
    description: Your stomps do three times the damage.
    glyph: "["
    color: "#ff6b6b"
    tags: [spelunky]
    price: 40
    rules:
      spike: {when: dealing_damage, if: by(stomp), do: {set: {amount: 3 * amount}}, hidden: true}

  rock:
    numbers: {hurt: 1}
    description: Thrown, it takes {hurt} HP and stuns. It can be picked up again.
    glyph: "*"
    color: "#a9a9b0"
    tags: [missile, thrown, held, spelunky]
    stacks: true
    damage: hurt
    abilities:
      throw:
        hidden: true
        aim: cell
        range: 6
        do: {throw: {sure: true, survives: 100%}}
        advice: {attack: target.is(burly) and not target.helpless}

  bone: {extends: rock, color: "#f0e6c8"}

  yeti_body:
    extends: rock
    name: dead Yeti
    description: It can be thrown like a rock, though not far. On Kali's altar it is worth 2 favour.
    glyph: "y"
    color: "#9fb3c8"
    abilities:
      throw: {range: 4}
    rules:
      offering:
        description: Kali takes it {altar.wait} turns after it lands there.
        when: land
        if: spot.is(altar)
        do:
          - consume
          - later:
              turns: altar.wait
              name: offering
              do: {apply: {buff: kalis_gaze, power: 2, who: hero}}

  cave_bomb:
    numbers: {delay: 8, hurt: 30}
    description: >-
      After {delay} turns it deals {hurt} damage to all within a cell, you too, and blows blocks
      away.
    glyph: "o"
    color: "#c8c8c8"
    tags: [explosive, spelunky]
    stacks: true
    price: 25
    abilities:
      throw:
        hidden: true
        aim: cell
        range: 5
        do: throw
        advice: {attack: distance >= 3 and target.turns_left(stunned) > 9 and not target.in_danger}
    rules:
      fuse:
        description: You lose 8 favour if Kali's altar is in the blast.
        when: land
        do:
          - later:
              turns: delay
              name: bomb
              area: {radius: 1}
              do:
                - damage: {amount: hurt, type: explosion}
                - terrain: {to: floor, at: {radius: 1, terrain: block}}
                - each:
                    cell: {radius: 1, terrain: altar, pick: 1}
                    do: [{say: Kali will not forget that.}, {add: {hero.favour: -8}}]
          - consume

  sceptre:
    extends: wand
    name: Sceptre
    description: A wand whose bolt finds the nearest enemy within 8 cells, round any corner.
    color: "#ffd700"
    price: 500
    abilities:
      zap:
        description: It does {(4 + item.level + potency)..(8 + 3 * (item.level + potency))} damage.
        aim: none
        if: near(enemies, 8) > 0
        refusal: No enemy is within 8 cells.
        do:
          value: item.level + potency
          damage:
            amount: (4 + value)..(8 + 3 * value)
            type: psionic
            who: {group: enemies, within: 8, prefer: nearest}
        advice: {attack: 6 + 2 * item.level}
