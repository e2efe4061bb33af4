# Bombs go off 2 turns after they land, and spare nobody.

items:
  bomb:
    numbers: {delay: 2}
    description: It blasts the cell where it lands and the eight around it, {delay} turns later.
    glyph: "o"
    color: "#c8c8c8"
    tags: [explosive]
    stacks: true
    price: 20
    abilities:
      throw:
        hidden: true
        aim: cell
        range: 8
        do: throw
        # Anything that moves has walked out of the blast by then.
        advice:
          attack: >-
            3 * (distance > 2 and not target.in_danger)
            * (target.speed == 0 or target.rooted or target.helpless)
    rules:
      fuse:
        description: >-
          It does {(depth + 5)..(10 + 2 * depth)} damage at the centre and {1..(10 + 2 * depth)}
          around it, less armor. It hurts you too.
        when: land
        do:
          - later:
              turns: delay
              name: bomb
              area: {radius: 1}
              do: &blast
                damage:
                  amount: if(target.distance(spot) == 0, depth + 5, 1)~(10 + 2 * depth)
                  type: explosion
                  armor: true
          - consume

  cluster_bomb:
    extends: bomb
    description: A bomb that scatters more bombs. Stand at least four cells away.
    color: "#ffa54f"
    price: 60
    abilities:
      throw: {advice: {attack: 3 * (distance > 4 and target.speed <= 1)}}
    rules:
      fuse:
        description: >-
          After {delay} turns it goes off, and so does one cell in three within 2 cells. Each blast
          does up to {10 + 2 * depth} damage, less armor.
        do:
          - later:
              turns: delay
              name: cluster bomb
              area: {radius: 3}
              do:
                - {area: {radius: 1}, do: *blast}
                - &scatter
                  each:
                    cell: {radius: 2, beyond: 0, walls: true, chance: 1 / 3}
                    do: {area: {radius: 1}, do: *blast}
          - consume

  seeking_cluster_bomb:
    extends: bomb
    description: It walks up to an enemy and scatters bombs there. Stand at least four cells away.
    color: "#ff5f5f"
    price: 90
    abilities:
      throw: {advice: {attack: 3 * (distance > 5)}}
    rules:
      fuse:
        description: >-
          One cell in three within 2 cells of it has a blast of up to {10 + 2 * depth} damage, less
          armor.
        do: [{summon: {creature: walking_bomb, delay: 0}}, consume]

  dumpling_bomb:
    extends: bomb
    description: It does no harm, but makes monsters drowsy and spirits the unhurt ones away.
    color: "#f0e6c8"
    price: 30
    abilities:
      throw:
        advice:
          attack: distance > 2 and foes(6) >= 4 and not (target.in_danger or target.immune(sleep))
    rules:
      fuse:
        description: >-
          It works on the cell where it lands and the eight around it, {delay} turns later.
        do:
          - later:
              turns: delay
              name: dumpling bomb
              area: {radius: 1}
              do:
                each:
                  who: {group: area, if: not target.is(hero) and not target.immune(sleep)}
                  do:
                    - apply: drowsy
                    - if: target.health == 1
                      teleport: {who: target, to: {nearby: 150, beyond: 4}}
          - consume

creatures:
  walking_bomb:
    description: It goes off when it reaches an enemy.
    glyph: a
    color: "#ff5f5f"
    faction: hero
    hp: 10
    evasion: 3
    flags: [inert]
    moves:
      detonate: {if: distance <= 1, do: {kill: self}, hidden: true}
    rules:
      burst:
        description: >-
          A turn after it bursts, one cell in three within 2 cells has a blast of up to
          {10 + 2 * depth} damage.
        when: death
        do: {later: {turns: 1, name: cluster bomb, area: {radius: 3}, do: *scatter}}
