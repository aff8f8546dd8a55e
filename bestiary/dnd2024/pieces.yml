# Abilities that the reader leaves as text, written out as pieces.
abilities:
  ^incubus$ / Nightmare: Cauchemar
  ^rakshasa$ / Vulnerabilities:
    traits: [{ kind: vulnerability, to: [piercing], when: ["foe:running:bless", "kind:weapon"] }]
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
        trigger: { on: hits, when: ["foe:bloodied"] }
        routine: [{ feature: bite }]
        effects: [{ kind: extraMove, share: 0.5 }]
  ^gnollWarrior$ / Rampage:
    actions:
      - nature: ex
        activation: bonus
        uses: { max: 1, per: long }
        trigger: { on: hits, when: ["foe:bloodied"] }
        routine: [{ feature: rend }]
        effects: [{ kind: extraMove, share: 0.5 }]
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
      - { nature: ex, activation: action, range: { type: fixed, feet: 5 }, maxTargets: 4, willing: true, effects: *cross }
  Protection:
    actions:
      - nature: ex
        activation: reaction
        trigger: { on: isHit, subject: ally, within: 5, aim: subject }
        effects: [{ kind: buff, until: userTurnStart, traits: [{ kind: modifier, to: ac, value: 5 }] }]
  World-Shaking Movement:
    actions:
      - nature: ex
        activation: legendary
        uses: { max: 1, per: turn }
        range: { type: personal }
        area: { shape: emanation, feet: 60 }
        effects:
          - { kind: extraMove, share: 1 }
          - { kind: end, names: [concentrating] }
          - { kind: condition, id: prone, when: ["foe:state:mediumOrSmaller"] }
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
  Shadow Stealth:
    - Discrétion dans les ombres
    - Only in dim light or darkness.
    - Dans la pénombre ou le noir seulement.
    - traits: [{ kind: quickAction, actions: [hide] }]
  Deflect Missile:
    - Parade de projectile
    - If no damage is left, it may turn the shot on a creature within 60 ft, with its second action.
    - S’il ne reste aucun dégât, il peut renvoyer le tir sur une créature à 18 m au plus, par sa seconde action.
    - actions:
        - nature: ex
          activation: reaction
          rechargeOn: 5
          trigger: { on: takesDamage, aim: subject, when: [ranged, "damage:bludgeoning|damage:piercing|damage:slashing"] }
          effects: [{ kind: soften, amount: 1d10+6 }]
        - id: redirect
          nature: ex
          activation: free
          range: { type: fixed, feet: 60 }
          maxTargets: 1
          save: { type: dex, dc: 17 }
          effects: [{ kind: damage, amount: 1d10+6, type: force }]
