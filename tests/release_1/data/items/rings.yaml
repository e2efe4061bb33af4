# Rings. One works as found, at a strength of its level plus one, and two of a kind add up.

items:
  ring:
    abstract: true
    glyph: "="
    slot: ring
    tags: [ring, upgradable]
    price: 200

  ring_of_accuracy:
    extends: ring
    description: It takes a quarter off your enemies' evasion, and again for each upgrade.
    color: "#ffa54f"
    modify: {target_evasion: value * 0.75 ^ (item.level + 1)}

  ring_of_evasion:
    extends: ring
    description: It adds a tenth to your evasion, and again for each upgrade. You are noticed later.
    color: "#9fd6b5"
    modify:
      evasion: value * 1.1 ^ (item.level + 1)
      stealth: value + item.level + 1

  ring_of_furor:
    extends: ring
    description: Your attacks come faster with each upgrade, up to four a turn.
    color: "#ff5f5f"
    modify: {attack_delay: "min(value, 0.25 + (value - 0.25) * 0.8 ^ (item.level + 1))"}

  ring_of_haste:
    extends: ring
    description: You move a fifth faster, and again for each upgrade. Attacks take as long as ever.
    color: "#ffe066"
    modify: {speed: value * 1.2 ^ (item.level + 1)}

  ring_of_elements:
    extends: ring
    description: It often blunts fire, poison, gas, lightning and rays, and shortens most ailments.
    color: "#7fe0d0"
    rules:
      blunt:
        when: taking_damage
        if: by(fire) or by(poison) or by(gas) or by(lightning) or by(disintegration) or by(shadow)
        chance: (item.level + 1) / (item.level + 3)
        do: {set: {amount: "flat(0, amount)"}}
      shorten:
        description: >-
          Burning, poison, paralysis, slow, weakness, vertigo and frost end a quarter sooner, or
          nearly half with upgrades.
        when: gaining
        if: >-
          by(burning) or by(poison) or by(paralysis) or by(slow) or by(weakness) or by(vertigo)
          or by(frost)
        do: {set: {amount: amount * (item.level + 3) / (2 * item.level + 4)}}

  ring_of_tenacity:
    extends: ring
    description: The more hurt you are, the less damage you take.
    color: "#c98f6f"
    rules:
      endure:
        when: taking_damage
        do: {set: {amount: ceil(amount * 0.9 ^ ((item.level + 1) * (1 - health)))}}

  ring_of_sharpshooting:
    extends: ring
    description: Your missiles fly truer with each upgrade, and most survive a hit.
    color: "#6fd35f"
    modify: {accuracy: "if(by(missile), value * 1.1 ^ (item.level + 1), value)"}

  ring_of_magic:
    extends: ring
    description: Your wands work a level higher, and again for each upgrade. Only one such counts.
    color: "#c7a8ff"
    modify: {potency: "max(value, item.level + 1)"}

  ring_of_wealth:
    extends: ring
    description: Monsters drop their loot a tenth more often, and again for each upgrade.
    color: "#ffd700"
    modify: {luck: value * 1.1 ^ (item.level + 1)}

  # These two take no upgrades, and grow by absorbing scrolls instead.
  blasting_ring:
    abstract: true
    extends: ring
    tags: [ring, artifact]
    price: 500
    charges: 1
    recharge: max(100, 400 - 100 * item.level)
    vars: {scrolls: 0}
    abilities:
      zap: {tags: [magic], offered: item.equipped, charges: 1, time: 0}
      absorb:
        description: It destroys a scroll. Each level takes more of them than the last.
        tags: [camp]
        offered: item.level < 10
        aim: item
        accepts: item.is(scroll)
        do:
          - with_item: {item: chosen, do: consume}
          - add: {item.scrolls: 1}
          - {if: item.scrolls > item.level ^ 2 / 2, add: {item.level: 1}}

  ring_of_frost:
    extends: blasting_ring
    description: In no time at all, it hurts and freezes every enemy near you, through walls.
    color: "#9fe3ff"
    abilities:
      zap:
        description: It reaches 3 cells and 2 a level, and freezes for over 5 turns a level.
        do:
          value: item.level + 1
          each:
            who: {group: enemies, within: 2 * value + 1}
            do:
              - damage: {amount: value..(value ^ 2), type: frost}
              - apply: {buff: frost, turns: "5 * real(value, 1.5 * value)"}
        advice: {buff: foes(3) >= 3, desperate: foes(3) > 0}

  ring_of_disintegration:
    extends: blasting_ring
    description: In no time at all, it fires death rays in four directions, or from +5 in eight.
    color: "#d98ae0"
    tags: [ring, artifact, beam]
    abilities:
      zap:
        description: The rays reach 2 cells and 1 a level. Damage grows with the level squared.
        do:
          - if: item.level >= 5
            each:
              cell: {ring: 1}
              do: &death_ray
                area: {line: item.level + 2}
                do:
                  value: item.level + caught(others)
                  damage: {amount: (value ^ 2)~(10 + 3 * value ^ 2), type: disintegration}
            else: {each: {cell: {cross: 1, beyond: 0}, do: *death_ray}}
        advice: {buff: foes(1) >= 2 or distance == 1 and item.level >= 5, desperate: foes(2) > 0}
