# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: Fire Elemental, fr: Élémentaire du feu}
  icon: fire-silhouette
  alignment: Neutral
  profile: {type: elemental, size: large, abilities: {dex: 17, con: 16, int: 6, cha: 7}, hitDice: 11, hitPoints: 60, speeds: {land: 50}, challenge: 5, traits: [{kind: acFormula, base: 10}, {kind: resistance, to: [bludgeoning, piercing, slashing]}, {kind: immunity, to: [fire, poison, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Fire Aura, fr: Aura de feu}, type: ability, actions: [{nature: ex, activation: free, trigger: {on: endsTurn}, range: {type: personal}, area: {shape: emanation, feet: 10}, effects: [{kind: damage, amount: 1d10, type: fire}, {kind: condition, id: burning}]}]}
    - {name: {en: Fire Form, fr: Corps de feu}, type: ability, traits: [{kind: knack, id: seeps}], actions: [{nature: ex, activation: free, trigger: {on: entersSpace}, effects: [{kind: damage, amount: 1d10, type: fire}]}]}
    - {name: {en: Illumination, fr: Illumination}, type: ability, traits: [{kind: light, bright: 30, dim: 60}]}
    - {name: {en: Water Susceptibility, fr: Sensibilité à l’eau}, type: ability, traits: [{kind: quenched, dice: 1, sides: 6, type: cold}], actions: [{name: {en: Splashed with water, fr: Aspergé d’eau}, nature: ex, activation: free, range: {type: personal}, inputs: [{id: gallons, name: {en: Gallons, fr: Tranches de 4 litres}, initial: 1, max: 100}], effects: [{kind: damage, amount: (1*@input.gallons)d6, type: cold}]}]}
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: burn}, {feature: burn}]}], icon: crossed-slashes}
    - {name: {en: Burn, fr: Brûlure}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: dex}, effects: [{kind: damage, amount: 2d6+@mod, type: fire}, {kind: condition, id: burning}]}]}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: Primordial (Ignan), fr: Primordial (Igné)}}]}
- name: {en: Fire Giant, fr: Géant du feu}
  icon: giant
  alignment: Lawful Evil
  profile: {type: giant, size: huge, abilities: {str: 25, dex: 9, con: 23, wis: 14, cha: 13}, hitDice: 13, hitPoints: 84, challenge: 9, traits: [{kind: acFormula, base: 19}, {kind: modifier, to: initiative, value: 4}, {kind: proficiency, to: [save.dex, save.con, save.cha]}, {kind: proficiency, to: [skill.athletics, skill.perception]}, {kind: immunity, to: [fire]}]}
  features:
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: flameSword}, {feature: flameSword}]}, {id: option2, nature: ex, activation: attack, routine: [{feature: hammerThrow}, {feature: hammerThrow}]}], icon: crossed-slashes}
    - {name: {en: Flame Sword, fr: Épée de feu}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {ability: str}, effects: [{kind: damage, amount: 4d6+@mod, type: slashing}, {kind: damage, amount: 3d6, type: fire}]}]}
    - {name: {en: Hammer Throw, fr: Lancer de marteau}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: fixed, feet: 60, long: 240}, attack: {ranged: true, ability: str}, effects: [{kind: damage, amount: 3d10+@mod, type: bludgeoning}, {kind: damage, amount: 1d8, type: fire}, {kind: push, feet: 15}, {kind: buff, traits: [{kind: disadvantage, to: [attack]}], until: targetTurnEnd, endsOn: [attackRoll]}]}]}
    - &f1 {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: Giant, fr: Géant}}]}
- name: {en: Flesh Golem, fr: Golem de chair}
  icon: metal-golem-head
  alignment: Neutral
  profile: {type: construct, abilities: {str: 19, dex: 9, con: 18, int: 6, cha: 5}, hitDice: 15, hitPoints: 67, challenge: 5, traits: [{kind: acFormula, base: 10}, {kind: immunity, to: [lightning, poison, charmed, exhaustion, frightened, paralyzed, petrified, poisoned]}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Aversion to Fire, fr: Aversion pour le feu}, type: ability, actions: [{nature: ex, activation: free, trigger: {on: isDamaged, aim: subject, when: [damage:fire]}, effects: [{kind: buff, traits: [{kind: disadvantage, to: [attack, check]}], until: targetTurnEnd}]}]}
    - {name: {en: Berserk, fr: Folie furieuse}, type: ability, traits: [{kind: berserk}], actions: [{name: {en: Calmed by its creator, fr: Calmé par son créateur}, when: [self:running:berserk, "!self:deafened"], nature: ex, activation: free, range: {type: fixed, feet: 60}, maxTargets: 1, effects: [{kind: calm, dc: 15}]}]}
    - {name: {en: Immutable Form, fr: Forme immuable}, type: ability, traits: [{kind: immunity, to: [polymorph]}]}
    - {name: {en: Lightning Absorption, fr: Absorption de la foudre}, type: ability, traits: [{kind: absorption, type: lightning}]}
    - {name: {en: Magic Resistance, fr: Résistance à la magie}, type: ability, traits: [{kind: advantage, to: [save], when: [magical]}], icon: magic-shield}
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: slam}, {feature: slam}]}], icon: crossed-slashes}
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 2d8+@mod, type: bludgeoning}, {kind: damage, amount: 1d8, type: lightning}]}], icon: punch}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: "Common, one other language", fr: "Commun, une autre langue"}, mute: true}]}
- name: {en: Flying Snake, fr: Serpent volant}
  icon: snake
  alignment: Unaligned
  profile: {type: monstrosity, size: tiny, abilities: {str: 4, dex: 15, con: 11, int: 2, wis: 12, cha: 5}, hitDice: 2, hitPoints: 5, speeds: {land: 30, fly: 60, swim: 30}, challenge: 0.125, traits: [{kind: acFormula, base: 12}, {kind: sense, sense: blindsight, feet: 10}]}
  features:
    - {name: {en: Flyby, fr: Repli aérien}, type: ability, traits: [{kind: quality, id: neverProvokes, when: ["!self:prone"]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: dex}, effects: [{kind: damage, amount: 1, type: piercing}, {kind: damage, amount: 2d4, type: poison}]}], icon: fangs}
- name: {en: Frog, fr: Grenouille}
  icon: frog
  alignment: Unaligned
  profile: {type: beast, size: tiny, abilities: {str: 1, dex: 13, con: 8, int: 1, wis: 8, cha: 3}, hitDice: 1, hitPoints: 2, speeds: {land: 20, swim: 20}, challenge: 0, traits: [{kind: acFormula, base: 10}, {kind: proficiency, to: [skill.perception, skill.stealth]}, {kind: sense, sense: darkvision, feet: 30}]}
  features:
    - {name: {en: Amphibious, fr: Amphibie}, type: ability, traits: [{kind: quality, id: breathless, when: [self:underwater]}]}
    - {name: {en: Standing Leap, fr: Saut sans élan}, type: ability, traits: [{kind: standingLeap, longJump: 10, highJump: 5}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: dex}, effects: [{kind: damage, amount: 1, type: piercing}]}], icon: fangs}
- name: {en: Frost Giant, fr: Géant du givre}
  icon: giant
  alignment: Neutral Evil
  profile: {type: giant, size: huge, abilities: {str: 23, dex: 9, con: 21, int: 9, cha: 12}, hitDice: 13, hitPoints: 84, speeds: {land: 40}, challenge: 8, traits: [{kind: acFormula, base: 16}, {kind: modifier, to: initiative, value: 3}, {kind: proficiency, to: [save.con, save.wis, save.cha]}, {kind: proficiency, to: [skill.athletics, skill.perception]}, {kind: immunity, to: [cold]}]}
  features:
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: frostAxe}, {feature: frostAxe}]}, {id: option2, nature: ex, activation: attack, routine: [{feature: greatBow}, {feature: greatBow}]}], icon: crossed-slashes}
    - {name: {en: Frost Axe, fr: Hache de givre}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {ability: str}, effects: [{kind: damage, amount: 2d12+@mod, type: slashing}, {kind: damage, amount: 2d8, type: cold}]}]}
    - {name: {en: Great Bow, fr: Grand arc}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: fixed, feet: 150, long: 600}, attack: {ranged: true, ability: str}, effects: [{kind: damage, amount: 2d10+@mod, type: piercing}, {kind: damage, amount: 2d6, type: cold}, {kind: buff, traits: [{kind: modifier, to: speed, value: -10}], until: targetTurnEnd}]}], icon: bow-arrow}
    - {name: {en: War Cry, fr: Cri de guerre}, type: ability, actions: [{nature: ex, activation: bonus, affects: [seenByFoe|!foe:deafened], maxTargets: 1, rechargeOn: 5, effects: [{kind: tempHp, amount: 2d10+5}, {kind: buff, traits: [{kind: advantage, to: [attack]}], until: userTurnStart}]}]}
    - *f1
