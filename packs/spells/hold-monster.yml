name: Hold Monster
type: spell
icon: monster-grasp
system:
  levels: { magician: 5, necromancer: 5 }
  description: >-
    <p>Paralyses living creatures of any kind, but not undead or mindless constructs. The caster picks one target, or
    up to four within 10 ft of the first, nearest first. A sorcery save negates, and a lone target saves at −2.</p>
  actions:
    - name: Up to four targets
      range: { unit: feet, value: "120" }
      duration: { unit: turns, value: "@ca" }
      area: { shape: radius, size: "10" }
      targets: { side: enemies, count: "4", except: [undead, construct] }
      save: { bonus: -2*(@targets=1) }
      tags: [willpower, paralysis]
      outcomes:
        - { type: effect, conditions: [paralysis] }
    - name: One target only
      range: { unit: feet, value: "120" }
      duration: { unit: turns, value: "@ca" }
      targets: { count: "1", except: [undead, construct] }
      save: { bonus: "-2" }
      tags: [willpower, paralysis]
      outcomes:
        - { type: effect, conditions: [paralysis] }
