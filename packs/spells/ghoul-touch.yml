name: Ghoul Touch
type: spell
icon: evil-hand
system:
  levels: { necromancer: 2, witch: 2 }
  description: >-
    <p>The first person whom the caster touches is paralysed unless they make a death save.</p> <p><strong>Reverse
    (Reverse Ghoul Touch):</strong> ends paralysis caused by this spell or by a real ghoul, but no other kind.</p>
  actions:
    - name: Ghoul Touch
      range: { unit: touch }
      duration: { unit: rounds, value: 2d4 }
      targets: { count: "1" }
      attack: { kind: touch }
      save: { category: death }
      tags: [paralysis]
      outcomes:
        - { type: effect, conditions: [paralysis] }
    - name: Reverse Ghoul Touch
      reverse: true
      range: { unit: touch }
      targets: { side: allies, count: "1" }
      outcomes:
        - { type: cure, slug: ghoul-touch }
      note: Also end any paralysis that a real ghoul caused.
