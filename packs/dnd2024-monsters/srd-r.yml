# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: Rakshasa, fr: Rakshasa}
  icon: tiger-head
  alignment: Lawful Evil
  profile: {type: fiend, abilities: {str: 14, dex: 17, con: 18, int: 13, wis: 16, cha: 20}, hitDice: 26, hitPoints: 117, speeds: {land: 40}, challenge: 13, traits: [{kind: acFormula, base: 14}, {kind: modifier, to: initiative, value: 5}, {kind: proficiency, to: [skill.deception, skill.insight, skill.perception]}, {kind: immunity, to: [charmed, frightened]}, {kind: sense, sense: truesight, feet: 60}, {kind: spellcasting, classId: chaMagic, ability: cha}]}
  features:
    - {name: {en: Greater Magic Resistance, fr: Résistance à la magie suprême}, type: ability, traits: [{kind: knack, id: spellProof}, {kind: knack, id: unscryable}, {kind: knack, id: undetectable}], actions: [{nature: ex, activation: free, trigger: {on: failsSave, aim: subject, when: [magical]}, effects: [{kind: succeed}]}], icon: magic-shield}
    - {name: {en: Fiendish Restoration, fr: Restauration fiélonne}, type: ability, traits: [{kind: knack, id: reborn}]}
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: cursedTouch}, {feature: cursedTouch}, {feature: cursedTouch}]}], icon: crossed-slashes}
    - {name: {en: Cursed Touch, fr: Contact maudit}, type: weapon, tags: [natural], actions: [{activation: attack, descriptors: [curse], range: {type: reach}, attack: {ability: cha}, effects: [{kind: damage, amount: 2d6+@mod, type: slashing}, {kind: damage, amount: 3d12, type: necrotic}, {kind: condition, id: cursed, traits: [{kind: knack, id: noShortRest}, {kind: knack, id: noLongRest}]}]}]}
    - {name: {en: Baleful Command, fr: Injonction lugubre}, type: ability, actions: [{nature: ex, activation: action, range: {type: personal}, area: {shape: emanation, feet: 30, affects: enemies}, save: {type: wis, dc: 18}, rechargeOn: 5, effects: [{kind: damage, amount: 8d6, type: psychic}, {kind: condition, id: frightened, until: userTurnStart}, {kind: condition, id: incapacitated, until: userTurnStart}]}]}
    - {from: spell.detectMagic, classId: chaMagic, traits: [{kind: innate, spell: detectMagic}]}
    - {from: spell.detectThoughts, classId: chaMagic, traits: [{kind: innate, spell: detectThoughts}]}
    - {from: spell.disguiseSelf, classId: chaMagic, traits: [{kind: innate, spell: disguiseSelf}]}
    - {from: spell.mageHand, classId: chaMagic, traits: [{kind: innate, spell: mageHand}]}
    - {from: spell.minorIllusion, classId: chaMagic, traits: [{kind: innate, spell: minorIllusion}]}
    - {from: spell.fly, classId: chaMagic, traits: [{kind: innate, spell: fly}], actions: [{uses: {max: 1, per: long}}]}
    - {from: spell.invisibility, classId: chaMagic, traits: [{kind: innate, spell: invisibility}], actions: [{uses: {max: 1, per: long}}]}
    - {from: spell.majorImage, classId: chaMagic, traits: [{kind: innate, spell: majorImage}], actions: [{uses: {max: 1, per: long}}]}
    - {from: spell.planeShift, classId: chaMagic, traits: [{kind: innate, spell: planeShift}], actions: [{uses: {max: 1, per: long}}]}
    - {name: {en: Vulnerabilities, fr: Vulnérabilités}, type: ability, traits: [{kind: vulnerability, to: [piercing], when: [foe:running:bless, kind:weapon]}]}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: "Common, Infernal", fr: "Commun, Infernal"}}]}
- name: {en: Rat, fr: Rat}
  icon: rat
  alignment: Unaligned
  profile: {type: beast, size: tiny, abilities: {str: 2, dex: 11, con: 9, int: 2, cha: 4}, hitDice: 1, hitPoints: 2, speeds: {land: 20, climb: 20}, challenge: 0, traits: [{kind: acFormula, base: 10}, {kind: proficiency, to: [skill.perception]}, {kind: sense, sense: darkvision, feet: 30}]}
  features:
    - {name: {en: Agile, fr: Agile}, type: ability, traits: [{kind: quality, id: neverProvokes}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: dex}, effects: [{kind: damage, amount: 1, type: piercing}]}], icon: fangs}
- name: {en: Raven, fr: Corbeau}
  icon: raven
  alignment: Unaligned
  profile: {type: beast, size: tiny, abilities: {str: 2, dex: 14, int: 5, wis: 13, cha: 6}, hitDice: 1, hitPoints: 2, speeds: {land: 10, fly: 50}, challenge: 0, traits: [{kind: acFormula, base: 10}, {kind: proficiency, to: [skill.perception]}]}
  features:
    - {name: {en: Mimicry, fr: Imitation}, type: ability, notes: {en: Copies simple noises. DC 10 Insight sees through it., fr: Contrefait des bruits simples. Intuition DD 10 pour s’en apercevoir.}, automated: false}
    - {name: {en: Beak, fr: Bec}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: dex}, effects: [{kind: damage, amount: 1, type: piercing}]}]}
- name: {en: Red Dragon Wyrmling, fr: Dragonnet rouge}
  icon: dragon-head
  alignment: Chaotic Evil
  profile: {type: dragon, subtypes: [chromatic], abilities: {str: 19, con: 17, int: 12, wis: 11, cha: 15}, hitDice: 10, hitPoints: 45, speeds: {land: 30, climb: 30, fly: 60}, challenge: 4, traits: [{kind: acFormula, base: 17}, {kind: modifier, to: initiative, value: 2}, {kind: proficiency, to: [save.dex, save.wis]}, {kind: proficiency, to: [skill.stealth]}, {kind: proficiency, to: [skill.perception], rank: expert}, {kind: immunity, to: [fire]}, {kind: sense, sense: blindsight, feet: 10}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: rend}, {feature: rend}]}], icon: crossed-slashes}
    - {name: {en: Rend, fr: Saignée}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 1d10+@mod, type: slashing}, {kind: damage, amount: 1d6, type: fire}]}], icon: claw-slashes}
    - {name: {en: Fire Breath, fr: Souffle de feu}, type: ability, actions: [{nature: ex, activation: action, range: {type: personal}, area: {shape: cone, feet: 15}, save: {type: dex, dc: 13, onSuccess: half}, rechargeOn: 5, effects: [{kind: damage, amount: 7d6, type: fire}]}], icon: dragon-breath}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: Draconic, fr: Draconique}}]}
- name: {en: Reef Shark, fr: Requin de récif}
  icon: shark-jaws
  alignment: Unaligned
  profile: {type: beast, abilities: {str: 14, dex: 15, con: 13, int: 1, cha: 4}, hitDice: 4, hitPoints: 18, speeds: {land: 5, swim: 30}, challenge: 0.5, traits: [{kind: acFormula, base: 10}, {kind: proficiency, to: [skill.perception]}, {kind: sense, sense: blindsight, feet: 30}]}
  features:
    - {name: {en: Pack Tactics, fr: Tactique de meute}, type: ability, traits: [{kind: advantage, to: [attack], when: [allyNearFoe]}], icon: wolf-howl}
    - {name: {en: Water Breathing, fr: Respiration aquatique}, type: ability, traits: [{kind: knack, id: gills}, {kind: quality, id: breathless, when: [self:underwater]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 2d4+@mod, type: piercing}]}], icon: fangs}
- name: {en: Remorhaz, fr: Remorhaz}
  icon: worm-mouth
  alignment: Unaligned
  profile: {type: monstrosity, size: huge, abilities: {str: 24, dex: 13, con: 21, int: 4, cha: 5}, hitDice: 17, hitPoints: 110, speeds: {land: 40, burrow: 30}, challenge: 11, traits: [{kind: acFormula, base: 16}, {kind: modifier, to: initiative, value: 4}, {kind: immunity, to: [cold, fire]}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: tremorsense, feet: 60}]}
  features:
    - {name: {en: Heat Aura, fr: Aura de chaleur}, type: ability, actions: [{nature: ex, activation: free, trigger: {on: endsTurn}, range: {type: personal}, area: {shape: emanation, feet: 5}, effects: [{kind: damage, amount: 3d10, type: fire}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {ability: str}, effects: [{kind: damage, amount: 2d10+@mod, type: piercing}, {kind: damage, amount: 4d6, type: fire}, {kind: condition, id: grappled, also: [restrained], escape: 17, when: [foe:state:largeOrSmaller]}]}], icon: fangs}
    - {name: {en: Swallow, fr: Engloutissement}, type: ability, actions: [{nature: ex, activation: bonus, affects: [foe:state:largeOrSmaller, holds:grappled], maxTargets: 1, save: {type: str, dc: 19}, effects: [{kind: buff, traits: [{kind: swallowed, threshold: 30, dc: 15, most: 2}, {kind: sourceRecurring, on: turnStart, effects: [{kind: damage, amount: 3d6, type: acid}, {kind: damage, amount: 3d6, type: fire}]}, {kind: condition, id: blinded}, {kind: condition, id: restrained}, {kind: condition, id: totalCover}]}, {kind: end, names: [grappled]}]}]}
- name: {en: Rhinoceros, fr: Rhinocéros}
  icon: rhinoceros-horn
  alignment: Unaligned
  profile: {type: beast, size: large, abilities: {str: 21, dex: 8, con: 15, int: 2, wis: 12, cha: 6}, hitDice: 6, hitPoints: 33, speeds: {land: 40}, challenge: 2, traits: [{kind: acFormula, base: 14}]}
  features:
    - {name: {en: Gore, fr: Coup de défense}, type: weapon, tags: [natural], traits: [{kind: runUp, feet: 20}], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 2d8+@mod, type: piercing}, {kind: damage, amount: 2d8, type: piercing, when: [foe:state:largeOrSmaller, charged]}, {kind: condition, id: prone, when: [foe:state:largeOrSmaller, charged]}]}], icon: bull-horns}
- name: {en: Riding Horse, fr: Cheval de selle}
  icon: horse-head
  alignment: Unaligned
  profile: {type: beast, size: large, abilities: {str: 16, dex: 13, con: 12, int: 2, wis: 11, cha: 7}, hitDice: 2, hitPoints: 11, speeds: {land: 60}, challenge: 0.25, traits: [{kind: acFormula, base: 10}]}
  features:
    - {name: {en: Hooves, fr: Sabots}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 1d8+@mod, type: bludgeoning}]}], icon: hoof}
- name: {en: Roc, fr: Rukh}
  icon: eagle-head
  alignment: Unaligned
  profile: {type: monstrosity, size: gargantuan, abilities: {str: 28, con: 20, int: 3, cha: 9}, hitDice: 16, hitPoints: 168, speeds: {land: 20, fly: 120}, challenge: 11, traits: [{kind: acFormula, base: 15}, {kind: modifier, to: initiative, value: 8}, {kind: proficiency, to: [save.dex, save.wis]}, {kind: proficiency, to: [skill.perception], rank: expert}]}
  features:
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: beak}, {feature: beak}]}, {id: option2, nature: ex, activation: attack, routine: [{feature: beak}, {feature: talons}]}], icon: crossed-slashes}
    - {name: {en: Beak, fr: Bec}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {ability: str}, effects: [{kind: damage, amount: 3d12+@mod, type: piercing}]}]}
    - {name: {en: Talons, fr: Serres}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 4d6+@mod, type: slashing}, {kind: condition, id: grappled, also: [restrained], traits: [{kind: gripLimit, most: 1}], escape: 19, when: [foe:state:hugeOrSmaller, hasRoom]}]}], icon: claw-slashes}
    - {name: {en: Swoop, fr: Piqué}, type: ability, actions: [{when: [self:state:holding], nature: ex, activation: bonus, range: {type: personal}, rechargeOn: 5, effects: [{kind: extraMove, share: 0.5, safely: true}, {kind: procedure, id: drag}, {kind: sequel, action: drop}]}, {id: drop, name: {en: Drop its prey, fr: Lâcher sa proie}, when: [running], nature: ex, activation: free, trigger: {on: endsTurn}, range: {type: personal}, effects: [{kind: letFall}]}]}
- name: {en: Roper, fr: Enlaceur}
  icon: kraken-tentacle
  alignment: Neutral Evil
  profile: {type: aberration, size: large, abilities: {str: 18, dex: 8, con: 17, int: 7, wis: 16, cha: 6}, hitDice: 11, hitPoints: 60, speeds: {land: 10, climb: 20}, challenge: 5, traits: [{kind: acFormula, base: 21}, {kind: modifier, to: initiative, value: 6}, {kind: proficiency, to: [skill.perception]}, {kind: proficiency, to: [skill.stealth], rank: expert}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Spider Climb, fr: Pattes d’araignée}, type: ability, traits: [{kind: knack, id: sureClimber}]}
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: tentacle}, {feature: tentacle}], effects: [{kind: useAction, feature: reel, name: {en: Reel, fr: Halage}}, {kind: useAction, feature: bite, name: {en: Bite, fr: Morsure}}, {kind: useAction, feature: bite, name: {en: Bite, fr: Morsure}}]}], icon: crossed-slashes}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 3d8+@mod, type: piercing}]}], icon: fangs}
    - {name: {en: Tentacle, fr: Tentacule}, type: weapon, notes: {en: It has six. One that is cut grows back as its next turn starts., fr: Il en a six. Un tentacule tranché repousse au début de son tour suivant.}, automated: false, tags: [natural], actions: [{activation: attack, range: {type: reach, feet: 55}, attack: {ability: str}, effects: [{kind: condition, id: grappled, also: [poisoned], traits: [{kind: gripLimit, most: 6}, {kind: breakable, name: {en: Tentacle, fr: Tentacule}, ac: 20, hp: 10, immune: [poison, psychic]}], escape: 14, when: [hasRoom]}]}], icon: suckered-tentacle}
    - {name: {en: Reel, fr: Halage}, type: ability, actions: [{nature: ex, activation: action, range: {type: personal}, area: {shape: emanation, feet: 60}, affects: [holds:grappled], effects: [{kind: push, feet: 30, pull: true}]}]}
- name: {en: Rust Monster, fr: Oxydeur}
  icon: scarab-beetle
  alignment: Unaligned
  profile: {type: monstrosity, abilities: {str: 13, dex: 12, con: 13, int: 2, wis: 13, cha: 6}, hitDice: 6, hitPoints: 27, speeds: {land: 40}, challenge: 0.5, traits: [{kind: acFormula, base: 13}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Iron Scent, fr: Perception du fer}, type: ability, notes: {en: "Smells exactly where iron is, out to 30 ft.", fr: "Flaire l’emplacement exact du fer, jusqu’à 9 m."}, automated: false}
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: bite}], effects: [{kind: useAction, feature: antennae, name: {en: Antennae, fr: Antennes}}, {kind: useAction, feature: antennae, name: {en: Antennae, fr: Antennes}}]}], icon: crossed-slashes}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 1d8+@mod, type: piercing}]}], icon: fangs}
    - {name: {en: Antennae, fr: Antennes}, type: ability, actions: [{nature: ex, activation: action, range: {type: fixed, feet: 5}, maxTargets: 1, save: {type: dex, dc: 11}, effects: [{kind: corrode, weapons: true}]}]}
    - {name: {en: Destroy Metal, fr: Destruction du métal}, type: ability, notes: {en: "Rusts away a cubic foot of adjacent, unattended, mundane metal.", fr: "Réduit en rouille un cube de 30 cm de métal ordinaire, adjacent et sans porteur."}, automated: false}
    - {name: {en: Reflexive Antennae, fr: Antennes réactives}, type: ability, actions: [{nature: ex, activation: reaction, trigger: {on: isHit}, effects: [{kind: useAction, feature: antennae, name: {en: Antennae, fr: Antennes}}]}]}
