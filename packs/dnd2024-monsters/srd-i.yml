# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: Ice Devil, fr: Diable gelé}
  icon: devil-mask
  alignment: Lawful Evil
  profile: {type: fiend, subtypes: [devil], size: large, abilities: {str: 21, dex: 14, con: 18, int: 18, wis: 15, cha: 18}, hitDice: 24, hitPoints: 132, speeds: {land: 40}, challenge: 14, traits: [{kind: acFormula, base: 16}, {kind: modifier, to: initiative, value: 5}, {kind: proficiency, to: [save.dex, save.con, save.wis, save.cha]}, {kind: proficiency, to: [skill.insight, skill.perception, skill.persuasion]}, {kind: immunity, to: [cold, fire, poison, poisoned]}, {kind: sense, sense: blindsight, feet: 120}, {kind: telepathy, feet: 120}, {kind: spellcasting, classId: intMagic, ability: int}]}
  features:
    - {name: {en: Diabolical Restoration, fr: Restauration diabolique}, type: ability, traits: [{kind: knack, id: reborn}]}
    - &f1 {name: {en: Magic Resistance, fr: Résistance à la magie}, type: ability, traits: [{kind: advantage, to: [save], when: [magical]}], icon: magic-shield}
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: iceSpear}, {feature: iceSpear}, {feature: iceSpear}]}, {id: option2, nature: ex, activation: attack, routine: [{feature: iceSpear}, {feature: iceSpear}, {feature: tail}]}], icon: crossed-slashes}
    - {name: {en: Ice Spear, fr: Lance de glace}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 2d8+@mod, type: piercing}, {kind: damage, amount: 3d6, type: cold}, {kind: buff, traits: [{kind: quality, id: noReactions}, {kind: restriction, to: [bonus]}, {kind: modifier, to: speed, value: -10}, {kind: knack, id: actionOrMove}], until: targetTurnEnd}]}, {id: ranged, activation: attack, range: {type: fixed, feet: 30, long: 120}, attack: {ranged: true, ability: str}, effects: [{kind: damage, amount: 2d8+@mod, type: piercing}, {kind: damage, amount: 3d6, type: cold}, {kind: buff, traits: [{kind: quality, id: noReactions}, {kind: restriction, to: [bonus]}, {kind: modifier, to: speed, value: -10}, {kind: knack, id: actionOrMove}], until: targetTurnEnd}]}], icon: spears}
    - {name: {en: Tail, fr: Queue}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {ability: str}, effects: [{kind: damage, amount: 3d6+@mod, type: bludgeoning}, {kind: damage, amount: 4d8, type: cold}]}], icon: spiked-tail}
    - {from: spell.wallOfIce, key: iceWall, classId: intMagic, traits: [{kind: innate, spell: iceWall, slot: 8}], actions: [{components: null, name: Ice Wall, rechargeOn: 6}]}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: Infernal, fr: Infernal}}]}
- name: {en: Ice Mephit, fr: Méphite gelé}
  icon: imp
  alignment: Neutral Evil
  profile: {type: elemental, size: small, abilities: {str: 7, dex: 13, int: 9, wis: 11, cha: 12}, hitDice: 6, hitPoints: 21, speeds: {land: 30, fly: 30}, challenge: 0.5, traits: [{kind: acFormula, base: 10}, {kind: proficiency, to: [skill.perception, skill.stealth]}, {kind: vulnerability, to: [fire]}, {kind: immunity, to: [cold, poison, exhaustion, poisoned]}, {kind: sense, sense: darkvision, feet: 60}, {kind: spellcasting, classId: chaMagic, ability: cha}]}
  features:
    - {name: {en: Death Burst, fr: Explosion finale}, type: ability, actions: [{nature: ex, activation: free, trigger: {on: dies}, range: {type: personal}, area: {shape: emanation, feet: 5}, save: {type: con, dc: 10, onSuccess: half}, effects: [{kind: damage, amount: 2d4, type: cold}]}]}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: dex}, effects: [{kind: damage, amount: 1d4+@mod, type: slashing}, {kind: damage, amount: 1d4, type: cold}]}], icon: claw-slashes}
    - {from: spell.fogCloud, classId: chaMagic, traits: [{kind: innate, spell: fogCloud}], actions: [{components: null, uses: {max: 1, per: long}}]}
    - {name: {en: Frost Breath, fr: Souffle de givre}, type: ability, actions: [{nature: ex, activation: action, range: {type: personal}, area: {shape: cone, feet: 15}, save: {type: con, dc: 10, onSuccess: half}, rechargeOn: 6, effects: [{kind: damage, amount: 3d4, type: cold}]}], icon: dragon-breath}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: "Primordial (Aquan, Auran)", fr: "Primordial (Aquatique, Aérien)"}}]}
- name: {en: Imp, fr: Diablotin}
  icon: imp
  alignment: Lawful Evil
  profile: {type: fiend, subtypes: [devil], size: tiny, abilities: {str: 6, dex: 17, con: 13, int: 11, wis: 12, cha: 14}, hitDice: 6, hitPoints: 15, speeds: {land: 20, fly: 40}, challenge: 1, traits: [{kind: acFormula, base: 10}, {kind: proficiency, to: [skill.deception, skill.insight, skill.stealth]}, {kind: resistance, to: [cold]}, {kind: immunity, to: [fire, poison, poisoned]}, {kind: sense, sense: darkvision, feet: 120}, {kind: quality, id: devilsSight}, {kind: spellcasting, classId: chaMagic, ability: cha}]}
  features:
    - *f1
    - {name: {en: Sting, fr: Dard}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: dex}, effects: [{kind: damage, amount: 1d6+@mod, type: piercing}, {kind: damage, amount: 2d6, type: poison}]}], icon: scorpion-tail}
    - {from: spell.invisibility, classId: chaMagic, traits: [{kind: innate, spell: invisibility}], actions: [{components: null, range: {type: personal}}]}
    - {name: {en: Shape-Shift, fr: Changement d’aspect}, type: ability, actions: [{nature: ex, activation: action, range: {type: personal}, variants: [{id: rat, name: {en: Rat, fr: Rat}, effects: [{kind: changeShape, shape: rat, speeds: {land: 20}}]}, {id: raven, name: {en: Raven, fr: Corbeau}, effects: [{kind: changeShape, shape: raven, speeds: {land: 20, fly: 60}}]}, {id: spider, name: {en: Spider, fr: Araignée}, effects: [{kind: changeShape, shape: spider, speeds: {land: 20, climb: 20}}]}, {id: trueForm, name: {en: True form, fr: Forme véritable}, effects: [{kind: changeShape}]}]}], icon: transform}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: "Common, Infernal", fr: "Commun, Infernal"}}]}
- name: {en: Incubus, fr: Incube}
  icon: devil-mask
  alignment: Neutral Evil
  profile: {type: fiend, abilities: {str: 8, dex: 17, con: 13, int: 15, wis: 12, cha: 20}, hitDice: 12, hitPoints: 54, speeds: {land: 30, fly: 60}, challenge: 4, traits: [{kind: acFormula, base: 12}, {kind: proficiency, to: [skill.deception, skill.insight, skill.perception, skill.persuasion, skill.stealth], rank: expert}, {kind: resistance, to: [cold, fire, poison, psychic]}, {kind: sense, sense: darkvision, feet: 60}, {kind: telepathy, feet: 60}, {kind: spellcasting, classId: chaMagic, ability: cha}]}
  features:
    - {name: {en: Succubus Form, fr: Forme de succube}, type: ability, notes: {en: "After a Long Rest it may become a succubus: swap the actor.", fr: "Après un Repos long, peut devenir une succube : changez d’acteur."}, automated: false}
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: restlessTouch}, {feature: restlessTouch}]}], icon: crossed-slashes}
    - {name: {en: Restless Touch, fr: Contact fébrile}, type: weapon, tags: [natural], actions: [{activation: attack, descriptors: [curse], range: {type: reach}, attack: {ability: cha}, effects: [{kind: damage, amount: 3d6+@mod, type: psychic}, {kind: condition, id: cursed, traits: [{kind: knack, id: bound}, {kind: knack, id: noShortRest}], duration: 24 hours}]}]}
    - {from: spell.disguiseSelf, classId: chaMagic, traits: [{kind: innate, spell: disguiseSelf}]}
    - {from: spell.etherealness, classId: chaMagic, traits: [{kind: innate, spell: etherealness}]}
    - {from: spell.dream, classId: chaMagic, traits: [{kind: innate, spell: dream}], actions: [{uses: {max: 1, per: long}}]}
    - {from: spell.hypnoticPattern, classId: chaMagic, traits: [{kind: innate, spell: hypnoticPattern}], actions: [{uses: {max: 1, per: long}}]}
    - {name: {en: Nightmare, fr: Cauchemar}, type: ability, actions: [{nature: ex, activation: bonus, range: {type: fixed, feet: 60}, maxTargets: 1, save: {type: wis, dc: 15}, rechargeOn: 6, needsSight: true, effects: [{kind: condition, id: unconscious, traits: [{kind: relief}], duration: 1 hour, endsOn: [wound], when: ["@foe.priorHp<=20"]}, {kind: damage, amount: 4d8, type: psychic, when: ["!@foe.priorHp<=20"]}]}]}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: "Abyssal, Common, Infernal", fr: "Abyssal, Commun, Infernal"}}]}
- name: {en: Invisible Stalker, fr: Traqueur invisible}
  icon: whirlwind
  alignment: Neutral
  profile: {type: elemental, size: large, abilities: {str: 16, dex: 19, con: 14, wis: 15, cha: 11}, hitDice: 13, hitPoints: 71, speeds: {land: 50, fly: 50}, challenge: 6, traits: [{kind: acFormula, base: 10}, {kind: modifier, to: initiative, value: 3}, {kind: proficiency, to: [skill.perception, skill.stealth], rank: expert}, {kind: resistance, to: [bludgeoning, piercing, slashing]}, {kind: immunity, to: [poison, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]}, {kind: sense, sense: darkvision, feet: 60}, {kind: quality, id: hover}]}
  features:
    - {name: {en: Air Form, fr: Corps d’air}, type: ability, traits: [{kind: knack, id: seeps}]}
    - {name: {en: Invisibility, fr: Invisibilité}, type: ability, traits: [{kind: condition, id: invisible}]}
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: windSwipe}, {feature: windSwipe}, {feature: windSwipe}]}, {id: option2, nature: ex, activation: attack, routine: [{feature: windSwipe}, {feature: windSwipe}], effects: [{kind: useAction, feature: vortex, name: {en: Vortex, fr: Vortex}}]}], icon: crossed-slashes}
    - {name: {en: Wind Swipe, fr: Revers de vent}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: dex}, effects: [{kind: damage, amount: 2d6+@mod, type: force}]}]}
    - {name: {en: Vortex, fr: Vortex}, type: ability, actions: [{nature: ex, activation: action, affects: [foe:state:largeOrSmaller], range: {type: fixed, feet: 0}, maxTargets: 1, save: {type: con, dc: 14}, effects: [{kind: damage, amount: 1d8+3, type: thunder}, {kind: condition, id: grappled, traits: [{kind: knack, id: noVerbal}, {kind: sourceRecurring, on: turnStart, effects: [{kind: damage, amount: 2d6, type: thunder}]}], escape: 13}]}]}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: "Common, Primordial (Auran)", fr: "Commun, primordial (aérien)"}}]}
- name: {en: Iron Golem, fr: Golem de fer}
  icon: metal-golem-head
  alignment: Unaligned
  profile: {type: construct, size: large, abilities: {str: 24, dex: 9, con: 20, int: 3, wis: 11, cha: 1}, hitDice: 24, hitPoints: 132, challenge: 16, traits: [{kind: acFormula, base: 21}, {kind: modifier, to: initiative, value: 10}, {kind: immunity, to: [fire, poison, psychic, charmed, exhaustion, frightened, paralyzed, petrified, poisoned]}, {kind: sense, sense: darkvision, feet: 120}]}
  features:
    - {name: {en: Fire Absorption, fr: Absorption du feu}, type: ability, traits: [{kind: absorption, type: fire}]}
    - {name: {en: Immutable Form, fr: Forme immuable}, type: ability, traits: [{kind: immunity, to: [polymorph]}]}
    - *f1
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: bladedArm}, {feature: bladedArm}]}, {id: option2, nature: ex, activation: attack, routine: [{feature: fieryBolt}, {feature: fieryBolt}]}], icon: crossed-slashes}
    - {name: {en: Bladed Arm, fr: Lame brachiale}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {ability: str}, effects: [{kind: damage, amount: 3d8+@mod, type: slashing}, {kind: damage, amount: 3d6, type: fire}]}]}
    - {name: {en: Fiery Bolt, fr: Trait enflammé}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: fixed, feet: 120}, attack: {ranged: true, ability: con}, effects: [{kind: damage, amount: 8d8, type: fire}]}]}
    - {name: {en: Poison Breath, fr: Souffle empoisonné}, type: ability, actions: [{nature: ex, activation: action, range: {type: personal}, area: {shape: cone, feet: 60}, save: {type: con, dc: 18, onSuccess: half}, rechargeOn: 6, effects: [{kind: damage, amount: 10d10, type: poison}]}], icon: dragon-breath}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: "Common, two other languages", fr: "Commun, deux autres langues"}, mute: true}]}
