name: Wyvern Warden
type: spell
icon: wyvern
system:
  levels: { cleric: 2, illusionist: 2 }
  description: >-
    <p>A black haze in the rough shape of a wyvern guards a person, place or thing. It unerringly stings the first intruder
    to come within 20 feet, then vanishes. Only allies present and named at the casting are exempt. The victim must make
    a death save or be rigid for 1 round per CA.</p><p>In natural light a wary creature may notice the haze. In darkness
    it takes @Link[spells/detect-magic]{Detect Magic}.</p>
  actions:
    - name: Set the warden
      range: { unit: feet, value: "30" }
      duration: { unit: hours, value: "8" }
      targets: { side: self }
      outcomes:
        - { type: summon, amount: "1", name: Wyvern warden, slug: wyvern-warden }
    - name: Sting
      range: { unit: special }
      duration: { unit: rounds, value: "@ca" }
      targets: { count: "1" }
      save: { category: death }
      tags: [paralysis]
      outcomes:
        - { type: effect, name: Rigid, conditions: [paralysis] }
        - { type: cure, slug: wyvern-warden, to: self, "on": always }
      spends: "0"
