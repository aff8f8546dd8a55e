- { from: dnd35.spell.bladeBarrier }
- from: dnd35.spell.blasphemy
  actions:
    - save: { type: will, onSuccess: partial }
      effects:
        - { kind: condition, id: dazed, duration: 1 round, when: ["!saved"] }
        - kind: roll
          amount: 2d6
          effects:
            - kind: buff
              duration: 2d4 rounds
              traits: [{ kind: modifier, to: str, value: "-max(0,min(@roll,@foe.score.str-1))" }]
              when: ["!saved"]
            - kind: buff
              duration: 2d4 rounds
              traits: [{ kind: modifier, to: str, value: "-max(0,min(floor(@roll/2),@foe.score.str-1))" }]
              when: [saved]
          when: ["@foe.level<=@casterLevel-1"]
        - { kind: condition, id: paralyzed, duration: 1d10 minutes, when: ["@foe.level<=@casterLevel-5", "!saved"] }
        - { kind: condition, id: paralyzed, duration: 1 round, when: ["@foe.level<=@casterLevel-5", saved] }
        - { kind: destroy, outright: true, when: ["@foe.level<=@casterLevel-10", "!foe:type:construct", "!saved"] }
        - kind: damage
          amount: 3d6+min(@casterLevel,25)
          type: untyped
          when: ["@foe.level<=@casterLevel-10", saved]
        - kind: save
          type: will
          dc: "@dc+4"
          effects: [{ kind: condition, id: dismissed }]
          when: ["foe:subtype:extraplanar"]

- from: dnd35.spell.burningHands
  actions:
    - { lists: [{ list: sorcerer, level: 1 }, { list: wizard, level: 1 }, { list: fireDomain, level: 1 }] }

- from: dnd35.spell.callLightning
  actions:
    - { lists: [{ list: druid, level: 3 }, { list: weatherDomain, level: 3 }] }

- { from: dnd35.spell.callLightningStorm }
- from: dnd35.spell.chainLightning
  actions:
    - lists: [{ list: sorcerer, level: 6 }, { list: wizard, level: 6 }, { list: airDomain, level: 6 }]
      effects:
        - { kind: damage, amount: "min(@casterLevel,20)d6", type: electricity }
        - { kind: saveShift, amount: -2, when: ["!firstTarget"] }

- from: dnd35.spell.chaosHammer
  name: { en: Chaos Hammer, fr: Marteau du chaos }
  actions:
    - { lists: [{ list: cleric, level: 4 }, { list: chaosDomain, level: 4 }] }

- { from: dnd35.spell.clenchedFist }
- from: dnd35.spell.coneOfCold
  actions:
    - { components: [verbal, somatic, material] }

- from: dnd35.spell.consecrate
  notes:
    en: "Left to the GM: the DC of positive channelling there rises by 3, and no undead can be made or summoned. An altar of your faith doubles the figures; a rival’s is cut off instead."
    fr: "Au MJ : le DD de la canalisation positive y gagne 3, et aucun mort-vivant ne peut y être créé ni convoqué. Un autel de votre foi double les valeurs ; celui d’un rival est coupé de son dieu."

- { from: dnd35.spell.contingency }
- { from: dnd35.spell.continualFlame }
- from: dnd35.spell.crushingHand
  notes:
    en: The hand has AC 20 and your full hit points and saves. It can instead shield you or push, as the lesser hands do.
    fr: La main a une CA de 20, vos points de vie maximaux et vos sauvegardes. Elle peut aussi s’interposer ou repousser, comme les mains inférieures.
  actions:
    - components: [verbal, somatic, focus]
      effects:
        - kind: contest
          bonus: "@casterLevel+13"
          against: cmd
          effects:
            - { kind: damage, amount: 2d6+12, type: bludgeoning }
            - kind: condition
              id: grappled
              duration: "@casterLevel rounds"
              traits:
                - { kind: quality, id: immobile }
                - { kind: escapable, figures: [cmb, skill.escapeArtist], dc: 10+@casterLevel+13 }
                - kind: everyRound
                  effects:
                    - kind: contest
                      bonus: "@casterLevel+13+5"
                      against: cmd
                      effects: [{ kind: damage, amount: 2d6+12, type: bludgeoning }]
        - { kind: heldSpell }
    - id: seize
      effects:
        - kind: contest
          bonus: "@casterLevel+13"
          against: cmd
          effects:
            - { kind: damage, amount: 2d6+12, type: bludgeoning }
            - kind: condition
              id: grappled
              duration: "@casterLevel rounds"
              traits:
                - { kind: quality, id: immobile }
                - { kind: escapable, figures: [cmb, skill.escapeArtist], dc: 10+@casterLevel+13 }
                - kind: everyRound
                  effects:
                    - kind: contest
                      bonus: "@casterLevel+13+5"
                      against: cmd
                      effects: [{ kind: damage, amount: 2d6+12, type: bludgeoning }]

- { from: dnd35.spell.dancingLights }
- from: dnd35.spell.darkness
  automated: false
  notes:
    en: "Light falls one step within 20 ft. of the object: draw it on the scene. Only magic light of a higher level shines there. Darkvision still works."
    fr: "La lumière baisse d’un cran à 6 m de l’objet : dessinez-le sur la scène. Seule une lumière magique de niveau supérieur y brille. La vision dans le noir fonctionne."
  actions:
    - { maxTargets: 0, duration: { time: "@casterLevel minutes", dismissible: true }, effects: null }

- { from: dnd35.spell.daylight }
- from: dnd35.spell.deeperDarkness
  automated: false
  notes:
    en: "Light falls two steps within 60 ft. of the object: draw it on the scene. Where it was dim or dark, even darkvision fails."
    fr: "La lumière baisse de deux crans à 18 m de l’objet : dessinez-le sur la scène. Là où elle était faible ou nulle, même la vision dans le noir échoue."
  actions:
    - lists: [{ list: cleric, level: 3 }, { list: darknessDomain, level: 3 }]
      maxTargets: 0
      duration: { time: 10*@casterLevel minutes, dismissible: true }
      effects: null

- { from: dnd35.spell.delayedBlastFireball }
- from: dnd35.spell.desecrate
  notes:
    en: "Left to the GM: the DC of negative channelling there rises by 3, undead made there gain 1 hit point a Hit Die, and animate dead raises twice as many. An altar of your faith doubles the figures; a rival’s is cut off instead."
    fr: "Au MJ : le DD de la canalisation négative y gagne 3, les morts-vivants créés y gagnent 1 pv par DV, et animation des morts en relève le double. Un autel de votre foi double les valeurs ; celui d’un rival est coupé de son dieu."
  actions:
    - { lists: [{ list: cleric, level: 2 }] }

- from: dnd35.spell.dictum
  actions:
    - save: { type: will, onSuccess: partial }
      effects:
        - { kind: condition, id: deafened, duration: 1d4 rounds, when: ["!saved"] }
        - { kind: condition, id: staggered, duration: 2d4 rounds, when: ["@foe.level<=@casterLevel-1", "!saved"] }
        - { kind: condition, id: staggered, duration: 1d4 rounds, when: ["@foe.level<=@casterLevel-1", saved] }
        - { kind: condition, id: paralyzed, duration: 1d10 minutes, when: ["@foe.level<=@casterLevel-5", "!saved"] }
        - { kind: condition, id: paralyzed, duration: 1 round, when: ["@foe.level<=@casterLevel-5", saved] }
        - { kind: destroy, outright: true, when: ["@foe.level<=@casterLevel-10", "!foe:type:construct", "!saved"] }
        - kind: damage
          amount: 3d6+min(@casterLevel,25)
          type: untyped
          when: ["@foe.level<=@casterLevel-10", saved]
        - kind: save
          type: will
          dc: "@dc+4"
          effects: [{ kind: condition, id: dismissed }]
          when: ["foe:subtype:extraplanar"]

- from: dnd35.spell.divineFavor
  actions:
    - lists: [{ list: cleric, level: 1 }, { list: paladin, level: 1 }, { list: nobilityDomain, level: 1 }]
      effects:
        - kind: buff
          traits:
            - { kind: modifier, to: attack, value: "max(1,min(3,floor(@casterLevel/3)))", type: luck }
            - { kind: modifier, to: damage, value: "max(1,min(3,floor(@casterLevel/3)))", type: luck }

- from: dnd35.spell.divinePower
  actions:
    - effects:
        - { kind: tempHp, amount: "@casterLevel" }
        - kind: buff
          traits:
            - { kind: modifier, to: attack, value: "min(6,floor(@casterLevel/3))", type: luck }
            - { kind: modifier, to: damage, value: "min(6,floor(@casterLevel/3))", type: luck }
            - { kind: modifier, to: check.str, value: "min(6,floor(@casterLevel/3))", type: luck }
            - { kind: modifier, to: skill, value: "min(6,floor(@casterLevel/3))", type: luck, when: ["ability:str"] }
            - { kind: hastened }

- from: dnd35.spell.earthquake
  notes:
    en: For a round nobody on the ground moves or attacks, and casting takes a check, DC 20 + spell level. Buildings take 100 damage, and roofs and cliffs bury those below. In the open, one creature in four falls in a fissure (Reflex DC 20), 40 ft. deep, which closes on it.
    fr: Pendant un round, nul au sol ne bouge ni n’attaque, et incanter exige un test, DD 20 + niveau du sort. Les bâtiments subissent 100 dégâts ; voûtes et falaises ensevelissent qui est dessous. À découvert, une créature sur quatre tombe dans une crevasse (Réflexes DD 20), de 12 m, qui se referme sur elle.
  actions:
    - lists:
        - { list: cleric, level: 8 }
        - { list: druid, level: 8 }
        - { list: destructionDomain, level: 8 }
        - { list: earthDomain, level: 8 }

- from: dnd35.spell.faerieFire
  actions:
    - effects:
        - kind: buff
          traits:
            - { kind: revealed, veils: true }
            - { kind: light, dim: 5 }
            - { kind: modifier, to: skill.stealth, value: -20 }

- from: dnd35.spell.fireball
  actions:
    - { lists: [{ list: sorcerer, level: 3 }, { list: wizard, level: 3 }, { list: fireDomain, level: 3 }] }

- from: dnd35.spell.fireShield
  actions:
    - lists:
        - { list: sorcerer, level: 4 }
        - { list: wizard, level: 4 }
        - { list: fireDomain, level: 5 }
        - { list: sunDomain, level: 4 }
      components: [verbal, somatic, material]

- from: dnd35.spell.fireStorm
  actions:
    - lists: [{ list: cleric, level: 8 }, { list: druid, level: 7 }]
      effects:
        - { kind: damage, amount: "min(@casterLevel,20)d6", type: fire }
        - kind: buff
          traits:
            - { kind: everyRound, effects: [{ kind: damage, amount: 4d6, type: fire }] }
            - { kind: escapable, figures: [save.ref], dc: 20 }
          name: { en: Ablaze, fr: En feu }
      activation: null
      time: null

- { from: dnd35.spell.flameBlade }
- { from: dnd35.spell.flameStrike }
- from: dnd35.spell.flamingSphere
  actions:
    - { effects: [{ kind: damage, amount: 3d6, type: fire }, { kind: heldSpell }] }
    - { id: roll, effects: [{ kind: damage, amount: 3d6, type: fire }] }

- { from: dnd35.spell.flare }
- { from: dnd35.spell.floatingDisk }
- from: dnd35.spell.forcecage
  actions:
    - { materialCost: 500, duration: { time: "@casterLevel rounds", dismissible: true }, save: { type: ref } }

- from: dnd35.spell.forcefulHand
  notes:
    en: Each round it bull rushes one foe at your level + 9, and follows it as far as it goes. It also gives +4 AC against that foe. The hand has AC 20 and your full hit points and saves.
    fr: Chaque round, elle bouscule un adversaire à votre niveau + 9 et le suit jusqu’au bout. Elle donne aussi +4 à la CA contre lui. La main a une CA de 20, vos points de vie maximaux et vos sauvegardes.

- from: dnd35.spell.freezingSphere
  actions:
    - area: { shape: burst, feet: 40 }
      effects:
        - { kind: damage, amount: "min(@casterLevel,15)d6", type: cold, when: ["!foe:subtype:water"] }
        - { kind: damage, amount: "min(@casterLevel,15)d8", type: cold, when: ["foe:subtype:water"] }
        - { kind: condition, id: staggered, duration: 1d4 rounds, when: ["foe:subtype:water"] }

- from: dnd35.spell.graspingHand
  notes:
    en: The hand has AC 20 and your full hit points and saves. It can instead shield you or push, as the lesser hands do.
    fr: La main a une CA de 20, vos points de vie maximaux et vos sauvegardes. Elle peut aussi s’interposer ou repousser, comme les mains inférieures.
  actions:
    - components: [verbal, somatic, focus]
      effects:
        - kind: contest
          bonus: "@casterLevel+11"
          against: cmd
          effects:
            - kind: condition
              id: grappled
              duration: "@casterLevel rounds"
              traits:
                - { kind: quality, id: immobile }
                - { kind: escapable, figures: [cmb, skill.escapeArtist], dc: 10+@casterLevel+11 }
        - { kind: heldSpell }
    - id: seize
      effects:
        - kind: contest
          bonus: "@casterLevel+11"
          against: cmd
          effects:
            - kind: condition
              id: grappled
              duration: "@casterLevel rounds"
              traits:
                - { kind: quality, id: immobile }
                - { kind: escapable, figures: [cmb, skill.escapeArtist], dc: 10+@casterLevel+11 }

- { from: dnd35.spell.greaterShout }
- from: dnd35.spell.gustOfWind
  notes:
    en: "Left to the GM: a Tiny creature rolls 1d4 × 10 ft., with that damage for each 10 ft.; a Medium one cannot advance without a DC 15 Strength check; fliers are blown back. It puts out flames and clears fog."
    fr: "Au MJ : une créature TP roule sur 1d4 × 3 m, avec ces dégâts par 3 m ; une créature M ne peut avancer sans un test de Force DD 15 ; les créatures volantes sont repoussées. Éteint les flammes et chasse la brume."
  actions:
    - effects:
        - { kind: condition, id: prone, when: ["@foe.size<=-1"] }
        - { kind: damage, amount: 1d4, type: bludgeoning, nonlethal: true, when: ["@foe.size<=-2"] }
        - kind: buff
          traits:
            - { kind: modifier, to: attack, value: -4, when: [ranged] }
            - { kind: modifier, to: skill.perception, value: -4 }

- from: dnd35.spell.hallow
  notes:
    en: The site has a magic circle against evil. The DC of positive channelling there rises by 4, and that of the other falls by 4. Those buried there never rise as undead. One ward or blessing can be tied to it for a year, at 1,000 gp a spell level.
    fr: Le lieu bénéficie d’un cercle magique contre le Mal. Le DD de la canalisation positive y gagne 4, celui de l’autre perd 4. Ceux qui y reposent ne se relèvent jamais. Un sort de garde ou de bénédiction peut y être lié un an, pour 1 000 po par niveau de sort.

- { from: dnd35.spell.helpingHand }
- from: dnd35.spell.holySmite
  actions:
    - { lists: [{ list: cleric, level: 4 }, { list: gloryDomain, level: 4 }, { list: goodDomain, level: 4 }] }

- from: dnd35.spell.holySword
  actions:
    - lists: [{ list: paladin, level: 4 }, { list: gloryDomain, level: 7 }]
      effects:
        - kind: imbueWeapon
          sort: made
          traits:
            - { kind: modifier, to: attack, value: 5, type: enhancement }
            - { kind: modifier, to: damage, value: 5, type: enhancement }
            - { kind: strikesAs, tags: [good] }
            - kind: attackEffects
              effects: [{ kind: damage, amount: 2d6, type: untyped }]
              when: ["foe:alignment:evil"]
          magic: true
        - kind: zone
          traits:
            - { kind: modifier, to: ac, value: 2, type: deflection, when: ["foe:alignment:evil"] }
            - { kind: modifier, to: save, value: 2, type: resistance, when: ["foe:alignment:evil"] }
            - { kind: immunity, to: [charmed, dominated], when: ["foe:alignment:evil"] }
            - { kind: hedge, when: ["foe:summoned", "foe:alignment:evil"] }
          follows: true
          feet: 10

- from: dnd35.spell.holyWord
  actions:
    - save: { type: will, onSuccess: partial }
      effects:
        - { kind: condition, id: deafened, duration: 1d4 rounds, when: ["!saved"] }
        - { kind: condition, id: blinded, duration: 2d4 rounds, when: ["@foe.level<=@casterLevel-1", "!saved"] }
        - { kind: condition, id: blinded, duration: 1d4 rounds, when: ["@foe.level<=@casterLevel-1", saved] }
        - { kind: condition, id: paralyzed, duration: 1d10 minutes, when: ["@foe.level<=@casterLevel-5", "!saved"] }
        - { kind: condition, id: paralyzed, duration: 1 round, when: ["@foe.level<=@casterLevel-5", saved] }
        - { kind: destroy, outright: true, when: ["@foe.level<=@casterLevel-10", "!foe:type:construct", "!saved"] }
        - kind: damage
          amount: 3d6+min(@casterLevel,25)
          type: untyped
          when: ["@foe.level<=@casterLevel-10", saved]
        - kind: save
          type: will
          dc: "@dc+4"
          effects: [{ kind: condition, id: dismissed }]
          when: ["foe:subtype:extraplanar"]

- from: dnd35.spell.iceStorm
  actions:
    - lists:
        - { list: druid, level: 4 }
        - { list: sorcerer, level: 4 }
        - { list: wizard, level: 4 }
        - { list: waterDomain, level: 5 }
        - { list: weatherDomain, level: 5 }
      effects:
        - { kind: damage, amount: 3d6, type: bludgeoning }
        - { kind: damage, amount: 2d6, type: cold }
        - kind: zone
          traits: [{ kind: modifier, to: skill.perception, value: -4 }, { kind: quality, id: halfSpeed }]
          duration: "@casterLevel rounds"

- from: dnd35.spell.imbueWithSpellAbility
  actions:
    - { lists: [{ list: cleric, level: 4 }, { list: communityDomain, level: 4 }, { list: magicDomain, level: 4 }] }

- from: dnd35.spell.implosion
  actions:
    - duration: { concentration: true, time: floor(@casterLevel/2) rounds }
      effects: [{ kind: damage, amount: 10*@casterLevel, type: untyped }, { kind: heldSpell }]
    - { id: next, effects: [{ kind: damage, amount: 10*@casterLevel, type: untyped }] }

- { from: dnd35.spell.interposingHand }
- { from: dnd35.spell.invisibilityPurge }
- from: dnd35.spell.light
  actions:
    - { duration: { time: 10*@casterLevel minutes } }

- { from: dnd35.spell.lightningBolt }
- { from: dnd35.spell.magesSword }
- { from: dnd35.spell.magicMissile }
- from: dnd35.spell.meteorSwarm
  notes:
    en: "Four meteors: this is the first. A creature that one is thrown at and hits saves at −4 against its fire. Fire resistance counts once for all four."
    fr: "Quatre météores : voici le premier. Une créature visée et touchée par l’un d’eux se sauvegarde à −4 contre son feu. La résistance au feu ne compte qu’une fois pour les quatre."

- from: dnd35.spell.miracle
  notes:
    en: It copies a cleric spell of level 8, or any other of level 7, at this spell’s DC, or undoes a harmful spell. A greater plea costs 25,000 gp, and must suit your deity.
    fr: Imite un sort de prêtre de niveau 8, ou tout autre de niveau 7, au DD de ce sort, ou défait un sort néfaste. Une requête plus grande coûte 25 000 po et doit plaire à votre dieu.
  actions:
    - { lists: [{ list: cleric, level: 9 }, { list: communityDomain, level: 9 }, { list: luckDomain, level: 9 }] }

- from: dnd35.spell.ordersWrath
  actions:
    - { lists: [{ list: cleric, level: 4 }, { list: lawDomain, level: 4 }] }

- from: dnd35.spell.polarRay
  actions:
    - range: { type: medium }
      effects:
        - { kind: damage, amount: "min(@casterLevel,25)d6", type: cold }
        - { kind: abilityDrain, ability: dex, amount: 1d4 }

- from: dnd35.spell.prismaticSpray
  notes:
    en: "Left to the GM: evasion, and the two rays of an 8. The poison takes 1 Constitution a round for 6 rounds, until two saves in a row. The violet ray sends its victim to another plane."
    fr: "Au MJ : l’esquive totale et les deux rayons d’un 8. Le poison ôte 1 en Constitution par round pendant 6 rounds, jusqu’à deux sauvegardes de suite. Le rayon violet envoie sa victime dans un autre plan."
  actions:
    - effects:
        - { kind: condition, id: blinded, duration: 2d4 rounds, when: ["@foe.level<=8"] }
        - kind: roll
          amount: 1d8
          table: true
          effects:
            - kind: save
              type: ref
              dc: "@dc"
              effects: [{ kind: damage, amount: 20, type: fire }]
              onSuccess: [{ kind: damage, amount: 10, type: fire }]
              when: ["@roll>=1", "@roll<=1"]
            - kind: save
              type: ref
              dc: "@dc"
              effects: [{ kind: damage, amount: 40, type: acid }]
              onSuccess: [{ kind: damage, amount: 20, type: acid }]
              when: ["@roll>=2", "@roll<=2"]
            - kind: save
              type: ref
              dc: "@dc"
              effects: [{ kind: damage, amount: 80, type: electricity }]
              onSuccess: [{ kind: damage, amount: 40, type: electricity }]
              when: ["@roll>=3", "@roll<=3"]
            - kind: save
              type: fort
              dc: "@dc"
              descriptors: [poison]
              effects: [{ kind: destroy, outright: true }]
              onSuccess: [{ kind: abilityDamage, ability: con, amount: 1 }]
              when: ["@roll>=4", "@roll<=4"]
            - kind: save
              type: fort
              dc: "@dc"
              effects: [{ kind: condition, id: petrified }]
              when: ["@roll>=5", "@roll<=5"]
            - kind: save
              type: will
              dc: "@dc"
              effects: [{ kind: condition, id: confused }]
              when: ["@roll>=6", "@roll<=6"]
            - kind: save
              type: will
              dc: "@dc"
              effects: [{ kind: condition, id: dismissed }]
              when: ["@roll>=7", "@roll<=7"]
            - kind: tell
              text:
                en: "Two rays: roll twice more, without the 8."
                fr: "Deux rayons : relancez deux fois, sans le 8."
              when: ["@roll>=8"]

- { from: dnd35.spell.produceFlame }
- { from: dnd35.spell.rayOfFrost }
- from: dnd35.spell.resilientSphere
  notes:
    en: Nothing passes in or out, but it can breathe. The sphere is as a wall of force, but can be dispelled.
    fr: Rien n’entre ni ne sort, mais la cible respire. La sphère vaut un mur de force, mais peut être dissipée.
  actions:
    - { components: [verbal, somatic, focus] }

- { from: dnd35.spell.scorchingRay }
- from: dnd35.spell.searingLight
  actions:
    - { lists: [{ list: cleric, level: 3 }, { list: gloryDomain, level: 3 }, { list: sunDomain, level: 3 }] }

- { from: dnd35.spell.sending }
- from: dnd35.spell.shatter
  actions:
    - lists:
        - { list: bard, level: 2 }
        - { list: cleric, level: 2 }
        - { list: sorcerer, level: 2 }
        - { list: wizard, level: 2 }
        - { list: destructionDomain, level: 2 }

- { from: dnd35.spell.shockingGrasp }
- from: dnd35.spell.shout
  actions:
    - lists:
        - { list: bard, level: 4 }
        - { list: sorcerer, level: 4 }
        - { list: wizard, level: 4 }
        - { list: destructionDomain, level: 5 }

- { from: dnd35.spell.soundBurst }
- { from: dnd35.spell.spiritualWeapon }
- { from: dnd35.spell.sunbeam }
- { from: dnd35.spell.sunburst }
- { from: dnd35.spell.sympatheticVibration }
- from: dnd35.spell.telekineticSphere
  notes:
    en: Nothing passes in or out, but it can breathe. The sphere is as a wall of force, but can be dispelled. By concentrating you move it 30 ft. a round, with up to 5,000 lb. inside.
    fr: Rien n’entre ni ne sort, mais la cible respire. La sphère vaut un mur de force, mais peut être dissipée. En vous concentrant, vous la déplacez de 9 m par round, avec 2 500 kg au plus.

- { from: dnd35.spell.tinyHut }
- from: dnd35.spell.unhallow
  notes:
    en: The site has a magic circle against good. The DC of negative channelling there rises by 4, and that of the other falls by 4. One ward or blessing can be tied to it for a year, at 1,000 gp a spell level.
    fr: Le lieu bénéficie d’un cercle magique contre le Bien. Le DD de la canalisation négative y gagne 4, celui de l’autre perd 4. Un sort de garde ou de bénédiction peut y être lié un an, pour 1 000 po par niveau de sort.

- from: dnd35.spell.unholyBlight
  actions:
    - { lists: [{ list: cleric, level: 4 }, { list: evilDomain, level: 4 }] }

- from: dnd35.spell.wallOfFire
  actions:
    - lists:
        - { list: druid, level: 5 }
        - { list: sorcerer, level: 4 }
        - { list: wizard, level: 4 }
        - { list: fireDomain, level: 4 }

- from: dnd35.spell.wallOfForce
  notes:
    en: An unseen, flat wall, a 10 ft. square a level, stops bodies, spells and breath, but not gazes or teleporting. It has hardness 30 and 20 hit points a level. It cannot be dispelled; disintegrate ends it. Draw it on the scene.
    fr: Un mur plat invisible, d’un carré de 3 m par niveau, arrête corps, sorts et souffles, mais ni regards ni téléportation. Il a une solidité de 30 et 20 pv par niveau. Il ne se dissipe pas ; désintégration le détruit. Dessinez-le sur la scène.

- { from: dnd35.spell.wallOfIce }
- from: dnd35.spell.whirlwind
  actions:
    - { lists: [{ list: druid, level: 8 }, { list: airDomain, level: 8 }, { list: weatherDomain, level: 8 }] }

- from: dnd35.spell.windWall
  actions:
    - lists:
        - { list: cleric, level: 3 }
        - { list: druid, level: 3 }
        - { list: ranger, level: 2 }
        - { list: sorcerer, level: 3 }
        - { list: wizard, level: 3 }
        - { list: airDomain, level: 2 }

- from: dnd35.spell.wordOfChaos
  actions:
    - lists: [{ list: cleric, level: 7 }, { list: chaosDomain, level: 7 }]
      save: { type: will, onSuccess: partial }
      effects:
        - { kind: condition, id: deafened, duration: 1d4 rounds, when: ["!saved"] }
        - { kind: condition, id: stunned, duration: 1 round, when: ["@foe.level<=@casterLevel-1", "!saved"] }
        - { kind: condition, id: confused, duration: 1d10 minutes, when: ["@foe.level<=@casterLevel-5", "!saved"] }
        - { kind: condition, id: confused, duration: 1 round, when: ["@foe.level<=@casterLevel-5", saved] }
        - { kind: destroy, outright: true, when: ["@foe.level<=@casterLevel-10", "!foe:type:construct", "!saved"] }
        - kind: damage
          amount: 3d6+min(@casterLevel,25)
          type: untyped
          when: ["@foe.level<=@casterLevel-10", saved]
        - kind: save
          type: will
          dc: "@dc+4"
          effects: [{ kind: condition, id: dismissed }]
          when: ["foe:subtype:extraplanar"]
