name: Ambusher
type: ability
icon: high-grass
system:
  description: <p>Outdoors, a party that you have placed and readied surprises its foes 3 times in 6. So do you when you roam the wilds alone, or with others who have this skill.</p>
  modifiers:
    - { stat: ambush, value: "1" }
