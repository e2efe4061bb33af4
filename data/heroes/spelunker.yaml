# Spelunky's hero. A heart is 1 HP.

heroes:
  spelunker:
    description: Four HP, a whip and a few bombs. Everything else has to be found.
    glyph: "@"
    color: "#ffcf7f"
    hp: 4
    gear:
      weapon: {item: whip}
      cave_bomb: 4
    statuses: [caving]
    # Kali's favour, and whoever is being carried, who is off the map meanwhile.
    vars: {favour: 0, load_hp: 0, load_is_yeti: 0}

buffs:
  # What any hero can do in Spelunky's caves.
  caving:
    description: >-
      A hit leaves you invincible for {invincible.lasts} turns. You can stomp, and lift the stunned.
    color: "#ffcf7f"
    tags: [spelunky]
    rules:
      flinch: {when: hurt, do: {apply: {buff: invincible, who: self}}, hidden: true}
      # What a Yeti makes you drop is gone by the time that the landing hurts.
      fall_back_on_the_whip:
        hidden: true
        when: hurt
        if: not wields(weapon)
        rare: It takes being disarmed.
        do: {with_item: {item: whip, do: equip}}
    abilities:
      turn_away:
        name: turn your back
        description: You turn your back on a creature, ready for a backswing.
        aim: creature
        do: {face: away}
      stomp:
        description: >-
          You jump from a ledge onto a creature below. Its damage is the number of levels that you
          fall, and you bounce off beside it.
        refusals:
          - {if: rooted, text: You cannot jump while you are rooted.}
          - {if: height <= target.height, text: You must be on a ledge above it.}
          - {if: target.over(tunnel), text: The tunnel's ceiling is in the way.}
        aim: creature
        range: 2
        if: height > target.height and clear_shot and not target.over(tunnel) and not rooted
        refusal: Something is in the way.
        do:
          - damage: {amount: height - target.height, type: stomp}
          - teleport: {radius: 1, around: spot}
        advice: {attack: 2 * (target.is(burly) and not target.helpless)}
      lift:
        description: You pick up a stunned creature, and hold it until it comes round.
        refusals:
          - {if: has(carrying), text: You are already carrying someone.}
          - {if: not target.is(burly), text: That is too big to lift.}
        quiet: true
        aim: creature
        range: 1
        if: target.is(burly) and target.has(stunned) and not has(carrying)
        refusal: You can lift only someone who is stunned.
        do:
          - say: You heave {target} onto your shoulders.
          - set: {load_hp: target.hp, load_is_yeti: target.is(yeti)}
          - apply: {buff: carrying, who: self, turns: target.turns_left(stunned)}
          - leave: target

  # The dungeon's classes get this at par, since their 20 HP and swords would make it no fight.
  # They have a heart less than the spelunker because they heal.
  three_hearts:
    numbers: {hearts: 3, most: 1}
    description: >-
      Here you have {hearts} HP, and what you brought from the dungeon deals {most} damage at most.
    color: "#ff6b6b"
    rules:
      shrink: {when: start, do: {set: {max_hp: hearts}}, hidden: true}
      blunt:
        hidden: true
        when: dealing_damage
        if: not by(spelunky)
        do: {set: {amount: "min(amount, most)"}}

  invincible:
    numbers: {lasts: 3}
    description: Nothing hurts you but flies, spikes and lava.
    color: "#ffffff"
    turns: lasts
    stacking: ignore
    rules:
      shrug: {when: taking_damage, if: not by(flies), do: cancel, hidden: true}

  carrying:
    name: burdened
    description: >-
      You can throw whoever you carry up to 4 cells. Your load slips free on coming round.
    color: "#e6f2ff"
    abilities:
      throw:
        name: throw your load
        numbers: {hurt: 1}
        description: Whoever it hits takes {hurt} damage. It lands still stunned.
        aim: cell
        range: 4
        do:
          - {area: {shot: distance}, damage: {amount: hurt, type: [thrown, spelunky]}}
          - each:
              cell: {shot: distance, free: true, last: true, else: self}
              do: &let_go
                - if: load_is_yeti
                  summon: &load
                    creature: yeti
                    hp: load_hp
                    faction: monsters
                    regular: true
                    delay: 0
                    do: {apply: {buff: stunned, turns: turns_left(carrying)}}
                  else: {summon: {<<: *load, creature: caveman}}
                - set: {load_hp: 0, load_is_yeti: 0}
                - cure: carrying
    rules:
      slip: {when: end, if: load_hp > 0, do: *let_go, hidden: true}
      fumble:
        description: You drop your load if you are stunned.
        when: gaining
        if: by(stunned)
        do: *let_go
