name: Skis
type: gear
icon: ski-boot
system:
  description: <p>A pair with poles, for crossing deep snow.</p>
  kind: general
  cost: 500
  weight: 8
