# A typical build for each place in the run: a prize, a relic and a training for each fight won.
# Each is a build that a run can give, chosen to keep its class within the band.
# A flask's level counts its trainings. Where a class would win too often, its boss's file takes one
# away.

encounters:
  second_fight:
    abstract: true
    extends: fight
    par:
      heroes:
        warrior:
          gear: {goo_heart: 1, prayer_beads: 1, riposte: 1}
        mage:
          gear: {goo_heart: 1, rams_horn: 1, flask: {level: 1}}
        rogue:
          gear: {goo_heart: 1, iron_gauntlet: 1, sleight: 1}
        huntress:
          gear: {goo_heart: 1, tide_ring: 1, flask: {level: 1}}

  fourth_fight:
    abstract: true
    extends: fight
    par:
      heroes:
        warrior:
          gear:
            goo_heart: 1
            tengu_mask: 1
            dynamo: 1
            prayer_beads: 1
            ash_urn: 1
            last_candle: 1
            riposte: 1
            shoulder: 1
            flask: {level: 1}
        mage:
          gear:
            goo_heart: 1
            tengu_mask: 1
            dynamo: 1
            hunters_eye: 1
            rain_cloud: 1
            cinder_cloak: 1
            conductor: 1
            shards: 1
            flask: {level: 1}
        rogue:
          gear:
            goo_heart: 1
            tengu_mask: 1
            dynamo: 1
            tide_ring: 1
            hunters_eye: 1
            eel_skin: 1
            sleight: 1
            deep_pockets: 1
            opening: 1
        huntress:
          gear:
            goo_heart: 1
            tengu_mask: 1
            dynamo: 1
            lodestone: 1
            rams_horn: 1
            dancers_sash: 1
            heavy_blade: 1
            light_feet: 1
            flask: {level: 1}

  fifth_fight:
    abstract: true
    extends: fight
    par:
      heroes:
        warrior:
          gear:
            goo_heart: 1
            tengu_mask: 1
            dynamo: 1
            trick_darts: 1
            eel_skin: 1
            thunder_anklet: 1
            live_coal: 1
            thorn_mail: 1
            bulwark: 1
            momentum: 1
            shoulder: 1
            flask: {level: 1}
        mage:
          gear:
            goo_heart: 1
            tengu_mask: 1
            dynamo: 1
            trick_darts: 1
            heart_stone: 1
            second_wind: 1
            berserkers_tooth: 1
            prayer_beads: 1
            conductor: 1
            hoarfrost: 1
            cold_wake: 1
            flask: {level: 1}
        rogue:
          gear:
            goo_heart: 1
            tengu_mask: 1
            dynamo: 1
            trick_darts: 1
            second_wind: 1
            rams_horn: 1
            standing_stone: 1
            hunters_eye: 1
            hamstring: 1
            serration: 1
            deep_pockets: 1
            flask: {level: 1}
        huntress:
          gear:
            goo_heart: 1
            tengu_mask: 1
            dynamo: 1
            trick_darts: 1
            last_candle: 1
            iron_gauntlet: 1
            dancers_sash: 1
            wind_chime: 1
            tripwire: 1
            twin_blade: 1
            light_feet: 1
            flask: {level: 1}

  last_fight:
    abstract: true
    extends: fight
    par:
      heroes:
        warrior:
          gear:
            goo_heart: 1
            tengu_mask: 1
            dynamo: 1
            trick_darts: 1
            royal_seal: 1
            oak_shield: 1
            quick_cork: 1
            iron_gauntlet: 1
            standing_stone: 1
            tide_ring: 1
            bulwark: 1
            crush: 1
            momentum: 1
            flask: {level: 2}
        mage:
          gear:
            goo_heart: 1
            tengu_mask: 1
            dynamo: 1
            trick_darts: 1
            royal_seal: 1
            live_coal: 1
            dancers_sash: 1
            mirror_shard: 1
            prayer_beads: 1
            cinder_cloak: 1
            cold_wake: 1
            conductor: 1
            shards: 1
            flask: {level: 2}
        rogue:
          gear:
            goo_heart: 1
            tengu_mask: 1
            dynamo: 1
            trick_darts: 1
            royal_seal: 1
            frost_pearl: 1
            quick_cork: 1
            live_coal: 1
            berserkers_tooth: 1
            bellows: 1
            deep_pockets: 1
            sleight: 1
            serration: 1
            flask: {level: 2}
        huntress:
          gear:
            goo_heart: 1
            tengu_mask: 1
            dynamo: 1
            trick_darts: 1
            royal_seal: 1
            quick_cork: 1
            wind_chime: 1
            lodestone: 1
            winter_fang: 1
            frost_pearl: 1
            twin_blade: 1
            tripwire: 1
            light_feet: 1
            flask: {level: 2}
