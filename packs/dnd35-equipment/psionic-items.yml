- name: { en: Cognizance crystal (1 point), fr: Cristal condensateur (1 point) }
  key: cognizanceCrystal1
  type: gear
  icon: crystal-cluster
  price: 1000
  weight: 1
  nature: power
  traits: [{ kind: pointStore, capacity: 1 }]

- name: { en: Cognizance crystal (3 points), fr: Cristal condensateur (3 points) }
  key: cognizanceCrystal3
  type: gear
  icon: crystal-cluster
  price: 4000
  weight: 1
  nature: power
  traits: [{ kind: pointStore, capacity: 3 }]

- name: { en: Cognizance crystal (7 points), fr: Cristal condensateur (7 points) }
  key: cognizanceCrystal7
  type: gear
  icon: crystal-cluster
  price: 16000
  weight: 1
  nature: power
  traits: [{ kind: pointStore, capacity: 7 }]

- name: { en: Cognizance crystal (9 points), fr: Cristal condensateur (9 points) }
  key: cognizanceCrystal9
  type: gear
  icon: crystal-cluster
  price: 25000
  weight: 1
  nature: power
  traits: [{ kind: pointStore, capacity: 9 }]

- name: { en: Cognizance crystal (11 points), fr: Cristal condensateur (11 points) }
  key: cognizanceCrystal11
  type: gear
  icon: crystal-cluster
  price: 36000
  weight: 1
  nature: power
  traits: [{ kind: pointStore, capacity: 11 }]

- name: { en: Cognizance crystal (13 points), fr: Cristal condensateur (13 points) }
  key: cognizanceCrystal13
  type: gear
  icon: crystal-cluster
  price: 49000
  weight: 1
  nature: power
  traits: [{ kind: pointStore, capacity: 13 }]

- name: { en: Cognizance crystal (15 points), fr: Cristal condensateur (15 points) }
  key: cognizanceCrystal15
  type: gear
  icon: crystal-cluster
  price: 64000
  weight: 1
  nature: power
  traits: [{ kind: pointStore, capacity: 15 }]

- name: { en: Cognizance crystal (17 points), fr: Cristal condensateur (17 points) }
  key: cognizanceCrystal17
  type: gear
  icon: crystal-cluster
  price: 81000
  weight: 1
  nature: power
  traits: [{ kind: pointStore, capacity: 17 }]

- name: { en: Dorje of vigor, fr: Dorjé de vigueur }
  type: gear
  icon: crystal-wand
  price: 750
  weight: 0.25
  traits: [{ kind: storedPower, item: dorje }]
  actions:
    - level: 1
      nature: power
      school: psychometabolism
      lists: [{ list: psionWilder, level: 1 }, { list: psychicWarrior, level: 1 }]
      displays: [material, olfactory]
      range: { type: personal }
      duration: { time: "@casterLevel minutes" }
      effects: [{ kind: tempHp, amount: 5 }]

- name: { en: Power stone of vigor, fr: Pierre psionique de vigueur }
  type: gear
  icon: gem-pendant
  price: 25
  traits: [{ kind: storedPower, item: stone }]
  actions:
    - level: 1
      nature: power
      school: psychometabolism
      lists: [{ list: psionWilder, level: 1 }, { list: psychicWarrior, level: 1 }]
      displays: [material, olfactory]
      range: { type: personal }
      duration: { time: "@casterLevel minutes" }
      effects: [{ kind: tempHp, amount: 5 }]

- name: { en: Dorje of recall agony, fr: Dorjé de rappel de la souffrance }
  type: gear
  icon: crystal-wand
  price: 4500
  weight: 0.25
  traits: [{ kind: storedPower, item: dorje }]
  actions:
    - level: 2
      nature: power
      school: clairsentience
      descriptors: [mindAffecting]
      lists: [{ list: psionWilder, level: 2 }]
      displays: [material]
      range: { type: medium }
      save: { type: will, onSuccess: half }
      resistible: true
      maxTargets: 1
      effects: [{ kind: damage, amount: 2d6, type: untyped }]

- name: { en: Power stone of recall agony, fr: Pierre psionique de rappel de la souffrance }
  type: gear
  icon: gem-pendant
  price: 150
  traits: [{ kind: storedPower, item: stone }]
  actions:
    - level: 2
      nature: power
      school: clairsentience
      descriptors: [mindAffecting]
      lists: [{ list: psionWilder, level: 2 }]
      displays: [material]
      range: { type: medium }
      save: { type: will, onSuccess: half }
      resistible: true
      maxTargets: 1
      effects: [{ kind: damage, amount: 2d6, type: untyped }]

- name: { en: Dorje of ubiquitous vision, fr: Dorjé de vision omnidirectionnelle }
  type: gear
  icon: crystal-wand
  price: 11250
  weight: 0.25
  traits: [{ kind: storedPower, item: dorje }]
  actions:
    - level: 3
      nature: power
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

- name: { en: Power stone of ubiquitous vision, fr: Pierre psionique de vision omnidirectionnelle }
  type: gear
  icon: gem-pendant
  price: 375
  traits: [{ kind: storedPower, item: stone }]
  actions:
    - level: 3
      nature: power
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

- name: { en: Dorje of wall of ectoplasm, fr: Dorjé de mur d’ectoplasme }
  type: gear
  icon: crystal-wand
  automated: false
  notes:
    en: "Draw an opaque wall, a 10-ft. square a level, or a sphere of 1 ft. radius a level. It is 1 inch thick for every four levels: hardness 5, 10 hit points an inch, break DC 15 + 2 an inch. It stops the ethereal but not teleportation, and has +4 against dispelling."
    fr: "Tracez un mur opaque, d’un carré de 3 m par niveau, ou une sphère de 30 cm de rayon par niveau. Épais de 2,5 cm par tranche de quatre niveaux : solidité 5, 10 points de résistance et +2 au DD 15 pour l’enfoncer par 2,5 cm. Il arrête les êtres éthérés, pas la téléportation, et a +4 contre la dissipation."
  price: 21000
  weight: 0.25
  traits: [{ kind: storedPower, item: dorje }]
  actions:
    - level: 4
      nature: power
      school: metacreativity
      lists: [{ list: psionWilder, level: 4 }]
      displays: [visual]
      range: { type: close }
      duration: { time: "@casterLevel minutes", dismissible: true }
      maxTargets: 0

- name: { en: Power stone of wall of ectoplasm, fr: Pierre psionique de mur d’ectoplasme }
  type: gear
  icon: gem-pendant
  automated: false
  notes:
    en: "Draw an opaque wall, a 10-ft. square a level, or a sphere of 1 ft. radius a level. It is 1 inch thick for every four levels: hardness 5, 10 hit points an inch, break DC 15 + 2 an inch. It stops the ethereal but not teleportation, and has +4 against dispelling."
    fr: "Tracez un mur opaque, d’un carré de 3 m par niveau, ou une sphère de 30 cm de rayon par niveau. Épais de 2,5 cm par tranche de quatre niveaux : solidité 5, 10 points de résistance et +2 au DD 15 pour l’enfoncer par 2,5 cm. Il arrête les êtres éthérés, pas la téléportation, et a +4 contre la dissipation."
  price: 700
  traits: [{ kind: storedPower, item: stone }]
  actions:
    - level: 4
      nature: power
      school: metacreativity
      lists: [{ list: psionWilder, level: 4 }]
      displays: [visual]
      range: { type: close }
      duration: { time: "@casterLevel minutes", dismissible: true }
      maxTargets: 0

- name: { en: Dorje of psionic true seeing, fr: Dorjé de vision lucide psionique }
  type: gear
  icon: crystal-wand
  automated: false
  notes:
    en: "Left to the GM: illusions, true forms and magically hidden doors."
    fr: "Laissés au MJ : les illusions, les formes véritables et les portes cachées par magie."
  price: 33750
  weight: 0.25
  traits: [{ kind: storedPower, item: dorje }]
  actions:
    - level: 5
      nature: power
      school: clairsentience
      lists: [{ list: psionWilder, level: 5 }]
      displays: [visual]
      range: { type: personal }
      duration: { time: "@casterLevel minutes" }
      effects: [{ kind: buff, traits: [{ kind: sense, sense: truesight, feet: 120 }] }]

- name: { en: Power stone of psionic true seeing, fr: Pierre psionique de vision lucide psionique }
  type: gear
  icon: gem-pendant
  automated: false
  notes:
    en: "Left to the GM: illusions, true forms and magically hidden doors."
    fr: "Laissés au MJ : les illusions, les formes véritables et les portes cachées par magie."
  price: 1125
  traits: [{ kind: storedPower, item: stone }]
  actions:
    - level: 5
      nature: power
      school: clairsentience
      lists: [{ list: psionWilder, level: 5 }]
      displays: [visual]
      range: { type: personal }
      duration: { time: "@casterLevel minutes" }
      effects: [{ kind: buff, traits: [{ kind: sense, sense: truesight, feet: 120 }] }]

- name: { en: Dorje of psionic restoration, fr: Dorjé de restauration psionique }
  type: gear
  icon: crystal-wand
  price: 49500
  weight: 0.25
  traits: [{ kind: storedPower, item: dorje }]
  actions:
    - level: 6
      nature: power
      school: psychometabolism
      lists: [{ list: egoist, level: 6 }]
      displays: [material]
      activation: long
      time: 3 rounds
      range: { type: reach }
      save: { type: will, harmless: true }
      resistible: true
      maxTargets: 1
      effects:
        - kind: restore
          abilityDamage: all
          abilityDrain: one
          negativeLevels: true
          lostLevels: one
          within: "@casterLevel days"
          fatigue: all

- name: { en: Power stone of psionic restoration, fr: Pierre psionique de restauration psionique }
  type: gear
  icon: gem-pendant
  price: 1650
  traits: [{ kind: storedPower, item: stone }]
  actions:
    - level: 6
      nature: power
      school: psychometabolism
      lists: [{ list: egoist, level: 6 }]
      displays: [material]
      activation: long
      time: 3 rounds
      range: { type: reach }
      save: { type: will, harmless: true }
      resistible: true
      maxTargets: 1
      effects:
        - kind: restore
          abilityDamage: all
          abilityDrain: one
          negativeLevels: true
          lostLevels: one
          within: "@casterLevel days"
          fatigue: all

- name: { en: Dorje of ultrablast, fr: Dorjé d’ultradécharge }
  type: gear
  icon: crystal-wand
  price: 68250
  weight: 0.25
  traits: [{ kind: storedPower, item: dorje }]
  actions:
    - level: 7
      nature: power
      school: telepathy
      descriptors: [mindAffecting]
      lists: [{ list: psionWilder, level: 7 }]
      displays: [auditory]
      range: { type: personal }
      save: { type: will, onSuccess: half }
      resistible: true
      area: { shape: spread, feet: 15, affects: enemies }
      effects: [{ kind: damage, amount: 13d6, type: untyped }]

- name: { en: Power stone of ultrablast, fr: Pierre psionique d’ultradécharge }
  type: gear
  icon: gem-pendant
  price: 2275
  traits: [{ kind: storedPower, item: stone }]
  actions:
    - level: 7
      nature: power
      school: telepathy
      descriptors: [mindAffecting]
      lists: [{ list: psionWilder, level: 7 }]
      displays: [auditory]
      range: { type: personal }
      save: { type: will, onSuccess: half }
      resistible: true
      area: { shape: spread, feet: 15, affects: enemies }
      effects: [{ kind: damage, amount: 13d6, type: untyped }]

- name: { en: Dorje of recall death, fr: Dorjé de rappel de la mort }
  type: gear
  icon: crystal-wand
  price: 90000
  weight: 0.25
  traits: [{ kind: storedPower, item: dorje }]
  actions:
    - level: 8
      nature: power
      school: clairsentience
      descriptors: [mindAffecting, death]
      lists: [{ list: psionWilder, level: 8 }]
      displays: [material]
      range: { type: medium }
      save: { type: will, onSuccess: partial }
      resistible: true
      maxTargets: 1
      effects: [{ kind: death, when: ["!saved"] }, { kind: damage, amount: 5d6, type: untyped, when: [saved] }]

- name: { en: Power stone of recall death, fr: Pierre psionique de rappel de la mort }
  type: gear
  icon: gem-pendant
  price: 3000
  traits: [{ kind: storedPower, item: stone }]
  actions:
    - level: 8
      nature: power
      school: clairsentience
      descriptors: [mindAffecting, death]
      lists: [{ list: psionWilder, level: 8 }]
      displays: [material]
      range: { type: medium }
      save: { type: will, onSuccess: partial }
      resistible: true
      maxTargets: 1
      effects: [{ kind: death, when: ["!saved"] }, { kind: damage, amount: 5d6, type: untyped, when: [saved] }]

- name: { en: Dorje of timeless body, fr: Dorjé de corps intemporel }
  type: gear
  icon: crystal-wand
  automated: false
  notes:
    en: "Nothing affects you, good or bad, until your next turn ends; the GM rules on that turn and on effects that allow no resistance. It cannot be quickened."
    fr: "Rien ne vous affecte, en bien ou en mal, jusqu’à la fin de votre prochain tour ; le MJ tranche pour ce tour et pour les effets sans résistance. Elle ne peut être accélérée."
  price: 114750
  weight: 0.25
  traits: [{ kind: storedPower, item: dorje }]
  actions:
    - level: 9
      nature: power
      school: psychoportation
      lists: [{ list: psionWilder, level: 9 }]
      displays: [material]
      range: { type: personal }
      duration: { time: 1 round }
      effects:
        - kind: buff
          traits:
            - kind: immunity
              to:
                [
                  weapons,
                  magic,
                  psionics,
                  bludgeoning,
                  piercing,
                  slashing,
                  acid,
                  cold,
                  electricity,
                  fire,
                  sonic,
                  force,
                  untyped,
                  poison,
                  disease,
                  death,
                  mindAffecting,
                  abilityDamage,
                  abilityDrain,
                  energyDrain,
                ]

- name: { en: Power stone of timeless body, fr: Pierre psionique de corps intemporel }
  type: gear
  icon: gem-pendant
  automated: false
  notes:
    en: "Nothing affects you, good or bad, until your next turn ends; the GM rules on that turn and on effects that allow no resistance. It cannot be quickened."
    fr: "Rien ne vous affecte, en bien ou en mal, jusqu’à la fin de votre prochain tour ; le MJ tranche pour ce tour et pour les effets sans résistance. Elle ne peut être accélérée."
  price: 3825
  traits: [{ kind: storedPower, item: stone }]
  actions:
    - level: 9
      nature: power
      school: psychoportation
      lists: [{ list: psionWilder, level: 9 }]
      displays: [material]
      range: { type: personal }
      duration: { time: 1 round }
      effects:
        - kind: buff
          traits:
            - kind: immunity
              to:
                [
                  weapons,
                  magic,
                  psionics,
                  bludgeoning,
                  piercing,
                  slashing,
                  acid,
                  cold,
                  electricity,
                  fire,
                  sonic,
                  force,
                  untyped,
                  poison,
                  disease,
                  death,
                  mindAffecting,
                  abilityDamage,
                  abilityDrain,
                  energyDrain,
                ]
