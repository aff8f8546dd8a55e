- name: { en: Moon Stalker, fr: Traqueur lunaire }
  icon: werewolf
  profile:
    type: magicalBeast
    size: medium
    abilities: { str: 18, dex: 15, con: 16, int: 6, wis: 12, cha: 12 }
    hitDice: 7
    hitPoints: 38
    baseAttack: 7
    saves: { fort: 5, ref: 5, will: 2 }
    skills: { listen: 5, spot: 5 }
    speeds: { land: 40 }
    challenge: 5
    traits:
      - { kind: modifier, to: ac, value: 4, type: natural }
      - { kind: damageReduction, amount: 10, bypass: [[silver]] }
      - { kind: sense, sense: lowLight }
      - { kind: sense, sense: darkvision, feet: 60 }
  features:
    - name: { en: Bite, fr: Morsure }
      type: weapon
      icon: fangs
      tags: [natural, finesse]
      actions:
        - activation: attack
          range: { type: reach }
          attack: {}
          effects:
            - { kind: damage, amount: 1d8, type: piercing, tags: [slashing, bludgeoning], strength: 1 }
    - name: { en: Claw, fr: Griffe }
      type: weapon
      icon: claw-slashes
      tags: [natural, finesse]
      actions:
        - activation: attack
          range: { type: reach }
          attack: { bonus: -5 }
          effects:
            - { kind: damage, amount: 1d4, type: slashing, tags: [piercing], strength: 0.5 }
    - name: { en: Full attack, fr: Attaque à outrance }
      type: ability
      icon: crossed-slashes
      actions:
        - activation: full
          routine: [{ feature: bite }, { feature: claw }, { feature: claw }]

- name: { en: Cinder Warden, fr: Gardien des cendres }
  icon: gargoyle
  profile:
    type: monstrousHumanoid
    size: medium
    abilities: { str: 16, dex: 12, con: 16, int: 8, wis: 11, cha: 9 }
    hitDice: 6
    hitPoints: 27
    baseAttack: 6
    saves: { fort: 2, ref: 5, will: 5 }
    skills: { listen: 4, spot: 5 }
    speeds: { land: 30 }
    challenge: 4
    traits:
      - { kind: modifier, to: ac, value: 6, type: natural }
      - { kind: damageReduction, amount: 5, bypass: [[magic]] }
      - { kind: energyResistance, type: fire, amount: 10 }
      - { kind: sense, sense: darkvision, feet: 60 }
  features:
    - name: { en: Smoldering fist, fr: Poing ardent }
      type: weapon
      icon: fire-punch
      tags: [natural, finesse]
      actions:
        - activation: attack
          range: { type: reach }
          attack: {}
          effects:
            - { kind: damage, amount: 1d6, type: bludgeoning, tags: [magic], strength: 1 }
            - { kind: damage, amount: 1d4, type: fire }
    - name: { en: Full attack, fr: Attaque à outrance }
      type: ability
      icon: crossed-slashes
      actions:
        - activation: full
          routine: [{ feature: smolderingFist }, { feature: smolderingFist }]

- name: { en: Whisper Adder, fr: Vipère des murmures }
  icon: snake
  profile:
    type: aberration
    size: medium
    abilities: { str: 12, dex: 17, con: 14, int: 10, wis: 14, cha: 14 }
    hitDice: 6
    hitPoints: 27
    baseAttack: 4
    saves: { fort: 2, ref: 2, will: 5 }
    skills: { hide: 9, listen: 9, spot: 9 }
    speeds: { land: 20, climb: 20 }
    challenge: 4
    traits:
      - { kind: modifier, to: ac, value: 3, type: natural }
      - { kind: spellResistance, amount: 16, psionic: true }
      - { kind: sense, sense: darkvision, feet: 60 }
  features:
    - name: { en: Bite, fr: Morsure }
      type: weapon
      icon: snake-bite
      tags: [natural, finesse]
      actions:
        - activation: attack
          range: { type: reach }
          attack: {}
          effects:
            - { kind: damage, amount: 1d6, type: piercing, tags: [slashing, bludgeoning], strength: 1 }
            - kind: poison
              name: { en: Whisper venom, fr: Venin des murmures }
              dc: 10+floor(@level/2)+@con
              initial: [{ kind: abilityDamage, ability: str, amount: 1d4 }]
              secondary: [{ kind: abilityDamage, ability: str, amount: 1d6 }]
    - name: { en: Tail, fr: Queue }
      type: weapon
      icon: whiplash
      tags: [natural, finesse]
      actions:
        - activation: attack
          range: { type: reach }
          attack: { bonus: -5 }
          effects:
            - { kind: damage, amount: 1d4, type: bludgeoning, strength: 0.5 }
    - name: { en: Full attack, fr: Attaque à outrance }
      type: ability
      icon: crossed-slashes
      actions:
        - activation: full
          routine: [{ feature: bite }, { feature: tail }]
    - name: { en: Weapon Finesse, fr: Attaque en finesse }
      type: feat
      icon: fencer
      traits: [{ kind: quality, id: weaponFinesse }]

- name: { en: Moss Hulk, fr: Colosse moussu }
  icon: troll
  profile:
    type: giant
    size: large
    abilities: { str: 21, dex: 10, con: 18, int: 5, wis: 10, cha: 7 }
    hitDice: 6
    hitPoints: 27
    baseAttack: 4
    saves: { fort: 5, ref: 2, will: 2 }
    skills: { listen: 4, spot: 5 }
    speeds: { land: 30 }
    reach: 10
    challenge: 5
    traits:
      - { kind: modifier, to: ac, value: 6, type: natural }
      - { kind: regeneration, amount: 4, except: [[fire], [acid]] }
      - { kind: sense, sense: lowLight }
      - { kind: sense, sense: darkvision, feet: 60 }
  features:
    - name: { en: Slam, fr: Coup }
      type: weapon
      icon: fist
      tags: [natural, finesse]
      actions:
        - activation: attack
          range: { type: reach }
          attack: {}
          effects:
            - { kind: damage, amount: 1d8, type: bludgeoning, strength: 1 }
    - name: { en: Full attack, fr: Attaque à outrance }
      type: ability
      icon: crossed-slashes
      actions:
        - activation: full
          routine: [{ feature: slam }, { feature: slam }]
