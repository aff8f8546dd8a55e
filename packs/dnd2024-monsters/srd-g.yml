# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: Gargoyle, fr: Gargouille}
  icon: gargoyle
  alignment: Chaotic Evil
  profile: {type: elemental, abilities: {str: 15, dex: 11, con: 16, int: 6, wis: 11, cha: 7}, hitDice: 9, hitPoints: 40, speeds: {land: 30, fly: 60}, challenge: 2, traits: [{kind: acFormula, base: 15}, {kind: modifier, to: initiative, value: 2}, {kind: proficiency, to: [skill.stealth], rank: expert}, {kind: immunity, to: [poison, exhaustion, petrified, poisoned]}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - &f3 {name: {en: Flyby, fr: Repli aérien}, type: ability, traits: [{kind: quality, id: neverProvokes, when: ["!self:prone"]}]}
    - &f17 {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: claw}, {feature: claw}]}], icon: crossed-slashes}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 2d4+@mod, type: slashing}]}], icon: claw-slashes}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: Primordial (Terran), fr: Primordial (Terreux)}}]}
- name: {en: Gelatinous Cube, fr: Cube gélatineux}
  icon: slime
  alignment: Unaligned
  profile: {type: ooze, size: large, abilities: {str: 14, dex: 3, con: 20, int: 1, wis: 6, cha: 1}, hitDice: 6, hitPoints: 33, speeds: {land: 15}, challenge: 2, traits: [{kind: acFormula, base: 10}, {kind: immunity, to: [acid, blinded, charmed, deafened, exhaustion, frightened, prone]}, {kind: sense, sense: blindsight, feet: 60}]}
  features:
    - {name: {en: Ooze Cube, fr: Cube de vase}, type: ability, actions: [{nature: ex, activation: free, trigger: {on: isEntered}, affects: [foe:state:largeOrSmaller, hasRoom], save: {type: dex, dc: 12, onSuccess: partial}, effects: [{kind: damage, amount: 3d6, type: acid}, {kind: halfOnSave}, {kind: condition, id: restrained, also: [suffocating, totalCover], escape: 12, when: ["!saved"], traits: [{kind: capacity, most: 4}, {kind: swallowed}, {kind: knack, id: noVerbal}, {kind: sourceRecurring, on: turnStart, effects: [{kind: damage, amount: 3d6, type: acid}]}, {kind: relief, skill: athletics, dc: 12, effects: [{kind: damage, amount: 3d6, type: acid}]}]}, {kind: afterwards, when: ["!saved"], effects: [{kind: stepAside}]}, {kind: stepAside, when: [saved]}, {kind: saveTwist, twist: fails, when: [cornered]}, {kind: saveTwist, twist: disadvantage}]}]}
    - {name: {en: Transparent, fr: Transparent}, type: ability, notes: {en: "While it keeps still, DC 15 Perception to notice it.", fr: "Tant qu’il reste immobile, Perception DD 15 pour le remarquer."}, automated: false}
    - {name: {en: Pseudopod, fr: Pseudopode}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 3d6+@mod, type: acid}]}]}
    - {name: {en: Engulf, fr: Enveloppement}, type: ability, actions: [{nature: ex, activation: action, range: {type: personal}, effects: [{kind: extraMove, share: 1, safely: true}, {kind: buff, traits: [], until: thisTurn}]}, {id: enter, name: {en: Engulf a creature, fr: Engloutir une créature}, nature: ex, activation: free, when: [running], trigger: {on: entersSpace}, affects: [foe:state:largeOrSmaller, hasRoom], save: {type: dex, dc: 12, onSuccess: partial}, effects: [{kind: damage, amount: 3d6, type: acid}, {kind: halfOnSave}, {kind: condition, id: restrained, also: [suffocating, totalCover], escape: 12, when: ["!saved"], traits: [{kind: capacity, most: 4}, {kind: swallowed}, {kind: knack, id: noVerbal}, {kind: sourceRecurring, on: turnStart, effects: [{kind: damage, amount: 3d6, type: acid}]}, {kind: relief, skill: athletics, dc: 12, effects: [{kind: damage, amount: 3d6, type: acid}]}]}, {kind: afterwards, when: ["!saved"], effects: [{kind: stepAside}]}, {kind: stepAside, when: [saved]}, {kind: saveTwist, twist: fails, when: [cornered]}]}]}
- name: {en: Ghast, fr: Blême}
  icon: shambling-zombie
  alignment: Chaotic Evil
  profile: {type: undead, abilities: {str: 16, dex: 17, int: 11, cha: 8}, hitDice: 8, hitPoints: 36, challenge: 2, traits: [{kind: acFormula, base: 10}, {kind: proficiency, to: [save.wis]}, {kind: resistance, to: [necrotic]}, {kind: immunity, to: [poison, charmed, exhaustion, poisoned]}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Stench, fr: Puanteur}, type: ability, traits: [{kind: aura, feet: 5, affects: others, effects: [{kind: condition, id: poisoned, until: targetTurnStart}], trigger: turn, immunity: 24 hours, save: con, dc: 10, nature: ex}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 1d8+@mod, type: piercing}, {kind: damage, amount: 2d8, type: necrotic}]}], icon: fangs}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 2d6+@mod, type: slashing}, {kind: save, type: con, dc: 10, effects: [{kind: condition, id: paralyzed, until: targetTurnEnd}], when: ["!foe:type:undead"]}]}], icon: claw-slashes}
    - &f1 {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: Common, fr: Commun}}]}
- name: {en: Ghost, fr: Fantôme}
  icon: ghost
  alignment: Neutral
  profile: {type: undead, abilities: {str: 7, dex: 13, wis: 12, cha: 17}, hitDice: 10, hitPoints: 45, speeds: {land: 5, fly: 40}, challenge: 4, traits: [{kind: acFormula, base: 10}, {kind: resistance, to: [acid, bludgeoning, cold, fire, lightning, piercing, slashing, thunder]}, {kind: immunity, to: [necrotic, poison, charmed, exhaustion, frightened, grappled, paralyzed, petrified, poisoned, prone, restrained]}, {kind: sense, sense: darkvision, feet: 60}, {kind: quality, id: hover}, {kind: spellcasting, classId: chaMagic, ability: cha}]}
  features:
    - {name: {en: Ethereal Sight, fr: Vision éthérée}, type: ability, notes: {en: "Its sight crosses into the Ethereal Plane, out to 60 ft.", fr: "Sa vue porte dans le Plan Éthéré, jusqu’à 18 m."}, automated: false}
    - {name: {en: Incorporeal Movement, fr: Déplacement intangible}, type: ability, traits: [{kind: knack, id: phasing}, {kind: recurring, on: turnEnd, effects: [{kind: damage, amount: 1d10, type: force}], when: [self:insideObject]}]}
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: witheringTouch}, {feature: witheringTouch}]}], icon: crossed-slashes}
    - {name: {en: Withering Touch, fr: Contact flétrissant}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: cha}, effects: [{kind: damage, amount: 3d10+@mod, type: necrotic}]}]}
    - {from: spell.etherealness, classId: chaMagic, traits: [{kind: innate, spell: etherealness}, {kind: knack, id: seenAcrossPlanes}], actions: [{components: null}]}
    - {name: {en: Horrific Visage, fr: Visage horrifique}, type: ability, actions: [{nature: ex, activation: action, affects: ["!foe:type:undead", seenByFoe], range: {type: personal}, area: {shape: cone, feet: 60}, save: {type: wis, dc: 13}, immunity: 24 hours, effects: [{kind: damage, amount: 2d6+3, type: psychic}, {kind: condition, id: frightened, until: userTurnStart}]}]}
    - {name: {en: Possession, fr: Possession}, type: ability, notes: {en: "It vanishes into the victim, who is Incapacitated yet aware, and uses that body’s Speed and physical modifiers. Only effects against Undead reach it. It leaves at 0 HP or as a Bonus Action; the victim is then safe from it for a day.", fr: "Il disparaît dans la victime, Neutralisée mais consciente, et prend sa Vitesse et ses modificateurs physiques. Seuls les effets visant les Morts-vivants l’atteignent. Il sort à 0 pv ou par une action Bonus ; la victime est alors à l’abri un jour."}, automated: false, actions: [{nature: ex, activation: action, affects: [foe:type:humanoid], range: {type: fixed, feet: 5}, maxTargets: 1, save: {type: cha, dc: 13}, rechargeOn: 6, needsSight: true, immunity: 24 hours}]}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: "Common, one other language", fr: "Commun, une autre langue"}}]}
- name: {en: Ghoul, fr: Goule}
  icon: shambling-zombie
  alignment: Chaotic Evil
  profile: {type: undead, abilities: {str: 13, dex: 15, int: 7, cha: 6}, hitDice: 5, hitPoints: 22, challenge: 1, traits: [{kind: acFormula, base: 10}, {kind: immunity, to: [poison, charmed, exhaustion, poisoned]}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - &f6 {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: bite}, {feature: bite}]}], icon: crossed-slashes}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: dex}, effects: [{kind: damage, amount: 1d6+@mod, type: piercing}, {kind: damage, amount: 1d6, type: necrotic}]}], icon: fangs}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: dex}, effects: [{kind: damage, amount: 1d4+@mod, type: slashing}, {kind: save, type: con, dc: 10, effects: [{kind: condition, id: paralyzed, until: targetTurnEnd}], when: ["!foe:type:undead", "!foe:subtype:elf"]}]}], icon: claw-slashes}
    - *f1
- name: {en: Giant Ape, fr: Singe géant}
  icon: gorilla
  alignment: Unaligned
  profile: {type: beast, size: huge, abilities: {str: 23, dex: 14, con: 18, int: 5, wis: 12, cha: 7}, hitDice: 16, hitPoints: 104, speeds: {land: 40, climb: 40}, challenge: 7, traits: [{kind: acFormula, base: 10}, {kind: modifier, to: initiative, value: 3}, {kind: proficiency, to: [skill.athletics, skill.perception, skill.survival]}]}
  features:
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: fist}, {feature: fist}]}], icon: crossed-slashes}
    - {name: {en: Fist, fr: Poing}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {ability: str}, effects: [{kind: damage, amount: 3d10+@mod, type: bludgeoning}]}], icon: punch}
    - {name: {en: Boulder Toss, fr: Lancer de rocher}, type: ability, traits: [{kind: knack, id: aimsBySight}], actions: [{nature: ex, activation: action, range: {type: fixed, feet: 90}, area: {shape: sphere, feet: 5}, save: {type: dex, dc: 17, onSuccess: half}, rechargeOn: 6, effects: [{kind: damage, amount: 7d6, type: bludgeoning}, {kind: condition, id: prone, when: [foe:state:largeOrSmaller]}]}]}
    - {name: {en: Leap, fr: Bond}, type: ability, actions: [{nature: ex, activation: bonus, range: {type: personal}, effects: [{kind: extraMove, feet: 20}]}]}
- name: {en: Giant Badger, fr: Blaireau géant}
  icon: rat
  alignment: Unaligned
  profile: {type: beast, abilities: {str: 13, con: 17, int: 2, wis: 12, cha: 5}, hitDice: 2, hitPoints: 9, speeds: {land: 30, burrow: 10}, challenge: 0.25, traits: [{kind: acFormula, base: 13}, {kind: proficiency, to: [skill.perception]}, {kind: resistance, to: [poison]}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 2d4+@mod, type: piercing}]}], icon: fangs}
- name: {en: Giant Bat, fr: Chauve-souris géante}
  icon: bat
  alignment: Unaligned
  profile: {type: beast, size: large, abilities: {str: 15, dex: 16, con: 11, int: 2, wis: 12, cha: 6}, hitDice: 4, hitPoints: 22, speeds: {land: 10, fly: 60}, challenge: 0.25, traits: [{kind: acFormula, base: 10}, {kind: sense, sense: blindsight, feet: 120}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: dex}, effects: [{kind: damage, amount: 1d6+@mod, type: piercing}]}], icon: fangs}
- name: {en: Giant Boar, fr: Sanglier géant}
  icon: boar
  alignment: Unaligned
  profile: {type: beast, size: large, abilities: {str: 17, con: 16, int: 2, wis: 7, cha: 5}, hitDice: 5, hitPoints: 27, speeds: {land: 40}, challenge: 2, traits: [{kind: acFormula, base: 13}, {kind: proficiency, to: [save.str]}]}
  features:
    - {name: {en: Bloodied Fury, fr: Fureur du péril}, type: ability, traits: [{kind: advantage, to: [attack], when: [self:bloodied, melee]}]}
    - {name: {en: Gore, fr: Coup de défense}, type: weapon, tags: [natural], traits: [{kind: runUp, feet: 20}], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 2d6+@mod, type: piercing}, {kind: damage, amount: 2d6, type: piercing, when: [foe:state:largeOrSmaller, charged]}, {kind: condition, id: prone, when: [foe:state:largeOrSmaller, charged]}]}], icon: bull-horns}
- name: {en: Giant Centipede, fr: Mille-pattes géant}
  icon: centipede
  alignment: Unaligned
  profile: {type: beast, size: small, abilities: {str: 5, dex: 14, con: 12, int: 1, wis: 7, cha: 3}, hitDice: 2, hitPoints: 7, speeds: {land: 30, climb: 30}, challenge: 0.25, traits: [{kind: acFormula, base: 12}, {kind: sense, sense: blindsight, feet: 30}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: dex}, effects: [{kind: damage, amount: 1d4+@mod, type: piercing}, {kind: condition, id: poisoned, until: userTurnStart}]}], icon: fangs}
- name: {en: Giant Constrictor Snake, fr: Serpent constricteur géant}
  icon: snake
  alignment: Unaligned
  profile: {type: beast, size: huge, abilities: {str: 19, dex: 14, con: 12, int: 1, cha: 3}, hitDice: 8, hitPoints: 52, speeds: {land: 30, swim: 30}, challenge: 2, traits: [{kind: acFormula, base: 10}, {kind: proficiency, to: [skill.perception]}, {kind: sense, sense: blindsight, feet: 10}]}
  features:
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: bite}], effects: [{kind: useAction, feature: constrict, name: {en: Constrict, fr: Constriction}}]}], icon: crossed-slashes}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {ability: str}, effects: [{kind: damage, amount: 2d6+@mod, type: piercing}]}], icon: fangs}
    - {name: {en: Constrict, fr: Constriction}, type: ability, actions: [{nature: ex, activation: action, affects: [foe:state:largeOrSmaller], range: {type: fixed, feet: 10}, maxTargets: 1, save: {type: str, dc: 14}, needsSight: true, effects: [{kind: damage, amount: 2d8+4, type: bludgeoning}, {kind: condition, id: grappled, escape: 14}]}]}
- name: {en: Giant Crab, fr: Crabe géant}
  icon: crab
  alignment: Unaligned
  profile: {type: beast, abilities: {str: 13, dex: 13, con: 11, int: 1, wis: 9, cha: 3}, hitDice: 3, hitPoints: 13, speeds: {land: 30, swim: 30}, challenge: 0.125, traits: [{kind: acFormula, base: 14}, {kind: proficiency, to: [skill.stealth]}, {kind: sense, sense: blindsight, feet: 30}]}
  features:
    - &f2 {name: {en: Amphibious, fr: Amphibie}, type: ability, traits: [{kind: quality, id: breathless, when: [self:underwater]}]}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 1d6+@mod, type: bludgeoning}, {kind: condition, id: grappled, traits: [{kind: gripLimit, most: 2}], escape: 11, when: [foe:state:mediumOrSmaller, hasRoom]}]}], icon: claw-slashes}
- name: {en: Giant Crocodile, fr: Crocodile géant}
  icon: croc-jaws
  alignment: Unaligned
  profile: {type: beast, size: huge, abilities: {str: 21, dex: 9, con: 17, int: 2, cha: 7}, hitDice: 9, hitPoints: 58, speeds: {land: 30, swim: 50}, challenge: 5, traits: [{kind: acFormula, base: 15}, {kind: proficiency, to: [skill.stealth], rank: expert}]}
  features:
    - {name: {en: Hold Breath, fr: Apnée}, type: ability, traits: [{kind: heldBreath, time: 1 hour}], icon: dragon-breath}
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: bite}, {feature: tail}]}], icon: crossed-slashes}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 3d10+@mod, type: piercing}, {kind: condition, id: grappled, also: [restrained], escape: 15, when: [foe:state:largeOrSmaller]}]}], icon: fangs}
    - {name: {en: Tail, fr: Queue}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {ability: str}, affects: ["!holds:grappled"], effects: [{kind: damage, amount: 3d8+@mod, type: bludgeoning}, {kind: condition, id: prone, when: [foe:state:largeOrSmaller]}]}], icon: spiked-tail}
- name: {en: Giant Eagle, fr: Aigle géant}
  icon: eagle-head
  alignment: Neutral Good
  profile: {type: celestial, size: large, abilities: {str: 16, dex: 17, con: 13, int: 8, wis: 14}, hitDice: 4, hitPoints: 22, speeds: {land: 10, fly: 80}, challenge: 1, traits: [{kind: acFormula, base: 10}, {kind: proficiency, to: [skill.perception], rank: expert}, {kind: resistance, to: [necrotic, radiant]}]}
  features:
    - &f15 {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: rend}, {feature: rend}]}], icon: crossed-slashes}
    - {name: {en: Rend, fr: Saignée}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 1d4+@mod, type: slashing}, {kind: damage, amount: 1d6, type: radiant}]}], icon: claw-slashes}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: Celestial, fr: Céleste}}, {kind: languages, name: {en: "Common, Primordial (Auran)", fr: "Commun, primordial (aérien)"}, mute: true}]}
- name: {en: Giant Elk, fr: Cervidé géant}
  icon: deer
  alignment: Neutral Good
  profile: {type: celestial, size: huge, abilities: {str: 19, dex: 18, con: 14, int: 7, wis: 14}, hitDice: 5, hitPoints: 32, speeds: {land: 60}, challenge: 2, traits: [{kind: acFormula, base: 10}, {kind: modifier, to: initiative, value: 2}, {kind: proficiency, to: [save.str, save.dex]}, {kind: proficiency, to: [skill.perception]}, {kind: resistance, to: [necrotic, radiant]}, {kind: sense, sense: darkvision, feet: 90}]}
  features:
    - {name: {en: Ram, fr: Coup de bélier}, type: weapon, tags: [natural], traits: [{kind: runUp, feet: 20}], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {ability: str}, effects: [{kind: damage, amount: 2d6+@mod, type: bludgeoning}, {kind: damage, amount: 2d4, type: radiant}, {kind: damage, amount: 2d4, type: bludgeoning, when: [foe:state:hugeOrSmaller, charged]}, {kind: condition, id: prone, when: [foe:state:hugeOrSmaller, charged]}]}], icon: bull-horns}
    - &f4 {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: Celestial, fr: Céleste}}, {kind: languages, name: {en: "Common, Elvish, Sylvan", fr: "Commun, Elfique, Sylvestre"}, mute: true}]}
- name: {en: Giant Fire Beetle, fr: Scarabée de feu géant}
  icon: scarab-beetle
  alignment: Unaligned
  profile: {type: beast, size: small, abilities: {str: 8, con: 12, int: 1, wis: 7, cha: 3}, hitDice: 1, hitPoints: 3, speeds: {land: 30, climb: 30}, challenge: 0, traits: [{kind: acFormula, base: 13}, {kind: resistance, to: [fire]}, {kind: sense, sense: blindsight, feet: 30}]}
  features:
    - {name: {en: Illumination, fr: Illumination}, type: ability, traits: [{kind: light, bright: 10, dim: 20}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 1, type: fire}]}], icon: fangs}
- name: {en: Giant Frog, fr: Grenouille géante}
  icon: frog
  alignment: Unaligned
  profile: {type: beast, abilities: {str: 12, dex: 13, con: 11, int: 2, cha: 3}, hitDice: 4, hitPoints: 18, skills: {stealth: 3}, speeds: {land: 30, swim: 30}, challenge: 0.25, traits: [{kind: acFormula, base: 10}, {kind: proficiency, to: [skill.perception]}, {kind: sense, sense: darkvision, feet: 30}]}
  features:
    - *f2
    - &f8 {name: {en: Standing Leap, fr: Saut sans élan}, type: ability, traits: [{kind: standingLeap, longJump: 20, highJump: 10}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 1d6+2, type: piercing}, {kind: condition, id: grappled, escape: 11, when: [foe:state:mediumOrSmaller]}]}], icon: fangs}
    - {name: {en: Swallow, fr: Engloutissement}, type: ability, actions: [{nature: ex, activation: action, affects: [foe:state:smallOrSmaller, holds:grappled], range: {type: reach}, maxTargets: 1, effects: [{kind: buff, traits: [{kind: swallowed}, {kind: condition, id: blinded}, {kind: condition, id: restrained}, {kind: condition, id: totalCover}, {kind: occupies, feature: bite, name: {en: Bite, fr: Morsure}}], until: userTurnEnd}, {kind: end, names: [grappled]}, {kind: buff, traits: [], until: userTurnEnd}, {kind: afterwards, effects: [{kind: damage, amount: 2d4, type: acid, when: ["!self:dead"]}, {kind: condition, id: prone, when: ["!self:dead"]}]}]}]}
- name: {en: Giant Goat, fr: Chèvre géante}
  icon: goat
  alignment: Unaligned
  profile: {type: beast, size: large, abilities: {str: 17, dex: 13, con: 12, int: 3, wis: 12, cha: 6}, hitDice: 3, hitPoints: 16, speeds: {land: 40, climb: 30}, challenge: 0.5, traits: [{kind: acFormula, base: 10}, {kind: proficiency, to: [save.str]}, {kind: proficiency, to: [skill.perception]}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Ram, fr: Coup de bélier}, type: weapon, tags: [natural], traits: [{kind: runUp, feet: 20}], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 1d6+@mod, type: bludgeoning}, {kind: damage, amount: 2d4, type: bludgeoning, when: [foe:state:largeOrSmaller, charged]}, {kind: condition, id: prone, when: [foe:state:largeOrSmaller, charged]}]}], icon: bull-horns}
- name: {en: Giant Hyena, fr: Hyène géante}
  icon: hyena-head
  alignment: Unaligned
  profile: {type: beast, size: large, abilities: {str: 16, dex: 14, con: 14, int: 2, wis: 12, cha: 7}, hitDice: 6, hitPoints: 33, speeds: {land: 50}, challenge: 1, traits: [{kind: acFormula, base: 10}, {kind: proficiency, to: [skill.perception]}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 2d6+@mod, type: piercing}]}], icon: fangs}
    - {name: {en: Rampage, fr: Déchaînement}, type: ability, actions: [{nature: ex, activation: bonus, uses: {max: 1, per: long}, range: {type: personal}, trigger: {on: hits, when: [foe:bloodied]}, effects: [{kind: extraMove, share: 0.5}, {kind: sequel, action: strike}]}, {id: strike, name: {en: Rampage attack, fr: Attaque déchaînée}, nature: ex, activation: free, when: [running], routine: [{feature: bite}]}]}
- name: {en: Giant Lizard, fr: Lézard géant}
  icon: gecko
  alignment: Unaligned
  profile: {type: beast, size: large, abilities: {str: 15, dex: 12, con: 13, int: 2, cha: 5}, hitDice: 3, hitPoints: 16, speeds: {land: 40, climb: 40}, challenge: 0.25, traits: [{kind: acFormula, base: 11}, {kind: proficiency, to: [save.dex]}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - &f7 {name: {en: Spider Climb, fr: Pattes d’araignée}, type: ability, traits: [{kind: knack, id: sureClimber}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 1d8+@mod, type: piercing}]}], icon: fangs}
- name: {en: Giant Octopus, fr: Pieuvre géante}
  icon: octopus
  alignment: Unaligned
  profile: {type: beast, size: large, abilities: {str: 17, dex: 13, con: 13, int: 5, cha: 4}, hitDice: 7, hitPoints: 38, speeds: {land: 10, swim: 60}, challenge: 1, traits: [{kind: acFormula, base: 10}, {kind: proficiency, to: [skill.perception, skill.stealth], rank: expert}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Water Breathing, fr: Respiration aquatique}, type: ability, traits: [{kind: knack, id: gills}, {kind: quality, id: breathless, when: [self:underwater]}, {kind: heldBreath, time: 1 hour}]}
    - {name: {en: Tentacles, fr: Tentacules}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {ability: str}, effects: [{kind: damage, amount: 2d6+@mod, type: bludgeoning}, {kind: condition, id: grappled, also: [restrained], traits: [{kind: gripLimit, most: 1}], escape: 13, when: [foe:state:mediumOrSmaller, hasRoom]}]}], icon: suckered-tentacle}
    - {name: {en: Ink Cloud, fr: Nuage d’encre}, type: ability, actions: [{nature: ex, activation: reaction, uses: {max: 1, per: long}, trigger: {on: isDamaged, aim: subject, when: [self:underwater]}, effects: [{kind: zone, feet: 5, duration: 1 minute, conditions: [heavilyObscured]}, {kind: extraMove, share: 1}]}]}
- name: {en: Giant Owl, fr: Chouette géante}
  icon: owl
  alignment: Neutral
  profile: {type: celestial, size: large, abilities: {str: 13, dex: 15, con: 12, wis: 14}, hitDice: 3, hitPoints: 16, speeds: {land: 5, fly: 60}, challenge: 0.25, traits: [{kind: acFormula, base: 10}, {kind: proficiency, to: [save.wis]}, {kind: proficiency, to: [skill.perception, skill.stealth], rank: expert}, {kind: resistance, to: [necrotic, radiant]}, {kind: sense, sense: darkvision, feet: 120}, {kind: spellcasting, classId: wisMagic, ability: wis}]}
  features:
    - *f3
    - {name: {en: Talons, fr: Serres}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: dex}, effects: [{kind: damage, amount: 1d10+@mod, type: slashing}]}], icon: claw-slashes}
    - {from: spell.detectEvilAndGood, classId: wisMagic, traits: [{kind: innate, spell: detectEvilAndGood}], actions: [{components: null}]}
    - {from: spell.detectMagic, classId: wisMagic, traits: [{kind: innate, spell: detectMagic}], actions: [{components: null}]}
    - {from: spell.clairvoyance, classId: wisMagic, traits: [{kind: innate, spell: clairvoyance}], actions: [{components: null, uses: {max: 1, per: long}}]}
    - *f4
- name: {en: Giant Rat, fr: Rat géant}
  icon: rat
  alignment: Unaligned
  profile: {type: beast, size: small, abilities: {str: 7, dex: 16, con: 11, int: 2, cha: 4}, hitDice: 2, hitPoints: 7, speeds: {land: 30, climb: 30}, challenge: 0.125, traits: [{kind: acFormula, base: 10}, {kind: proficiency, to: [save.dex]}, {kind: proficiency, to: [skill.perception]}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - &f9 {name: {en: Pack Tactics, fr: Tactique de meute}, type: ability, traits: [{kind: advantage, to: [attack], when: [allyNearFoe]}], icon: wolf-howl}
    - &f10 {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: dex}, effects: [{kind: damage, amount: 1d4+@mod, type: piercing}]}], icon: fangs}
- name: {en: Giant Scorpion, fr: Scorpion géant}
  icon: scorpion
  alignment: Unaligned
  profile: {type: beast, size: large, abilities: {str: 16, dex: 13, con: 15, int: 1, wis: 9, cha: 3}, hitDice: 7, hitPoints: 38, speeds: {land: 40}, challenge: 3, traits: [{kind: acFormula, base: 14}, {kind: sense, sense: blindsight, feet: 60}]}
  features:
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: claw}, {feature: claw}, {feature: sting}]}], icon: crossed-slashes}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 1d6+@mod, type: bludgeoning}, {kind: condition, id: grappled, traits: [{kind: gripLimit, most: 2}], escape: 13, when: [foe:state:largeOrSmaller, hasRoom]}]}], icon: claw-slashes}
    - {name: {en: Sting, fr: Dard}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 1d8+@mod, type: piercing}, {kind: damage, amount: 2d10, type: poison}]}], icon: scorpion-tail}
- name: {en: Giant Seahorse, fr: Hippocampe géant}
  icon: seahorse
  alignment: Unaligned
  profile: {type: beast, size: large, abilities: {str: 15, dex: 12, con: 11, int: 2, wis: 12, cha: 5}, hitDice: 3, hitPoints: 16, speeds: {land: 5, swim: 40}, challenge: 0.5, traits: [{kind: acFormula, base: 13}]}
  features:
    - &f5 {name: {en: Water Breathing, fr: Respiration aquatique}, type: ability, traits: [{kind: knack, id: gills}, {kind: quality, id: breathless, when: [self:underwater]}]}
    - {name: {en: Ram, fr: Coup de bélier}, type: weapon, tags: [natural], traits: [{kind: runUp, feet: 20}], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 2d6+@mod, type: bludgeoning, when: ["!charged"]}, {kind: damage, amount: 2d8+@mod, type: bludgeoning, when: [charged]}]}], icon: bull-horns}
    - {name: {en: Bubble Dash, fr: Accélération bulleuse}, type: ability, actions: [{when: [self:underwater], nature: ex, activation: bonus, range: {type: personal}, effects: [{kind: extraMove, share: 0.5, mode: swim, safely: true}]}]}
- name: {en: Giant Shark, fr: Requin géant}
  icon: shark-jaws
  alignment: Unaligned
  profile: {type: beast, size: huge, abilities: {str: 23, dex: 11, con: 21, int: 1, cha: 5}, hitDice: 8, hitPoints: 52, speeds: {land: 5, swim: 60}, challenge: 5, traits: [{kind: acFormula, base: 13}, {kind: modifier, to: initiative, value: 3}, {kind: proficiency, to: [skill.perception]}, {kind: sense, sense: blindsight, feet: 60}]}
  features:
    - *f5
    - *f6
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural], traits: [{kind: advantage, to: [attack], when: [feature:bite, foe:state:hurt]}], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 3d10+@mod, type: piercing}]}], icon: fangs}
- name: {en: Giant Spider, fr: Araignée géante}
  icon: hanging-spider
  alignment: Unaligned
  profile: {type: beast, size: large, abilities: {str: 14, dex: 16, con: 12, int: 2, wis: 11, cha: 4}, hitDice: 4, hitPoints: 22, speeds: {land: 30, climb: 30}, challenge: 1, traits: [{kind: acFormula, base: 11}, {kind: proficiency, to: [skill.perception, skill.stealth], rank: expert}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - *f7
    - {name: {en: Web Walker, fr: Marche dans les toiles}, type: ability, notes: {en: "Webs never hinder it, and it feels where anything touches the web that it is on.", fr: "Les toiles ne le gênent jamais, et il sent où l’on touche celle où il se tient."}, automated: false}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: dex}, effects: [{kind: damage, amount: 1d8+@mod, type: piercing}, {kind: damage, amount: 2d6, type: poison}]}], icon: fangs}
    - {name: {en: Web, fr: Toile d’araignée}, type: ability, actions: [{nature: ex, activation: action, range: {type: fixed, feet: 60}, maxTargets: 1, save: {type: dex, dc: 13}, rechargeOn: 5, needsSight: true, effects: [{kind: condition, id: restrained, traits: [{kind: breakable, name: {en: Web, fr: Toile d’araignée}, ac: 10, hp: 5, vulnerable: [fire], immune: [poison, psychic]}]}]}]}
- name: {en: Giant Toad, fr: Crapaud géant}
  icon: frog
  alignment: Unaligned
  profile: {type: beast, size: large, abilities: {str: 15, dex: 13, con: 13, int: 2, cha: 3}, hitDice: 6, hitPoints: 33, speeds: {land: 30, swim: 30}, challenge: 1, traits: [{kind: acFormula, base: 10}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - *f2
    - *f8
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 1d6+@mod, type: piercing}, {kind: damage, amount: 2d4, type: poison}, {kind: condition, id: grappled, escape: 12, when: [foe:state:mediumOrSmaller]}]}], icon: fangs}
    - {name: {en: Swallow, fr: Engloutissement}, type: ability, actions: [{nature: ex, activation: action, affects: [foe:state:mediumOrSmaller, holds:grappled], range: {type: reach}, maxTargets: 1, effects: [{kind: buff, traits: [{kind: swallowed, most: 1}, {kind: condition, id: blinded}, {kind: condition, id: restrained}, {kind: condition, id: totalCover}, {kind: sourceRecurring, on: turnEnd, effects: [{kind: damage, amount: 3d6, type: acid}]}, {kind: occupies, feature: bite, name: {en: Bite, fr: Morsure}}]}, {kind: end, names: [grappled]}]}]}
- name: {en: Giant Venomous Snake, fr: Serpent venimeux géant}
  icon: snake
  alignment: Unaligned
  profile: {type: beast, abilities: {dex: 18, con: 13, int: 2, cha: 3}, hitDice: 2, hitPoints: 9, speeds: {land: 40, swim: 40}, challenge: 0.25, traits: [{kind: acFormula, base: 10}, {kind: proficiency, to: [skill.perception]}, {kind: sense, sense: blindsight, feet: 10}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {ability: dex}, effects: [{kind: damage, amount: 1d4+@mod, type: piercing}, {kind: damage, amount: 1d8, type: poison}]}], icon: fangs}
- name: {en: Giant Vulture, fr: Vautour géant}
  icon: vulture
  alignment: Neutral Evil
  profile: {type: monstrosity, size: large, abilities: {str: 15, con: 16, int: 6, wis: 12, cha: 7}, hitDice: 3, hitPoints: 16, speeds: {land: 10, fly: 60}, challenge: 1, traits: [{kind: acFormula, base: 10}, {kind: proficiency, to: [skill.perception]}, {kind: resistance, to: [necrotic]}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - *f9
    - {name: {en: Gouge, fr: Incision}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 2d6+@mod, type: piercing}, {kind: condition, id: poisoned, until: targetTurnEnd}]}]}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: Common, fr: Commun}, mute: true}]}
- name: {en: Giant Wasp, fr: Guêpe géante}
  icon: wasp-sting
  alignment: Unaligned
  profile: {type: beast, abilities: {dex: 14, int: 1, cha: 3}, hitDice: 5, hitPoints: 22, speeds: {land: 10, fly: 50}, challenge: 0.5, traits: [{kind: acFormula, base: 11}]}
  features:
    - *f3
    - {name: {en: Sting, fr: Dard}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: dex}, effects: [{kind: damage, amount: 1d6+@mod, type: piercing}, {kind: damage, amount: 2d4, type: poison}]}], icon: scorpion-tail}
- name: {en: Giant Weasel, fr: Belette géante}
  icon: rat
  alignment: Unaligned
  profile: {type: beast, abilities: {str: 11, dex: 17, int: 4, wis: 12, cha: 5}, hitDice: 2, hitPoints: 9, speeds: {land: 40, climb: 30}, challenge: 0.125, traits: [{kind: acFormula, base: 10}, {kind: proficiency, to: [skill.acrobatics, skill.perception, skill.stealth]}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - *f10
- name: {en: Giant Wolf Spider, fr: Araignée-loup géante}
  icon: hanging-spider
  alignment: Unaligned
  profile: {type: beast, abilities: {str: 12, dex: 16, con: 13, int: 3, wis: 12, cha: 4}, hitDice: 2, hitPoints: 9, speeds: {land: 40, climb: 40}, challenge: 0.25, traits: [{kind: acFormula, base: 10}, {kind: proficiency, to: [skill.perception]}, {kind: proficiency, to: [skill.stealth], rank: expert}, {kind: sense, sense: blindsight, feet: 10}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - *f7
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: dex}, effects: [{kind: damage, amount: 1d4+@mod, type: piercing}, {kind: damage, amount: 2d4, type: poison}]}], icon: fangs}
- name: {en: Gibbering Mouther, fr: Babélien}
  icon: slime
  alignment: Chaotic Neutral
  profile: {type: aberration, abilities: {dex: 8, con: 16, int: 3, cha: 6}, hitDice: 7, hitPoints: 31, speeds: {land: 20, swim: 20}, challenge: 2, traits: [{kind: acFormula, base: 10}, {kind: immunity, to: [prone]}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Aberrant Ground, fr: Sol aberrant}, type: ability, traits: [{kind: aura, nature: ex, feet: 10, affects: others, conditions: [difficultTerrain]}]}
    - {name: {en: Gibbering, fr: Charabia}, type: ability, notes: {en: "Use on whoever starts a turn within 20 ft. After a failure, roll a d8 for that turn: 1–4 idle, 5–6 wanders at random, 7–8 strikes a random creature in reach.", fr: "À utiliser sur qui commence son tour à 6 m au plus. Après un échec, lancez un d8 pour ce tour : 1–4 inerte, 5–6 erre au hasard, 7–8 frappe au hasard une créature à portée."}, automated: false, actions: [{nature: ex, activation: free, range: {type: personal}, area: {shape: emanation, feet: 20}, save: {type: wis, dc: 10}}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, notes: {en: "Of a victim that it kills, only the gear is left.", fr: "D’une victime tuée, il ne reste que l’équipement."}, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 2d6+@mod, type: piercing}, {kind: condition, id: prone, when: [foe:state:mediumOrSmaller]}, {kind: death, when: [foe:state:atZero, "@foe.priorHp>=1"]}]}], icon: fangs}
    - {name: {en: Blinding Spittle, fr: Crachat aveuglant}, type: ability, actions: [{nature: ex, activation: action, range: {type: fixed, feet: 30}, area: {shape: sphere, feet: 10}, save: {type: dex, dc: 10}, rechargeOn: 5, effects: [{kind: damage, amount: 2d6, type: radiant}, {kind: condition, id: blinded, until: userTurnEnd}]}]}
- name: {en: Glabrezu, fr: Glabrezu}
  icon: daemon-skull
  alignment: Chaotic Evil
  profile: {type: fiend, subtypes: [demon], size: large, abilities: {str: 20, dex: 15, con: 21, int: 19, wis: 17, cha: 16}, hitDice: 18, hitPoints: 99, speeds: {land: 40}, challenge: 9, traits: [{kind: acFormula, base: 15}, {kind: modifier, to: initiative, value: 4}, {kind: proficiency, to: [save.str, save.con, save.wis, save.cha]}, {kind: proficiency, to: [skill.deception, skill.perception]}, {kind: resistance, to: [cold, fire, lightning]}, {kind: immunity, to: [poison, poisoned]}, {kind: sense, sense: truesight, feet: 120}, {kind: telepathy, feet: 120}, {kind: spellcasting, classId: intMagic, ability: int}]}
  features:
    - {name: {en: Demonic Restoration, fr: Restauration démoniaque}, type: ability, traits: [{kind: knack, id: reborn}]}
    - {name: {en: Magic Resistance, fr: Résistance à la magie}, type: ability, traits: [{kind: advantage, to: [save], when: [magical]}], icon: magic-shield}
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: pincer}, {feature: pincer}], effects: [{kind: useAction, feature: pummel, name: {en: Pummel, fr: Petits poings}}]}, {id: option2, nature: ex, activation: attack, routine: [{feature: pincer}, {feature: pincer}], effects: [{kind: spareCasting}]}], icon: crossed-slashes}
    - {name: {en: Pincer, fr: Pince}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {ability: str}, effects: [{kind: damage, amount: 2d10+@mod, type: slashing}, {kind: condition, id: grappled, traits: [{kind: gripLimit, most: 2}], escape: 15, when: [foe:state:mediumOrSmaller, hasRoom]}]}]}
    - {name: {en: Pummel, fr: Petits poings}, type: ability, actions: [{nature: ex, activation: action, affects: [holds:grappled], maxTargets: 1, save: {type: dex, dc: 17, onSuccess: half}, effects: [{kind: damage, amount: 3d6+5, type: bludgeoning}]}]}
    - {from: spell.darkness, classId: intMagic, traits: [{kind: innate, spell: darkness}]}
    - {from: spell.detectMagic, classId: intMagic, traits: [{kind: innate, spell: detectMagic}]}
    - {from: spell.dispelMagic, classId: intMagic, traits: [{kind: innate, spell: dispelMagic}]}
    - {from: spell.confusion, classId: intMagic, traits: [{kind: innate, spell: confusion}], actions: [{uses: {max: 1, per: long}}]}
    - {from: spell.fly, classId: intMagic, traits: [{kind: innate, spell: fly}], actions: [{uses: {max: 1, per: long}}]}
    - {from: spell.powerWordStun, classId: intMagic, traits: [{kind: innate, spell: powerWordStun}], actions: [{uses: {max: 1, per: long}}]}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: Abyssal, fr: Abyssal}}]}
- name: {en: Gladiator, fr: Gladiateur}
  icon: visored-helm
  alignment: Neutral
  profile: {abilities: {str: 18, dex: 15, con: 16, wis: 12, cha: 15}, hitDice: 15, hitPoints: 67, challenge: 5, traits: [{kind: acFormula, base: 14}, {kind: modifier, to: initiative, value: 3}, {kind: proficiency, to: [save.str, save.dex, save.con, save.wis]}, {kind: proficiency, to: [skill.performance]}, {kind: proficiency, to: [skill.athletics], rank: expert}]}
  features:
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: spear}, {feature: spear}, {feature: spear}]}, {id: option2, nature: ex, activation: attack, routine: [{feature: spear}, {feature: spear}], effects: [{kind: useAction, feature: shieldBash, name: {en: Shield Bash, fr: Coup de bouclier}}]}], icon: crossed-slashes}
    - {name: {en: Spear, fr: Lance}, type: weapon, actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 2d6+@mod, type: piercing}]}, {id: ranged, activation: attack, range: {type: fixed, feet: 20, long: 60}, attack: {ranged: true, ability: str}, effects: [{kind: damage, amount: 2d6+@mod, type: piercing}]}], icon: spears}
    - {name: {en: Shield Bash, fr: Coup de bouclier}, type: ability, actions: [{nature: ex, activation: action, range: {type: fixed, feet: 5}, maxTargets: 1, save: {type: str, dc: 15}, needsSight: true, effects: [{kind: damage, amount: 2d4+4, type: bludgeoning}, {kind: condition, id: prone, when: [foe:state:mediumOrSmaller]}]}]}
    - {name: {en: Parry, fr: Parade}, type: ability, actions: [{nature: ex, activation: reaction, trigger: {on: isHit, aim: subject, when: [melee]}, effects: [{kind: buff, traits: [{kind: modifier, to: ac, value: 3}], endsOn: [attacked]}]}], icon: shield-reflect}
    - *f1
    - {name: {en: Shield, fr: Bouclier}, type: gear}
    - {name: {en: Studded Leather Armor, fr: Armure de cuir clouté}, type: gear}
- name: {en: Gnoll Warrior, fr: Combattant gnoll}
  icon: hyena-head
  alignment: Chaotic Evil
  profile: {type: fiend, abilities: {str: 14, dex: 12, con: 11, int: 6, cha: 7}, hitDice: 6, hitPoints: 27, challenge: 0.5, traits: [{kind: acFormula, base: 14}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Rend, fr: Saignée}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 1d6+@mod, type: piercing}]}], icon: claw-slashes}
    - {name: {en: Bone Bow, fr: Arc en os}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: fixed, feet: 150, long: 600}, attack: {ranged: true, ability: dex}, effects: [{kind: damage, amount: 1d10+@mod, type: piercing}]}], icon: bow-arrow}
    - {name: {en: Rampage, fr: Déchaînement}, type: ability, actions: [{nature: ex, activation: bonus, uses: {max: 1, per: long}, range: {type: personal}, trigger: {on: hits, when: [foe:bloodied]}, effects: [{kind: extraMove, share: 0.5}, {kind: sequel, action: strike}]}, {id: strike, name: {en: Rampage attack, fr: Attaque déchaînée}, nature: ex, activation: free, when: [running], routine: [{feature: rend}]}]}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: Gnoll, fr: Gnoll}}]}
- name: {en: Goat, fr: Chèvre}
  icon: goat
  alignment: Unaligned
  profile: {type: beast, abilities: {str: 11, con: 11, int: 2, cha: 5}, hitDice: 1, hitPoints: 4, speeds: {land: 40, climb: 30}, challenge: 0, traits: [{kind: acFormula, base: 10}, {kind: proficiency, to: [save.str]}, {kind: proficiency, to: [skill.perception]}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Ram, fr: Coup de bélier}, type: weapon, tags: [natural], traits: [{kind: runUp, feet: 20}], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 1, type: bludgeoning, when: ["!charged"]}, {kind: damage, amount: 1d4, type: bludgeoning, when: [charged]}]}], icon: bull-horns}
- name: {en: Goblin Boss, fr: Chef gobelin}
  icon: goblin-head
  alignment: Chaotic Neutral
  profile: {type: fey, subtypes: [goblinoid], size: small, abilities: {dex: 15, wis: 8}, hitDice: 6, hitPoints: 21, challenge: 1, traits: [{kind: acFormula, base: 15}, {kind: proficiency, to: [skill.stealth], rank: expert}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: scimitar}, {feature: scimitar}]}, {id: option2, nature: ex, activation: attack, routine: [{feature: shortbow}, {feature: shortbow}]}], icon: crossed-slashes}
    - &f13 {name: {en: Scimitar, fr: Cimeterre}, type: weapon, actions: [{activation: attack, range: {type: reach}, attack: {ability: dex}, effects: [{kind: damage, amount: 1d6+@mod, type: slashing}, {kind: damage, amount: 1d4, type: slashing, when: [advantage]}]}]}
    - &f14 {name: {en: Shortbow, fr: Arc court}, type: weapon, actions: [{activation: attack, range: {type: fixed, feet: 80, long: 320}, attack: {ranged: true, ability: dex}, effects: [{kind: damage, amount: 1d6+@mod, type: piercing}, {kind: damage, amount: 1d4, type: piercing, when: [advantage]}]}], icon: bow-arrow}
    - &f11 {name: {en: Nimble Escape, fr: Fuite agile}, type: ability, traits: [{kind: quickAction, actions: [disengage, hide]}]}
    - {name: {en: Redirect Attack, fr: Attaque redirigée}, type: ability, actions: [{nature: ex, activation: reaction, trigger: {on: isTargeted, aim: subject, when: [seesFoe]}, effects: [{kind: standIn}]}]}
    - &f12 {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: "Common, Goblin", fr: "Commun, Gobelin"}}]}
    - &f18 {name: {en: Chain Shirt, fr: Chemise de mailles}, type: gear}
    - {name: {en: Shield, fr: Bouclier}, type: gear}
- name: {en: Goblin Minion, fr: Sbire gobelin}
  icon: goblin-head
  alignment: Chaotic Neutral
  profile: {type: fey, subtypes: [goblinoid], size: small, abilities: {str: 8, dex: 15, wis: 8, cha: 8}, hitDice: 2, hitPoints: 7, challenge: 0.125, traits: [{kind: acFormula, base: 10}, {kind: proficiency, to: [skill.stealth], rank: expert}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Dagger, fr: Dague}, type: weapon, actions: [{activation: attack, range: {type: reach}, attack: {ability: dex}, effects: [{kind: damage, amount: 1d4+@mod, type: piercing}]}, {id: ranged, activation: attack, range: {type: fixed, feet: 20, long: 60}, attack: {ranged: true, ability: dex}, effects: [{kind: damage, amount: 1d4+@mod, type: piercing}]}]}
    - *f11
    - *f12
- name: {en: Goblin Warrior, fr: Combattant gobelin}
  icon: goblin-head
  alignment: Chaotic Neutral
  profile: {type: fey, subtypes: [goblinoid], size: small, abilities: {str: 8, dex: 15, wis: 8, cha: 8}, hitDice: 3, hitPoints: 10, challenge: 0.25, traits: [{kind: acFormula, base: 13}, {kind: proficiency, to: [skill.stealth], rank: expert}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - *f13
    - *f14
    - *f11
    - *f12
    - {name: {en: Leather Armor, fr: Armure de cuir}, type: gear}
    - {name: {en: Shield, fr: Bouclier}, type: gear}
- name: {en: Gold Dragon Wyrmling, fr: Dragonnet d’or}
  icon: dragon-head
  alignment: Lawful Good
  profile: {type: dragon, subtypes: [metallic], abilities: {str: 19, dex: 14, con: 17, int: 14, wis: 11, cha: 16}, hitDice: 8, hitPoints: 36, speeds: {land: 30, fly: 60, swim: 30}, challenge: 3, traits: [{kind: acFormula, base: 15}, {kind: modifier, to: initiative, value: 2}, {kind: proficiency, to: [save.dex, save.wis]}, {kind: proficiency, to: [skill.stealth]}, {kind: proficiency, to: [skill.perception], rank: expert}, {kind: immunity, to: [fire]}, {kind: sense, sense: blindsight, feet: 10}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - *f2
    - *f15
    - {name: {en: Rend, fr: Saignée}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 1d10+@mod, type: slashing}]}], icon: claw-slashes}
    - {name: {en: Fire Breath, fr: Souffle de feu}, type: ability, actions: [{nature: ex, activation: action, range: {type: personal}, area: {shape: cone, feet: 15}, save: {type: dex, dc: 13, onSuccess: half}, rechargeOn: 5, effects: [{kind: damage, amount: 4d10, type: fire}]}], icon: dragon-breath}
    - {name: {en: Weakening Breath, fr: Souffle affaiblissant}, type: ability, actions: [{nature: ex, activation: action, affects: ["!affected"], range: {type: personal}, area: {shape: cone, feet: 15}, save: {type: str, dc: 13}, effects: [{kind: buff, traits: [{kind: disadvantage, to: [d20], when: [ability:str]}, {kind: weakened, sides: 4}], duration: 1 minute, repeatSave: true}]}], icon: dragon-breath}
    - &f16 {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: Draconic, fr: Draconique}}]}
- name: {en: Gorgon, fr: Gorgone}
  icon: minotaur
  alignment: Unaligned
  profile: {type: construct, size: large, abilities: {str: 20, dex: 11, con: 18, int: 2, wis: 12, cha: 7}, hitDice: 12, hitPoints: 66, speeds: {land: 40}, challenge: 5, traits: [{kind: acFormula, base: 19}, {kind: proficiency, to: [skill.perception], rank: expert}, {kind: immunity, to: [exhaustion, petrified]}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Gore, fr: Coup de défense}, type: weapon, tags: [natural], traits: [{kind: runUp, feet: 20}], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 2d12+@mod, type: piercing}, {kind: condition, id: prone, when: [foe:state:largeOrSmaller, charged]}]}], icon: bull-horns}
    - {name: {en: Petrifying Breath, fr: Souffle pétrifiant}, type: ability, actions: [{nature: ex, activation: action, range: {type: personal}, area: {shape: cone, feet: 30}, save: {type: con, dc: 15}, rechargeOn: 5, effects: [{kind: condition, id: restrained, traits: [{kind: repeatSave, save: con, dc: 15, effects: [{kind: condition, id: petrified}], once: true}]}]}], icon: dragon-breath}
    - {name: {en: Trample, fr: Piétinement}, type: ability, actions: [{nature: ex, activation: bonus, affects: [foe:prone], range: {type: fixed, feet: 5}, maxTargets: 1, save: {type: dex, dc: 16, onSuccess: half}, effects: [{kind: damage, amount: 2d10+5, type: bludgeoning}]}]}
- name: {en: Gray Ooze, fr: Vase grise}
  icon: slime
  alignment: Unaligned
  profile: {type: ooze, abilities: {str: 12, dex: 6, con: 16, int: 1, wis: 6, cha: 2}, hitDice: 3, hitPoints: 13, speeds: {land: 10, climb: 10}, challenge: 0.5, traits: [{kind: acFormula, base: 11}, {kind: proficiency, to: [skill.stealth], rank: expert}, {kind: resistance, to: [acid, cold, fire]}, {kind: immunity, to: [blinded, charmed, deafened, exhaustion, frightened, grappled, prone, restrained]}, {kind: sense, sense: blindsight, feet: 60}]}
  features:
    - {name: {en: Amorphous, fr: Informe}, type: ability, traits: [{kind: knack, id: seeps}]}
    - {name: {en: Corrosive Form, fr: Masse corrosive}, type: ability, notes: {en: Dissolves 2 inches of mundane wood or metal a round., fr: Dissout 5 cm de bois ou de métal ordinaire par round.}, traits: [{kind: knack, id: corrosive}]}
    - {name: {en: Pseudopod, fr: Pseudopode}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 2d8+@mod, type: acid}, {kind: corrode}]}]}
- name: {en: Green Dragon Wyrmling, fr: Dragonnet vert}
  icon: dragon-head
  alignment: Lawful Evil
  profile: {type: dragon, subtypes: [chromatic], abilities: {str: 15, dex: 12, con: 13, int: 14, wis: 11, cha: 13}, hitDice: 7, hitPoints: 31, speeds: {land: 30, fly: 60, swim: 30}, challenge: 2, traits: [{kind: acFormula, base: 16}, {kind: modifier, to: initiative, value: 2}, {kind: proficiency, to: [save.dex, save.wis]}, {kind: proficiency, to: [skill.stealth]}, {kind: proficiency, to: [skill.perception], rank: expert}, {kind: immunity, to: [poison, poisoned]}, {kind: sense, sense: blindsight, feet: 10}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - *f2
    - *f15
    - {name: {en: Rend, fr: Saignée}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 1d10+@mod, type: slashing}, {kind: damage, amount: 1d6, type: poison}]}], icon: claw-slashes}
    - {name: {en: Poison Breath, fr: Souffle empoisonné}, type: ability, actions: [{nature: ex, activation: action, range: {type: personal}, area: {shape: cone, feet: 15}, save: {type: con, dc: 11, onSuccess: half}, rechargeOn: 5, effects: [{kind: damage, amount: 6d6, type: poison}]}], icon: dragon-breath}
    - *f16
- name: {en: Green Hag, fr: Guenaude verte}
  icon: witch-face
  alignment: Neutral Evil
  profile: {type: fey, abilities: {str: 18, dex: 12, con: 16, int: 13, wis: 14, cha: 14}, hitDice: 11, hitPoints: 49, speeds: {land: 30, swim: 30}, challenge: 3, traits: [{kind: acFormula, base: 16}, {kind: proficiency, to: [skill.deception, skill.perception, skill.stealth]}, {kind: proficiency, to: [skill.arcana], rank: expert}, {kind: sense, sense: darkvision, feet: 60}, {kind: spellcasting, classId: wisMagic, ability: wis}, {kind: spellcasting, classId: intMagic, ability: int}]}
  features:
    - *f2
    - {name: {en: Coven Magic, fr: Magie du cercle}, type: ability, traits: [{kind: coven, count: 2, feet: 30}]}
    - {from: spell.augury, key: covenAugury, classId: intMagic, traits: [{kind: innate, spell: covenAugury}, {kind: knack, id: covenSpell}], actions: [{uses: {max: 1, per: long}}]}
    - {from: spell.findFamiliar, key: covenFindFamiliar, classId: intMagic, traits: [{kind: innate, spell: covenFindFamiliar}, {kind: knack, id: covenSpell}], actions: [{uses: {max: 1, per: long}}]}
    - {from: spell.identify, key: covenIdentify, classId: intMagic, traits: [{kind: innate, spell: covenIdentify}, {kind: knack, id: covenSpell}], actions: [{uses: {max: 1, per: long}}]}
    - {from: spell.locateObject, key: covenLocateObject, classId: intMagic, traits: [{kind: innate, spell: covenLocateObject}, {kind: knack, id: covenSpell}], actions: [{uses: {max: 1, per: long}}]}
    - {from: spell.scrying, key: covenScrying, classId: intMagic, traits: [{kind: innate, spell: covenScrying}, {kind: knack, id: covenSpell}], actions: [{uses: {max: 1, per: long}}]}
    - {from: spell.unseenServant, key: covenUnseenServant, classId: intMagic, traits: [{kind: innate, spell: covenUnseenServant}, {kind: knack, id: covenSpell}], actions: [{uses: {max: 1, per: long}}]}
    - {name: {en: Mimicry, fr: Imitation}, type: ability, notes: {en: Copies voices and animal calls. DC 14 Insight sees through it., fr: Contrefait voix et cris d’animaux. Intuition DD 14 pour s’en apercevoir.}, automated: false}
    - *f17
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 1d8+@mod, type: slashing}, {kind: damage, amount: 1d6, type: poison}]}], icon: claw-slashes}
    - {from: spell.dancingLights, classId: wisMagic, traits: [{kind: innate, spell: dancingLights}]}
    - {from: spell.disguiseSelf, classId: wisMagic, traits: [{kind: innate, spell: disguiseSelf}], actions: [{duration: {time: 24 hours}}]}
    - {from: spell.invisibility, automated: false, classId: wisMagic, traits: [{kind: innate, spell: invisibility}], notes: {en: "On herself alone, and she then leaves no trail.", fr: "Sur elle seule, et elle ne laisse alors aucune piste."}}
    - {from: spell.minorIllusion, classId: wisMagic, traits: [{kind: innate, spell: minorIllusion}]}
    - {from: spell.rayOfSickness, classId: wisMagic, traits: [{kind: innate, spell: rayOfSickness, slot: 3}]}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: "Common, Elvish, Sylvan", fr: "Commun, Elfique, Sylvestre"}}]}
- name: {en: Grick, fr: Grick}
  icon: worm-mouth
  alignment: Unaligned
  profile: {type: aberration, abilities: {str: 14, dex: 14, con: 11, int: 3, wis: 14, cha: 5}, hitDice: 12, hitPoints: 54, speeds: {land: 30, climb: 30}, challenge: 2, traits: [{kind: acFormula, base: 12}, {kind: proficiency, to: [skill.stealth]}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: beak}, {feature: tentacles}]}], icon: crossed-slashes}
    - {name: {en: Beak, fr: Bec}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 2d6+@mod, type: piercing}]}]}
    - {name: {en: Tentacles, fr: Tentacules}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 1d10+@mod, type: slashing}, {kind: condition, id: grappled, traits: [{kind: gripLimit, most: 1}], escape: 12, when: [foe:state:mediumOrSmaller, hasRoom]}]}], icon: suckered-tentacle}
- name: {en: Griffon, fr: Griffon}
  icon: griffin-symbol
  alignment: Unaligned
  profile: {type: monstrosity, size: large, abilities: {str: 18, dex: 15, con: 16, int: 2, wis: 13, cha: 8}, hitDice: 7, hitPoints: 38, speeds: {land: 30, fly: 80}, challenge: 2, traits: [{kind: acFormula, base: 10}, {kind: proficiency, to: [skill.perception], rank: expert}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - *f15
    - {name: {en: Rend, fr: Saignée}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 1d8+@mod, type: piercing}, {kind: condition, id: grappled, traits: [{kind: gripLimit, most: 1}], escape: 14, when: [foe:state:mediumOrSmaller, hasRoom]}]}], icon: claw-slashes}
- name: {en: Grimlock, fr: Torve}
  alignment: Neutral Evil
  profile: {type: aberration, abilities: {str: 16, dex: 12, con: 12, int: 9, wis: 8, cha: 6}, hitDice: 2, hitPoints: 9, speeds: {land: 30, climb: 30}, challenge: 0.25, traits: [{kind: acFormula, base: 10}, {kind: proficiency, to: [skill.athletics]}, {kind: proficiency, to: [skill.perception, skill.stealth], rank: expert}, {kind: sense, sense: blindsight, feet: 30}]}
  features:
    - {name: {en: Bone Cudgel, fr: Gourdin en os}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 1d6+@mod, type: bludgeoning}, {kind: damage, amount: 1d4, type: psychic}]}]}
- name: {en: Guard, fr: Garde}
  icon: visored-helm
  alignment: Neutral
  profile: {abilities: {str: 13, dex: 12, con: 12, wis: 11}, hitDice: 2, hitPoints: 9, challenge: 0.125, traits: [{kind: acFormula, base: 15}, {kind: proficiency, to: [skill.perception]}]}
  features:
    - {name: {en: Spear, fr: Lance}, type: weapon, actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 1d6+@mod, type: piercing}]}, {id: ranged, activation: attack, range: {type: fixed, feet: 20, long: 60}, attack: {ranged: true, ability: str}, effects: [{kind: damage, amount: 1d6+@mod, type: piercing}]}], icon: spears}
    - *f1
    - *f18
    - {name: {en: Shield, fr: Bouclier}, type: gear}
- name: {en: Guard Captain, fr: Capitaine de la garde}
  icon: visored-helm
  alignment: Neutral
  profile: {abilities: {str: 18, dex: 14, con: 16, int: 12, wis: 14, cha: 13}, hitDice: 10, hitPoints: 45, challenge: 4, traits: [{kind: acFormula, base: 16}, {kind: modifier, to: initiative, value: 2}, {kind: proficiency, to: [skill.athletics, skill.perception]}]}
  features:
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: javelin}, {feature: javelin}]}, {id: option2, nature: ex, activation: attack, routine: [{feature: longsword}, {feature: longsword}]}], icon: crossed-slashes}
    - {name: {en: Javelin, fr: Javeline}, type: weapon, actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 3d6+@mod, type: piercing}]}, {id: ranged, activation: attack, range: {type: fixed, feet: 30, long: 120}, attack: {ranged: true, ability: str}, effects: [{kind: damage, amount: 3d6+@mod, type: piercing}]}], icon: spears}
    - {name: {en: Longsword, fr: Épée longue}, type: weapon, actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 2d10+@mod, type: slashing}]}]}
    - *f1
    - {name: {en: Breastplate, fr: Cuirasse}, type: gear}
    - {name: {en: Shield, fr: Bouclier}, type: gear}
- name: {en: Guardian Naga, fr: Naga gardien}
  icon: snake
  alignment: Lawful Good
  profile: {type: celestial, size: large, abilities: {str: 19, dex: 18, con: 16, int: 16, wis: 19, cha: 18}, hitDice: 16, hitPoints: 88, speeds: {land: 40, climb: 40, swim: 40}, challenge: 10, traits: [{kind: acFormula, base: 14}, {kind: proficiency, to: [save.dex, save.con, save.int, save.wis, save.cha]}, {kind: proficiency, to: [skill.arcana, skill.history, skill.religion], rank: expert}, {kind: immunity, to: [poison, charmed, paralyzed, poisoned, restrained]}, {kind: sense, sense: darkvision, feet: 60}, {kind: spellcasting, classId: wisMagic, ability: wis}]}
  features:
    - {name: {en: Celestial Restoration, fr: Restauration céleste}, type: ability, traits: [{kind: returns, time: 1d6 days, unless: dispelEvilAndGood}]}
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: bite}, {feature: bite}]}, {id: option2, nature: ex, activation: attack, routine: [{feature: bite}], effects: [{kind: useAction, feature: poisonousSpittle, name: {en: Poisonous Spittle, fr: Crachat venimeux}}]}, {id: option3, nature: ex, activation: action, effects: [{kind: useAction, feature: poisonousSpittle, name: {en: Poisonous Spittle, fr: Crachat venimeux}}, {kind: useAction, feature: poisonousSpittle, name: {en: Poisonous Spittle, fr: Crachat venimeux}}]}], icon: crossed-slashes}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {ability: str}, effects: [{kind: damage, amount: 2d12+@mod, type: piercing}, {kind: damage, amount: 4d10, type: poison}]}], icon: fangs}
    - {name: {en: Poisonous Spittle, fr: Crachat venimeux}, type: ability, actions: [{nature: ex, activation: action, range: {type: fixed, feet: 60}, maxTargets: 1, save: {type: con, dc: 16, onSuccess: half}, needsSight: true, effects: [{kind: damage, amount: 7d8, type: poison}, {kind: condition, id: blinded, until: userTurnStart}]}]}
    - {from: spell.thaumaturgy, classId: wisMagic, traits: [{kind: innate, spell: thaumaturgy}]}
    - {from: spell.clairvoyance, classId: wisMagic, traits: [{kind: innate, spell: clairvoyance}], actions: [{components: [verbal, material], uses: {max: 1, per: long}}]}
    - {from: spell.cureWounds, classId: wisMagic, traits: [{kind: innate, spell: cureWounds, slot: 6}], actions: [{components: [verbal], uses: {max: 1, per: long}}]}
    - {from: spell.flameStrike, classId: wisMagic, traits: [{kind: innate, spell: flameStrike, slot: 6}], actions: [{components: [verbal, material], uses: {max: 1, per: long}}]}
    - {from: spell.geas, classId: wisMagic, traits: [{kind: innate, spell: geas}], actions: [{uses: {max: 1, per: long}}]}
    - {from: spell.trueSeeing, classId: wisMagic, traits: [{kind: innate, spell: trueSeeing}], actions: [{components: [verbal, material], uses: {max: 1, per: long}}]}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: "Celestial, Common", fr: "Céleste, Commun"}}]}
