# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: Baboon, fr: Babouin}
  icon: gorilla
  alignment: Unaligned
  profile: {type: beast, size: small, abilities: {str: 8, dex: 14, con: 11, int: 4, wis: 12, cha: 6}, hitDice: 1, hitPoints: 3, speeds: {land: 30, climb: 30}, challenge: 0, traits: [{kind: acFormula, base: 10}]}
  features:
    - &f7 {name: {en: Pack Tactics, fr: Tactique de meute}, type: ability, traits: [{kind: advantage, to: [attack], when: [allyNearFoe]}], icon: wolf-howl}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 1d4+@mod, type: piercing}]}], icon: fangs}
- name: {en: Badger, fr: Blaireau}
  icon: rat
  alignment: Unaligned
  profile: {type: beast, size: tiny, abilities: {dex: 11, con: 16, int: 2, wis: 12, cha: 5}, hitDice: 1, hitPoints: 2, speeds: {land: 20, burrow: 5}, challenge: 0, traits: [{kind: acFormula, base: 11}, {kind: proficiency, to: [skill.perception]}, {kind: resistance, to: [poison]}, {kind: sense, sense: darkvision, feet: 30}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 1, type: piercing}]}], icon: fangs}
- name: {en: Balor, fr: Balor}
  icon: daemon-skull
  alignment: Chaotic Evil
  profile: {type: fiend, subtypes: [demon], size: huge, abilities: {str: 26, dex: 15, con: 22, int: 20, wis: 16, cha: 22}, hitDice: 23, hitPoints: 149, speeds: {land: 40, fly: 80}, challenge: 19, traits: [{kind: acFormula, base: 17}, {kind: modifier, to: initiative, value: 12}, {kind: proficiency, to: [save.con, save.wis]}, {kind: proficiency, to: [skill.perception]}, {kind: resistance, to: [cold, lightning]}, {kind: immunity, to: [fire, poison, charmed, frightened, poisoned]}, {kind: sense, sense: truesight, feet: 120}, {kind: telepathy, feet: 120}]}
  features:
    - {name: {en: Death Throes, fr: Spasmes d’agonie}, type: ability, traits: [{kind: knack, id: reborn}], actions: [{nature: ex, activation: free, trigger: {on: dies}, range: {type: personal}, area: {shape: emanation, feet: 30}, save: {type: dex, dc: 20, onSuccess: half}, effects: [{kind: damage, amount: 9d6, type: fire}, {kind: damage, amount: 9d6, type: force}]}]}
    - {name: {en: Fire Aura, fr: Aura de feu}, type: ability, actions: [{nature: ex, activation: free, trigger: {on: endsTurn}, range: {type: personal}, area: {shape: emanation, feet: 5}, effects: [{kind: damage, amount: 3d8, type: fire}]}]}
    - {name: {en: Legendary Resistance, fr: Résistance légendaire}, type: ability, actions: [{nature: ex, activation: free, trigger: {on: failsSave, aim: subject}, uses: {max: 3, per: long}, effects: [{kind: succeed}]}], icon: crown}
    - &f3 {name: {en: Magic Resistance, fr: Résistance à la magie}, type: ability, traits: [{kind: advantage, to: [save], when: [magical]}], icon: magic-shield}
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: flameWhip}, {feature: lightningBlade}]}], icon: crossed-slashes}
    - {name: {en: Flame Whip, fr: Fouet embrasé}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach, feet: 25}, attack: {ability: str}, effects: [{kind: damage, amount: 3d6+@mod, type: force}, {kind: damage, amount: 5d6, type: fire}, {kind: push, feet: 25, pull: true, when: [foe:state:hugeOrSmaller]}, {kind: condition, id: prone, when: [foe:state:hugeOrSmaller]}]}]}
    - {name: {en: Lightning Blade, fr: Lame de foudre}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {ability: str}, effects: [{kind: damage, amount: 3d8+@mod, type: force}, {kind: damage, amount: 4d10, type: lightning}, {kind: buff, traits: [{kind: quality, id: noReactions}], until: userTurnStart}]}]}
    - {name: {en: Teleport, fr: Téléportation}, type: ability, actions: [{nature: ex, activation: bonus, range: {type: personal}, effects: [{kind: extraMove, feet: 60, safely: true, teleport: true}]}, {id: demon, name: {en: Teleport a demon, fr: Téléporter un démon}, nature: ex, activation: bonus, range: {type: fixed, feet: 10}, maxTargets: 1, willing: true, affects: [foe:subtype:demon], inputs: [{id: east, name: {en: Squares east, fr: Cases vers l’est}}, {id: south, name: {en: Squares south, fr: Cases vers le sud}}], effects: [{kind: teleport, east: "@input.east", south: "@input.south", feet: 60}]}], icon: teleport}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: Abyssal, fr: Abyssal}}]}
- name: {en: Bandit, fr: Bandit}
  icon: bandit
  alignment: Neutral
  profile: {abilities: {str: 11, dex: 12, con: 12}, hitDice: 2, hitPoints: 9, challenge: 0.125, traits: [{kind: acFormula, base: 11}]}
  features:
    - &f1 {name: {en: Scimitar, fr: Cimeterre}, type: weapon, actions: [{activation: attack, range: {type: reach}, attack: {ability: dex}, effects: [{kind: damage, amount: 1d6+@mod, type: slashing}]}]}
    - {name: {en: Light Crossbow, fr: Arbalète légère}, type: weapon, actions: [{activation: attack, range: {type: fixed, feet: 80, long: 320}, attack: {ranged: true, ability: dex}, effects: [{kind: damage, amount: 1d8+@mod, type: piercing}]}], icon: bow-arrow}
    - &f2 {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: "Common, Thieves' Cant", fr: "Commun, Argot des voleurs"}}]}
    - {name: {en: Leather Armor, fr: Armure de cuir}, type: gear}
- name: {en: Bandit Captain, fr: Chef de bande}
  icon: bandit
  alignment: Neutral
  profile: {abilities: {str: 15, dex: 16, con: 14, int: 14, wis: 11, cha: 14}, hitDice: 8, hitPoints: 36, challenge: 2, traits: [{kind: acFormula, base: 12}, {kind: proficiency, to: [save.str, save.dex, save.wis]}, {kind: proficiency, to: [skill.athletics, skill.deception]}]}
  features:
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: scimitar}, {feature: scimitar}]}, {id: option2, nature: ex, activation: attack, routine: [{feature: pistol}, {feature: pistol}]}], icon: crossed-slashes}
    - *f1
    - {name: {en: Pistol, fr: Pistolet}, type: weapon, actions: [{activation: attack, range: {type: fixed, feet: 30, long: 90}, attack: {ranged: true, ability: dex}, effects: [{kind: damage, amount: 1d10+@mod, type: piercing}]}]}
    - {name: {en: Parry, fr: Parade}, type: ability, actions: [{nature: ex, activation: reaction, trigger: {on: isHit, aim: subject, when: [melee]}, effects: [{kind: buff, traits: [{kind: modifier, to: ac, value: 2}], endsOn: [attacked]}]}], icon: shield-reflect}
    - *f2
    - {name: {en: Studded Leather Armor, fr: Armure de cuir clouté}, type: gear}
- name: {en: Barbed Devil, fr: Diable barbelé}
  icon: devil-mask
  alignment: Lawful Evil
  profile: {type: fiend, subtypes: [devil], abilities: {str: 16, dex: 17, con: 18, int: 12, wis: 14, cha: 14}, hitDice: 13, hitPoints: 58, speeds: {land: 30, climb: 30}, challenge: 5, traits: [{kind: acFormula, base: 12}, {kind: proficiency, to: [save.str, save.con, save.wis, save.cha]}, {kind: proficiency, to: [skill.deception, skill.insight]}, {kind: proficiency, to: [skill.perception], rank: expert}, {kind: resistance, to: [cold]}, {kind: immunity, to: [fire, poison, poisoned]}, {kind: sense, sense: darkvision, feet: 120}, {kind: quality, id: devilsSight}, {kind: telepathy, feet: 120}]}
  features:
    - {name: {en: Barbed Hide, fr: Peau barbelée}, type: ability, traits: [{kind: knack, id: throughGrips}], actions: [{when: [self:state:holding|self:grappled], nature: ex, activation: free, trigger: {on: startsTurn}, range: {type: personal}, effects: [{kind: damage, amount: 1d10, type: piercing}]}]}
    - &f8 {name: {en: Diabolical Restoration, fr: Restauration diabolique}, type: ability, traits: [{kind: knack, id: reborn}]}
    - *f3
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: claws}, {feature: tail}]}, {id: option2, nature: ex, activation: attack, routine: [{feature: hurlFlame}, {feature: hurlFlame}]}], icon: crossed-slashes}
    - {name: {en: Claws, fr: Griffes}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 2d6+@mod, type: piercing}, {kind: condition, id: grappled, traits: [{kind: gripLimit, most: 1}], escape: 13, when: [foe:state:largeOrSmaller, hasRoom]}]}], icon: claw-slashes}
    - {name: {en: Tail, fr: Queue}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {ability: str}, effects: [{kind: damage, amount: 2d10+@mod, type: slashing}]}], icon: spiked-tail}
    - {name: {en: Hurl Flame, fr: Jet de flammes}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: fixed, feet: 150}, attack: {ranged: true, ability: wis}, effects: [{kind: damage, amount: 5d6, type: fire}, {kind: condition, id: burning, when: [foe:type:object]}]}]}
    - &f4 {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: Infernal, fr: Infernal}}]}
- name: {en: Basilisk, fr: Basilic}
  icon: gecko
  alignment: Unaligned
  profile: {type: monstrosity, abilities: {str: 16, dex: 8, con: 15, int: 2, wis: 8, cha: 7}, hitDice: 8, hitPoints: 36, speeds: {land: 20}, challenge: 3, traits: [{kind: acFormula, base: 16}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 2d6+@mod, type: piercing}, {kind: damage, amount: 2d6, type: poison}]}], icon: fangs}
    - {name: {en: Petrifying Gaze, fr: Regard pétrifiant}, type: ability, traits: [{kind: knack, id: mirrored}], actions: [{nature: ex, activation: bonus, range: {type: personal}, area: {shape: cone, feet: 30}, save: {type: con, dc: 12}, rechargeOn: 4, effects: [{kind: condition, id: restrained, traits: [{kind: repeatSave, save: con, dc: 12, effects: [{kind: condition, id: petrified}], once: true}]}]}]}
- name: {en: Bat, fr: Chauve-souris}
  icon: bat
  alignment: Unaligned
  profile: {type: beast, size: tiny, abilities: {str: 2, dex: 15, con: 8, int: 2, wis: 12, cha: 4}, hitDice: 1, hitPoints: 2, speeds: {land: 5, fly: 30}, challenge: 0, traits: [{kind: acFormula, base: 10}, {kind: sense, sense: blindsight, feet: 60}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: dex}, effects: [{kind: damage, amount: 1, type: piercing}]}], icon: fangs}
- name: {en: Bearded Devil, fr: Diable barbu}
  icon: devil-mask
  alignment: Lawful Evil
  profile: {type: fiend, subtypes: [devil], abilities: {str: 16, dex: 15, con: 15, int: 9, wis: 11, cha: 14}, hitDice: 9, hitPoints: 40, challenge: 3, traits: [{kind: acFormula, base: 11}, {kind: proficiency, to: [save.str, save.con, save.cha]}, {kind: resistance, to: [cold]}, {kind: immunity, to: [fire, poison, frightened, poisoned]}, {kind: sense, sense: darkvision, feet: 120}, {kind: quality, id: devilsSight}, {kind: telepathy, feet: 120}]}
  features:
    - *f3
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: beard}, {feature: infernalGlaive}]}], icon: crossed-slashes}
    - {name: {en: Beard, fr: Barbe}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 1d8+@mod, type: piercing}, {kind: condition, id: poisoned, traits: [{kind: quality, id: noHealing}], until: userTurnStart}]}]}
    - {name: {en: Infernal Glaive, fr: Coutille infernale}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {ability: str}, effects: [{kind: damage, amount: 1d10+@mod, type: slashing}, {kind: save, type: con, dc: 12, effects: [{kind: buff, name: {en: Infernal wound, fr: Plaie infernale}, traits: [{kind: recurring, effects: [{kind: loseHp, amount: 1d10}]}, {kind: relief, skill: medicine, dc: 12}], duration: 1 minute, endsOn: [spellHealing]}], when: ["!foe:running:infernalWound"]}]}]}
    - *f4
- name: {en: Behir, fr: Béhir}
  icon: sea-dragon
  alignment: Neutral Evil
  profile: {type: monstrosity, size: huge, abilities: {str: 23, dex: 16, con: 18, int: 7, wis: 14, cha: 12}, hitDice: 16, hitPoints: 104, speeds: {land: 50, climb: 50}, challenge: 11, traits: [{kind: acFormula, base: 14}, {kind: proficiency, to: [skill.perception, skill.stealth]}, {kind: immunity, to: [lightning]}, {kind: sense, sense: darkvision, feet: 90}]}
  features:
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: bite}], effects: [{kind: useAction, feature: constrict, name: {en: Constrict, fr: Constriction}}]}], icon: crossed-slashes}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {ability: str}, effects: [{kind: damage, amount: 2d12+@mod, type: piercing}, {kind: damage, amount: 2d10, type: lightning}]}], icon: fangs}
    - {name: {en: Constrict, fr: Constriction}, type: ability, actions: [{nature: ex, activation: action, affects: [foe:state:largeOrSmaller], range: {type: fixed, feet: 5}, maxTargets: 1, save: {type: str, dc: 18}, needsSight: true, effects: [{kind: damage, amount: 5d8+6, type: bludgeoning}, {kind: condition, id: grappled, also: [restrained], escape: 16}]}]}
    - {name: {en: Lightning Breath, fr: Souffle de foudre}, type: ability, actions: [{nature: ex, activation: action, range: {type: personal}, area: {shape: line, feet: 90, width: 5}, save: {type: dex, dc: 16, onSuccess: half}, rechargeOn: 5, effects: [{kind: damage, amount: 12d10, type: lightning}]}], icon: dragon-breath}
    - {name: {en: Swallow, fr: Engloutissement}, type: ability, actions: [{nature: ex, activation: bonus, affects: [foe:state:largeOrSmaller, holds:grappled], maxTargets: 1, save: {type: dex, dc: 18}, effects: [{kind: buff, traits: [{kind: swallowed, threshold: 30, dc: 14, most: 1}, {kind: sourceRecurring, on: turnStart, effects: [{kind: damage, amount: 6d6, type: acid}]}, {kind: condition, id: blinded}, {kind: condition, id: restrained}, {kind: condition, id: totalCover}]}, {kind: end, names: [grappled]}]}]}
    - &f6 {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: Draconic, fr: Draconique}}]}
- name: {en: Berserker, fr: Berserker}
  icon: viking-helmet
  alignment: Neutral
  profile: {abilities: {str: 16, dex: 12, con: 17, int: 9, wis: 11, cha: 9}, hitDice: 9, hitPoints: 40, challenge: 2, traits: [{kind: acFormula, base: 12}]}
  features:
    - {name: {en: Bloodied Frenzy, fr: Frénésie du péril}, type: ability, traits: [{kind: advantage, to: [attack, save], when: [self:bloodied]}]}
    - {name: {en: Greataxe, fr: Hache à deux mains}, type: weapon, actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 1d12+@mod, type: slashing}]}]}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: Common, fr: Commun}}]}
    - &f13 {name: {en: Hide Armor, fr: Armure de peaux}, type: gear}
- name: {en: Black Bear, fr: Ours noir}
  icon: bear-head
  alignment: Unaligned
  profile: {type: beast, abilities: {str: 15, dex: 12, con: 14, int: 2, wis: 12, cha: 7}, hitDice: 3, hitPoints: 13, speeds: {land: 30, climb: 30, swim: 30}, challenge: 0.5, traits: [{kind: acFormula, base: 10}, {kind: proficiency, to: [skill.perception], rank: expert}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - &f5 {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: rend}, {feature: rend}]}], icon: crossed-slashes}
    - {name: {en: Rend, fr: Saignée}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 1d6+@mod, type: slashing}]}], icon: claw-slashes}
- name: {en: Black Dragon Wyrmling, fr: Dragonnet noir}
  icon: dragon-head
  alignment: Chaotic Evil
  profile: {type: dragon, subtypes: [chromatic], abilities: {str: 15, dex: 14, con: 13, wis: 11, cha: 13}, hitDice: 6, hitPoints: 27, speeds: {land: 30, fly: 60, swim: 30}, challenge: 2, traits: [{kind: acFormula, base: 15}, {kind: modifier, to: initiative, value: 2}, {kind: proficiency, to: [save.dex, save.wis]}, {kind: proficiency, to: [skill.stealth]}, {kind: proficiency, to: [skill.perception], rank: expert}, {kind: immunity, to: [acid]}, {kind: sense, sense: blindsight, feet: 10}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - &f9 {name: {en: Amphibious, fr: Amphibie}, type: ability, traits: [{kind: quality, id: breathless, when: [self:underwater]}]}
    - *f5
    - {name: {en: Rend, fr: Saignée}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 1d6+@mod, type: slashing}, {kind: damage, amount: 1d4, type: acid}]}], icon: claw-slashes}
    - {name: {en: Acid Breath, fr: Souffle d’acide}, type: ability, actions: [{nature: ex, activation: action, range: {type: personal}, area: {shape: line, feet: 15, width: 5}, save: {type: dex, dc: 11, onSuccess: half}, rechargeOn: 5, effects: [{kind: damage, amount: 5d8, type: acid}]}], icon: dragon-breath}
    - *f6
- name: {en: Black Pudding, fr: Pouding noir}
  icon: slime
  alignment: Unaligned
  profile: {type: ooze, size: large, abilities: {str: 16, dex: 5, con: 16, int: 1, wis: 6, cha: 1}, hitDice: 8, hitPoints: 44, speeds: {land: 20, climb: 20}, challenge: 4, traits: [{kind: acFormula, base: 10}, {kind: immunity, to: [acid, cold, lightning, slashing, charmed, deafened, exhaustion, frightened, grappled, prone, restrained]}, {kind: sense, sense: blindsight, feet: 60}]}
  features:
    - {name: {en: Amorphous, fr: Informe}, type: ability, traits: [{kind: knack, id: seeps}]}
    - {name: {en: Corrosive Form, fr: Masse corrosive}, type: ability, notes: {en: Dissolves 2 ft of mundane wood or metal a minute., fr: Dissout 60 cm de bois ou de métal ordinaire par minute.}, traits: [{kind: knack, id: corrosive}], actions: [{nature: ex, activation: free, trigger: {on: isHit, when: [melee]}, effects: [{kind: damage, amount: 1d8, type: acid}]}]}
    - {name: {en: Spider Climb, fr: Pattes d’araignée}, type: ability, traits: [{kind: knack, id: sureClimber}]}
    - {name: {en: Dissolving Pseudopod, fr: Pseudopode caustique}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {ability: str}, effects: [{kind: damage, amount: 4d6+@mod, type: acid}, {kind: corrode}]}]}
    - {name: {en: Split, fr: Division}, type: ability, actions: [{nature: ex, activation: reaction, trigger: {on: isSubjected, aim: subject, when: [self:size:large|self:size:medium, "@hp>=10", newlyBloodied|damage:lightning|damage:slashing]}, range: {type: personal}, effects: [{kind: split}]}]}
- name: {en: Blink Dog, fr: Chien esquiveur}
  icon: wolf-head
  alignment: Lawful Good
  profile: {type: fey, abilities: {str: 12, dex: 17, con: 12, wis: 13, cha: 11}, hitDice: 4, hitPoints: 18, speeds: {land: 40}, challenge: 0.25, traits: [{kind: acFormula, base: 10}, {kind: proficiency, to: [skill.stealth]}, {kind: proficiency, to: [skill.perception], rank: expert}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: dex}, effects: [{kind: damage, amount: 1d4+@mod, type: piercing}]}], icon: fangs}
    - {name: {en: Teleport, fr: Téléportation}, type: ability, actions: [{nature: ex, activation: bonus, range: {type: personal}, rechargeOn: 4, effects: [{kind: extraMove, feet: 40, safely: true, teleport: true}]}], icon: teleport}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: Blink Dog, fr: Chien esquiveur}}, {kind: languages, name: {en: "Elvish, Sylvan", fr: "Elfique, Sylvestre"}, mute: true}]}
- name: {en: Blood Hawk, fr: Faucon de sang}
  icon: eagle-head
  alignment: Unaligned
  profile: {type: beast, size: small, abilities: {str: 6, dex: 14, int: 3, wis: 14, cha: 5}, hitDice: 2, hitPoints: 7, speeds: {land: 10, fly: 60}, challenge: 0.125, traits: [{kind: acFormula, base: 10}, {kind: proficiency, to: [skill.perception], rank: expert}]}
  features:
    - *f7
    - {name: {en: Beak, fr: Bec}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: dex}, effects: [{kind: damage, amount: 1d4+@mod, type: piercing, when: ["!foe:bloodied"]}, {kind: damage, amount: 1d8+@mod, type: piercing, when: [foe:bloodied]}]}]}
- name: {en: Blue Dragon Wyrmling, fr: Dragonnet bleu}
  icon: dragon-head
  alignment: Lawful Evil
  profile: {type: dragon, subtypes: [chromatic], abilities: {str: 17, con: 15, int: 12, wis: 11, cha: 15}, hitDice: 10, hitPoints: 45, speeds: {land: 30, burrow: 15, fly: 60}, challenge: 3, traits: [{kind: acFormula, base: 17}, {kind: modifier, to: initiative, value: 2}, {kind: proficiency, to: [save.dex, save.wis]}, {kind: proficiency, to: [skill.stealth]}, {kind: proficiency, to: [skill.perception], rank: expert}, {kind: immunity, to: [lightning]}, {kind: sense, sense: blindsight, feet: 10}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - *f5
    - {name: {en: Rend, fr: Saignée}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 1d10+@mod, type: slashing}, {kind: damage, amount: 1d6, type: lightning}]}], icon: claw-slashes}
    - {name: {en: Lightning Breath, fr: Souffle de foudre}, type: ability, actions: [{nature: ex, activation: action, range: {type: personal}, area: {shape: line, feet: 30, width: 5}, save: {type: dex, dc: 12, onSuccess: half}, rechargeOn: 5, effects: [{kind: damage, amount: 6d6, type: lightning}]}], icon: dragon-breath}
    - *f6
- name: {en: Boar, fr: Sanglier}
  icon: boar
  alignment: Unaligned
  profile: {type: beast, abilities: {str: 13, dex: 11, con: 14, int: 2, wis: 9, cha: 5}, hitDice: 2, hitPoints: 9, speeds: {land: 40}, challenge: 0.25, traits: [{kind: acFormula, base: 11}]}
  features:
    - {name: {en: Bloodied Fury, fr: Fureur du péril}, type: ability, traits: [{kind: advantage, to: [attack], when: [self:bloodied]}]}
    - {name: {en: Gore, fr: Coup de défense}, type: weapon, tags: [natural], traits: [{kind: runUp, feet: 20}], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 1d6+@mod, type: piercing}, {kind: damage, amount: 1d6, type: piercing, when: [foe:state:mediumOrSmaller, charged]}, {kind: condition, id: prone, when: [foe:state:mediumOrSmaller, charged]}]}], icon: bull-horns}
- name: {en: Bone Devil, fr: Diable osseux}
  icon: devil-mask
  alignment: Lawful Evil
  profile: {type: fiend, subtypes: [devil], size: large, abilities: {str: 18, dex: 16, con: 18, int: 13, wis: 14, cha: 16}, hitDice: 17, hitPoints: 93, speeds: {land: 40, fly: 40}, challenge: 9, traits: [{kind: acFormula, base: 13}, {kind: modifier, to: initiative, value: 4}, {kind: proficiency, to: [save.str, save.int, save.wis, save.cha]}, {kind: proficiency, to: [skill.deception, skill.insight]}, {kind: resistance, to: [cold]}, {kind: immunity, to: [fire, poison, poisoned]}, {kind: sense, sense: darkvision, feet: 120}, {kind: quality, id: devilsSight}, {kind: telepathy, feet: 120}]}
  features:
    - *f8
    - *f3
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: claw}, {feature: claw}, {feature: infernalSting}]}], icon: crossed-slashes}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {ability: str}, effects: [{kind: damage, amount: 2d8+@mod, type: slashing}]}], icon: claw-slashes}
    - {name: {en: Infernal Sting, fr: Dard infernal}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {ability: str}, effects: [{kind: damage, amount: 2d10+@mod, type: piercing}, {kind: damage, amount: 4d8, type: poison}, {kind: condition, id: poisoned, traits: [{kind: quality, id: noHealing}], until: userTurnStart}]}], icon: scorpion-tail}
    - *f4
- name: {en: Brass Dragon Wyrmling, fr: Dragonnet d’airain}
  icon: dragon-head
  alignment: Chaotic Good
  profile: {type: dragon, subtypes: [metallic], abilities: {str: 15, con: 13, wis: 11, cha: 13}, hitDice: 4, hitPoints: 18, speeds: {land: 30, burrow: 15, fly: 60}, challenge: 1, traits: [{kind: acFormula, base: 15}, {kind: modifier, to: initiative, value: 2}, {kind: proficiency, to: [save.dex, save.wis]}, {kind: proficiency, to: [skill.stealth]}, {kind: proficiency, to: [skill.perception], rank: expert}, {kind: immunity, to: [fire]}, {kind: sense, sense: blindsight, feet: 10}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - &f10 {name: {en: Rend, fr: Saignée}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 1d10+@mod, type: slashing}]}], icon: claw-slashes}
    - {name: {en: Fire Breath, fr: Souffle de feu}, type: ability, actions: [{nature: ex, activation: action, range: {type: personal}, area: {shape: line, feet: 20, width: 5}, save: {type: dex, dc: 11, onSuccess: half}, rechargeOn: 5, effects: [{kind: damage, amount: 4d6, type: fire}]}], icon: dragon-breath}
    - {name: {en: Sleep Breath, fr: Souffle soporifique}, type: ability, actions: [{nature: ex, activation: action, range: {type: personal}, area: {shape: cone, feet: 15}, save: {type: con, dc: 11}, effects: [{kind: condition, id: incapacitated, traits: [{kind: repeatSave, save: con, dc: 11, effects: [{kind: condition, id: unconscious, traits: [{kind: relief}], duration: 1 minute, endsOn: [wound]}], once: true}]}]}], icon: dragon-breath}
    - *f6
- name: {en: Bronze Dragon Wyrmling, fr: Dragonnet de bronze}
  icon: dragon-head
  alignment: Lawful Good
  profile: {type: dragon, subtypes: [metallic], abilities: {str: 17, con: 15, int: 12, wis: 11, cha: 15}, hitDice: 6, hitPoints: 27, speeds: {land: 30, fly: 60, swim: 30}, challenge: 2, traits: [{kind: acFormula, base: 15}, {kind: modifier, to: initiative, value: 2}, {kind: proficiency, to: [save.dex, save.wis]}, {kind: proficiency, to: [skill.stealth]}, {kind: proficiency, to: [skill.perception], rank: expert}, {kind: immunity, to: [lightning]}, {kind: sense, sense: blindsight, feet: 10}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - *f9
    - *f5
    - *f10
    - {name: {en: Lightning Breath, fr: Souffle de foudre}, type: ability, actions: [{nature: ex, activation: action, range: {type: personal}, area: {shape: line, feet: 40, width: 5}, save: {type: dex, dc: 12, onSuccess: half}, rechargeOn: 5, effects: [{kind: damage, amount: 3d10, type: lightning}]}], icon: dragon-breath}
    - {name: {en: Repulsion Breath, fr: Souffle répulsif}, type: ability, actions: [{nature: ex, activation: action, range: {type: personal}, area: {shape: cone, feet: 30}, save: {type: str, dc: 12}, effects: [{kind: push, feet: 30}, {kind: condition, id: prone}]}], icon: dragon-breath}
    - *f6
- name: {en: Brown Bear, fr: Ours brun}
  icon: bear-head
  alignment: Unaligned
  profile: {type: beast, size: large, abilities: {str: 17, dex: 12, con: 15, int: 2, wis: 13, cha: 7}, hitDice: 3, hitPoints: 16, speeds: {land: 40, climb: 30}, challenge: 1, traits: [{kind: acFormula, base: 10}, {kind: proficiency, to: [skill.perception]}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: bite}, {feature: claw}]}], icon: crossed-slashes}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 1d8+@mod, type: piercing}]}], icon: fangs}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 1d4+@mod, type: slashing}, {kind: condition, id: prone, when: [foe:state:largeOrSmaller]}]}], icon: claw-slashes}
- name: {en: Bugbear Stalker, fr: Traqueur gobelours}
  icon: whirlwind
  alignment: Chaotic Evil
  profile: {type: fey, subtypes: [goblinoid], abilities: {str: 17, dex: 14, con: 14, int: 11, wis: 12, cha: 11}, hitDice: 10, hitPoints: 45, challenge: 3, traits: [{kind: acFormula, base: 13}, {kind: proficiency, to: [save.con, save.wis]}, {kind: proficiency, to: [skill.survival]}, {kind: proficiency, to: [skill.stealth], rank: expert}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - &f11 {name: {en: Abduct, fr: Rapt}, type: ability, traits: [{kind: knack, id: dragsFreely}]}
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: javelin}, {feature: javelin}]}, {id: option2, nature: ex, activation: attack, routine: [{feature: morningstar}, {feature: morningstar}]}], icon: crossed-slashes}
    - {name: {en: Javelin, fr: Javeline}, type: weapon, actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {ability: str}, effects: [{kind: damage, amount: 3d6+@mod, type: piercing}]}, {id: ranged, activation: attack, range: {type: fixed, feet: 30, long: 120}, attack: {ranged: true, ability: str}, effects: [{kind: damage, amount: 3d6+@mod, type: piercing}]}], icon: spears}
    - {name: {en: Morningstar, fr: Morgenstern}, type: weapon, traits: [{kind: advantage, to: [attack], when: [feature:morningstar, holds:grappled]}], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {ability: str}, effects: [{kind: damage, amount: 2d8+@mod, type: piercing}]}]}
    - {name: {en: Quick Grapple, fr: Lutte rapide}, type: ability, actions: [{nature: ex, activation: bonus, affects: [foe:state:mediumOrSmaller], range: {type: fixed, feet: 10}, maxTargets: 1, save: {type: dex, dc: 13}, needsSight: true, effects: [{kind: condition, id: grappled, escape: 13}]}]}
    - &f12 {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: "Common, Goblin", fr: "Commun, Gobelin"}}]}
    - {name: {en: Chain Shirt, fr: Chemise de mailles}, type: gear}
- name: {en: Bugbear Warrior, fr: Combattant gobelours}
  icon: goblin-head
  alignment: Chaotic Evil
  profile: {type: fey, subtypes: [goblinoid], abilities: {str: 15, dex: 14, con: 13, int: 8, wis: 11, cha: 9}, hitDice: 6, hitPoints: 27, challenge: 1, traits: [{kind: acFormula, base: 12}, {kind: proficiency, to: [skill.survival]}, {kind: proficiency, to: [skill.stealth], rank: expert}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - *f11
    - {name: {en: Grab, fr: Empoignade}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {ability: str}, effects: [{kind: damage, amount: 2d6+@mod, type: bludgeoning}, {kind: condition, id: grappled, escape: 12, when: [foe:state:mediumOrSmaller]}]}]}
    - {name: {en: Light Hammer, fr: Marteau léger}, type: weapon, traits: [{kind: advantage, to: [attack], when: [feature:lightHammer, holds:grappled]}], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {ability: str}, effects: [{kind: damage, amount: 3d4+@mod, type: bludgeoning}]}, {id: ranged, activation: attack, range: {type: fixed, feet: 20, long: 60}, attack: {ranged: true, ability: str}, effects: [{kind: damage, amount: 3d4+@mod, type: bludgeoning}]}]}
    - *f12
    - *f13
- name: {en: Bulette, fr: Bulette}
  icon: worm-mouth
  alignment: Unaligned
  profile: {type: monstrosity, size: large, abilities: {str: 19, dex: 11, con: 21, int: 2, cha: 5}, hitDice: 9, hitPoints: 49, speeds: {land: 40, burrow: 40}, challenge: 5, traits: [{kind: acFormula, base: 17}, {kind: proficiency, to: [skill.perception], rank: expert}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: tremorsense, feet: 120}]}
  features:
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: bite}, {feature: bite}]}], icon: crossed-slashes}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 2d12+@mod, type: piercing}]}], icon: fangs}
    - {name: {en: Deadly Leap, fr: Saut meurtrier}, type: ability, actions: [{nature: ex, activation: action, range: {type: personal}, effects: [{kind: extraMove, feet: 10}, {kind: sequel, action: land}]}, {id: land, name: {en: Come down, fr: Retomber}, nature: ex, activation: free, when: [running], range: {type: personal}, area: {shape: emanation, feet: 0, affects: others}, save: {type: dex, dc: 15, onSuccess: partial}, effects: [{kind: damage, amount: 3d12, type: bludgeoning}, {kind: condition, id: prone, when: ["!saved"]}, {kind: halfOnSave}, {kind: push, feet: 5, when: [saved]}]}]}
    - {name: {en: Leap, fr: Bond}, type: ability, actions: [{nature: ex, activation: bonus, range: {type: personal}, effects: [{kind: extraMove, feet: 20}]}]}
