name: Air Walk
type: spell
icon: wingfoot
system:
  levels: { cleric: 5 }
  description: >-
    <p>The recipient treads on air: at walking speed on the level (no running), at half that on a 45° slope up or
    down, and at a quarter of it straight up or down.</p>
  actions:
    - range: { unit: touch }
      duration: { unit: hours, value: "1" }
      targets: { side: allies, count: "1" }
      tags: [air]
