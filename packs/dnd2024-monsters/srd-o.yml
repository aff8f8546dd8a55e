# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: Ochre Jelly, fr: Gelée ocre}
  icon: slime
  alignment: Unaligned
  profile: {type: ooze, size: large, abilities: {str: 15, dex: 6, con: 14, int: 2, wis: 6, cha: 1}, hitDice: 7, hitPoints: 38, speeds: {land: 20, climb: 20}, challenge: 2, traits: [{kind: acFormula, base: 10}, {kind: resistance, to: [acid]}, {kind: immunity, to: [lightning, slashing, charmed, deafened, exhaustion, frightened, grappled, prone, restrained]}, {kind: sense, sense: blindsight, feet: 60}]}
  features:
    - {name: {en: Amorphous, fr: Informe}, type: ability, traits: [{kind: knack, id: seeps}]}
    - {name: {en: Spider Climb, fr: Pattes d’araignée}, type: ability, traits: [{kind: knack, id: sureClimber}]}
    - {name: {en: Pseudopod, fr: Pseudopode}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 3d6+@mod, type: acid}]}]}
    - {name: {en: Split, fr: Division}, type: ability, actions: [{nature: ex, activation: reaction, trigger: {on: isSubjected, aim: subject, when: [self:size:large|self:size:medium, "@hp>=10", newlyBloodied|damage:lightning|damage:slashing]}, range: {type: personal}, effects: [{kind: split}]}]}
- name: {en: Ogre, fr: Ogre}
  icon: ogre
  alignment: Chaotic Evil
  profile: {type: giant, size: large, abilities: {str: 19, dex: 8, con: 16, int: 5, wis: 7, cha: 7}, hitDice: 8, hitPoints: 44, speeds: {land: 40}, challenge: 2, traits: [{kind: acFormula, base: 12}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Greatclub, fr: Massue}, type: weapon, actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 2d8+@mod, type: bludgeoning}]}]}
    - {name: {en: Javelin, fr: Javeline}, type: weapon, actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 2d6+@mod, type: piercing}]}, {id: ranged, activation: attack, range: {type: fixed, feet: 30, long: 120}, attack: {ranged: true, ability: str}, effects: [{kind: damage, amount: 2d6+@mod, type: piercing}]}], icon: spears}
    - &f1 {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: "Common, Giant", fr: "Commun, gigant"}}]}
- name: {en: Ogre Zombie, fr: Ogre zombi}
  icon: shambling-zombie
  alignment: Neutral Evil
  profile: {type: undead, size: large, abilities: {str: 19, dex: 6, con: 18, int: 3, wis: 6, cha: 5}, hitDice: 9, hitPoints: 49, challenge: 2, traits: [{kind: acFormula, base: 10}, {kind: proficiency, to: [save.wis]}, {kind: immunity, to: [poison, exhaustion, poisoned]}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Undead Fortitude, fr: Robustesse de la non-vie}, type: ability, actions: [{nature: ex, activation: free, trigger: {on: dropsToZero, aim: subject, when: ["!critical", "!damage:radiant"]}, effects: [{kind: save, type: con, dc: 5+@damage, effects: [], otherwise: [{kind: endure}]}]}]}
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 2d8+@mod, type: bludgeoning}]}], icon: punch}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: "Common, Giant", fr: "Commun, gigant"}, mute: true}]}
- name: {en: Oni, fr: Oni}
  icon: ogre
  alignment: Lawful Evil
  profile: {type: fiend, size: large, abilities: {str: 19, dex: 11, con: 16, int: 14, wis: 12, cha: 15}, hitDice: 14, hitPoints: 77, speeds: {land: 30, fly: 30}, challenge: 7, traits: [{kind: acFormula, base: 17}, {kind: proficiency, to: [save.dex, save.con, save.wis, save.cha]}, {kind: proficiency, to: [skill.arcana, skill.perception]}, {kind: proficiency, to: [skill.deception], rank: expert}, {kind: resistance, to: [cold]}, {kind: sense, sense: darkvision, feet: 60}, {kind: quality, id: hover}, {kind: spellcasting, classId: chaMagic, ability: cha}]}
  features:
    - {name: {en: Regeneration, fr: Régénération}, type: ability, traits: [{kind: regeneration, amount: 10}], icon: heart-plus}
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: claw}, {feature: claw}]}, {id: option2, nature: ex, activation: attack, routine: [{feature: nightmareRay}, {feature: nightmareRay}]}, {id: option3, nature: ex, activation: attack, routine: [{feature: claw}], effects: [{kind: spareCasting}]}, {id: option4, nature: ex, activation: attack, routine: [{feature: nightmareRay}], effects: [{kind: spareCasting}]}], icon: crossed-slashes}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {ability: str}, effects: [{kind: damage, amount: 1d12+@mod, type: slashing}, {kind: damage, amount: 2d8, type: necrotic}]}], icon: claw-slashes}
    - {name: {en: Nightmare Ray, fr: Rayon de cauchemar}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: fixed, feet: 60}, attack: {ranged: true, ability: int}, effects: [{kind: damage, amount: 2d6+@mod, type: psychic}, {kind: condition, id: frightened, until: userTurnStart}]}]}
    - {name: {en: Shape-Shift, fr: Changement d’aspect}, type: ability, actions: [{nature: ex, activation: action, range: {type: personal}, variants: [{id: humanoidSmall, name: {en: Humanoid, fr: Humanoïde}, effects: [{kind: changeShape, shape: humanoid, size: small}]}, {id: humanoidMedium, name: {en: Humanoid, fr: Humanoïde}, effects: [{kind: changeShape, shape: humanoid, size: medium}]}, {id: giant, name: {en: Giant, fr: Géant}, effects: [{kind: changeShape, shape: giant, size: large}]}, {id: trueForm, name: {en: True form, fr: Forme véritable}, effects: [{kind: changeShape}]}]}], icon: transform}
    - {from: spell.charmPerson, classId: chaMagic, traits: [{kind: innate, spell: charmPerson, slot: 2}], actions: [{uses: {max: 1, per: long}}]}
    - {from: spell.darkness, classId: chaMagic, traits: [{kind: innate, spell: darkness}], actions: [{uses: {max: 1, per: long}}]}
    - {from: spell.gaseousForm, classId: chaMagic, traits: [{kind: innate, spell: gaseousForm}], actions: [{uses: {max: 1, per: long}}]}
    - {from: spell.sleep, classId: chaMagic, traits: [{kind: innate, spell: sleep}], actions: [{uses: {max: 1, per: long}}]}
    - {from: spell.invisibility, classId: chaMagic, traits: [{kind: innate, spell: invisibility}], actions: [{activation: bonus, components: null, range: {type: personal}}]}
    - *f1
- name: {en: Otyugh, fr: Otyugh}
  icon: kraken-tentacle
  alignment: Neutral
  profile: {type: aberration, size: large, abilities: {str: 16, dex: 11, con: 19, int: 6, wis: 13, cha: 6}, hitDice: 11, hitPoints: 60, challenge: 5, traits: [{kind: acFormula, base: 14}, {kind: proficiency, to: [save.con]}, {kind: sense, sense: darkvision, feet: 120}, {kind: telepathy, feet: 120}]}
  features:
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: bite}, {feature: tentacle}, {feature: tentacle}]}], icon: crossed-slashes}
    - {name: {en: Bite, fr: Morsure}, type: weapon, notes: {en: "After each Long Rest, the victim makes a DC 15 Constitution save. Passing ends the poison; failing takes 1d10 from its maximum HP until it is cured.", fr: "Après chaque Repos long, la victime fait un JS de Constitution DD 15. Réussi, le poison cesse ; raté, son maximum de pv perd 1d10 jusqu’à guérison."}, automated: false, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 2d8+@mod, type: piercing}, {kind: condition, id: poisoned}]}], icon: fangs}
    - {name: {en: Tentacle, fr: Tentacule}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {ability: str}, effects: [{kind: damage, amount: 2d8+@mod, type: piercing}, {kind: condition, id: grappled, traits: [{kind: gripLimit, most: 2}], escape: 13, when: [foe:state:mediumOrSmaller, hasRoom]}]}], icon: suckered-tentacle}
    - {name: {en: Tentacle Slam, fr: Coup de tentacule}, type: ability, actions: [{nature: ex, activation: action, affects: [holds:grappled], save: {type: con, dc: 14, onSuccess: half}, effects: [{kind: damage, amount: 3d8+3, type: bludgeoning}, {kind: condition, id: stunned, until: userTurnStart}]}]}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: Otyugh, fr: Otyugh}}]}
- name: {en: Owl, fr: Chouette}
  icon: owl
  alignment: Unaligned
  profile: {type: beast, size: tiny, abilities: {str: 3, dex: 13, con: 8, int: 2, wis: 12, cha: 7}, hitDice: 1, hitPoints: 2, speeds: {land: 5, fly: 60}, challenge: 0, traits: [{kind: acFormula, base: 10}, {kind: proficiency, to: [skill.perception, skill.stealth], rank: expert}, {kind: sense, sense: darkvision, feet: 120}]}
  features:
    - {name: {en: Flyby, fr: Repli aérien}, type: ability, traits: [{kind: quality, id: neverProvokes, when: ["!self:prone"]}]}
    - {name: {en: Talons, fr: Serres}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: dex}, effects: [{kind: damage, amount: 1, type: slashing}]}], icon: claw-slashes}
- name: {en: Owlbear, fr: Hibours}
  icon: bear-head
  alignment: Unaligned
  profile: {type: monstrosity, size: large, abilities: {str: 20, dex: 12, con: 17, int: 3, wis: 12, cha: 7}, hitDice: 7, hitPoints: 38, speeds: {land: 40, climb: 40}, challenge: 3, traits: [{kind: acFormula, base: 12}, {kind: proficiency, to: [skill.perception], rank: expert}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: rend}, {feature: rend}]}], icon: crossed-slashes}
    - {name: {en: Rend, fr: Saignée}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 2d8+@mod, type: slashing}]}], icon: claw-slashes}
