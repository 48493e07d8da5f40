name: Dancing Lights
type: spell
icon: candle-light
system:
  levels: { magician: 1, illusionist: 1, pyromancer: 1 }
  description: >-
    <p>1d4+1 flames appear, looking like the torches of a patrol on the march. A word or a flick of the hand moves
    them, even round corners, with no need to concentrate. They go out if they pass beyond the range.</p>
  actions:
    - range: { unit: feet, value: "120" }
      duration: { unit: turns, value: "1" }
      outcomes:
        - { type: summon, name: Dancing light, slug: dancing-light, amount: 1d4+1, to: self }
