name: Ultraviolet Vision
type: spell
icon: beams-aura
system:
  levels: { illusionist: 2 }
  description: >-
    <p>The caster sees in the dark, in blues, violets and white, within a cone 60 feet long and 30 feet wide at the end.
    Invisible things stay unseen.</p>
  actions:
    - range: { unit: self }
      duration: { unit: turns, value: 3*@ca }
      area: { shape: cone, size: "60", width: "30" }
      targets: { side: self }
      outcomes:
        - { type: effect, to: self, "on": always }
