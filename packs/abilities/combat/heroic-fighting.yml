name: Heroic Fighting
type: ability
icon: sword-spin
system:
  description: <p>Weak foes draw twice your usual melee attacks. Up to level 6 that means those of 1 HD or under (2/1, or 3/1 with mastery); from level 7, those of 2 HD or under (3/1, or 4/1 with mastery).</p>
  modifiers:
    - { stat: rate, mode: multiply, value: "2", when: [melee, outmatched] }
