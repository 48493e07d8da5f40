name: Superior Willpower
type: ability
icon: brain
system:
  description: <p>You save at +2 against magic that works on the mind, such as charms and illusions. This adds to your Wisdom’s adjustment.</p>
  modifiers:
    - { stat: save, value: "2", against: [willpower, illusion, charm, fear] }
