name: Detect Venom
type: spell
icon: snake-bite
system:
  levels: { druid: 1 }
  description: >-
    <p>The caster can tell whether a sick person is poisoned, whether a creature is venomous, and whether an object is
    coated or trapped with poison. The subject must be in plain view. Standing in one place, the caster has time to
    turn a full circle.</p>
  actions:
    - range: { unit: feet, value: "30" }
      duration: { unit: turns, value: "1" }
      targets: { side: self }
