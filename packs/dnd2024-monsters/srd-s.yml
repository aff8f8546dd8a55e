# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: Saber-Toothed Tiger, fr: Tigre à dents de sabre}
  icon: tiger-head
  alignment: Unaligned
  profile: {type: beast, size: large, abilities: {str: 18, dex: 17, con: 15, int: 3, wis: 12, cha: 8}, hitDice: 7, hitPoints: 38, speeds: {land: 40}, challenge: 2, traits: [{kind: acFormula, base: 10}, {kind: proficiency, to: [save.str, save.dex]}, {kind: proficiency, to: [skill.perception, skill.stealth], rank: expert}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Running Leap, fr: Saut avec élan}, type: ability, traits: [{kind: modifier, to: longJump, value: 7}]}
    - &f1 {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: rend}, {feature: rend}]}], icon: crossed-slashes}
    - {name: {en: Rend, fr: Saignée}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 2d6+@mod, type: slashing}]}], icon: claw-slashes}
    - {name: {en: Nimble Escape, fr: Fuite agile}, type: ability, traits: [{kind: quickAction, actions: [disengage, hide]}]}
- name: {en: Sahuagin Warrior, fr: Combattant sahuagin}
  icon: sea-creature
  alignment: Lawful Evil
  profile: {type: fiend, abilities: {str: 13, dex: 11, con: 12, int: 12, wis: 13, cha: 9}, hitDice: 4, hitPoints: 18, speeds: {land: 30, swim: 40}, challenge: 0.5, traits: [{kind: acFormula, base: 12}, {kind: proficiency, to: [skill.perception], rank: expert}, {kind: resistance, to: [acid, cold]}, {kind: sense, sense: darkvision, feet: 120}]}
  features:
    - {name: {en: Blood Frenzy, fr: Frénésie sanguinaire}, type: ability, traits: [{kind: advantage, to: [attack], when: [foe:state:hurt]}]}
    - {name: {en: Limited Amphibiousness, fr: Amphibiose partielle}, type: ability, notes: {en: "Breathes water, and air for 4 hours at a stretch.", fr: "Respire l’eau, et l’air pendant 4 heures d’affilée."}, automated: false}
    - {name: {en: Shark Telepathy, fr: Télépathie avec les requins}, type: ability, notes: {en: Sharks within 120 ft obey its thoughts., fr: Les requins à 36 m ou moins obéissent à sa pensée.}, automated: false}
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: claw}, {feature: claw}]}], icon: crossed-slashes}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 1d6+@mod, type: slashing}]}], icon: claw-slashes}
    - {name: {en: Aquatic Charge, fr: Charge aquatique}, type: ability, actions: [{nature: ex, activation: bonus, range: {type: personal}, effects: [{kind: extraMove, share: 1, mode: swim, toward: true}]}]}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: Sahuagin, fr: Sahuagin}}]}
- name: {en: Salamander, fr: Salamandre}
  icon: fire-silhouette
  alignment: Neutral Evil
  profile: {type: elemental, size: large, abilities: {str: 18, dex: 14, con: 15, int: 11, cha: 12}, hitDice: 12, hitPoints: 66, speeds: {land: 30, climb: 30}, challenge: 5, traits: [{kind: acFormula, base: 13}, {kind: vulnerability, to: [cold]}, {kind: immunity, to: [fire]}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Fire Aura, fr: Aura de feu}, type: ability, actions: [{nature: ex, activation: free, trigger: {on: endsTurn}, range: {type: personal}, area: {shape: emanation, feet: 5, affects: enemies}, effects: [{kind: damage, amount: 2d6, type: fire}]}]}
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: flameSpear}, {feature: flameSpear}]}, {id: option2, nature: ex, activation: attack, routine: [{feature: flameSpear}], effects: [{kind: useAction, feature: constrict, name: {en: Constrict, fr: Constriction}}]}], icon: crossed-slashes}
    - {name: {en: Flame Spear, fr: Lance de flammes}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 2d8+@mod, type: piercing}, {kind: damage, amount: 2d6, type: fire}]}, {id: ranged, activation: attack, range: {type: fixed, feet: 20, long: 60}, attack: {ranged: true, ability: str}, effects: [{kind: damage, amount: 2d8+@mod, type: piercing}, {kind: damage, amount: 2d6, type: fire}]}], icon: spears}
    - {name: {en: Constrict, fr: Constriction}, type: ability, actions: [{nature: ex, activation: action, affects: [foe:state:largeOrSmaller], range: {type: fixed, feet: 10}, maxTargets: 1, save: {type: str, dc: 15}, needsSight: true, effects: [{kind: damage, amount: 2d6+4, type: bludgeoning}, {kind: damage, amount: 2d6, type: fire}, {kind: condition, id: grappled, also: [restrained], escape: 14}]}]}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: Primordial (Ignan), fr: Primordial (Igné)}}]}
- name: {en: Satyr, fr: Satyre}
  icon: fairy
  alignment: Chaotic Neutral
  profile: {type: fey, abilities: {str: 12, dex: 16, con: 11, int: 12, cha: 14}, hitDice: 7, hitPoints: 31, speeds: {land: 40}, challenge: 0.5, traits: [{kind: acFormula, base: 10}, {kind: proficiency, to: [skill.perception, skill.stealth]}, {kind: proficiency, to: [skill.performance], rank: expert}]}
  features:
    - &f3 {name: {en: Magic Resistance, fr: Résistance à la magie}, type: ability, traits: [{kind: advantage, to: [save], when: [magical]}], icon: magic-shield}
    - {name: {en: Hooves, fr: Sabots}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: dex}, effects: [{kind: damage, amount: 1d4+@mod, type: bludgeoning}, {kind: push, feet: 10, when: [foe:state:mediumOrSmaller]}]}], icon: hoof}
    - {name: {en: Mockery, fr: Moquerie}, type: ability, actions: [{nature: ex, activation: action, range: {type: fixed, feet: 90}, maxTargets: 1, save: {type: wis, dc: 12}, needsSight: true, effects: [{kind: damage, amount: 1d6+2, type: psychic}]}]}
    - &f11 {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: "Common, Elvish, Sylvan", fr: "Commun, Elfique, Sylvestre"}}]}
- name: {en: Scorpion, fr: Scorpion}
  icon: scorpion
  alignment: Unaligned
  profile: {type: beast, size: tiny, abilities: {str: 2, dex: 11, con: 8, int: 1, wis: 8, cha: 2}, hitDice: 1, hitPoints: 2, speeds: {land: 10}, challenge: 0, traits: [{kind: acFormula, base: 11}, {kind: sense, sense: blindsight, feet: 10}]}
  features:
    - {name: {en: Sting, fr: Dard}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: dex}, effects: [{kind: damage, amount: 1, type: piercing}, {kind: damage, amount: 1d6, type: poison}]}], icon: scorpion-tail}
- name: {en: Scout, fr: Éclaireur}
  icon: archer
  alignment: Neutral
  profile: {abilities: {str: 11, dex: 14, con: 12, int: 11, wis: 13, cha: 11}, hitDice: 3, hitPoints: 13, challenge: 0.5, traits: [{kind: acFormula, base: 11}, {kind: proficiency, to: [skill.nature, skill.perception, skill.stealth, skill.survival], rank: expert}]}
  features:
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: shortsword}, {feature: shortsword}]}, {id: option2, nature: ex, activation: attack, routine: [{feature: longbow}, {feature: longbow}]}], icon: crossed-slashes}
    - &f2 {name: {en: Shortsword, fr: Épée courte}, type: weapon, actions: [{activation: attack, range: {type: reach}, attack: {ability: dex}, effects: [{kind: damage, amount: 1d6+@mod, type: piercing}]}]}
    - {name: {en: Longbow, fr: Arc long}, type: weapon, actions: [{activation: attack, range: {type: fixed, feet: 150, long: 600}, attack: {ranged: true, ability: dex}, effects: [{kind: damage, amount: 1d8+@mod, type: piercing}]}], icon: bow-arrow}
    - &f12 {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: "Common, one other language", fr: "Commun, une autre langue"}}]}
    - {name: {en: Leather Armor, fr: Armure de cuir}, type: gear}
- name: {en: Sea Hag, fr: Guenaude marine}
  icon: witch-face
  alignment: Chaotic Evil
  profile: {type: fey, abilities: {str: 16, dex: 13, con: 16, int: 12, wis: 12, cha: 13}, hitDice: 7, hitPoints: 31, speeds: {land: 30, swim: 40}, challenge: 2, traits: [{kind: acFormula, base: 13}, {kind: sense, sense: darkvision, feet: 60}, {kind: spellcasting, classId: intMagic, ability: int}, {kind: spellcasting, classId: conMagic, ability: con}]}
  features:
    - &f13 {name: {en: Amphibious, fr: Amphibie}, type: ability, traits: [{kind: quality, id: breathless, when: [self:underwater]}]}
    - {name: {en: Coven Magic, fr: Magie du cercle}, type: ability, traits: [{kind: coven, count: 2, feet: 30}]}
    - {from: spell.augury, key: covenAugury, classId: intMagic, traits: [{kind: innate, spell: covenAugury}, {kind: knack, id: covenSpell}], actions: [{uses: {max: 1, per: long}}]}
    - {from: spell.findFamiliar, key: covenFindFamiliar, classId: intMagic, traits: [{kind: innate, spell: covenFindFamiliar}, {kind: knack, id: covenSpell}], actions: [{uses: {max: 1, per: long}}]}
    - {from: spell.identify, key: covenIdentify, classId: intMagic, traits: [{kind: innate, spell: covenIdentify}, {kind: knack, id: covenSpell}], actions: [{uses: {max: 1, per: long}}]}
    - {from: spell.locateObject, key: covenLocateObject, classId: intMagic, traits: [{kind: innate, spell: covenLocateObject}, {kind: knack, id: covenSpell}], actions: [{uses: {max: 1, per: long}}]}
    - {from: spell.scrying, key: covenScrying, classId: intMagic, traits: [{kind: innate, spell: covenScrying}, {kind: knack, id: covenSpell}], actions: [{uses: {max: 1, per: long}}]}
    - {from: spell.unseenServant, key: covenUnseenServant, classId: intMagic, traits: [{kind: innate, spell: covenUnseenServant}, {kind: knack, id: covenSpell}], actions: [{uses: {max: 1, per: long}}]}
    - {name: {en: Vile Appearance, fr: Apparence ignoble}, type: ability, actions: [{nature: ex, activation: free, trigger: {on: startsTurn, subject: other, within: 30, aim: subject, when: ["!self:running:illusoryAppearance", foe:type:beast|foe:type:humanoid, seenByFoe]}, save: {type: wis, dc: 11}, immunity: 24 hours, effects: [{kind: condition, id: frightened, duration: 1 round}]}]}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 2d6+@mod, type: slashing}]}], icon: claw-slashes}
    - {name: {en: Death Glare, fr: Regard mortel}, type: ability, actions: [{nature: ex, activation: action, affects: [foe:frightened], range: {type: fixed, feet: 30}, maxTargets: 1, save: {type: wis, dc: 11}, rechargeOn: 5, needsSight: true, effects: [{kind: dropToZero, when: ["@foe.priorHp<=20"]}, {kind: damage, amount: 3d8, type: psychic, when: ["!@foe.priorHp<=20"]}]}]}
    - {from: spell.disguiseSelf, key: illusoryAppearance, classId: conMagic, traits: [{kind: innate, spell: illusoryAppearance}], actions: [{duration: {time: 24 hours}, name: Illusory Appearance}]}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: "Common, Giant, Primordial (Aquan)", fr: "Commun, gigant, primordial (aquatique)"}}]}
- name: {en: Seahorse, fr: Hippocampe}
  icon: seahorse
  alignment: Unaligned
  profile: {type: beast, size: tiny, abilities: {str: 1, dex: 12, con: 8, int: 1, cha: 2}, hitDice: 1, hitPoints: 2, speeds: {land: 5, swim: 20}, challenge: 0, traits: [{kind: acFormula, base: 11}, {kind: proficiency, to: [skill.perception]}, {kind: proficiency, to: [skill.stealth], rank: expert}]}
  features:
    - &f15 {name: {en: Water Breathing, fr: Respiration aquatique}, type: ability, traits: [{kind: knack, id: gills}, {kind: quality, id: breathless, when: [self:underwater]}]}
    - {name: {en: Bubble Dash, fr: Accélération bulleuse}, type: ability, actions: [{when: [self:underwater], nature: ex, activation: action, range: {type: personal}, effects: [{kind: extraMove, share: 1, mode: swim, safely: true}]}]}
- name: {en: Shadow, fr: Ombre}
  icon: ghost
  alignment: Chaotic Evil
  profile: {type: undead, abilities: {str: 6, dex: 14, con: 13, int: 6, cha: 8}, hitDice: 5, hitPoints: 22, speeds: {land: 40}, challenge: 0.5, traits: [{kind: acFormula, base: 10}, {kind: proficiency, to: [skill.stealth], rank: expert}, {kind: resistance, to: [acid, cold, fire, lightning, thunder]}, {kind: vulnerability, to: [radiant]}, {kind: immunity, to: [necrotic, poison, exhaustion, frightened, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Amorphous, fr: Informe}, type: ability, traits: [{kind: knack, id: seeps}]}
    - {name: {en: Sunlight Weakness, fr: Morsure du soleil}, type: ability, traits: [{kind: disadvantage, to: [d20], when: [self:sunlit]}]}
    - {name: {en: Draining Swipe, fr: Caresse dévitalisante}, type: weapon, notes: {en: Strength 0 kills. A Humanoid that this kills gives a new shadow in 1d4 hours., fr: "À 0 en Force, c’est la mort. Un Humanoïde ainsi tué donne une ombre en 1d4 heures."}, automated: false, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: dex}, effects: [{kind: damage, amount: 1d6+@mod, type: necrotic}, {kind: abilityDrain, amount: 1d4, ability: str}, {kind: death}]}]}
    - {name: {en: Shadow Stealth, fr: Discrétion dans les ombres}, type: ability, traits: [{kind: quickAction, actions: [hide], when: ["!inBrightLight"]}]}
- name: {en: Shambling Mound, fr: Tertre errant}
  icon: evil-tree
  alignment: Unaligned
  profile: {type: plant, size: large, abilities: {str: 18, dex: 8, con: 16, int: 5, cha: 5}, hitDice: 13, hitPoints: 71, skills: {stealth: 4}, speeds: {land: 30, swim: 20}, challenge: 5, traits: [{kind: acFormula, base: 16}, {kind: resistance, to: [cold, fire]}, {kind: immunity, to: [lightning, deafened, exhaustion]}, {kind: sense, sense: blindsight, feet: 60}]}
  features:
    - {name: {en: Lightning Absorption, fr: Absorption de la foudre}, type: ability, traits: [{kind: absorption, type: lightning}]}
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: chargedTendril}, {feature: chargedTendril}, {feature: chargedTendril}]}, {id: option2, nature: ex, activation: attack, routine: [{feature: chargedTendril}, {feature: chargedTendril}], effects: [{kind: useAction, feature: engulf, name: {en: Engulf, fr: Enveloppement}}]}], icon: crossed-slashes}
    - {name: {en: Charged Tendril, fr: Vrille électrisée}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {ability: str}, effects: [{kind: damage, amount: 1d6+@mod, type: bludgeoning}, {kind: damage, amount: 2d4, type: lightning}, {kind: push, feet: 5, pull: true, when: [foe:state:mediumOrSmaller]}]}]}
    - {name: {en: Engulf, fr: Engloutissement}, type: ability, notes: {en: "Move the victim into its space, and keep it there as it moves.", fr: "Placez la victime dans son espace, et gardez-l’y quand il se déplace."}, automated: false, traits: [{kind: knack, id: dragsFreely}], actions: [{nature: ex, activation: action, when: ["!self:state:holding"], range: {type: fixed, feet: 5}, maxTargets: 1, affects: [foe:state:mediumOrSmaller], save: {type: str, dc: 15}, effects: [{kind: condition, id: grappled, also: [blinded, restrained], escape: 14, traits: [{kind: recurring, effects: [{kind: damage, amount: 3d6, type: lightning}]}]}]}]}
- name: {en: Shield Guardian, fr: Garde animé}
  icon: metal-golem-head
  alignment: Unaligned
  profile: {type: construct, size: large, abilities: {str: 18, dex: 8, con: 18, int: 7, cha: 3}, hitDice: 15, hitPoints: 82, challenge: 7, traits: [{kind: acFormula, base: 18}, {kind: immunity, to: [poison, charmed, exhaustion, frightened, paralyzed, petrified, poisoned]}, {kind: sense, sense: blindsight, feet: 10}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Bound, fr: Pacte magique}, type: ability, notes: {en: "Its amulet’s wearer can summon it from anywhere on the plane. Within 60 ft, it takes half of the wearer’s damage, rounded up.", fr: "Le porteur de son amulette peut l’appeler de partout sur le plan. À 18 m ou moins, il prend la moitié des dégâts du porteur, arrondie au-dessus."}, automated: false}
    - {name: {en: Regeneration, fr: Régénération}, type: ability, traits: [{kind: regeneration, amount: 10}], icon: heart-plus}
    - {name: {en: Spell Storing, fr: Stockage de sort}, type: ability, notes: {en: "Holds one spell of level 4 or less from its amulet’s wearer, to cast once as that caster would.", fr: "Garde un sort de niveau 4 au plus confié par le porteur de son amulette, et le lance une fois comme lui."}, automated: false}
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: fist}, {feature: fist}]}], icon: crossed-slashes}
    - {name: {en: Fist, fr: Poing}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {ability: str}, effects: [{kind: damage, amount: 2d6+@mod, type: bludgeoning}, {kind: damage, amount: 2d6, type: force}]}], icon: punch}
    - {name: {en: Protection, fr: Protection}, type: ability, notes: {en: It is offered for any ally. Take it only for the wearer of its amulet., fr: Proposée pour tout allié. Ne l’acceptez que pour le porteur de son amulette.}, automated: false, actions: [{nature: ex, activation: reaction, trigger: {on: isHit, subject: ally, within: 5, aim: subject}, effects: [{kind: buff, until: userTurnStart, traits: [{kind: modifier, to: ac, value: 5}]}]}]}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: Commands given in any language, fr: "Les ordres, en toute langue"}, mute: true}]}
- name: {en: Shrieker Fungus, fr: Criard}
  icon: mushroom-gills
  alignment: Unaligned
  profile: {type: plant, abilities: {str: 1, dex: 1, int: 1, wis: 3, cha: 1}, hitDice: 3, hitPoints: 13, speeds: {land: 5}, challenge: 0, traits: [{kind: acFormula, base: 10}, {kind: immunity, to: [blinded, charmed, deafened, frightened]}, {kind: sense, sense: blindsight, feet: 30}]}
  features:
    - {name: {en: Shriek, fr: Hurlement}, type: ability, notes: {en: "A creature or bright light coming within 30 ft sets off a minute’s scream, heard for 300 ft.", fr: "Une créature ou une lumière vive à 9 m déclenche un cri d’une minute, entendu à 90 m."}, automated: false}
- name: {en: Silver Dragon Wyrmling, fr: Dragonnet d’argent}
  icon: dragon-head
  alignment: Lawful Good
  profile: {type: dragon, subtypes: [metallic], abilities: {str: 19, con: 17, int: 12, wis: 11, cha: 15}, hitDice: 6, hitPoints: 27, speeds: {land: 30, fly: 60}, challenge: 2, traits: [{kind: acFormula, base: 17}, {kind: modifier, to: initiative, value: 2}, {kind: proficiency, to: [save.dex, save.wis]}, {kind: proficiency, to: [skill.stealth]}, {kind: proficiency, to: [skill.perception], rank: expert}, {kind: immunity, to: [cold]}, {kind: sense, sense: blindsight, feet: 10}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - *f1
    - {name: {en: Rend, fr: Saignée}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 1d10+@mod, type: piercing}]}], icon: claw-slashes}
    - {name: {en: Cold Breath, fr: Souffle glacial}, type: ability, actions: [{nature: ex, activation: action, range: {type: personal}, area: {shape: cone, feet: 15}, save: {type: con, dc: 13, onSuccess: half}, rechargeOn: 5, effects: [{kind: damage, amount: 4d8, type: cold}]}], icon: dragon-breath}
    - {name: {en: Paralyzing Breath, fr: Souffle paralysant}, type: ability, actions: [{nature: ex, activation: action, range: {type: personal}, area: {shape: cone, feet: 15}, save: {type: con, dc: 13}, effects: [{kind: condition, id: incapacitated, traits: [{kind: repeatSave, save: con, dc: 13, effects: [{kind: condition, id: paralyzed, duration: 1 minute, repeatSave: true}], once: true}]}]}], icon: dragon-breath}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: Draconic, fr: Draconique}}]}
- name: {en: Skeleton, fr: Squelette}
  icon: skeleton
  alignment: Lawful Evil
  profile: {type: undead, abilities: {dex: 16, con: 15, int: 6, wis: 8, cha: 5}, hitDice: 2, hitPoints: 9, challenge: 0.25, traits: [{kind: acFormula, base: 11}, {kind: vulnerability, to: [bludgeoning]}, {kind: immunity, to: [poison, exhaustion, poisoned]}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - *f2
    - {name: {en: Shortbow, fr: Arc court}, type: weapon, actions: [{activation: attack, range: {type: fixed, feet: 80, long: 320}, attack: {ranged: true, ability: dex}, effects: [{kind: damage, amount: 1d6+@mod, type: piercing}]}], icon: bow-arrow}
    - &f4 {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: "Common, one other language", fr: "Commun, une autre langue"}, mute: true}]}
- name: {en: Solar, fr: Solar}
  icon: angel-wings
  alignment: Lawful Good
  profile: {type: celestial, subtypes: [angel], size: large, abilities: {str: 26, dex: 22, con: 26, int: 25, wis: 25, cha: 30}, hitDice: 22, hitPoints: 121, speeds: {land: 50, fly: 150}, challenge: 21, traits: [{kind: acFormula, base: 15}, {kind: modifier, to: initiative, value: 14}, {kind: proficiency, to: [skill.perception]}, {kind: immunity, to: [poison, radiant, charmed, exhaustion, frightened, poisoned]}, {kind: sense, sense: truesight, feet: 120}, {kind: quality, id: hover}, {kind: telepathy, feet: 120}, {kind: spellcasting, classId: chaMagic, ability: cha}]}
  features:
    - {name: {en: Divine Awareness, fr: Vigilance divine}, type: ability, notes: {en: No spoken lie deceives it., fr: Aucun mensonge prononcé ne le trompe.}, automated: false}
    - {name: {en: Exalted Restoration, fr: Restauration exaltée}, type: ability, traits: [{kind: knack, id: reborn}]}
    - {name: {en: Legendary Resistance, fr: Résistance légendaire}, type: ability, actions: [{nature: ex, activation: free, trigger: {on: failsSave, aim: subject}, uses: {max: 4, per: long}, effects: [{kind: succeed}]}], icon: crown}
    - *f3
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: flyingSword}, {feature: flyingSword}]}, {id: option2, nature: ex, activation: attack, routine: [{feature: flyingSword}], effects: [{kind: useAction, feature: slayingBow, name: {en: Slaying Bow, fr: Arc tueur}}]}], icon: crossed-slashes}
    - {name: {en: Flying Sword, fr: Épée volante}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {ability: str}, effects: [{kind: damage, amount: 4d6+@mod, type: slashing}, {kind: damage, amount: 8d8, type: radiant}]}, {id: ranged, activation: attack, range: {type: fixed, feet: 120}, attack: {ranged: true, ability: str}, effects: [{kind: damage, amount: 4d6+@mod, type: slashing}, {kind: damage, amount: 8d8, type: radiant}]}]}
    - {name: {en: Slaying Bow, fr: Arc tueur}, type: ability, actions: [{nature: ex, activation: action, range: {type: fixed, feet: 600}, maxTargets: 1, save: {type: dex, dc: 21}, needsSight: true, effects: [{kind: death, when: ["@foe.priorHp<=100"]}, {kind: damage, amount: 4d8+6, type: piercing, when: ["!@foe.priorHp<=100"]}, {kind: damage, amount: 8d8, type: radiant, when: ["!@foe.priorHp<=100"]}]}], icon: bow-arrow}
    - {from: spell.detectEvilAndGood, classId: chaMagic, traits: [{kind: innate, spell: detectEvilAndGood}]}
    - {from: spell.commune, classId: chaMagic, traits: [{kind: innate, spell: commune}], actions: [{uses: {max: 1, per: long}}]}
    - {from: spell.controlWeather, classId: chaMagic, traits: [{kind: innate, spell: controlWeather}], actions: [{uses: {max: 1, per: long}}]}
    - {from: spell.dispelEvilAndGood, classId: chaMagic, traits: [{kind: innate, spell: dispelEvilAndGood}], actions: [{uses: {max: 1, per: long}}]}
    - {from: spell.resurrection, classId: chaMagic, traits: [{kind: innate, spell: resurrection}], actions: [{uses: {max: 1, per: long}}]}
    - {from: spell.cureWounds, key: divineAid, classId: chaMagic, traits: [{kind: innate, spell: divineAid, slot: 2}, {kind: resource, id: bonusSpells, max: 3}], actions: [{activation: bonus, spends: [{resource: bonusSpells}]}]}
    - {from: spell.lesserRestoration, key: divineAidLesserRestoration, classId: chaMagic, traits: [{kind: innate, spell: divineAidLesserRestoration}], actions: [{spends: [{resource: bonusSpells}]}]}
    - {from: spell.removeCurse, key: divineAidRemoveCurse, classId: chaMagic, traits: [{kind: innate, spell: divineAidRemoveCurse}], actions: [{activation: bonus, spends: [{resource: bonusSpells}]}]}
    - {name: {en: Legendary Actions, fr: Actions légendaires}, type: ability, traits: [{kind: legendary}], icon: crown}
    - {name: {en: Blinding Gaze, fr: Regard aveuglant}, type: ability, actions: [{nature: ex, activation: legendary, range: {type: fixed, feet: 120}, maxTargets: 1, save: {type: con, dc: 25}, uses: {max: 1, per: turn}, needsSight: true, effects: [{kind: condition, id: blinded, duration: 1 minute}]}]}
    - {name: {en: Radiant Teleport, fr: Téléportation radiante}, type: ability, actions: [{nature: ex, activation: legendary, range: {type: personal}, effects: [{kind: extraMove, feet: 60, safely: true, teleport: true}, {kind: sequel, action: arrive}]}, {id: arrive, name: {en: On arrival, fr: À l’arrivée}, when: [running], nature: ex, activation: free, range: {type: personal}, area: {shape: emanation, feet: 10}, save: {type: dex, dc: 25, onSuccess: half}, effects: [{kind: damage, amount: 2d10, type: radiant}]}]}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: All, fr: Toutes}}]}
- name: {en: Specter, fr: Spectre}
  icon: ghost
  alignment: Chaotic Evil
  profile: {type: undead, abilities: {str: 1, dex: 14, con: 11, cha: 11}, hitDice: 5, hitPoints: 22, speeds: {land: 30, fly: 50}, challenge: 1, traits: [{kind: acFormula, base: 10}, {kind: resistance, to: [acid, bludgeoning, cold, fire, lightning, piercing, slashing, thunder]}, {kind: immunity, to: [necrotic, poison, charmed, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]}, {kind: sense, sense: darkvision, feet: 60}, {kind: quality, id: hover}]}
  features:
    - {name: {en: Incorporeal Movement, fr: Déplacement intangible}, type: ability, traits: [{kind: knack, id: phasing}, {kind: recurring, on: turnEnd, effects: [{kind: damage, amount: 1d10, type: force}], when: [self:insideObject]}]}
    - {name: {en: Sunlight Sensitivity, fr: Sensibilité au soleil}, type: ability, traits: [{kind: disadvantage, to: [check, attack], when: [self:sunlit]}]}
    - {name: {en: Life Drain, fr: Absorption de vie}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: dex}, effects: [{kind: damage, amount: 2d6, type: necrotic}, {kind: drainHp, amount: "@damage"}]}]}
    - *f4
- name: {en: Sphinx of Lore, fr: Sphinx érudit}
  icon: greek-sphinx
  alignment: Lawful Neutral
  profile: {type: celestial, size: large, abilities: {str: 18, dex: 15, con: 16, int: 18, wis: 18, cha: 18}, hitDice: 20, hitPoints: 110, speeds: {land: 40, fly: 60}, challenge: 11, traits: [{kind: acFormula, base: 15}, {kind: modifier, to: initiative, value: 8}, {kind: proficiency, to: [skill.perception]}, {kind: proficiency, to: [skill.arcana, skill.history, skill.religion], rank: expert}, {kind: resistance, to: [necrotic, radiant]}, {kind: immunity, to: [psychic, charmed, frightened]}, {kind: sense, sense: truesight, feet: 120}, {kind: spellcasting, classId: intMagic, ability: int}]}
  features:
    - &f5 {name: {en: Inscrutable, fr: Insondable}, type: ability, traits: [{kind: knack, id: unscryable}, {kind: knack, id: inscrutable}]}
    - &f6 {name: {en: Legendary Resistance, fr: Résistance légendaire}, type: ability, traits: [{kind: resource, id: legendaryResistance, max: 3}, {kind: resource, id: legendaryResistance, max: 1, when: [self:inLair]}], actions: [{nature: ex, activation: free, trigger: {on: failsSave, aim: subject}, spends: [{resource: legendaryResistance}], effects: [{kind: succeed}]}], icon: crown}
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: claw}, {feature: claw}, {feature: claw}]}], icon: crossed-slashes}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 3d6+@mod, type: slashing}]}], icon: claw-slashes}
    - {name: {en: Mind-Rending Roar, fr: Rugissement débilitant}, type: ability, actions: [{nature: ex, activation: action, range: {type: personal}, area: {shape: emanation, feet: 300, affects: enemies}, save: {type: wis, dc: 16}, rechargeOn: 5, effects: [{kind: damage, amount: 10d6, type: psychic}, {kind: condition, id: incapacitated, until: userTurnStart}]}]}
    - {from: spell.detectMagic, classId: intMagic, traits: [{kind: innate, spell: detectMagic}]}
    - {from: spell.identify, classId: intMagic, traits: [{kind: innate, spell: identify}]}
    - {from: spell.mageHand, classId: intMagic, traits: [{kind: innate, spell: mageHand}]}
    - {from: spell.minorIllusion, classId: intMagic, traits: [{kind: innate, spell: minorIllusion}]}
    - {from: spell.prestidigitation, classId: intMagic, traits: [{kind: innate, spell: prestidigitation}]}
    - {from: spell.dispelMagic, classId: intMagic, traits: [{kind: innate, spell: dispelMagic}], actions: [{uses: {max: 1, per: long}}]}
    - {from: spell.legendLore, classId: intMagic, traits: [{kind: innate, spell: legendLore}], actions: [{uses: {max: 1, per: long}}]}
    - {from: spell.locateObject, classId: intMagic, traits: [{kind: innate, spell: locateObject}], actions: [{uses: {max: 1, per: long}}]}
    - {from: spell.planeShift, classId: intMagic, traits: [{kind: innate, spell: planeShift}], actions: [{uses: {max: 1, per: long}}]}
    - {from: spell.removeCurse, classId: intMagic, traits: [{kind: innate, spell: removeCurse}], actions: [{uses: {max: 1, per: long}}]}
    - {from: spell.tongues, classId: intMagic, traits: [{kind: innate, spell: tongues}], actions: [{uses: {max: 1, per: long}}]}
    - &f7 {name: {en: Legendary Actions, fr: Actions légendaires}, type: ability, traits: [{kind: legendary}, {kind: legendary, uses: 4, when: [self:inLair]}], icon: crown}
    - &f8 {name: {en: Arcane Prowl, fr: Traque arcanique}, type: ability, actions: [{nature: ex, activation: legendary, routine: [{feature: claw}], effects: [{kind: extraMove, feet: 30, safely: true, teleport: true}]}]}
    - &f9 {name: {en: Weight of Years, fr: Poids des années}, type: ability, notes: {en: The victim looks 3d10 years older until its Exhaustion is gone., fr: La victime paraît 3d10 ans de plus tant que dure son Épuisement.}, actions: [{nature: ex, activation: legendary, range: {type: fixed, feet: 120}, maxTargets: 1, save: {type: con, dc: 16}, uses: {max: 1, per: turn}, needsSight: true, effects: [{kind: condition, id: exhaustion}]}]}
    - &f10 {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: "Celestial, Common", fr: "Céleste, Commun"}}]}
- name: {en: Sphinx of Valor, fr: Sphinx valeureux}
  icon: greek-sphinx
  alignment: Lawful Neutral
  profile: {type: celestial, size: large, abilities: {str: 22, con: 20, int: 16, wis: 23, cha: 18}, hitDice: 19, hitPoints: 104, speeds: {land: 40, fly: 60}, challenge: 17, traits: [{kind: acFormula, base: 17}, {kind: modifier, to: initiative, value: 12}, {kind: proficiency, to: [save.dex, save.con, save.int, save.wis]}, {kind: proficiency, to: [skill.arcana, skill.perception]}, {kind: proficiency, to: [skill.religion], rank: expert}, {kind: resistance, to: [necrotic, radiant]}, {kind: immunity, to: [psychic, charmed, frightened]}, {kind: sense, sense: truesight, feet: 120}, {kind: spellcasting, classId: wisMagic, ability: wis}]}
  features:
    - *f5
    - *f6
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: claw}, {feature: claw}], effects: [{kind: useAction, feature: roar, name: {en: Roar, fr: Rugissement}}]}], icon: crossed-slashes}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 4d6+@mod, type: slashing}]}], icon: claw-slashes}
    - {name: {en: Roar, fr: Rugissement}, type: ability, notes: {en: "Use the first, second and third roars in that order. A Long Rest starts the count again.", fr: "Utilisez dans l’ordre les premier, deuxième et troisième rugissements. Un Repos long remet le compte à zéro."}, automated: false}
    - {name: {en: First Roar, fr: Premier rugissement}, type: ability, actions: [{nature: ex, activation: action, range: {type: personal}, area: {shape: emanation, feet: 500, affects: enemies}, save: {type: wis, dc: 20}, effects: [{kind: condition, id: frightened, duration: 1 minute}]}]}
    - {name: {en: Second Roar, fr: Deuxième rugissement}, type: ability, actions: [{nature: ex, activation: action, range: {type: personal}, area: {shape: emanation, feet: 500, affects: enemies}, save: {type: wis, dc: 20}, effects: [{kind: condition, id: paralyzed, duration: 1 minute, repeatSave: true}]}]}
    - {name: {en: Third Roar, fr: Troisième rugissement}, type: ability, actions: [{nature: ex, activation: action, range: {type: personal}, area: {shape: emanation, feet: 500, affects: enemies}, save: {type: con, dc: 20, onSuccess: half}, effects: [{kind: damage, amount: 8d10, type: thunder}, {kind: condition, id: prone}]}]}
    - {from: spell.detectEvilAndGood, classId: wisMagic, traits: [{kind: innate, spell: detectEvilAndGood}]}
    - {from: spell.thaumaturgy, classId: wisMagic, traits: [{kind: innate, spell: thaumaturgy}]}
    - {from: spell.detectMagic, classId: wisMagic, traits: [{kind: innate, spell: detectMagic}], actions: [{uses: {max: 1, per: long}}]}
    - {from: spell.dispelMagic, classId: wisMagic, traits: [{kind: innate, spell: dispelMagic}], actions: [{uses: {max: 1, per: long}}]}
    - {from: spell.greaterRestoration, classId: wisMagic, traits: [{kind: innate, spell: greaterRestoration}], actions: [{uses: {max: 1, per: long}}]}
    - {from: spell.heroesFeast, classId: wisMagic, traits: [{kind: innate, spell: heroesFeast}], actions: [{uses: {max: 1, per: long}}]}
    - {from: spell.zoneOfTruth, classId: wisMagic, traits: [{kind: innate, spell: zoneOfTruth}], actions: [{uses: {max: 1, per: long}}]}
    - *f7
    - *f8
    - *f9
    - *f10
- name: {en: Sphinx of Wonder, fr: Sphinx merveilleux}
  icon: greek-sphinx
  alignment: Lawful Good
  profile: {type: celestial, size: tiny, abilities: {str: 6, dex: 17, con: 13, int: 15, wis: 12, cha: 11}, hitDice: 7, hitPoints: 17, speeds: {land: 20, fly: 40}, challenge: 1, traits: [{kind: acFormula, base: 10}, {kind: proficiency, to: [skill.arcana, skill.religion, skill.stealth]}, {kind: resistance, to: [necrotic, psychic, radiant]}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - *f3
    - {name: {en: Rend, fr: Saignée}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: dex}, effects: [{kind: damage, amount: 1d4+@mod, type: slashing}, {kind: damage, amount: 2d6, type: radiant}]}], icon: claw-slashes}
    - {name: {en: Burst of Ingenuity, fr: Accès d’ingéniosité}, type: ability, traits: [{kind: resource, id: ingenuity, max: 2}], actions: [{nature: ex, activation: reaction, spends: [{resource: ingenuity}], trigger: {on: failsSave, subject: anyone, within: 30, aim: subject}, effects: [{kind: addToRoll, amount: 2}]}, {id: check, nature: ex, activation: reaction, spends: [{resource: ingenuity}], trigger: {on: failsCheck, subject: anyone, within: 30, aim: subject}, effects: [{kind: addToRoll, amount: 2}]}]}
    - *f10
- name: {en: Spider, fr: Araignée}
  icon: hanging-spider
  alignment: Unaligned
  profile: {type: beast, size: tiny, abilities: {str: 2, dex: 14, con: 8, int: 1, cha: 2}, hitDice: 1, hitPoints: 2, speeds: {land: 20, climb: 20}, challenge: 0, traits: [{kind: acFormula, base: 10}, {kind: proficiency, to: [skill.stealth]}, {kind: sense, sense: darkvision, feet: 30}]}
  features:
    - {name: {en: Spider Climb, fr: Pattes d’araignée}, type: ability, traits: [{kind: knack, id: sureClimber}]}
    - {name: {en: Web Walker, fr: Marche dans les toiles}, type: ability, notes: {en: "Webs never hinder it, and it feels where anything touches the web that it is on.", fr: "Les toiles ne le gênent jamais, et il sent où l’on touche celle où il se tient."}, automated: false}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: dex}, effects: [{kind: damage, amount: 1, type: piercing}, {kind: damage, amount: 1d4, type: poison}]}], icon: fangs}
- name: {en: Spirit Naga, fr: Naga corrupteur}
  icon: snake
  alignment: Chaotic Evil
  profile: {type: fiend, size: large, abilities: {str: 18, dex: 17, con: 14, int: 16, wis: 15, cha: 16}, hitDice: 18, hitPoints: 99, speeds: {land: 40}, challenge: 8, traits: [{kind: acFormula, base: 14}, {kind: proficiency, to: [save.dex, save.con, save.wis, save.cha]}, {kind: immunity, to: [poison, charmed, poisoned]}, {kind: sense, sense: darkvision, feet: 60}, {kind: spellcasting, classId: intMagic, ability: int}]}
  features:
    - {name: {en: Fiendish Restoration, fr: Restauration fiélonne}, type: ability, traits: [{kind: returns, time: 1d6 days, unless: wish}]}
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: bite}, {feature: bite}, {feature: bite}]}, {id: option2, nature: ex, activation: attack, routine: [{feature: necroticRay}, {feature: necroticRay}, {feature: necroticRay}]}], icon: crossed-slashes}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {ability: str}, effects: [{kind: damage, amount: 1d6+@mod, type: piercing}, {kind: damage, amount: 4d6, type: poison}]}], icon: fangs}
    - {name: {en: Necrotic Ray, fr: Rayon nécrotique}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: fixed, feet: 60}, attack: {ranged: true, ability: dex}, effects: [{kind: damage, amount: 6d6, type: necrotic}]}]}
    - {from: spell.detectMagic, classId: intMagic, traits: [{kind: innate, spell: detectMagic}], actions: [{components: [verbal]}]}
    - {from: spell.mageHand, classId: intMagic, traits: [{kind: innate, spell: mageHand}], actions: [{components: [verbal]}]}
    - {from: spell.minorIllusion, classId: intMagic, traits: [{kind: innate, spell: minorIllusion}], actions: [{components: [material]}]}
    - {from: spell.waterBreathing, classId: intMagic, traits: [{kind: innate, spell: waterBreathing}], actions: [{components: [verbal, material]}]}
    - {from: spell.detectThoughts, classId: intMagic, traits: [{kind: innate, spell: detectThoughts}], actions: [{components: [verbal, material], uses: {max: 2, per: long}}]}
    - {from: spell.dimensionDoor, classId: intMagic, traits: [{kind: innate, spell: dimensionDoor}], actions: [{uses: {max: 2, per: long}}]}
    - {from: spell.holdPerson, classId: intMagic, traits: [{kind: innate, spell: holdPerson, slot: 3}], actions: [{components: [verbal, material], uses: {max: 2, per: long}}]}
    - {from: spell.lightningBolt, classId: intMagic, traits: [{kind: innate, spell: lightningBolt, slot: 4}], actions: [{components: [verbal, material], uses: {max: 2, per: long}}]}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: "Abyssal, Common", fr: "Abyssal, Commun"}}]}
- name: {en: Sprite, fr: Esprit follet}
  icon: fairy
  alignment: Neutral Good
  profile: {type: fey, size: tiny, abilities: {str: 3, dex: 18, int: 14, wis: 13, cha: 11}, hitDice: 4, hitPoints: 10, speeds: {land: 10, fly: 40}, challenge: 0.25, traits: [{kind: acFormula, base: 11}, {kind: proficiency, to: [skill.perception]}, {kind: proficiency, to: [skill.stealth], rank: expert}, {kind: spellcasting, classId: chaMagic, ability: cha}]}
  features:
    - {name: {en: Needle Sword, fr: Épée-ingle}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: dex}, effects: [{kind: damage, amount: 1d4+@mod, type: piercing}]}]}
    - {name: {en: Enchanting Bow, fr: Arc enchanté}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: fixed, feet: 40, long: 160}, attack: {ranged: true, ability: dex}, effects: [{kind: damage, amount: 1, type: piercing}, {kind: condition, id: charmed, until: userTurnStart}]}], icon: bow-arrow}
    - {name: {en: Heart Sight, fr: Perception du for intérieur}, type: ability, actions: [{nature: ex, activation: action, range: {type: fixed, feet: 5}, maxTargets: 1, save: {type: cha, dc: 10}, needsSight: true, effects: [{kind: learn, what: heart}, {kind: saveTwist, twist: fails, when: [foe:type:celestial|foe:type:fiend|foe:type:undead]}]}]}
    - {from: spell.invisibility, classId: chaMagic, traits: [{kind: innate, spell: invisibility}], actions: [{components: null, range: {type: personal}}]}
    - *f11
- name: {en: Spy, fr: Espion}
  icon: hooded-assassin
  alignment: Neutral
  profile: {abilities: {dex: 15, int: 12, wis: 14, cha: 16}, hitDice: 6, hitPoints: 27, speeds: {land: 30, climb: 30}, challenge: 1, traits: [{kind: acFormula, base: 10}, {kind: modifier, to: initiative, value: 2}, {kind: proficiency, to: [skill.deception, skill.insight, skill.sleightOfHand]}, {kind: proficiency, to: [skill.investigation, skill.perception, skill.stealth], rank: expert}]}
  features:
    - {name: {en: Shortsword, fr: Épée courte}, type: weapon, actions: [{activation: attack, range: {type: reach}, attack: {ability: dex}, effects: [{kind: damage, amount: 1d6+@mod, type: piercing}, {kind: damage, amount: 2d6, type: poison}]}]}
    - {name: {en: Hand Crossbow, fr: Arbalète de poing}, type: weapon, actions: [{activation: attack, range: {type: fixed, feet: 30, long: 120}, attack: {ranged: true, ability: dex}, effects: [{kind: damage, amount: 1d6+@mod, type: piercing}, {kind: damage, amount: 2d6, type: poison}]}], icon: bow-arrow}
    - {name: {en: Cunning Action, fr: Ruse}, type: ability, traits: [{kind: quickAction, actions: [dash, disengage, hide]}]}
    - *f12
    - {name: {en: Thieves' Tools, fr: Outils de voleur}, type: gear}
- name: {en: Steam Mephit, fr: Méphite vaporeux}
  icon: imp
  alignment: Neutral Evil
  profile: {type: elemental, size: small, abilities: {str: 5, dex: 11, int: 11, cha: 12}, hitDice: 5, hitPoints: 17, speeds: {land: 30, fly: 30}, challenge: 0.25, traits: [{kind: acFormula, base: 10}, {kind: proficiency, to: [skill.stealth]}, {kind: immunity, to: [fire, poison, exhaustion, poisoned]}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Blurred Form, fr: Forme floue}, type: ability, traits: [{kind: disadvantage, to: [attacked], when: ["!self:incapacitated"]}]}
    - {name: {en: Death Burst, fr: Explosion finale}, type: ability, actions: [{nature: ex, activation: free, trigger: {on: dies}, range: {type: personal}, area: {shape: emanation, feet: 5}, save: {type: dex, dc: 10, onSuccess: half}, effects: [{kind: damage, amount: 2d4, type: fire}]}]}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: dex}, effects: [{kind: damage, amount: 1d4+@mod, type: slashing}, {kind: damage, amount: 1d4, type: fire}]}], icon: claw-slashes}
    - {name: {en: Steam Breath, fr: Souffle de vapeur}, type: ability, actions: [{nature: ex, activation: action, range: {type: personal}, area: {shape: cone, feet: 15}, save: {type: con, dc: 10, onSuccess: half}, rechargeOn: 6, effects: [{kind: damage, amount: 2d4, type: fire}, {kind: buff, traits: [{kind: modifier, to: speed, value: -10}], until: userTurnEnd}]}], icon: dragon-breath}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: "Primordial (Aquan, Ignan)", fr: "Primordial (Aquatique, Igné)"}}]}
- name: {en: Stirge, fr: Strige}
  icon: wasp-sting
  alignment: Unaligned
  profile: {type: monstrosity, size: tiny, abilities: {str: 4, dex: 16, con: 11, int: 2, wis: 8, cha: 6}, hitDice: 2, hitPoints: 5, speeds: {land: 10, fly: 40}, challenge: 0.125, traits: [{kind: acFormula, base: 10}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Proboscis, fr: Trompe}, type: weapon, notes: {en: "It then clings on, and stops attacking: 2d4 necrotic as each of its turns starts. An action by the victim or a neighbour removes it.", fr: "Elle reste fixée et cesse d’attaquer : 2d4 nécrotiques au début de chacun de ses tours. Une action de la victime ou d’un voisin la retire."}, automated: false, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: dex}, effects: [{kind: damage, amount: 1d6+@mod, type: piercing}, {kind: buff, traits: [{kind: knack, id: bound}, {kind: occupies, feature: proboscis, name: {en: Proboscis, fr: Trompe}}, {kind: sourceRecurring, on: turnStart, effects: [{kind: damage, amount: 2d4, type: necrotic}]}, {kind: relief}]}]}]}
- name: {en: Stone Giant, fr: Géant des pierres}
  icon: giant
  alignment: Neutral
  profile: {type: giant, size: huge, abilities: {str: 23, dex: 15, con: 20, wis: 12, cha: 9}, hitDice: 11, hitPoints: 71, speeds: {land: 40}, challenge: 7, traits: [{kind: acFormula, base: 15}, {kind: modifier, to: initiative, value: 3}, {kind: proficiency, to: [save.dex, save.con, save.wis]}, {kind: proficiency, to: [skill.perception, skill.stealth]}, {kind: proficiency, to: [skill.athletics], rank: expert}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: stoneClub}, {feature: stoneClub}]}, {id: option2, nature: ex, activation: attack, routine: [{feature: boulder}, {feature: boulder}]}], icon: crossed-slashes}
    - {name: {en: Stone Club, fr: Gourdin de pierre}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach, feet: 10}, attack: {ability: str}, effects: [{kind: damage, amount: 3d10+@mod, type: bludgeoning}]}]}
    - {name: {en: Boulder, fr: Rocher}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: fixed, feet: 60, long: 240}, attack: {ranged: true, ability: str}, effects: [{kind: damage, amount: 2d8+@mod, type: bludgeoning}, {kind: condition, id: prone, when: [foe:state:largeOrSmaller]}]}], icon: thrown-charcoal}
    - {name: {en: Deflect Missile, fr: Parade de projectile}, type: ability, actions: [{nature: ex, activation: reaction, rechargeOn: 5, trigger: {on: takesDamage, aim: subject, when: [ranged, damage:bludgeoning|damage:piercing|damage:slashing]}, effects: [{kind: soften, amount: 1d10+6}, {kind: sequel, action: redirect, when: [noneLeft]}]}, {id: redirect, name: {en: Turn the shot, fr: Renvoyer le tir}, nature: ex, activation: free, when: [running], range: {type: fixed, feet: 60}, maxTargets: 1, needsSight: true, save: {type: dex, dc: 17}, effects: [{kind: damage, amount: 1d10+6, type: force}]}]}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: Giant, fr: Géant}}]}
- name: {en: Stone Golem, fr: Golem de pierre}
  icon: rock-golem
  alignment: Unaligned
  profile: {type: construct, size: large, abilities: {str: 22, dex: 9, con: 20, int: 3, wis: 11, cha: 1}, hitDice: 21, hitPoints: 115, challenge: 10, traits: [{kind: acFormula, base: 19}, {kind: modifier, to: initiative, value: 4}, {kind: immunity, to: [poison, psychic, charmed, exhaustion, frightened, paralyzed, petrified, poisoned]}, {kind: sense, sense: darkvision, feet: 120}, {kind: spellcasting, classId: conMagic, ability: con}]}
  features:
    - {name: {en: Immutable Form, fr: Forme immuable}, type: ability, traits: [{kind: immunity, to: [polymorph]}]}
    - *f3
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: slam}, {feature: slam}]}, {id: option2, nature: ex, activation: attack, routine: [{feature: forceBolt}, {feature: forceBolt}]}], icon: crossed-slashes}
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 2d8+@mod, type: bludgeoning}, {kind: damage, amount: 2d8, type: force}]}], icon: punch}
    - {name: {en: Force Bolt, fr: Trait de force}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: fixed, feet: 120}, attack: {ranged: true, ability: con}, effects: [{kind: damage, amount: 4d10, type: force}]}]}
    - {from: spell.slow, classId: conMagic, traits: [{kind: innate, spell: slow}], actions: [{activation: bonus, components: null, rechargeOn: 5}]}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: "Common, two other languages", fr: "Commun, deux autres langues"}, mute: true}]}
- name: {en: Storm Giant, fr: Géant des tempêtes}
  icon: giant
  alignment: Chaotic Good
  profile: {type: giant, size: huge, abilities: {str: 29, dex: 14, con: 20, int: 16, wis: 20, cha: 18}, hitDice: 20, hitPoints: 130, speeds: {land: 50, fly: 25, swim: 50}, challenge: 13, traits: [{kind: acFormula, base: 14}, {kind: modifier, to: initiative, value: 5}, {kind: proficiency, to: [save.str, save.con, save.wis, save.cha]}, {kind: proficiency, to: [skill.arcana, skill.athletics, skill.history, skill.perception]}, {kind: resistance, to: [cold]}, {kind: immunity, to: [lightning, thunder]}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: truesight, feet: 30}, {kind: quality, id: hover}, {kind: spellcasting, classId: wisMagic, ability: wis}]}
  features:
    - *f13
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: stormSword}, {feature: stormSword}]}, {id: option2, nature: ex, activation: attack, routine: [{feature: thunderbolt}, {feature: thunderbolt}]}], icon: crossed-slashes}
    - {name: {en: Storm Sword, fr: Épée des orages}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {ability: str}, effects: [{kind: damage, amount: 4d6+@mod, type: slashing}, {kind: damage, amount: 3d8, type: lightning}]}]}
    - {name: {en: Thunderbolt, fr: Foudroiement}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: fixed, feet: 500}, attack: {ranged: true, ability: str}, effects: [{kind: damage, amount: 2d12+@mod, type: lightning}, {kind: condition, id: blinded, until: userTurnStart}, {kind: condition, id: deafened, until: userTurnStart}]}]}
    - {name: {en: Lightning Storm, fr: Tempête foudroyante}, type: ability, traits: [{kind: knack, id: aimsBySight}], actions: [{nature: ex, activation: action, range: {type: fixed, feet: 500}, area: {shape: cylinder, feet: 10, height: 40}, save: {type: dex, dc: 18, onSuccess: half}, rechargeOn: 5, effects: [{kind: damage, amount: 10d10, type: lightning}]}]}
    - {from: spell.detectMagic, classId: wisMagic, traits: [{kind: innate, spell: detectMagic}]}
    - {from: spell.light, classId: wisMagic, traits: [{kind: innate, spell: light}]}
    - {from: spell.controlWeather, classId: wisMagic, traits: [{kind: innate, spell: controlWeather}], actions: [{uses: {max: 1, per: long}}]}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: "Common, Giant", fr: "Commun, gigant"}}]}
- name: {en: Succubus, fr: Succube}
  icon: devil-mask
  alignment: Neutral Evil
  profile: {type: fiend, abilities: {str: 8, dex: 17, con: 13, int: 15, wis: 12, cha: 20}, hitDice: 13, hitPoints: 58, speeds: {land: 30, fly: 60}, challenge: 4, traits: [{kind: acFormula, base: 12}, {kind: proficiency, to: [skill.deception, skill.insight, skill.perception, skill.persuasion, skill.stealth], rank: expert}, {kind: resistance, to: [cold, fire, poison, psychic]}, {kind: sense, sense: darkvision, feet: 60}, {kind: telepathy, feet: 60}, {kind: spellcasting, classId: chaMagic, ability: cha}]}
  features:
    - {name: {en: Incubus Form, fr: Forme d’incube}, type: ability, notes: {en: "After a Long Rest it may become an incubus: swap the actor.", fr: "Après un Repos long, peut devenir un incube : changez d’acteur."}, automated: false}
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: fiendishTouch}], effects: [{kind: useAction, feature: charm, name: {en: Charm, fr: Charme}}]}, {id: option2, nature: ex, activation: attack, routine: [{feature: fiendishTouch}], effects: [{kind: useAction, feature: drainingKiss, name: {en: Draining Kiss, fr: Baiser dévitalisant}}]}], icon: crossed-slashes}
    - {name: {en: Fiendish Touch, fr: Contact fiélon}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: cha}, effects: [{kind: damage, amount: 2d10+@mod, type: psychic}]}]}
    - {from: spell.dominatePerson, key: charm, classId: chaMagic, traits: [{kind: innate, spell: charm, slot: 8}], actions: [{components: null, name: Charm}]}
    - {name: {en: Draining Kiss, fr: Baiser dévitalisant}, type: ability, actions: [{nature: ex, activation: action, affects: [holds:charmed], range: {type: fixed, feet: 5}, maxTargets: 1, save: {type: con, dc: 15, onSuccess: partial}, effects: [{kind: damage, amount: 3d8, type: psychic}, {kind: halfOnSave}, {kind: drainHp, amount: "@damage"}]}]}
    - {name: {en: Shape-Shift, fr: Changement d’aspect}, type: ability, actions: [{nature: ex, activation: bonus, range: {type: personal}, variants: [{id: medium, name: {en: Humanoid, fr: Humanoïde}, effects: [{kind: changeShape, shape: humanoid, size: medium, speeds: {land: 30}}]}, {id: small, name: {en: Humanoid, fr: Humanoïde}, effects: [{kind: changeShape, shape: humanoid, size: small, speeds: {land: 30}}]}, {id: trueForm, name: {en: True form, fr: Forme véritable}, effects: [{kind: changeShape}]}]}], icon: transform}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: "Abyssal, Common, Infernal", fr: "Abyssal, Commun, Infernal"}}]}
- name: {en: Swarm of Bats, fr: Nuée de chauves-souris}
  icon: bat
  alignment: Unaligned
  profile: {type: beast, subtypes: [swarm], size: large, abilities: {str: 5, dex: 15, int: 2, wis: 12, cha: 4}, hitDice: 2, hitPoints: 11, speeds: {land: 5, fly: 30}, challenge: 0.25, traits: [{kind: acFormula, base: 10}, {kind: resistance, to: [bludgeoning, piercing, slashing]}, {kind: immunity, to: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]}, {kind: sense, sense: blindsight, feet: 60}]}
  features:
    - &f14 {name: {en: Swarm, fr: Nuée}, type: ability, notes: {en: "Its token may share a space, and fits through any gap that one of its members does.", fr: "Son pion peut partager un espace, et passe partout où passe un seul de ses membres."}, traits: [{kind: quality, id: noHealing}, {kind: knack, id: noTempHp}]}
    - {name: {en: Bites, fr: Morsures}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: dex}, effects: [{kind: damage, amount: 2d4, type: piercing, when: ["!self:bloodied"]}, {kind: damage, amount: 1d4, type: piercing, when: [self:bloodied]}]}], icon: fangs}
- name: {en: Swarm of Crawling Claws, fr: Nuée de sénestres}
  icon: grasping-claws
  alignment: Neutral Evil
  profile: {type: undead, subtypes: [swarm], abilities: {str: 14, dex: 14, con: 11, int: 5, cha: 4}, hitDice: 11, hitPoints: 49, speeds: {land: 30, climb: 30}, challenge: 3, traits: [{kind: acFormula, base: 10}, {kind: resistance, to: [bludgeoning, piercing, slashing]}, {kind: immunity, to: [necrotic, poison, charmed, exhaustion, frightened, grappled, incapacitated, paralyzed, petrified, poisoned, prone, restrained, stunned]}, {kind: sense, sense: blindsight, feet: 30}]}
  features:
    - *f14
    - {name: {en: Swarm of Grasping Hands, fr: Nuée de mains avides}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 4d8+@mod, type: necrotic, when: ["!self:bloodied"]}, {kind: damage, amount: 2d8+@mod, type: necrotic, when: [self:bloodied]}, {kind: condition, id: prone, when: [foe:state:mediumOrSmaller]}]}]}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: Common, fr: Commun}, mute: true}]}
- name: {en: Swarm of Insects, fr: Nuée d’insectes}
  icon: wasp-sting
  alignment: Unaligned
  profile: {type: beast, subtypes: [swarm], abilities: {str: 3, dex: 13, con: 14, int: 1, wis: 7, cha: 1}, hitDice: 3, hitPoints: 13, speeds: {land: 20, climb: 20}, challenge: 0.5, traits: [{kind: acFormula, base: 10}, {kind: resistance, to: [bludgeoning, piercing, slashing]}, {kind: immunity, to: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]}, {kind: sense, sense: blindsight, feet: 30}]}
  features:
    - {name: {en: Spider Climb, fr: Pattes d’araignée}, type: ability, traits: [{kind: knack, id: sureClimber, when: [self:state:climber]}]}
    - *f14
    - {name: {en: Bites, fr: Morsures}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: dex}, effects: [{kind: damage, amount: 2d4+@mod, type: poison, when: ["!self:bloodied"]}, {kind: damage, amount: 1d4+@mod, type: poison, when: [self:bloodied]}]}], icon: fangs}
- name: {en: Swarm of Piranhas, fr: Nuée de piranhas}
  icon: shark-jaws
  alignment: Unaligned
  profile: {type: beast, subtypes: [swarm], abilities: {str: 13, dex: 16, con: 9, int: 1, wis: 7, cha: 2}, hitDice: 8, hitPoints: 36, speeds: {land: 5, swim: 40}, challenge: 1, traits: [{kind: acFormula, base: 10}, {kind: resistance, to: [bludgeoning, piercing, slashing]}, {kind: immunity, to: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - *f14
    - *f15
    - {name: {en: Bites, fr: Morsures}, type: weapon, tags: [natural], traits: [{kind: advantage, to: [attack], when: [feature:bites, foe:state:hurt]}], actions: [{activation: attack, range: {type: reach}, attack: {ability: dex}, effects: [{kind: damage, amount: 2d4+@mod, type: piercing, when: ["!self:bloodied"]}, {kind: damage, amount: 1d4+@mod, type: piercing, when: [self:bloodied]}]}], icon: fangs}
- name: {en: Swarm of Rats, fr: Nuée de rats}
  icon: rat
  alignment: Unaligned
  profile: {type: beast, subtypes: [swarm], abilities: {str: 9, dex: 11, con: 9, int: 2, cha: 3}, hitDice: 4, hitPoints: 18, speeds: {land: 30, climb: 30}, challenge: 0.25, traits: [{kind: acFormula, base: 10}, {kind: proficiency, to: [save.dex]}, {kind: resistance, to: [bludgeoning, piercing, slashing]}, {kind: immunity, to: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]}, {kind: sense, sense: darkvision, feet: 30}]}
  features:
    - *f14
    - {name: {en: Bites, fr: Morsures}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: dex}, effects: [{kind: damage, amount: 2d4+@mod, type: piercing, when: ["!self:bloodied"]}, {kind: damage, amount: 1d4, type: piercing, when: [self:bloodied]}]}], icon: fangs}
- name: {en: Swarm of Ravens, fr: Nuée de corbeaux}
  icon: raven
  alignment: Unaligned
  profile: {type: beast, subtypes: [swarm], abilities: {str: 6, dex: 14, con: 12, int: 5, wis: 12, cha: 6}, hitDice: 2, hitPoints: 9, speeds: {land: 10, fly: 50}, challenge: 0.25, traits: [{kind: acFormula, base: 10}, {kind: proficiency, to: [skill.perception], rank: expert}, {kind: resistance, to: [bludgeoning, piercing, slashing]}, {kind: immunity, to: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]}]}
  features:
    - *f14
    - {name: {en: Beaks, fr: Becs}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: dex}, effects: [{kind: damage, amount: 1d6+@mod, type: piercing, when: ["!self:bloodied"]}, {kind: damage, amount: 1d4, type: piercing, when: [self:bloodied]}]}]}
    - {name: {en: Cacophony, fr: Cacophonie}, type: ability, actions: [{nature: ex, activation: action, range: {type: fixed, feet: 0}, maxTargets: 1, save: {type: wis, dc: 10}, rechargeOn: 6, effects: [{kind: condition, id: deafened, traits: [{kind: disadvantage, to: [check, attack]}], until: userTurnStart}]}]}
- name: {en: Swarm of Venomous Snakes, fr: Nuée de serpents venimeux}
  icon: snake
  alignment: Unaligned
  profile: {type: beast, subtypes: [swarm], abilities: {str: 8, dex: 18, con: 11, int: 1, cha: 3}, hitDice: 8, hitPoints: 36, speeds: {land: 30, swim: 30}, challenge: 2, traits: [{kind: acFormula, base: 10}, {kind: resistance, to: [bludgeoning, piercing, slashing]}, {kind: immunity, to: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]}, {kind: sense, sense: blindsight, feet: 10}]}
  features:
    - *f14
    - {name: {en: Bites, fr: Morsures}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: dex}, effects: [{kind: damage, amount: 1d8+@mod, type: piercing, when: ["!self:bloodied"]}, {kind: damage, amount: 1d4+@mod, type: piercing, when: [self:bloodied]}, {kind: damage, amount: 3d6, type: poison}]}], icon: fangs}
