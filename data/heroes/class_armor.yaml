# The Armor Kit, and the ability that it gives each class. It is a status, so it outlasts the armor.
#
# `target.seen` also holds for an enemy that mind vision shows behind a wall.

items:
  armor_kit:
    name: Armor Kit
    description: >-
      It gives you your class's ability for good. Each use of that costs a third of the HP that you
      have.
    glyph: "("
    color: "#ffd700"
    price: 600
    abilities:
      refit:
        description: >-
          A Warrior gets Heroic leap, which paralyses those he lands by. A Mage gets Molten earth,
          which burns and roots all in view. A Rogue gets Smoke bomb, which blinds them and
          teleports him. A Huntress gets Spectral blades, which strike all in view.
        refusals: {if: not wields(armor), text: You must be wearing armor.}
        tags: [camp]
        offered: not has(class_armor)
        if: wields(armor)
        refusal: You have your class's ability already.
        consumes: true
        time: 2
        do:
          - {if: is(warrior), apply: warrior_armor}
          - {if: is(mage), apply: mage_armor}
          - {if: is(rogue), apply: rogue_armor}
          - {if: is(huntress), apply: huntress_armor}
        advice: {prepare: true}

damage_types:
  spectral_blades: {description: Copies of a Huntress's weapon. A thick hide turns them.}

buffs:
  class_armor:
    abstract: true
    tags: [class_armor]
    color: "#ffd700"
    lasting: true
    abilities:
      special:
        confirm: "That costs {floor(hp / 3)} of your {hp} HP. Use it?"
        tags: [class_armor, magic]
        if: hp >= 3
        refusal: You need at least 3 HP.
    rules:
      toll: {when: use, if: by(class_armor), do: {add: {hp: -floor(hp / 3)}}, hidden: true}

  warrior_armor:
    extends: class_armor
    description: For a third of your HP, leap and paralyse everyone next to where you land.
    abilities:
      special:
        name: heroic leap
        numbers: {lasts: 3}
        description: >-
          For {floor(hp / 3)} HP, a third of what you have, leap in a line and paralyse your new
          neighbours for {lasts} turns.
        aim: cell
        range: 8
        do:
          - teleport: {shot: distance, free: true, last: true}
          - apply: {buff: paralysis, turns: lasts, who: {group: others, within: 1}}
        advice:
          attack: distance >= 4 and health > 90% and not target.helpless
          escape: foes(1) >= 3

  mage_armor:
    extends: class_armor
    description: For a third of your HP, set every enemy in view alight and root it to the spot.
    abilities:
      special:
        name: molten earth
        numbers: {lasts: 3}
        description: >-
          For {floor(hp / 3)} HP, a third of what you have, set every enemy in view alight and root
          it for {lasts} turns. Mind vision carries it through walls.
        <<: &needs_an_enemy
          if: hp >= 3 and count_seen(enemies) > 0
          refusals: {if: count_seen(enemies) == 0, text: No enemy is in view.}
        do:
          each:
            who: {group: enemies, if: target.seen}
            do: [{apply: burning}, {apply: {buff: roots, turns: lasts}}]
        advice: {attack: foes(8) >= 4 and foes(1) == 0 and health > 90% and not target.immune(fire)}

  rogue_armor:
    extends: class_armor
    description: For a third of your HP, blind every enemy in view and slip away to a cell you see.
    abilities:
      special:
        name: smoke bomb
        numbers: {lasts: 2}
        description: >-
          For {floor(hp / 3)} HP, a third of what you have, blind every enemy in view for {lasts}
          turns, and teleport to a cell that you see.
        aim: cell
        range: 8
        do:
          - each:
              who: {group: enemies, if: target.seen and not target.state(passive)}
              do:
                - apply: {buff: blindness, turns: lasts}
                - become: {state: wandering, who: target}
          - teleport: {around: spot, seen: true, free: true, else: {nearby: 1, seen: true}}
        advice: {escape: foes(1) >= 2}

  huntress_armor:
    extends: class_armor
    description: For a third of your HP, strike every enemy in view with your weapon at once.
    abilities:
      special:
        name: spectral blades
        description: >-
          For {floor(hp / 3)} HP, a third of what you have, attack every enemy in view with your
          weapon. Mind vision carries the blades through walls.
        <<: *needs_an_enemy
        do: {attack: {who: {group: enemies, if: target.seen}, ranged: true, type: spectral_blades}}
        advice: {attack: foes(8) >= 4 and health > 90%}
