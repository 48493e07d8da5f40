name: Wall of Iron
type: spell
icon: metal-plate
system:
  levels: { magician: 5 }
  description: >-
    <p>An upright sheet of iron, 3 inches thick and up to 600 square feet, rises from the ground. It cannot stand free,
    so it must be anchored, as across a passage or breach. It stays until battered down or removed by @Link[spells/dispel-magic]{Dispel
    Magic}.</p>
  actions:
    - range: { unit: feet, value: "60" }
      duration: { unit: permanent }
      area: { shape: line, size: "60", width: "1" }
      note: "Up to 600 square feet: 60 feet long if 10 feet high."
