- name: { en: Empower Power, fr: Extension d’effet psionique }
  type: feat
  icon: mighty-force
  tags: [metapsionic]
  advancement:
    requires: ["@manifesterLevel>=1"]
  nature: su
  traits: [{ kind: metapsionic, change: empower, cost: 2 }]

- name: { en: Power Penetration, fr: Efficacité des facultés accrue }
  type: feat
  icon: pierced-body
  tags: [psionic]
  advancement:
    requires: [self:has:reserve]
  nature: su
  traits:
    - { kind: focusFeat, on: [kind:power|kind:psiLike] }
    - { kind: modifier, to: resistanceCheck, value: 4, when: [boosted] }

- name: { en: Overchannel, fr: Surcanalisation }
  type: feat
  icon: brain-leak
  tags: [psionic]
  advancement:
    requires: [self:has:reserve]
  nature: su
  traits: [{ kind: overchannel }]
