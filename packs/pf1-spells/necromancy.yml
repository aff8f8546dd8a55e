- from: dnd35.spell.animateDead
  actions:
    - lists:
        - { list: cleric, level: 3 }
        - { list: sorcerer, level: 4 }
        - { list: wizard, level: 4 }
        - { list: deathDomain, level: 3 }

- from: dnd35.spell.astralProjection
  notes:
    en: The travellers’ bodies sleep while they roam the Astral Plane, and form new bodies on other planes. One that is slain there wakes with two permanent negative levels; a cut silver cord, or a slain true body, kills.
    fr: Les corps des voyageurs dorment tandis qu’ils parcourent le plan Astral et se reforment sur d’autres plans. Qui y est tué se réveille avec deux niveaux négatifs permanents ; un cordon d’argent tranché, ou un vrai corps tué, est fatal.

- { from: dnd35.spell.bestowCurse }
- name: { en: Bleed, fr: Saignement }
  type: spell
  icon: bleeding-wound
  level: 0
  actions:
    - nature: spell
      school: necromancy
      lists: [{ list: cleric, level: 0 }, { list: sorcerer, level: 0 }, { list: wizard, level: 0 }]
      components: [verbal, somatic]
      range: { type: close }
      maxTargets: 1
      affects: ["foe:state:living", "@foe.hp<=-1"]
      save: { type: will }
      resistible: true
      effects:
        - { kind: end, names: [stable], when: ["foe:stable"] }
        - { kind: damage, amount: 1, type: untyped, when: ["foe:dying"] }

- { from: dnd35.spell.blight }
- from: dnd35.spell.blindnessDeafness
  actions:
    - lists:
        - { list: bard, level: 2 }
        - { list: cleric, level: 3 }
        - { list: sorcerer, level: 2 }
        - { list: wizard, level: 2 }
        - { list: darknessDomain, level: 2 }

- from: dnd35.spell.causeFear
  actions:
    - lists:
        - { list: bard, level: 1 }
        - { list: cleric, level: 1 }
        - { list: sorcerer, level: 1 }
        - { list: wizard, level: 1 }
        - { list: deathDomain, level: 1 }

- { from: dnd35.spell.chillTouch }
- { from: dnd35.spell.circleOfDeath }
- { from: dnd35.spell.clone }
- { from: dnd35.spell.commandUndead }
- from: dnd35.spell.contagion
  actions:
    - lists:
        - { list: cleric, level: 3 }
        - { list: druid, level: 3 }
        - { list: sorcerer, level: 4 }
        - { list: wizard, level: 4 }
      variants:
        - id: blindingSickness
          name: { en: Blinding Sickness, fr: Croupissure }
          effects:
            - kind: affliction
              name: { en: Blinding Sickness, fr: Croupissure }
              type: disease
              dc: 16
              every: 1 day
              cure: 2
              effects:
                - kind: roll
                  amount: 1d4
                  effects:
                    - { kind: abilityDamage, ability: str, amount: "@roll" }
                    - kind: save
                      type: fort
                      dc: 16
                      effects: [{ kind: condition, id: blinded }]
                      when: ["@roll>=3"]
              caught: true
        - id: bubonicPlague
          name: { en: Bubonic Plague, fr: Peste bubonique }
          effects:
            - kind: affliction
              name: { en: Bubonic Plague, fr: Peste bubonique }
              type: disease
              dc: 17
              every: 1 day
              cure: 2
              effects:
                - { kind: abilityDamage, ability: con, amount: 1d4 }
                - { kind: abilityDamage, ability: cha, amount: 1 }
                - { kind: condition, id: fatigued, when: ["!foe:fatigued"] }
              caught: true
        - id: cackleFever
          name: { en: Cackle Fever, fr: Fièvre gloussante }
          effects:
            - kind: affliction
              name: { en: Cackle Fever, fr: Fièvre gloussante }
              type: disease
              dc: 16
              every: 1 day
              cure: 2
              effects: [{ kind: abilityDamage, ability: wis, amount: 1d6 }]
              caught: true
        - id: filthFever
          name: { en: Filth Fever, fr: Fièvre des marais }
          effects:
            - kind: affliction
              name: { en: Filth Fever, fr: Fièvre des marais }
              type: disease
              dc: 12
              every: 1 day
              cure: 2
              effects:
                - { kind: abilityDamage, ability: dex, amount: 1d3 }
                - { kind: abilityDamage, ability: con, amount: 1d3 }
              caught: true
        - id: leprosy
          name: { en: Leprosy, fr: Lèpre }
          effects:
            - kind: affliction
              name: { en: Leprosy, fr: Lèpre }
              type: disease
              dc: 12
              every: 1 week
              cure: 2
              effects: [{ kind: abilityDamage, ability: cha, amount: 1d2 }]
              laterDc: 20
              caught: true
        - id: mindfire
          name: { en: Mindfire, fr: Bouille-crâne }
          effects:
            - kind: affliction
              name: { en: Mindfire, fr: Bouille-crâne }
              type: disease
              dc: 12
              every: 1 day
              cure: 2
              effects: [{ kind: abilityDamage, ability: int, amount: 1d4 }]
              caught: true
        - id: redAche
          name: { en: Red Ache, fr: Mal rouge }
          effects:
            - kind: affliction
              name: { en: Red Ache, fr: Mal rouge }
              type: disease
              dc: 15
              every: 1 day
              cure: 2
              effects: [{ kind: abilityDamage, ability: str, amount: 1d6 }]
              caught: true
        - id: shakes
          name: { en: Shakes, fr: Tremblote }
          effects:
            - kind: affliction
              name: { en: Shakes, fr: Tremblote }
              type: disease
              dc: 13
              every: 1 day
              cure: 2
              effects: [{ kind: abilityDamage, ability: dex, amount: 1d8 }]
              caught: true
        - id: slimyDoom
          name: { en: Slimy Doom, fr: Mort vaseuse }
          effects:
            - kind: affliction
              name: { en: Slimy Doom, fr: Mort vaseuse }
              type: disease
              dc: 14
              every: 1 day
              cure: 2
              effects:
                - { kind: abilityDamage, ability: con, amount: 1d4-1 }
                - kind: save
                  type: fort
                  dc: 14
                  effects: [{ kind: abilityDrain, ability: con, amount: 1 }]
                  onSuccess: [{ kind: abilityDamage, ability: con, amount: 1 }]
              caught: true

- { from: dnd35.spell.controlUndead }
- from: dnd35.spell.createGreaterUndead
  actions:
    - lists:
        - { list: cleric, level: 8 }
        - { list: sorcerer, level: 8 }
        - { list: wizard, level: 8 }
        - { list: deathDomain, level: 8 }

- from: dnd35.spell.createUndead
  actions:
    - lists:
        - { list: cleric, level: 6 }
        - { list: sorcerer, level: 6 }
        - { list: wizard, level: 6 }
        - { list: deathDomain, level: 6 }
        - { list: evilDomain, level: 6 }

- { from: dnd35.spell.curseWater }
- from: dnd35.spell.deathKnell
  actions:
    - effects:
        - kind: roll
          amount: "@foe.level"
          table: true
          effects:
            - { kind: tempHp, amount: 1d8, duration: 10*@roll minutes, onSelf: true }
            - kind: buff
              duration: 10*@roll minutes
              traits:
                - { kind: modifier, to: str, value: 2, type: enhancement }
                - { kind: modifier, to: casterLevel, value: 1 }
              onSelf: true
        - { kind: death }

- from: dnd35.spell.deathWard
  actions:
    - lists:
        - { list: cleric, level: 4 }
        - { list: druid, level: 5 }
        - { list: paladin, level: 4 }
        - { list: deathDomain, level: 4 }
        - { list: reposeDomain, level: 4 }
      effects: [{ kind: buff, traits: [{ kind: deathWard }] }]

- from: dnd35.spell.deathwatch
  actions:
    - { lists: [{ list: cleric, level: 1 }, { list: reposeDomain, level: 1 }], descriptors: null }
    - { id: study, descriptors: null }

- from: dnd35.spell.destruction
  actions:
    - lists: [{ list: cleric, level: 7 }, { list: deathDomain, level: 7 }, { list: reposeDomain, level: 7 }]
      effects:
        - { kind: damage, amount: 10*@casterLevel, type: untyped, when: ["!saved"] }
        - { kind: damage, amount: 10d6, type: untyped, when: [saved] }

- { from: dnd35.spell.disruptUndead }
- { from: dnd35.spell.doom }
- { from: dnd35.spell.energyDrain }
- { from: dnd35.spell.enervation }
- from: dnd35.spell.eyebite
  actions:
    - { duration: { time: "@casterLevel rounds" }, descriptors: null }
    - { id: glare, activation: swift, descriptors: null }

- { from: dnd35.spell.falseLife }
- { from: dnd35.spell.fear }
- from: dnd35.spell.fingerOfDeath
  actions:
    - effects:
        - { kind: damage, amount: 10*@casterLevel, type: untyped, when: ["!saved"] }
        - { kind: damage, amount: 3d6+@casterLevel, type: untyped, when: [saved] }
      affects: null

- from: dnd35.spell.gentleRepose
  actions:
    - lists:
        - { list: cleric, level: 2 }
        - { list: sorcerer, level: 3 }
        - { list: wizard, level: 3 }
        - { list: reposeDomain, level: 2 }

- { from: dnd35.spell.ghoulTouch, name: { en: Ghoul touch, fr: Baiser de la goule } }
- { from: dnd35.spell.haltUndead }
- { from: dnd35.spell.harm }
- from: dnd35.spell.horridWilting
  actions:
    - effects:
        - kind: damage
          amount: min(@casterLevel,20)d6
          type: untyped
          when: ["!foe:type:plant", "!foe:subtype:water"]
        - { kind: damage, amount: "min(@casterLevel,20)d8", type: untyped, when: ["foe:type:plant|foe:subtype:water"] }

- { from: dnd35.spell.inflictCriticalWounds }
- from: dnd35.spell.inflictLightWounds
  actions:
    - { lists: [{ list: cleric, level: 1 }] }

- { from: dnd35.spell.inflictModerateWounds }
- { from: dnd35.spell.inflictSeriousWounds }
- { from: dnd35.spell.magicJar }
- { from: dnd35.spell.markOfJustice }
- { from: dnd35.spell.massInflictCriticalWounds }
- from: dnd35.spell.massInflictLightWounds
  actions:
    - { lists: [{ list: cleric, level: 5 }] }

- { from: dnd35.spell.massInflictModerateWounds }
- { from: dnd35.spell.massInflictSeriousWounds }
- from: dnd35.spell.poison
  actions:
    - effects:
        - kind: affliction
          type: poison
          name: { en: Poison, fr: Empoisonnement }
          dc: "@dc"
          every: 1 round
          times: 6
          cure: 1
          effects: [{ kind: abilityDamage, ability: con, amount: 1d3 }]

- from: dnd35.spell.rayOfEnfeeblement
  actions:
    - duration: { time: "@casterLevel rounds" }
      save: { type: fort, onSuccess: partial }
      effects:
        - kind: roll
          amount: 1d6+min(5,floor(@casterLevel/2))
          effects:
            - kind: buff
              duration: "@casterLevel rounds"
              traits: [{ kind: modifier, to: str, value: "-max(0,min(@roll,@foe.score.str-1))" }]
              when: ["!saved"]
            - kind: buff
              duration: "@casterLevel rounds"
              traits: [{ kind: modifier, to: str, value: "-max(0,min(floor(@roll/2),@foe.score.str-1))" }]
              when: [saved]

- { from: dnd35.spell.rayOfExhaustion }
- { from: dnd35.spell.scare }
- from: dnd35.spell.slayLiving
  actions:
    - lists: [{ list: cleric, level: 5 }, { list: deathDomain, level: 5 }, { list: reposeDomain, level: 5 }]
      effects:
        - { kind: damage, amount: 12d6+@casterLevel, type: untyped, when: ["!saved"] }
        - { kind: damage, amount: 3d6+@casterLevel, type: untyped, when: [saved] }

- { from: dnd35.spell.soulBind }
- from: dnd35.spell.speakWithDead
  actions:
    - { lists: [{ list: cleric, level: 3 }, { list: knowledgeDomain, level: 3 }, { list: reposeDomain, level: 3 }] }

- { from: dnd35.spell.spectralHand }
- from: dnd35.spell.symbolOfDeath
  actions:
    - lists:
        - { list: cleric, level: 8 }
        - { list: sorcerer, level: 8 }
        - { list: wizard, level: 8 }
        - { list: runeDomain, level: 8 }

- { from: dnd35.spell.symbolOfFear }
- { from: dnd35.spell.symbolOfPain }
- { from: dnd35.spell.symbolOfWeakness }
- { from: dnd35.spell.touchOfFatigue }
- from: dnd35.spell.undeathToDeath
  actions:
    - lists:
        - { list: cleric, level: 6 }
        - { list: sorcerer, level: 6 }
        - { list: wizard, level: 6 }
        - { list: gloryDomain, level: 6 }
        - { list: reposeDomain, level: 6 }

- { from: dnd35.spell.vampiricTouch, name: { en: Vampiric touch, fr: Baiser du vampire } }
- from: dnd35.spell.wailOfTheBanshee
  actions:
    - lists:
        - { list: sorcerer, level: 9 }
        - { list: wizard, level: 9 }
        - { list: deathDomain, level: 9 }
        - { list: reposeDomain, level: 9 }
      effects: [{ kind: damage, amount: 10*@casterLevel, type: untyped, when: ["!foe:deafened"] }]

- from: dnd35.spell.wavesOfExhaustion
  actions:
    - { lists: [{ list: sorcerer, level: 7 }, { list: wizard, level: 7 }, { list: reposeDomain, level: 8 }] }

- { from: dnd35.spell.wavesOfFatigue }
