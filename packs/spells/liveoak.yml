name: Liveoak
type: spell
icon: tree-face
system:
  levels: { druid: 6 }
  description: >-
    <p>An oak or other hardwood at least 18 ft tall is set to guard a person, place or thing. When a condition of the
    caster's choosing is met, it wakes and fights as a tree-man of 16 HD. It cannot stray more than 120 ft from where
    it grew, or call other tree-men. The caster may end the spell at will, and @Link[spells/dispel-magic]{Dispel
    Magic} also ends it.</p>
  actions:
    - range: { unit: touch }
      duration: { unit: days, value: "@ca" }
      targets: { side: self }
      outcomes:
        - { type: summon, name: Tree-man (16 HD), slug: liveoak-guardian, amount: "1", to: self }
      note: It wakes when the caster's condition is met, and stays within 120 ft of its place.
