name: Command
type: spell
icon: shouting
system:
  levels: { cleric: 1, necromancer: 1 }
  description: >-
    <p>The target must obey one clear word in a language that it shares with the caster, such as “flee”, “sit” or
    “stop”. Told to die, it may only collapse senseless. A second word spoils the spell.</p><p>Only a creature with
    Intelligence 13 or more, or with 6 HD or more, gets a sorcery save. Undead and mindless constructs are immune.</p>
  actions:
    - name: Command
      range: { unit: feet, value: "30" }
      duration: { unit: rounds, value: "6" }
      targets: { count: "1", except: [undead, construct] }
      save: { requires: "@hd>=6" }
      tags: [willpower]
      outcomes:
        - { type: effect, name: Commanded }
      note: A target with Intelligence 13 or more saves whatever its HD.
    - name: Command one of Intelligence 13 or more
      range: { unit: feet, value: "30" }
      duration: { unit: rounds, value: "6" }
      targets: { count: "1", except: [undead, construct] }
      save: { category: sorcery }
      tags: [willpower]
      outcomes:
        - { type: effect, name: Commanded }
