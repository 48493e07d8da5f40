name: Freezing Sphere
type: spell
icon: frozen-orb
system:
  levels: { magician: 6, necromancer: 6, witch: 6 }
  description: >-
    <p>Consumes a sapphire worth 1,000 gp to form a 2-inch ball of ice, which has three uses:</p> <ul><li><strong>Ice
    bullet:</strong> slung, or thrown as a flask is. Wherever it lands, it deals 6d6 cold damage in a 20 ft radius
    (sorcery save for half).</li><li><strong>Ray of cold:</strong> a thin, straight beam, 10 ft long per CA, deals 4
    cold damage per CA to everyone along it (sorcery save negates).</li><li><strong>Ice sheet:</strong> dropped in
    water, it freezes 100 square feet per CA to a depth of 6 inches. The ice lasts as the weather allows.</li></ul>
    <p>The ball keeps for 1 round per CA. After that it bursts like the bullet, and the caster gets no save.</p>
  actions:
    - name: Ice bullet
      range: { unit: special }
      area: { shape: radius, size: "20" }
      save: { onSave: half }
      tags: [dodge]
      outcomes:
        - { type: damage, amount: 6d6, element: cold }
      costGp: "1000"
      note:
        Roll to hit first, as for a flask or sling, and centre the burst where it lands. If it bursts in the hand, the
        caster has no save.
    - name: Ray of cold
      range: { unit: feet, value: 10*@ca }
      area: { shape: line, size: 10*@ca, width: "1" }
      save: {}
      tags: [dodge]
      outcomes:
        - { type: damage, amount: 4*@ca, element: cold }
      costGp: "1000"
      note: The ray starts at the caster.
    - name: Ice sheet
      range: { unit: special }
      duration: { unit: special }
      targets: { side: self }
      costGp: "1000"
