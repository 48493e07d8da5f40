name: Detect Body Heat
type: spell
icon: heat-haze
system:
  levels: { pyromancer: 2 }
  description: >-
    <p>Standing still and concentrating, the caster senses the number and size of warm-blooded creatures in range.
    Moving breaks the spell. Undead never show, and cold-blooded creatures show only if lately warmed; the referee
    rules on other monsters.</p><p>Any lead blocks it, and so can 1 inch of other metal, 6 inches of stone or 1 foot
    of wood.</p>
  actions:
    - range: { unit: feet, value: "60" }
      duration: { unit: turns, value: "1" }
      targets: { side: self }
