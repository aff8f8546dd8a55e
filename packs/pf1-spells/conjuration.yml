- { from: dnd35.spell.acidArrow }
- from: dnd35.spell.acidFog
  actions:
    - lists: [{ list: sorcerer, level: 6 }, { list: wizard, level: 6 }]
      components: [verbal, somatic, material]
      effects:
        - kind: zone
          traits:
            - { kind: fog }
            - { kind: quality, id: halfSpeed, when: ["!self:running:freedomOfMovement"] }
            - { kind: modifier, to: attack, value: -2, when: [melee, "!self:running:freedomOfMovement"] }
            - { kind: modifier, to: damage, value: -2, when: [melee, "!self:running:freedomOfMovement"] }
            - kind: forbids
              actions:
                - ranged
                - "kind:weapon"
          effects: [{ kind: damage, amount: 2d6, type: acid }]

- { from: dnd35.spell.acidSplash }
- from: dnd35.spell.blackTentacles
  actions:
    - effects:
        - kind: zone
          traits: [{ kind: quality, id: halfSpeed }]
          effects:
            - kind: contest
              bonus: "@casterLevel+5"
              against: cmd
              effects:
                - { kind: damage, amount: 1d6+4, type: bludgeoning }
                - kind: condition
                  id: grappled
                  duration: "@casterLevel rounds"
                  traits:
                    - { kind: quality, id: immobile }
                    - { kind: escapable, figures: [cmb, skill.escapeArtist], dc: 10+@casterLevel+5 }
                    - kind: everyRound
                      effects:
                        - kind: contest
                          bonus: "@casterLevel+5+5"
                          against: cmd
                          effects: [{ kind: damage, amount: 1d6+4, type: bludgeoning }]
                    - { kind: whileInside }

- name: { en: Breath of Life, fr: Souffle de vie }
  type: spell
  icon: angel-wings
  level: 5
  actions:
    - nature: spell
      school: conjuration
      descriptors: [healing, positive]
      lists: [{ list: cleric, level: 5 }, { list: healingDomain, level: 5 }]
      components: [verbal, somatic]
      range: { type: reach }
      maxTargets: 1
      affects: ["foe:state:living"]
      save: { type: will, harmless: true }
      resistible: true
      effects:
        - { kind: heal, amount: "5d8+min(@casterLevel,25)", when: ["!foe:dead"] }
        - { kind: revive, amount: "5d8+min(@casterLevel,25)", when: ["foe:dead"] }
    - id: undead
      name: { en: Against undead, fr: Contre un mort-vivant }
      nature: spell
      school: conjuration
      descriptors: [healing, positive]
      components: [verbal, somatic]
      range: { type: reach }
      affects: ["foe:type:undead"]
      attack: { touch: true }
      save: { type: will, onSuccess: half }
      resistible: true
      effects: [{ kind: damage, amount: "5d8+min(@casterLevel,25)", type: untyped }]

- { from: dnd35.spell.cloudkill }
- { from: dnd35.spell.createFoodAndWater }
- from: dnd35.spell.createWater
  notes:
    en: Two gallons of clean water a level, never inside a creature. What is not drunk is gone in a day.
    fr: Huit litres d’eau pure par niveau, jamais dans une créature. Ce qui n’est pas bu disparaît en un jour.

- from: dnd35.spell.creepingDoom
  automated: false
  notes:
    en: "A standard action sends them at prey within 100 ft. of you. Left to the GM: each has 60 hit points, deals 4d6, and uses this spell’s DC."
    fr: "Une action simple les lance sur une proie à 30 m de vous. Au MJ : chacune a 60 pv, inflige 4d6 et prend le DD de ce sort."
  actions:
    - duration: { time: "@casterLevel rounds" }
      save: { type: fort, onSuccess: partial }
      effects:
        - kind: summon
          count: 4
          creatures: [{ key: centipedeSwarm, name: { en: Centipede Swarm, fr: Nuée de mille-pattes } }]
      activation: null
      time: null

- { from: dnd35.spell.cureCriticalWounds }
- from: dnd35.spell.cureLightWounds
  actions:
    - lists:
        - { list: bard, level: 1 }
        - { list: cleric, level: 1 }
        - { list: druid, level: 1 }
        - { list: paladin, level: 1 }
        - { list: ranger, level: 2 }
        - { list: healingDomain, level: 1 }

- from: dnd35.spell.cureModerateWounds
  actions:
    - lists:
        - { list: bard, level: 2 }
        - { list: cleric, level: 2 }
        - { list: druid, level: 3 }
        - { list: paladin, level: 3 }
        - { list: ranger, level: 3 }
        - { list: healingDomain, level: 2 }

- { from: dnd35.spell.cureSeriousWounds }
- { from: dnd35.spell.delayPoison }
- { from: dnd35.spell.dimensionDoor }
- from: dnd35.spell.elementalSwarm
  actions:
    - lists:
        - { list: druid, level: 9 }
        - { list: airDomain, level: 9 }
        - { list: earthDomain, level: 9 }
        - { list: fireDomain, level: 9 }
        - { list: waterDomain, level: 9 }
      effects:
        - kind: summon
          count: 2d4
          creatures:
            - { key: largeAirElemental, name: { en: Large Air Elemental, fr: Élémentaire de l’Air de taille G } }
            - { key: largeEarthElemental, name: { en: Large Earth Elemental, fr: Élémentaire de la Terre de taille G } }
            - { key: largeFireElemental, name: { en: Large Fire Elemental, fr: Élémentaire du Feu de taille G } }
            - { key: largeWaterElemental, name: { en: Large Water Elemental, fr: Élémentaire de l’Eau de taille G } }
    - id: huge
      effects:
        - kind: summon
          count: 1d4
          creatures:
            - { key: hugeAirElemental, name: { en: Huge Air Elemental, fr: Élémentaire de l’Air de taille TG } }
            - { key: hugeEarthElemental, name: { en: Huge Earth Elemental, fr: Élémentaire de la Terre de taille TG } }
            - { key: hugeFireElemental, name: { en: Huge Fire Elemental, fr: Élémentaire du Feu de taille TG } }
            - { key: hugeWaterElemental, name: { en: Huge Water Elemental, fr: Élémentaire de l’Eau de taille TG } }
          duration: 10*@casterLevel-10 minutes
    - id: greater
      effects:
        - kind: summon
          creatures:
            - { key: greaterAirElemental, name: { en: Greater Air Elemental, fr: Élémentaire de l’Air noble } }
            - { key: greaterEarthElemental, name: { en: Greater Earth Elemental, fr: Élémentaire de la Terre noble } }
            - { key: greaterFireElemental, name: { en: Greater Fire Elemental, fr: Élémentaire du Feu noble } }
            - { key: greaterWaterElemental, name: { en: Greater Water Elemental, fr: Élémentaire de l’Eau noble } }
          duration: 10*@casterLevel-20 minutes

- from: dnd35.spell.fireSeeds
  notes:
    en: Up to four acorns share 1d4 a level (20 dice at most, 10 on one), and splash 1 point a die. Or up to eight berries burst at a word from within 200 ft.
    fr: Jusqu’à quatre glands se partagent 1d4 par niveau (20 dés au plus, 10 sur un seul) et éclaboussent de 1 point par dé. Ou jusqu’à huit baies explosent sur un mot prononcé à 60 m.
  actions:
    - id: acorn
      inputs: [{ id: dice, name: { en: Dice, fr: Dés }, initial: 5, max: "min(@casterLevel,10)" }]
      effects: [{ kind: damage, amount: (@input.dice)d4, type: fire }]

- from: dnd35.spell.fogCloud
  actions:
    - lists:
        - { list: druid, level: 2 }
        - { list: sorcerer, level: 2 }
        - { list: wizard, level: 2 }
        - { list: waterDomain, level: 2 }
        - { list: weatherDomain, level: 2 }

- from: dnd35.spell.gate
  notes:
    en: "It opens a way to an exact spot on another plane. Or, for 10,000 gp, it calls beings from there: you command those of no more Hit Dice than your level for a short task. A longer one needs a bargain."
    fr: "Ouvre un passage vers un point précis d’un autre plan. Ou, pour 10 000 po, en appelle des êtres : vous commandez ceux qui n’ont pas plus de DV que votre niveau pour une tâche brève. Une plus longue se négocie."
  actions:
    - lists:
        - { list: cleric, level: 9 }
        - { list: sorcerer, level: 9 }
        - { list: wizard, level: 9 }
        - { list: gloryDomain, level: 9 }
      components: [verbal, somatic, material]

- from: dnd35.spell.glitterdust
  actions:
    - effects:
        - kind: buff
          traits: [{ kind: revealed }, { kind: modifier, to: skill.stealth, value: -40 }]
          name: { en: Glittering, fr: Scintillant }
        - { kind: condition, id: blinded, traits: [{ kind: repeatedSave }], when: ["!saved"] }

- from: dnd35.spell.grease
  notes:
    en: "Left to the GM: walking there takes a DC 10 Acrobatics check, and failing by 5 is a fall. On a held object, its bearer saves each round or drops it."
    fr: "Au MJ : y marcher demande un test d’Acrobaties DD 10, et un échec de 5 fait tomber. Sur un objet tenu, son porteur se sauvegarde chaque round ou le lâche."
  actions:
    - duration: { time: "@casterLevel minutes", dismissible: true }
      effects:
        - kind: zone
          traits: [{ kind: quality, id: halfSpeed }]
          effects: [{ kind: condition, id: prone }]
          trigger: enter
    - { id: armor, duration: { time: "@casterLevel minutes", dismissible: true } }

- from: dnd35.spell.greaterPlanarAlly
  notes:
    en: "Your deity sends up to three outsiders, of 18 Hit Dice at most. For each Hit Die it asks 100 gp for a task of minutes, 500 for hours, 1,000 for days: half if the task is safe, more if it is perilous."
    fr: "Votre dieu envoie jusqu’à trois Extérieurs, de 18 DV au plus. Le prix par DV est de 100 po pour quelques minutes, 500 pour des heures, 1 000 pour des jours : moitié sans danger, davantage si le péril est grand."
  actions:
    - { components: [verbal, somatic, material, divineFocus], materialCost: 2500, xp: null }

- { from: dnd35.spell.greaterPlanarBinding }
- from: dnd35.spell.greaterRestoration
  actions:
    - { components: [verbal, somatic, material], materialCost: 5000, time: 3 rounds, xp: null }

- { from: dnd35.spell.greaterTeleport }
- { from: dnd35.spell.heal }
- { from: dnd35.spell.healMount }
- from: dnd35.spell.heroesFeast
  actions:
    - lists: [{ list: bard, level: 6 }, { list: cleric, level: 6 }, { list: communityDomain, level: 6 }]
      effects:
        - { kind: restore, descriptors: [disease], certain: true }
        - { kind: restore, descriptors: [poison] }
        - { kind: lift, conditions: [sickened, nauseated] }
        - { kind: tempHp, amount: "1d8+min(10,floor(@casterLevel/2))" }
        - kind: buff
          traits:
            - { kind: modifier, to: attack, value: 1, type: morale }
            - { kind: modifier, to: save.will, value: 1, type: morale }
            - { kind: modifier, to: save, value: 4, type: morale, when: ["descriptor:poison|descriptor:fear"] }

- from: dnd35.spell.incendiaryCloud
  actions:
    - lists: [{ list: sorcerer, level: 8 }, { list: wizard, level: 8 }, { list: fireDomain, level: 8 }]
      duration: { time: "@casterLevel rounds", dismissible: true }
      effects: [{ kind: zone, traits: [{ kind: fog }], effects: [{ kind: damage, amount: 6d6, type: fire }] }]

- from: dnd35.spell.insectPlague
  actions:
    - effects:
        - kind: summon
          count: min(6,floor(@casterLevel/3))
          creatures: [{ key: waspSwarm, name: { en: Wasp Swarm, fr: Nuée de guêpes } }]

- from: dnd35.spell.instantSummons
  actions:
    - { lists: [{ list: sorcerer, level: 7 }, { list: wizard, level: 7 }, { list: runeDomain, level: 7 }] }

- from: dnd35.spell.lesserPlanarAlly
  notes:
    en: "Your deity sends an outsider, of 6 Hit Dice at most. For each Hit Die it asks 100 gp for a task of minutes, 500 for hours, 1,000 for days: half if the task is safe, more if it is perilous."
    fr: "Votre dieu envoie un Extérieur, de 6 DV au plus. Le prix par DV est de 100 po pour quelques minutes, 500 pour des heures, 1 000 pour des jours : moitié sans danger, davantage si le péril est grand."
  actions:
    - { components: [verbal, somatic, material, divineFocus], materialCost: 500, xp: null }

- from: dnd35.spell.lesserPlanarBinding
  actions:
    - { lists: [{ list: sorcerer, level: 5 }, { list: wizard, level: 5 }, { list: runeDomain, level: 5 }] }

- { from: dnd35.spell.lesserRestoration }
- { from: dnd35.spell.mageArmor }
- { from: dnd35.spell.magesFaithfulHound }
- { from: dnd35.spell.magesMagnificentMansion }
- from: dnd35.spell.majorCreation
  actions:
    - { lists: [{ list: sorcerer, level: 5 }, { list: wizard, level: 5 }, { list: artificeDomain, level: 6 }] }

- from: dnd35.spell.massCureCriticalWounds
  actions:
    - lists:
        - { list: cleric, level: 8 }
        - { list: druid, level: 9 }
        - { list: communityDomain, level: 8 }
        - { list: healingDomain, level: 8 }

- from: dnd35.spell.massCureLightWounds
  actions:
    - { lists: [{ list: bard, level: 5 }, { list: cleric, level: 5 }, { list: druid, level: 6 }] }

- { from: dnd35.spell.massCureModerateWounds }
- { from: dnd35.spell.massCureSeriousWounds }
- { from: dnd35.spell.massHeal }
- { from: dnd35.spell.maze }
- from: dnd35.spell.minorCreation
  actions:
    - { lists: [{ list: sorcerer, level: 4 }, { list: wizard, level: 4 }, { list: artificeDomain, level: 4 }] }

- from: dnd35.spell.mount
  actions:
    - effects:
        - kind: summon
          creatures: [{ key: horse, name: { en: Horse, fr: Cheval } }, { key: pony, name: { en: Pony, fr: Poney } }]

- from: dnd35.spell.neutralizePoison
  notes:
    en: Damage already taken stays. It can instead make an object or a venomous creature harmless for 10 minutes a level.
    fr: Les dégâts déjà subis demeurent. Peut aussi rendre inoffensif un objet ou une créature venimeuse, 10 minutes par niveau.
  actions:
    - { effects: [{ kind: restore, descriptors: [poison] }], duration: null }

- from: dnd35.spell.obscuringMist
  actions:
    - lists:
        - { list: cleric, level: 1 }
        - { list: druid, level: 1 }
        - { list: sorcerer, level: 1 }
        - { list: wizard, level: 1 }
        - { list: airDomain, level: 1 }
        - { list: darknessDomain, level: 1 }
        - { list: waterDomain, level: 1 }
        - { list: weatherDomain, level: 1 }
      duration: { time: "@casterLevel minutes", dismissible: true }

- from: dnd35.spell.phantomSteed
  notes:
    en: "A steed for one rider: AC 18, 7 hit points + 1 a level, speed 20 ft. for every two levels (100 ft. at most). From level 8 it crosses bogs, from 10 water, from 12 air for a round, and from 14 it flies."
    fr: "Une monture pour un cavalier : CA 18, 7 pv + 1 par niveau, vitesse de 6 m par tranche de deux niveaux (30 m au plus). Dès le niveau 8, elle franchit les marais, dès 10 l’eau, dès 12 l’air pour un round, et dès 14 elle vole."

- from: dnd35.spell.phaseDoor
  actions:
    - { range: { type: reach } }

- from: dnd35.spell.planarAlly
  notes:
    en: "Your deity sends one or two outsiders, of 12 Hit Dice at most. For each Hit Die it asks 100 gp for a task of minutes, 500 for hours, 1,000 for days: half if the task is safe, more if it is perilous."
    fr: "Votre dieu envoie un ou deux Extérieurs, de 12 DV au plus. Le prix par DV est de 100 po pour quelques minutes, 500 pour des heures, 1 000 pour des jours : moitié sans danger, davantage si le péril est grand."
  actions:
    - { components: [verbal, somatic, material, divineFocus], materialCost: 1250, xp: null }

- { from: dnd35.spell.planarBinding }
- { from: dnd35.spell.planeShift }
- { from: dnd35.spell.raiseDead }
- from: dnd35.spell.refuge
  actions:
    - lists:
        - { list: cleric, level: 7 }
        - { list: sorcerer, level: 9 }
        - { list: wizard, level: 9 }
        - { list: communityDomain, level: 7 }
        - { list: liberationDomain, level: 7 }

- { from: dnd35.spell.regenerate }
- { from: dnd35.spell.removeBlindnessDeafness }
- { from: dnd35.spell.removeDisease }
- from: dnd35.spell.removeParalysis
  actions:
    - { lists: [{ list: cleric, level: 2 }, { list: paladin, level: 2 }, { list: liberationDomain, level: 2 }] }

- from: dnd35.spell.restoration
  notes:
    en: Lifting a permanent negative level costs 1,000 gp, and works once a week on a creature.
    fr: Lever un niveau négatif permanent coûte 1 000 po, une fois par semaine et par créature.

- from: dnd35.spell.resurrection
  actions:
    - { time: 1 minute }

- { from: dnd35.spell.secretChest }
- from: dnd35.spell.secureShelter
  name: { en: Secure Shelter, fr: Refuge du mage }
  actions:
    - { components: [verbal, somatic, material] }

- { from: dnd35.spell.sepiaSnakeSigil }
- from: dnd35.spell.shambler
  notes:
    en: "Left to the GM: they are advanced. Set to guard one place, they stay seven months."
    fr: "Au MJ : ils sont évolués. Affectés à la garde d’un lieu, ils restent sept mois."

- from: dnd35.spell.sleetStorm
  notes:
    en: "Left to the GM: walking there takes a DC 10 Acrobatics check, and failing by 5 is a fall. It puts out small fires."
    fr: "Au MJ : y marcher demande un test d’Acrobaties DD 10, et un échec de 5 fait tomber. Éteint les petits feux."
  actions:
    - lists:
        - { list: druid, level: 3 }
        - { list: sorcerer, level: 3 }
        - { list: wizard, level: 3 }
        - { list: weatherDomain, level: 4 }

- from: dnd35.spell.solidFog
  actions:
    - effects:
        - kind: zone
          traits:
            - { kind: fog }
            - { kind: quality, id: halfSpeed, when: ["!self:running:freedomOfMovement"] }
            - { kind: modifier, to: attack, value: -2, when: [melee, "!self:running:freedomOfMovement"] }
            - { kind: modifier, to: damage, value: -2, when: [melee, "!self:running:freedomOfMovement"] }
            - kind: forbids
              actions:
                - ranged
                - "kind:weapon"

- name: { en: Stabilize, fr: Stabilisation }
  type: spell
  icon: heart-plus
  level: 0
  actions:
    - nature: spell
      school: conjuration
      descriptors: [healing]
      lists: [{ list: cleric, level: 0 }, { list: druid, level: 0 }]
      components: [verbal, somatic]
      range: { type: close }
      maxTargets: 1
      affects: ["foe:dying"]
      save: { type: will, harmless: true }
      resistible: true
      effects: [{ kind: condition, id: stable }]

- { from: dnd35.spell.stinkingCloud }
- from: dnd35.spell.stormOfVengeance
  actions:
    - lists:
        - { list: cleric, level: 9 }
        - { list: druid, level: 9 }
        - { list: nobilityDomain, level: 9 }
        - { list: weatherDomain, level: 9 }

- { from: dnd35.spell.summonInstrument }
- from: dnd35.spell.summonSwarm
  actions:
    - effects:
        - kind: summon
          creatures:
            - { key: batSwarm, name: { en: Bat Swarm, fr: Nuée de chauves-souris } }
            - { key: ratSwarm, name: { en: Rat Swarm, fr: Nuée de rats } }
            - { key: spiderSwarm, name: { en: Spider Swarm, fr: Nuée d’araignées } }

- { from: dnd35.spell.teleport }
- from: dnd35.spell.teleportationCircle
  actions:
    - { lists: [{ list: sorcerer, level: 9 }, { list: wizard, level: 9 }, { list: runeDomain, level: 9 }] }

- { from: dnd35.spell.teleportObject }
- { from: dnd35.spell.transportViaPlants }
- { from: dnd35.spell.trapTheSoul }
- { from: dnd35.spell.treeStride }
- from: dnd35.spell.trueResurrection
  actions:
    - { materialCost: null }

- { from: dnd35.spell.unseenServant }
- from: dnd35.spell.wallOfIron
  actions:
    - { lists: [{ list: sorcerer, level: 6 }, { list: wizard, level: 6 }, { list: artificeDomain, level: 7 }] }

- from: dnd35.spell.wallOfStone
  actions:
    - lists:
        - { list: cleric, level: 5 }
        - { list: druid, level: 6 }
        - { list: sorcerer, level: 5 }
        - { list: wizard, level: 5 }
        - { list: earthDomain, level: 5 }

- { from: dnd35.spell.wallOfThorns }
- from: dnd35.spell.web
  notes:
    en: "It needs two anchors. Left to the GM: moving through takes a check against the DC; 5 ft. of web is cover, and 20 ft. total cover; fire burns a square a round, for 2d4."
    fr: "Il faut deux points d’ancrage. Au MJ : traverser demande un test contre le DD ; 1,5 m de toile donnent un abri, 6 m un abri total ; le feu brûle une case par round, pour 2d4."
  actions:
    - effects:
        - kind: zone
          traits: [{ kind: quality, id: halfSpeed }]
          effects:
            - kind: condition
              id: grappled
              duration: 10*@casterLevel minutes
              traits: [{ kind: escapable, figures: [cmb, skill.escapeArtist], dc: "@dc" }, { kind: whileInside }]
          trigger: enter

- { from: dnd35.spell.wordOfRecall }
