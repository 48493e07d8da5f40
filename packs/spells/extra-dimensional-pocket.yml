name: Extra-dimensional Pocket
type: spell
icon: knapsack
system:
  levels: { magician: 2 }
  description: >-
    <p>A garment's pocket, with a mouth no more than 6 inches wide, holds up to 100 pounds instead of about 5, and the
    wearer feels none of the weight. Only things that fit through the mouth can go in.</p><p>If the pocket is damaged,
    its contents are lost in another dimension. If it is overfull when the spell ends, they spray out in a 5-foot
    fountain.</p>
  actions:
    - range: { unit: self }
      duration: { unit: hours, value: "@ca" }
