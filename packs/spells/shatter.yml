name: Shatter
type: spell
icon: shattered-glass
system:
  levels: { magician: 2, witch: 2 }
  description: >-
    <p>One non-magical object of glass, crystal, pottery or similar stuff, weighing 10 pounds at most, flies into fragments.</p>
  actions:
    - range: { unit: feet, value: "60" }
