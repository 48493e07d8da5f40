name: Influence Normal Fire
type: spell
icon: campfire
system:
  levels: { magician: 1, druid: 1, pyromancer: 1, witch: 1 }
  description: >-
    <p>The caster controls the size of ordinary fires, from a torch or lantern up to a bonfire 3 ft across. A fire can
    be doubled, or shrunk to a match flame. It uses fuel according to its new size, but gives the same heat as
    before.</p>
  actions:
    - range: { unit: feet, value: "60" }
      duration: { unit: rounds, value: "@ca" }
      targets: { side: self }
      note: The referee adjusts the fire's light to suit its new size.
