name: Atonement
type: spell
icon: kneeling
system:
  levels: { cleric: 5 }
  description: >-
    <p>An hour of prayer with beads and incense, a hand on the subject's head, lifts the guilt of wrongs done in
    ignorance, by accident or under compulsion. It also undoes a magical change of alignment. The subject usually
    shares the caster's faith or alignment.</p><p>A lapse of judgement against faith or alignment can be forgiven,
    penalties and all, if the referee finds the repentance real. A deliberate wrong cannot. A
    @Link[spells/quest]{Quest} may be set as amends.</p>
  actions:
    - range: { unit: touch }
      targets: { side: allies, count: "1" }
      castingTime: 1 hour
