- { from: dnd35.spell.alarm }
- from: dnd35.spell.antilifeShell
  notes:
    en: Living creatures cannot enter, apart from outsiders. It breaks if you push it against one.
    fr: Les créatures vivantes ne peuvent entrer, hormis les Extérieurs. La coquille se brise si vous la pressez contre l’une d’elles.
  actions:
    - lists: [{ list: cleric, level: 6 }, { list: druid, level: 6 }, { list: animalDomain, level: 6 }]
      duration: { time: "@casterLevel minutes", dismissible: true }

- from: dnd35.spell.antimagicField
  actions:
    - lists:
        - { list: cleric, level: 8 }
        - { list: sorcerer, level: 6 }
        - { list: wizard, level: 6 }
        - { list: magicDomain, level: 6 }
        - { list: protectionDomain, level: 6 }

- from: dnd35.spell.antiplantShell
  actions:
    - { duration: { time: "@casterLevel minutes", dismissible: true } }

- from: dnd35.spell.arcaneLock
  notes:
    en: It locks a door or chest to all but you, and adds 10 to the DC to break it or pick it (DC 20 if it has no lock). Knock lifts it for 10 minutes.
    fr: Verrouille une porte ou un coffre pour tout autre que vous, et ajoute 10 au DD pour l’enfoncer ou le crocheter (DD 20 sans serrure). Déblocage le lève 10 minutes.

- from: dnd35.spell.atonement
  notes:
    en: A truly penitent creature regains its alignment or its lost class powers, or freely takes your alignment. For wilful misdeeds it costs 2,500 gp.
    fr: Une créature sincèrement repentante retrouve son alignement ou ses pouvoirs de classe, ou adopte librement votre alignement. Pour des fautes délibérées, il en coûte 2 500 po.

- { from: dnd35.spell.banishment }
- from: dnd35.spell.breakEnchantment
  actions:
    - lists:
        - { list: bard, level: 4 }
        - { list: cleric, level: 5 }
        - { list: paladin, level: 4 }
        - { list: sorcerer, level: 5 }
        - { list: wizard, level: 5 }
        - { list: liberationDomain, level: 5 }
        - { list: luckDomain, level: 5 }

- from: dnd35.spell.cloakOfChaos
  actions:
    - lists: [{ list: cleric, level: 8 }, { list: chaosDomain, level: 8 }]
      effects:
        - kind: buff
          traits:
            - { kind: modifier, to: ac, value: 4, type: deflection }
            - { kind: modifier, to: save, value: 4, type: resistance }
            - { kind: spellResistance, amount: 25, when: ["foe:alignment:lawful|descriptor:lawful"] }
            - { kind: immunity, to: [charmed, dominated], when: ["foe:alignment:lawful"] }
            - kind: backlash
              effects:
                - { kind: save, type: will, dc: "@dc", effects: [{ kind: condition, id: confused, duration: 1 round }] }
              when: ["foe:alignment:lawful"]

- { from: dnd35.spell.dimensionalAnchor }
- { from: dnd35.spell.dimensionalLock }
- from: dnd35.spell.dismissal
  actions:
    - { effects: [{ kind: condition, id: dismissed }] }

- from: dnd35.spell.dispelChaos
  actions:
    - { lists: [{ list: cleric, level: 5 }, { list: paladin, level: 4 }, { list: lawDomain, level: 5 }] }

- from: dnd35.spell.dispelEvil
  actions:
    - { lists: [{ list: cleric, level: 5 }, { list: paladin, level: 4 }, { list: goodDomain, level: 5 }] }

- { from: dnd35.spell.dispelGood }
- from: dnd35.spell.dispelLaw
  actions:
    - { lists: [{ list: cleric, level: 5 }, { list: chaosDomain, level: 5 }] }

- name: { en: Dispel Magic, fr: Dissipation de la magie }
  type: spell
  icon: magic-swirl
  level: 3
  automated: false
  notes:
    en: "Left to the GM: counterspelling, and stilling a magic item for 1d4 rounds."
    fr: "Au MJ : le contresort, et la mise en sommeil d’un objet magique pour 1d4 rounds."
  actions:
    - nature: spell
      school: abjuration
      lists:
        - { list: bard, level: 3 }
        - { list: cleric, level: 3 }
        - { list: druid, level: 4 }
        - { list: paladin, level: 3 }
        - { list: sorcerer, level: 3 }
        - { list: wizard, level: 3 }
        - { list: magicDomain, level: 3 }
      components: [verbal, somatic]
      range: { type: medium }
      maxTargets: 1
      effects: [{ kind: dispel, bonus: "@casterLevel", most: 1 }]

- { from: dnd35.spell.endureElements }
- from: dnd35.spell.entropicShield
  actions:
    - { lists: [{ list: cleric, level: 1 }] }

- from: dnd35.spell.explosiveRunes
  actions:
    - { lists: [{ list: sorcerer, level: 3 }, { list: wizard, level: 3 }, { list: runeDomain, level: 4 }] }

- { from: dnd35.spell.fireTrap }
- { from: dnd35.spell.forbiddance }
- from: dnd35.spell.freedom
  actions:
    - lists: [{ list: sorcerer, level: 9 }, { list: wizard, level: 9 }, { list: liberationDomain, level: 9 }]
      effects:
        - kind: lift
          descriptors: [hindering]
          conditions: [paralyzed, petrified, asleep, stunned, entangled, pinned, grappled]

- from: dnd35.spell.freedomOfMovement
  actions:
    - lists:
        - { list: bard, level: 4 }
        - { list: cleric, level: 4 }
        - { list: druid, level: 4 }
        - { list: ranger, level: 4 }
        - { list: liberationDomain, level: 4 }
        - { list: luckDomain, level: 4 }
      effects:
        - { kind: buff, traits: [{ kind: immunity, to: [paralysis, hindering, entangled, pinned, grappled] }] }
        - { kind: suppress, descriptors: [paralysis, hindering] }

- { from: dnd35.spell.globeOfInvulnerability }
- from: dnd35.spell.glyphOfWarding
  actions:
    - { lists: [{ list: cleric, level: 3 }, { list: runeDomain, level: 3 }] }

- from: dnd35.spell.greaterDispelMagic
  actions:
    - lists:
        - { list: bard, level: 5 }
        - { list: cleric, level: 6 }
        - { list: druid, level: 6 }
        - { list: sorcerer, level: 6 }
        - { list: wizard, level: 6 }
        - { list: liberationDomain, level: 6 }
      effects:
        - { kind: dispel, bonus: "@casterLevel", most: floor(@casterLevel/4) }
        - { kind: lift, descriptors: [curse], bonus: "@casterLevel", against: save }
    - { id: area, effects: [{ kind: dispel, bonus: "@casterLevel", most: 1 }] }

- from: dnd35.spell.greaterGlyphOfWarding
  actions:
    - { lists: [{ list: cleric, level: 6 }, { list: runeDomain, level: 6 }], materialCost: 200 }

- { from: dnd35.spell.greaterSpellImmunity }
- { from: dnd35.spell.guardsAndWards }
- { from: dnd35.spell.hideFromAnimals, name: { en: Hide from Animals, fr: Invisibilité pour les animaux } }
- { from: dnd35.spell.hideFromUndead, name: { en: Hide from Undead, fr: Invisibilité pour les morts-vivants } }
- { from: dnd35.spell.holdPortal }
- from: dnd35.spell.holyAura
  actions:
    - lists: [{ list: cleric, level: 8 }, { list: gloryDomain, level: 8 }, { list: goodDomain, level: 8 }]
      effects:
        - kind: buff
          traits:
            - { kind: modifier, to: ac, value: 4, type: deflection }
            - { kind: modifier, to: save, value: 4, type: resistance }
            - { kind: spellResistance, amount: 25, when: ["foe:alignment:evil|descriptor:evil"] }
            - { kind: immunity, to: [charmed, dominated], when: ["foe:alignment:evil"] }
            - kind: backlash
              effects: [{ kind: save, type: fort, dc: "@dc", effects: [{ kind: condition, id: blinded }] }]
              when: ["foe:alignment:evil"]

- { from: dnd35.spell.imprisonment }
- { from: dnd35.spell.lesserGlobeOfInvulnerability }
- from: dnd35.spell.magesDisjunction
  notes:
    en: "Left to the GM: each magic item’s Will save, or it sleeps for a minute a level (a natural 1 destroys it), and artifacts."
    fr: "Au MJ : le jet de Volonté de chaque objet magique, qui sinon s’éteint une minute par niveau (un 1 naturel le détruit), et les artefacts."
  actions:
    - { lists: [{ list: sorcerer, level: 9 }, { list: wizard, level: 9 }, { list: magicDomain, level: 9 }] }

- { from: dnd35.spell.magesPrivateSanctum }
- from: dnd35.spell.magicCircleAgainstChaos
  name: { en: Magic Circle against Chaos, fr: Cercle magique contre le Chaos }
  actions:
    - lists:
        - { list: cleric, level: 3 }
        - { list: paladin, level: 3 }
        - { list: sorcerer, level: 3 }
        - { list: wizard, level: 3 }
        - { list: lawDomain, level: 3 }
      effects:
        - kind: zone
          traits:
            - { kind: modifier, to: ac, value: 2, type: deflection, when: ["foe:alignment:chaotic"] }
            - { kind: modifier, to: save, value: 2, type: resistance, when: ["foe:alignment:chaotic"] }
            - { kind: immunity, to: [charmed, dominated], when: ["foe:alignment:chaotic"] }
            - { kind: hedge, when: ["foe:summoned", "foe:alignment:chaotic"] }
          follows: true
          feet: 10

- from: dnd35.spell.magicCircleAgainstEvil
  name: { en: Magic Circle against Evil, fr: Cercle magique contre le Mal }
  actions:
    - lists:
        - { list: cleric, level: 3 }
        - { list: paladin, level: 3 }
        - { list: sorcerer, level: 3 }
        - { list: wizard, level: 3 }
        - { list: goodDomain, level: 3 }
      effects:
        - kind: zone
          traits:
            - { kind: modifier, to: ac, value: 2, type: deflection, when: ["foe:alignment:evil"] }
            - { kind: modifier, to: save, value: 2, type: resistance, when: ["foe:alignment:evil"] }
            - { kind: immunity, to: [charmed, dominated], when: ["foe:alignment:evil"] }
            - { kind: hedge, when: ["foe:summoned", "foe:alignment:evil"] }
          follows: true
          feet: 10

- from: dnd35.spell.magicCircleAgainstGood
  name: { en: Magic Circle against Good, fr: Cercle magique contre le Bien }
  actions:
    - lists:
        - { list: cleric, level: 3 }
        - { list: sorcerer, level: 3 }
        - { list: wizard, level: 3 }
        - { list: evilDomain, level: 3 }
      effects:
        - kind: zone
          traits:
            - { kind: modifier, to: ac, value: 2, type: deflection, when: ["foe:alignment:good"] }
            - { kind: modifier, to: save, value: 2, type: resistance, when: ["foe:alignment:good"] }
            - { kind: immunity, to: [charmed, dominated], when: ["foe:alignment:good"] }
            - { kind: hedge, when: ["foe:summoned", "foe:alignment:good"] }
          follows: true
          feet: 10

- from: dnd35.spell.magicCircleAgainstLaw
  name: { en: Magic Circle against Law, fr: Cercle magique contre la Loi }
  actions:
    - lists:
        - { list: cleric, level: 3 }
        - { list: sorcerer, level: 3 }
        - { list: wizard, level: 3 }
        - { list: chaosDomain, level: 3 }
      effects:
        - kind: zone
          traits:
            - { kind: modifier, to: ac, value: 2, type: deflection, when: ["foe:alignment:lawful"] }
            - { kind: modifier, to: save, value: 2, type: resistance, when: ["foe:alignment:lawful"] }
            - { kind: immunity, to: [charmed, dominated], when: ["foe:alignment:lawful"] }
            - { kind: hedge, when: ["foe:summoned", "foe:alignment:lawful"] }
          follows: true
          feet: 10

- from: dnd35.spell.mindBlank
  actions:
    - lists:
        - { list: sorcerer, level: 8 }
        - { list: wizard, level: 8 }
        - { list: liberationDomain, level: 8 }
        - { list: protectionDomain, level: 8 }
      effects:
        - kind: buff
          traits:
            - { kind: immunity, to: [scrying, divination] }
            - { kind: modifier, to: save, value: 8, type: resistance, when: ["descriptor:mindAffecting"] }

- { from: dnd35.spell.nondetection }
- { from: dnd35.spell.obscureObject }
- from: dnd35.spell.prismaticSphere
  actions:
    - lists:
        - { list: sorcerer, level: 9 }
        - { list: wizard, level: 9 }
        - { list: artificeDomain, level: 9 }
        - { list: protectionDomain, level: 9 }
        - { list: sunDomain, level: 9 }
    - id: cross
      effects:
        - kind: save
          type: ref
          dc: "@dc"
          effects: [{ kind: damage, amount: 20, type: fire }]
          onSuccess: [{ kind: damage, amount: 10, type: fire }]
        - kind: save
          type: ref
          dc: "@dc"
          effects: [{ kind: damage, amount: 40, type: acid }]
          onSuccess: [{ kind: damage, amount: 20, type: acid }]
        - kind: save
          type: ref
          dc: "@dc"
          effects: [{ kind: damage, amount: 80, type: electricity }]
          onSuccess: [{ kind: damage, amount: 40, type: electricity }]
        - kind: save
          type: fort
          dc: "@dc"
          descriptors: [poison]
          effects: [{ kind: destroy, outright: true }]
          onSuccess: [{ kind: abilityDamage, ability: con, amount: 1 }]
        - { kind: save, type: fort, dc: "@dc", effects: [{ kind: condition, id: petrified }] }
        - { kind: save, type: will, dc: "@dc", effects: [{ kind: condition, id: confused }] }
        - { kind: save, type: will, dc: "@dc", effects: [{ kind: condition, id: dismissed }] }

- from: dnd35.spell.prismaticWall
  actions:
    - id: cross
      effects:
        - kind: save
          type: ref
          dc: "@dc"
          effects: [{ kind: damage, amount: 20, type: fire }]
          onSuccess: [{ kind: damage, amount: 10, type: fire }]
        - kind: save
          type: ref
          dc: "@dc"
          effects: [{ kind: damage, amount: 40, type: acid }]
          onSuccess: [{ kind: damage, amount: 20, type: acid }]
        - kind: save
          type: ref
          dc: "@dc"
          effects: [{ kind: damage, amount: 80, type: electricity }]
          onSuccess: [{ kind: damage, amount: 40, type: electricity }]
        - kind: save
          type: fort
          dc: "@dc"
          descriptors: [poison]
          effects: [{ kind: destroy, outright: true }]
          onSuccess: [{ kind: abilityDamage, ability: con, amount: 1 }]
        - { kind: save, type: fort, dc: "@dc", effects: [{ kind: condition, id: petrified }] }
        - { kind: save, type: will, dc: "@dc", effects: [{ kind: condition, id: confused }] }
        - { kind: save, type: will, dc: "@dc", effects: [{ kind: condition, id: dismissed }] }

- from: dnd35.spell.protectionFromArrows
  name: { en: Protection from Arrows, fr: Protection contre les projectiles }

- from: dnd35.spell.protectionFromChaos
  name: { en: Protection from Chaos, fr: Protection contre le Chaos }
  actions:
    - lists:
        - { list: cleric, level: 1 }
        - { list: paladin, level: 1 }
        - { list: sorcerer, level: 1 }
        - { list: wizard, level: 1 }
        - { list: lawDomain, level: 1 }
      effects:
        - kind: buff
          traits:
            - { kind: modifier, to: ac, value: 2, type: deflection, when: ["foe:alignment:chaotic"] }
            - { kind: modifier, to: save, value: 2, type: resistance, when: ["foe:alignment:chaotic"] }
            - { kind: immunity, to: [charmed, dominated], when: ["foe:alignment:chaotic"] }
            - { kind: hedge, when: ["foe:summoned", "foe:alignment:chaotic"] }
        - { kind: shakeOff, conditions: [charmed, dominated], bonus: 2, pole: chaotic }

- from: dnd35.spell.protectionFromEnergy
  name: { en: Protection from Energy, fr: Protection contre les énergies destructives }
  actions:
    - lists:
        - { list: cleric, level: 3 }
        - { list: druid, level: 3 }
        - { list: ranger, level: 2 }
        - { list: sorcerer, level: 3 }
        - { list: wizard, level: 3 }
        - { list: luckDomain, level: 3 }
        - { list: protectionDomain, level: 3 }

- from: dnd35.spell.protectionFromEvil
  name: { en: Protection from Evil, fr: Protection contre le Mal }
  actions:
    - lists:
        - { list: cleric, level: 1 }
        - { list: paladin, level: 1 }
        - { list: sorcerer, level: 1 }
        - { list: wizard, level: 1 }
        - { list: goodDomain, level: 1 }
      effects:
        - kind: buff
          traits:
            - { kind: modifier, to: ac, value: 2, type: deflection, when: ["foe:alignment:evil"] }
            - { kind: modifier, to: save, value: 2, type: resistance, when: ["foe:alignment:evil"] }
            - { kind: immunity, to: [charmed, dominated], when: ["foe:alignment:evil"] }
            - { kind: hedge, when: ["foe:summoned", "foe:alignment:evil"] }
        - { kind: shakeOff, conditions: [charmed, dominated], bonus: 2, pole: evil }

- from: dnd35.spell.protectionFromGood
  name: { en: Protection from Good, fr: Protection contre le Bien }
  actions:
    - lists:
        - { list: cleric, level: 1 }
        - { list: sorcerer, level: 1 }
        - { list: wizard, level: 1 }
        - { list: evilDomain, level: 1 }
      effects:
        - kind: buff
          traits:
            - { kind: modifier, to: ac, value: 2, type: deflection, when: ["foe:alignment:good"] }
            - { kind: modifier, to: save, value: 2, type: resistance, when: ["foe:alignment:good"] }
            - { kind: immunity, to: [charmed, dominated], when: ["foe:alignment:good"] }
            - { kind: hedge, when: ["foe:summoned", "foe:alignment:good"] }
        - { kind: shakeOff, conditions: [charmed, dominated], bonus: 2, pole: good }

- from: dnd35.spell.protectionFromLaw
  name: { en: Protection from Law, fr: Protection contre la Loi }
  actions:
    - lists:
        - { list: cleric, level: 1 }
        - { list: sorcerer, level: 1 }
        - { list: wizard, level: 1 }
        - { list: chaosDomain, level: 1 }
      effects:
        - kind: buff
          traits:
            - { kind: modifier, to: ac, value: 2, type: deflection, when: ["foe:alignment:lawful"] }
            - { kind: modifier, to: save, value: 2, type: resistance, when: ["foe:alignment:lawful"] }
            - { kind: immunity, to: [charmed, dominated], when: ["foe:alignment:lawful"] }
            - { kind: hedge, when: ["foe:summoned", "foe:alignment:lawful"] }
        - { kind: shakeOff, conditions: [charmed, dominated], bonus: 2, pole: lawful }

- from: dnd35.spell.protectionFromSpells
  name: { en: Protection from Spells, fr: Protection contre les sorts }
  actions:
    - { lists: [{ list: sorcerer, level: 8 }, { list: wizard, level: 8 }, { list: magicDomain, level: 8 }] }

- from: dnd35.spell.removeCurse
  actions:
    - lists:
        - { list: bard, level: 3 }
        - { list: cleric, level: 3 }
        - { list: paladin, level: 3 }
        - { list: sorcerer, level: 4 }
        - { list: wizard, level: 4 }
        - { list: liberationDomain, level: 3 }
      effects: [{ kind: lift, descriptors: [curse], bonus: "@casterLevel", against: save }]

- from: dnd35.spell.removeFear
  actions:
    - { lists: [{ list: bard, level: 1 }, { list: cleric, level: 1 }, { list: liberationDomain, level: 1 }] }

- { from: dnd35.spell.repelMetalOrStone }
- { from: dnd35.spell.repelVermin }
- from: dnd35.spell.repulsion
  actions:
    - lists:
        - { list: cleric, level: 7 }
        - { list: sorcerer, level: 6 }
        - { list: wizard, level: 6 }
        - { list: nobilityDomain, level: 7 }
        - { list: protectionDomain, level: 7 }

- { from: dnd35.spell.resistance }
- from: dnd35.spell.resistEnergy
  actions:
    - lists:
        - { list: cleric, level: 2 }
        - { list: druid, level: 2 }
        - { list: paladin, level: 2 }
        - { list: ranger, level: 1 }
        - { list: sorcerer, level: 2 }
        - { list: wizard, level: 2 }

- { from: dnd35.spell.sanctuary }
- { from: dnd35.spell.sequester }
- { from: dnd35.spell.shield }
- from: dnd35.spell.shieldOfFaith
  actions:
    - { lists: [{ list: cleric, level: 1 }, { list: gloryDomain, level: 1 }] }

- from: dnd35.spell.shieldOfLaw
  actions:
    - effects:
        - kind: buff
          traits:
            - { kind: modifier, to: ac, value: 4, type: deflection }
            - { kind: modifier, to: save, value: 4, type: resistance }
            - { kind: spellResistance, amount: 25, when: ["foe:alignment:chaotic|descriptor:chaotic"] }
            - { kind: immunity, to: [charmed, dominated], when: ["foe:alignment:chaotic"] }
            - kind: backlash
              effects:
                - kind: save
                  type: will
                  dc: "@dc"
                  effects:
                    - kind: buff
                      duration: "@casterLevel rounds"
                      traits:
                        - { kind: modifier, to: attack, value: -1 }
                        - { kind: modifier, to: ac, value: -1 }
                        - { kind: modifier, to: save.ref, value: -1 }
                        - { kind: quality, id: singleAction }
                        - { kind: quality, id: halfSpeed }
                      name: { en: Slowed, fr: Ralenti }
              when: ["foe:alignment:chaotic"]

- from: dnd35.spell.shieldOther
  actions:
    - lists:
        - { list: cleric, level: 2 }
        - { list: paladin, level: 2 }
        - { list: communityDomain, level: 2 }
        - { list: protectionDomain, level: 2 }

- { from: dnd35.spell.spellImmunity }
- { from: dnd35.spell.spellResistance }
- from: dnd35.spell.spellTurning
  actions:
    - lists:
        - { list: sorcerer, level: 7 }
        - { list: wizard, level: 7 }
        - { list: luckDomain, level: 7 }
        - { list: magicDomain, level: 7 }

- from: dnd35.spell.stoneskin
  actions:
    - lists:
        - { list: druid, level: 5 }
        - { list: sorcerer, level: 4 }
        - { list: wizard, level: 4 }
        - { list: earthDomain, level: 6 }
        - { list: strengthDomain, level: 6 }

- { from: dnd35.spell.undetectableAlignment }
- from: dnd35.spell.unholyAura
  actions:
    - effects:
        - kind: buff
          traits:
            - { kind: modifier, to: ac, value: 4, type: deflection }
            - { kind: modifier, to: save, value: 4, type: resistance }
            - { kind: spellResistance, amount: 25, when: ["foe:alignment:good|descriptor:good"] }
            - { kind: immunity, to: [charmed, dominated], when: ["foe:alignment:good"] }
            - kind: backlash
              effects:
                - { kind: save, type: fort, dc: "@dc", effects: [{ kind: abilityDamage, ability: str, amount: 1d6 }] }
              when: ["foe:alignment:good"]
