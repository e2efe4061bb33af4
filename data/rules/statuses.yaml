# Statuses that bosses and items share. One that belongs to a single boss or item is in its file.

buffs:
  burning:
    numbers: {hurt: 1..4}
    description: >-
      You lose {hurt} HP a turn, and a scroll may burn. It spreads to grass. Water puts it out.
    color: "#ff7a1a"
    tags: [fire]
    harmful: true
    turns: 8
    rules:
      burn:
        hidden: true
        when: turn
        do:
          - damage: hurt
          - {if: standing_on(flammable), release: {gas: fire, amount: 4}}
          - if: carries(scroll)
            with_item:
              pick: 1
              do: {if: item.is(scroll), do: [{say: A scroll burns up!}, consume]}
          - {if: standing_on(water) or chance((1 - health) / 3), cure: burning}

  poison:
    numbers: {hurt: 1, turns_per_point: 2}
    description: >-
      Each turn it takes {hurt} HP, and 1 more for every {turns_per_point} turns left. Healing
      potions cure it.
    color: "#c36bff"
    harmful: true
    turns: 4
    rules:
      sicken: {when: turn, do: {damage: floor(turns_left / turns_per_point) + hurt}, hidden: true}

  caustic_ooze:
    description: >-
      It takes up to {max(1, floor(depth / 5))} HP a turn, and never wears off. Step into water to
      wash it off.
    color: "#4fd18b"
    harmful: true
    stacking: ignore
    rules:
      corrode:
        hidden: true
        when: turn
        do:
          - damage: if(depth >= 5, floor(depth / 5), chance(50%))
          - {if: over(water), cure: caustic_ooze}

  paralysis:
    numbers: {lasts: 10}
    description: No actions until it ends, and blows are hard to dodge. Damage may break it.
    color: "#e8d44d"
    harmful: true
    turns: lasts
    flags: [helpless]
    modify: &sitting_duck
      evasion: if(is(hero), value / 2, 0)
    rules:
      jolt:
        hidden: true
        when: hurt
        if: flat(0, amount - 1) >= flat(0, hp + amount - 1)
        do: {cure: paralysis}

  frost:
    description: Frozen solid until it thaws, or any damage breaks the ice. Potions may burst.
    color: "#9fe3ff"
    harmful: true
    turns: 5 * if(standing_on(water), real(5, 7.5), real(1, 1.5))
    flags: [helpless]
    modify: *sitting_duck
    rules:
      quench: {when: start, do: {cure: burning}, hidden: true}
      burst:
        hidden: true
        when: start
        if: carries(potion)
        do:
          with_item:
            pick: 1
            do: {if: item.is(potion), do: [{say: A potion freezes and bursts!}, consume]}
      shatter:
        hidden: true
        when: hurt
        do:
          - cure: frost
          - {if: standing_on(water), apply: {buff: paralysis, turns: 1, who: self}}

  drowsy:
    description: Sleep comes in a few turns, unless damage comes first.
    color: "#8f8fd9"
    tags: [sleep]
    harmful: true
    turns: 3..5
    stacking: ignore
    rules:
      nod_off: {when: end, if: turns_left == 0, do: {apply: sleep}, hidden: true}
      startle: {when: hurt, do: {cure: drowsy}, hidden: true}

  sleep:
    description: Helpless until hurt. A sleeping hero heals, and wakes when well.
    color: "#8f8fd9"
    harmful: true
    flags: [helpless]
    modify: *sitting_duck
    rules:
      rest:
        hidden: true
        when: turn
        if: is(hero)
        do: [{heal: 1}, {if: health == 1, cure: sleep}]
      wake: {when: hurt, do: {cure: sleep}, hidden: true}

  slow:
    numbers: {lasts: 10}
    description: Everything takes twice as long.
    color: "#6f9fd9"
    harmful: true
    turns: lasts
    stacking: add
    modify: {action_time: value * 2}

  cripple:
    numbers: {lasts: 10}
    description: Steps take twice as long. Healing potions cure it.
    color: "#c98f6f"
    harmful: true
    turns: lasts
    modify: {speed: value / 2}

  roots:
    name: rooted
    description: No steps, though attacks and items still work. Levitation frees you.
    color: "#9e7b4a"
    harmful: true
    turns: 5
    flags: [rooted]
    rules:
      slip: {when: start, if: flying, do: {cure: roots}, hidden: true}

  weakness:
    description: >-
      Two points less strength, so heavy gear drags, and a charge less in each wand. Healing potions
      cure it.
    color: "#9a9a9a"
    harmful: true
    turns: 40
    modify: {strength: value - 2}
    rules:
      sap: {when: start, do: {with_item: {item: wand, do: {add: {item.charges: -1}}}}, hidden: true}

  vertigo:
    description: Steps go in random directions. Attacks do not, so stand and fight.
    color: "#d98ae0"
    harmful: true
    turns: 10
    stacking: add
    flags: [dizzy]

  blindness:
    description: Only the neighbouring cells can be made out.
    color: "#777777"
    harmful: true
    turns: 6
    modify: {sight: "min(value, 1)"}

  terror:
    numbers: {lasts: 10}
    description: A monster runs away until it ends, or until it is hurt.
    color: "#e05f5f"
    harmful: true
    turns: lasts
    stacking: add
    flags: [afraid]
    rules:
      rally: {when: hurt, if: turns_left < 10, do: {cure: terror}, hidden: true}

  amok:
    numbers: {lasts: 5}
    description: A monster turns on the other monsters that it sees.
    color: "#ff5f87"
    harmful: true
    turns: lasts
    flags: [berserk]

  charm:
    description: No melee attacks until it ends.
    color: "#ff9fb3"
    harmful: true
    turns: 3..7
    stacking: add
    rules:
      smitten: {when: attack, if: by(melee), do: cancel, hidden: true}

  haste:
    numbers: {lasts: 10}
    description: Everything takes half as long, and steps a quarter.
    color: "#ffe066"
    turns: lasts
    stacking: add
    modify: {action_time: value / 2, speed: "if(has(cripple), value, value * 2)"}

  invisibility:
    numbers: {lasts: 15}
    description: Monsters cannot see you, until you attack or use magic.
    color: "#b0c4de"
    turns: lasts
    stacking: add
    flags: [invisible]
    rules:
      strike: {when: [hit, miss], do: {cure: invisibility}, hidden: true}
      cast: {when: use, if: by(magic), do: {cure: invisibility}, hidden: true}

  levitation:
    numbers: {lasts: 20}
    description: You float over traps, chasms and water, and nothing can root you.
    color: "#bfe6ff"
    turns: lasts
    stacking: add
    flags: [flying]
    rules:
      lift: {when: start, do: {cure: roots}, hidden: true}

  mind_vision:
    numbers: {lasts: 40}
    description: You sense every creature, wherever it is.
    color: "#d98ae0"
    turns: lasts
    stacking: add
    modify: {sense: 256}

  light:
    numbers: {lasts: 250}
    description: You see at least four cells, however dark it is.
    color: "#ffa54f"
    turns: lasts
    stacking: add
    modify: {sight: "if(has(blindness), value, max(value, 4))"}

  barkskin:
    description: A point of armor for each turn that it has left.
    color: "#9e7b4a"
    turns: 10
    modify: {armor: value + turns_left}

  regeneration:
    numbers: {heals: 1, turns_per_point: 25}
    description: You heal {heals} HP a turn, and 1 more for every {turns_per_point} turns left.
    color: "#ff9fb3"
    turns: 20
    rules:
      knit: {when: turn, do: {heal: heals + floor(turns_left / turns_per_point)}, hidden: true}
