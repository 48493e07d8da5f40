name: Mirage Arcana
type: spell
icon: oasis
system:
  levels: { illusionist: 6 }
  description: >-
    <p>An area of up to 10 ft radius per CA takes on the look, sound, smell, feel and taste of a place that the caster
    knows well, most convincingly if the caster has a piece of that place. The caster and allies know it to be false,
    and so get no comfort or use from it.</p> <p>The real contents are hidden as by @Link[spells/false-vacancy]{False
    Vacancy}: a creature that handles a hidden object roughly discovers it on a sorcery save.</p>
  actions:
    - name: Create the mirage
      range: { unit: feet, value: "120" }
      duration: { unit: hours, value: "@ca" }
      area: { shape: radius, size: 10*@ca }
      targets: { side: self }
      tags: [illusion]
    - name: Disturb a hidden object
      range: { unit: special }
      save: {}
      tags: [willpower, illusion]
      spends: "0"
      note: A successful save reveals the object.
