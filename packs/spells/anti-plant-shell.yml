name: Anti-Plant Shell
type: spell
icon: vine-leaf
system:
  levels: { druid: 5 }
  description: >-
    <p>An unseen dome of 10-foot radius surrounds the caster. Plants can neither come up to it nor attack the caster,
    even if enchanted. Green slime, mustard mould, shambling mounds, tree-men and similar monsters count as
    plants.</p><p>The spell ends if anyone it shelters attacks or harms a plant creature outside.</p>
  actions:
    - range: { unit: self }
      duration: { unit: turns, value: "@ca" }
      area: { shape: radius, size: "10" }
      targets: { side: self }
      outcomes:
        - { type: effect, modifiers: [{ stat: immune, when: [blow], against: [plant] }] }
      note: Plants cannot reach others inside either. Harming a plant creature outside ends the spell.
