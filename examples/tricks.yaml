# Three bosses, each won by a different trick. None has `tactics`: `solve` finds them.
#
#   bossrush solve mirror_knight --mod examples/tricks.yaml

buffs:
  mirror_stance:
    name: mirror stance
    description: Every blow on it goes back to the attacker.
    turns: 3
    rules:
      reflect: {when: taking_damage, if: by(physical), do: [{damage: 2 * amount}, cancel]}
  solid: {description: Blows can hurt it.}

terrain:
  salt: {description: A slug dries out on it., glyph: ":", color: "#ffffff"}

items:
  silver_bell:
    name: silver bell
    description: Its ring makes a spirit solid for 6 turns.
    glyph: "("
    abilities:
      ring: {cooldown: 8, do: {apply: {buff: solid, turns: 6, who: boss}}}

creatures:
  mirror_knight:
    description: It raises its mirror every few turns. Do not strike until it is lowered.
    glyph: K
    hp: 90
    damage: 2..7
    accuracy: 14
    evasion: 4
    moves:
      raise_mirror:
        if: distance <= 1
        cooldown: 7
        time: 3
        do: {apply: {buff: mirror_stance, who: self}}

  bog_slug:
    description: It heals as fast as you hurt it, except on salt.
    glyph: S
    hp: 80
    damage: 1..6
    accuracy: 12
    evasion: 2
    rules:
      mend: {when: turn, if: not over(salt), do: {heal: 12}}

  chapel_spirit:
    description: Blows pass through it, until the bell makes it solid.
    glyph: W
    hp: 60
    damage: 1..6
    accuracy: 12
    evasion: 4
    speed: 0.5
    rules:
      pass_through: {when: taking_damage, if: not has(solid), do: cancel}

encounters:
  trick_fight:
    abstract: true
    hero: warrior
    win_rate: 55%..100%
    par: {level: 6, gear: {weapon: {level: 2}, potion_of_healing: 1}}

  mirror_knight:
    extends: trick_fight
    boss: mirror_knight
    arena:
      legend: {K: mirror_knight}
      map: |
        ###########
        #.........#
        #.@.....K.#
        #.........#
        ###########

  bog_slug:
    extends: trick_fight
    boss: bog_slug
    arena:
      legend: {S: bog_slug, s: salt}
      map: |
        ##############
        #.ss.........#
        #.ss..@....S.#
        #.ss.........#
        ##############

  chapel_spirit:
    extends: trick_fight
    boss: chapel_spirit
    arena:
      legend: {W: chapel_spirit, b: silver_bell}
      map: |
        ###############
        #b............#
        #.....@.....W.#
        #.............#
        ###############
