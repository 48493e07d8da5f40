name: Sleep Everlasting
type: spell
icon: sleepy
system:
  levels: { witch: 5 }
  description: >-
    <p>The creature touched sleeps, without ageing, hunger or thirst, until it receives @Link[spells/dispel-magic]{Dispel
    Magic} or @Link[spells/remove-curse]{Remove Curse}. It has a sorcery save only if its HD or level exceeds the caster's.</p>
  actions:
    - range: { unit: touch }
      duration: { unit: permanent }
      targets: { count: "1" }
      attack: { kind: touch }
      save: { category: sorcery, requires: "@hd>@level" }
      tags: [willpower, sleep]
      outcomes:
        - { type: effect, conditions: [sleep] }
