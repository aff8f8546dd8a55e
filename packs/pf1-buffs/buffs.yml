- from: dnd35.buff.rage
  automated: false
  notes:
    en: Count its rounds; afterwards, fatigued for twice as many. No spells or concentration.
    fr: Comptez ses rounds ; ensuite, fatigué deux fois plus longtemps. Ni sorts ni concentration.
  traits:
    - { kind: modifier, to: str, value: 4, type: morale }
    - { kind: modifier, to: con, value: 4, type: morale }
    - { kind: modifier, to: save.will, value: 2, type: morale }
    - { kind: modifier, to: ac, value: -2 }

- from: dnd35.buff.haste
  automated: true
  notes: null
  traits:
    - { kind: modifier, to: attack, value: 1 }
    - { kind: modifier, to: ac, value: 1, type: dodge }
    - { kind: modifier, to: save.ref, value: 1, type: dodge }
    - { kind: modifier, to: speed, value: 30, type: enhancement }
    - { kind: hastened }

- from: dnd35.buff.inspireCourage1
  traits:
    - { kind: modifier, to: attack, value: 1, type: competence }
    - { kind: modifier, to: damage, value: 1, type: competence }
    - { kind: modifier, to: save, value: 1, type: morale, when: [descriptor:fear|descriptor:charm] }

- from: dnd35.buff.bless
- from: dnd35.buff.prayer
- from: dnd35.buff.heroism
- from: dnd35.buff.mageArmor
- from: dnd35.buff.charge
- from: dnd35.buff.fightingDefensively
- from: dnd35.buff.totalDefense
- from: dnd35.buff.flanking
- from: dnd35.buff.cover

- name: { en: Bull’s Strength, fr: Force de taureau }
  type: buff
  icon: bull
  nature: spell
  active: false
  traits: [{ kind: modifier, to: str, value: 4, type: enhancement }]

- name: { en: Cat’s Grace, fr: Grâce féline }
  type: buff
  icon: cat
  nature: spell
  active: false
  traits: [{ kind: modifier, to: dex, value: 4, type: enhancement }]

- name: { en: Bear’s Endurance, fr: Endurance de l’ours }
  type: buff
  icon: bear-head
  nature: spell
  active: false
  traits: [{ kind: modifier, to: con, value: 4, type: enhancement }]

- name: { en: Fox’s Cunning, fr: Ruse du renard }
  type: buff
  icon: fox-head
  nature: spell
  active: false
  traits: [{ kind: modifier, to: int, value: 4, type: enhancement }]

- name: { en: Owl’s Wisdom, fr: Sagesse du hibou }
  type: buff
  icon: owl
  nature: spell
  active: false
  traits: [{ kind: modifier, to: wis, value: 4, type: enhancement }]

- name: { en: Eagle’s Splendor, fr: Splendeur de l’aigle }
  type: buff
  icon: eagle-head
  nature: spell
  active: false
  traits: [{ kind: modifier, to: cha, value: 4, type: enhancement }]

- name: { en: Enlarge Person, fr: Agrandissement }
  type: buff
  icon: growth
  nature: spell
  active: false
  traits:
    - { kind: resize, steps: 1 }
    - { kind: modifier, to: str, value: 2, type: size }
    - { kind: modifier, to: dex, value: -2, type: size }

- name: { en: Death Ward, fr: Protection contre la mort }
  type: buff
  icon: ankh
  nature: spell
  active: false
  traits: [{ kind: deathWard }]

- name: { en: Shield of Faith +2, fr: Bouclier de la foi +2 }
  type: buff
  icon: cross-shield
  nature: spell
  active: false
  traits: [{ kind: modifier, to: ac, value: 2, type: deflection }]
