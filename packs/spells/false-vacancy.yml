name: False Vacancy
type: spell
icon: cobweb
system:
  levels: { illusionist: 4 }
  description: >-
    <p>An area up to 10 feet across per CA level looks empty or long abandoned, in whatever way the caster likes.
    Living creatures cannot be hidden. The illusion answers to visitors, with footprints in the dust and stirring
    cobwebs.</p><p>A hidden object can be felt, but gentle handling earns no save. Whoever shakes or manhandles one
    makes a sorcery save, seeing it on a success and otherwise taking it for merely invisible.
    @Link[spells/dispel-phantasm]{Dispel Phantasm} ends the spell; @Link[spells/dispel-magic]{Dispel Magic} and
    @Link[spells/detect-invisibility]{Detect Invisibility} are useless against it.</p>
  actions:
    - name: Mask the area
      range: { unit: feet, value: 10*@ca }
      duration: { unit: turns, value: "@ca" }
      area: { shape: radius, size: 5*@ca }
      tags: [willpower, illusion]
    - name: Handle an object roughly
      range: { unit: special }
      save: { category: sorcery }
      tags: [willpower, illusion]
      spends: "0"
      note: A creature that saves sees the object.
