name: Wall of Stone
type: spell
icon: stone-wall
system:
  levels: { magician: 5 }
  description: >-
    <p>A slab of granite, 2 feet thick and up to 1,000 square feet, rises from the ground, upright or lying flat. It stays
    until broken, chipped through or removed by @Link[spells/dispel-magic]{Dispel Magic}.</p>
  actions:
    - range: { unit: feet, value: "60" }
      duration: { unit: permanent }
      area: { shape: line, size: "100", width: "2" }
      note: "Up to 1,000 square feet: 100 feet long if 10 feet high."
