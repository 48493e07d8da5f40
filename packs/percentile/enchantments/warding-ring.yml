name: Warding Ring
type: percentileGear
icon: ring
system:
  enchantment: { kind: defensive, pow: 10 }
  description: >-
    <p>While it is worn, its POW is taken off each blow, and hostile magic has to beat it first. The POW of 10 is only a placeholder.</p>
