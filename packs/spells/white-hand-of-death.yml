name: White Hand of Death
type: spell
icon: hand-of-god
system:
  levels: { necromancer: 6 }
  description: >-
    <p>The creature touched dies unless it makes a death save. A pale handprint marks its chest for nine days. Unless
    the corpse is burnt, anyone who touches it must make the same save or die, marked and contagious in turn.</p>
  actions:
    - name: White Hand of Death
      range: { unit: touch }
      duration: { unit: special }
      targets: { count: "1" }
      attack: { kind: touch }
      save: { category: death }
      tags: [deathMagic]
      outcomes:
        - { type: kill }
      note: For nine days, whoever touches the unburnt body must also save or die.
    - name: Touch a marked corpse
      range: { unit: special }
      save: { category: death }
      tags: [deathMagic]
      outcomes:
        - { type: kill }
      spends: "0"
      note: For nine days, whoever touches the unburnt body must also save or die.
