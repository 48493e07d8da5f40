name: Messenger Bird
type: spell
icon: sparrow
system:
  levels: { druid: 1 }
  description: >-
    <p>A turn of whistling calls a tiny bird, provided that there is one within a mile. It flies off again if it makes
    a sorcery save. Otherwise it serves the caster, doing a simple task or carrying a small note, until the spell
    ends. It cannot bring back a reply.</p>
  actions:
    - range: { unit: self }
      duration: { unit: hours, value: "@ca" }
      outcomes:
        - { type: summon, name: Messenger bird, slug: messenger-bird, amount: "1", to: self }
      castingTime: 1 turn
      note: The referee rolls a sorcery save for the bird, which flies off on a success.
