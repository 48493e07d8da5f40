name: Perceive Heartbeat
type: spell
icon: heart-beats
system:
  levels: { necromancer: 2, witch: 2 }
  description: >-
    <p>After five minutes of undisturbed meditation, the caster hears the strength and pace of every living heart
    within 60 ft, apart from the caster's and allies' own. Ten or more are hard to tell apart. The sense reaches
    through 10 ft of packed earth, 2 ft of wood, 1 ft of stone or 1 inch of metal, but any lead blocks it.</p>
  actions:
    - range: { unit: feet, value: "60" }
      duration: { unit: turns, value: "1" }
      area: { shape: radius, size: "60" }
      targets: { side: self }
      castingTime: 5 minutes
