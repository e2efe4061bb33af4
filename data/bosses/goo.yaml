# Goo: deal with the lumps that it sheds, and step back when it swells.
#
# The file to read first. Rules and moves with an `extends` come from rules/behaviours.yaml, and
# the encounter's heroes and their gear from rules/fights.yaml. What is under `numbers` is used by
# name, in formulas and in descriptions.

creatures:
  sewer_goo:
    abstract: true
    tags: [sludge]
    evasion: 12
    armor: 2
    xp: 10
    resistant: [grim, psionic, toxic_gas]
    immune: [roots]
    rules:
      soak:
        name: water
        numbers: {heals: 1}
        description: In water it heals {heals} HP each time that it acts.
        when: turn
        if: standing_on(water)
        do: {heal: heals}
      last_of_all:
        hidden: true
        when: death
        if: count(sludge) == 0
        do: {drop: skeleton_key}

  goo:
    extends: sewer_goo
    description: >-
      A heap of living sewage, black with old magic. It heals in water. When it swells, get three
      cells away.
    glyph: G
    color: "#9b7fd1"
    hp: 200
    damage: 2..12
    accuracy: 15
    intent: {if: standing_on(water) and hp < max_hp, text: healing in water}
    rules:
      bud:
        description: When it notices you, it sheds four Poison Goos.
        when: notice
        once: true
        do:
          - say: Four Poison Goos tear loose from Goo and crawl towards you.
          # `regular` ones count as if the map had placed them, so each drops its potion.
          - summon: {creature: poison_goo, count: 4, at: {cross: 1}, regular: true}
      ooze:
        description: One hit in three leaves caustic ooze on you.
        when: hit
        chance: 1 / 3
        do: {apply: caustic_ooze}
    moves:
      pump_up:
        name: Crushing Blow
        numbers: {delay: 2, hurt: 5..30}
        description: >-
          One time in three when you are next to it, it swells for {delay} turns. Then it strikes
          within 2 cells for {hurt} damage, with twice its accuracy. It gives up if you get 3 cells
          away, or out of its sight.
        if: distance <= 1
        chance: 1 / 3
        windup: delay
        area: {radius: 2, beyond: 0, in_view: true}
        warn: {say: Goo swells up to strike!}
        abort_if: distance > 2 or not sees_target
        inescapable: Its lumps can box in a hero who lets them gather.
        do:
          - attack: {damage: hurt, accuracy: 30, who: {group: enemies, in: area, prefer: nearest}}
    drops:
      - sokoban_page_1
      - {item: mr_destructo, chance: 50%}
      - {item: chainsaw_hand, chance: 50%}

  poison_goo:
    extends: sewer_goo
    description: A lump of Goo that stings and runs, spinning webs.
    glyph: g
    color: "#7fd13b"
    hp: 50
    damage: 1..10
    accuracy: 5
    speed: 2
    rules:
      sting:
        extends: sting_and_run
        description: >-
          Each hit poisons you for {lasts} turns. Then it runs until the poison ends or it is
          cornered.
      come_back: {extends: come_back}
      turn_at_bay: {extends: turn_at_bay}
      spin_web:
        description: It leaves webs behind as it runs.
        quiet: true
        when: step
        if: state(fleeing)
        do: {release: {gas: web, amount: 7..9, at: spot}}
      split:
        description: While Goo lives, a weapon's blow splits it into two that share its HP.
        when: struck
        if: by(physical) and count(goo) > 0 and hp >= amount + 2
        do:
          # The blow has not landed yet. Half of what it will leave goes to the twin.
          - value: floor((hp - amount) / 2)
            summon:
              creature: poison_goo
              at: {cross: 1}
              hp: value
              delay: 1
              # Only if there was room for one. The twin is the target.
              do:
                - add: {hp: -value}
                - {if: has(burning), apply: burning}
                - {if: has(poison), apply: {buff: poison, turns: 2}}
    drops:
      - {item: potion_of_mending, if: not summoned}
      - {item: gold, count: 100..199}

encounters:
  goo:
    extends: sewer_fight
    name: Goo's Lair
    description: >-
      Goo sheds Poison Goos that sting and run: kill those that come near. Step back when Goo
      swells. All of them heal in water.
    boss: goo
    goal: Kill Goo and every Poison Goo.
    depth: 5
    win: count(sludge) == 0
    # What the heroes bring, tuned so that the tactician wins 55-85% of fights.
    par:
      gear: {potion_of_healing: 3}
      heroes:
        warrior: {gear: {armor: {level: 1}}}
        rogue: {gear: {armor: {item: leather_armor}, potion_of_healing: 2}}
        huntress: {gear: {armor: {level: 1}}}
    # What a player would know of this fight, for the bots. tactics/goo.yaml adds more by hero.
    tactics:
      targets: {poison_goo: 5}
      moves:
        survive: {if: health < 30%}
    arena:
      legend:
        G: {creature: goo, state: sleeping}
      map: |
        #####################
        ####,,""....~~~~#####
        ##,,,........~~~~~###
        #.......#.........~##
        #...~~..............#
        #.@.~~~....G....#...#
        #...~~.............,#
        #.......#.........,"#
        ##"",......~~....,"##
        ####",,...~~~~..#####
        #####################
