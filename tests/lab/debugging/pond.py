"""A small fight in which nothing is left to chance."""

POND = """\
creatures:
  newt:
    glyph: N
    hp: 100
    damage: 2
    accuracy: 1000000
    evasion: 0
    vars: {mood: 0}
    rules:
      sulk: {when: hurt, do: {add: {mood: 1}}}
    moves:
      spit: {if: mood >= 2, cooldown: 3, windup: 1, area: target, do: {damage: 7}}
    phases:
      angry: {starts: health <= 50%, do: {summon: fry}}
  fry: {glyph: f, hp: 5, state: passive, faction: neutral}
  whale: {glyph: W, hp: 50, size: 2, evasion: 0, state: passive}
heroes:
  wader: {hp: 500, damage: 10, accuracy: 1000000, evasion: 0}
encounters:
  pond:
    boss: newt
    hero: wader
    vars: {tide: 3}
    arena:
      legend: {N: newt}
      regions: {bank: [0, 0, 7, 1]}
      maps: ["........\\n..@N....\\n........", "........\\n....N@..\\n........"]
"""
