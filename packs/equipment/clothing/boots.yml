name: Boots
type: gear
icon: leather-boot
system:
  description: <p>Laced buskins for the road.</p>
  kind: clothing
  cost: 50
  weight: 1
