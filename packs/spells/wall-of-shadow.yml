name: Wall of Shadow
type: spell
icon: dust-cloud
system:
  levels: { magician: 2, illusionist: 2 }
  description: >-
    <p>A straight or semicircular band of gloom forms, 10 feet high, 10 thick and up to 10 feet long per CA. It is no
    obstacle, but things beyond it are indistinct, and missiles shot through it are at −2. The referee may let it improve
    a thief's chance to hide, or make hiding certain.</p>
  actions:
    - name: Raise the wall
      range: { unit: feet, value: "60" }
      duration: { unit: rounds, value: "@ca" }
      area: { shape: line, size: 10*@ca, width: "10" }
    - name: Shelter behind it
      range: { unit: special }
      duration: { unit: rounds, value: "@ca" }
      outcomes:
        - type: effect
          name: Behind a Wall of Shadow
          modifiers:
            - { stat: attackers, value: "-2", against: [missile] }
      spends: "0"
      note: Only against missiles shot through the wall, and only while it stands.
