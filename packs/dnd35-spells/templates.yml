- name: { en: Celestial creature, fr: Créature céleste }
  key: celestial
  type: ability
  icon: angel-wings
  traits:
    - { kind: aligned, pole: good }
    - { kind: sense, sense: darkvision, feet: 60 }
    - { kind: energyResistance, type: acid, amount: "5+5*min(1,floor(@level/8))" }
    - { kind: energyResistance, type: cold, amount: "5+5*min(1,floor(@level/8))" }
    - { kind: energyResistance, type: electricity, amount: "5+5*min(1,floor(@level/8))" }
    - { kind: damageReduction, amount: "5+5*min(1,floor(@level/12))", bypass: [[magic]], when: ["@level>=4"] }
    - { kind: spellResistance, amount: "min(25,@level+5)" }
  actions:
    - name: { en: Smite evil, fr: Châtiment du Mal }
      nature: su
      usesPerDay: 1
      activation: free
      range: { type: personal }
      effects:
        - kind: nextAttack
          on: [melee]
          traits: [{ kind: modifier, to: damage, value: "min(20,@level)", when: ["foe:alignment:evil"] }]

- name: { en: Fiendish creature, fr: Créature fiélonne }
  key: fiendish
  type: ability
  icon: devil-mask
  traits:
    - { kind: aligned, pole: evil }
    - { kind: sense, sense: darkvision, feet: 60 }
    - { kind: energyResistance, type: cold, amount: "5+5*min(1,floor(@level/8))" }
    - { kind: energyResistance, type: fire, amount: "5+5*min(1,floor(@level/8))" }
    - { kind: damageReduction, amount: "5+5*min(1,floor(@level/12))", bypass: [[magic]], when: ["@level>=4"] }
    - { kind: spellResistance, amount: "min(25,@level+5)" }
  actions:
    - name: { en: Smite good, fr: Châtiment du Bien }
      nature: su
      usesPerDay: 1
      activation: free
      range: { type: personal }
      effects:
        - kind: nextAttack
          on: [melee]
          traits: [{ kind: modifier, to: damage, value: "min(20,@level)", when: ["foe:alignment:good"] }]
