- name: { en: Mummy Rot, fr: Putréfaction de momie }
  type: ability
  icon: mummy-head
  automated: false
  notes:
    en: "Works through a wound. It is a disease too: remove curse and remove disease must both succeed within a minute."
    fr: "Agit par blessure. C’est aussi une maladie : délivrance des malédictions et guérison des maladies doivent réussir à moins d’une minute d’écart."
  actions:
    - nature: ex
      descriptors: [curse]
      range: { type: reach }
      effects:
        - kind: affliction
          name: { en: Mummy Rot, fr: Putréfaction de momie }
          type: curse
          dc: 16
          onset: 1 minute
          every: 1 day
          effects:
            - { kind: abilityDamage, ability: con, amount: 1d6 }
            - { kind: abilityDamage, ability: cha, amount: 1d6 }

- name: { en: Curse of the Ages, fr: Malédiction des âges }
  type: ability
  icon: cursed-star
  automated: false
  notes:
    en: Keep count of the victim’s age.
    fr: Tenez le compte de l’âge de la victime.
  actions:
    - nature: ex
      descriptors: [curse]
      range: { type: reach }
      effects:
        - kind: affliction
          name: { en: Curse of the Ages, fr: Malédiction des âges }
          type: curse
          dc: 17
          save: will
          every: 1 day
          effects: [{ kind: tell, text: { en: Ages by a year., fr: Vieillit d’un an. } }]

- name: { en: Werewolf Lycanthropy, fr: Lycanthropie du loup-garou }
  type: ability
  icon: cursed-star
  automated: false
  notes:
    en: Works through a wound. The later saves are Will saves, at each full moon and whenever the victim is hurt.
    fr: Agit par blessure. Les jets suivants sont de Volonté, à chaque pleine lune et chaque fois que la victime est blessée.
  actions:
    - nature: ex
      descriptors: [curse]
      range: { type: reach }
      effects:
        - kind: affliction
          name: { en: Werewolf Lycanthropy, fr: Lycanthropie du loup-garou }
          type: curse
          dc: 15
          onset: 4 weeks
          every: 4 weeks
          effects:
            - kind: tell
              text:
                en: Turns into a wolf, run by the GM, until morning.
                fr: Se change en loup, joué par le MJ, jusqu’au matin.

- name: { en: Unluck, fr: Malchance }
  type: ability
  icon: cursed-star
  automated: false
  notes:
    en: "Once an hour, the GM picks a roll: the victim rolls it again and keeps the worse."
    fr: "Une fois par heure, le MJ choisit un jet : la victime le relance et garde le pire."
  actions:
    - nature: su
      descriptors: [curse]
      range: { type: reach }
      save: { type: will, dc: 20 }
      duration: { permanent: true }

- name: { en: Weakening Curse, fr: Malédiction d’affaiblissement }
  type: ability
  icon: cursed-star
  actions:
    - nature: su
      descriptors: [curse]
      range: { type: reach }
      save: { type: will, dc: 14 }
      effects: [{ kind: buff, traits: [{ kind: modifier, to: str, value: -6 }] }]
