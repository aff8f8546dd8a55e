- name: { en: Ubiquitous Vision, fr: Vision omnidirectionnelle }
  type: power
  icon: eyestalk
  level: 3
  actions:
    - nature: power
      school: clairsentience
      lists: [{ list: psionWilder, level: 3 }, { list: psychicWarrior, level: 3 }]
      displays: [visual]
      range: { type: personal }
      duration: { time: 10*@casterLevel minutes, dismissible: true }
      effects:
        - kind: buff
          traits:
            - { kind: immunity, to: [flanking] }
            - { kind: modifier, to: skill.spot, value: 4, type: enhancement }
            - { kind: modifier, to: skill.search, value: 4, type: enhancement }
            - { kind: modifier, to: save, value: -4, when: ["descriptor:gaze"] }

- name: { en: Ultrablast, fr: Ultradécharge }
  type: power
  icon: screaming
  level: 7
  actions:
    - nature: power
      school: telepathy
      descriptors: [mindAffecting]
      lists: [{ list: psionWilder, level: 7 }]
      displays: [auditory]
      range: { type: personal }
      save: { type: will, onSuccess: half }
      resistible: true
      area: { shape: spread, feet: 15, affects: enemies }
      augments: [{ id: damage, name: { en: +1d6 damage, fr: +1d6 aux dégâts } }]
      effects: [{ kind: damage, amount: (13+@extra)d6, type: untyped }]

- name: { en: Vampiric Blade, fr: Lame vampirique }
  type: power
  icon: bloody-sword
  level: 3
  actions:
    - nature: power
      school: psychometabolism
      lists: [{ list: psychicWarrior, level: 3 }]
      displays: [material, visual]
      range: { type: personal }
      duration: { time: "@casterLevel rounds" }
      effects: [{ kind: imbueWeapon, sort: made, traits: [{ kind: vampiric }] }]

- name: { en: Vigor, fr: Vigueur }
  type: power
  icon: heart-plus
  level: 1
  actions:
    - nature: power
      school: psychometabolism
      lists: [{ list: psionWilder, level: 1 }, { list: psychicWarrior, level: 1 }]
      displays: [material, olfactory]
      range: { type: personal }
      duration: { time: "@casterLevel minutes" }
      augments: [{ id: hitPoints, name: { en: +5 temporary hit points, fr: +5 points de vie temporaires } }]
      effects: [{ kind: tempHp, amount: 5+5*@extra }]

- name: { en: Wall of Ectoplasm, fr: Mur d’ectoplasme }
  type: power
  icon: brick-wall
  level: 4
  automated: false
  notes:
    en: "Draw an opaque wall, a 10-ft. square a level, or a sphere of 1 ft. radius a level. It is 1 inch thick for every four levels: hardness 5, 10 hit points an inch, break DC 15 + 2 an inch. It stops the ethereal but not teleportation, and has +4 against dispelling."
    fr: "Tracez un mur opaque, d’un carré de 3 m par niveau, ou une sphère de 30 cm de rayon par niveau. Épais de 2,5 cm par tranche de quatre niveaux : solidité 5, 10 points de résistance et +2 au DD 15 pour l’enfoncer par 2,5 cm. Il arrête les êtres éthérés, pas la téléportation, et a +4 contre la dissipation."
  actions:
    - nature: power
      school: metacreativity
      lists: [{ list: psionWilder, level: 4 }]
      displays: [visual]
      range: { type: close }
      duration: { time: "@casterLevel minutes", dismissible: true }
      maxTargets: 0

- name: { en: Wall Walker, fr: Marche sur les murs }
  type: power
  icon: gecko
  level: 2
  notes:
    en: "You walk on walls and ceilings at half speed, with no check and no loss of AC. You cannot run or jump there."
    fr: "Vous marchez aux murs et aux plafonds à mi-vitesse, sans test ni perte de CA. Vous ne pouvez ni y courir ni y sauter."
  actions:
    - nature: power
      school: psychoportation
      lists: [{ list: psychicWarrior, level: 2 }]
      displays: [material]
      range: { type: personal }
      duration: { time: "@casterLevel minutes" }
      effects:
        - { kind: wallWalk, share: 0.5 }

- name: { en: Weapon of Energy, fr: Arme d’énergie }
  type: power
  icon: zeus-sword
  level: 4
  notes: { en: Target the wielder., fr: Visez le porteur de l’arme. }
  actions:
    - nature: power
      school: psychokinesis
      lists: [{ list: psychicWarrior, level: 4 }]
      displays: [visual]
      range: { type: reach }
      duration: { time: "@casterLevel rounds" }
      save: { type: fort, harmless: true, objects: true }
      maxTargets: 1
      variants:
        - id: fire
          name: { en: Fire, fr: Feu }
          descriptors: [fire]
          effects:
            - kind: imbueWeapon
              sort: made
              traits:
                - kind: attackEffects
                  effects:
                    - { kind: damage, amount: 1d6, type: fire }
                    - { kind: damage, amount: "(max(1,@multiplier-1))d10", type: fire, when: [critical] }
        - id: cold
          name: { en: Cold, fr: Froid }
          descriptors: [cold]
          effects:
            - kind: imbueWeapon
              sort: made
              traits:
                - kind: attackEffects
                  effects:
                    - { kind: damage, amount: 1d6, type: cold }
                    - { kind: damage, amount: "(max(1,@multiplier-1))d10", type: cold, when: [critical] }
        - id: electricity
          name: { en: Electricity, fr: Électricité }
          descriptors: [electricity]
          effects:
            - kind: imbueWeapon
              sort: made
              traits:
                - kind: attackEffects
                  effects:
                    - { kind: damage, amount: 1d6, type: electricity }
                    - { kind: damage, amount: "(max(1,@multiplier-1))d10", type: electricity, when: [critical] }
