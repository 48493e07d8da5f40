name: Shadow Sending
type: spell
icon: suspicious
system:
  levels: { magician: 3, illusionist: 3 }
  description: >-
    <p>Seated cross-legged at a fire, the caster gives up a piece of obsidian. The caster's shadow then stretches 90 feet
    a round in any direction. It cannot touch things, but the caster sees and hears through it, even in natural darkness.
    It is silent and, out of direct sunlight, is noticed only 1 time in 10.</p><p>The shadow has 9 hit points and AC 9,
    with the caster's Dexterity adjustment. Only spells and silver or magical weapons hurt it, and the caster takes the
    same damage.</p>
  actions:
    - range: { unit: self }
      duration: { unit: rounds, value: "@ca" }
      outcomes:
        - { type: summon, amount: "1", name: Caster's shadow, slug: sent-shadow }
      note: Damage to the shadow also hurts the caster.
