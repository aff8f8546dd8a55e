- name: { en: Celestial creature, fr: Créature céleste }
  key: celestial
  type: ability
  icon: angel-wings
  traits:
    - { kind: aligned, pole: good }
    - { kind: sense, sense: darkvision, feet: 60 }
    - { kind: energyResistance, type: acid, amount: "5+5*min(1,floor(@level/5))+5*min(1,floor(@level/11))" }
    - { kind: energyResistance, type: cold, amount: "5+5*min(1,floor(@level/5))+5*min(1,floor(@level/11))" }
    - { kind: energyResistance, type: electricity, amount: "5+5*min(1,floor(@level/5))+5*min(1,floor(@level/11))" }
    - { kind: damageReduction, amount: "5+5*min(1,floor(@level/11))", bypass: [[evil]], when: ["@level>=5"] }
    - { kind: spellResistance, amount: "@challenge+5+min(1,floor(@level/5))" }
    - { kind: modifier, to: attack, value: "max(0,@cha)", when: [smitten] }
    - { kind: modifier, to: damage, value: "@level", when: [smitten] }
  actions:
    - name: { en: Smite evil, fr: Châtiment du Mal }
      nature: su
      usesPerDay: 1
      activation: swift
      maxTargets: 1
      affects: ["foe:alignment:evil"]
      effects: [{ kind: mark, as: smitten, duration: 8 hours }]

- name: { en: Fiendish creature, fr: Créature fiélonne }
  key: fiendish
  type: ability
  icon: devil-mask
  traits:
    - { kind: aligned, pole: evil }
    - { kind: sense, sense: darkvision, feet: 60 }
    - { kind: energyResistance, type: cold, amount: "5+5*min(1,floor(@level/5))+5*min(1,floor(@level/11))" }
    - { kind: energyResistance, type: fire, amount: "5+5*min(1,floor(@level/5))+5*min(1,floor(@level/11))" }
    - { kind: damageReduction, amount: "5+5*min(1,floor(@level/11))", bypass: [[good]], when: ["@level>=5"] }
    - { kind: spellResistance, amount: "@challenge+5+min(1,floor(@level/5))" }
    - { kind: modifier, to: attack, value: "max(0,@cha)", when: [smitten] }
    - { kind: modifier, to: damage, value: "@level", when: [smitten] }
  actions:
    - name: { en: Smite good, fr: Châtiment du Bien }
      nature: su
      usesPerDay: 1
      activation: swift
      maxTargets: 1
      affects: ["foe:alignment:good"]
      effects: [{ kind: mark, as: smitten, duration: 8 hours }]
