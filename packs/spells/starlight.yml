name: Starlight
type: spell
icon: night-sky
system:
  levels: { druid: 3, witch: 3 }
  description: >-
    <p>Stars seem to shine overhead, whatever the height of the roof, lighting a circle up to 60 feet across like the
    clearest night. In total darkness one can see plainly within the circle, and dimly for 30 feet beyond its edge.</p>
  actions:
    - range: { unit: feet, value: "120" }
      duration: { unit: turns, value: "@ca" }
      targets: { side: allies, count: "1" }
      outcomes:
        - { type: effect, light: "30" }
      note: The light belongs to a place. Sight is dim for a further 30 feet.
