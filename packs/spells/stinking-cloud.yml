name: Stinking Cloud
type: spell
icon: poison-cloud
system:
  levels: { magician: 2 }
  description: >-
    <p>Foul vapour fills a 20-foot cube. Everything in it that breathes must make a death (poison) save or be stunned
    by choking for 1d6 rounds. A creature that saves is merely uncomfortable, but saves again unless it leaves within
    1 round.</p>
  actions:
    - name: Stinking Cloud
      range: { unit: feet, value: "30" }
      duration: { unit: rounds, value: "@ca" }
      area: { shape: square, size: "20" }
      targets: { except: [undead, construct] }
      save: { category: death }
      tags: [poison]
      outcomes:
        - type: effect
          name: Choking
          duration: { unit: rounds, value: 1d6 }
          conditions: [nausea, stun]
        - { type: effect, to: self, "on": always }
    - name: Stay in the cloud
      range: { unit: special }
      targets: { except: [undead, construct] }
      save: { category: death }
      tags: [poison]
      outcomes:
        - type: effect
          name: Choking
          duration: { unit: rounds, value: 1d6 }
          conditions: [nausea, stun]
      spends: "0"
