name: Donkey or Mule
type: gear
icon: donkey
system:
  description: <p>A sure-footed, loud-voiced bearer of packs.</p>
  kind: animal
  cost: 1000
