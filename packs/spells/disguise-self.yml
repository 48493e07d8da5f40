name: Disguise Self
type: spell
icon: domino-mask
system:
  levels: { illusionist: 1 }
  description: >-
    <p>An illusion changes the caster's looks, clothes and gear to those of something of similar size and shape: up to
    1 foot taller or shorter and 25% heavier or lighter. The caster can pass for any familiar kind of human or
    humanoid, but never for a particular person.</p><p>The referee rolls the duration in secret, and the disguise
    drops without warning.</p>
  actions:
    - range: { unit: self }
      duration: { unit: turns, value: 1d6 }
      tags: [illusion]
      note: The referee keeps the duration secret.
