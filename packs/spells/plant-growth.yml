name: Plant Growth
type: spell
icon: tree-growth
system:
  levels: { magician: 4, druid: 3, witch: 4 }
  description: >-
    <p>Existing bushes, vines, trees and the like swell into a dense thicket over one 20 ft square per CA, all laid out as a square or rectangle of the caster's choosing. Creatures must cut their way through with blades, at no more than MV
    10 (MV 20 if Large).</p>
  actions:
    - range: { unit: feet, value: "160" }
      duration: { unit: permanent }
      area: { shape: square, size: "pick(@ca, 20, 28, 35, 40, 45, 49, 53, 57, 60, 63, 66, 69)" }
      outcomes:
        - type: effect
          name: In the thicket
          modifiers:
            - { stat: mv, mode: cap, value: "10" }
          duration: { unit: special }
          except:
            - large
        - type: effect
          name: In the thicket
          modifiers:
            - { stat: mv, mode: cap, value: "20" }
          duration: { unit: special }
          only:
            - large
      note: End the effect on a creature that gets out of the thicket.
