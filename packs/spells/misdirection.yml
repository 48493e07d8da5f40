name: Misdirection
type: spell
icon: direction-signs
system:
  levels: { illusionist: 2 }
  description: >-
    <p>Makes a detection spell or similar power, such as @Link[spells/detect-magic]{Detect Magic},
    @Link[spells/detect-invisibility]{Detect Invisibility} or @Link[spells/distinguish-alignment]{Distinguish
    Alignment}, give the opposite of the true reading. It may be cast on the thing examined or on the examiner. Either
    way, the examiner defeats it with a sorcery save.</p>
  actions:
    - name: On the examiner
      range: { unit: feet, value: "60" }
      duration: { unit: rounds, value: "@ca" }
      targets: { count: "1" }
      save: {}
      tags: [willpower, illusion]
    - name: On the thing examined
      range: { unit: feet, value: "60" }
      duration: { unit: rounds, value: "@ca" }
      targets: { side: allies, count: "1" }
      tags: [illusion]
    - name: Examiner's save
      range: { unit: special }
      save: {}
      tags: [willpower, illusion]
      spends: "0"
