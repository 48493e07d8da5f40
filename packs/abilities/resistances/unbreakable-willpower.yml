name: Unbreakable Willpower
type: ability
icon: visored-helm
system:
  description: <p>No magic can make you afraid.</p>
  modifiers:
    - { stat: immune, against: [fear] }
