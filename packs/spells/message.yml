name: Message
type: spell
icon: talk
system:
  levels: { magician: 1, witch: 1 }
  description: >-
    <p>The caster points at someone and whispers, and is heard as if standing beside them. They can answer while the
    spell lasts. Each must be able to see the other. An unwilling listener can shut the message out with a sorcery
    save.</p>
  actions:
    - range: { unit: feet, value: "240" }
      duration: { unit: rounds, value: "@ca" }
      targets: { count: "1", willing: true }
      save: {}
