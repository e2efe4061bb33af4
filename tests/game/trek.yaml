# The climb again, with HP that carry, sites, events, elites, feats, a limit and a second kit.

items:
  trick: {abstract: true, tags: [trick]}
  feint: {extends: trick, description: A feint.}
  lunge: {extends: trick, description: A lunge.}
  parry: {extends: trick, description: A parry., offer: {appeal: 2}}
  deep_feint: {tags: [polish], description: A better feint., offer: {if: carries(feint)}}

mutators:
  stampede: {description: Every beast has 20 HP., patch: {creatures.ram.hp: 20}}
  light_pack: {description: No canteen., patch: {heroes.climb_porter.gear.canteen: null}}

patch:
  encounters.ledge.vars: {blows: 0}
  heroes.climb_porter.rules.count: {when: hit, do: {add: {fight.blows: 1}}}

campaigns:
  trek:
    order: 0
    heroes: [climb_porter, climb_seer]
    keeps_hp: true
    currency: coin
    pays: 10 + 5 * camp.elite
    elite_appeal: health > 50%
    score: 100 * camp.wins + 10 * camp.elites + camp.feats
    limits: {trick: 1}
    stages:
      - {bosses: [ram, ibex]}
      - {bosses: [eagle, lynx], omens: [fog], elites: [stampede]}
      - {bosses: bear}
    briefings:
      bear: {ending: The peak is yours.}
    picks:
      keepsake: {items: [pebble, feather, spur, buckler], choices: 1, also: {trick: 1}}
      trophy: {if: camp.elite, items: ram_horn}
    sites_offered: 4
    sites:
      hut: {description: Heal 5., appeal: 4 * (health < 90%), do: {heal: 5}}
      forge:
        options:
          polish: {items: polish}
          refill: {do: {with_item: {item: canteen, do: {add: {item.level: 1}}}}}
      stall:
        wares:
          heart: {items: stout_heart, price: 8}
          salve: {price: 1, do: {heal: 1}}
      trail: {event: true}
    events:
      crevasse:
        description: The ice gapes.
        options:
          jump:
            do: {one_of: [{say: You clear it.}, {do: [{add: {hp: -3}}, {say: You slip.}]}]}
          hire: {price: 1000, do: {heal: 1}}
          crawl: {appeal: 0, do: {add: {hp: -1}}}
      shrine:
        options: {pray: {do: {heal: 1}}}
      avalanche: {if: max_hp > 1000, do: {damage: 5000}}
    feats:
      busy: {if: fight.blows >= 2, description: Hit twice., progress: "{fight.blows}/2", pays: 7}
      flawless: {if: hp == max_hp, weight: 0}
    kits:
      light_pack: {for: climb_porter, feat: busy}
