- name: { en: Lesser metamagic rod (enlarge), fr: Sceptre de métamagie mineur (extension de portée) }
  type: gear
  icon: crystal-wand
  price: 3000
  weight: 5
  tags: [magic]
  nature: su
  traits: [{ kind: metamagic, change: enlarge, usesPerDay: 3, upTo: 3 }]

- name: { en: Metamagic rod (enlarge), fr: Sceptre de métamagie (extension de portée) }
  type: gear
  icon: crystal-wand
  price: 11000
  weight: 5
  tags: [magic]
  nature: su
  traits: [{ kind: metamagic, change: enlarge, usesPerDay: 3, upTo: 6 }]

- name: { en: Greater metamagic rod (enlarge), fr: Sceptre de métamagie majeur (extension de portée) }
  type: gear
  icon: crystal-wand
  price: 24500
  weight: 5
  tags: [magic]
  nature: su
  traits: [{ kind: metamagic, change: enlarge, usesPerDay: 3, upTo: 9 }]

- name: { en: Lesser metamagic rod (extend), fr: Sceptre de métamagie mineur (extension de durée) }
  type: gear
  icon: crystal-wand
  price: 3000
  weight: 5
  tags: [magic]
  nature: su
  traits: [{ kind: metamagic, change: extend, usesPerDay: 3, upTo: 3 }]

- name: { en: Metamagic rod (extend), fr: Sceptre de métamagie (extension de durée) }
  type: gear
  icon: crystal-wand
  price: 11000
  weight: 5
  tags: [magic]
  nature: su
  traits: [{ kind: metamagic, change: extend, usesPerDay: 3, upTo: 6 }]

- name: { en: Greater metamagic rod (extend), fr: Sceptre de métamagie majeur (extension de durée) }
  type: gear
  icon: crystal-wand
  price: 24500
  weight: 5
  tags: [magic]
  nature: su
  traits: [{ kind: metamagic, change: extend, usesPerDay: 3, upTo: 9 }]

- name: { en: Lesser metamagic rod (silent), fr: Sceptre de métamagie mineur (incantation silencieuse) }
  type: gear
  icon: crystal-wand
  price: 3000
  weight: 5
  tags: [magic]
  nature: su
  traits: [{ kind: metamagic, change: silent, usesPerDay: 3, upTo: 3 }]

- name: { en: Metamagic rod (silent), fr: Sceptre de métamagie (incantation silencieuse) }
  type: gear
  icon: crystal-wand
  price: 11000
  weight: 5
  tags: [magic]
  nature: su
  traits: [{ kind: metamagic, change: silent, usesPerDay: 3, upTo: 6 }]

- name: { en: Greater metamagic rod (silent), fr: Sceptre de métamagie majeur (incantation silencieuse) }
  type: gear
  icon: crystal-wand
  price: 24500
  weight: 5
  tags: [magic]
  nature: su
  traits: [{ kind: metamagic, change: silent, usesPerDay: 3, upTo: 9 }]

- name: { en: Lesser metamagic rod (empower), fr: Sceptre de métamagie mineur (extension d’effet) }
  type: gear
  icon: crystal-wand
  price: 9000
  weight: 5
  tags: [magic]
  nature: su
  traits: [{ kind: metamagic, change: empower, usesPerDay: 3, upTo: 3 }]

- name: { en: Metamagic rod (empower), fr: Sceptre de métamagie (extension d’effet) }
  type: gear
  icon: crystal-wand
  price: 32500
  weight: 5
  tags: [magic]
  nature: su
  traits: [{ kind: metamagic, change: empower, usesPerDay: 3, upTo: 6 }]

- name: { en: Greater metamagic rod (empower), fr: Sceptre de métamagie majeur (extension d’effet) }
  type: gear
  icon: crystal-wand
  price: 73000
  weight: 5
  tags: [magic]
  nature: su
  traits: [{ kind: metamagic, change: empower, usesPerDay: 3, upTo: 9 }]

- name: { en: Lesser metamagic rod (maximize), fr: Sceptre de métamagie mineur (quintessence des sorts) }
  type: gear
  icon: crystal-wand
  price: 14000
  weight: 5
  tags: [magic]
  nature: su
  traits: [{ kind: metamagic, change: maximize, usesPerDay: 3, upTo: 3 }]

- name: { en: Metamagic rod (maximize), fr: Sceptre de métamagie (quintessence des sorts) }
  type: gear
  icon: crystal-wand
  price: 54000
  weight: 5
  tags: [magic]
  nature: su
  traits: [{ kind: metamagic, change: maximize, usesPerDay: 3, upTo: 6 }]

- name: { en: Greater metamagic rod (maximize), fr: Sceptre de métamagie majeur (quintessence des sorts) }
  type: gear
  icon: crystal-wand
  price: 121500
  weight: 5
  tags: [magic]
  nature: su
  traits: [{ kind: metamagic, change: maximize, usesPerDay: 3, upTo: 9 }]

- name: { en: Lesser metamagic rod (quicken), fr: Sceptre de métamagie mineur (incantation rapide) }
  type: gear
  icon: crystal-wand
  price: 35000
  weight: 5
  tags: [magic]
  nature: su
  traits: [{ kind: metamagic, change: quicken, usesPerDay: 3, upTo: 3 }]

- name: { en: Metamagic rod (quicken), fr: Sceptre de métamagie (incantation rapide) }
  type: gear
  icon: crystal-wand
  price: 75500
  weight: 5
  tags: [magic]
  nature: su
  traits: [{ kind: metamagic, change: quicken, usesPerDay: 3, upTo: 6 }]

- name: { en: Greater metamagic rod (quicken), fr: Sceptre de métamagie majeur (incantation rapide) }
  type: gear
  icon: crystal-wand
  price: 170000
  weight: 5
  tags: [magic]
  nature: su
  traits: [{ kind: metamagic, change: quicken, usesPerDay: 3, upTo: 9 }]
