name: Sending
type: spell
icon: conversation
system:
  levels: { magician: 5, pyromancer: 5 }
  description: >-
    <p>A message of one word per CA (“a”, “an” and “the” are free) reaches someone whose name and looks the caster knows,
    anywhere in the same world or dimension. Any intelligent recipient understands it, but need not obey.</p><p>The first
    sending allows no save. An unwilling recipient may refuse each further one that week with a sorcery save.</p>
  actions:
    - name: First sending
      range: { unit: special }
      targets: { count: "1" }
    - name: Repeat within a week
      range: { unit: special }
      targets: { count: "1", willing: true }
      save: { category: sorcery }
      tags: [willpower]
