name: Continuous Light
type: spell
icon: sunbeams
system:
  levels: { magician: 2, cleric: 3, druid: 2, illusionist: 2, pyromancer: 2, witch: 3 }
  description: >-
    <p>Soft light, tinted as the caster likes, fills a sphere 60 feet across. It is fixed to a place, never to a
    creature or object. Unless dispelled, it lasts while the caster stays within 10 miles; otherwise it fades away
    over one month per CA level.</p><p>It can dispel @Link[spells/darkness]{Darkness} and
    @Link[spells/continuous-darkness]{Continuous Darkness}.</p>
  actions:
    - name: Create light
      range: { unit: feet, value: "120" }
      duration: { unit: special }
      targets: { side: allies, count: "1" }
      outcomes:
        - { type: effect, light: "30" }
      note: "The spell stays in one place: the token that bears it marks the centre."
    - name: Dispel darkness
      range: { unit: feet, value: "120" }
      outcomes:
        - { type: cure, slug: darkness }
        - { type: cure, slug: continuous-darkness }
