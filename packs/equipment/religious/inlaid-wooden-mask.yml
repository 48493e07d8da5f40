name: Inlaid Wooden Mask
type: gear
icon: totem-mask
system:
  description: <p>Cedar or pine, set with mother-of-pearl.</p>
  kind: religious
  cost: 3250
  weight: 1
