name: Meld into Stone
type: spell
icon: stone-block
system:
  levels: { cleric: 3 }
  description: >-
    <p>One willing creature, with up to 100 lb of gear, merges into a stone at least as big as itself. It can leave
    whenever it likes, but only by the way that it went in.</p> <p>If still inside when the spell ends, it must make a
    transformation save, and another for each further turn, or be trapped for ever. @Link[spells/stone-to-flesh]{Stone
    to Flesh} or @Link[spells/dispel-magic]{Dispel Magic} frees it.</p>
  actions:
    - name: Meld into Stone
      range: { unit: touch }
      duration: { unit: turns, value: "1" }
      targets: { side: allies, count: "1" }
    - name: Overstay
      range: { unit: special }
      targets: { side: allies, count: "1" }
      save: { category: transformation }
      outcomes:
        - { type: effect, conditions: [petrified], name: Trapped in stone, duration: { unit: permanent } }
      spends: "0"
