name: Improved Invisibility
type: spell
icon: invisible-face
system:
  levels: { illusionist: 4 }
  description: >-
    <p>One creature is hidden as by @Link[spells/invisibility]{Invisibility}, but stays so when it attacks. Its
    attacks make the air shimmer, so foes know roughly where it is and can strike back at −4.</p>
  actions:
    - range: { unit: touch }
      duration: { unit: rounds, value: 4+@ca }
      targets: { side: allies, count: "1" }
      tags: [illusion]
      outcomes:
        - { type: effect, conditions: [invisible] }
