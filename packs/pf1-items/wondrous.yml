- from: dnd35.gear.cloakOfResistance1
- from: dnd35.gear.amuletOfNaturalArmor1

- from: dnd35.gear.amuletOfMightyFists1
  price: 4000

- from: dnd35.gear.cloakOfResistance2
- from: dnd35.gear.amuletOfNaturalArmor2

- from: dnd35.gear.amuletOfMightyFists2
  price: 16000

- from: dnd35.gear.cloakOfResistance3
- from: dnd35.gear.amuletOfNaturalArmor3

- from: dnd35.gear.amuletOfMightyFists3
  price: 36000

- from: dnd35.gear.cloakOfResistance4
- from: dnd35.gear.amuletOfNaturalArmor4

- from: dnd35.gear.amuletOfMightyFists4
  price: 64000

- from: dnd35.gear.cloakOfResistance5
- from: dnd35.gear.amuletOfNaturalArmor5

- from: dnd35.gear.amuletOfMightyFists5
  price: 100000

- from: dnd35.gear.bracersOfArmor1
- from: dnd35.gear.bracersOfArmor2
- from: dnd35.gear.bracersOfArmor3
- from: dnd35.gear.bracersOfArmor4
- from: dnd35.gear.bracersOfArmor5
- from: dnd35.gear.bracersOfArmor6
- from: dnd35.gear.bracersOfArmor7
- from: dnd35.gear.bracersOfArmor8

- name: { en: Belt of giant strength +2, fr: Ceinturon de force de géant +2 }
  type: gear
  icon: belt
  price: 4000
  weight: 1
  tags: [magic, clothing]
  nature: su
  traits: [{ kind: modifier, to: str, value: 2, type: enhancement }]

- name: { en: Belt of incredible dexterity +2, fr: Ceinturon de dextérité du chat +2 }
  type: gear
  icon: belt
  price: 4000
  weight: 1
  tags: [magic, clothing]
  nature: su
  traits: [{ kind: modifier, to: dex, value: 2, type: enhancement }]

- name: { en: Belt of mighty constitution +2, fr: Ceinturon de constitution de l’ours +2 }
  type: gear
  icon: belt
  price: 4000
  weight: 1
  tags: [magic, clothing]
  nature: su
  traits: [{ kind: modifier, to: con, value: 2, type: enhancement }]

- name: { en: Belt of physical perfection +2, fr: Ceinturon de la perfection physique +2 }
  type: gear
  icon: belt
  price: 16000
  weight: 1
  tags: [magic, clothing]
  nature: su
  traits:
    - { kind: modifier, to: str, value: 2, type: enhancement }
    - { kind: modifier, to: dex, value: 2, type: enhancement }
    - { kind: modifier, to: con, value: 2, type: enhancement }

- name: { en: Headband of vast intelligence +2, fr: Bandeau d’intelligence +2 }
  type: gear
  icon: tiara
  price: 4000
  weight: 1
  tags: [magic, headgear]
  nature: su
  automated: false
  notes:
    en: For each +2 of Intelligence it gives full ranks in one skill, fixed when it is made.
    fr: Par +2 d’Intelligence, il donne tous les rangs d’une compétence, fixée à sa création.
  traits: [{ kind: modifier, to: int, value: 2, type: enhancement }]

- name: { en: Headband of inspired wisdom +2, fr: Bandeau de sagesse +2 }
  type: gear
  icon: tiara
  price: 4000
  weight: 1
  tags: [magic, headgear]
  nature: su
  traits: [{ kind: modifier, to: wis, value: 2, type: enhancement }]

- name: { en: Headband of alluring charisma +2, fr: Bandeau de belle allure +2 }
  type: gear
  icon: tiara
  price: 4000
  weight: 1
  tags: [magic, headgear]
  nature: su
  traits: [{ kind: modifier, to: cha, value: 2, type: enhancement }]

- name: { en: Headband of mental superiority +2, fr: Bandeau de supériorité mentale +2 }
  type: gear
  icon: tiara
  price: 16000
  weight: 1
  tags: [magic, headgear]
  nature: su
  automated: false
  notes:
    en: For each +2 of Intelligence it gives full ranks in one skill, fixed when it is made.
    fr: Par +2 d’Intelligence, il donne tous les rangs d’une compétence, fixée à sa création.
  traits:
    - { kind: modifier, to: int, value: 2, type: enhancement }
    - { kind: modifier, to: wis, value: 2, type: enhancement }
    - { kind: modifier, to: cha, value: 2, type: enhancement }

- from: dnd35.gear.beltOfGiantStrength4

- name: { en: Belt of incredible dexterity +4, fr: Ceinturon de dextérité du chat +4 }
  type: gear
  icon: belt
  price: 16000
  weight: 1
  tags: [magic, clothing]
  nature: su
  traits: [{ kind: modifier, to: dex, value: 4, type: enhancement }]

- name: { en: Belt of mighty constitution +4, fr: Ceinturon de constitution de l’ours +4 }
  type: gear
  icon: belt
  price: 16000
  weight: 1
  tags: [magic, clothing]
  nature: su
  traits: [{ kind: modifier, to: con, value: 4, type: enhancement }]

- name: { en: Belt of physical perfection +4, fr: Ceinturon de la perfection physique +4 }
  type: gear
  icon: belt
  price: 64000
  weight: 1
  tags: [magic, clothing]
  nature: su
  traits:
    - { kind: modifier, to: str, value: 4, type: enhancement }
    - { kind: modifier, to: dex, value: 4, type: enhancement }
    - { kind: modifier, to: con, value: 4, type: enhancement }

- name: { en: Headband of vast intelligence +4, fr: Bandeau d’intelligence +4 }
  type: gear
  icon: tiara
  price: 16000
  weight: 1
  tags: [magic, headgear]
  nature: su
  automated: false
  notes:
    en: For each +2 of Intelligence it gives full ranks in one skill, fixed when it is made.
    fr: Par +2 d’Intelligence, il donne tous les rangs d’une compétence, fixée à sa création.
  traits: [{ kind: modifier, to: int, value: 4, type: enhancement }]

- name: { en: Headband of inspired wisdom +4, fr: Bandeau de sagesse +4 }
  type: gear
  icon: tiara
  price: 16000
  weight: 1
  tags: [magic, headgear]
  nature: su
  traits: [{ kind: modifier, to: wis, value: 4, type: enhancement }]

- name: { en: Headband of alluring charisma +4, fr: Bandeau de belle allure +4 }
  type: gear
  icon: tiara
  price: 16000
  weight: 1
  tags: [magic, headgear]
  nature: su
  traits: [{ kind: modifier, to: cha, value: 4, type: enhancement }]

- name: { en: Headband of mental superiority +4, fr: Bandeau de supériorité mentale +4 }
  type: gear
  icon: tiara
  price: 64000
  weight: 1
  tags: [magic, headgear]
  nature: su
  automated: false
  notes:
    en: For each +2 of Intelligence it gives full ranks in one skill, fixed when it is made.
    fr: Par +2 d’Intelligence, il donne tous les rangs d’une compétence, fixée à sa création.
  traits:
    - { kind: modifier, to: int, value: 4, type: enhancement }
    - { kind: modifier, to: wis, value: 4, type: enhancement }
    - { kind: modifier, to: cha, value: 4, type: enhancement }

- from: dnd35.gear.beltOfGiantStrength6

- name: { en: Belt of incredible dexterity +6, fr: Ceinturon de dextérité du chat +6 }
  type: gear
  icon: belt
  price: 36000
  weight: 1
  tags: [magic, clothing]
  nature: su
  traits: [{ kind: modifier, to: dex, value: 6, type: enhancement }]

- name: { en: Belt of mighty constitution +6, fr: Ceinturon de constitution de l’ours +6 }
  type: gear
  icon: belt
  price: 36000
  weight: 1
  tags: [magic, clothing]
  nature: su
  traits: [{ kind: modifier, to: con, value: 6, type: enhancement }]

- name: { en: Belt of physical perfection +6, fr: Ceinturon de la perfection physique +6 }
  type: gear
  icon: belt
  price: 144000
  weight: 1
  tags: [magic, clothing]
  nature: su
  traits:
    - { kind: modifier, to: str, value: 6, type: enhancement }
    - { kind: modifier, to: dex, value: 6, type: enhancement }
    - { kind: modifier, to: con, value: 6, type: enhancement }

- name: { en: Headband of vast intelligence +6, fr: Bandeau d’intelligence +6 }
  type: gear
  icon: tiara
  price: 36000
  weight: 1
  tags: [magic, headgear]
  nature: su
  automated: false
  notes:
    en: For each +2 of Intelligence it gives full ranks in one skill, fixed when it is made.
    fr: Par +2 d’Intelligence, il donne tous les rangs d’une compétence, fixée à sa création.
  traits: [{ kind: modifier, to: int, value: 6, type: enhancement }]

- name: { en: Headband of inspired wisdom +6, fr: Bandeau de sagesse +6 }
  type: gear
  icon: tiara
  price: 36000
  weight: 1
  tags: [magic, headgear]
  nature: su
  traits: [{ kind: modifier, to: wis, value: 6, type: enhancement }]

- name: { en: Headband of alluring charisma +6, fr: Bandeau de belle allure +6 }
  type: gear
  icon: tiara
  price: 36000
  weight: 1
  tags: [magic, headgear]
  nature: su
  traits: [{ kind: modifier, to: cha, value: 6, type: enhancement }]

- name: { en: Headband of mental superiority +6, fr: Bandeau de supériorité mentale +6 }
  type: gear
  icon: tiara
  price: 144000
  weight: 1
  tags: [magic, headgear]
  nature: su
  automated: false
  notes:
    en: For each +2 of Intelligence it gives full ranks in one skill, fixed when it is made.
    fr: Par +2 d’Intelligence, il donne tous les rangs d’une compétence, fixée à sa création.
  traits:
    - { kind: modifier, to: int, value: 6, type: enhancement }
    - { kind: modifier, to: wis, value: 6, type: enhancement }
    - { kind: modifier, to: cha, value: 6, type: enhancement }

- from: dnd35.gear.pearlOfPowerLevel1
- from: dnd35.gear.pearlOfPowerLevel2
- from: dnd35.gear.pearlOfPowerLevel3
- from: dnd35.gear.pearlOfPowerLevel4
- from: dnd35.gear.pearlOfPowerLevel5
- from: dnd35.gear.pearlOfPowerLevel6
- from: dnd35.gear.pearlOfPowerLevel7
- from: dnd35.gear.pearlOfPowerLevel8
- from: dnd35.gear.pearlOfPowerLevel9

- from: dnd35.gear.cloakOfElvenkind
  traits: [{ kind: modifier, to: skill.stealth, value: 5, type: competence }]

- from: dnd35.gear.bootsOfElvenkind
  traits: [{ kind: modifier, to: skill.acrobatics, value: 5, type: competence }]

- from: dnd35.gear.eyesOfTheEagle
  traits: [{ kind: modifier, to: skill.perception, value: 5, type: competence }]

- from: dnd35.gear.bootsOfStridingAndSpringing
  automated: false
  notes:
    en: Also +5 competence on Acrobatics checks to jump.
    fr: Et +5 d’aptitude aux tests d’Acrobaties pour sauter.
  traits: [{ kind: modifier, to: speed.land, value: 10, type: enhancement }]

- from: dnd35.gear.elixirOfHiding
  actions:
    - nature: su
      activation: standard
      range: { type: personal }
      effects:
        - kind: buff
          duration: 1 hour
          traits: [{ kind: modifier, to: skill.stealth, value: 10, type: competence }]

- from: dnd35.gear.elixirOfSwimming

- from: dnd35.gear.elixirOfVision
  actions:
    - nature: su
      activation: standard
      range: { type: personal }
      effects:
        - kind: buff
          duration: 1 hour
          traits: [{ kind: modifier, to: skill.perception, value: 10, type: competence }]

- from: dnd35.gear.bootsOfSpeed

- from: dnd35.gear.cloakOfTheBat
  traits: [{ kind: modifier, to: skill.stealth, value: 5, type: competence }]

- from: dnd35.gear.glovesOfSwimmingAndClimbing
- from: dnd35.gear.circletOfPersuasion
- from: dnd35.gear.stoneOfGoodLuck
- from: dnd35.gear.gogglesOfNight
- from: dnd35.gear.periaptOfHealth
- from: dnd35.gear.periaptOfProofAgainstPoison
- from: dnd35.gear.necklaceOfAdaptation
- from: dnd35.gear.cloakOfMinorDisplacement
- from: dnd35.gear.cloakOfMajorDisplacement
- from: dnd35.gear.mantleOfSpellResistance
- from: dnd35.gear.mantleOfFaith
- from: dnd35.gear.wingsOfFlying
- from: dnd35.gear.wingedBoots
- from: dnd35.gear.slippersOfSpiderClimbing
- from: dnd35.gear.lesserBracersOfArchery
- from: dnd35.gear.greaterBracersOfArchery
- from: dnd35.gear.hatOfDisguise
- from: dnd35.gear.amuletOfProofAgainstDetectionAndLocation
- from: dnd35.gear.scarabOfProtection
- from: dnd35.gear.hornOfBlasting

- name: { en: Phylactery of positive channeling, fr: Phylactère de canalisation positive }
  type: gear
  icon: holy-symbol
  price: 11000
  tags: [magic, headgear]
  nature: su
  automated: false
  notes:
    en: Its wearer channels 2d6 more of positive energy.
    fr: Son porteur canalise 2d6 d’énergie positive de plus.

- from: dnd35.gear.bagOfHoldingI
- from: dnd35.gear.bagOfHoldingIi
- from: dnd35.gear.bagOfHoldingIii
- from: dnd35.gear.bagOfHoldingIv
- from: dnd35.gear.handyHaversack
- from: dnd35.gear.portableHole
- from: dnd35.gear.ropeOfClimbing
- from: dnd35.gear.broochOfShielding
- from: dnd35.gear.bootsOfLevitation
- from: dnd35.gear.broomOfFlying
