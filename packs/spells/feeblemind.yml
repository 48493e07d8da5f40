name: Feeblemind
type: spell
icon: brain-leak
system:
  levels: { magician: 5, druid: 6, necromancer: 5 }
  description: >-
    <p>One spell caster must make a sorcery save or lose coherent thought, speech and control of the body. Innate
    spell-like powers alone do not make a creature a valid target. The save is at +1 for each point by which the
    target's CA exceeds the caster's, or −1 for each point that it falls short.</p>
    <p>@Link[spells/dispel-magic]{Dispel Magic} or @Link[spells/heal]{Heal} restores the victim.</p>
  actions:
    - range: { unit: feet, value: "120" }
      duration: { unit: permanent }
      targets: { count: "1" }
      save: { bonus: "@hd-@ca" }
      tags: [willpower]
      outcomes:
        - { type: effect, conditions: [feeblemind] }
      note: Spell casters only. The save takes the target's level or HD as its CA; adjust it if they differ.
