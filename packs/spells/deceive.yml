name: Deceive
type: spell
icon: duality-mask
system:
  levels: { illusionist: 3 }
  description: >-
    <p>The caster borrows the alignment aura of a creature within 30 feet.
    @Link[spells/distinguish-alignment]{Distinguish Alignment} and similar magic show the borrowed alignment.</p>
  actions:
    - range: { unit: self }
      duration: { unit: turns, value: "@ca" }
