# The Tome of Mastery, and the two subclasses of each class: statuses that last.

items:
  tome_of_mastery:
    name: Tome of Mastery
    numbers: {delay: 10}
    description: >-
      Studying it takes {delay} turns, and sets you on one of your class's two paths for good.
    glyph: "?"
    color: "#ffd700"
    price: 600
    abilities:
      gladiator: &study
        name: become a Gladiator
        description: From the third melee hit in a row, each does a fifth more.
        refusal: You have chosen your path, or this one is another class's.
        offered: &untrained_warrior is(warrior) and not has(subclass)
        do: {apply: gladiator}
        tags: [read, camp]
        consumes: true
        time: delay
        confirm: There is no going back on this path. Take it?
      berserker:
        <<: *study
        name: become a Berserker
        description: Half as much damage again at 40% health or less.
        offered: *untrained_warrior
        do: {apply: berserker}
      battlemage:
        <<: *study
        name: become a Battlemage
        description: Blows with a wand charge it, and add its charges to the damage.
        offered: &untrained_mage is(mage) and not has(subclass)
        do: {apply: battlemage}
      warlock:
        <<: *study
        name: become a Warlock
        description: Kills heal you, and charge your wands.
        offered: *untrained_mage
        do: {apply: warlock}
      assassin:
        <<: *study
        name: become an Assassin
        description: Surprise attacks do a third more damage.
        offered: &untrained_rogue is(rogue) and not has(subclass)
        do: {apply: assassin}
      freerunner:
        <<: *study
        name: become a Freerunner
        description: You run half as fast again, and four times as fast unseen.
        offered: *untrained_rogue
        do: {apply: freerunner}
      sniper:
        <<: *study
        name: become a Sniper
        description: Missiles ignore armor, and every other throw takes half the time.
        offered: &untrained_huntress is(huntress) and not has(subclass)
        do: {apply: sniper}
      warden:
        <<: *study
        name: become a Warden
        description: High grass, or your own will, hardens your skin to bark.
        offered: *untrained_huntress
        do: {apply: warden}

buffs:
  subclass: {abstract: true, tags: [subclass], color: "#ffd700", lasting: true}

  gladiator:
    extends: subclass
    description: From the third melee hit in a row, each does a fifth more than the one before.
    rules:
      build_combo:
        description: >-
          The third hit adds a fifth, the fourth two fifths, and so on. The time allowed for the
          next hit shrinks, so fast weapons do best.
        quiet: true
        when: hit
        if: by(melee) and not by(relic) and not by(pickaxe)
        do:
          - value: power(combo) + 1
            do:
              - {if: value >= 3, add: {amount: floor(amount * (value - 2) / 5)}}
              # The window narrows, so only a fast weapon keeps a long combo going.
              - apply: {buff: combo, who: self, power: value, turns: "min(1.1, 1.41 - value / 10)"}

  combo: {description: Hits in a row., hidden: true, stacking: reset}

  berserker:
    extends: subclass
    description: At 40% health or less, fury adds half to the damage of your attacks.
    modify: {damage: "if(health <= 40%, value * 1.5, value)"}

  battlemage:
    extends: subclass
    description: A blow with a wielded wand charges it, and adds its charges to the damage.
    rules:
      channel:
        hidden: true
        when: hit
        if: by(wand)
        do:
          with_item:
            item: wand
            if: item.equipped
            do:
              - {if: amount > 0, add: {item.charges: 1}}
              - add: {amount: floor(item.charges)}

  warlock:
    extends: subclass
    description: Each kill heals you {1 + floor((depth - 1) / 5)} HP, and gives each wand a charge.
    rules:
      devour:
        hidden: true
        when: kill
        do:
          - heal: 1 + floor((depth - 1) / 5)
          - with_item: {item: wand, do: {add: {item.charges: 1}}}

  assassin:
    extends: subclass
    description: Surprise attacks do a third more damage.
    rules:
      assassinate:
        hidden: true
        when: hit
        if: target.unaware
        do: {set: {amount: floor(amount * 1.34)}}

  freerunner:
    extends: subclass
    description: You run half as fast again, and four times as fast unseen, unless armor drags.
    modify: {speed: "if(value < 1, value, value * if(invisible, 4, 1.5))"}

  sniper:
    extends: subclass
    description: Missiles ignore armor, and a second throw at the same target takes half the time.
    modify:
      target_armor: if(by(missile), 0, value)
      attack_delay: if(by(missile) and target.has(snipers_mark), value / 2, value)
    rules:
      mark:
        hidden: true
        quiet: true
        when: hit
        if: by(missile)
        do:
          - if: target.has(snipers_mark)
            cure: {buff: snipers_mark, who: target}
            else: {apply: snipers_mark}

  snipers_mark: {name: sniper's mark, description: In a Sniper's sights., hidden: true, turns: 1.1}

  warden:
    extends: subclass
    description: >-
      Trampling high grass hardens your skin to bark, for {floor(max_hp / 3)} armor that fades by 1
      a turn. Now and then you can will it so.
    rules:
      draw_sap:
        hidden: true
        when: step
        if: standing_on(trampled_grass)
        do:
          - terrain: grass
          - &bark {apply: {buff: barkskin, turns: floor(max_hp / 3), who: self}}
    abilities:
      # Most arenas have no grass.
      harden:
        description: You gain {floor(max_hp / 3)} armor, which fades by 1 a turn.
        cooldown: 60
        do: *bark
        advice: {buff: distance <= 2 and not has(barkskin)}
