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
      note: Target the named creature’s token, wherever it waits; the referee moves it if it comes. It is under no control.
