# Abilities that the reader leaves as text, written out as pieces.
abilities:
  ^incubus$ / Nightmare: Cauchemar
  ^rakshasa$ / Vulnerabilities:
    traits: [{ kind: vulnerability, to: [piercing], when: ["foe:running:bless", "kind:weapon"] }]
  ^cat$ / Jumper:
    traits: [{ kind: modifier, to: longJump, value: 12 }, { kind: modifier, to: highJump, value: 5 }]
  ^(giantCrocodile|tyrannosaurusRex)$ / Bite: { automated: true }
  ^giantCrocodile$ / Tail:
    actions:
      - activation: attack
        range: { type: reach, feet: 5 }
        attack: { ability: str }
        affects: ["!holds:grappled"]
        effects:
          - { kind: damage, amount: 3d8+@mod, type: bludgeoning }
          - { kind: condition, id: prone, when: ["foe:state:largeOrSmaller"] }
  ^tyrannosaurusRex$ / Tail:
    actions:
      - activation: attack
        range: { type: reach, feet: 10 }
        attack: { ability: str }
        affects: ["!holds:grappled"]
        effects:
          - { kind: damage, amount: 4d8+@mod, type: bludgeoning }
          - { kind: condition, id: prone, when: ["foe:state:hugeOrSmaller"] }
  ^doppelganger$ / Slam:
    actions:
      - activation: attack
        range: { type: reach }
        attack: { ability: dex }
        effects: [{ kind: damage, amount: 2d6+@mod, type: bludgeoning }]
      - id: firstRound
        name: { en: First round, fr: Premier round }
        nature: ex
        activation: free
        range: { type: personal }
        trigger: { on: startsFight }
        effects: [{ kind: buff, duration: 1 round, traits: [{ kind: advantage, to: [attack] }] }]
  ^clayGolem$ / Hasten:
    actions:
      - nature: ex
        activation: bonus
        rechargeOn: 5
        range: { type: personal }
        effects: [{ kind: extraMove, share: 1 }, { kind: buff, traits: [{ kind: quality, id: neverProvokes }], until: thisTurn }]
  ^clayGolem$ / Multiattack:
    actions:
      - { nature: ex, activation: attack, routine: [{ feature: slam }, { feature: slam }] }
      - id: hastened
        nature: ex
        activation: attack
        when: ["self:running:hasten"]
        routine: [{ feature: slam }, { feature: slam }, { feature: slam }]
  Riposte:
    actions:
      - nature: ex
        activation: reaction
        trigger: { on: isHit, aim: subject, when: [melee] }
        effects:
          - { kind: buff, endsOn: [attacked], traits: [{ kind: modifier, to: ac, value: 3 }] }
          - { kind: buff, name: { en: Ready to riposte, fr: Prêt à riposter }, traits: [], until: thisTurn, endsOn: [wound] }
      - id: strikeBack
        nature: ex
        activation: free
        trigger: { on: isMissed, when: ["self:running:readyToRiposte"] }
        effects: [{ kind: end, names: [readyToRiposte], onSelf: true }, { kind: useAction, feature: rapier, name: Rapier }]
  ^succubus$ / Shape-Shift:
    actions:
      - nature: ex
        activation: bonus
        range: { type: personal }
        variants:
          - { id: medium, name: Humanoid, effects: [{ kind: changeShape, shape: humanoid, size: medium, speeds: { land: 30 } }] }
          - { id: small, name: Humanoid, effects: [{ kind: changeShape, shape: humanoid, size: small, speeds: { land: 30 } }] }
          - { id: trueForm, name: { en: True form, fr: Forme véritable }, effects: [{ kind: changeShape }] }
  ^vampire$ / Shape-Shift:
    - Changement d’aspect
    - Neither shape can speak. The mist takes no actions, passes wherever air does, and does not resist sunlight.
    - Aucune de ces formes ne parle. La brume n’agit pas, passe où passe l’air, et ne résiste pas au soleil.
    - traits:
        - { kind: resistance, to: [all], when: ["self:running:cloudOfMistShape", "!self:sunlit"] }
        - { kind: quality, id: hover, when: ["self:running:cloudOfMistShape"] }
  ^giantOctopus$ / Ink Cloud:
    actions:
      - nature: ex
        activation: reaction
        uses: { max: 1, per: long }
        trigger: { on: isDamaged, aim: subject, when: ["self:underwater"] }
        effects:
          - { kind: zone, feet: 5, duration: 1 minute, conditions: [heavilyObscured] }
          - { kind: extraMove, share: 1 }
  Vile Appearance:
    actions:
      - nature: ex
        activation: free
        trigger:
          on: startsTurn
          subject: other
          within: 30
          aim: subject
          when: ["!self:running:illusoryAppearance", "foe:type:beast|foe:type:humanoid", seenByFoe]
        save: { type: wis, dc: 11 }
        immunity: 24 hours
        effects: [{ kind: condition, id: frightened, duration: 1 round }]
  Aberrant Ground:
    traits: [{ kind: aura, nature: ex, feet: 10, affects: others, conditions: [difficultTerrain] }]
  ^lion$ / Running Leap:
    traits: [{ kind: modifier, to: longJump, value: 8 }]
  ^saberToothedTiger$ / Running Leap:
    traits: [{ kind: modifier, to: longJump, value: 7 }]
  Rampage:
    actions:
      - nature: ex
        activation: bonus
        uses: { max: 1, per: long }
        range: { type: personal }
        trigger: { on: hits, when: ["foe:bloodied"] }
        effects: [{ kind: extraMove, share: 0.5 }, { kind: sequel, action: strike }]
      - id: strike
        name: { en: Rampage attack, fr: Attaque déchaînée }
        nature: ex
        activation: free
        when: [running]
        routine: [{ feature: bite }]
  ^gnollWarrior$ / Rampage:
    actions:
      - nature: ex
        activation: bonus
        uses: { max: 1, per: long }
        range: { type: personal }
        trigger: { on: hits, when: ["foe:bloodied"] }
        effects: [{ kind: extraMove, share: 0.5 }, { kind: sequel, action: strike }]
      - id: strike
        name: { en: Rampage attack, fr: Attaque déchaînée }
        nature: ex
        activation: free
        when: [running]
        routine: [{ feature: rend }]
  Darkness Aura:
    actions:
      - nature: su
        activation: action
        uses: { max: 1, per: long }
        range: { type: personal }
        duration: { time: 10 minutes, concentration: true }
        effects: [{ kind: zone, follows: true, feet: 15, conditions: [magicalDarkness] }]
  ^ettercap$ / Reel:
    actions:
      - nature: ex
        activation: bonus
        range: { type: fixed, feet: 30 }
        maxTargets: 1
        affects: ["holds:restrained"]
        effects: [{ kind: push, feet: 25, pull: true }]
  ^roper$ / Reel:
    actions:
      - nature: ex
        activation: action
        range: { type: personal }
        area: { shape: emanation, feet: 60 }
        affects: ["holds:grappled"]
        effects: [{ kind: push, feet: 30, pull: true }]
  Psychic Drain:
    actions:
      - nature: ex
        activation: legendary
        maxTargets: 1
        affects: ["holds:charmed|holds:grappled"]
        effects:
          - { kind: heal, amount: 1d10, onSelf: true }
          - { kind: useAction, feature: consumeMemories, name: Consume Memories }
  Ignited Illumination:
    actions:
      - nature: ex
        activation: bonus
        when: ["!running"]
        range: { type: personal }
        effects: [{ kind: buff, traits: [{ kind: light, bright: 10, dim: 20 }] }]
      - id: douse
        name: { en: Douse, fr: S’éteindre }
        nature: ex
        activation: bonus
        when: [running]
        range: { type: personal }
        effects: [{ kind: end, names: [ignitedIllumination] }]
  Ethereal Jaunt:
    actions:
      - nature: ex
        activation: bonus
        range: { type: personal }
        effects: &cross
          - kind: either
            test: ["foe:ethereal"]
            effects: [{ kind: end, names: [ethereal] }]
            otherwise: [{ kind: condition, id: ethereal }]
  Ethereal Stride:
    actions:
      - { nature: ex, activation: action, range: { type: personal }, effects: *cross }
      - id: withOthers
        name: { en: Take others along, fr: Emmener des passagers }
        nature: ex
        activation: action
        range: { type: fixed, feet: 5 }
        maxTargets: 3
        willing: true
        effects: [{ kind: either, effects: *cross }, { kind: sequel, action: follow }]
      # It crosses last, since from the other plane it could not reach them.
      - id: follow
        name: { en: Cross with them, fr: Passer avec eux }
        nature: ex
        activation: free
        when: [running]
        range: { type: personal }
        trigger: { on: endsTurn }
        effects: *cross
  Burst of Ingenuity:
    traits: [{ kind: resource, id: ingenuity, max: 2 }]
    actions:
      - nature: ex
        activation: reaction
        spends: [{ resource: ingenuity }]
        trigger: { on: failsSave, subject: anyone, within: 30, aim: subject }
        effects: [{ kind: addToRoll, amount: 2 }]
      - id: check
        nature: ex
        activation: reaction
        spends: [{ resource: ingenuity }]
        trigger: { on: failsCheck, subject: anyone, within: 30, aim: subject }
        effects: [{ kind: addToRoll, amount: 2 }]
  Deflect Missile:
    - Parade de projectile
    - actions:
        - nature: ex
          activation: reaction
          rechargeOn: 5
          trigger: { on: takesDamage, aim: subject, when: [ranged, "damage:bludgeoning|damage:piercing|damage:slashing"] }
          effects: [{ kind: soften, amount: 1d10+6 }, { kind: sequel, action: redirect, when: [noneLeft] }]
        - id: redirect
          name: { en: Turn the shot, fr: Renvoyer le tir }
          nature: ex
          activation: free
          when: [running]
          range: { type: fixed, feet: 60 }
          maxTargets: 1
          needsSight: true
          save: { type: dex, dc: 17 }
          effects: [{ kind: damage, amount: 1d10+6, type: force }]
  Whirlwind of Sand:
    actions:
      - nature: ex
        activation: reaction
        trigger: { on: isHit, aim: subject }
        effects:
          - { kind: buff, name: { en: Swirling sand, fr: Sable tournoyant }, endsOn: [attacked], traits: [{ kind: modifier, to: ac, value: 2 }] }
          - { kind: extraMove, feet: 60, safely: true, teleport: true }
          - { kind: sequel, action: arrive }
      - id: arrive
        name: { en: Blind those where it arrives, fr: Aveugler à l’arrivée }
        nature: ex
        activation: free
        when: [running]
        range: { type: personal }
        area: { shape: emanation, feet: 5, affects: enemies }
        affects: [seesFoe]
        effects: [{ kind: condition, id: blinded, until: userTurnEnd }]
  Pursuit:
    actions:
      - nature: ex
        activation: reaction
        trigger: { on: endsMove, subject: other, within: 120, aim: subject }
        effects: [{ kind: closeIn, feet: 120, within: 10 }]
  ^balor$ / Teleport:
    actions:
      - nature: ex
        activation: bonus
        range: { type: personal }
        effects: [{ kind: extraMove, feet: 60, safely: true, teleport: true }]
      - id: demon
        name: { en: Teleport a demon, fr: Téléporter un démon }
        nature: ex
        activation: bonus
        range: { type: fixed, feet: 10 }
        maxTargets: 1
        willing: true
        affects: ["foe:subtype:demon"]
        inputs:
          - { id: east, name: { en: Squares east, fr: Cases vers l’est } }
          - { id: south, name: { en: Squares south, fr: Cases vers le sud } }
        effects: [{ kind: teleport, east: "@input.east", south: "@input.south", feet: 60 }]
  Loathsome Limbs:
    traits: [{ kind: limbs, threshold: 15, type: slashing, key: trollLimb, uses: 4 }]
  Entangling Rope:
    actions:
      - nature: ex
        activation: action
        range: { type: fixed, feet: 120 }
        maxTargets: 1
        needsSight: true
        save: { type: str, dc: 16 }
        effects:
          - { kind: damage, amount: 4d6, type: force }
          - kind: condition
            id: restrained
            traits: [{ kind: breakable, name: Magic Rope, ac: 20, hp: 90, single: true }, { kind: knack, id: bound }]
      - id: release
        name: { en: Release, fr: Relâcher }
        nature: ex
        activation: bonus
        maxTargets: 1
        affects: ["holds:restrained"]
        effects: [{ kind: end, names: [entanglingRope] }]
  ^gelatinousCube$ / Engulf:
    actions:
      - nature: ex
        activation: action
        range: { type: personal }
        effects: [{ kind: extraMove, share: 1, safely: true }, { kind: buff, traits: [], until: thisTurn }]
      - id: enter
        name: { en: Engulf a creature, fr: Engloutir une créature }
        nature: ex
        activation: free
        when: [running]
        trigger: { on: entersSpace }
        affects: &fits ["foe:state:largeOrSmaller", hasRoom]
        save: &dodge { type: dex, dc: 12, onSuccess: partial }
        effects:
          - &burn { kind: damage, amount: 3d6, type: acid }
          - &graze { kind: halfOnSave }
          - &inside
            kind: condition
            id: restrained
            also: [suffocating, totalCover]
            escape: 12
            when: ["!saved"]
            traits:
              - { kind: capacity, most: 4 }
              - { kind: swallowed }
              - { kind: knack, id: noVerbal }
              - { kind: sourceRecurring, on: turnStart, effects: &acid [{ kind: damage, amount: 3d6, type: acid }] }
              - { kind: relief, skill: athletics, dc: 12, effects: *acid }
          - &out { kind: afterwards, when: ["!saved"], effects: [{ kind: stepAside }] }
          - &aside { kind: stepAside, when: [saved] }
          - &trapped { kind: saveTwist, twist: fails, when: [cornered] }
  Ooze Cube:
    actions:
      - nature: ex
        activation: free
        trigger: { on: isEntered }
        affects: *fits
        save: *dodge
        effects: [*burn, *graze, *inside, *out, *aside, *trapped, { kind: saveTwist, twist: disadvantage }]
  ^shamblingMound$ / Engulf:
    - Engloutissement
    - Move the victim into its space, and keep it there as it moves.
    - Placez la victime dans son espace, et gardez-l’y quand il se déplace.
    - traits: [{ kind: knack, id: dragsFreely }]
      actions:
        - nature: ex
          activation: action
          when: ["!self:state:holding"]
          range: { type: fixed, feet: 5 }
          maxTargets: 1
          affects: ["foe:state:mediumOrSmaller"]
          save: { type: str, dc: 15 }
          effects:
            - kind: condition
              id: grappled
              also: [blinded, restrained]
              escape: 14
              traits: [{ kind: recurring, effects: [{ kind: damage, amount: 3d6, type: lightning }] }]
  Protection:
    - Protection
    - It is offered for any ally. Take it only for the wearer of its amulet.
    - Proposée pour tout allié. Ne l’acceptez que pour le porteur de son amulette.
    - actions:
        - nature: ex
          activation: reaction
          trigger: { on: isHit, subject: ally, within: 5, aim: subject }
          effects: [{ kind: buff, until: userTurnStart, traits: [{ kind: modifier, to: ac, value: 5 }] }]
  Deadly Leap:
    - Saut meurtrier
    - actions:
        - nature: ex
          activation: action
          range: { type: personal }
          effects: [{ kind: extraMove, feet: 10 }, { kind: sequel, action: land }]
        - id: land
          name: { en: Come down, fr: Retomber }
          nature: ex
          activation: free
          when: [running]
          range: { type: personal }
          area: { shape: emanation, feet: 0, affects: others }
          save: { type: dex, dc: 15, onSuccess: partial }
          effects:
            - { kind: damage, amount: 3d12, type: bludgeoning }
            - { kind: condition, id: prone, when: ["!saved"] }
            - { kind: halfOnSave }
            - { kind: push, feet: 5, when: [saved] }
  Trampling Charge:
    - Charge piétinante
    - actions:
        - nature: ex
          activation: bonus
          rechargeOn: 5
          range: { type: personal }
          effects: [{ kind: extraMove, share: 1, safely: true }, { kind: buff, traits: [], until: thisTurn }]
        - id: trample
          name: { en: Trample a creature, fr: Piétiner une créature }
          nature: ex
          activation: free
          when: [running]
          trigger: { on: entersSpace }
          affects: ["foe:state:mediumOrSmaller"]
          save: { type: str, dc: 14 }
          effects: [{ kind: damage, amount: 1d6+4, type: bludgeoning }, { kind: condition, id: prone }]
  World-Shaking Movement:
    actions:
      - nature: ex
        activation: legendary
        uses: { max: 1, per: turn }
        range: { type: personal }
        effects: [{ kind: extraMove, share: 1 }, { kind: sequel, action: shock }]
      - id: shock
        name: { en: Shock wave, fr: Onde de choc }
        nature: ex
        activation: free
        when: [running]
        range: { type: personal }
        area: { shape: emanation, feet: 60, affects: others }
        effects:
          - { kind: end, names: [concentrating], when: ["foe:concentrating"] }
          - { kind: condition, id: prone, when: ["foe:state:mediumOrSmaller"] }
