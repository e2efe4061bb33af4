campaigns:
  practice:
    order: 4
    description: Any one fight, with the gear that suits it. You can undo, and ask the coach.
    practice: true
