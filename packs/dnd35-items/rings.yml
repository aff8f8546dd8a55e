- name: { en: Ring of protection +1, fr: Anneau de protection +1 }
  type: gear
  icon: ring
  price: 2000
  tags: [magic, jewelry]
  nature: su
  traits: [{ kind: modifier, to: ac, value: 1, type: deflection }]

- name: { en: Ring of protection +2, fr: Anneau de protection +2 }
  type: gear
  icon: ring
  price: 8000
  tags: [magic, jewelry]
  nature: su
  traits: [{ kind: modifier, to: ac, value: 2, type: deflection }]

- name: { en: Ring of protection +3, fr: Anneau de protection +3 }
  type: gear
  icon: ring
  price: 18000
  tags: [magic, jewelry]
  nature: su
  traits: [{ kind: modifier, to: ac, value: 3, type: deflection }]

- name: { en: Ring of protection +4, fr: Anneau de protection +4 }
  type: gear
  icon: ring
  price: 32000
  tags: [magic, jewelry]
  nature: su
  traits: [{ kind: modifier, to: ac, value: 4, type: deflection }]

- name: { en: Ring of protection +5, fr: Anneau de protection +5 }
  type: gear
  icon: ring
  price: 50000
  tags: [magic, jewelry]
  nature: su
  traits: [{ kind: modifier, to: ac, value: 5, type: deflection }]

- name: { en: Ring of climbing, fr: Anneau d’escalade }
  type: gear
  icon: ring
  price: 2500
  tags: [magic, jewelry]
  nature: su
  traits: [{ kind: modifier, to: skill.climb, value: 5, type: competence }]

- name: { en: Ring of improved climbing, fr: Anneau d’escalade supérieur }
  type: gear
  icon: ring
  price: 10000
  tags: [magic, jewelry]
  nature: su
  traits: [{ kind: modifier, to: skill.climb, value: 10, type: competence }]

- name: { en: Ring of swimming, fr: Anneau de nage }
  type: gear
  icon: ring
  price: 2500
  tags: [magic, jewelry]
  nature: su
  traits: [{ kind: modifier, to: skill.swim, value: 5, type: competence }]

- name: { en: Ring of improved swimming, fr: Anneau de nage supérieur }
  type: gear
  icon: ring
  price: 10000
  tags: [magic, jewelry]
  nature: su
  traits: [{ kind: modifier, to: skill.swim, value: 10, type: competence }]

- name: { en: Ring of jumping, fr: Anneau de saut }
  type: gear
  icon: ring
  price: 2500
  tags: [magic, jewelry]
  nature: su
  traits: [{ kind: modifier, to: skill.jump, value: 5, type: competence }]

- name: { en: Ring of improved jumping, fr: Anneau de saut supérieur }
  type: gear
  icon: ring
  price: 10000
  tags: [magic, jewelry]
  nature: su
  traits: [{ kind: modifier, to: skill.jump, value: 10, type: competence }]

- name: { en: Ring of feather falling, fr: Anneau de feuille morte }
  type: gear
  icon: ring
  price: 2200
  tags: [magic, jewelry]
  nature: su
  automated: false
  notes:
    en: Any fall of more than 5 ft is slow and harmless.
    fr: Toute chute de plus de 1,50 m est lente et sans danger.

- name: { en: Ring of sustenance, fr: Anneau de subsistance }
  type: gear
  icon: ring
  price: 2500
  tags: [magic, jewelry]
  nature: su
  notes:
    en: After a week of wearing it, two hours of sleep are enough.
    fr: Après une semaine à le porter, deux heures de sommeil suffisent.
  traits: [{ kind: spared, hazard: privation }]

- name: { en: Ring of force shield, fr: Anneau de bouclier de force }
  type: gear
  icon: ring
  price: 8500
  tags: [magic, jewelry, force]
  nature: su
  traits: [{ kind: modifier, to: ac, value: 2, type: shield }]

- name: { en: Ring of evasion, fr: Anneau d’esquive totale }
  type: gear
  icon: ring
  price: 25000
  tags: [magic, jewelry]
  nature: su
  traits: [{ kind: quality, id: evasion }]

- name: { en: Ring of invisibility, fr: Anneau d’invisibilité }
  type: gear
  icon: ring
  price: 20000
  tags: [magic, jewelry]
  nature: su
  actions:
    - nature: sp
      activation: standard
      range: { type: personal }
      casterLevel: 3
      effects: [{ kind: condition, id: invisible, duration: 3 minutes, endsOn: [attack] }]

- name: { en: Ring of freedom of movement, fr: Anneau de liberté de mouvement }
  type: gear
  icon: ring
  price: 40000
  tags: [magic, jewelry]
  nature: su
  notes:
    en: Its wearer also moves and fights freely under water and in hindering magic.
    fr: Son porteur se déplace et combat aussi librement sous l’eau et dans les magies qui entravent.
  traits: [{ kind: immunity, to: [paralysis, entangled, grappling, pinned] }]

- name: { en: Ring of minor acid resistance, fr: Anneau de résistance mineure contre l’acide }
  type: gear
  icon: ring
  price: 12000
  tags: [magic, jewelry]
  nature: su
  traits: [{ kind: energyResistance, type: acid, amount: 10 }]

- name: { en: Ring of minor cold resistance, fr: Anneau de résistance mineure contre le froid }
  type: gear
  icon: ring
  price: 12000
  tags: [magic, jewelry]
  nature: su
  traits: [{ kind: energyResistance, type: cold, amount: 10 }]

- name: { en: Ring of minor electricity resistance, fr: Anneau de résistance mineure contre l’électricité }
  type: gear
  icon: ring
  price: 12000
  tags: [magic, jewelry]
  nature: su
  traits: [{ kind: energyResistance, type: electricity, amount: 10 }]

- name: { en: Ring of minor fire resistance, fr: Anneau de résistance mineure contre le feu }
  type: gear
  icon: ring
  price: 12000
  tags: [magic, jewelry]
  nature: su
  traits: [{ kind: energyResistance, type: fire, amount: 10 }]

- name: { en: Ring of minor sonic resistance, fr: Anneau de résistance mineure contre le son }
  type: gear
  icon: ring
  price: 12000
  tags: [magic, jewelry]
  nature: su
  traits: [{ kind: energyResistance, type: sonic, amount: 10 }]

- name: { en: Ring of major acid resistance, fr: Anneau de résistance majeure contre l’acide }
  type: gear
  icon: ring
  price: 28000
  tags: [magic, jewelry]
  nature: su
  traits: [{ kind: energyResistance, type: acid, amount: 20 }]

- name: { en: Ring of major cold resistance, fr: Anneau de résistance majeure contre le froid }
  type: gear
  icon: ring
  price: 28000
  tags: [magic, jewelry]
  nature: su
  traits: [{ kind: energyResistance, type: cold, amount: 20 }]

- name: { en: Ring of major electricity resistance, fr: Anneau de résistance majeure contre l’électricité }
  type: gear
  icon: ring
  price: 28000
  tags: [magic, jewelry]
  nature: su
  traits: [{ kind: energyResistance, type: electricity, amount: 20 }]

- name: { en: Ring of major fire resistance, fr: Anneau de résistance majeure contre le feu }
  type: gear
  icon: ring
  price: 28000
  tags: [magic, jewelry]
  nature: su
  traits: [{ kind: energyResistance, type: fire, amount: 20 }]

- name: { en: Ring of major sonic resistance, fr: Anneau de résistance majeure contre le son }
  type: gear
  icon: ring
  price: 28000
  tags: [magic, jewelry]
  nature: su
  traits: [{ kind: energyResistance, type: sonic, amount: 20 }]

- name: { en: Ring of greater acid resistance, fr: Anneau de résistance suprême contre l’acide }
  type: gear
  icon: ring
  price: 44000
  tags: [magic, jewelry]
  nature: su
  traits: [{ kind: energyResistance, type: acid, amount: 30 }]

- name: { en: Ring of greater cold resistance, fr: Anneau de résistance suprême contre le froid }
  type: gear
  icon: ring
  price: 44000
  tags: [magic, jewelry]
  nature: su
  traits: [{ kind: energyResistance, type: cold, amount: 30 }]

- name: { en: Ring of greater electricity resistance, fr: Anneau de résistance suprême contre l’électricité }
  type: gear
  icon: ring
  price: 44000
  tags: [magic, jewelry]
  nature: su
  traits: [{ kind: energyResistance, type: electricity, amount: 30 }]

- name: { en: Ring of greater fire resistance, fr: Anneau de résistance suprême contre le feu }
  type: gear
  icon: ring
  price: 44000
  tags: [magic, jewelry]
  nature: su
  traits: [{ kind: energyResistance, type: fire, amount: 30 }]

- name: { en: Ring of greater sonic resistance, fr: Anneau de résistance suprême contre le son }
  type: gear
  icon: ring
  price: 44000
  tags: [magic, jewelry]
  nature: su
  traits: [{ kind: energyResistance, type: sonic, amount: 30 }]
