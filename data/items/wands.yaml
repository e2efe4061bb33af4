# Wands never miss, and ignore armor. A wand works at its level plus the hero's `potency`.
# A creature that is immune to `wand` takes neither damage nor a status from one.

items:
  wand:
    abstract: true
    glyph: "\\"
    tags: [wand, beam, upgradable]
    charges: min(14, 2 + item.level)
    recharge: 40 / if(wand_lore, sqrt(1 + item.level), 1)
    price: 150
    # As a club, it gains a tier with every third upgrade.
    slot: weapon
    equip_if: wand_lore
    damage: >-
      (1 + floor(item.level / 3))
      ..(5 + item.level + floor(item.level / 3) * (floor(item.level / 3) + 1) / 2)
    abilities:
      zap: {tags: [magic], aim: cell, charges: 1}

  # A wand's advice is its usual damage, for bots that only `heed` it. The tactician works the
  # damage out, and compares it with a blow's.
  wand_of_magic_missile:
    extends: wand
    description: A plain bolt of force. It holds one charge more than other wands.
    color: "#e6e6ff"
    charges: min(14, 3 + item.level)
    abilities:
      zap:
        description: >-
          It does {(item.level + potency + 2)..(2 * (item.level + potency) + 5)} damage, never
          misses, and ignores armor.
        area: {shot: 20}
        do: {value: item.level + potency, damage: (value + 2)..(2 * value + 5)}
        advice: {attack: 3.5 + 1.5 * item.level}

  wand_of_firebolt:
    extends: wand
    description: It sets fire to what it hits and what it passes. Upgrades do wonders for it.
    color: "#ff7a1a"
    abilities:
      zap:
        description: >-
          It does {1..(7 + (item.level + potency) ^ 2)} damage, past armor, and sets alight. It
          burns shrubs away.
        area: {shot: 20}
        do:
          - release: {gas: fire, amount: 1, at: {shot: 20, terrain: flammable}}
          - each:
              cell: {shot: 20, last: true, else: self}
              do: {release: {gas: fire, amount: 4, at: {radius: 1, terrain: shrub}}}
          - value: flat(1, 7 + (item.level + potency) ^ 2)
            do:
              - damage: {amount: value, type: fire}
              - apply: {buff: burning, who: &unshielded {group: area, if: not target.immune(wand)}}
              - if: value >= 10255
                do:
                  - say: The wand cannot hold so much, and bursts into flame!
                  - set: {item.charges: 0}
                  - damage: {amount: max_hp / 2, type: explosion, who: self}
        advice: {attack: (not target.immune(fire)) * (6 + item.level ^ 2 / 2)}

  wand_of_disintegration:
    extends: wand
    description: A short ray through everyone in a line. The more it pierces, the more it hurts.
    color: "#d98ae0"
    abilities:
      zap:
        description: >-
          A lone enemy takes {(item.level + potency + 1)..(8 + (item.level + potency + 1) ^ 2 / 3)}
          damage, past armor. Two take {(item.level + potency + 2)..(8 + (item.level + potency + 2)
          ^ 2 / 3)} each.
        range: item.level + potency + 3
        area: {line: item.level + potency + 3}
        do:
          - value: item.level + potency + caught(others)
            damage: {amount: value~(8 + value ^ 2 / 3), type: disintegration}
          - terrain: {to: embers, at: {line: item.level + potency + 3, terrain: door}}
        advice: {attack: 4.5 + item.level / 2 + item.level ^ 2 / 6}

  wand_of_lightning:
    extends: wand
    description: It jumps from neighbour to neighbour, you included, and hurts double in water.
    color: "#9fe3ff"
    abilities:
      zap:
        description: >-
          It does {flat(5 + (item.level + potency) / 2, 9 + item.level + potency)} damage, past
          armor, and weakens with each jump.
        area: {shot: 20}
        do:
          chain:
            value: flat(5 + (item.level + potency) / 2, 9 + item.level + potency)
            next: flat(value / 2, value - 1)
            do: {damage: {amount: "value * if(target.standing_on(water), 2, 1)", type: lightning}}
        advice: {attack: (distance > 1) * (7 + 0.75 * item.level)}

  wand_of_avalanche:
    extends: wand
    description: Rocks fall around the cell that you aim at. They may paralyse, and can hit you.
    color: "#b3a78f"
    abilities:
      zap:
        numbers: {lasts: 2..6}
        description: >-
          Rocks fall within {1 + floor((item.level + potency) / 3)} cells. At the centre they do
          {2..(7 + 2 * floor((item.level + potency) / 3))} damage, and half the time paralyse for
          {lasts} turns. Further out they do less.
        range: 12
        do:
          each:
            cell: {line: distance, last: true}
            do:
              value: 1 + floor((item.level + potency) / 3)
              area: {radius: value, in_view: true}
              do:
                - damage: {amount: 2..(5 + 2 * (value - target.distance(spot))), who: area}
                - each:
                    who: *unshielded
                    do:
                      chance: 1 / (2 + target.distance(spot))
                      apply: {buff: paralysis, turns: lasts}
        advice: {attack: (distance > 1 + (item.level + potency) / 3) * (5 + item.level / 3)}

  wand_of_blink:
    extends: wand
    description: It carries you a few cells in a straight line, further with each upgrade.
    color: "#7fe0d0"
    abilities:
      zap:
        description: You go up to {item.level + potency + 3} cells, and stop short of any creature.
        do: {teleport: {shot: "min(distance, item.level + potency + 3)", free: true, last: true}}
        advice: {escape: foes(1) > 0}

  wand_of_amok:
    extends: wand
    description: It turns a monster on its own kind for a few turns.
    color: "#ff5f87"
    abilities:
      zap:
        description: It lasts {3 + item.level + potency} turns.
        area: {shot: 20}
        do:
          apply: {buff: amok, who: *unshielded, turns: 3 + item.level + potency, stacking: add}
        advice: {attack: 5 * (foes(6) >= 3 and not target.berserk and not target.immune(amok))}
