# The Fen, an expansion for Descent. Each file holds one part of it, with its tests.
#
#   bossrush play descent --hero fen_angler --mod examples/fen
#   bossrush test examples/fen
#   bossrush rate fen_toad --mod examples/fen --peers
#   bossrush sweep descent --rewards --added --mod examples/fen
#   bossrush pack examples/fen

mod:
  id: fen
  name: The Fen
  version: 1.0.0
  namespace: fen                  # `toad` in these files is `fen_toad` in commands.
  description: Two bosses, the Angler, two relics and an event for Descent.
