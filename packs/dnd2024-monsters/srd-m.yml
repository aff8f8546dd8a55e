# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: Mage, fr: Mage}
  icon: wizard-face
  alignment: Neutral
  profile: {subtypes: [wizard], abilities: {str: 9, dex: 14, con: 11, int: 17, wis: 12, cha: 11}, hitDice: 18, hitPoints: 81, challenge: 6, traits: [{kind: acFormula, base: 13}, {kind: proficiency, to: [save.int, save.wis]}, {kind: proficiency, to: [skill.arcana, skill.history, skill.perception]}, {kind: spellcasting, classId: intMagic, ability: int}]}
  features:
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: arcaneBurst}, {feature: arcaneBurst}, {feature: arcaneBurst}]}], icon: crossed-slashes}
    - {name: {en: Arcane Burst, fr: Jaillissement arcanique}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: int}, effects: [{kind: damage, amount: 3d8+@mod, type: force}]}, {id: ranged, activation: attack, range: {type: fixed, feet: 120}, attack: {ranged: true, ability: int}, effects: [{kind: damage, amount: 3d8+@mod, type: force}]}]}
    - {from: spell.detectMagic, classId: intMagic, traits: [{kind: innate, spell: detectMagic}]}
    - {from: spell.light, classId: intMagic, traits: [{kind: innate, spell: light}]}
    - {from: spell.mageArmor, classId: intMagic, traits: [{kind: innate, spell: mageArmor}]}
    - {from: spell.mageHand, classId: intMagic, traits: [{kind: innate, spell: mageHand}]}
    - {from: spell.prestidigitation, classId: intMagic, traits: [{kind: innate, spell: prestidigitation}]}
    - {from: spell.fireball, classId: intMagic, traits: [{kind: innate, spell: fireball, slot: 4}], actions: [{uses: {max: 2, per: long}}]}
    - {from: spell.invisibility, classId: intMagic, traits: [{kind: innate, spell: invisibility}], actions: [{uses: {max: 2, per: long}}]}
    - {from: spell.coneOfCold, classId: intMagic, traits: [{kind: innate, spell: coneOfCold}], actions: [{uses: {max: 1, per: long}}]}
    - {from: spell.fly, classId: intMagic, traits: [{kind: innate, spell: fly}], actions: [{uses: {max: 1, per: long}}]}
    - {from: spell.mistyStep, classId: intMagic, traits: [{kind: innate, spell: mistyStep}], actions: [{uses: {max: 3, per: long}}]}
    - {from: spell.counterspell, key: protectiveMagic, classId: intMagic, traits: [{kind: innate, spell: protectiveMagic}, {kind: resource, id: reactionSpells, max: 3}], actions: [{spends: [{resource: reactionSpells}]}]}
    - {from: spell.shield, key: protectiveMagicShield, classId: intMagic, traits: [{kind: innate, spell: protectiveMagicShield}], actions: [{spends: [{resource: reactionSpells}]}]}
    - &f4 {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: "Common, three other languages", fr: "Commun, trois autres langues"}}]}
    - {name: {en: Wand, fr: Baguette}, type: gear}
- name: {en: Magma Mephit, fr: Méphite magmatique}
  icon: imp
  alignment: Neutral Evil
  profile: {type: elemental, size: small, abilities: {str: 8, dex: 12, con: 12, int: 7}, hitDice: 4, hitPoints: 14, speeds: {land: 30, fly: 30}, challenge: 0.5, traits: [{kind: acFormula, base: 10}, {kind: proficiency, to: [skill.stealth]}, {kind: vulnerability, to: [cold]}, {kind: immunity, to: [fire, poison, exhaustion, poisoned]}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Death Burst, fr: Explosion finale}, type: ability, actions: [{nature: ex, activation: free, trigger: {on: dies}, range: {type: personal}, area: {shape: emanation, feet: 5}, save: {type: dex, dc: 11, onSuccess: half}, effects: [{kind: damage, amount: 2d6, type: fire}]}]}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: dex}, effects: [{kind: damage, amount: 1d4+@mod, type: slashing}, {kind: damage, amount: 1d6, type: fire}]}], icon: claw-slashes}
    - {name: {en: Fire Breath, fr: Souffle de feu}, type: ability, actions: [{nature: ex, activation: action, range: {type: personal}, area: {shape: cone, feet: 15}, save: {type: dex, dc: 11, onSuccess: half}, rechargeOn: 6, effects: [{kind: damage, amount: 2d6, type: fire}]}], icon: dragon-breath}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: "Primordial (Ignan, Terran)", fr: "Primordial (Igné, Terreux)"}}]}
- name: {en: Magmin, fr: Magmatique}
  icon: fire-silhouette
  alignment: Chaotic Neutral
  profile: {type: elemental, size: small, abilities: {str: 7, dex: 15, con: 12, int: 8, wis: 11}, hitDice: 3, hitPoints: 10, challenge: 0.5, traits: [{kind: acFormula, base: 12}, {kind: immunity, to: [fire]}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Death Burst, fr: Explosion finale}, type: ability, actions: [{nature: ex, activation: free, trigger: {on: dies}, range: {type: personal}, area: {shape: emanation, feet: 10}, save: {type: dex, dc: 11, onSuccess: half}, effects: [{kind: damage, amount: 2d6, type: fire}]}]}
    - {name: {en: Touch, fr: Contact}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: dex}, effects: [{kind: damage, amount: 2d4+@mod, type: fire}, {kind: condition, id: burning}]}]}
    - {name: {en: Ignited Illumination, fr: Embrasement}, type: ability, actions: [{nature: ex, activation: bonus, when: ["!running"], range: {type: personal}, effects: [{kind: buff, traits: [{kind: light, bright: 10, dim: 20}]}]}, {id: douse, name: {en: Douse, fr: S’éteindre}, nature: ex, activation: bonus, when: [running], range: {type: personal}, effects: [{kind: end, names: [ignitedIllumination]}]}]}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: Primordial (Ignan), fr: Primordial (Igné)}}]}
- name: {en: Mammoth, fr: Mammouth}
  icon: elephant
  alignment: Unaligned
  profile: {type: beast, size: huge, abilities: {str: 24, dex: 9, con: 21, int: 3, wis: 11, cha: 6}, hitDice: 11, hitPoints: 71, speeds: {land: 50}, challenge: 6, traits: [{kind: acFormula, base: 14}, {kind: modifier, to: initiative, value: 3}, {kind: proficiency, to: [save.str, save.con]}]}
  features:
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: gore}, {feature: gore}]}], icon: crossed-slashes}
    - {name: {en: Gore, fr: Coup de défense}, type: weapon, tags: [natural], traits: [{kind: runUp, feet: 20}], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {ability: str}, effects: [{kind: damage, amount: 2d10+@mod, type: piercing}, {kind: condition, id: prone, when: [foe:state:hugeOrSmaller, charged]}]}], icon: bull-horns}
    - {name: {en: Trample, fr: Piétinement}, type: ability, actions: [{nature: ex, activation: bonus, affects: [foe:prone], range: {type: fixed, feet: 5}, maxTargets: 1, save: {type: dex, dc: 18, onSuccess: half}, effects: [{kind: damage, amount: 4d10+7, type: bludgeoning}]}]}
- name: {en: Manticore, fr: Manticore}
  icon: greek-sphinx
  alignment: Lawful Evil
  profile: {type: monstrosity, size: large, abilities: {str: 17, dex: 16, con: 17, int: 7, wis: 12, cha: 8}, hitDice: 8, hitPoints: 44, speeds: {land: 30, fly: 50}, challenge: 3, traits: [{kind: acFormula, base: 11}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: rend}, {feature: rend}, {feature: rend}]}, {id: option2, nature: ex, activation: attack, routine: [{feature: tailSpike}, {feature: tailSpike}, {feature: tailSpike}]}], icon: crossed-slashes}
    - {name: {en: Rend, fr: Saignée}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 1d8+@mod, type: slashing}]}], icon: claw-slashes}
    - {name: {en: Tail Spike, fr: Piquant caudal}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: fixed, feet: 100, long: 200}, attack: {ranged: true, ability: dex}, effects: [{kind: damage, amount: 1d8+@mod, type: piercing}]}], icon: spiked-tail}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: Common, fr: Commun}}]}
- name: {en: Marilith, fr: Marilith}
  icon: daemon-skull
  alignment: Chaotic Evil
  profile: {type: fiend, subtypes: [demon], size: large, abilities: {str: 18, dex: 20, con: 20, int: 18, wis: 16, cha: 20}, hitDice: 21, hitPoints: 115, speeds: {land: 40, climb: 40}, challenge: 16, traits: [{kind: acFormula, base: 11}, {kind: modifier, to: initiative, value: 5}, {kind: proficiency, to: [save.str, save.con, save.wis, save.cha]}, {kind: proficiency, to: [skill.perception]}, {kind: resistance, to: [cold, fire, lightning]}, {kind: immunity, to: [poison, poisoned]}, {kind: sense, sense: truesight, feet: 120}, {kind: telepathy, feet: 120}]}
  features:
    - {name: {en: Demonic Restoration, fr: Restauration démoniaque}, type: ability, traits: [{kind: knack, id: reborn}]}
    - &f3 {name: {en: Magic Resistance, fr: Résistance à la magie}, type: ability, traits: [{kind: advantage, to: [save], when: [magical]}], icon: magic-shield}
    - {name: {en: Reactive, fr: Réactivité}, type: ability, traits: [{kind: knack, id: reactive}]}
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: pactBlade}, {feature: pactBlade}, {feature: pactBlade}, {feature: pactBlade}, {feature: pactBlade}, {feature: pactBlade}], effects: [{kind: useAction, feature: constrict, name: {en: Constrict, fr: Constriction}}]}], icon: crossed-slashes}
    - {name: {en: Pact Blade, fr: Lame de pacte}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: dex}, effects: [{kind: damage, amount: 1d10+@mod, type: slashing}, {kind: damage, amount: 2d6, type: necrotic}]}]}
    - {name: {en: Constrict, fr: Constriction}, type: ability, actions: [{nature: ex, activation: action, affects: [foe:state:mediumOrSmaller], range: {type: fixed, feet: 5}, maxTargets: 1, save: {type: str, dc: 17}, needsSight: true, effects: [{kind: damage, amount: 2d10+4, type: bludgeoning}, {kind: condition, id: grappled, also: [restrained], escape: 14}]}]}
    - {name: {en: Teleport, fr: Téléportation}, type: ability, actions: [{nature: ex, activation: bonus, range: {type: personal}, rechargeOn: 5, effects: [{kind: extraMove, feet: 120, safely: true, teleport: true}]}], icon: teleport}
    - {name: {en: Parry, fr: Parade}, type: ability, actions: [{nature: ex, activation: reaction, trigger: {on: isHit, aim: subject, when: [melee]}, effects: [{kind: buff, traits: [{kind: modifier, to: ac, value: 5}], endsOn: [attacked]}]}], icon: shield-reflect}
    - &f2 {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: Abyssal, fr: Abyssal}}]}
- name: {en: Mastiff, fr: Molosse}
  icon: wolf-head
  alignment: Unaligned
  profile: {type: beast, abilities: {str: 13, dex: 14, con: 12, int: 3, wis: 12, cha: 7}, hitDice: 1, hitPoints: 4, speeds: {land: 40}, challenge: 0.125, traits: [{kind: acFormula, base: 10}, {kind: proficiency, to: [save.wis]}, {kind: proficiency, to: [skill.perception], rank: expert}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 1d6+@mod, type: piercing}, {kind: condition, id: prone, when: [foe:state:mediumOrSmaller]}]}], icon: fangs}
- name: {en: Medusa, fr: Méduse}
  icon: medusa-head
  alignment: Lawful Evil
  profile: {type: monstrosity, abilities: {dex: 17, con: 16, int: 12, wis: 13, cha: 15}, hitDice: 17, hitPoints: 76, challenge: 6, traits: [{kind: acFormula, base: 12}, {kind: modifier, to: initiative, value: 3}, {kind: proficiency, to: [save.wis]}, {kind: proficiency, to: [skill.deception, skill.perception, skill.stealth]}, {kind: sense, sense: darkvision, feet: 150}]}
  features:
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: claw}, {feature: claw}, {feature: snakeHair}]}, {id: option2, nature: ex, activation: attack, routine: [{feature: poisonRay}, {feature: poisonRay}, {feature: poisonRay}]}], icon: crossed-slashes}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: dex}, effects: [{kind: damage, amount: 2d6+@mod, type: slashing}]}], icon: claw-slashes}
    - {name: {en: Snake Hair, fr: Chevelure de serpents}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: dex}, effects: [{kind: damage, amount: 1d4+@mod, type: piercing}, {kind: damage, amount: 4d6, type: poison}]}]}
    - {name: {en: Poison Ray, fr: Rayon toxique}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: fixed, feet: 150}, attack: {ranged: true, ability: cha}, effects: [{kind: damage, amount: 2d8+@mod, type: poison}]}]}
    - {name: {en: Petrifying Gaze, fr: Regard pétrifiant}, type: ability, traits: [{kind: knack, id: mirrored}], actions: [{nature: ex, activation: action, range: {type: personal}, area: {shape: cone, feet: 30}, save: {type: con, dc: 13}, rechargeOn: 5, effects: [{kind: condition, id: restrained, traits: [{kind: repeatSave, save: con, dc: 13, effects: [{kind: condition, id: petrified}], once: true}]}]}]}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: "Common, one other language", fr: "Commun, une autre langue"}}]}
- name: {en: Merfolk Skirmisher, fr: Tirailleur thalasséen}
  icon: sea-creature
  alignment: Neutral
  profile: {type: elemental, abilities: {dex: 13, con: 12, int: 11, wis: 14, cha: 12}, hitDice: 2, hitPoints: 9, speeds: {land: 10, swim: 40}, challenge: 0.125, traits: [{kind: acFormula, base: 10}]}
  features:
    - &f1 {name: {en: Amphibious, fr: Amphibie}, type: ability, traits: [{kind: quality, id: breathless, when: [self:underwater]}]}
    - {name: {en: Ocean Spear, fr: Lance océanique}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 1d6+@mod, type: piercing}, {kind: damage, amount: 1d4, type: cold}, {kind: buff, traits: [{kind: modifier, to: speed, value: -10}], until: targetTurnEnd}]}, {id: ranged, activation: attack, range: {type: fixed, feet: 20, long: 60}, attack: {ranged: true, ability: str}, effects: [{kind: damage, amount: 1d6+@mod, type: piercing}, {kind: damage, amount: 1d4, type: cold}, {kind: buff, traits: [{kind: modifier, to: speed, value: -10}], until: targetTurnEnd}]}], icon: spears}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: "Common, Primordial (Aquan)", fr: "Commun, primordial (aquatique)"}}]}
- name: {en: Merrow, fr: Merrow}
  icon: sea-creature
  alignment: Chaotic Evil
  profile: {type: monstrosity, size: large, abilities: {str: 18, dex: 15, con: 15, int: 8, cha: 9}, hitDice: 6, hitPoints: 33, speeds: {land: 10, swim: 40}, challenge: 2, traits: [{kind: acFormula, base: 11}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - *f1
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: bite}, {feature: bite}]}, {id: option2, nature: ex, activation: attack, routine: [{feature: claw}, {feature: claw}]}, {id: option3, nature: ex, activation: attack, routine: [{feature: harpoon}, {feature: harpoon}]}], icon: crossed-slashes}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 1d4+@mod, type: piercing}, {kind: condition, id: poisoned, until: userTurnEnd}]}], icon: fangs}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 2d4+@mod, type: slashing}]}], icon: claw-slashes}
    - {name: {en: Harpoon, fr: Harpon}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 2d6+@mod, type: piercing}, {kind: push, feet: 15, pull: true, when: [foe:state:largeOrSmaller]}]}, {id: ranged, activation: attack, range: {type: fixed, feet: 20, long: 60}, attack: {ranged: true, ability: str}, effects: [{kind: damage, amount: 2d6+@mod, type: piercing}, {kind: push, feet: 15, pull: true, when: [foe:state:largeOrSmaller]}]}]}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: "Abyssal, Primordial (Aquan)", fr: "Abyssal, primordial (aquatique)"}}]}
- name: {en: Mimic, fr: Mimique}
  icon: mimic-chest
  alignment: Neutral
  profile: {type: monstrosity, abilities: {str: 17, dex: 12, con: 15, int: 5, wis: 13, cha: 8}, hitDice: 9, hitPoints: 40, speeds: {land: 20}, challenge: 2, traits: [{kind: acFormula, base: 11}, {kind: modifier, to: initiative, value: 2}, {kind: proficiency, to: [skill.stealth], rank: expert}, {kind: immunity, to: [acid, prone]}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Adhesive, fr: Adhésif}, type: ability, notes: {en: "As an object, it grips any Huge or smaller creature that touches it: Grappled, escape DC 13 with Disadvantage.", fr: "Sous forme d’objet, il retient toute créature de taille TG au plus qui le touche : Agrippée, évasion DD 13 avec le Désavantage."}, automated: false}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural], traits: [{kind: advantage, to: [attack], when: [feature:bite, holds:grappled]}], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 1d8+@mod, type: piercing, when: ["!holds:grappled"]}, {kind: damage, amount: 2d8+@mod, type: piercing, when: [holds:grappled]}, {kind: damage, amount: 1d8, type: acid}]}], icon: fangs}
    - {name: {en: Pseudopod, fr: Pseudopode}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 1d8+@mod, type: bludgeoning}, {kind: damage, amount: 1d8, type: acid}, {kind: condition, id: grappled, traits: [{kind: knack, id: hardEscape}], escape: 13, when: [foe:state:largeOrSmaller]}]}]}
    - {name: {en: Shape-Shift, fr: Changement d’aspect}, type: ability, actions: [{nature: ex, activation: bonus, range: {type: personal}, variants: [{id: objectMedium, name: {en: Object, fr: Objet}, effects: [{kind: changeShape, shape: object, size: medium}]}, {id: objectSmall, name: {en: Object, fr: Objet}, effects: [{kind: changeShape, shape: object, size: small}]}, {id: trueForm, name: {en: True form, fr: Forme véritable}, effects: [{kind: changeShape}]}]}], icon: transform}
- name: {en: Minotaur of Baphomet, fr: Minotaure de Baphomet}
  icon: minotaur
  alignment: Chaotic Evil
  profile: {type: monstrosity, size: large, abilities: {str: 18, dex: 11, con: 16, int: 6, wis: 16, cha: 9}, hitDice: 10, hitPoints: 55, speeds: {land: 40}, challenge: 3, traits: [{kind: acFormula, base: 14}, {kind: proficiency, to: [skill.perception, skill.survival], rank: expert}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Abyssal Glaive, fr: Coutille abyssale}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {ability: str}, effects: [{kind: damage, amount: 1d12+@mod, type: slashing}, {kind: damage, amount: 3d6, type: necrotic}]}]}
    - {name: {en: Gore, fr: Coup de défense}, type: weapon, tags: [natural], traits: [{kind: runUp, feet: 10}], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, rechargeOn: 5, effects: [{kind: damage, amount: 4d6+@mod, type: piercing}, {kind: damage, amount: 3d6, type: piercing, when: [foe:state:largeOrSmaller, charged]}, {kind: condition, id: prone, when: [foe:state:largeOrSmaller, charged]}]}], icon: bull-horns}
    - *f2
- name: {en: Minotaur Skeleton, fr: Minotaure squelette}
  icon: skeleton
  alignment: Lawful Evil
  profile: {type: undead, size: large, abilities: {str: 18, dex: 11, con: 15, int: 6, wis: 8, cha: 5}, hitDice: 6, hitPoints: 33, speeds: {land: 40}, challenge: 2, traits: [{kind: acFormula, base: 12}, {kind: vulnerability, to: [bludgeoning]}, {kind: immunity, to: [poison, exhaustion, poisoned]}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Gore, fr: Coup de défense}, type: weapon, tags: [natural], traits: [{kind: runUp, feet: 20}], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 2d6+@mod, type: piercing}, {kind: damage, amount: 2d8, type: piercing, when: [foe:state:largeOrSmaller, charged]}, {kind: condition, id: prone, when: [foe:state:largeOrSmaller, charged]}]}], icon: bull-horns}
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 2d10+@mod, type: bludgeoning}]}], icon: punch}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: Abyssal, fr: Abyssal}, mute: true}]}
- name: {en: Mule, fr: Mule}
  icon: horse-head
  alignment: Unaligned
  profile: {type: beast, abilities: {str: 14, con: 13, int: 2, cha: 5}, hitDice: 2, hitPoints: 9, speeds: {land: 40}, challenge: 0.125, traits: [{kind: acFormula, base: 10}, {kind: proficiency, to: [save.str]}]}
  features:
    - {name: {en: Beast of Burden, fr: Bête de somme}, type: ability, traits: [{kind: quality, id: powerfulBuild}]}
    - {name: {en: Hooves, fr: Sabots}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 1d4+@mod, type: bludgeoning}]}], icon: hoof}
- name: {en: Mummy, fr: Momie}
  icon: mummy-head
  alignment: Lawful Evil
  profile: {type: undead, abilities: {str: 16, dex: 8, con: 15, int: 6, wis: 12, cha: 12}, hitDice: 9, hitPoints: 40, speeds: {land: 20}, challenge: 3, traits: [{kind: acFormula, base: 12}, {kind: proficiency, to: [save.wis]}, {kind: vulnerability, to: [fire]}, {kind: immunity, to: [necrotic, poison, charmed, exhaustion, frightened, paralyzed, poisoned]}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: rottingFist}, {feature: rottingFist}], effects: [{kind: useAction, feature: dreadfulGlare, name: {en: Dreadful Glare, fr: Regard effroyable}}]}], icon: crossed-slashes}
    - {name: {en: Rotting Fist, fr: Poing putréfié}, type: weapon, tags: [natural], actions: [{activation: attack, descriptors: [curse], range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 1d10+@mod, type: bludgeoning}, {kind: damage, amount: 3d6, type: necrotic}, {kind: condition, id: cursed, traits: [{kind: quality, id: noHealing}, {kind: knack, id: noRecovery}, {kind: wasting, effects: [{kind: drainHp, amount: 3d6}]}]}, {kind: death, when: [foe:state:atZero, "@foe.priorHp>=1"]}]}], icon: punch}
    - {name: {en: Dreadful Glare, fr: Regard effroyable}, type: ability, actions: [{nature: ex, activation: action, range: {type: fixed, feet: 60}, maxTargets: 1, save: {type: wis, dc: 11}, needsSight: true, immunity: 24 hours, effects: [{kind: condition, id: frightened, until: userTurnEnd}]}]}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: "Common, two other languages", fr: "Commun, deux autres langues"}}]}
- name: {en: Mummy Lord, fr: Momie auguste}
  icon: mummy-head
  alignment: Lawful Evil
  profile: {type: undead, subtypes: [cleric], abilities: {str: 18, con: 17, int: 11, wis: 19, cha: 16}, hitDice: 25, hitPoints: 112, challenge: 15, traits: [{kind: acFormula, base: 17}, {kind: modifier, to: initiative, value: 10}, {kind: proficiency, to: [save.int, save.wis]}, {kind: proficiency, to: [skill.history, skill.perception, skill.religion]}, {kind: vulnerability, to: [fire]}, {kind: immunity, to: [necrotic, poison, charmed, exhaustion, frightened, paralyzed, poisoned]}, {kind: sense, sense: truesight, feet: 60}, {kind: spellcasting, classId: wisMagic, ability: wis}]}
  features:
    - {name: {en: Legendary Resistance, fr: Résistance légendaire}, type: ability, traits: [{kind: resource, id: legendaryResistance, max: 3}, {kind: resource, id: legendaryResistance, max: 1, when: [self:inLair]}], actions: [{nature: ex, activation: free, trigger: {on: failsSave, aim: subject}, spends: [{resource: legendaryResistance}], effects: [{kind: succeed}]}], icon: crown}
    - *f3
    - {name: {en: Undead Restoration, fr: Restauration funeste}, type: ability, notes: {en: "Whole again in its lair a day after its destruction, unless its heart is burnt (AC 17, 10 HP, hurt by fire alone).", fr: "Renaît dans son antre un jour après sa destruction, à moins qu’on ne brûle son cœur (CA 17, 10 pv, sensible au seul feu)."}, automated: false}
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: rottingFist}], effects: [{kind: useAction, feature: dreadfulGlare, name: {en: Dreadful Glare, fr: Regard effroyable}}]}, {id: option2, nature: ex, activation: attack, routine: [{feature: channelNegativeEnergy}], effects: [{kind: useAction, feature: dreadfulGlare, name: {en: Dreadful Glare, fr: Regard effroyable}}]}], icon: crossed-slashes}
    - {name: {en: Rotting Fist, fr: Poing putréfié}, type: weapon, tags: [natural], actions: [{activation: attack, descriptors: [curse], range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 2d10+@mod, type: bludgeoning}, {kind: damage, amount: 3d6, type: necrotic}, {kind: condition, id: cursed, traits: [{kind: quality, id: noHealing}, {kind: knack, id: noLongRest}, {kind: wasting, effects: [{kind: drainHp, amount: 3d6}]}]}, {kind: death, when: [foe:state:atZero, "@foe.priorHp>=1"]}]}], icon: punch}
    - {name: {en: Channel Negative Energy, fr: Conduit d’énergie négative}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: fixed, feet: 60}, attack: {ranged: true, ability: str}, effects: [{kind: damage, amount: 6d6+@mod, type: necrotic}]}]}
    - {name: {en: Dreadful Glare, fr: Regard effroyable}, type: ability, actions: [{nature: ex, activation: action, range: {type: fixed, feet: 60}, maxTargets: 1, save: {type: wis, dc: 17}, needsSight: true, effects: [{kind: damage, amount: 6d6+4, type: psychic}, {kind: condition, id: paralyzed, until: userTurnEnd}]}]}
    - {from: spell.dispelMagic, classId: wisMagic, traits: [{kind: innate, spell: dispelMagic}]}
    - {from: spell.thaumaturgy, classId: wisMagic, traits: [{kind: innate, spell: thaumaturgy}]}
    - {from: spell.animateDead, classId: wisMagic, traits: [{kind: innate, spell: animateDead}], actions: [{uses: {max: 1, per: long}}]}
    - {from: spell.harm, classId: wisMagic, traits: [{kind: innate, spell: harm}], actions: [{uses: {max: 1, per: long}}]}
    - {from: spell.insectPlague, classId: wisMagic, traits: [{kind: innate, spell: insectPlague, slot: 7}], actions: [{uses: {max: 1, per: long}}]}
    - {name: {en: Whirlwind of Sand, fr: Tourbillon de sable}, type: ability, actions: [{nature: ex, activation: reaction, trigger: {on: isHit, aim: subject}, effects: [{kind: buff, name: {en: Swirling sand, fr: Sable tournoyant}, endsOn: [attacked], traits: [{kind: modifier, to: ac, value: 2}]}, {kind: extraMove, feet: 60, safely: true, teleport: true}, {kind: sequel, action: arrive}]}, {id: arrive, name: {en: Blind those where it arrives, fr: Aveugler à l’arrivée}, nature: ex, activation: free, when: [running], range: {type: personal}, area: {shape: emanation, feet: 5, affects: enemies}, affects: [seesFoe], effects: [{kind: condition, id: blinded, until: userTurnEnd}]}]}
    - {name: {en: Legendary Actions, fr: Actions légendaires}, type: ability, traits: [{kind: legendary}, {kind: legendary, uses: 4, when: [self:inLair]}], icon: crown}
    - {from: spell.command, key: dreadCommand, classId: wisMagic, traits: [{kind: innate, spell: dreadCommand, slot: 2}], actions: [{activation: legendary, name: Dread Command, uses: {max: 1, per: turn}}]}
    - {name: {en: Glare, fr: Regard de biais}, type: ability, actions: [{nature: ex, activation: legendary, uses: {max: 1, per: turn}, effects: [{kind: useAction, feature: dreadfulGlare, name: {en: Dreadful Glare, fr: Regard effroyable}}]}]}
    - {name: {en: Necrotic Strike, fr: Frappe nécrotique}, type: ability, actions: [{nature: ex, activation: legendary, routine: [{feature: rottingFist}]}, {id: option2, nature: ex, activation: legendary, routine: [{feature: channelNegativeEnergy}]}]}
    - *f4
