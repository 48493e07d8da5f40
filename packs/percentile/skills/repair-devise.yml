name: Repair/Devise
type: percentileSkill
icon: gears
system:
  category: manipulation
  common: true
  tiers:
    - { from: 1, text: Can patch everyday things. }
    - { from: 16, text: Can mend a lever or the like. }
    - { from: 31, text: "Can build levers, screws and the like." }
    - { from: 46, text: "Can build or mend works of many parts, such as field channels." }
    - { from: 61, text: "Can mend a plain mechanism, such as a water clock." }
    - { from: 76, text: "Can mend an automaton, and build a plain mechanism." }
    - { from: 91, text: "Can build intricate mechanisms, even electrical ones." }
  description: >-
    <p>Mending and inventing machines. The higher the skill, the harder the work that can be tried; a critical makes something remarkable.</p>
