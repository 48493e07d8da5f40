name: Sorcerer Eye
type: spell
icon: eyeball
system:
  levels: { magician: 4, illusionist: 4, necromancer: 4, pyromancer: 4, witch: 4 }
  description: >-
    <p>The caster sits cross-legged with shut eyes and looks through an invisible eye that floats in any direction at
    30 MV. It sees 60 feet in light, or 30 feet in the dark by @Link[spells/infrared-vision]{Infrared Vision}. The spell
    needs concentration, and ends if the caster's eyes open.</p>
  actions:
    - range: { unit: feet, value: "240" }
      duration: { unit: rounds, value: "@ca" }
      targets: { side: self }
