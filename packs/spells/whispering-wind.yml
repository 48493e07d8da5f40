name: Whispering Wind
type: spell
icon: whirlwind
system:
  levels: { illusionist: 2 }
  description: >-
    <p>A breeze carries up to 12 words to someone the caster knows and murmurs them there. It seldom fails when both are
    in the open, but walls and shut doors can stop it.</p>
  actions:
    - range: { unit: miles, value: "@ca" }
      duration: { unit: special }
      targets: { side: self }
      tags: [air]
