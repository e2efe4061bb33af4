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
    description: It takes {round(100 - 100 * 0.75 ^ (item.level + 1))}% off your enemies' evasion.
    color: "#ffa54f"
    modify: {target_evasion: value * 0.75 ^ (item.level + 1)}

  ring_of_evasion:
    extends: ring
    description: >-
      It adds {round(100 * 1.1 ^ (item.level + 1) - 100)}% to your evasion, and monsters notice you
      later.
    color: "#9fd6b5"
    modify:
      evasion: value * 1.1 ^ (item.level + 1)
      stealth: value + item.level + 1

  ring_of_furor:
    extends: ring
    description: >-
      An attack that took a turn takes {round(75 - 75 * 0.8 ^ (item.level + 1))}% less time.
    color: "#ff5f5f"
    modify: {attack_delay: "min(value, 0.25 + (value - 0.25) * 0.8 ^ (item.level + 1))"}

  ring_of_haste:
    extends: ring
    description: >-
      You move {round(100 * 1.2 ^ (item.level + 1) - 100)}% faster. Attacks take as long as ever.
    color: "#ffe066"
    modify: {speed: value * 1.2 ^ (item.level + 1)}

  ring_of_elements:
    extends: ring
    description: It often blunts fire, poison, gas, lightning and rays, and shortens most ailments.
    color: "#7fe0d0"
    rules:
      blunt:
        description: >-
          {round(100 * (item.level + 1) / (item.level + 3))}% of the time, fire, poison, gas,
          lightning, rays and shadow bolts do about half their damage.
        when: taking_damage
        if: by(fire) or by(poison) or by(gas) or by(lightning) or by(disintegration) or by(shadow)
        chance: (item.level + 1) / (item.level + 3)
        do: {set: {amount: "flat(0, amount)"}}
      shorten:
        description: >-
          Burning, poison, paralysis, slow, weakness, vertigo and frost end
          {round(100 - 100 * (item.level + 3) / (2 * item.level + 4))}% sooner.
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
        description: >-
          At half your HP you take {round(100 - 100 * 0.9 ^ ((item.level + 1) / 2))}% less, and near
          death {round(100 - 100 * 0.9 ^ (item.level + 1))}% less.
        when: taking_damage
        do: {set: {amount: ceil(amount * 0.9 ^ ((item.level + 1) * (1 - health)))}}

  ring_of_sharpshooting:
    extends: ring
    description: >-
      Your missiles have {round(100 * 1.1 ^ (item.level + 1) - 100)}% more accuracy, and most
      survive a hit.
    color: "#6fd35f"
    modify: {accuracy: "if(by(missile), value * 1.1 ^ (item.level + 1), value)"}

  ring_of_magic:
    extends: ring
    description: Your wands work {item.level + 1} levels higher. Only one such ring counts.
    color: "#c7a8ff"
    modify: {potency: "max(value, item.level + 1)"}

  ring_of_wealth:
    extends: ring
    description: Monsters drop their loot {round(100 * 1.1 ^ (item.level + 1) - 100)}% more often.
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
      zap:
        refusal: You must be wearing it.
        tags: [magic]
        offered: item.equipped
        charges: 1
        time: 0
      absorb:
        description: >-
          It destroys a scroll of your choice. The next upgrade takes
          {max(1, floor(item.level ^ 2 / 2) + 1 - item.scrolls)} more scrolls.
        refusal: It cannot grow past +10.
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
        description: >-
          Every enemy within {2 * item.level + 3} cells takes
          {(item.level + 1)..((item.level + 1) ^ 2)} damage, and is frozen for at least
          {5 * (item.level + 1)} turns.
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
        description: >-
          Each of {if(item.level >= 5, 8, 4)} rays reaches {item.level + 2} cells. A lone enemy in
          one takes {((item.level + 1) ^ 2)..(10 + 3 * (item.level + 1) ^ 2)} damage, and a crowd
          takes more.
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
