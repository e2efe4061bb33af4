# Each id in this folder gets the prefix `descent_`: `goo` here is `descent_goo`, and `base_goo` is
# the classic one.

mod:
  id: descent
  namespace: descent
