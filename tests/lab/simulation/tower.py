"""A small campaign with stages. Of its charms, only the fang and the shell do anything."""

CHARMS = {"fang", "shell", "pebble", "feather", "button"}
TOWER = """
heroes:
  climber: {hp: 100, damage: 2..4, accuracy: 20, evasion: 0}
  giant: {extends: climber, hp: 150}
items:
  keepsake: {abstract: true, tags: [tower_charm]}
  fang: {extends: keepsake, modify: {damage: value + 3}}
  shell: {extends: keepsake, modify: {armor: value + 2}}
  pebble: {extends: keepsake}
  feather: {extends: keepsake}
  button: {extends: keepsake}
  cellar_key: {}
  hall_key: {}
creatures:
  porter: {hp: 20, damage: 2..4, accuracy: 20, evasion: 0}
  butler: {extends: porter}
  owner: {extends: porter, hp: 40}
mutators:
  sleepy: {patch: {creatures.porter.hp: 5}}
encounters:
  cellar: {boss: porter, hero: climber, heroes: [giant], arena: {map: "#@.B#", legend: {B: porter}}}
  hall: {extends: cellar, boss: butler, arena: {legend: {B: butler}}}
  roof: {extends: cellar, boss: owner, arena: {legend: {B: owner}}}
campaigns:
  tower:
    heroes: [climber, giant]
    stages:
      - {bosses: [cellar, hall], mutators: [sleepy]}
      - {bosses: [cellar, hall]}
      - {bosses: [roof]}
    briefings: {cellar: {prize: cellar_key}, hall: {prize: hall_key}}
    picks: {charm: {items: tower_charm}}
    medals: {done: {}}
"""

# With these, HP carries and runs can be lost. The button rolls dice, and is worth exactly nothing.
RISKY = [
    "campaigns.tower.keeps_hp=true",
    "heroes.climber.hp=50",
    "heroes.climber.evasion=8",
    "items.button.vars.roll=0",
    "items.button.rules.fidget={when: spawn, do: {set: {item.roll: 1..9}}}",
]
