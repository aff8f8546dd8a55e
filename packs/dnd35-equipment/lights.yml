- name: { en: Candle, fr: Bougie }
  type: gear
  icon: candle-light
  price: 0.01
  notes:
    en: Use it to light it, and again to put it out.
    fr: Utilisez-la pour l’allumer, puis de nouveau pour l’éteindre.
  actions:
    - nature: ex
      activation: standard
      range: { type: personal }
      effects: [{ kind: kindle, dim: 5, duration: 1 hour }]

- name: { en: Torch, fr: Torche }
  type: gear
  icon: torch
  price: 0.01
  weight: 1
  notes:
    en: Use it to light it, and again to put it out.
    fr: Utilisez-la pour l’allumer, puis de nouveau pour l’éteindre.
  actions:
    - nature: ex
      activation: standard
      range: { type: personal }
      effects: [{ kind: kindle, bright: 20, dim: 40, duration: 1 hour }]

- name: { en: Common lamp, fr: Lampe commune }
  type: gear
  icon: magic-lamp
  price: 0.1
  weight: 1
  notes:
    en: Use it to light it, and again to put it out. Each filling takes a pint of oil.
    fr: Utilisez-la pour l’allumer, puis de nouveau pour l’éteindre. Un plein demande un demi-litre d’huile.
  actions:
    - nature: ex
      activation: standard
      range: { type: personal }
      effects: [{ kind: kindle, bright: 15, dim: 30, duration: 6 hours }]

- name: { en: Hooded lantern, fr: Lanterne à capote }
  type: gear
  icon: old-lantern
  price: 7
  weight: 2
  notes:
    en: Use it to light it, and again to put it out. Each filling takes a pint of oil.
    fr: Utilisez-la pour l’allumer, puis de nouveau pour l’éteindre. Un plein demande un demi-litre d’huile.
  actions:
    - nature: ex
      activation: standard
      range: { type: personal }
      effects: [{ kind: kindle, bright: 30, dim: 60, duration: 6 hours }]

- name: { en: Bullseye lantern, fr: Lanterne sourde }
  type: gear
  icon: lantern-flame
  price: 12
  weight: 3
  notes:
    en: Use it to light it, and again to put it out. Each filling takes a pint of oil. It shines where the token faces.
    fr: Utilisez-la pour l’allumer, puis de nouveau pour l’éteindre. Un plein demande un demi-litre d’huile. Elle éclaire là où le pion est tourné.
  actions:
    - nature: ex
      activation: standard
      range: { type: personal }
      effects: [{ kind: kindle, bright: 60, dim: 120, cone: true, duration: 6 hours }]

- name: { en: Sunrod, fr: Bâton éclairant }
  type: gear
  icon: sunbeams
  price: 2
  weight: 1
  notes:
    en: Use it to strike it, and again to stow it.
    fr: Utilisez-le pour l’allumer, puis de nouveau pour le ranger.
  actions:
    - nature: ex
      activation: standard
      range: { type: personal }
      effects: [{ kind: kindle, bright: 30, dim: 60, duration: 6 hours }]

- name: { en: Everburning torch, fr: Torche éternelle }
  type: gear
  icon: primitive-torch
  price: 110
  weight: 1
  notes:
    en: Use it to bring it out, and again to cover it.
    fr: Utilisez-la pour la sortir, puis de nouveau pour la couvrir.
  actions:
    - nature: su
      activation: move
      range: { type: personal }
      effects: [{ kind: kindle, bright: 20, dim: 40 }]
