# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: Warhorse, fr: Destrier}
  icon: horse-head
  alignment: Unaligned
  profile: {type: beast, size: large, abilities: {str: 18, dex: 12, con: 13, int: 2, wis: 12, cha: 7}, hitDice: 3, hitPoints: 16, speeds: {land: 60}, challenge: 0.5, traits: [{kind: acFormula, base: 10}, {kind: proficiency, to: [save.wis]}]}
  features:
    - {name: {en: Hooves, fr: Sabots}, type: weapon, tags: [natural], traits: [{kind: runUp, feet: 20}], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 2d4+@mod, type: bludgeoning}, {kind: damage, amount: 2d4, type: bludgeoning, when: [foe:state:largeOrSmaller, charged]}, {kind: condition, id: prone, when: [foe:state:largeOrSmaller, charged]}]}], icon: hoof}
- name: {en: Warhorse Skeleton, fr: Destrier squelette}
  icon: skeleton
  alignment: Lawful Evil
  profile: {type: undead, size: large, abilities: {str: 18, dex: 12, con: 15, int: 2, wis: 8, cha: 5}, hitDice: 3, hitPoints: 16, speeds: {land: 60}, challenge: 0.5, traits: [{kind: acFormula, base: 12}, {kind: vulnerability, to: [bludgeoning]}, {kind: immunity, to: [poison, exhaustion, poisoned]}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Hooves, fr: Sabots}, type: weapon, tags: [natural], traits: [{kind: runUp, feet: 20}], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 1d6+@mod, type: bludgeoning}, {kind: condition, id: prone, when: [foe:state:largeOrSmaller, charged]}]}], icon: hoof}
- name: {en: Warrior Infantry, fr: Fantassin}
  icon: visored-helm
  alignment: Neutral
  profile: {abilities: {str: 13, dex: 11, con: 11, int: 8, wis: 11, cha: 8}, hitDice: 2, hitPoints: 9, challenge: 0.125, traits: [{kind: acFormula, base: 13}]}
  features:
    - &f1 {name: {en: Pack Tactics, fr: Tactique de meute}, type: ability, traits: [{kind: advantage, to: [attack], when: [allyNearFoe]}], icon: wolf-howl}
    - {name: {en: Spear, fr: Lance}, type: weapon, actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 1d6+@mod, type: piercing}]}, {id: ranged, activation: attack, range: {type: fixed, feet: 20, long: 60}, attack: {ranged: true, ability: str}, effects: [{kind: damage, amount: 1d6+@mod, type: piercing}]}], icon: spears}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: Common, fr: Commun}}]}
    - {name: {en: Chain Shirt, fr: Chemise de mailles}, type: gear}
- name: {en: Warrior Veteran, fr: Vétéran}
  icon: visored-helm
  alignment: Neutral
  profile: {abilities: {str: 16, dex: 13, con: 14, wis: 11}, hitDice: 10, hitPoints: 45, challenge: 3, traits: [{kind: acFormula, base: 16}, {kind: modifier, to: initiative, value: 2}, {kind: proficiency, to: [skill.athletics, skill.perception]}]}
  features:
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: greatsword}, {feature: greatsword}]}, {id: option2, nature: ex, activation: attack, routine: [{feature: heavyCrossbow}, {feature: heavyCrossbow}]}], icon: crossed-slashes}
    - {name: {en: Greatsword, fr: Épée à deux mains}, type: weapon, actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 2d6+@mod, type: slashing}]}]}
    - {name: {en: Heavy Crossbow, fr: Arbalète lourde}, type: weapon, actions: [{activation: attack, range: {type: fixed, feet: 100, long: 400}, attack: {ranged: true, ability: dex}, effects: [{kind: damage, amount: 2d10+@mod, type: piercing}]}], icon: bow-arrow}
    - {name: {en: Parry, fr: Parade}, type: ability, actions: [{nature: ex, activation: reaction, trigger: {on: isHit, aim: subject, when: [melee]}, effects: [{kind: buff, traits: [{kind: modifier, to: ac, value: 2}], endsOn: [attacked]}]}], icon: shield-reflect}
    - &f4 {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: "Common, one other language", fr: "Commun, une autre langue"}}]}
    - {name: {en: Splint Armor, fr: Clibanion}, type: gear}
- name: {en: Water Elemental, fr: Élémentaire de l’eau}
  icon: big-wave
  alignment: Neutral
  profile: {type: elemental, size: large, abilities: {str: 18, dex: 14, con: 18, int: 5, cha: 8}, hitDice: 12, hitPoints: 66, speeds: {land: 30, swim: 90}, challenge: 5, traits: [{kind: acFormula, base: 12}, {kind: resistance, to: [acid, fire]}, {kind: immunity, to: [poison, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Freeze, fr: Gel}, type: ability, actions: [{nature: ex, activation: free, trigger: {on: isDamaged, aim: subject, when: [damage:cold]}, effects: [{kind: buff, traits: [{kind: modifier, to: speed, value: -20}], until: targetTurnEnd}]}]}
    - {name: {en: Water Form, fr: Corps d’eau}, type: ability, traits: [{kind: knack, id: seeps}]}
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: slam}, {feature: slam}]}], icon: crossed-slashes}
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 2d8+@mod, type: bludgeoning}, {kind: condition, id: prone, when: [foe:state:mediumOrSmaller]}]}], icon: punch}
    - {name: {en: Whelm, fr: Submersion}, type: ability, actions: [{nature: ex, activation: action, range: {type: personal}, area: {shape: emanation, feet: 0}, save: {type: str, dc: 15, onSuccess: half}, rechargeOn: 4, effects: [{kind: damage, amount: 4d8+4, type: bludgeoning}, {kind: condition, id: grappled, also: [restrained, suffocating], traits: [{kind: sourceRecurring, on: turnStart, effects: [{kind: damage, amount: 2d8, type: bludgeoning}]}, {kind: capacity, most: 2}, {kind: relief, skill: athletics, dc: 14}], escape: 14, when: ["!foe:state:breathesWater", foe:state:largeOrSmaller, hasRoom]}, {kind: condition, id: grappled, also: [restrained], traits: [{kind: sourceRecurring, on: turnStart, effects: [{kind: damage, amount: 2d8, type: bludgeoning}]}, {kind: capacity, most: 2}, {kind: relief, skill: athletics, dc: 14}], escape: 14, when: [foe:state:breathesWater, foe:state:largeOrSmaller, hasRoom]}]}]}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: Primordial (Aquan), fr: Primordial (Aquatique)}}]}
- name: {en: Weasel, fr: Belette}
  icon: rat
  alignment: Unaligned
  profile: {type: beast, size: tiny, abilities: {str: 3, dex: 16, con: 8, int: 2, wis: 12, cha: 3}, hitDice: 1, hitPoints: 2, speeds: {land: 30, climb: 30}, challenge: 0, traits: [{kind: acFormula, base: 10}, {kind: proficiency, to: [skill.acrobatics, skill.perception, skill.stealth]}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: dex}, effects: [{kind: damage, amount: 1, type: piercing}]}], icon: fangs}
- name: {en: Werebear, fr: Ours-garou}
  icon: werewolf
  alignment: Neutral Good
  profile: {type: monstrosity, subtypes: [lycanthrope], abilities: {str: 19, con: 17, int: 11, wis: 12, cha: 12}, hitDice: 18, hitPoints: 81, challenge: 5, traits: [{kind: acFormula, base: 15}, {kind: modifier, to: initiative, value: 3}, {kind: proficiency, to: [skill.perception], rank: expert}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: handaxe}, {feature: handaxe}]}, {id: option2, nature: ex, activation: attack, routine: [{feature: rend}, {feature: rend}]}, {id: option3, nature: ex, activation: attack, routine: [{feature: handaxe}, {feature: bite}]}, {id: option4, nature: ex, activation: attack, routine: [{feature: rend}, {feature: bite}]}], icon: crossed-slashes}
    - {name: {en: Bite, fr: Morsure}, type: weapon, notes: {en: "At 0 HP, the cursed victim turns into one of its kind, with 10 HP, played by the GM.", fr: "À 0 pv, la victime maudite devient l’un des siens, avec 10 pv, aux mains du MJ."}, automated: false, tags: [natural], actions: [{when: [self:running:bearShape|self:running:hybridShape], activation: attack, descriptors: [curse], range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 2d12+@mod, type: piercing}, {kind: save, type: con, dc: 14, effects: [{kind: condition, id: cursed}], otherwise: [{kind: buff, traits: [], duration: 24 hours}], when: [foe:type:humanoid, "!affected"]}]}], icon: fangs}
    - {name: {en: Handaxe, fr: Hachette}, type: weapon, actions: [{when: ["!self:running:bearShape"], activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 3d6+@mod, type: slashing}]}, {id: ranged, when: ["!self:running:bearShape"], activation: attack, range: {type: fixed, feet: 20, long: 60}, attack: {ranged: true, ability: str}, effects: [{kind: damage, amount: 3d6+@mod, type: slashing}]}]}
    - {name: {en: Rend, fr: Saignée}, type: weapon, tags: [natural], actions: [{when: [self:running:bearShape|self:running:hybridShape], activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 2d8+@mod, type: slashing}]}], icon: claw-slashes}
    - {name: {en: Shape-Shift, fr: Changement d’aspect}, type: ability, actions: [{nature: ex, activation: bonus, range: {type: personal}, variants: [{id: hybrid, name: {en: Bear-humanoid hybrid, fr: Hybride d’ours}, effects: [{kind: changeShape, shape: hybrid, size: large}]}, {id: bear, name: {en: Bear, fr: Ours}, effects: [{kind: changeShape, shape: bear, size: large}]}, {id: trueForm, name: {en: True form, fr: Forme véritable}, effects: [{kind: changeShape}]}]}], icon: transform}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: Common (can't speak in bear form), fr: Commun (muet sous forme d’ours)}}]}
- name: {en: Wereboar, fr: Sanglier-garou}
  icon: werewolf
  alignment: Neutral Evil
  profile: {type: monstrosity, subtypes: [lycanthrope], abilities: {str: 17, con: 15, wis: 11, cha: 8}, hitDice: 15, hitPoints: 67, challenge: 4, traits: [{kind: acFormula, base: 15}, {kind: modifier, to: initiative, value: 2}, {kind: proficiency, to: [skill.perception]}]}
  features:
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: javelin}, {feature: javelin}]}, {id: option2, nature: ex, activation: attack, routine: [{feature: tusk}, {feature: tusk}]}, {id: option3, nature: ex, activation: attack, routine: [{feature: javelin}, {feature: gore}]}, {id: option4, nature: ex, activation: attack, routine: [{feature: tusk}, {feature: gore}]}], icon: crossed-slashes}
    - {name: {en: Gore, fr: Coup de défense}, type: weapon, notes: {en: "At 0 HP, the cursed victim turns into one of its kind, with 10 HP, played by the GM.", fr: "À 0 pv, la victime maudite devient l’un des siens, avec 10 pv, aux mains du MJ."}, automated: false, tags: [natural], actions: [{when: [self:running:boarShape|self:running:hybridShape], activation: attack, descriptors: [curse], range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 2d8+@mod, type: piercing}, {kind: save, type: con, dc: 12, effects: [{kind: condition, id: cursed}], otherwise: [{kind: buff, traits: [], duration: 24 hours}], when: [foe:type:humanoid, "!affected"]}]}], icon: bull-horns}
    - {name: {en: Javelin, fr: Javeline}, type: weapon, actions: [{when: ["!self:running:boarShape"], activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 3d6+@mod, type: piercing}]}, {id: ranged, when: ["!self:running:boarShape"], activation: attack, range: {type: fixed, feet: 30, long: 120}, attack: {ranged: true, ability: str}, effects: [{kind: damage, amount: 3d6+@mod, type: piercing}]}], icon: spears}
    - {name: {en: Tusk, fr: Défense}, type: weapon, tags: [natural], traits: [{kind: runUp, feet: 20}], actions: [{when: [self:running:boarShape|self:running:hybridShape], activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 2d6+@mod, type: piercing}, {kind: damage, amount: 2d6, type: piercing, when: [foe:state:mediumOrSmaller, charged]}, {kind: condition, id: prone, when: [foe:state:mediumOrSmaller, charged]}]}], icon: bull-horns}
    - {name: {en: Shape-Shift, fr: Changement d’aspect}, type: ability, actions: [{nature: ex, activation: bonus, range: {type: personal}, variants: [{id: hybrid, name: {en: Boar-humanoid hybrid, fr: Hybride de sanglier}, effects: [{kind: changeShape, shape: hybrid, size: medium}]}, {id: boar, name: {en: Boar, fr: Sanglier}, effects: [{kind: changeShape, shape: boar, size: small}]}, {id: trueForm, name: {en: True form, fr: Forme véritable}, effects: [{kind: changeShape}]}]}], icon: transform}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: Common (can't speak in boar form), fr: Commun (muet sous forme de sanglier)}}]}
- name: {en: Wererat, fr: Rat-garou}
  icon: werewolf
  alignment: Lawful Evil
  profile: {type: monstrosity, subtypes: [lycanthrope], abilities: {dex: 16, con: 12, int: 11, cha: 8}, hitDice: 11, hitPoints: 49, speeds: {land: 30, climb: 30}, challenge: 2, traits: [{kind: acFormula, base: 10}, {kind: proficiency, to: [skill.stealth]}, {kind: proficiency, to: [skill.perception], rank: expert}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: scratch}, {feature: scratch}]}, {id: option2, nature: ex, activation: attack, routine: [{feature: handCrossbow}, {feature: handCrossbow}]}, {id: option3, nature: ex, activation: attack, routine: [{feature: scratch}, {feature: bite}]}, {id: option4, nature: ex, activation: attack, routine: [{feature: handCrossbow}, {feature: bite}]}], icon: crossed-slashes}
    - {name: {en: Bite, fr: Morsure}, type: weapon, notes: {en: "At 0 HP, the cursed victim turns into one of its kind, with 10 HP, played by the GM.", fr: "À 0 pv, la victime maudite devient l’un des siens, avec 10 pv, aux mains du MJ."}, automated: false, tags: [natural], actions: [{when: [self:running:ratShape|self:running:hybridShape], activation: attack, descriptors: [curse], range: {type: reach}, attack: {ability: dex}, effects: [{kind: damage, amount: 2d4+@mod, type: piercing}, {kind: save, type: con, dc: 11, effects: [{kind: condition, id: cursed}], otherwise: [{kind: buff, traits: [], duration: 24 hours}], when: [foe:type:humanoid, "!affected"]}]}], icon: fangs}
    - {name: {en: Scratch, fr: Éraflure}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: dex}, effects: [{kind: damage, amount: 1d6+@mod, type: slashing}]}], icon: claw-slashes}
    - {name: {en: Hand Crossbow, fr: Arbalète de poing}, type: weapon, actions: [{when: ["!self:running:ratShape"], activation: attack, range: {type: fixed, feet: 30, long: 120}, attack: {ranged: true, ability: dex}, effects: [{kind: damage, amount: 1d6+@mod, type: piercing}]}], icon: bow-arrow}
    - {name: {en: Shape-Shift, fr: Changement d’aspect}, type: ability, actions: [{nature: ex, activation: bonus, range: {type: personal}, variants: [{id: hybrid, name: {en: Rat-humanoid hybrid, fr: Hybride de rat}, effects: [{kind: changeShape, shape: hybrid, size: medium}]}, {id: rat, name: {en: Rat, fr: Rat}, effects: [{kind: changeShape, shape: rat, size: small}]}, {id: trueForm, name: {en: True form, fr: Forme véritable}, effects: [{kind: changeShape}]}]}], icon: transform}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: Common (can't speak in rat form), fr: Commun (muet sous forme de rat)}}]}
- name: {en: Weretiger, fr: Tigre-garou}
  icon: werewolf
  alignment: Neutral
  profile: {type: monstrosity, subtypes: [lycanthrope], abilities: {str: 17, dex: 15, con: 16, wis: 13, cha: 11}, hitDice: 16, hitPoints: 72, challenge: 4, traits: [{kind: acFormula, base: 10}, {kind: proficiency, to: [skill.stealth]}, {kind: proficiency, to: [skill.perception], rank: expert}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - &f2 {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: scratch}, {feature: scratch}]}, {id: option2, nature: ex, activation: attack, routine: [{feature: longbow}, {feature: longbow}]}, {id: option3, nature: ex, activation: attack, routine: [{feature: scratch}, {feature: bite}]}, {id: option4, nature: ex, activation: attack, routine: [{feature: longbow}, {feature: bite}]}], icon: crossed-slashes}
    - {name: {en: Bite, fr: Morsure}, type: weapon, notes: {en: "At 0 HP, the cursed victim turns into one of its kind, with 10 HP, played by the GM.", fr: "À 0 pv, la victime maudite devient l’un des siens, avec 10 pv, aux mains du MJ."}, automated: false, tags: [natural], actions: [{when: [self:running:tigerShape|self:running:hybridShape], activation: attack, descriptors: [curse], range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 2d8+@mod, type: piercing}, {kind: save, type: con, dc: 13, effects: [{kind: condition, id: cursed}], otherwise: [{kind: buff, traits: [], duration: 24 hours}], when: [foe:type:humanoid, "!affected"]}]}], icon: fangs}
    - &f3 {name: {en: Scratch, fr: Éraflure}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 2d6+@mod, type: slashing}]}], icon: claw-slashes}
    - {name: {en: Longbow, fr: Arc long}, type: weapon, actions: [{when: ["!self:running:tigerShape"], activation: attack, range: {type: fixed, feet: 150, long: 600}, attack: {ranged: true, ability: dex}, effects: [{kind: damage, amount: 2d8+@mod, type: piercing}]}], icon: bow-arrow}
    - {name: {en: Prowl, fr: Affût}, type: ability, actions: [{when: [self:running:tigerShape|self:running:hybridShape], nature: ex, activation: bonus, range: {type: personal}, effects: [{kind: extraMove, share: 1, safely: true}, {kind: sequel, action: hide}]}]}
    - {name: {en: Shape-Shift, fr: Changement d’aspect}, type: ability, actions: [{nature: ex, activation: bonus, range: {type: personal}, variants: [{id: hybrid, name: {en: Tiger-humanoid hybrid, fr: Hybride de tigre}, effects: [{kind: changeShape, shape: hybrid, size: large}]}, {id: tiger, name: {en: Tiger, fr: Tigre}, effects: [{kind: changeShape, shape: tiger, size: large}]}, {id: trueForm, name: {en: True form, fr: Forme véritable}, effects: [{kind: changeShape}]}]}], icon: transform}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: Common (can't speak in tiger form), fr: Commun (muet sous forme de tigre)}}]}
- name: {en: Werewolf, fr: Loup-garou}
  icon: werewolf
  alignment: Chaotic Evil
  profile: {type: monstrosity, subtypes: [lycanthrope], abilities: {str: 16, dex: 14, con: 14, wis: 11}, hitDice: 11, hitPoints: 49, challenge: 3, traits: [{kind: acFormula, base: 13}, {kind: modifier, to: initiative, value: 2}, {kind: proficiency, to: [skill.stealth]}, {kind: proficiency, to: [skill.perception], rank: expert}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - *f1
    - *f2
    - {name: {en: Bite, fr: Morsure}, type: weapon, notes: {en: "At 0 HP, the cursed victim turns into one of its kind, with 10 HP, played by the GM.", fr: "À 0 pv, la victime maudite devient l’un des siens, avec 10 pv, aux mains du MJ."}, automated: false, tags: [natural], actions: [{when: [self:running:wolfShape|self:running:hybridShape], activation: attack, descriptors: [curse], range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 2d8+@mod, type: piercing}, {kind: save, type: con, dc: 12, effects: [{kind: condition, id: cursed}], otherwise: [{kind: buff, traits: [], duration: 24 hours}], when: [foe:type:humanoid, "!affected"]}]}], icon: fangs}
    - *f3
    - {name: {en: Longbow, fr: Arc long}, type: weapon, actions: [{when: ["!self:running:wolfShape"], activation: attack, range: {type: fixed, feet: 150, long: 600}, attack: {ranged: true, ability: dex}, effects: [{kind: damage, amount: 2d8+@mod, type: piercing}]}], icon: bow-arrow}
    - {name: {en: Shape-Shift, fr: Changement d’aspect}, type: ability, actions: [{nature: ex, activation: bonus, range: {type: personal}, variants: [{id: hybrid, name: {en: Wolf-humanoid hybrid, fr: Hybride de loup}, effects: [{kind: changeShape, shape: hybrid, size: large}]}, {id: wolf, name: {en: Wolf, fr: Loup}, effects: [{kind: changeShape, shape: wolf, size: medium}]}, {id: trueForm, name: {en: True form, fr: Forme véritable}, effects: [{kind: changeShape}]}]}], icon: transform}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: Common (can't speak in wolf form), fr: Commun (muet sous forme de loup)}}]}
- name: {en: White Dragon Wyrmling, fr: Dragonnet blanc}
  icon: dragon-head
  alignment: Chaotic Evil
  profile: {type: dragon, subtypes: [chromatic], abilities: {str: 14, con: 14, int: 5, cha: 11}, hitDice: 5, hitPoints: 22, speeds: {land: 30, burrow: 15, fly: 60, swim: 30}, challenge: 2, traits: [{kind: acFormula, base: 16}, {kind: modifier, to: initiative, value: 2}, {kind: proficiency, to: [save.dex, save.wis]}, {kind: proficiency, to: [skill.stealth]}, {kind: proficiency, to: [skill.perception], rank: expert}, {kind: immunity, to: [cold]}, {kind: sense, sense: blindsight, feet: 10}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Ice Walk, fr: Marche sur la glace}, type: ability, traits: [{kind: knack, id: iceWalk}]}
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: rend}, {feature: rend}]}], icon: crossed-slashes}
    - {name: {en: Rend, fr: Saignée}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 1d8+@mod, type: slashing}, {kind: damage, amount: 1d4, type: cold}]}], icon: claw-slashes}
    - {name: {en: Cold Breath, fr: Souffle glacial}, type: ability, actions: [{nature: ex, activation: action, range: {type: personal}, area: {shape: cone, feet: 15}, save: {type: con, dc: 12, onSuccess: half}, rechargeOn: 5, effects: [{kind: damage, amount: 5d8, type: cold}]}], icon: dragon-breath}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: Draconic, fr: Draconique}}]}
- name: {en: Wight, fr: Nécronte}
  icon: crowned-skull
  alignment: Neutral Evil
  profile: {type: undead, abilities: {str: 15, dex: 14, con: 16, wis: 13, cha: 15}, hitDice: 11, hitPoints: 49, challenge: 3, traits: [{kind: acFormula, base: 12}, {kind: modifier, to: initiative, value: 2}, {kind: proficiency, to: [skill.perception, skill.stealth]}, {kind: resistance, to: [necrotic]}, {kind: immunity, to: [poison, exhaustion, poisoned]}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - &f5 {name: {en: Sunlight Sensitivity, fr: Sensibilité au soleil}, type: ability, traits: [{kind: disadvantage, to: [check, attack], when: [self:sunlit]}]}
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: necroticSword}, {feature: necroticSword}]}, {id: option2, nature: ex, activation: attack, routine: [{feature: necroticBow}, {feature: necroticBow}]}, {id: option3, nature: ex, activation: attack, routine: [{feature: necroticSword}], effects: [{kind: useAction, feature: lifeDrain, name: {en: Life Drain, fr: Absorption de vie}}]}, {id: option4, nature: ex, activation: attack, routine: [{feature: necroticBow}], effects: [{kind: useAction, feature: lifeDrain, name: {en: Life Drain, fr: Absorption de vie}}]}], icon: crossed-slashes}
    - {name: {en: Necrotic Sword, fr: Épée nécrotique}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 1d8+@mod, type: slashing}, {kind: damage, amount: 1d8, type: necrotic}]}]}
    - {name: {en: Necrotic Bow, fr: Arc nécrotique}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: fixed, feet: 150, long: 600}, attack: {ranged: true, ability: dex}, effects: [{kind: damage, amount: 1d8+@mod, type: piercing}, {kind: damage, amount: 1d8, type: necrotic}]}], icon: bow-arrow}
    - {name: {en: Life Drain, fr: Absorption de vie}, type: ability, notes: {en: "A Humanoid that this kills is its zombie a day later, twelve at most, unless the body is revived or destroyed.", fr: "Un Humanoïde ainsi tué devient son zombi un jour plus tard, douze au plus, sauf si le corps est ranimé ou détruit."}, automated: false, actions: [{nature: ex, activation: action, range: {type: fixed, feet: 5}, maxTargets: 1, save: {type: con, dc: 13}, effects: [{kind: damage, amount: 1d8+2, type: necrotic}, {kind: drainHp, amount: "@damage"}]}]}
    - *f4
    - {name: {en: Studded Leather Armor, fr: Armure de cuir clouté}, type: gear}
- name: {en: Winter Wolf, fr: Loup arctique}
  icon: wolf-head
  alignment: Neutral Evil
  profile: {type: monstrosity, size: large, abilities: {str: 18, dex: 13, con: 14, int: 7, wis: 12, cha: 8}, hitDice: 10, hitPoints: 55, speeds: {land: 50}, challenge: 3, traits: [{kind: acFormula, base: 12}, {kind: proficiency, to: [skill.perception, skill.stealth], rank: expert}, {kind: immunity, to: [cold]}]}
  features:
    - *f1
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 2d6+@mod, type: piercing}, {kind: condition, id: prone, when: [foe:state:largeOrSmaller]}]}], icon: fangs}
    - {name: {en: Cold Breath, fr: Souffle glacial}, type: ability, actions: [{nature: ex, activation: action, range: {type: personal}, area: {shape: cone, feet: 15}, save: {type: con, dc: 12, onSuccess: half}, rechargeOn: 5, effects: [{kind: damage, amount: 4d8, type: cold}]}], icon: dragon-breath}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: "Common, Giant", fr: "Commun, gigant"}}]}
- name: {en: Wolf, fr: Loup}
  icon: wolf-head
  alignment: Unaligned
  profile: {type: beast, abilities: {str: 14, dex: 15, con: 12, int: 3, wis: 12, cha: 6}, hitDice: 2, hitPoints: 9, speeds: {land: 40}, challenge: 0.25, traits: [{kind: acFormula, base: 10}, {kind: proficiency, to: [skill.stealth]}, {kind: proficiency, to: [skill.perception], rank: expert}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - *f1
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 1d6+@mod, type: piercing}, {kind: condition, id: prone, when: [foe:state:mediumOrSmaller]}]}], icon: fangs}
- name: {en: Worg, fr: Worg}
  icon: wolf-head
  alignment: Neutral Evil
  profile: {type: fey, size: large, abilities: {str: 16, dex: 13, con: 13, int: 7, wis: 11, cha: 8}, hitDice: 4, hitPoints: 22, speeds: {land: 50}, challenge: 0.5, traits: [{kind: acFormula, base: 12}, {kind: proficiency, to: [skill.perception], rank: expert}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 1d8+@mod, type: piercing}, {kind: buff, traits: [{kind: advantage, to: [attacked]}], until: userTurnStart, endsOn: [attacked]}]}], icon: fangs}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: "Goblin, Worg", fr: "Gobelin, Worg"}}]}
- name: {en: Wraith, fr: Âme-en-peine}
  icon: ghost
  alignment: Neutral Evil
  profile: {type: undead, abilities: {str: 6, dex: 16, con: 16, int: 12, wis: 14, cha: 15}, hitDice: 9, hitPoints: 40, speeds: {land: 5, fly: 60}, challenge: 5, traits: [{kind: acFormula, base: 10}, {kind: resistance, to: [acid, bludgeoning, cold, fire, piercing, slashing]}, {kind: immunity, to: [necrotic, poison, charmed, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]}, {kind: sense, sense: darkvision, feet: 60}, {kind: quality, id: hover}]}
  features:
    - {name: {en: Incorporeal Movement, fr: Déplacement intangible}, type: ability, traits: [{kind: knack, id: phasing}, {kind: recurring, on: turnEnd, effects: [{kind: damage, amount: 1d10, type: force}], when: [self:insideObject]}]}
    - *f5
    - {name: {en: Life Drain, fr: Absorption de vie}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: dex}, effects: [{kind: damage, amount: 4d8+@mod, type: necrotic}, {kind: drainHp, amount: "@damage"}]}]}
    - {name: {en: Create Specter, fr: Création de spectre}, type: ability, notes: {en: "Raises a specter, seven at most, from a Humanoid within 10 ft that died in the last minute.", fr: "Tire un spectre, sept au plus, d’un Humanoïde mort depuis moins d’une minute à 3 m ou moins."}, automated: false}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: "Common, two other languages", fr: "Commun, deux autres langues"}}]}
- name: {en: Wyvern, fr: Vouivre}
  icon: wyvern
  alignment: Unaligned
  profile: {type: dragon, size: large, abilities: {str: 19, con: 16, int: 5, wis: 12, cha: 6}, hitDice: 15, hitPoints: 82, speeds: {land: 30, fly: 80}, challenge: 6, traits: [{kind: acFormula, base: 14}, {kind: proficiency, to: [skill.perception]}, {kind: sense, sense: darkvision, feet: 120}]}
  features:
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: bite}, {feature: sting}]}], icon: crossed-slashes}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 2d8+@mod, type: piercing}]}], icon: fangs}
    - {name: {en: Sting, fr: Dard}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {ability: str}, effects: [{kind: damage, amount: 2d6+@mod, type: piercing}, {kind: damage, amount: 7d6, type: poison}, {kind: condition, id: poisoned, until: userTurnStart}]}], icon: scorpion-tail}
