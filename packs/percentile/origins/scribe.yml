name: Scribe
type: percentileOrigin
icon: quill-ink
system:
  description: >-
    <p>A keeper of records, whom the referee may allow in place of a shopkeeper. The rest is in the rulebook, for the referee to fill in.</p>
