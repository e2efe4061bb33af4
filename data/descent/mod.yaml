# Each id in this folder and in tactics/descent gets the prefix `descent_`: `goo` here is
# `goo`, and `base_goo` is the classic one.

mod:
  id: descent
  namespace: descent
