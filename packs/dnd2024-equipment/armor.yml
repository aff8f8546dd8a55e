- name: { en: Breastplate, fr: Cuirasse }
  type: armor
  icon: breastplate
  price: 400
  weight: 20
  traits: [{ kind: armor, category: medium, bonus: 14, maxDex: 2 }]

- name: { en: Chain Mail, fr: Cotte de mailles }
  type: armor
  icon: chain-mail
  price: 75
  weight: 55
  traits: [{ kind: armor, category: heavy, bonus: 16, maxDex: 0, strength: 13, noisy: true }]

- name: { en: Chain Shirt, fr: Chemise de mailles }
  type: armor
  icon: mail-shirt
  price: 50
  weight: 20
  traits: [{ kind: armor, category: medium, bonus: 13, maxDex: 2 }]

- name: { en: Half Plate Armor, fr: Demi-plate }
  type: armor
  icon: chest-armor
  price: 750
  weight: 40
  traits: [{ kind: armor, category: medium, bonus: 15, maxDex: 2, noisy: true }]

- name: { en: Hide Armor, fr: Armure de peaux }
  type: armor
  icon: fur-shirt
  price: 10
  weight: 12
  traits: [{ kind: armor, category: medium, bonus: 12, maxDex: 2 }]

- name: { en: Leather Armor, fr: Armure de cuir }
  type: armor
  icon: leather-vest
  price: 10
  weight: 10
  traits: [{ kind: armor, category: light, bonus: 11 }]

- name: { en: Padded Armor, fr: Armure matelassée }
  type: armor
  icon: armor-vest
  price: 5
  weight: 8
  traits: [{ kind: armor, category: light, bonus: 11, noisy: true }]

- name: { en: Plate Armor, fr: Harnois }
  type: armor
  icon: abdominal-armor
  price: 1500
  weight: 65
  traits: [{ kind: armor, category: heavy, bonus: 18, maxDex: 0, strength: 15, noisy: true }]

- name: { en: Ring Mail, fr: Broigne }
  type: armor
  icon: lamellar
  price: 30
  weight: 40
  traits: [{ kind: armor, category: heavy, bonus: 14, maxDex: 0, noisy: true }]

- name: { en: Scale Mail, fr: Armure d’écailles }
  type: armor
  icon: scale-mail
  price: 50
  weight: 45
  traits: [{ kind: armor, category: medium, bonus: 14, maxDex: 2, noisy: true }]

- name: { en: Shield, fr: Bouclier }
  type: armor
  icon: round-shield
  price: 10
  weight: 6
  traits: [{ kind: armor, category: shield, bonus: 2 }]

- name: { en: Splint Armor, fr: Clibanion }
  type: armor
  icon: layered-armor
  price: 200
  weight: 60
  traits: [{ kind: armor, category: heavy, bonus: 17, maxDex: 0, strength: 15, noisy: true }]

- name: { en: Studded Leather Armor, fr: Armure de cuir clouté }
  type: armor
  icon: leather-armor
  price: 45
  weight: 13
  traits: [{ kind: armor, category: light, bonus: 12 }]
