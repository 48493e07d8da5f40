name: Otherworldly Enemies
type: ability
icon: tentacles-skull
system:
  description: "<p>You were schooled in the horrors from beyond, and know them on sight: aboleths, crab-men, elder things, fish-men, the Great Race, mi-go, night-gaunts, spore-men and tentacular horrors. Your blows against them add your level to the damage.</p>"
  modifiers:
    - { stat: damage, value: "@level", against: [otherworldly] }
