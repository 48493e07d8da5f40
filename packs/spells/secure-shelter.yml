name: Secure Shelter
type: spell
icon: wood-cabin
system:
  levels: { magician: 4 }
  description: >-
    <p>An offering of 500 gp in gold or gems raises a one-storey lodge, 30 feet square, from local materials. It may have doors,
    windows, a chimney and plain furniture.</p><ul><li>Ordinary fire, arrows and bolts do not harm it, nor do winds of
    up to 75 mph.</li><li>Every door has a @Link[spells/sorcerer-lock]{Sorcerer Lock}, and every door and window an @Link[spells/alarm]{Alarm}.</li><li>An
    @Link[spells/unseen-servant]{Unseen Servant} does the housework, and nothing else.</li></ul>
  actions:
    - range: { unit: feet, value: "20" }
      duration: { unit: hours, value: 2*@ca }
      targets: { side: self }
      costGp: "500"
      castingTime: 6 turns
