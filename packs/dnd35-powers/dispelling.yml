- name: { en: Dispel Psionics, fr: Dissipation psionique }
  type: power
  icon: magic-swirl
  level: 3
  automated: false
  notes:
    en: "Left to the GM: suppressing an item."
    fr: "À la charge du MJ : neutralisation d’un objet."
  actions:
    - nature: power
      school: psychokinesis
      range: { type: medium }
      maxTargets: 1
      augments: [{ id: check, name: { en: +2 on the dispel check, fr: +2 au test de dissipation }, max: 5 }]
      effects: [{ kind: dispel, bonus: "min(@casterLevel,10)+2*@extra" }]
    - id: area
      name: { en: Dispel Psionics (area), fr: Dissipation psionique (zone) }
      nature: power
      school: psychokinesis
      range: { type: medium }
      area: { shape: burst, feet: 20 }
      augments: [{ id: check, name: { en: +2 on the dispel check, fr: +2 au test de dissipation }, max: 5 }]
      effects: [{ kind: dispel, bonus: "min(@casterLevel,10)+2*@extra" }]
