name: Control Winds
type: spell
icon: wind-hole
system:
  levels: { druid: 5, witch: 5 }
  description: >-
    <p>Outdoors, 1 turn after the casting, wind circles the caster at 60 mph, or less if wished. It fills a dome of
    240-foot radius, leaving a calm of 15-foot radius in the middle. It harms buildings, bends or uproots middling
    trees, drives off fliers and affects ships under sail.</p><p>The storm follows the caster, needs no concentration
    and can be ended at will. The spell can also master a wind that is already blowing, natural or magical.</p>
  actions:
    - range: { unit: self }
      duration: { unit: turns, value: "@ca" }
      area: { shape: radius, size: "240" }
      targets: { side: self }
      outcomes:
        - { type: effect }
      note: Only outdoors. The wind rises 1 turn after the casting; the air within 15 feet stays calm.
      tags: [air]
