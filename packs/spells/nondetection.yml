name: Nondetection
type: spell
icon: sight-disabled
system:
  levels: { illusionist: 3 }
  description: >-
    <p>The caster, and anyone holding hands with the caster, cannot be found by scrying or by spells that detect or
    discern, including @Link[spells/clairaudience]{Clairaudience}, @Link[spells/clairvoyance]{Clairvoyance} and
    @Link[spells/extrasensory-perception]{Extrasensory Perception}. Crystal balls, detecting wands and similar devices
    fail too.</p>
  actions:
    - range: { unit: self }
      duration: { unit: turns, value: "@ca" }
