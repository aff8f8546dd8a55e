- name: { en: Cackle Fever, fr: Fièvre ricanante }
  type: ability
  icon: virus
  automated: false
  notes:
    en: "Gnomes are immune. The Exhaustion stays while the fever does. Any damage but Psychic calls for a DC 13 Constitution save, or 1d10 Psychic damage and Incapacitated laughter until it saves at a turn’s end, a minute at most. Who starts a turn within 10 ft is exposed, once a day."
    fr: "Les gnomes sont immunisés. L’Épuisement dure autant que la fièvre. Tout dégât non psychique impose un jet de Constitution (DD 13) ; raté, c’est 1d10 dégâts psychiques et un rire qui Neutralise jusqu’à une réussite en fin de tour, une minute au plus. Qui commence son tour à 3 m est exposé, une fois par jour."
  actions:
    - nature: ex
      activation: free
      descriptors: [disease]
      save: { type: con, dc: 10 }
      affects: [foe:type:humanoid]
      effects:
        - { kind: buff, traits: [], name: { en: Incubation, fr: Incubation }, duration: 1d4 days }
        - kind: afterwards
          effects:
            - { kind: condition, id: exhaustion }
            - { kind: buff, traits: [{ kind: repeatSave, on: day, save: con, dc: 13, successes: 3 }] }

- name: { en: Sewer Plague, fr: Peste des égouts }
  type: ability
  icon: virus
  automated: false
  notes:
    en: "While Exhausted, Hit Dice heal half, and a Long Rest neither heals nor eases Exhaustion. Each dawn, a DC 11 Constitution save removes a level, or adds one; at none, the plague ends."
    fr: "Tant que dure l’Épuisement, les dés de vie soignent moitié, et un Repos long ne soigne ni ne délasse. Chaque aube, une sauvegarde de Constitution DD 11 ôte un niveau, ou en ajoute un ; à zéro, la peste cesse."
  actions:
    - nature: ex
      activation: free
      descriptors: [disease]
      save: { type: con, dc: 11 }
      affects: [foe:type:humanoid]
      effects:
        - { kind: buff, traits: [], name: { en: Incubation, fr: Incubation }, duration: 1d4 days }
        - { kind: afterwards, effects: [{ kind: condition, id: exhaustion }, { kind: buff, traits: [] }] }

- name: { en: Sight Rot, fr: Pourriture oculaire }
  type: ability
  icon: virus
  notes:
    en: "It comes from foul water, or a sufferer’s touch. An hour with a herbalism kit makes a salve that lifts it for a day; three doses cure it."
    fr: "Elle vient d’une eau souillée, ou du contact d’un malade. Une heure avec le matériel d’herboriste donne un baume qui la suspend un jour ; trois doses la guérissent."
  actions:
    - nature: ex
      activation: free
      descriptors: [disease]
      save: { type: con, dc: 15 }
      affects: [foe:type:humanoid|foe:type:beast]
      effects: [{ kind: condition, id: blinded }]
