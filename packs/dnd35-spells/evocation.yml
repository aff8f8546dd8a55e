- name: { en: Blade Barrier, fr: Barrière de lames }
  type: spell
  icon: spinning-blades
  level: 6
  automated: false
  notes:
    en: A wall 20 ft. long a level, or a ring, gives cover. A creature that it appears on takes nothing if it saves. Draw it on the scene.
    fr: Un mur de 6 m par niveau, ou un anneau, qui donne un abri. Une créature sur qui il apparaît ne subit rien si elle réussit sa sauvegarde. Dessinez-le sur la scène.
  actions:
    - nature: spell
      school: evocation
      descriptors: [force]
      lists: [{ list: cleric, level: 6 }, { list: goodDomain, level: 6 }, { list: warDomain, level: 6 }]
      components: [verbal, somatic]
      range: { type: medium }
      maxTargets: 0
      duration: { time: "@casterLevel minutes", dismissible: true }
      save: { type: ref, onSuccess: half }
      resistible: true
    - id: cross
      name: { en: A creature passes through, fr: Une créature traverse }
      when: [running]
      nature: spell
      school: evocation
      descriptors: [force]
      activation: free
      save: { type: ref, onSuccess: half }
      resistible: true
      effects: [{ kind: damage, amount: "min(@casterLevel,15)d6", type: force }]

- name: { en: Blasphemy, fr: Blasphème }
  type: spell
  icon: shouting
  level: 7
  notes:
    en: It banishes only while you are on your home plane.
    fr: Il ne bannit que si vous êtes sur votre plan d’origine.
  actions:
    - nature: spell
      school: evocation
      descriptors: [evil, sonic]
      lists: [{ list: cleric, level: 7 }, { list: evilDomain, level: 7 }]
      components: [verbal]
      range: { type: personal }
      area: { shape: spread, feet: 40 }
      affects: ["!foe:alignment:evil", "@foe.level<=@casterLevel"]
      resistible: true
      effects:
        - { kind: condition, id: dazed, duration: 1 round }
        - kind: roll
          amount: 2d6
          effects: [{ kind: buff, duration: 2d4 rounds, traits: [{ kind: modifier, to: str, value: "-@roll" }] }]
          when: ["@foe.level<=@casterLevel-1"]
        - { kind: condition, id: paralyzed, duration: 1d10 minutes, when: ["@foe.level<=@casterLevel-5"] }
        - { kind: destroy, outright: true, when: ["@foe.level<=@casterLevel-10", "!foe:type:construct"] }
        - kind: save
          type: will
          dc: "@dc+4"
          effects: [{ kind: condition, id: dismissed }]
          when: ["foe:subtype:extraplanar"]

- name: { en: Burning Hands, fr: Mains brûlantes }
  type: spell
  icon: fire-spell-cast
  level: 1
  actions:
    - nature: spell
      school: evocation
      descriptors: [fire]
      lists: [{ list: fireDomain, level: 1 }, { list: sorcerer, level: 1 }, { list: wizard, level: 1 }]
      components: [verbal, somatic]
      range: { type: fixed, feet: 15 }
      area: { shape: cone, feet: 15 }
      save: { type: ref, onSuccess: half }
      resistible: true
      effects: [{ kind: damage, amount: "min(@casterLevel,5)d4", type: fire }]

- name: { en: Call Lightning, fr: Appel de la foudre }
  type: spell
  icon: lightning-storm
  level: 3
  actions:
    - nature: spell
      school: evocation
      descriptors: [electricity]
      lists: [{ list: druid, level: 3 }]
      components: [verbal, somatic]
      activation: long
      time: 1 round
      range: { type: medium }
      maxTargets: 1
      duration: { time: "@casterLevel minutes" }
      save: { type: ref, onSuccess: half }
      resistible: true
      variants:
        - id: clearSkyOrIndoors
          name: { en: Clear sky or indoors, fr: Temps calme ou intérieur }
          effects: [{ kind: damage, amount: 3d6, type: electricity }, { kind: heldSpell, uses: "min(@casterLevel,10)" }]
        - id: stormySky
          name: { en: Stormy sky, fr: Ciel d’orage }
          effects:
            - { kind: damage, amount: 3d10, type: electricity }
            - { kind: heldSpell, uses: "min(@casterLevel,10)" }
    - id: bolt
      name: { en: Call a bolt, fr: Appeler un éclair }
      when: [running]
      nature: spell
      school: evocation
      descriptors: [electricity]
      range: { type: medium }
      maxTargets: 1
      save: { type: ref, onSuccess: half }
      resistible: true
      variants:
        - id: clearSkyOrIndoors
          name: { en: Clear sky or indoors, fr: Temps calme ou intérieur }
          effects: [{ kind: damage, amount: 3d6, type: electricity }]
        - id: stormySky
          name: { en: Stormy sky, fr: Ciel d’orage }
          effects: [{ kind: damage, amount: 3d10, type: electricity }]

- name: { en: Call Lightning Storm, fr: Appel de la tempête }
  type: spell
  icon: lightning-storm
  level: 5
  actions:
    - nature: spell
      school: evocation
      descriptors: [electricity]
      lists: [{ list: druid, level: 5 }]
      components: [verbal, somatic]
      activation: long
      time: 1 round
      range: { type: long }
      maxTargets: 1
      duration: { time: "@casterLevel minutes" }
      save: { type: ref, onSuccess: half }
      resistible: true
      variants:
        - id: clearSkyOrIndoors
          name: { en: Clear sky or indoors, fr: Temps calme ou intérieur }
          effects: [{ kind: damage, amount: 5d6, type: electricity }, { kind: heldSpell, uses: "min(@casterLevel,15)" }]
        - id: stormySky
          name: { en: Stormy sky, fr: Ciel d’orage }
          effects:
            - { kind: damage, amount: 5d10, type: electricity }
            - { kind: heldSpell, uses: "min(@casterLevel,15)" }
    - id: bolt
      name: { en: Call a bolt, fr: Appeler un éclair }
      when: [running]
      nature: spell
      school: evocation
      descriptors: [electricity]
      range: { type: long }
      maxTargets: 1
      save: { type: ref, onSuccess: half }
      resistible: true
      variants:
        - id: clearSkyOrIndoors
          name: { en: Clear sky or indoors, fr: Temps calme ou intérieur }
          effects: [{ kind: damage, amount: 5d6, type: electricity }]
        - id: stormySky
          name: { en: Stormy sky, fr: Ciel d’orage }
          effects: [{ kind: damage, amount: 5d10, type: electricity }]

- name: { en: Chain Lightning, fr: Éclair multiple }
  type: spell
  icon: lightning-branches
  level: 6
  notes:
    en: The first target is the main one. The others stand within 30 ft. of it.
    fr: La première cible est la principale. Les autres se tiennent à 9 m d’elle au plus.
  actions:
    - nature: spell
      school: evocation
      descriptors: [electricity]
      lists: [{ list: airDomain, level: 6 }, { list: sorcerer, level: 6 }, { list: wizard, level: 6 }]
      components: [verbal, somatic, focus]
      range: { type: long }
      maxTargets: 1+min(@casterLevel,20)
      apart: 60
      save: { type: ref, onSuccess: half }
      resistible: true
      effects:
        - kind: roll
          amount: min(@casterLevel,20)d6
          effects:
            - { kind: damage, amount: "@roll", type: electricity, when: [firstTarget] }
            - { kind: damage, amount: "@roll/2", type: electricity, when: ["!firstTarget"] }

- name: { en: Chaos Hammer, fr: Marteau du Chaos }
  type: spell
  icon: thor-hammer
  level: 4
  actions:
    - nature: spell
      school: evocation
      descriptors: [chaotic]
      lists: [{ list: chaosDomain, level: 4 }]
      components: [verbal, somatic]
      range: { type: medium }
      area: { shape: burst, feet: 20 }
      affects: ["!foe:alignment:chaotic"]
      save: { type: will, onSuccess: half }
      resistible: true
      effects:
        - kind: damage
          amount: min(5,floor(@casterLevel/2))d8
          type: untyped
          when: ["foe:alignment:lawful", "!foe:type:outsider"]
        - { kind: damage, amount: "min(5,floor(@casterLevel/2))d8/2", type: untyped, when: ["!foe:alignment:lawful"] }
        - kind: damage
          amount: min(@casterLevel,10)d6
          type: untyped
          when: ["foe:alignment:lawful", "foe:type:outsider"]
        - kind: buff
          duration: 1d6 rounds
          traits:
            - { kind: modifier, to: attack, value: -1 }
            - { kind: modifier, to: ac, value: -1 }
            - { kind: modifier, to: save.ref, value: -1 }
            - { kind: quality, id: singleAction }
            - { kind: quality, id: halfSpeed }
          name: { en: Slowed, fr: Ralenti }
          when: ["foe:alignment:lawful"]

- name: { en: Clenched Fist, fr: Poing serré }
  type: spell
  icon: fist
  level: 8
  automated: false
  notes:
    en: The hand has AC 20 and your full hit points and saves. It can instead shield you or push, as the lesser hands do.
    fr: La main a une CA de 20, vos points de vie maximaux et vos sauvegardes. Elle peut aussi s’interposer ou repousser, comme les mains inférieures.
  actions:
    - nature: spell
      school: evocation
      descriptors: [force]
      lists: [{ list: sorcerer, level: 8 }, { list: wizard, level: 8 }, { list: strengthDomain, level: 8 }]
      components: [verbal, somatic, focus, divineFocus]
      range: { type: medium }
      duration: { time: "@casterLevel rounds", dismissible: true }
      attack: { iterative: false }
      resistible: true
      effects:
        - { kind: ownAttack, bonus: "@casterLevel+@key+10" }
        - { kind: damage, amount: 1d8+11, type: force }
        - { kind: save, type: fort, dc: "@dc", effects: [{ kind: condition, id: stunned, duration: 1 round }] }
        - { kind: heldSpell }
    - id: strike
      name: { en: Strike again, fr: Frapper de nouveau }
      when: [running]
      nature: spell
      school: evocation
      descriptors: [force]
      activation: free
      range: { type: medium }
      attack: { iterative: false }
      resistible: true
      effects:
        - { kind: ownAttack, bonus: "@casterLevel+@key+10" }
        - { kind: damage, amount: 1d8+11, type: force }
        - { kind: save, type: fort, dc: "@dc", effects: [{ kind: condition, id: stunned, duration: 1 round }] }

- name: { en: Cone of Cold, fr: Cône de froid }
  type: spell
  icon: snowflake-1
  level: 5
  actions:
    - nature: spell
      school: evocation
      descriptors: [cold]
      lists: [{ list: sorcerer, level: 5 }, { list: wizard, level: 5 }, { list: waterDomain, level: 6 }]
      components: [verbal, somatic, material, divineFocus]
      range: { type: fixed, feet: 60 }
      area: { shape: cone, feet: 60 }
      save: { type: ref, onSuccess: half }
      resistible: true
      effects: [{ kind: damage, amount: "min(@casterLevel,15)d6", type: cold }]

- name: { en: Consecrate, fr: Consécration }
  type: spell
  icon: holy-symbol
  level: 2
  automated: false
  notes:
    en: "Left to the GM: turning checks there get +3, and no undead can be made or summoned. An altar of your faith doubles the figures; a rival’s is cut off instead."
    fr: "Au MJ : les tests de renvoi y ont +3, et aucun mort-vivant ne peut y être créé ni convoqué. Un autel de votre foi double les valeurs ; celui d’un rival est coupé de son dieu."
  actions:
    - nature: spell
      school: evocation
      descriptors: [good]
      lists: [{ list: cleric, level: 2 }]
      components: [verbal, somatic, material, divineFocus]
      materialCost: 25
      range: { type: close }
      area: { shape: emanation, feet: 20 }
      duration: { time: 2*@casterLevel hours }
      variants:
        - id: noAltar
          name: { en: No altar, fr: Sans autel }
          effects:
            - kind: zone
              whom: ["self:type:undead"]
              traits:
                - { kind: modifier, to: attack, value: -1 }
                - { kind: modifier, to: damage, value: -1 }
                - { kind: modifier, to: save, value: -1 }
        - id: withAnAltar
          name: { en: With an altar, fr: Avec un autel }
          effects:
            - kind: zone
              whom: ["self:type:undead"]
              traits:
                - { kind: modifier, to: attack, value: -2 }
                - { kind: modifier, to: damage, value: -2 }
                - { kind: modifier, to: save, value: -2 }

- name: { en: Contingency, fr: Prévoyance }
  type: spell
  icon: hourglass
  level: 6
  automated: false
  notes:
    en: A second spell on yourself, of a third of your level at most (6th at best), goes off when the event that you name occurs. You can have only one.
    fr: Un second sort sur vous-même, d’un tiers de votre niveau au plus (6 au maximum), se déclenche quand survient l’événement nommé. Vous ne pouvez en avoir qu’un.
  actions:
    - nature: spell
      school: evocation
      lists: [{ list: sorcerer, level: 6 }, { list: wizard, level: 6 }]
      components: [verbal, somatic, material, focus]
      activation: long
      time: 10 minutes
      range: { type: personal }
      duration: { time: "@casterLevel days", dismissible: true }

- name: { en: Continual Flame, fr: Flamme éternelle }
  type: spell
  icon: small-fire
  level: 2
  notes: { en: Target whoever carries the object., fr: Ciblez le porteur de l’objet. }
  actions:
    - nature: spell
      school: evocation
      descriptors: [light]
      lists: [{ list: cleric, level: 3 }, { list: sorcerer, level: 2 }, { list: wizard, level: 2 }]
      components: [verbal, somatic, material]
      materialCost: 50
      range: { type: reach }
      maxTargets: 1
      duration: { permanent: true }
      effects: [{ kind: buff, traits: [{ kind: light, bright: 20, dim: 40 }] }]

- name: { en: Crushing Hand, fr: Main broyeuse }
  type: spell
  icon: grab
  level: 9
  automated: false
  notes:
    en: It must first hit with a touch attack, at 5 less. The hand has AC 20 and your full hit points and saves. It can instead shield you or push, as the lesser hands do.
    fr: Elle doit d’abord réussir une attaque de contact, avec 5 de moins. La main a une CA de 20, vos points de vie maximaux et vos sauvegardes. Elle peut aussi s’interposer ou repousser, comme les mains inférieures.
  actions:
    - nature: spell
      school: evocation
      descriptors: [force]
      lists: [{ list: sorcerer, level: 9 }, { list: wizard, level: 9 }, { list: strengthDomain, level: 9 }]
      components: [verbal, somatic, material, focus, divineFocus]
      range: { type: medium }
      maxTargets: 1
      duration: { time: "@casterLevel rounds", dismissible: true }
      resistible: true
      effects:
        - kind: contest
          bonus: "@casterLevel+@key+16"
          against: grapple
          opposed: true
          effects:
            - kind: condition
              id: grappling
              duration: "@casterLevel rounds"
              traits:
                - { kind: quality, id: immobile }
                - { kind: escapable, figures: [grapple, skill.escapeArtist], dc: "@casterLevel+@key+16", opposed: true }
                - kind: everyRound
                  effects:
                    - kind: contest
                      bonus: "@casterLevel+@key+16"
                      against: grapple
                      opposed: true
                      effects: [{ kind: damage, amount: 2d6+12, type: bludgeoning }]
        - { kind: heldSpell }
    - id: seize
      name: { en: Seize, fr: Saisir }
      when: [running]
      nature: spell
      school: evocation
      descriptors: [force]
      activation: move
      range: { type: medium }
      maxTargets: 1
      resistible: true
      effects:
        - kind: contest
          bonus: "@casterLevel+@key+16"
          against: grapple
          opposed: true
          effects:
            - kind: condition
              id: grappling
              duration: "@casterLevel rounds"
              traits:
                - { kind: quality, id: immobile }
                - { kind: escapable, figures: [grapple, skill.escapeArtist], dc: "@casterLevel+@key+16", opposed: true }
                - kind: everyRound
                  effects:
                    - kind: contest
                      bonus: "@casterLevel+@key+16"
                      against: grapple
                      opposed: true
                      effects: [{ kind: damage, amount: 2d6+12, type: bludgeoning }]

- name: { en: Dancing Lights, fr: Lumières dansantes }
  type: spell
  icon: sparkles
  level: 0
  automated: false
  notes:
    en: Up to four lights like torches, or one glowing figure, stay together and move 100 ft. a round as you wish.
    fr: Jusqu’à quatre lueurs pareilles à des torches, ou une silhouette luisante, restent groupées et se déplacent de 30 m par round à votre gré.
  actions:
    - nature: spell
      school: evocation
      descriptors: [light]
      lists: [{ list: bard, level: 0 }, { list: sorcerer, level: 0 }, { list: wizard, level: 0 }]
      components: [verbal, somatic]
      range: { type: medium }
      maxTargets: 0
      duration: { time: 1 minute, dismissible: true }

- name: { en: Darkness, fr: Ténèbres }
  type: spell
  icon: night-sky
  level: 2
  notes:
    en: Target whoever carries the object. Covering it blocks the spell.
    fr: Ciblez le porteur de l’objet. Le couvrir bloque le sort.
  actions:
    - nature: spell
      school: evocation
      descriptors: [darkness]
      lists:
        - { list: bard, level: 2 }
        - { list: cleric, level: 2 }
        - { list: sorcerer, level: 2 }
        - { list: wizard, level: 2 }
      components: [verbal, material, divineFocus]
      range: { type: reach }
      maxTargets: 1
      duration: { time: 10*@casterLevel minutes, dismissible: true }
      effects: [{ kind: zone, traits: [{ kind: concealment, percent: 20, dark: true }], follows: true, feet: 20 }]

- name: { en: Daylight, fr: Lumière du jour }
  type: spell
  icon: sun
  level: 3
  automated: false
  notes:
    en: "Target whoever carries the object. Left to the GM: light sensitivity, and cancelling magical darkness."
    fr: "Ciblez le porteur de l’objet. Au MJ : la sensibilité à la lumière et l’annulation des ténèbres magiques."
  actions:
    - nature: spell
      school: evocation
      descriptors: [light]
      lists:
        - { list: bard, level: 3 }
        - { list: cleric, level: 3 }
        - { list: druid, level: 3 }
        - { list: paladin, level: 3 }
        - { list: sorcerer, level: 3 }
        - { list: wizard, level: 3 }
      components: [verbal, somatic]
      range: { type: reach }
      maxTargets: 1
      duration: { time: 10*@casterLevel minutes, dismissible: true }
      effects: [{ kind: buff, traits: [{ kind: light, bright: 60, dim: 120 }] }]

- name: { en: Deeper Darkness, fr: Ténèbres profondes }
  type: spell
  icon: night-sky
  level: 3
  notes:
    en: Target whoever carries the object. It and daylight cancel out where they overlap.
    fr: Ciblez le porteur de l’objet. Ce sort et lumière du jour s’annulent là où ils se recouvrent.
  actions:
    - nature: spell
      school: evocation
      descriptors: [darkness]
      lists: [{ list: cleric, level: 3 }]
      components: [verbal, material, divineFocus]
      range: { type: reach }
      maxTargets: 1
      duration: { time: "@casterLevel days", dismissible: true }
      effects: [{ kind: zone, traits: [{ kind: concealment, percent: 20, dark: true }], follows: true, feet: 60 }]

- name: { en: Delayed Blast Fireball, fr: Boule de feu à retardement }
  type: spell
  icon: fireball
  level: 7
  automated: false
  notes:
    en: "It can wait up to 5 rounds as a bead: use it when it bursts. A bead that is handled in its last round goes off one time in four."
    fr: "La bille peut attendre jusqu’à 5 rounds : utilisez le sort quand elle explose. Manipulée à son dernier round, elle éclate une fois sur quatre."
  actions:
    - nature: spell
      school: evocation
      descriptors: [fire]
      lists: [{ list: sorcerer, level: 7 }, { list: wizard, level: 7 }]
      components: [verbal, somatic, material]
      range: { type: long }
      area: { shape: spread, feet: 20 }
      save: { type: ref, onSuccess: half }
      resistible: true
      effects: [{ kind: damage, amount: "min(@casterLevel,20)d6", type: fire }]

- name: { en: Desecrate, fr: Profanation }
  type: spell
  icon: pentagram-rose
  level: 2
  automated: false
  notes:
    en: "Left to the GM: turning checks there take −3, undead made there gain 1 hit point a Hit Die, and animate dead raises twice as many. An altar of your faith doubles the figures; a rival’s is cut off instead."
    fr: "Au MJ : les tests de renvoi y subissent −3, les morts-vivants créés y gagnent 1 pv par DV, et animation des morts en relève le double. Un autel de votre foi double les valeurs ; celui d’un rival est coupé de son dieu."
  actions:
    - nature: spell
      school: evocation
      descriptors: [evil]
      lists: [{ list: cleric, level: 2 }, { list: evilDomain, level: 2 }]
      components: [verbal, somatic, material, divineFocus]
      materialCost: 25
      range: { type: close }
      area: { shape: emanation, feet: 20 }
      duration: { time: 2*@casterLevel hours }
      resistible: true
      variants:
        - id: noAltar
          name: { en: No altar, fr: Sans autel }
          effects:
            - kind: zone
              whom: ["self:type:undead"]
              traits:
                - { kind: modifier, to: attack, value: 1, type: profane }
                - { kind: modifier, to: damage, value: 1, type: profane }
                - { kind: modifier, to: save, value: 1, type: profane }
        - id: withAnAltar
          name: { en: With an altar, fr: Avec un autel }
          effects:
            - kind: zone
              whom: ["self:type:undead"]
              traits:
                - { kind: modifier, to: attack, value: 2, type: profane }
                - { kind: modifier, to: damage, value: 2, type: profane }
                - { kind: modifier, to: save, value: 2, type: profane }

- name: { en: Dictum, fr: Décret }
  type: spell
  icon: shouting
  level: 7
  notes:
    en: It banishes only while you are on your home plane.
    fr: Il ne bannit que si vous êtes sur votre plan d’origine.
  actions:
    - nature: spell
      school: evocation
      descriptors: [lawful, sonic]
      lists: [{ list: cleric, level: 7 }, { list: lawDomain, level: 7 }]
      components: [verbal]
      range: { type: personal }
      area: { shape: spread, feet: 40 }
      affects: ["!foe:alignment:lawful", "@foe.level<=@casterLevel"]
      resistible: true
      effects:
        - { kind: condition, id: deafened, duration: 1d4 rounds }
        - kind: buff
          duration: 2d4 rounds
          traits:
            - { kind: modifier, to: attack, value: -1 }
            - { kind: modifier, to: ac, value: -1 }
            - { kind: modifier, to: save.ref, value: -1 }
            - { kind: quality, id: singleAction }
            - { kind: quality, id: halfSpeed }
          name: { en: Slowed, fr: Ralenti }
          when: ["@foe.level<=@casterLevel-1"]
        - { kind: condition, id: paralyzed, duration: 1d10 minutes, when: ["@foe.level<=@casterLevel-5"] }
        - { kind: destroy, outright: true, when: ["@foe.level<=@casterLevel-10", "!foe:type:construct"] }
        - kind: save
          type: will
          dc: "@dc+4"
          effects: [{ kind: condition, id: dismissed }]
          when: ["foe:subtype:extraplanar"]

- name: { en: Divine Favor, fr: Faveur divine }
  type: spell
  icon: sunbeams
  level: 1
  actions:
    - nature: spell
      school: evocation
      lists: [{ list: cleric, level: 1 }, { list: paladin, level: 1 }]
      components: [verbal, somatic, divineFocus]
      range: { type: personal }
      duration: { time: 1 minute }
      effects:
        - kind: buff
          traits:
            - { kind: modifier, to: attack, value: "max(1,min(6,floor(@casterLevel/3)))", type: luck }
            - { kind: modifier, to: damage, value: "max(1,min(6,floor(@casterLevel/3)))", type: luck }

- name: { en: Divine Power, fr: Puissance divine }
  type: spell
  icon: mighty-force
  level: 4
  actions:
    - nature: spell
      school: evocation
      lists: [{ list: cleric, level: 4 }, { list: warDomain, level: 4 }]
      components: [verbal, somatic, divineFocus]
      range: { type: personal }
      duration: { time: "@casterLevel rounds" }
      effects:
        - { kind: tempHp, amount: "@casterLevel" }
        - kind: buff
          traits:
            - { kind: modifier, to: baseAttack, value: "max(0,@level-@baseAttack)" }
            - { kind: modifier, to: str, value: 6, type: enhancement }

- name: { en: Earthquake, fr: Tremblement de terre }
  type: spell
  icon: earth-crack
  level: 8
  automated: false
  notes:
    en: For a round nobody on the ground moves or attacks, and casting takes a check, DC 20 + spell level. Buildings take 100 damage, and roofs and cliffs bury those below. In the open, one creature in four falls in a fissure (Reflex DC 20), which closes and kills.
    fr: Pendant un round, nul au sol ne bouge ni n’attaque, et incanter exige un test, DD 20 + niveau du sort. Les bâtiments subissent 100 dégâts ; voûtes et falaises ensevelissent qui est dessous. À découvert, une créature sur quatre tombe dans une crevasse (Réflexes DD 20), qui se referme et la tue.
  actions:
    - nature: spell
      school: evocation
      descriptors: [earth]
      lists:
        - { list: cleric, level: 8 }
        - { list: destructionDomain, level: 8 }
        - { list: druid, level: 8 }
        - { list: earthDomain, level: 7 }
      components: [verbal, somatic, divineFocus]
      range: { type: long }
      area: { shape: spread, feet: 80 }
      maxTargets: 0
      duration: { time: 1 round }
    - id: collapse
      name: { en: Collapse, fr: Effondrement }
      when: [running]
      nature: spell
      school: evocation
      descriptors: [earth]
      activation: free
      save: { type: ref, dc: 15, onSuccess: half }
      effects: [{ kind: damage, amount: 8d6, type: bludgeoning }]
    - id: ground
      name: { en: Open ground, fr: Terrain découvert }
      when: [running]
      nature: spell
      school: evocation
      descriptors: [earth]
      activation: free
      save: { type: ref, dc: 15 }
      effects: [{ kind: condition, id: prone }]

- name: { en: Faerie Fire, fr: Lueur féerique }
  type: spell
  icon: fairy-wand
  level: 1
  actions:
    - nature: spell
      school: evocation
      descriptors: [light]
      lists: [{ list: druid, level: 1 }]
      components: [verbal, somatic, divineFocus]
      range: { type: long }
      area: { shape: burst, feet: 5 }
      duration: { time: "@casterLevel minutes", dismissible: true }
      resistible: true
      effects: [{ kind: buff, traits: [{ kind: revealed, veils: true }, { kind: light, dim: 5 }] }]

- name: { en: Fireball, fr: Boule de feu }
  type: spell
  icon: fireball
  level: 3
  actions:
    - nature: spell
      school: evocation
      descriptors: [fire]
      lists: [{ list: sorcerer, level: 3 }, { list: wizard, level: 3 }]
      components: [verbal, somatic, material]
      range: { type: long }
      area: { shape: spread, feet: 20 }
      save: { type: ref, onSuccess: half }
      resistible: true
      effects: [{ kind: damage, amount: "min(@casterLevel,10)d6", type: fire }]

- name: { en: Fire Shield, fr: Bouclier de feu }
  type: spell
  icon: fire-shield
  level: 4
  actions:
    - nature: spell
      school: evocation
      lists:
        - { list: fireDomain, level: 5 }
        - { list: sorcerer, level: 4 }
        - { list: wizard, level: 4 }
        - { list: sunDomain, level: 4 }
      components: [verbal, somatic, material, divineFocus]
      range: { type: personal }
      duration: { time: "@casterLevel rounds", dismissible: true }
      variants:
        - id: warmShield
          name: { en: Warm shield, fr: Bouclier chaud }
          descriptors: [fire]
          effects:
            - kind: buff
              traits:
                - kind: backlash
                  effects: [{ kind: damage, amount: "1d6+min(@casterLevel,15)", type: fire }]
                  resistible: true
                  when: ["!longReach"]
                - { kind: halfDamage, tags: [cold] }
                - { kind: quality, id: evasion, when: ["descriptor:cold"] }
                - { kind: light, dim: 10 }
        - id: chillShield
          name: { en: Chill shield, fr: Bouclier froid }
          descriptors: [cold]
          effects:
            - kind: buff
              traits:
                - kind: backlash
                  effects: [{ kind: damage, amount: "1d6+min(@casterLevel,15)", type: cold }]
                  resistible: true
                  when: ["!longReach"]
                - { kind: halfDamage, tags: [fire] }
                - { kind: quality, id: evasion, when: ["descriptor:fire"] }
                - { kind: light, dim: 10 }

- name: { en: Fire Storm, fr: Tempête de feu }
  type: spell
  icon: burning-forest
  level: 8
  notes:
    en: "Target those in the area: two 10 ft. cubes a level, shaped as you like. You may spare plants."
    fr: "Ciblez les créatures de la zone : deux cubes de 3 m par niveau, disposés à votre gré. Vous pouvez épargner les plantes."
  actions:
    - nature: spell
      school: evocation
      descriptors: [fire]
      lists: [{ list: cleric, level: 8 }, { list: druid, level: 7 }, { list: fireDomain, level: 7 }]
      components: [verbal, somatic]
      activation: long
      time: 1 round
      range: { type: medium }
      save: { type: ref, onSuccess: half }
      resistible: true
      effects: [{ kind: damage, amount: "min(@casterLevel,20)d6", type: fire }]

- name: { en: Flame Blade, fr: Lame de feu }
  type: spell
  icon: flaming-sheet
  level: 2
  actions:
    - nature: spell
      school: evocation
      descriptors: [fire]
      lists: [{ list: druid, level: 2 }]
      components: [verbal, somatic, divineFocus]
      range: { type: fixed, feet: 0 }
      maxTargets: 0
      duration: { time: "@casterLevel minutes", dismissible: true }
      resistible: true
      effects: [{ kind: buff, traits: [{ kind: light, dim: 10 }] }]
    - id: strike
      name: { en: Strike, fr: Frapper }
      when: [running]
      nature: spell
      school: evocation
      descriptors: [fire]
      activation: attack
      range: { type: reach }
      attack: { touch: true, threat: 18, iterative: true }
      resistible: true
      effects: [{ kind: damage, amount: "1d8+min(10,floor(@casterLevel/2))", type: fire }]

- name: { en: Flame Strike, fr: Colonne de feu }
  type: spell
  icon: fire-zone
  level: 5
  actions:
    - nature: spell
      school: evocation
      descriptors: [fire]
      lists:
        - { list: cleric, level: 5 }
        - { list: druid, level: 4 }
        - { list: sunDomain, level: 5 }
        - { list: warDomain, level: 5 }
      components: [verbal, somatic, divineFocus]
      range: { type: medium }
      area: { shape: burst, feet: 10 }
      save: { type: ref, onSuccess: half }
      resistible: true
      effects:
        - kind: roll
          amount: min(@casterLevel,15)d6
          effects:
            - { kind: damage, amount: ceil(@roll/2), type: fire }
            - { kind: damage, amount: floor(@roll/2), type: untyped }

- name: { en: Flaming Sphere, fr: Sphère de feu }
  type: spell
  icon: fireball
  level: 2
  notes:
    en: The sphere rolls 30 ft. a round, and stops at the first creature.
    fr: La sphère roule de 9 m par round et s’arrête à la première créature.
  actions:
    - nature: spell
      school: evocation
      descriptors: [fire]
      lists: [{ list: druid, level: 2 }, { list: sorcerer, level: 2 }, { list: wizard, level: 2 }]
      components: [verbal, somatic, material, divineFocus]
      range: { type: medium }
      maxTargets: 1
      duration: { time: "@casterLevel rounds" }
      save: { type: ref }
      resistible: true
      effects: [{ kind: damage, amount: 2d6, type: fire }, { kind: heldSpell }]
    - id: roll
      name: { en: Roll the sphere, fr: Faire rouler la sphère }
      when: [running]
      nature: spell
      school: evocation
      descriptors: [fire]
      activation: move
      range: { type: medium }
      maxTargets: 1
      save: { type: ref }
      resistible: true
      effects: [{ kind: damage, amount: 2d6, type: fire }]

- name: { en: Flare, fr: Illumination }
  type: spell
  icon: sun
  level: 0
  actions:
    - nature: spell
      school: evocation
      descriptors: [light]
      lists:
        - { list: bard, level: 0 }
        - { list: druid, level: 0 }
        - { list: sorcerer, level: 0 }
        - { list: wizard, level: 0 }
      components: [verbal]
      range: { type: close }
      maxTargets: 1
      save: { type: fort }
      resistible: true
      effects: [{ kind: condition, id: dazzled, duration: 1 minute, when: ["!foe:blinded"] }]

- name: { en: Floating Disk, fr: Disque flottant }
  type: spell
  icon: circle
  level: 1
  automated: false
  notes:
    en: A disk 3 ft. wide follows you at waist height, bearing 100 lb. a level. It vanishes if it is left out of range.
    fr: Un disque de 0,9 m vous suit à hauteur de taille et porte 50 kg par niveau. Il disparaît s’il reste hors de portée.
  actions:
    - nature: spell
      school: evocation
      descriptors: [force]
      lists: [{ list: sorcerer, level: 1 }, { list: wizard, level: 1 }]
      components: [verbal, somatic, material]
      range: { type: close }
      maxTargets: 0
      duration: { time: "@casterLevel hours" }

- name: { en: Forcecage, fr: Cage de force }
  type: spell
  icon: cage
  level: 7
  automated: false
  notes:
    en: A barred 20 ft. cube, which lets spells and arrows through, or a sealed 10 ft. cell. Its walls are walls of force; teleporting gets out.
    fr: Un cube de barreaux de 6 m, qui laisse passer sorts et flèches, ou une cellule close de 3 m. Ses parois sont des murs de force ; la téléportation en fait sortir.
  actions:
    - nature: spell
      school: evocation
      descriptors: [force]
      lists: [{ list: sorcerer, level: 7 }, { list: wizard, level: 7 }]
      components: [verbal, somatic, material]
      materialCost: 1500
      range: { type: close }
      maxTargets: 0
      duration: { time: 2*@casterLevel hours, dismissible: true }

- name: { en: Forceful Hand, fr: Main impérieuse }
  type: spell
  icon: hand
  level: 6
  automated: false
  notes:
    en: Each round it bull rushes one foe at +14, and follows it as far as it goes. It also gives +4 AC against that foe. The hand has AC 20 and your full hit points and saves.
    fr: Chaque round, elle bouscule un adversaire à +14 et le suit jusqu’au bout. Elle donne aussi +4 à la CA contre lui. La main a une CA de 20, vos points de vie maximaux et vos sauvegardes.
  actions:
    - nature: spell
      school: evocation
      descriptors: [force]
      lists: [{ list: sorcerer, level: 6 }, { list: wizard, level: 6 }]
      components: [verbal, somatic, focus]
      range: { type: medium }
      maxTargets: 0
      duration: { time: "@casterLevel rounds", dismissible: true }
      resistible: true

- name: { en: Freezing Sphere, fr: Sphère glaciale }
  type: spell
  icon: frozen-orb
  level: 6
  notes:
    en: "Water that it strikes freezes for a round a level: a swimmer breaks out with a DC 25 Strength or Escape Artist check. You can hold the globe for as long before throwing it."
    fr: "L’eau frappée gèle un round par niveau : un nageur pris doit réussir Force ou Évasion (DD 25). Vous pouvez garder la sphère autant de temps avant de la lancer."
  actions:
    - nature: spell
      school: evocation
      descriptors: [cold]
      lists: [{ list: sorcerer, level: 6 }, { list: wizard, level: 6 }]
      components: [verbal, somatic, focus]
      range: { type: long }
      area: { shape: burst, feet: 10 }
      save: { type: ref, onSuccess: half }
      resistible: true
      effects:
        - kind: damage
          amount: min(@casterLevel,15)d6
          type: cold
          when: ["!foe:subtype:water|!foe:type:elemental"]
        - kind: damage
          amount: min(@casterLevel,15)d8
          type: cold
          when: ["foe:subtype:water", "foe:type:elemental"]

- name: { en: Grasping Hand, fr: Poigne agrippeuse }
  type: spell
  icon: grab
  level: 7
  automated: false
  notes:
    en: It must first hit with a touch attack, at 5 less. The hand has AC 20 and your full hit points and saves. It can instead shield you or push, as the lesser hands do.
    fr: Elle doit d’abord réussir une attaque de contact, avec 5 de moins. La main a une CA de 20, vos points de vie maximaux et vos sauvegardes. Elle peut aussi s’interposer ou repousser, comme les mains inférieures.
  actions:
    - nature: spell
      school: evocation
      descriptors: [force]
      lists: [{ list: sorcerer, level: 7 }, { list: wizard, level: 7 }, { list: strengthDomain, level: 7 }]
      components: [verbal, somatic, focus, divineFocus]
      range: { type: medium }
      maxTargets: 1
      duration: { time: "@casterLevel rounds", dismissible: true }
      resistible: true
      effects:
        - kind: contest
          bonus: "@casterLevel+@key+14"
          against: grapple
          opposed: true
          effects:
            - kind: condition
              id: grappling
              duration: "@casterLevel rounds"
              traits:
                - { kind: quality, id: immobile }
                - { kind: escapable, figures: [grapple, skill.escapeArtist], dc: "@casterLevel+@key+14", opposed: true }
        - { kind: heldSpell }
    - id: seize
      name: { en: Seize, fr: Saisir }
      when: [running]
      nature: spell
      school: evocation
      descriptors: [force]
      activation: move
      range: { type: medium }
      maxTargets: 1
      resistible: true
      effects:
        - kind: contest
          bonus: "@casterLevel+@key+14"
          against: grapple
          opposed: true
          effects:
            - kind: condition
              id: grappling
              duration: "@casterLevel rounds"
              traits:
                - { kind: quality, id: immobile }
                - { kind: escapable, figures: [grapple, skill.escapeArtist], dc: "@casterLevel+@key+14", opposed: true }

- name: { en: Greater Shout, fr: Cri suprême }
  type: spell
  icon: shouting
  level: 8
  actions:
    - nature: spell
      school: evocation
      descriptors: [sonic]
      lists: [{ list: bard, level: 6 }, { list: sorcerer, level: 8 }, { list: wizard, level: 8 }]
      components: [verbal, somatic, focus]
      range: { type: fixed, feet: 60 }
      area: { shape: cone, feet: 60 }
      save: { type: fort, onSuccess: partial, objects: true }
      resistible: true
      variants:
        - id: creaturesOfFlesh
          name: { en: Creatures of flesh, fr: Créatures ordinaires }
          effects:
            - kind: roll
              amount: 10d6
              effects:
                - { kind: damage, amount: "@roll", type: sonic, when: ["!saved"] }
                - { kind: damage, amount: "@roll/2", type: sonic, when: [saved] }
            - { kind: condition, id: stunned, duration: 1 round, when: ["!saved"] }
            - { kind: condition, id: deafened, duration: 4d6 rounds, when: ["!saved"] }
            - { kind: condition, id: deafened, duration: 4d6/2 rounds, when: [saved] }
        - id: crystallineCreatures
          name: { en: Crystalline creatures, fr: Créatures cristallines }
          effects:
            - kind: roll
              amount: min(@casterLevel,20)d6
              effects:
                - { kind: damage, amount: "@roll", type: sonic, when: ["!saved"] }
                - { kind: damage, amount: "@roll/2", type: sonic, when: [saved] }
            - { kind: condition, id: stunned, duration: 1 round, when: ["!saved"] }
            - { kind: condition, id: deafened, duration: 4d6 rounds, when: ["!saved"] }
            - { kind: condition, id: deafened, duration: 4d6/2 rounds, when: [saved] }

- name: { en: Gust of Wind, fr: Bourrasque }
  type: spell
  icon: wind-slap
  level: 2
  automated: false
  notes:
    en: "Left to the GM: a Tiny creature rolls 1d4 × 10 ft., with that damage for each 10 ft.; a Medium one cannot advance; fliers are blown back. It puts out flames and clears fog."
    fr: "Au MJ : une créature TP roule sur 1d4 × 3 m, avec ces dégâts par 3 m ; une créature M ne peut avancer ; les créatures volantes sont repoussées. Éteint les flammes et chasse la brume."
  actions:
    - nature: spell
      school: evocation
      descriptors: [air]
      lists: [{ list: druid, level: 2 }, { list: sorcerer, level: 2 }, { list: wizard, level: 2 }]
      components: [verbal, somatic]
      range: { type: fixed, feet: 60 }
      area: { shape: line, feet: 60 }
      duration: { time: 1 round }
      save: { type: fort }
      resistible: true
      effects:
        - { kind: condition, id: prone, when: ["@foe.size<=-1"] }
        - { kind: damage, amount: 1d4, type: bludgeoning, nonlethal: true, when: ["@foe.size<=-2"] }
        - kind: buff
          traits:
            - { kind: modifier, to: attack, value: -4, when: [ranged] }
            - { kind: modifier, to: skill.listen, value: -4 }

- name: { en: Hallow, fr: Sanctification }
  type: spell
  icon: church
  level: 5
  automated: false
  notes:
    en: The site has a magic circle against evil. Turning undead there has +4, and commanding them −4. Those buried there never rise as undead. One ward or blessing can be tied to it for a year, at 1,000 gp a spell level.
    fr: Le lieu bénéficie d’un cercle magique contre le Mal. Le renvoi des morts-vivants y a +4, leur contrôle −4. Ceux qui y reposent ne se relèvent jamais. Un sort de garde ou de bénédiction peut y être lié un an, pour 1 000 po par niveau de sort.
  actions:
    - nature: spell
      school: evocation
      descriptors: [good]
      lists: [{ list: cleric, level: 5 }, { list: druid, level: 5 }]
      components: [verbal, somatic, material, divineFocus]
      materialCost: 1000
      activation: long
      time: 24 hours
      range: { type: reach }
      area: { shape: burst, feet: 40 }
      maxTargets: 0

- name: { en: Helping Hand, fr: Main du berger }
  type: spell
  icon: hand
  level: 3
  automated: false
  notes:
    en: A ghostly hand finds someone whom you describe within five miles, in up to four hours, and beckons them to you.
    fr: Une main spectrale trouve à 8 km, en quatre heures au plus, la personne que vous décrivez, et l’invite à vous rejoindre.
  actions:
    - nature: spell
      school: evocation
      lists: [{ list: cleric, level: 3 }]
      components: [verbal, somatic, divineFocus]
      range: { type: fixed, feet: 26400 }
      maxTargets: 0
      duration: { time: "@casterLevel hours" }

- name: { en: Holy Smite, fr: Châtiment sacré }
  type: spell
  icon: sunbeams
  level: 4
  actions:
    - nature: spell
      school: evocation
      descriptors: [good]
      lists: [{ list: goodDomain, level: 4 }]
      components: [verbal, somatic]
      range: { type: medium }
      area: { shape: burst, feet: 20 }
      affects: ["!foe:alignment:good"]
      save: { type: will, onSuccess: half }
      resistible: true
      effects:
        - kind: damage
          amount: min(5,floor(@casterLevel/2))d8
          type: untyped
          when: ["foe:alignment:evil", "!foe:type:outsider"]
        - { kind: damage, amount: "min(5,floor(@casterLevel/2))d8/2", type: untyped, when: ["!foe:alignment:evil"] }
        - kind: damage
          amount: min(@casterLevel,10)d6
          type: untyped
          when: ["foe:alignment:evil", "foe:type:outsider"]
        - { kind: condition, id: blinded, duration: 1 round, when: ["foe:alignment:evil"] }

- name: { en: Holy Sword, fr: Épée sainte }
  type: spell
  icon: relic-blade
  level: 4
  automated: false
  notes:
    en: "Target yourself. Left to the GM: the weapon’s own powers sleep, and the spell ends a round after it leaves your hand."
    fr: "Ciblez-vous. Au MJ : les pouvoirs propres de l’arme dorment, et le sort cesse un round après qu’elle a quitté votre main."
  actions:
    - nature: spell
      school: evocation
      descriptors: [good]
      lists: [{ list: paladin, level: 4 }]
      components: [verbal, somatic]
      range: { type: reach }
      maxTargets: 1
      duration: { time: "@casterLevel rounds" }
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
            - { kind: shieldsMind, conditions: [charmed, dominated] }
            - { kind: hedge, when: ["foe:summoned", "!foe:alignment:good"] }
          follows: true
          feet: 10

- name: { en: Holy Word, fr: Parole sacrée }
  type: spell
  icon: shouting
  level: 7
  notes:
    en: It banishes only while you are on your home plane.
    fr: Il ne bannit que si vous êtes sur votre plan d’origine.
  actions:
    - nature: spell
      school: evocation
      descriptors: [good, sonic]
      lists: [{ list: cleric, level: 7 }, { list: goodDomain, level: 7 }]
      components: [verbal]
      range: { type: personal }
      area: { shape: spread, feet: 40 }
      affects: ["!foe:alignment:good", "@foe.level<=@casterLevel"]
      resistible: true
      effects:
        - { kind: condition, id: deafened, duration: 1d4 rounds }
        - { kind: condition, id: blinded, duration: 2d4 rounds, when: ["@foe.level<=@casterLevel-1"] }
        - { kind: condition, id: paralyzed, duration: 1d10 minutes, when: ["@foe.level<=@casterLevel-5"] }
        - { kind: destroy, outright: true, when: ["@foe.level<=@casterLevel-10", "!foe:type:construct"] }
        - kind: save
          type: will
          dc: "@dc+4"
          effects: [{ kind: condition, id: dismissed }]
          when: ["foe:subtype:extraplanar"]

- name: { en: Ice Storm, fr: Tempête de grêle }
  type: spell
  icon: snowing
  level: 4
  actions:
    - nature: spell
      school: evocation
      descriptors: [cold]
      lists:
        - { list: druid, level: 4 }
        - { list: sorcerer, level: 4 }
        - { list: wizard, level: 4 }
        - { list: waterDomain, level: 5 }
      components: [verbal, somatic, material, divineFocus]
      range: { type: long }
      area: { shape: burst, feet: 20 }
      resistible: true
      effects:
        - { kind: damage, amount: 3d6, type: bludgeoning }
        - { kind: damage, amount: 2d6, type: cold }
        - kind: zone
          traits: [{ kind: modifier, to: skill.listen, value: -4 }, { kind: quality, id: halfSpeed }]
          duration: 1 round

- name: { en: Imbue with Spell Ability, fr: Transfert de sorts }
  type: spell
  icon: magic-palm
  level: 4
  automated: false
  notes:
    en: "You lend prepared abjuration, divination or healing spells to a creature of Intelligence 5 and Wisdom 9: one of level 1, two from 3 Hit Dice, and one of level 2 as well from 5. This slot stays empty until they are cast."
    fr: "Vous prêtez des sorts préparés d’abjuration, de divination ou de guérison à une créature d’Intelligence 5 et de Sagesse 9 : un de niveau 1, deux dès 3 DV, plus un de niveau 2 dès 5. Cet emplacement reste vide jusqu’à leur emploi."
  actions:
    - nature: spell
      school: evocation
      lists: [{ list: cleric, level: 4 }, { list: magicDomain, level: 4 }]
      components: [verbal, somatic, divineFocus]
      activation: long
      time: 10 minutes
      range: { type: reach }
      maxTargets: 1
      duration: { permanent: true, dismissible: true }
      save: { type: will, harmless: true }
      resistible: true

- name: { en: Implosion, fr: Implosion }
  type: spell
  icon: implosion
  level: 9
  notes: { en: "One creature a round, and none twice.", fr: "Une créature par round, jamais deux fois la même." }
  actions:
    - nature: spell
      school: evocation
      lists: [{ list: cleric, level: 9 }, { list: destructionDomain, level: 9 }]
      components: [verbal, somatic]
      range: { type: close }
      maxTargets: 1
      affects: ["!foe:incorporeal", "!foe:gaseous"]
      duration: { concentration: true, time: 4 rounds }
      save: { type: fort }
      resistible: true
      effects: [{ kind: destroy, outright: true }, { kind: heldSpell }]
    - id: next
      name: { en: Next creature, fr: Créature suivante }
      when: [running]
      nature: spell
      school: evocation
      range: { type: close }
      maxTargets: 1
      affects: ["!foe:incorporeal", "!foe:gaseous"]
      save: { type: fort }
      resistible: true
      effects: [{ kind: destroy, outright: true }]

- name: { en: Interposing Hand, fr: Main interposée }
  type: spell
  icon: hand
  level: 5
  automated: false
  notes:
    en: "It stays between you and one foe: +4 AC against that foe, and half speed for it if it weighs a ton or less. The hand has AC 20 and your full hit points and saves."
    fr: "Elle reste entre vous et un adversaire : +4 à la CA contre lui, et demi-vitesse pour lui s’il pèse une tonne ou moins. La main a une CA de 20, vos points de vie maximaux et vos sauvegardes."
  actions:
    - nature: spell
      school: evocation
      descriptors: [force]
      lists: [{ list: sorcerer, level: 5 }, { list: wizard, level: 5 }]
      components: [verbal, somatic, focus]
      range: { type: medium }
      maxTargets: 0
      duration: { time: "@casterLevel rounds", dismissible: true }
      resistible: true

- name: { en: Invisibility Purge, fr: Négation de l’invisibilité }
  type: spell
  icon: all-seeing-eye
  level: 3
  actions:
    - nature: spell
      school: evocation
      lists: [{ list: cleric, level: 3 }]
      components: [verbal, somatic]
      range: { type: personal }
      duration: { time: "@casterLevel minutes", dismissible: true }
      effects:
        - kind: zone
          traits: [{ kind: revealed, when: ["!self:has:innateInvisibility"] }]
          follows: true
          feet: 5*@casterLevel

- name: { en: Light, fr: Lumière }
  type: spell
  icon: candle-flame
  level: 0
  notes: { en: Target whoever carries the object., fr: Ciblez le porteur de l’objet. }
  actions:
    - nature: spell
      school: evocation
      descriptors: [light]
      lists:
        - { list: bard, level: 0 }
        - { list: cleric, level: 0 }
        - { list: druid, level: 0 }
        - { list: sorcerer, level: 0 }
        - { list: wizard, level: 0 }
      components: [verbal, material, divineFocus]
      range: { type: reach }
      maxTargets: 1
      duration: { time: 10*@casterLevel minutes, dismissible: true }
      effects: [{ kind: buff, traits: [{ kind: light, bright: 20, dim: 40 }] }]

- name: { en: Lightning Bolt, fr: Éclair }
  type: spell
  icon: lightning-trio
  level: 3
  actions:
    - nature: spell
      school: evocation
      descriptors: [electricity]
      lists: [{ list: sorcerer, level: 3 }, { list: wizard, level: 3 }]
      components: [verbal, somatic, material]
      range: { type: fixed, feet: 120 }
      area: { shape: line, feet: 120 }
      save: { type: ref, onSuccess: half }
      resistible: true
      effects: [{ kind: damage, amount: "min(@casterLevel,10)d6", type: electricity }]

- name: { en: Mage’s Sword, fr: Épée de force }
  type: spell
  icon: winged-sword
  level: 7
  notes:
    en: It strikes once a round. Turning it on another target is a standard action.
    fr: Elle frappe une fois par round. Changer de cible est une action simple.
  actions:
    - nature: spell
      school: evocation
      descriptors: [force]
      lists: [{ list: sorcerer, level: 7 }, { list: wizard, level: 7 }]
      components: [verbal, somatic, focus]
      range: { type: close }
      duration: { time: "@casterLevel rounds", dismissible: true }
      attack: { threat: 19 }
      resistible: true
      effects:
        - { kind: ownAttack, bonus: "@casterLevel+@key+3" }
        - { kind: damage, amount: 4d6+3, type: force }
        - { kind: heldSpell }
    - id: strike
      name: { en: Strike again, fr: Frapper de nouveau }
      when: [running]
      nature: spell
      school: evocation
      descriptors: [force]
      activation: free
      range: { type: close }
      attack: { threat: 19 }
      resistible: true
      effects: [{ kind: ownAttack, bonus: "@casterLevel+@key+3" }, { kind: damage, amount: 4d6+3, type: force }]

- name: { en: Magic Missile, fr: Projectile magique }
  type: spell
  icon: missile-swarm
  level: 1
  actions:
    - nature: spell
      school: evocation
      descriptors: [force]
      lists: [{ list: sorcerer, level: 1 }, { list: wizard, level: 1 }]
      components: [verbal, somatic]
      range: { type: medium }
      maxTargets: 1
      resistible: true
      effects: [{ kind: damage, amount: "min(5,ceil(@casterLevel/2))d4+min(5,ceil(@casterLevel/2))", type: force }]
    - id: spread
      name: { en: Magic Missile (one for each target), fr: Projectile magique (un par cible) }
      nature: spell
      school: evocation
      descriptors: [force]
      components: [verbal, somatic]
      range: { type: medium }
      maxTargets: min(5,ceil(@casterLevel/2))
      apart: 15
      resistible: true
      effects: [{ kind: damage, amount: 1d4+1, type: force }]

- name: { en: Meteor Swarm, fr: Nuée de météores }
  type: spell
  icon: meteor-impact
  level: 9
  automated: false
  notes:
    en: "Four meteors: this is the first. A creature that one is thrown at and hits gets no save against its fire."
    fr: "Quatre météores : voici le premier. Une créature visée et touchée par l’un d’eux n’a pas de sauvegarde contre son feu."
  actions:
    - nature: spell
      school: evocation
      descriptors: [fire]
      lists: [{ list: sorcerer, level: 9 }, { list: wizard, level: 9 }]
      components: [verbal, somatic]
      range: { type: long }
      area: { shape: spread, feet: 40 }
      duration: { time: 1 round }
      save: { type: ref, onSuccess: half }
      resistible: true
      effects: [{ kind: damage, amount: 6d6, type: fire }, { kind: heldSpell }]
    - id: burst
      name: { en: Next meteor, fr: Météore suivant }
      when: [running]
      nature: spell
      school: evocation
      descriptors: [fire]
      activation: free
      range: { type: long }
      area: { shape: spread, feet: 40 }
      save: { type: ref, onSuccess: half }
      resistible: true
      effects: [{ kind: damage, amount: 6d6, type: fire }]
    - id: hit
      name: { en: Throw one at a creature, fr: Viser une créature }
      when: [running]
      nature: spell
      school: evocation
      descriptors: [fire]
      activation: free
      range: { type: long }
      attack: { ranged: true, touch: true }
      resistible: true
      effects: [{ kind: damage, amount: 2d6, type: bludgeoning }]

- name: { en: Miracle, fr: Miracle }
  type: spell
  icon: holy-symbol
  level: 9
  automated: false
  notes:
    en: It copies a cleric spell of level 8, or any other of level 7, at this spell’s DC, or undoes a harmful spell. A greater plea costs 5,000 XP, and must suit your deity.
    fr: Imite un sort de prêtre de niveau 8, ou tout autre de niveau 7, au DD de ce sort, ou défait un sort néfaste. Une requête plus grande coûte 5 000 PX et doit plaire à votre dieu.
  actions:
    - nature: spell
      school: evocation
      lists: [{ list: cleric, level: 9 }, { list: luckDomain, level: 9 }]
      components: [verbal, somatic]
      range: { type: unlimited }
      maxTargets: 0
      resistible: true

- name: { en: Order’s Wrath, fr: Courroux de l’ordre }
  type: spell
  icon: scales
  level: 4
  actions:
    - nature: spell
      school: evocation
      descriptors: [lawful]
      lists: [{ list: lawDomain, level: 4 }]
      components: [verbal, somatic]
      range: { type: medium }
      area: { shape: cube, feet: 30 }
      affects: ["!foe:alignment:lawful"]
      save: { type: will, onSuccess: half }
      resistible: true
      effects:
        - kind: damage
          amount: min(5,floor(@casterLevel/2))d8
          type: untyped
          when: ["foe:alignment:chaotic", "!foe:type:outsider"]
        - { kind: damage, amount: "min(5,floor(@casterLevel/2))d8/2", type: untyped, when: ["!foe:alignment:chaotic"] }
        - kind: damage
          amount: min(@casterLevel,10)d6
          type: untyped
          when: ["foe:alignment:chaotic", "foe:type:outsider"]
        - { kind: condition, id: dazed, duration: 1 round, when: ["foe:alignment:chaotic"] }

- name: { en: Polar Ray, fr: Rayon polaire }
  type: spell
  icon: ice-spear
  level: 8
  actions:
    - nature: spell
      school: evocation
      descriptors: [cold]
      lists: [{ list: sorcerer, level: 8 }, { list: wizard, level: 8 }]
      components: [verbal, somatic, focus]
      range: { type: close }
      attack: { ranged: true, touch: true }
      resistible: true
      effects: [{ kind: damage, amount: "min(@casterLevel,25)d6", type: cold }]

- name: { en: Prismatic Spray, fr: Rayons prismatiques }
  type: spell
  icon: rainbow-star
  level: 7
  automated: false
  notes:
    en: "Left to the GM: evasion, and the two rays of an 8. The violet ray sends its victim to another plane."
    fr: "Au MJ : l’esquive totale et les deux rayons d’un 8. Le rayon violet envoie sa victime dans un autre plan."
  actions:
    - nature: spell
      school: evocation
      lists: [{ list: sorcerer, level: 7 }, { list: wizard, level: 7 }]
      components: [verbal, somatic]
      range: { type: fixed, feet: 60 }
      area: { shape: cone, feet: 60 }
      resistible: true
      effects:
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
              onSuccess: [{ kind: abilityDamage, ability: con, amount: 1d6 }]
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

- name: { en: Produce Flame, fr: Flammes }
  type: spell
  icon: fire-spell-cast
  level: 1
  automated: false
  notes:
    en: It shines as a torch. Each attack also takes a minute off it.
    fr: La flamme éclaire comme une torche. Chaque attaque lui retire aussi une minute.
  actions:
    - nature: spell
      school: evocation
      descriptors: [fire]
      lists: [{ list: druid, level: 1 }, { list: fireDomain, level: 2 }]
      components: [verbal, somatic]
      range: { type: fixed, feet: 0 }
      maxTargets: 0
      duration: { time: "@casterLevel minutes", dismissible: true }
      resistible: true
      effects: [{ kind: heldSpell, uses: "@casterLevel" }]
    - id: touch
      name: { en: Touch, fr: Toucher }
      when: [running]
      nature: spell
      school: evocation
      descriptors: [fire]
      activation: attack
      range: { type: reach }
      attack: { touch: true, iterative: true }
      resistible: true
      effects: [{ kind: damage, amount: "1d6+min(@casterLevel,5)", type: fire }]
    - id: hurl
      name: { en: Hurl, fr: Lancer }
      when: [running]
      nature: spell
      school: evocation
      descriptors: [fire]
      activation: attack
      range: { type: fixed, feet: 120 }
      attack: { ranged: true, touch: true, iterative: true }
      resistible: true
      effects: [{ kind: damage, amount: "1d6+min(@casterLevel,5)", type: fire }]

- name: { en: Ray of Frost, fr: Rayon de givre }
  type: spell
  icon: ice-bolt
  level: 0
  actions:
    - nature: spell
      school: evocation
      descriptors: [cold]
      lists: [{ list: sorcerer, level: 0 }, { list: wizard, level: 0 }]
      components: [verbal, somatic]
      range: { type: close }
      attack: { ranged: true, touch: true }
      resistible: true
      effects: [{ kind: damage, amount: 1d3, type: cold }]

- name: { en: Resilient Sphere, fr: Sphère d’isolement }
  type: spell
  icon: bubble-field
  level: 4
  automated: false
  notes:
    en: Nothing passes in or out, but it can breathe. Only disintegrate, a targeted dispel or a rod of cancellation or negation breaks the sphere.
    fr: Rien n’entre ni ne sort, mais la cible respire. Seuls désintégration, une dissipation ciblée ou un sceptre d’annulation ou d’oblitération brisent la sphère.
  actions:
    - nature: spell
      school: evocation
      descriptors: [force]
      lists: [{ list: sorcerer, level: 4 }, { list: wizard, level: 4 }]
      components: [verbal, somatic, material]
      range: { type: close }
      maxTargets: 1
      duration: { time: "@casterLevel minutes", dismissible: true }
      save: { type: ref }
      resistible: true
      effects:
        - kind: buff
          traits: [{ kind: untouchable }, { kind: quality, id: immobile }, { kind: quality, id: noAttacks }]

- name: { en: Scorching Ray, fr: Rayon ardent }
  type: spell
  icon: fire-ray
  level: 2
  notes:
    en: The rays are dealt among the targets in turn.
    fr: Les rayons sont répartis tour à tour entre les cibles.
  actions:
    - nature: spell
      school: evocation
      descriptors: [fire]
      lists: [{ list: sorcerer, level: 2 }, { list: wizard, level: 2 }]
      components: [verbal, somatic]
      range: { type: close }
      maxTargets: min(3,floor((@casterLevel+1)/4))
      apart: 30
      shots: min(3,floor((@casterLevel+1)/4))
      attack: { ranged: true, touch: true }
      resistible: true
      effects: [{ kind: damage, amount: 4d6, type: fire }]

- name: { en: Searing Light, fr: Lumière brûlante }
  type: spell
  icon: sunbeams
  level: 3
  actions:
    - nature: spell
      school: evocation
      lists: [{ list: cleric, level: 3 }, { list: sunDomain, level: 3 }]
      components: [verbal, somatic]
      range: { type: medium }
      attack: { ranged: true, touch: true }
      resistible: true
      variants:
        - id: anyTarget
          name: { en: Any target, fr: Cible ordinaire }
          effects:
            - { kind: damage, amount: "min(5,floor(@casterLevel/2))d8", type: untyped, when: ["foe:state:living"] }
            - { kind: damage, amount: "min(@casterLevel,10)d6", type: untyped, when: ["foe:type:undead"] }
            - { kind: damage, amount: "min(5,floor(@casterLevel/2))d6", type: untyped, when: ["foe:type:construct"] }
        - id: undeadThatLightHarms
          name: { en: Undead that light harms, fr: Mort-vivant vulnérable à la lumière }
          effects: [{ kind: damage, amount: "min(@casterLevel,10)d8", type: untyped, when: ["foe:type:undead"] }]

- name: { en: Sending, fr: Communication à distance }
  type: spell
  icon: envelope
  level: 5
  automated: false
  notes:
    en: Someone whom you know gets 25 words, and can answer as briefly. Across planes it fails one time in twenty.
    fr: Une personne connue reçoit 25 mots et peut répondre de même. D’un plan à l’autre, le sort échoue une fois sur vingt.
  actions:
    - nature: spell
      school: evocation
      lists: [{ list: cleric, level: 4 }, { list: sorcerer, level: 5 }, { list: wizard, level: 5 }]
      components: [verbal, somatic, material, divineFocus]
      activation: long
      time: 10 minutes
      range: { type: unlimited }
      maxTargets: 1
      duration: { time: 1 round }

- name: { en: Shatter, fr: Fracassement }
  type: spell
  icon: shatter
  level: 2
  automated: false
  notes:
    en: The damage is for a crystalline creature. Otherwise it breaks plain glass and pottery within 5 ft. (up to 1 lb. a level each), or one plain object of 10 lb. a level (Will negates).
    fr: Les dégâts valent pour une créature cristalline. Sinon, il brise verre et poterie ordinaires à 1,5 m (500 g par niveau chacun), ou un objet ordinaire de 5 kg par niveau (Volonté annule).
  actions:
    - nature: spell
      school: evocation
      descriptors: [sonic]
      lists:
        - { list: bard, level: 2 }
        - { list: chaosDomain, level: 2 }
        - { list: cleric, level: 2 }
        - { list: destructionDomain, level: 2 }
        - { list: sorcerer, level: 2 }
        - { list: wizard, level: 2 }
      components: [verbal, somatic, material, divineFocus]
      range: { type: close }
      maxTargets: 1
      save: { type: fort, onSuccess: half, objects: true }
      resistible: true
      effects: [{ kind: damage, amount: "min(@casterLevel,10)d6", type: sonic }]

- name: { en: Shocking Grasp, fr: Décharge électrique }
  type: spell
  icon: lightning-arc
  level: 1
  actions:
    - nature: spell
      school: evocation
      descriptors: [electricity]
      lists: [{ list: sorcerer, level: 1 }, { list: wizard, level: 1 }]
      components: [verbal, somatic]
      range: { type: reach }
      attack: { touch: true }
      resistible: true
      variants:
        - { id: plain, name: { en: Target without metal armour, fr: Cible sans armure métallique } }
        - id: metal
          name: { en: Target in metal armour, fr: Cible en armure métallique }
          attack: { touch: true, bonus: 3 }
      effects: [{ kind: damage, amount: "min(@casterLevel,5)d6", type: electricity }]

- name: { en: Shout, fr: Cri }
  type: spell
  icon: shouting
  level: 4
  actions:
    - nature: spell
      school: evocation
      descriptors: [sonic]
      lists: [{ list: bard, level: 4 }, { list: sorcerer, level: 4 }, { list: wizard, level: 4 }]
      components: [verbal]
      range: { type: fixed, feet: 30 }
      area: { shape: cone, feet: 30 }
      save: { type: fort, onSuccess: half, objects: true }
      resistible: true
      variants:
        - id: creaturesOfFlesh
          name: { en: Creatures of flesh, fr: Créatures ordinaires }
          effects: [{ kind: damage, amount: 5d6, type: sonic }, { kind: condition, id: deafened, duration: 2d6 rounds }]
        - id: crystallineCreatures
          name: { en: Crystalline creatures, fr: Créatures cristallines }
          effects:
            - { kind: damage, amount: "min(@casterLevel,15)d6", type: sonic }
            - { kind: condition, id: deafened, duration: 2d6 rounds }

- name: { en: Sound Burst, fr: Cacophonie }
  type: spell
  icon: sonic-boom
  level: 2
  actions:
    - nature: spell
      school: evocation
      descriptors: [sonic]
      lists: [{ list: bard, level: 2 }, { list: cleric, level: 2 }]
      components: [verbal, somatic, focus, divineFocus]
      range: { type: close }
      area: { shape: spread, feet: 10 }
      save: { type: fort, onSuccess: partial, objects: true }
      resistible: true
      effects:
        - { kind: damage, amount: 1d8, type: sonic }
        - { kind: condition, id: stunned, duration: 1 round, when: ["!saved", "!foe:deafened"] }

- name: { en: Spiritual Weapon, fr: Arme spirituelle }
  type: spell
  icon: winged-sword
  level: 2
  notes:
    en: It strikes each round, with a full attack’s blows once it has stayed on a target; turning it on another is a move action. Give it the critical of your deity’s weapon.
    fr: Elle frappe chaque round, à outrance si elle reste sur sa cible ; en changer est une action de mouvement. Donnez-lui le critique de l’arme de votre dieu.
  actions:
    - nature: spell
      school: evocation
      descriptors: [force]
      lists: [{ list: cleric, level: 2 }, { list: warDomain, level: 2 }]
      components: [verbal, somatic, divineFocus]
      range: { type: medium }
      duration: { time: "@casterLevel rounds", dismissible: true }
      attack: { iterative: true }
      resistible: true
      effects:
        - { kind: ownAttack, bonus: "@baseAttack+@wis" }
        - { kind: damage, amount: "1d8+min(5,floor(@casterLevel/3))", type: force }
        - { kind: heldSpell }
    - id: strike
      name: { en: Strike again, fr: Frapper de nouveau }
      when: [running]
      nature: spell
      school: evocation
      descriptors: [force]
      activation: free
      range: { type: medium }
      attack: { iterative: true }
      resistible: true
      effects:
        - { kind: ownAttack, bonus: "@baseAttack+@wis" }
        - { kind: damage, amount: "1d8+min(5,floor(@casterLevel/3))", type: force }

- name: { en: Sunbeam, fr: Rayon de soleil }
  type: spell
  icon: sunbeams
  level: 7
  automated: false
  notes:
    en: "Left to the GM: fungi suffer as undead do, a creature that sunlight harms takes double, and such an undead is destroyed if it fails."
    fr: "Au MJ : les champignons souffrent comme les morts-vivants, une créature que le soleil blesse subit le double, et un tel mort-vivant est détruit s’il échoue."
  actions:
    - nature: spell
      school: evocation
      descriptors: [light]
      lists: [{ list: druid, level: 7 }, { list: sunDomain, level: 7 }]
      components: [verbal, somatic, divineFocus]
      range: { type: fixed, feet: 60 }
      maxTargets: 0
      duration: { time: "@casterLevel rounds" }
      save: { type: ref, onSuccess: half }
      resistible: true
      effects: [{ kind: heldSpell, uses: "min(6,floor(@casterLevel/3))" }]
    - id: beam
      name: { en: Beam, fr: Rayon }
      when: [running]
      nature: spell
      school: evocation
      descriptors: [light]
      range: { type: fixed, feet: 60 }
      area: { shape: line, feet: 60 }
      save: { type: ref, onSuccess: half }
      resistible: true
      effects:
        - { kind: damage, amount: 4d6, type: untyped, when: ["!foe:type:undead", "!foe:type:ooze"] }
        - { kind: damage, amount: "min(@casterLevel,20)d6", type: untyped, when: ["foe:type:undead|foe:type:ooze"] }
        - { kind: condition, id: blinded }

- name: { en: Sunburst, fr: Explosion de lumière }
  type: spell
  icon: sun
  level: 8
  automated: false
  notes:
    en: "Left to the GM: fungi suffer as undead do, a creature that sunlight harms takes double, and such an undead is destroyed if it fails. It ends lesser darkness spells."
    fr: "Au MJ : les champignons souffrent comme les morts-vivants, une créature que le soleil blesse subit le double, et un tel mort-vivant est détruit s’il échoue. Met fin aux sorts d’obscurité de niveau inférieur."
  actions:
    - nature: spell
      school: evocation
      descriptors: [light]
      lists:
        - { list: druid, level: 8 }
        - { list: sorcerer, level: 8 }
        - { list: wizard, level: 8 }
        - { list: sunDomain, level: 8 }
      components: [verbal, somatic, material, divineFocus]
      range: { type: long }
      area: { shape: burst, feet: 80 }
      save: { type: ref, onSuccess: half }
      resistible: true
      effects:
        - { kind: damage, amount: 6d6, type: untyped, when: ["!foe:type:undead", "!foe:type:ooze"] }
        - { kind: damage, amount: "min(@casterLevel,25)d6", type: untyped, when: ["foe:type:undead|foe:type:ooze"] }
        - { kind: condition, id: blinded }

- name: { en: Sympathetic Vibration, fr: Résonance }
  type: spell
  icon: earth-crack
  level: 6
  automated: false
  notes:
    en: A free-standing structure takes 2d10 a round, ignoring hardness.
    fr: Une structure isolée subit 2d10 dégâts par round, sans tenir compte de sa solidité.
  actions:
    - nature: spell
      school: evocation
      descriptors: [sonic]
      lists: [{ list: bard, level: 6 }]
      components: [verbal, somatic, focus]
      activation: long
      time: 10 minutes
      range: { type: reach }
      maxTargets: 0
      duration: { time: "@casterLevel rounds" }
      resistible: true

- name: { en: Telekinetic Sphere, fr: Sphère téléguidée }
  type: spell
  icon: bubble-field
  level: 8
  automated: false
  notes:
    en: Nothing passes in or out, but it can breathe. Only disintegrate, a targeted dispel or a rod of cancellation or negation breaks the sphere. By concentrating you move it 30 ft. a round, with up to 5,000 lb. inside.
    fr: Rien n’entre ni ne sort, mais la cible respire. Seuls désintégration, une dissipation ciblée ou un sceptre d’annulation ou d’oblitération brisent la sphère. En vous concentrant, vous la déplacez de 9 m par round, avec 2 500 kg au plus.
  actions:
    - nature: spell
      school: evocation
      descriptors: [force]
      lists: [{ list: sorcerer, level: 8 }, { list: wizard, level: 8 }]
      components: [verbal, somatic, material]
      range: { type: close }
      maxTargets: 1
      duration: { time: "@casterLevel minutes", dismissible: true }
      save: { type: ref, objects: true }
      resistible: true
      effects:
        - kind: buff
          traits: [{ kind: untouchable }, { kind: quality, id: immobile }, { kind: quality, id: noAttacks }]

- name: { en: Tiny Hut, fr: Abri }
  type: spell
  icon: camping-tent
  level: 3
  automated: false
  notes:
    en: A dome keeps ten creatures warm, dry and unseen, and they see out. Missiles and spells pass. It ends if you leave.
    fr: Un dôme garde dix créatures au chaud, au sec et hors de vue, sans les empêcher de voir. Projectiles et sorts passent. Il cesse si vous sortez.
  actions:
    - nature: spell
      school: evocation
      descriptors: [force]
      lists: [{ list: bard, level: 3 }, { list: sorcerer, level: 3 }, { list: wizard, level: 3 }]
      components: [verbal, somatic, material]
      range: { type: personal }
      area: { shape: burst, feet: 20 }
      maxTargets: 0
      duration: { time: 2*@casterLevel hours, dismissible: true }

- name: { en: Unhallow, fr: Sanctification maléfique }
  type: spell
  icon: pentagram-rose
  level: 5
  automated: false
  notes:
    en: The site has a magic circle against good. Turning undead there takes −4, and rebuking them has +4. One ward or blessing can be tied to it for a year, at 1,000 gp a spell level.
    fr: Le lieu bénéficie d’un cercle magique contre le Bien. Le renvoi des morts-vivants y subit −4, leur intimidation a +4. Un sort de garde ou de bénédiction peut y être lié un an, pour 1 000 po par niveau de sort.
  actions:
    - nature: spell
      school: evocation
      descriptors: [evil]
      lists: [{ list: cleric, level: 5 }, { list: druid, level: 5 }]
      components: [verbal, somatic, material]
      materialCost: 1000
      activation: long
      time: 24 hours
      range: { type: reach }
      area: { shape: burst, feet: 40 }
      maxTargets: 0

- name: { en: Unholy Blight, fr: Ténèbres maudites }
  type: spell
  icon: evil-moon
  level: 4
  actions:
    - nature: spell
      school: evocation
      descriptors: [evil]
      lists: [{ list: evilDomain, level: 4 }]
      components: [verbal, somatic]
      range: { type: medium }
      area: { shape: spread, feet: 20 }
      affects: ["!foe:alignment:evil"]
      save: { type: will, onSuccess: half }
      resistible: true
      effects:
        - kind: damage
          amount: min(5,floor(@casterLevel/2))d8
          type: untyped
          when: ["foe:alignment:good", "!foe:type:outsider"]
        - { kind: damage, amount: "min(5,floor(@casterLevel/2))d8/2", type: untyped, when: ["!foe:alignment:good"] }
        - kind: damage
          amount: min(@casterLevel,10)d6
          type: untyped
          when: ["foe:alignment:good", "foe:type:outsider"]
        - { kind: condition, id: sickened, duration: 1d4 rounds, when: ["foe:alignment:good"] }

- name: { en: Wall of Fire, fr: Mur de feu }
  type: spell
  icon: fire-wave
  level: 4
  automated: false
  notes:
    en: An opaque wall 20 ft. long a level, or a ring. One side gives off heat on each of your turns. 20 cold damage in a round puts out 5 ft. of it. Draw it on the scene.
    fr: Un mur opaque de 6 m par niveau, ou un anneau. Une face rayonne à chacun de vos tours. 20 dégâts de froid en un round en éteignent 1,5 m. Dessinez-le sur la scène.
  actions:
    - nature: spell
      school: evocation
      descriptors: [fire]
      lists:
        - { list: druid, level: 5 }
        - { list: fireDomain, level: 4 }
        - { list: sorcerer, level: 4 }
        - { list: wizard, level: 4 }
      components: [verbal, somatic, material, divineFocus]
      range: { type: medium }
      maxTargets: 0
      duration: { concentration: true, extra: "@casterLevel rounds" }
      resistible: true
    - id: cross
      name: { en: A creature passes through, fr: Une créature traverse }
      when: [running]
      nature: spell
      school: evocation
      descriptors: [fire]
      activation: free
      resistible: true
      effects:
        - { kind: damage, amount: "2d6+min(@casterLevel,20)", type: fire, when: ["!foe:type:undead"] }
        - { kind: damage, amount: "2*(2d6+min(@casterLevel,20))", type: fire, when: ["foe:type:undead"] }
    - id: near
      name: { en: "Heat, within 10 ft.", fr: "Chaleur, à 3 m" }
      when: [running]
      nature: spell
      school: evocation
      descriptors: [fire]
      activation: free
      resistible: true
      effects:
        - { kind: damage, amount: 2d4, type: fire, when: ["!foe:type:undead"] }
        - { kind: damage, amount: 2*(2d4), type: fire, when: ["foe:type:undead"] }
    - id: far
      name: { en: "Heat, within 20 ft.", fr: "Chaleur, à 6 m" }
      when: [running]
      nature: spell
      school: evocation
      descriptors: [fire]
      activation: free
      resistible: true
      effects:
        - { kind: damage, amount: 1d4, type: fire, when: ["!foe:type:undead"] }
        - { kind: damage, amount: 2*(1d4), type: fire, when: ["foe:type:undead"] }

- name: { en: Wall of Force, fr: Mur de force }
  type: spell
  icon: brick-wall
  level: 5
  automated: false
  notes:
    en: An unseen, flat wall, a 10 ft. square a level, stops bodies, spells and breath, but not gazes or teleporting. No damage harms it. It cannot be dispelled; disintegrate ends it. Draw it on the scene.
    fr: Un mur plat invisible, d’un carré de 3 m par niveau, arrête corps, sorts et souffles, mais ni regards ni téléportation. Aucun dégât ne l’entame. Il ne se dissipe pas ; désintégration le détruit. Dessinez-le sur la scène.
  actions:
    - nature: spell
      school: evocation
      descriptors: [force]
      lists: [{ list: sorcerer, level: 5 }, { list: wizard, level: 5 }]
      components: [verbal, somatic, material]
      range: { type: close }
      maxTargets: 0
      duration: { time: "@casterLevel rounds", dismissible: true }

- name: { en: Wall of Ice, fr: Mur de glace }
  type: spell
  icon: ice-cube
  level: 4
  automated: false
  notes:
    en: A 10 ft. square a level, or a dome, with 3 hit points a level for each square (Strength DC 15 + your level). A creature beside it spoils it with a Reflex save as it forms. Draw it on the scene.
    fr: Un carré de 3 m par niveau, ou un dôme, de 3 pv par niveau et par carré (Force DD 15 + votre niveau). Une créature adjacente l’empêche de se former par un jet de Réflexes. Dessinez-le sur la scène.
  actions:
    - nature: spell
      school: evocation
      descriptors: [cold]
      lists: [{ list: sorcerer, level: 4 }, { list: wizard, level: 4 }]
      components: [verbal, somatic, material]
      range: { type: medium }
      maxTargets: 0
      duration: { time: "@casterLevel minutes" }
      save: { type: ref }
      resistible: true
    - id: cross
      name: { en: A creature crosses a breach, fr: Une créature franchit une brèche }
      when: [running]
      nature: spell
      school: evocation
      descriptors: [cold]
      activation: free
      resistible: true
      effects: [{ kind: damage, amount: 1d6+@casterLevel, type: cold }]

- name: { en: Whirlwind, fr: Cyclone }
  type: spell
  icon: tornado
  level: 8
  automated: false
  notes:
    en: A cyclone 10 ft. wide at its foot moves 60 ft. a round as you direct, as a standard action. You can set down those that it carries.
    fr: Un cyclone de 3 m à la base se déplace de 18 m par round à votre gré, par une action simple. Vous pouvez déposer ceux qu’il emporte.
  actions:
    - nature: spell
      school: evocation
      descriptors: [air]
      lists: [{ list: airDomain, level: 8 }, { list: druid, level: 8 }]
      components: [verbal, somatic, divineFocus]
      range: { type: long }
      maxTargets: 0
      duration: { time: "@casterLevel rounds", dismissible: true }
      save: { type: ref }
      resistible: true
    - id: cross
      name: { en: It meets a creature, fr: Il atteint une créature }
      when: [running]
      nature: spell
      school: evocation
      descriptors: [air]
      activation: free
      affects: ["@foe.size<=1"]
      save: { type: ref }
      resistible: true
      effects:
        - { kind: damage, amount: 3d6, type: bludgeoning }
        - kind: save
          type: ref
          dc: "@dc"
          effects:
            - kind: buff
              duration: "@casterLevel rounds"
              traits:
                - { kind: quality, id: immobile }
                - { kind: everyRound, effects: [{ kind: damage, amount: 1d8, type: bludgeoning }] }
              name: { en: Borne by the cyclone, fr: Emporté par le cyclone }
          when: ["@foe.size<=0"]

- name: { en: Wind Wall, fr: Mur de vent }
  type: spell
  icon: windy-stripes
  level: 3
  automated: false
  notes:
    en: 10 ft. long and 5 ft. high a level, it stops arrows, bolts, gases and Small or smaller fliers. Other light missiles miss 30% of the time. Draw it on the scene.
    fr: Long de 3 m et haut de 1,5 m par niveau, il arrête flèches, carreaux, gaz et créatures volantes de taille P ou moins. Les autres projectiles légers ratent dans 30 % des cas. Dessinez-le sur la scène.
  actions:
    - nature: spell
      school: evocation
      descriptors: [air]
      lists:
        - { list: airDomain, level: 2 }
        - { list: cleric, level: 3 }
        - { list: druid, level: 3 }
        - { list: ranger, level: 2 }
        - { list: sorcerer, level: 3 }
        - { list: wizard, level: 3 }
      components: [verbal, somatic, material, divineFocus]
      range: { type: medium }
      maxTargets: 0
      duration: { time: "@casterLevel rounds" }
      resistible: true

- name: { en: Word of Chaos, fr: Parole du Chaos }
  type: spell
  icon: shouting
  level: 7
  notes:
    en: It banishes only while you are on your home plane.
    fr: Il ne bannit que si vous êtes sur votre plan d’origine.
  actions:
    - nature: spell
      school: evocation
      descriptors: [chaotic, sonic]
      lists: [{ list: chaosDomain, level: 7 }, { list: cleric, level: 7 }]
      components: [verbal]
      range: { type: personal }
      area: { shape: spread, feet: 40 }
      affects: ["!foe:alignment:chaotic", "@foe.level<=@casterLevel"]
      resistible: true
      effects:
        - { kind: condition, id: deafened, duration: 1d4 rounds }
        - { kind: condition, id: stunned, duration: 1 round, when: ["@foe.level<=@casterLevel-1"] }
        - { kind: condition, id: confused, duration: 1d10 minutes, when: ["@foe.level<=@casterLevel-5"] }
        - { kind: destroy, outright: true, when: ["@foe.level<=@casterLevel-10", "!foe:type:construct"] }
        - kind: save
          type: will
          dc: "@dc+4"
          effects: [{ kind: condition, id: dismissed }]
          when: ["foe:subtype:extraplanar"]
