- name: { en: Padded armor, fr: Armure matelassée }
  type: armor
  icon: leather-armor
  price: 5
  weight: 10
  traits:
    - { kind: armor, category: light, bonus: 1, maxDex: 8, spellFailure: 5 }

- name: { en: Leather armor, fr: Armure de cuir }
  type: armor
  icon: leather-armor
  price: 10
  weight: 15
  traits:
    - { kind: armor, category: light, bonus: 2, maxDex: 6, spellFailure: 10 }

- name: { en: Studded leather, fr: Armure de cuir cloutée }
  type: armor
  icon: leather-armor
  price: 25
  weight: 20
  traits:
    - { kind: armor, category: light, bonus: 3, maxDex: 5, checkPenalty: 1, spellFailure: 15 }

- name: { en: Chain shirt, fr: Chemise de mailles }
  type: armor
  icon: chain-mail
  price: 100
  weight: 25
  traits:
    - { kind: armor, category: light, bonus: 4, maxDex: 4, checkPenalty: 2, spellFailure: 20 }

- name: { en: Hide armor, fr: Armure de peau }
  type: armor
  icon: leather-armor
  price: 15
  weight: 25
  traits:
    - { kind: armor, category: medium, bonus: 3, maxDex: 4, checkPenalty: 3, spellFailure: 20 }

- name: { en: Scale mail, fr: Armure d’écailles }
  type: armor
  icon: scale-mail
  price: 50
  weight: 30
  traits:
    - { kind: armor, category: medium, bonus: 4, maxDex: 3, checkPenalty: 4, spellFailure: 25 }

- name: { en: Chainmail, fr: Cotte de mailles }
  type: armor
  icon: chain-mail
  price: 150
  weight: 40
  traits:
    - { kind: armor, category: medium, bonus: 5, maxDex: 2, checkPenalty: 5, spellFailure: 30 }

- name: { en: Breastplate, fr: Cuirasse }
  type: armor
  icon: breastplate
  price: 200
  weight: 30
  traits:
    - { kind: armor, category: medium, bonus: 5, maxDex: 3, checkPenalty: 4, spellFailure: 25 }

- name: { en: Splint mail, fr: Clibanion }
  type: armor
  icon: chest-armor
  price: 200
  weight: 45
  traits:
    - { kind: armor, category: heavy, bonus: 6, maxDex: 0, checkPenalty: 7, spellFailure: 40 }

- name: { en: Banded mail, fr: Crevice }
  type: armor
  icon: chest-armor
  price: 250
  weight: 35
  traits:
    - { kind: armor, category: heavy, bonus: 6, maxDex: 1, checkPenalty: 6, spellFailure: 35 }

- name: { en: Half-plate, fr: Armure à plaques }
  type: armor
  icon: chest-armor
  price: 600
  weight: 50
  traits:
    - { kind: armor, category: heavy, bonus: 7, maxDex: 0, checkPenalty: 7, spellFailure: 40 }

- name: { en: Full plate, fr: Harnois }
  type: armor
  icon: chest-armor
  price: 1500
  weight: 50
  traits:
    - { kind: armor, category: heavy, bonus: 8, maxDex: 1, checkPenalty: 6, spellFailure: 35 }

- name: { en: Buckler, fr: Targe }
  type: armor
  icon: round-shield
  price: 15
  weight: 5
  automated: false
  notes:
    en: Attacking with that arm takes −1 and gives up the AC bonus for the round.
    fr: Attaquer avec ce bras impose −1 et fait perdre le bonus à la CA pour le round.
  traits:
    - { kind: armor, category: shield, bonus: 1, checkPenalty: 1, spellFailure: 5 }
    - { kind: durability, hardness: 10, hitPoints: 5 }

- name: { en: Light wooden shield, fr: Rondache en bois }
  type: armor
  icon: round-shield
  price: 3
  weight: 5
  traits:
    - { kind: armor, category: shield, bonus: 1, checkPenalty: 1, spellFailure: 5 }

- name: { en: Light steel shield, fr: Rondache en acier }
  type: armor
  icon: round-shield
  price: 9
  weight: 6
  traits:
    - { kind: armor, category: shield, bonus: 1, checkPenalty: 1, spellFailure: 5 }
    - { kind: durability, hardness: 10, hitPoints: 10 }

- name: { en: Heavy wooden shield, fr: Écu en bois }
  type: armor
  icon: bordered-shield
  price: 7
  weight: 10
  traits:
    - { kind: armor, category: shield, bonus: 2, checkPenalty: 2, spellFailure: 15 }

- name: { en: Heavy steel shield, fr: Écu en acier }
  type: armor
  icon: bordered-shield
  price: 20
  weight: 15
  traits:
    - { kind: armor, category: shield, bonus: 2, checkPenalty: 2, spellFailure: 15 }
    - { kind: durability, hardness: 10, hitPoints: 20 }

- name: { en: Tower shield, fr: Pavois }
  type: armor
  icon: roman-shield
  price: 30
  weight: 45
  tags: [tower]
  automated: false
  notes:
    en: Instead of attacking, you may shelter behind it for total cover.
    fr: Au lieu d’attaquer, vous pouvez vous en faire un abri total.
  traits:
    - { kind: armor, category: shield, bonus: 4, maxDex: 2, checkPenalty: 10, spellFailure: 50 }
    - { kind: modifier, to: attack, value: -2 }
