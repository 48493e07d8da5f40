name: Placate
type: spell
icon: peace-dove
system:
  levels: { witch: 2 }
  description: >-
    <p>Calms 1d4 hostile creatures of 5 HD or less within a 20 ft radius; each may resist with a sorcery save. They
    stop fighting, seem dazed or thoughtful, and will not harm the caster's party. Undead, constructs and other
    mindless things are immune. An attack on any of them frees them all.</p>
  actions:
    - range: { unit: feet, value: "60" }
      duration: { unit: turns, value: 1+@ca }
      area: { shape: radius, size: "20" }
      targets: { side: enemies, count: 1d4, except: [undead, construct, mindless], requires: "@hd<=5" }
      save: {}
      tags: [willpower]
      outcomes:
        - { type: effect, name: Placated, endsOn: [damaged] }
      note: End the effect on all of them if any one is attacked.
