- name: { en: Silvered arrows (20), fr: Flèches en argent alchimique (20) }
  type: gear
  icon: quiver
  price: 41
  weight: 3
  active: false
  tags: [silver]
  traits:
    - { kind: ammunition, launcher: bow }
    - { kind: modifier, to: damage, value: -1, when: [tag:bow] }

- name: { en: Cold iron arrows (20), fr: Flèches en fer froid (20) }
  type: gear
  icon: quiver
  price: 2
  weight: 3
  active: false
  tags: [coldIron]
  traits: [{ kind: ammunition, launcher: bow }]

- name: { en: +1 arrows (50), fr: Flèches +1 (50) }
  key: magicArrows
  type: gear
  icon: quiver
  price: 2302.5
  weight: 7.5
  active: false
  enhancement: 1
  traits: [{ kind: ammunition, launcher: bow }]
