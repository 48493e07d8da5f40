name: Repel Wood
type: spell
icon: wood-beam
system:
  levels: { druid: 6 }
  description: >-
    <p>Waves of force, 60 feet wide, advance ahead of the caster at 40 MV as far as 20 feet per CA. They drive away everything
    wooden that is no more than 6 inches thick, such as furniture, shields, hafts and arrows.</p><p>An object that is
    held or fixed either drags its holder along or splinters free.</p>
  actions:
    - range: { unit: self }
      duration: { unit: rounds, value: "@ca" }
      area: { shape: line, size: 20*@ca, width: "60" }
      outcomes:
        - { type: effect, name: Wood repelled }
        - { type: effect, to: self, "on": always }
      note: A creature holding something wooden is dragged back at 40 MV, or the object splinters.
