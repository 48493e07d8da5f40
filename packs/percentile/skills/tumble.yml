name: Tumble
type: percentileSkill
icon: acrobatic
system:
  category: agility
  common: true
  description: >-
    <p>Rolls, vaults and safe falls.</p>
