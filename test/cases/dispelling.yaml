- name: A targeted dispel checks each spell, with its cap, and leaves Ex and Su alone
  rules: [35-CBT-DISPEL, 35-KIND-1, 35-KIND-2, 35-KIND-3]
  creatures:
    mage:
      features:
        - &dispel
          name: Dispel
          type: ability
          actions:
            - { nature: sp, casterLevel: 15, effects: [{ kind: dispel }] }
            - { id: area, nature: sp, casterLevel: 15, area: { shape: burst, feet: 20 }, effects: [{ kind: dispel }] }
            - { id: disjoin, nature: sp, casterLevel: 17, effects: [{ kind: dispel, disjoins: true }] }
            - { id: psionic, nature: psiLike, casterLevel: 15, effects: [{ kind: dispel }] }
    foe: { at: [5, 0] }
  steps:
    - &strong { do: use, by: foe, on: foe, action: { kind: spell, name: Strong, casterLevel: 9, effects: [{ bonus: 1, to: ac }] } }
    - &weak { do: use, by: foe, on: foe, action: { kind: sp, name: Weak, casterLevel: 3, effects: [{ bonus: 2, to: ac }, { tempHp: 5 }] } }
    - { do: use, by: foe, on: foe, action: { kind: su, name: Aura, effects: [{ bonus: 4, to: ac }] } }
    - { do: use, by: foe, on: foe, action: { kind: ex, name: Rage, effects: [{ bonus: 8, to: ac }] } }
    - { do: act, by: mage, on: foe, feature: dispel, dice: { foe.dispel: [9, 4] }, expect: { foe.ac: 23, foe.tempHp: 0 } }
    - { do: undo, expect: { foe.ac: 25, foe.tempHp: 5 } }
    - { do: act, by: mage, on: foe, feature: dispel, dice: { foe.dispel: [10, 4] }, expect: { foe.ac: 22 } }

- name: An area dispel ends one spell a creature, trying the strongest first
  rules: [35-CBT-DISPEL]
  creatures: &pair { mage: { features: [*dispel] }, foe: { at: [50, 0] } }
  steps:
    - *weak
    - *strong
    - { do: act, by: mage, on: foe, feature: dispel, action: area, dice: { foe.dispel: 10 }, expect: { foe.ac: 12 } }
    - { do: undo }
    - { do: act, by: mage, on: foe, feature: dispel, action: area, dice: { foe.dispel: [9, 4] }, expect: { foe.ac: 11 } }

- name: One's own spell is dispelled with no check
  rules: [35-CBT-DISPEL]
  creatures: *pair
  steps:
    - { do: use, by: mage, on: foe, action: { kind: spell, name: Gift, casterLevel: 20, effects: [{ bonus: 1, to: ac }] } }
    - { do: act, by: mage, on: foe, feature: dispel, expect: { foe.ac: 10 } }

- name: A dispelled summoned creature is gone
  rules: [35-CBT-DISPEL]
  creatures: { mage: { features: [*dispel] }, foe: { at: [50, 0] }, hound: { at: [60, 0] } }
  steps:
    - { do: use, by: foe, on: hound, action: { kind: spell, casterLevel: 7, effects: [{ condition: summoned, for: 7 rounds }] } }
    - { do: act, by: mage, on: hound, feature: dispel, dice: { hound.dispel: 7 }, expect: { hound.is.dismissed: false } }
    - { do: act, by: mage, on: hound, feature: dispel, dice: { hound.dispel: 8 }, expect: { hound.is.dismissed: true } }
    - { do: use, by: hound, on: mage, action: { effects: [{ damage: 3 }] }, expect: { refused: true } }
    - { do: use, by: mage, on: hound, action: { effects: [{ damage: 3 }] }, expect: { hound.hp: 50 } }

- name: Dispel magic ends a power by default
  rules: [PSI-TRAN-1]
  creatures: *pair
  steps:
    - &psionic { do: use, by: foe, on: foe, action: { kind: psiLike, name: Screen, casterLevel: 5, effects: [{ bonus: 4, to: ac }] } }
    - { do: act, by: mage, on: foe, feature: dispel, dice: { foe.dispel: 6 }, expect: { foe.ac: 10 } }

- name: Where psionics is different, each dispel touches only its own kind
  rules: [PSI-TRAN-5]
  settings: { psionics: different }
  creatures: *pair
  steps:
    - *psionic
    - *strong
    - { do: act, by: mage, on: foe, feature: dispel, dice: { foe.dispel: [20, 20] }, expect: { foe.ac: 14 } }
    - { do: undo }
    - { do: act, by: mage, on: foe, feature: dispel, action: psionic, dice: { foe.dispel: [20, 20] }, expect: { foe.ac: 11 } }

- name: Dispelling fails on antimagic, and disjunction ends it at 1% a level
  rules: [35-AM-7]
  creatures: *pair
  steps:
    - *strong
    - { do: zone, kind: antimagic, at: [50, 0], radius: 10 }
    - { do: act, by: mage, on: foe, feature: dispel, expect: &sheltered { foe.is.antimagic: true, foe.has.strong: true } }
    - { do: act, by: mage, on: foe, feature: dispel, action: disjoin, dice: { mage.disjunction: 18 }, expect: *sheltered }
    - do: act
      by: mage
      on: foe
      feature: dispel
      action: disjoin
      dice: { mage.disjunction: 17 }
      expect: { foe.is.antimagic: false, foe.has.strong: false }
    - { do: undo, expect: *sheltered }

- name: An area dispel ends a lasting area that starts within it
  rules: [35-CBT-DISPEL]
  creatures:
    mage: { features: [*dispel] }
    foe:
      at: [50, 0]
      features:
        - &fields
          name: Field
          type: ability
          actions:
            - { nature: sp, casterLevel: 7, area: { shape: burst, feet: 10 }, effects: [{ kind: zone, conditions: [entangled] }] }
            - { id: dead, nature: sp, range: { type: personal }, effects: [{ kind: zone, feet: 10, follows: true, conditions: [antimagic] }] }
  steps:
    - { do: act, by: foe, feature: field, aim: { at: [50, 0] }, expect: &stuck { foe.is.entangled: true } }
    - { do: act, by: mage, feature: dispel, action: area, aim: { at: [75, 0] }, expect: *stuck }
    - { do: act, by: mage, feature: dispel, action: area, aim: { at: [60, 0] }, dice: { mage.dispel: 7 }, expect: *stuck }
    - { do: act, by: mage, feature: dispel, action: area, aim: { at: [60, 0] }, dice: { mage.dispel: 8 }, expect: { foe.is.entangled: false } }

- name: Disjunction ends a carried field with one roll for all who stand in it
  rules: [35-AM-7]
  creatures: { mage: { features: [*dispel] }, foe: { at: [50, 0] }, bearer: { at: [55, 0], features: [*fields] } }
  steps:
    - *strong
    - { do: act, by: bearer, feature: field, action: dead, expect: { foe.is.antimagic: true } }
    - do: act
      by: mage
      on: [bearer, foe]
      feature: dispel
      action: disjoin
      dice: { mage.disjunction: 17 }
      expect: { bearer.is.antimagic: false, foe.is.antimagic: false, foe.has.strong: false }
