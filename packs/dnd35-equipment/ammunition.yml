- name: { en: Silvered arrows, fr: Flèches en argent alchimique }
  type: gear
  icon: quiver
  quantity: 20
  price: 2.05
  weight: 0.15
  active: false
  tags: [silver]
  traits:
    - { kind: ammunition, launcher: bow }
    - { kind: modifier, to: damage, value: -1, when: [tag:bow] }

- name: { en: Cold iron arrows, fr: Flèches en fer froid }
  type: gear
  icon: quiver
  quantity: 20
  price: 0.1
  weight: 0.15
  active: false
  tags: [coldIron]
  traits: [{ kind: ammunition, launcher: bow }]

- name: { en: +1 arrows, fr: Flèches +1 }
  key: magicArrows
  type: gear
  icon: quiver
  quantity: 50
  price: 46.05
  weight: 0.15
  active: false
  enhancement: 1
  traits: [{ kind: ammunition, launcher: bow }]
