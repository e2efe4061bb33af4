# Not in descent/, whose namespace would change its id.

campaigns:
  daily_descent:
    extends: descent
    name: Daily Descent
    description: Today's Descent, the same for everyone.
    order: 5
    daily: true
