name: Continuous Darkness
type: spell
icon: eclipse
system:
  levels: { illusionist: 3, witch: 3 }
  description: >-
    <p>Utter darkness fills a sphere 60 feet across, defeating torches, lanterns and infrared vision. It is fixed to a
    place, never to a creature or object. Unless dispelled, it lasts while the caster stays within 10 miles; otherwise
    it fades away over one month per CA level.</p><p>It can dispel @Link[spells/light]{Light} and
    @Link[spells/continuous-light]{Continuous Light}.</p>
  actions:
    - name: Create darkness
      range: { unit: feet, value: "120" }
      duration: { unit: special }
      targets: { side: allies, count: "1" }
      outcomes:
        - { type: effect, light: "-30" }
      note: "The spell stays in one place: the token that bears it marks the centre."
    - name: Dispel light
      range: { unit: feet, value: "120" }
      outcomes:
        - { type: cure, slug: light }
        - { type: cure, slug: continuous-light }
