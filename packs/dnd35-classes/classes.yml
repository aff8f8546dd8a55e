- name: { en: Barbarian, fr: Barbare }
  type: class
  icon: barbarian
  automated: false
  notes:
    en: "Rage is in the buffs. Left to the GM: rages a day, trap sense, indomitable will."
    fr: "La rage est dans les effets bénéfiques. À la charge du MJ : rages par jour, sens des pièges, volonté indomptable."
  traits:
    - kind: classTable
      hitDie: 12
      attack: good
      goodSaves: [fort]
      skillPoints: 4
      classSkills: [climb, craft, handleAnimal, intimidate, jump, listen, ride, survival, swim]
    - { kind: modifier, to: speed.land, value: 10, when: ["@classLevel>=1", "!self:armor:heavy"] }
    - { kind: quality, id: uncannyDodge, when: ["@classLevel>=2"] }
    - { kind: improvedUncannyDodge, level: "@classLevel", when: ["@classLevel>=5"] }
    - { kind: damageReduction, amount: floor((@classLevel-4)/3), when: ["@classLevel>=7"] }

- name: { en: Bard, fr: Barde }
  type: class
  icon: lyre
  automated: false
  notes:
    en: "Left to the GM: bardic music and knowledge, spells known, casting in light armour without failure."
    fr: "À la charge du MJ : musique et savoir bardiques, sorts connus, incantation sans risque d’échec en armure légère."
  traits:
    - kind: classTable
      hitDie: 6
      attack: average
      goodSaves: [ref, will]
      skillPoints: 6
      classSkills:
        [
          appraise,
          balance,
          bluff,
          climb,
          concentration,
          craft,
          decipherScript,
          diplomacy,
          disguise,
          escapeArtist,
          gatherInformation,
          hide,
          jump,
          knowledgeArcana,
          knowledgeArchitecture,
          knowledgeDungeoneering,
          knowledgeGeography,
          knowledgeHistory,
          knowledgeLocal,
          knowledgeNature,
          knowledgeNobility,
          knowledgePlanes,
          knowledgePsionics,
          knowledgeReligion,
          listen,
          moveSilently,
          perform,
          profession,
          senseMotive,
          sleightOfHand,
          spellcraft,
          swim,
          tumble,
          useMagicDevice,
        ]
    - kind: spellcasting
      classId: bard
      ability: cha
      prepares: false
      arcane: true
      slots:
        - [2]
        - [3, 0]
        - [3, 1]
        - [3, 2, 0]
        - [3, 3, 1]
        - [3, 3, 2]
        - [3, 3, 2, 0]
        - [3, 3, 3, 1]
        - [3, 3, 3, 2]
        - [3, 3, 3, 2, 0]
        - [3, 3, 3, 3, 1]
        - [3, 3, 3, 3, 2]
        - [3, 3, 3, 3, 2, 0]
        - [4, 3, 3, 3, 3, 1]
        - [4, 4, 3, 3, 3, 2]
        - [4, 4, 4, 3, 3, 2, 0]
        - [4, 4, 4, 4, 3, 3, 1]
        - [4, 4, 4, 4, 4, 3, 2]
        - [4, 4, 4, 4, 4, 4, 3]
        - [4, 4, 4, 4, 4, 4, 4]

- name: { en: Cleric, fr: Prêtre }
  type: class
  icon: holy-symbol
  automated: false
  notes:
    en: "Slots include the domain slot. Left to the GM: domains, spontaneous cure or inflict spells."
    fr: "Les emplacements comprennent celui de domaine. À la charge du MJ : domaines, sorts de soins ou de blessure spontanés."
  traits:
    - kind: classTable
      hitDie: 8
      attack: average
      goodSaves: [fort, will]
      skillPoints: 2
      classSkills:
        [
          concentration,
          craft,
          diplomacy,
          heal,
          knowledgeArcana,
          knowledgeHistory,
          knowledgeReligion,
          knowledgePlanes,
          profession,
          spellcraft,
        ]
    - kind: spellcasting
      classId: cleric
      ability: wis
      slots:
        - [3, 2]
        - [4, 3]
        - [4, 3, 2]
        - [5, 4, 3]
        - [5, 4, 3, 2]
        - [5, 4, 4, 3]
        - [6, 5, 4, 3, 2]
        - [6, 5, 4, 4, 3]
        - [6, 5, 5, 4, 3, 2]
        - [6, 5, 5, 4, 4, 3]
        - [6, 6, 5, 5, 4, 3, 2]
        - [6, 6, 5, 5, 4, 4, 3]
        - [6, 6, 6, 5, 5, 4, 3, 2]
        - [6, 6, 6, 5, 5, 4, 4, 3]
        - [6, 6, 6, 6, 5, 5, 4, 3, 2]
        - [6, 6, 6, 6, 5, 5, 4, 4, 3]
        - [6, 6, 6, 6, 6, 5, 5, 4, 3, 2]
        - [6, 6, 6, 6, 6, 5, 5, 4, 4, 3]
        - [6, 6, 6, 6, 6, 6, 5, 5, 4, 4]
        - [6, 6, 6, 6, 6, 6, 5, 5, 5, 5]
    - { kind: turning, level: "@classLevel" }
  actions:
    - id: turn
      name: { en: Turn undead, fr: Renvoi des morts-vivants }
      nature: su
      descriptors: [positive]
      range: { type: personal }
      area: { shape: burst, feet: 60 }
      effects: [{ kind: turn }]
    - id: rebuke
      name: { en: Rebuke undead, fr: Intimidation des morts-vivants }
      nature: su
      descriptors: [negative]
      range: { type: personal }
      area: { shape: burst, feet: 60 }
      variants:
        - {
            id: rebuke,
            name: { en: Rebuke or command, fr: Intimider ou contrôler },
            effects: [{ kind: turn, mode: rebuke }],
          }
        - { id: bolster, name: { en: Bolster, fr: Renforcer }, effects: [{ kind: turn, mode: bolster }] }
        - {
            id: dispel,
            name: { en: Dispel a turning, fr: Dissiper un renvoi },
            effects: [{ kind: turn, mode: dispel }],
          }

- name: { en: Druid, fr: Druide }
  type: class
  icon: oak-leaf
  automated: false
  notes:
    en: "Left to the GM: animal companion, wild empathy, wild shape, woodland stride, trackless step, spontaneous summoning, a thousand faces, timeless body."
    fr: "À la charge du MJ : compagnon animal, empathie sauvage, forme animale, déplacement facilité, absence de traces, convocation spontanée, mille visages, éternelle jeunesse."
  traits:
    - kind: classTable
      hitDie: 8
      attack: average
      goodSaves: [fort, will]
      skillPoints: 4
      classSkills:
        [
          concentration,
          craft,
          diplomacy,
          handleAnimal,
          heal,
          knowledgeNature,
          listen,
          profession,
          ride,
          spellcraft,
          spot,
          survival,
          swim,
        ]
    - kind: spellcasting
      classId: druid
      ability: wis
      slots:
        - [3, 1]
        - [4, 2]
        - [4, 2, 1]
        - [5, 3, 2]
        - [5, 3, 2, 1]
        - [5, 3, 3, 2]
        - [6, 4, 3, 2, 1]
        - [6, 4, 3, 3, 2]
        - [6, 4, 4, 3, 2, 1]
        - [6, 4, 4, 3, 3, 2]
        - [6, 5, 4, 4, 3, 2, 1]
        - [6, 5, 4, 4, 3, 3, 2]
        - [6, 5, 5, 4, 4, 3, 2, 1]
        - [6, 5, 5, 4, 4, 3, 3, 2]
        - [6, 5, 5, 5, 4, 4, 3, 2, 1]
        - [6, 5, 5, 5, 4, 4, 3, 3, 2]
        - [6, 5, 5, 5, 5, 4, 4, 3, 2, 1]
        - [6, 5, 5, 5, 5, 4, 4, 3, 3, 2]
        - [6, 5, 5, 5, 5, 5, 4, 4, 3, 3]
        - [6, 5, 5, 5, 5, 5, 4, 4, 4, 4]
    - { kind: modifier, to: skill.knowledgeNature, value: 2, when: ["@classLevel>=1"] }
    - { kind: modifier, to: skill.survival, value: 2, when: ["@classLevel>=1"] }
    - { kind: modifier, to: save, value: 4, when: ["@classLevel>=4", foe:type:fey, kind:sp] }
    - { kind: immunity, to: [poison], when: ["@classLevel>=9"] }

- name: { en: Fighter, fr: Guerrier }
  type: class
  icon: swordman
  notes:
    en: A bonus feat at level 1 and at every even level.
    fr: Un don supplémentaire au niveau 1 et à chaque niveau pair.
  traits:
    - kind: classTable
      hitDie: 10
      attack: good
      goodSaves: [fort]
      skillPoints: 2
      classSkills: [climb, craft, handleAnimal, intimidate, jump, ride, swim]

- name: { en: Monk, fr: Moine }
  type: class
  icon: monk-face
  automated: false
  notes:
    en: "Left to the GM: flurry of blows, unarmed damage, ki strike, slow fall, wholeness of body, abundant step, quivering palm, empty body."
    fr: "À la charge du MJ : déluge de coups, dégâts à mains nues, frappe ki, chute ralentie, plénitude physique, pas chassé, paume vibratoire, désertion de l’âme."
  traits:
    - kind: classTable
      hitDie: 8
      attack: average
      goodSaves: [fort, ref, will]
      skillPoints: 4
      classSkills:
        [
          balance,
          climb,
          concentration,
          craft,
          diplomacy,
          escapeArtist,
          hide,
          jump,
          knowledgeArcana,
          knowledgeReligion,
          listen,
          moveSilently,
          perform,
          profession,
          senseMotive,
          spot,
          swim,
          tumble,
        ]
    - kind: modifier
      to: ac
      value: max(0,@wis)+floor(@classLevel/5)
      when:
        [
          "@classLevel>=1",
          "!self:armor:light",
          "!self:armor:medium",
          "!self:armor:heavy",
          "!self:armor:shield",
          "!self:helpless",
        ]
    - kind: quality
      id: evasion
      when: ["@classLevel>=2", "!self:armor:medium", "!self:armor:heavy"]
    - kind: modifier
      to: speed.land
      value: 10*floor(@classLevel/3)
      type: enhancement
      when: ["@classLevel>=3", "!self:armor:light", "!self:armor:medium", "!self:armor:heavy"]
    - { kind: modifier, to: save, value: 2, when: ["@classLevel>=3", school:enchantment] }
    - kind: immunity
      to: [disease]
      when: ["@classLevel>=5", "!kind:su", "!kind:spell", "!kind:sp"]
    - kind: quality
      id: improvedEvasion
      when: ["@classLevel>=9", "!self:armor:medium", "!self:armor:heavy"]
    - { kind: immunity, to: [poison], nature: su, when: ["@classLevel>=11"] }
    - { kind: spellResistance, amount: 10+@classLevel, when: ["@classLevel>=13"] }
    - { kind: damageReduction, amount: 10, bypass: [[magic]], when: ["@classLevel>=20"] }
    - { kind: quality, id: improvedUnarmedStrike, when: ["@classLevel>=1"] }

- name: { en: Paladin, fr: Paladin }
  type: class
  icon: templar-shield
  automated: false
  notes:
    en: "Left to the GM: detect and smite evil, lay on hands, the allies’ aura of courage, the mount, remove disease. The halved caster level also lowers another class’s spells: remove it from a multiclass caster."
    fr: "À la charge du MJ : détection et châtiment du Mal, imposition des mains, aura de bravoure des alliés, destrier, guérison des maladies. Le niveau de lanceur divisé par deux touche aussi les sorts d’une autre classe : retirez-le à un lanceur multiclassé."
  traits:
    - kind: classTable
      hitDie: 10
      attack: good
      goodSaves: [fort]
      skillPoints: 2
      classSkills:
        [
          concentration,
          craft,
          diplomacy,
          handleAnimal,
          heal,
          knowledgeNobility,
          knowledgeReligion,
          profession,
          ride,
          senseMotive,
        ]
    - kind: spellcasting
      classId: paladin
      halfLevel: true
      ability: wis
      slots:
        - []
        - []
        - []
        - [null, 0]
        - [null, 0]
        - [null, 1]
        - [null, 1]
        - [null, 1, 0]
        - [null, 1, 0]
        - [null, 1, 1]
        - [null, 1, 1, 0]
        - [null, 1, 1, 1]
        - [null, 1, 1, 1]
        - [null, 2, 1, 1, 0]
        - [null, 2, 1, 1, 1]
        - [null, 2, 2, 1, 1]
        - [null, 2, 2, 2, 1]
        - [null, 3, 2, 2, 1]
        - [null, 3, 3, 3, 2]
        - [null, 3, 3, 3, 3]
    - { kind: modifier, to: save, value: "max(0,@cha)", when: ["@classLevel>=2"], nature: su }
    - { kind: immunity, to: [fear], nature: su, when: ["@classLevel>=3"] }
    - { kind: immunity, to: [disease], when: ["@classLevel>=3"] }
    - { kind: turning, level: "@classLevel-3", when: ["@classLevel>=4"] }
  actions:
    - id: turn
      name: { en: Turn undead, fr: Renvoi des morts-vivants }
      when: ["@classLevel>=4"]
      nature: su
      descriptors: [positive]
      range: { type: personal }
      area: { shape: burst, feet: 60 }
      effects: [{ kind: turn }]

- name: { en: Ranger, fr: Rôdeur }
  type: class
  icon: bowman
  automated: false
  notes:
    en: "Left to the GM: favoured enemies, combat style, wild empathy, animal companion, tracking, woodland stride, camouflage. The halved caster level also lowers another class’s spells: remove it from a multiclass caster."
    fr: "À la charge du MJ : ennemis jurés, style de combat, empathie sauvage, compagnon animal, pistage, déplacement facilité, camouflage. Le niveau de lanceur divisé par deux touche aussi les sorts d’une autre classe : retirez-le à un lanceur multiclassé."
  traits:
    - kind: classTable
      hitDie: 8
      attack: good
      goodSaves: [fort, ref]
      skillPoints: 6
      classSkills:
        [
          climb,
          concentration,
          craft,
          handleAnimal,
          heal,
          hide,
          jump,
          knowledgeDungeoneering,
          knowledgeGeography,
          knowledgeNature,
          listen,
          moveSilently,
          profession,
          ride,
          search,
          spot,
          survival,
          swim,
          useRope,
        ]
    - kind: spellcasting
      classId: ranger
      halfLevel: true
      ability: wis
      slots:
        - []
        - []
        - []
        - [null, 0]
        - [null, 0]
        - [null, 1]
        - [null, 1]
        - [null, 1, 0]
        - [null, 1, 0]
        - [null, 1, 1]
        - [null, 1, 1, 0]
        - [null, 1, 1, 1]
        - [null, 1, 1, 1]
        - [null, 2, 1, 1, 0]
        - [null, 2, 1, 1, 1]
        - [null, 2, 2, 1, 1]
        - [null, 2, 2, 2, 1]
        - [null, 3, 2, 2, 1]
        - [null, 3, 3, 3, 2]
        - [null, 3, 3, 3, 3]
    - kind: quality
      id: evasion
      when: ["@classLevel>=9", "!self:armor:medium", "!self:armor:heavy"]

- name: { en: Rogue, fr: Roublard }
  type: class
  icon: hooded-assassin
  automated: false
  notes:
    en: "Left to the GM: trapfinding, trap sense, special abilities."
    fr: "À la charge du MJ : recherche et sens des pièges, pouvoirs spéciaux."
  traits:
    - kind: classTable
      hitDie: 6
      attack: average
      goodSaves: [ref]
      skillPoints: 8
      classSkills:
        [
          appraise,
          balance,
          bluff,
          climb,
          craft,
          decipherScript,
          diplomacy,
          disableDevice,
          disguise,
          escapeArtist,
          forgery,
          gatherInformation,
          hide,
          intimidate,
          jump,
          knowledgeLocal,
          listen,
          moveSilently,
          openLock,
          perform,
          profession,
          search,
          senseMotive,
          sleightOfHand,
          spot,
          swim,
          tumble,
          useMagicDevice,
          useRope,
        ]
    - kind: quality
      id: evasion
      when: ["@classLevel>=2", "!self:armor:medium", "!self:armor:heavy"]
    - { kind: quality, id: uncannyDodge, when: ["@classLevel>=4"] }
    - { kind: improvedUncannyDodge, level: "@classLevel", when: ["@classLevel>=8"] }
    - { kind: sneakAttack, dice: floor((@classLevel+1)/2), level: "@classLevel" }

- name: { en: Sorcerer, fr: Ensorceleur }
  type: class
  icon: fire-spell-cast
  automated: false
  notes:
    en: "Left to the GM: the familiar, spells known."
    fr: "À la charge du MJ : familier, sorts connus."
  traits:
    - kind: classTable
      hitDie: 4
      attack: poor
      goodSaves: [will]
      skillPoints: 2
      classSkills: [bluff, concentration, craft, knowledgeArcana, profession, spellcraft]
    - kind: spellcasting
      classId: sorcerer
      ability: cha
      prepares: false
      arcane: true
      slots:
        - [5, 3]
        - [6, 4]
        - [6, 5]
        - [6, 6, 3]
        - [6, 6, 4]
        - [6, 6, 5, 3]
        - [6, 6, 6, 4]
        - [6, 6, 6, 5, 3]
        - [6, 6, 6, 6, 4]
        - [6, 6, 6, 6, 5, 3]
        - [6, 6, 6, 6, 6, 4]
        - [6, 6, 6, 6, 6, 5, 3]
        - [6, 6, 6, 6, 6, 6, 4]
        - [6, 6, 6, 6, 6, 6, 5, 3]
        - [6, 6, 6, 6, 6, 6, 6, 4]
        - [6, 6, 6, 6, 6, 6, 6, 5, 3]
        - [6, 6, 6, 6, 6, 6, 6, 6, 4]
        - [6, 6, 6, 6, 6, 6, 6, 6, 5, 3]
        - [6, 6, 6, 6, 6, 6, 6, 6, 6, 4]
        - [6, 6, 6, 6, 6, 6, 6, 6, 6, 6]

- name: { en: Wizard, fr: Magicien }
  type: class
  icon: wizard-face
  automated: false
  notes:
    en: "A bonus feat at every fifth level. Left to the GM: the familiar, school specialisation."
    fr: "Un don supplémentaire tous les cinq niveaux. À la charge du MJ : familier, spécialisation dans une école."
  traits:
    - kind: classTable
      hitDie: 4
      attack: poor
      goodSaves: [will]
      skillPoints: 2
      classSkills:
        [
          concentration,
          craft,
          decipherScript,
          knowledgeArcana,
          knowledgeArchitecture,
          knowledgeDungeoneering,
          knowledgeGeography,
          knowledgeHistory,
          knowledgeLocal,
          knowledgeNature,
          knowledgeNobility,
          knowledgePlanes,
          knowledgePsionics,
          knowledgeReligion,
          profession,
          spellcraft,
        ]
    - kind: spellcasting
      classId: wizard
      ability: int
      arcane: true
      slots:
        - [3, 1]
        - [4, 2]
        - [4, 2, 1]
        - [4, 3, 2]
        - [4, 3, 2, 1]
        - [4, 3, 3, 2]
        - [4, 4, 3, 2, 1]
        - [4, 4, 3, 3, 2]
        - [4, 4, 4, 3, 2, 1]
        - [4, 4, 4, 3, 3, 2]
        - [4, 4, 4, 4, 3, 2, 1]
        - [4, 4, 4, 4, 3, 3, 2]
        - [4, 4, 4, 4, 4, 3, 2, 1]
        - [4, 4, 4, 4, 4, 3, 3, 2]
        - [4, 4, 4, 4, 4, 4, 3, 2, 1]
        - [4, 4, 4, 4, 4, 4, 3, 3, 2]
        - [4, 4, 4, 4, 4, 4, 4, 3, 2, 1]
        - [4, 4, 4, 4, 4, 4, 4, 3, 3, 2]
        - [4, 4, 4, 4, 4, 4, 4, 4, 3, 3]
        - [4, 4, 4, 4, 4, 4, 4, 4, 4, 4]

- name: { en: Adept, fr: Adepte }
  type: class
  icon: wizard-staff
  automated: false
  notes: { en: "Left to the GM: the familiar.", fr: "À la charge du MJ : familier." }
  traits:
    - kind: classTable
      hitDie: 6
      attack: poor
      goodSaves: [will]
      skillPoints: 2
      classSkills:
        [
          concentration,
          craft,
          handleAnimal,
          heal,
          knowledgeArcana,
          knowledgeArchitecture,
          knowledgeDungeoneering,
          knowledgeGeography,
          knowledgeHistory,
          knowledgeLocal,
          knowledgeNature,
          knowledgeNobility,
          knowledgePlanes,
          knowledgePsionics,
          knowledgeReligion,
          profession,
          spellcraft,
          survival,
        ]
    - kind: spellcasting
      classId: adept
      ability: wis
      slots:
        - [3, 1]
        - [3, 1]
        - [3, 2]
        - [3, 2, 0]
        - [3, 2, 1]
        - [3, 2, 1]
        - [3, 3, 2]
        - [3, 3, 2, 0]
        - [3, 3, 2, 1]
        - [3, 3, 2, 1]
        - [3, 3, 3, 2]
        - [3, 3, 3, 2, 0]
        - [3, 3, 3, 2, 1]
        - [3, 3, 3, 2, 1]
        - [3, 3, 3, 3, 2]
        - [3, 3, 3, 3, 2, 0]
        - [3, 3, 3, 3, 2, 1]
        - [3, 3, 3, 3, 2, 1]
        - [3, 3, 3, 3, 3, 2]
        - [3, 3, 3, 3, 3, 2]

- name: { en: Aristocrat, fr: Noble }
  type: class
  icon: crown
  traits:
    - kind: classTable
      hitDie: 8
      attack: average
      goodSaves: [will]
      skillPoints: 4
      classSkills:
        [
          appraise,
          bluff,
          diplomacy,
          disguise,
          forgery,
          gatherInformation,
          handleAnimal,
          intimidate,
          knowledgeArcana,
          knowledgeArchitecture,
          knowledgeDungeoneering,
          knowledgeGeography,
          knowledgeHistory,
          knowledgeLocal,
          knowledgeNature,
          knowledgeNobility,
          knowledgePlanes,
          knowledgePsionics,
          knowledgeReligion,
          listen,
          perform,
          ride,
          senseMotive,
          spot,
          swim,
          survival,
        ]

- name: { en: Commoner, fr: Gens du peuple }
  type: class
  icon: farmer
  traits:
    - kind: classTable
      hitDie: 4
      attack: poor
      goodSaves: []
      skillPoints: 2
      classSkills: [climb, craft, handleAnimal, jump, listen, profession, ride, spot, swim, useRope]

- name: { en: Expert, fr: Expert }
  type: class
  icon: anvil-impact
  notes:
    en: Any ten skills are class skills.
    fr: Dix compétences au choix sont des compétences de classe.
  traits:
    - kind: classTable
      hitDie: 6
      attack: average
      goodSaves: [will]
      skillPoints: 6
      classSkills: []

- name: { en: Warrior, fr: Homme d’armes }
  type: class
  icon: barbute
  traits:
    - kind: classTable
      hitDie: 8
      attack: good
      goodSaves: [fort]
      skillPoints: 2
      classSkills: [climb, handleAnimal, intimidate, jump, ride, swim]

- name: { en: Psion, fr: Psion }
  type: class
  icon: psychic-waves
  notes:
    en: A discipline adds class skills and powers. A bonus feat at level 1 and at every fifth level.
    fr: Une discipline ajoute des compétences de classe et des facultés. Un don supplémentaire au niveau 1 et tous les cinq niveaux.
  traits:
    - kind: classTable
      hitDie: 4
      attack: poor
      goodSaves: [will]
      skillPoints: 2
      classSkills:
        [
          concentration,
          craft,
          knowledgeArcana,
          knowledgeArchitecture,
          knowledgeDungeoneering,
          knowledgeGeography,
          knowledgeHistory,
          knowledgeLocal,
          knowledgeNature,
          knowledgeNobility,
          knowledgePlanes,
          knowledgePsionics,
          knowledgeReligion,
          profession,
          psicraft,
        ]
    - kind: manifesting
      classId: psion
      ability: int
      lists: [psionWilder]
      known: [3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 22, 24, 25, 27, 28, 30, 31, 33, 34, 36]
      topLevel: [1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9]
      points: [2, 6, 11, 17, 25, 35, 46, 58, 72, 88, 106, 126, 147, 170, 195, 221, 250, 280, 311, 343]
