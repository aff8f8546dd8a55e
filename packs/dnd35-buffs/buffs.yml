- name: { en: Rage, fr: Rage de berserker }
  type: buff
  icon: enrage
  nature: ex
  active: false
  automated: false
  notes:
    en: Lasts 3 rounds + the raised Constitution modifier; then fatigued for the rest of the encounter. No spells or concentration.
    fr: Dure 3 rounds + le modificateur de Constitution augmenté ; ensuite, fatigué jusqu’à la fin de la rencontre. Ni sorts ni concentration.
  traits:
    - { kind: modifier, to: str, value: 4 }
    - { kind: modifier, to: con, value: 4 }
    - { kind: modifier, to: save.will, value: 2, type: morale }
    - { kind: modifier, to: ac, value: -2 }

- name: { en: Bless, fr: Bénédiction }
  type: buff
  icon: angel-wings
  nature: spell
  active: false
  traits:
    - { kind: modifier, to: attack, value: 1, type: morale }
    - { kind: modifier, to: save, value: 1, type: morale, when: [descriptor:fear] }

- name: { en: Haste, fr: Rapidité }
  type: buff
  icon: sprint
  nature: spell
  active: false
  automated: false
  notes:
    en: One more attack in a full attack. A speed at most doubles.
    fr: Une attaque de plus lors d’une attaque à outrance. Une vitesse ne peut que doubler au plus.
  traits:
    - { kind: modifier, to: attack, value: 1 }
    - { kind: modifier, to: ac, value: 1, type: dodge }
    - { kind: modifier, to: save.ref, value: 1, type: dodge }
    - { kind: modifier, to: speed, value: 30, type: enhancement }

- name: { en: Prayer, fr: Prière }
  type: buff
  icon: prayer
  nature: spell
  active: false
  traits:
    - { kind: modifier, to: attack, value: 1, type: luck }
    - { kind: modifier, to: damage, value: 1, type: luck }
    - { kind: modifier, to: save, value: 1, type: luck }
    - { kind: modifier, to: skill, value: 1, type: luck }

- name: { en: Heroism, fr: Héroïsme }
  type: buff
  icon: laurel-crown
  nature: spell
  active: false
  traits:
    - { kind: modifier, to: attack, value: 2, type: morale }
    - { kind: modifier, to: save, value: 2, type: morale }
    - { kind: modifier, to: skill, value: 2, type: morale }

- name: { en: Mage Armor, fr: Armure de mage }
  type: buff
  icon: energy-shield
  nature: spell
  active: false
  tags: [force]
  traits:
    - { kind: modifier, to: ac, value: 4, type: armor }

- name: { en: Inspire courage +1, fr: Inspiration vaillante +1 }
  type: buff
  icon: lyre
  nature: su
  active: false
  traits:
    - { kind: modifier, to: attack, value: 1, type: morale }
    - { kind: modifier, to: damage, value: 1, type: morale }
    - kind: modifier
      to: save
      value: 1
      type: morale
      when: [descriptor:fear|descriptor:charm]

- name: { en: Charge, fr: Charge }
  type: buff
  icon: charging-bull
  nature: ex
  active: false
  traits:
    - { kind: modifier, to: attack, value: 2, when: [melee] }
    - { kind: modifier, to: ac, value: -2 }

- name: { en: Fighting defensively, fr: Combat sur la défensive }
  type: buff
  icon: sword-clash
  nature: ex
  active: false
  traits:
    - { kind: modifier, to: attack, value: -4 }
    - { kind: modifier, to: ac, value: 2, type: dodge }

- name: { en: Total defense, fr: Défense totale }
  type: buff
  icon: surrounded-shield
  nature: ex
  active: false
  traits:
    - { kind: modifier, to: ac, value: 4, type: dodge }
    - { kind: quality, id: noAttacks }

- name: { en: Flanking, fr: Prise en tenaille }
  type: buff
  icon: backstab
  nature: ex
  active: false
  traits:
    - { kind: modifier, to: attack, value: 2, when: [melee] }

- name: { en: Cover, fr: Abri }
  type: buff
  icon: brick-wall
  nature: ex
  active: false
  traits:
    - { kind: modifier, to: ac, value: 4 }
    - { kind: modifier, to: save.ref, value: 2 }
