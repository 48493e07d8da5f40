name: Enthral
type: spell
icon: public-speaker
system:
  levels: { cleric: 2 }
  description: >-
    <p>The caster slips this spell into a speech, after holding an audience's attention for 2 unbroken minutes in a
    language that it knows. Listeners of 4 HD or less make a sorcery save, one roll serving for all with the same HD.
    The referee adds +1 to +4 if they are of another species or dislike the caster's people.</p><p>Those who fail see
    the caster as having Charisma 18, and listen until the speech stops, for 12 turns at most. They cannot be made to
    do anything. Those who save see Charisma 3, take offence, and may jeer or quarrel with the admirers.</p>
  actions:
    - range: { unit: feet, value: "30" }
      duration: { unit: special }
      targets: { requires: "@hd<5" }
      save: { category: sorcery }
      tags: [willpower, charm]
      outcomes:
        - { type: effect, name: Enthralled, duration: { unit: turns, value: "12" } }
      castingTime: 2 minutes
      note: Listeners of the same HD share one save, at +1 to +4 if foreign or unfriendly. The spell ends with the speech.
