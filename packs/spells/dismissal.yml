name: Dismissal
type: spell
icon: portal
system:
  levels: { magician: 5, necromancer: 5, pyromancer: 5, witch: 5 }
  description: >-
    <p>An otherworldly creature is banished. The caster must know what its kind is called, and its own name if it has
    one. After any spell resistance, it makes a sorcery save, at +1 for each HD above the caster's CA and −1 for each
    below; it may choose to fail. It is sent home, or 2 times in 10 to some other plane.</p><p><strong>Reverse:
    Beckon.</strong> With the same names and the same save, a creature is pulled from another dimension to a spot 10
    feet in front of the caster. It may be angry, so a candlelit magic circle is a wise precaution.</p><p>Neither form
    works on a native of the world where it is cast.</p>
  actions:
    - name: Dismissal
      range: { unit: feet, value: "10" }
      targets: { count: "1", only: [otherworldly, daemon, elemental] }
      save: { bonus: "@hd-@ca" }
      tags: [undispellable]
      table:
        dice: 1d10
        results:
          - { upTo: 2, text: Sent to some other plane }
          - { upTo: 10, text: Sent to its own plane }
      outcomes:
        - { type: effect, name: Banished, duration: { unit: permanent } }
      note: Take a banished creature off the scene.
    - name: Beckon
      reverse: true
      range: { unit: feet, value: "10" }
      targets: { count: "1" }
      save: { bonus: "@hd-@ca" }
      outcomes:
        - { type: summon, name: Beckoned creature, amount: "1", to: self }
      note: For a creature of the referee’s own, target its token; the referee moves it if it comes. It is under no control.
    - name: Beckon a hearth imp
      reverse: true
      range: { unit: feet, value: "10" }
      tags: [undispellable, unbound]
      check: { dice: 1d20, chance: "max(1, min(19, @ca + 13))", success: It fails its save and comes }
      outcomes:
        - { type: summon, name: Hearth imp, slug: hearth-imp, amount: "1" }
    - name: Beckon a hell hound
      reverse: true
      range: { unit: feet, value: "10" }
      tags: [undispellable, unbound]
      check: { dice: 1d20, chance: "max(1, min(19, @ca + 10))", success: It fails its save and comes }
      outcomes:
        - { type: summon, name: Hell hound, slug: hell-hound, amount: "1" }
    - name: Beckon a swine dæmon
      reverse: true
      range: { unit: feet, value: "10" }
      tags: [undispellable, unbound]
      check: { dice: 1d20, chance: "max(1, min(19, @ca + 8))", success: It fails its save and comes }
      outcomes:
        - { type: summon, name: Swine dæmon, slug: swine-daemon, amount: "1" }
    - name: Beckon a succubus
      reverse: true
      range: { unit: feet, value: "10" }
      tags: [undispellable, unbound]
      check: { dice: 1d20, chance: "max(1, min(19, @ca + 7))", success: It fails its save and comes }
      outcomes:
        - { type: summon, name: Succubus, slug: succubus, amount: "1" }
    - name: Beckon a gloaming dæmon
      reverse: true
      range: { unit: feet, value: "10" }
      tags: [undispellable, unbound]
      check: { dice: 1d20, chance: "max(1, min(19, @ca + 4))", success: It fails its save and comes }
      outcomes:
        - { type: summon, name: Gloaming dæmon, slug: gloaming-daemon, amount: "1" }
    - name: Beckon a mire dæmon
      reverse: true
      range: { unit: feet, value: "10" }
      tags: [undispellable, unbound]
      check: { dice: 1d20, chance: "max(1, min(19, @ca + 1))", success: It fails its save and comes }
      outcomes:
        - { type: summon, name: Mire dæmon, slug: mire-daemon, amount: "1" }
    - name: Beckon a rime dæmon
      reverse: true
      range: { unit: feet, value: "10" }
      tags: [undispellable, unbound]
      check: { dice: 1d20, chance: "max(1, min(19, @ca - 2))", success: It fails its save and comes }
      outcomes:
        - { type: summon, name: Rime dæmon, slug: rime-daemon, amount: "1" }
    - name: Beckon a dæmon prince
      reverse: true
      range: { unit: feet, value: "10" }
      tags: [undispellable, unbound]
      check: { dice: 1d20, chance: "max(1, min(19, @ca - 11))", success: It fails its save and comes }
      outcomes:
        - { type: summon, name: Dæmon prince, slug: daemon-prince, amount: "1" }
