name: Invisibility to Undead
type: spell
icon: hood
system:
  levels: { cleric: 2, necromancer: 1 }
  description: >-
    <p>Undead ignore one creature, though the living see it as usual. The spell ends if it is cancelled or dispelled,
    or if the recipient directly harms or hinders any creature. The recipient cannot turn undead. Intelligent undead
    of 10 HD or more get a sorcery save when the recipient comes within 30 ft, and on a success see a ghostly
    figure.</p>
  actions:
    - name: Hide from undead
      range: { unit: touch }
      duration: { unit: special }
      targets: { side: allies, count: "1" }
      outcomes:
        - { type: effect, endsOn: [attacking] }
    - name: Undead's chance to notice
      range: { unit: feet, value: "30" }
      targets: { only: [undead], except: [mindless], requires: "@hd>=10" }
      save: {}
      spends: "0"
