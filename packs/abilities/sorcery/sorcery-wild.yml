name: Sorcery (Wild)
type: ability
icon: warlock-eye
system:
  description: <p>You learn magician spells as a magician does, starting with 3 of level 1, but cast them at will, and your targets save at −5. Every casting rolls 1d12 for a side effect, which may spoil the spell, swell it, or threaten a sorcerous change that only a sacrifice averts.</p>
