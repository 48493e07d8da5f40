name: Bandit
type: monster
icon: bandit
system:
  hd: "1"
  hp: { value: 4, max: 4 }
  ac: { melee: 7 }
  mv: 40
  dx: 10
  ml: 7
  kinds: [human]
  alignment: CE
  encountered: 2d6
  treasure: 2d6 sp each
  terrains: [plains, forest, hills, mountains, desert]
  xp: 10
  notes: <p>Deserters and ruined herdsmen watch the passes for anyone with better boots than theirs. They open with
    arrows from the rocks, and close only when the odds look safe.</p> <p><em>These statistics are Boreal’s
    own.</em></p>
items:
  - from: equipment/short-sword
    system: { location: readied }
  - from: equipment/short-bow
    system: { location: carried }
  - from: equipment/arrows
    system: { location: carried }
  - from: equipment/leather
    system: { location: readied }
