name: Infrared Vision
type: spell
icon: hunter-eyes
system:
  levels: { magician: 3, necromancer: 3, pyromancer: 2 }
  description: >-
    <p>One creature sees heat, and so can see 60 ft in the dark, with warm bodies standing out against cool
    surroundings. A nearby torch or lantern hampers this sight, and a bonfire or lava blots it out. Invisible things
    stay hidden.</p>
  actions:
    - range: { unit: touch }
      duration: { unit: hours, value: 2+@ca }
      targets: { side: allies, count: "1" }
      outcomes:
        - { type: effect }
      note: The recipient sees 60 ft in the dark.
