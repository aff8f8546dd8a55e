# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: Darkmantle, fr: Mante obscure}
  icon: bat
  alignment: Unaligned
  profile: {type: aberration, size: small, abilities: {str: 16, dex: 12, con: 13, int: 2, cha: 5}, hitDice: 5, hitPoints: 17, speeds: {land: 10, fly: 30}, challenge: 0.5, traits: [{kind: acFormula, base: 10}, {kind: modifier, to: initiative, value: 2}, {kind: proficiency, to: [skill.stealth]}, {kind: sense, sense: blindsight, feet: 60}]}
  features:
    - {name: {en: Crush, fr: Écrasement}, type: weapon, notes: {en: "It clings to the victim: Speed 0, carried along, Advantage against it and no other target. If it had Advantage, a Medium or smaller victim is Blinded and suffocates. An action and DC 13 Athletics pull it off.", fr: "Elle s’accroche à la victime : Vitesse 0, portée par elle, Avantage contre elle et aucune autre cible. Si elle avait l’Avantage, une victime de taille M au plus est Aveuglée et s’asphyxie. Une action et Athlétisme DD 13 l’arrachent."}, automated: false, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 1d6+@mod, type: bludgeoning}, {kind: buff, traits: [{kind: knack, id: bound}]}, {kind: buff, traits: [{kind: quality, id: immobile}]}]}]}
    - {name: {en: Darkness Aura, fr: Aura de ténèbres}, type: ability, actions: [{nature: su, activation: action, uses: {max: 1, per: long}, range: {type: personal}, duration: {time: 10 minutes, concentration: true}, effects: [{kind: zone, follows: true, feet: 15, conditions: [magicalDarkness]}]}]}
- name: {en: Death Dog, fr: Chien du trépas}
  icon: wolf-head
  alignment: Neutral Evil
  profile: {type: monstrosity, abilities: {str: 15, dex: 14, con: 14, int: 3, wis: 13, cha: 6}, hitDice: 6, hitPoints: 27, speeds: {land: 40}, challenge: 1, traits: [{kind: acFormula, base: 10}, {kind: proficiency, to: [skill.stealth]}, {kind: proficiency, to: [skill.perception], rank: expert}, {kind: immunity, to: [blinded, charmed, deafened, frightened, stunned, unconscious]}, {kind: sense, sense: darkvision, feet: 120}]}
  features:
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: bite}, {feature: bite}]}], icon: crossed-slashes}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 1d4+@mod, type: piercing}, {kind: save, type: con, dc: 12, effects: [{kind: condition, id: poisoned, traits: [{kind: knack, id: noRecovery}, {kind: wasting, save: con, dc: 12, effects: [{kind: drainHp, amount: 1d10}]}]}]}]}], icon: fangs}
- name: {en: Deer, fr: Petit cervidé}
  icon: deer
  alignment: Unaligned
  profile: {type: beast, abilities: {str: 11, dex: 16, con: 11, int: 2, wis: 14, cha: 5}, hitDice: 1, hitPoints: 4, speeds: {land: 50}, challenge: 0, traits: [{kind: acFormula, base: 10}, {kind: proficiency, to: [skill.perception]}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Agile, fr: Agile}, type: ability, traits: [{kind: quality, id: neverProvokes}]}
    - {name: {en: Ram, fr: Coup de bélier}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 1d4+@mod, type: bludgeoning}]}], icon: bull-horns}
- name: {en: Deva, fr: Déva}
  icon: angel-wings
  alignment: Lawful Good
  profile: {type: celestial, subtypes: [angel], abilities: {str: 18, dex: 18, con: 18, int: 17, wis: 20, cha: 20}, hitDice: 27, hitPoints: 121, speeds: {land: 30, fly: 90}, challenge: 10, traits: [{kind: acFormula, base: 13}, {kind: proficiency, to: [save.wis, save.cha]}, {kind: proficiency, to: [skill.insight, skill.perception]}, {kind: resistance, to: [radiant]}, {kind: immunity, to: [charmed, exhaustion, frightened]}, {kind: sense, sense: darkvision, feet: 120}, {kind: quality, id: hover}, {kind: telepathy, feet: 120}, {kind: spellcasting, classId: chaMagic, ability: cha}]}
  features:
    - {name: {en: Exalted Restoration, fr: Restauration exaltée}, type: ability, traits: [{kind: knack, id: reborn}]}
    - &f1 {name: {en: Magic Resistance, fr: Résistance à la magie}, type: ability, traits: [{kind: advantage, to: [save], when: [magical]}], icon: magic-shield}
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: holyMace}, {feature: holyMace}]}], icon: crossed-slashes}
    - {name: {en: Holy Mace, fr: Masse sainte}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 1d6+@mod, type: bludgeoning}, {kind: damage, amount: 4d8, type: radiant}]}]}
    - &f2 {from: spell.detectEvilAndGood, classId: chaMagic, traits: [{kind: innate, spell: detectEvilAndGood}]}
    - {from: spell.shapechange, classId: chaMagic, traits: [{kind: innate, spell: shapechange}], notes: {en: "A Beast or Humanoid only. It gives no Temporary Hit Points, and needs neither those nor Concentration.", fr: "Bête ou Humanoïde seulement. N’accorde pas de pv temporaires, et n’exige ni ceux-ci ni Concentration."}}
    - {from: spell.commune, classId: chaMagic, traits: [{kind: innate, spell: commune}], actions: [{uses: {max: 1, per: long}}]}
    - {from: spell.raiseDead, classId: chaMagic, traits: [{kind: innate, spell: raiseDead}], actions: [{uses: {max: 1, per: long}}]}
    - {from: spell.cureWounds, key: divineAid, classId: chaMagic, traits: [{kind: innate, spell: divineAid}, {kind: resource, id: bonusSpells, max: 2}], actions: [{activation: bonus, spends: [{resource: bonusSpells}]}]}
    - {from: spell.lesserRestoration, key: divineAidLesserRestoration, classId: chaMagic, traits: [{kind: innate, spell: divineAidLesserRestoration}], actions: [{spends: [{resource: bonusSpells}]}]}
    - {from: spell.removeCurse, key: divineAidRemoveCurse, classId: chaMagic, traits: [{kind: innate, spell: divineAidRemoveCurse}], actions: [{activation: bonus, spends: [{resource: bonusSpells}]}]}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: All, fr: Toutes}}]}
- name: {en: Dire Wolf, fr: Loup sanguinaire}
  icon: wolf-head
  alignment: Unaligned
  profile: {type: beast, size: large, abilities: {str: 17, dex: 15, con: 15, int: 3, wis: 12, cha: 7}, hitDice: 3, hitPoints: 16, speeds: {land: 50}, challenge: 1, traits: [{kind: acFormula, base: 12}, {kind: proficiency, to: [skill.stealth]}, {kind: proficiency, to: [skill.perception], rank: expert}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Pack Tactics, fr: Tactique de meute}, type: ability, traits: [{kind: advantage, to: [attack], when: [allyNearFoe]}], icon: wolf-howl}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 1d10+@mod, type: piercing}, {kind: condition, id: prone, when: [foe:state:largeOrSmaller]}]}], icon: fangs}
- name: {en: Djinni, fr: Djinn}
  icon: djinn
  alignment: Neutral
  profile: {type: elemental, subtypes: [genie], size: large, abilities: {str: 21, dex: 15, con: 22, int: 15, wis: 16, cha: 20}, hitDice: 19, hitPoints: 104, speeds: {land: 30, fly: 90}, challenge: 11, traits: [{kind: acFormula, base: 15}, {kind: proficiency, to: [save.dex, save.wis]}, {kind: immunity, to: [lightning, thunder]}, {kind: sense, sense: darkvision, feet: 120}, {kind: quality, id: hover}, {kind: spellcasting, classId: chaMagic, ability: cha}]}
  features:
    - {name: {en: Elemental Restoration, fr: Restauration élémentaire}, type: ability, notes: {en: "Slain away from its home plane, it is whole again there 1d4 days later.", fr: "Tué hors de son plan natal, il y renaît indemne 1d4 jours plus tard."}, automated: false}
    - *f1
    - {name: {en: Wishes, fr: Souhaits}, type: ability, notes: {en: "Three in ten know Wish. Such a one casts it only for a non-genie who asks, at no strain, three times a year.", fr: "Trois sur dix connaissent souhait. Ils ne le lancent qu’à la demande d’un non-génie, sans contrecoup, trois fois par an."}, automated: false}
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: stormBlade}, {feature: stormBlade}, {feature: stormBlade}]}, {id: option2, nature: ex, activation: attack, routine: [{feature: stormBolt}, {feature: stormBolt}, {feature: stormBolt}]}], icon: crossed-slashes}
    - {name: {en: Storm Blade, fr: Lame d’orage}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 2d6+@mod, type: slashing}, {kind: damage, amount: 2d6, type: lightning}]}]}
    - {name: {en: Storm Bolt, fr: Trait d’orage}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: fixed, feet: 120}, attack: {ranged: true, ability: str}, effects: [{kind: damage, amount: 3d8, type: thunder}, {kind: condition, id: prone, when: [foe:state:largeOrSmaller]}]}]}
    - {name: {en: Create Whirlwind, fr: Création de tourbillon}, type: ability, notes: {en: "A vortex 20 ft in radius and 60 ft tall, within 120 ft, kept by Concentration and moved 20 ft a turn. Use this on whoever it meets, once a turn; the Restrained travel with it.", fr: "Un vortex de 6 m de rayon et 18 m de haut, à 36 m au plus, tenu par Concentration et déplacé de 6 m par tour. Utilisez ceci sur qui le rencontre, une fois par tour ; les Entravés le suivent."}, automated: false, traits: [{kind: knack, id: aimsBySight}], actions: [{nature: ex, activation: action, save: {type: str, dc: 17}}]}
    - *f2
    - {from: spell.detectMagic, classId: chaMagic, traits: [{kind: innate, spell: detectMagic}]}
    - {from: spell.createFoodAndWater, classId: chaMagic, traits: [{kind: innate, spell: createFoodAndWater}], actions: [{uses: {max: 2, per: long}}], notes: {en: The drink may be wine., fr: La boisson peut être du vin.}}
    - {from: spell.tongues, classId: chaMagic, traits: [{kind: innate, spell: tongues}], actions: [{uses: {max: 2, per: long}}]}
    - {from: spell.windWalk, classId: chaMagic, traits: [{kind: innate, spell: windWalk}], actions: [{uses: {max: 2, per: long}}]}
    - {from: spell.creation, classId: chaMagic, traits: [{kind: innate, spell: creation}], actions: [{uses: {max: 1, per: long}}]}
    - {from: spell.gaseousForm, classId: chaMagic, traits: [{kind: innate, spell: gaseousForm}], actions: [{uses: {max: 1, per: long}}]}
    - {from: spell.invisibility, classId: chaMagic, traits: [{kind: innate, spell: invisibility}], actions: [{uses: {max: 1, per: long}}]}
    - {from: spell.majorImage, classId: chaMagic, traits: [{kind: innate, spell: majorImage}], actions: [{uses: {max: 1, per: long}}]}
    - {from: spell.planeShift, classId: chaMagic, traits: [{kind: innate, spell: planeShift}], actions: [{uses: {max: 1, per: long}}]}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: Primordial (Auran), fr: Primordial (Aérien)}}]}
- name: {en: Doppelganger, fr: Doppelganger}
  alignment: Neutral
  profile: {type: monstrosity, abilities: {str: 11, dex: 18, con: 14, int: 11, wis: 12, cha: 14}, hitDice: 8, hitPoints: 36, challenge: 3, traits: [{kind: acFormula, base: 10}, {kind: proficiency, to: [skill.insight]}, {kind: proficiency, to: [skill.deception], rank: expert}, {kind: immunity, to: [charmed]}, {kind: sense, sense: darkvision, feet: 60}, {kind: spellcasting, classId: chaMagic, ability: cha}]}
  features:
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: slam}, {feature: slam}], effects: [{kind: useAction, feature: unsettlingVisage, name: {en: Unsettling Visage, fr: Visage déstabilisant}}]}], icon: crossed-slashes}
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: dex}, effects: [{kind: damage, amount: 2d6+@mod, type: bludgeoning}]}, {id: firstRound, name: {en: First round, fr: Premier round}, nature: ex, activation: free, range: {type: personal}, trigger: {on: startsFight}, effects: [{kind: buff, duration: 1 round, traits: [{kind: advantage, to: [attack]}]}]}], icon: punch}
    - {from: spell.detectThoughts, key: readThoughts, classId: chaMagic, traits: [{kind: innate, spell: readThoughts}], actions: [{components: null, name: Read Thoughts}]}
    - {name: {en: Unsettling Visage, fr: Visage déstabilisant}, type: ability, actions: [{nature: ex, activation: action, affects: [seenByFoe], range: {type: personal}, area: {shape: emanation, feet: 15}, save: {type: wis, dc: 12}, rechargeOn: 6, effects: [{kind: condition, id: frightened, duration: 1 minute, repeatSave: true}]}]}
    - {name: {en: Shape-Shift, fr: Changement d’aspect}, type: ability, actions: [{nature: ex, activation: bonus, range: {type: personal}, variants: [{id: humanoidMedium, name: {en: Humanoid, fr: Humanoïde}, effects: [{kind: changeShape, shape: humanoid, size: medium}]}, {id: humanoidSmall, name: {en: Humanoid, fr: Humanoïde}, effects: [{kind: changeShape, shape: humanoid, size: small}]}, {id: trueForm, name: {en: True form, fr: Forme véritable}, effects: [{kind: changeShape}]}]}], icon: transform}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: "Common, three other languages", fr: "Commun, trois autres langues"}}]}
- name: {en: Draft Horse, fr: Cheval de trait}
  icon: horse-head
  alignment: Unaligned
  profile: {type: beast, size: large, abilities: {str: 18, con: 15, int: 2, wis: 11, cha: 7}, hitDice: 2, hitPoints: 11, speeds: {land: 40}, challenge: 0.25, traits: [{kind: acFormula, base: 10}]}
  features:
    - {name: {en: Hooves, fr: Sabots}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 1d4+@mod, type: bludgeoning}]}], icon: hoof}
- name: {en: Dragon Turtle, fr: Dragon-tortue}
  icon: sea-dragon
  alignment: Neutral
  profile: {type: dragon, size: gargantuan, abilities: {str: 25, con: 20, wis: 12, cha: 12}, hitDice: 23, hitPoints: 241, speeds: {land: 20, swim: 50}, challenge: 17, traits: [{kind: acFormula, base: 20}, {kind: modifier, to: initiative, value: 6}, {kind: proficiency, to: [save.con, save.wis]}, {kind: resistance, to: [fire]}, {kind: sense, sense: darkvision, feet: 120}]}
  features:
    - {name: {en: Amphibious, fr: Amphibie}, type: ability, traits: [{kind: quality, id: breathless, when: [self:underwater]}]}
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: bite}, {feature: bite}, {feature: bite}]}, {id: option2, nature: ex, activation: attack, routine: [{feature: bite}, {feature: bite}, {feature: tail}]}], icon: crossed-slashes}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach, feet: 10}, attack: {ability: str}, effects: [{kind: damage, amount: 3d10+@mod, type: piercing}, {kind: damage, amount: 2d6, type: fire}]}], icon: fangs}
    - {name: {en: Tail, fr: Queue}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach, feet: 10}, attack: {ability: str}, effects: [{kind: damage, amount: 2d10+@mod, type: bludgeoning}, {kind: condition, id: prone, when: [foe:state:hugeOrSmaller]}]}], icon: spiked-tail}
    - {name: {en: Steam Breath, fr: Souffle de vapeur}, type: ability, actions: [{nature: ex, activation: action, range: {type: personal}, area: {shape: cone, feet: 60}, save: {type: con, dc: 19, onSuccess: half}, rechargeOn: 5, effects: [{kind: damage, amount: 16d6, type: fire}]}], icon: dragon-breath}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: "Draconic, Primordial (Aquan)", fr: "Draconique, primordial (aquatique)"}}]}
- name: {en: Dretch, fr: Dretch}
  icon: daemon-skull
  alignment: Chaotic Evil
  profile: {type: fiend, subtypes: [demon], size: small, abilities: {str: 12, dex: 11, con: 12, int: 5, wis: 8, cha: 3}, hitDice: 4, hitPoints: 14, speeds: {land: 20}, challenge: 0.25, traits: [{kind: acFormula, base: 11}, {kind: resistance, to: [cold, fire, lightning]}, {kind: immunity, to: [poison, poisoned]}, {kind: sense, sense: darkvision, feet: 60}, {kind: telepathy, feet: 60}]}
  features:
    - {name: {en: Rend, fr: Saignée}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 1d6+@mod, type: slashing}]}], icon: claw-slashes}
    - {name: {en: Fetid Cloud, fr: Nuage fétide}, type: ability, actions: [{nature: ex, activation: action, range: {type: personal}, area: {shape: emanation, feet: 10}, save: {type: con, dc: 11}, uses: {max: 1, per: long}, effects: [{kind: condition, id: poisoned, traits: [{kind: knack, id: actionOrBonus}, {kind: quality, id: noReactions}], until: targetTurnEnd}]}]}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: Abyssal, fr: Abyssal}}]}
- name: {en: Drider, fr: Drider}
  icon: hanging-spider
  alignment: Chaotic Evil
  profile: {type: monstrosity, size: large, abilities: {str: 16, dex: 19, con: 18, int: 13, wis: 16, cha: 12}, hitDice: 13, hitPoints: 71, speeds: {land: 30, climb: 30}, challenge: 6, traits: [{kind: acFormula, base: 15}, {kind: proficiency, to: [skill.perception]}, {kind: proficiency, to: [skill.stealth], rank: expert}, {kind: sense, sense: darkvision, feet: 120}, {kind: spellcasting, classId: wisMagic, ability: wis}]}
  features:
    - {name: {en: Spider Climb, fr: Pattes d’araignée}, type: ability, traits: [{kind: knack, id: sureClimber}]}
    - {name: {en: Sunlight Sensitivity, fr: Sensibilité au soleil}, type: ability, traits: [{kind: disadvantage, to: [check, attack], when: [self:sunlit]}]}
    - {name: {en: Web Walker, fr: Marche dans les toiles}, type: ability, notes: {en: "Webs never hinder it, and it feels where anything touches the web that it is on.", fr: "Les toiles ne le gênent jamais, et il sent où l’on touche celle où il se tient."}, automated: false}
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: foreleg}, {feature: foreleg}, {feature: foreleg}]}, {id: option2, nature: ex, activation: attack, routine: [{feature: poisonBurst}, {feature: poisonBurst}, {feature: poisonBurst}]}], icon: crossed-slashes}
    - {name: {en: Foreleg, fr: Patte avant}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {ability: dex}, effects: [{kind: damage, amount: 2d8+@mod, type: piercing}]}]}
    - {name: {en: Poison Burst, fr: Décharge toxique}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: fixed, feet: 120}, attack: {ranged: true, ability: str}, effects: [{kind: damage, amount: 3d6+@mod, type: poison}]}]}
    - {from: spell.darkness, key: magicOfTheSpiderQueen, classId: wisMagic, traits: [{kind: innate, spell: magicOfTheSpiderQueen}, {kind: sharedRecharge, group: magicOfTheSpiderQueen, name: Magic of the Spider Queen}], actions: [{activation: bonus, rechargeOn: 5}]}
    - {from: spell.faerieFire, key: magicOfTheSpiderQueenFaerieFire, classId: wisMagic, traits: [{kind: innate, spell: magicOfTheSpiderQueenFaerieFire}, {kind: sharedRecharge, group: magicOfTheSpiderQueen, name: Magic of the Spider Queen}], actions: [{activation: bonus, rechargeOn: 5}]}
    - {from: spell.web, key: magicOfTheSpiderQueenWeb, classId: wisMagic, traits: [{kind: innate, spell: magicOfTheSpiderQueenWeb}, {kind: sharedRecharge, group: magicOfTheSpiderQueen, name: Magic of the Spider Queen}], actions: [{activation: bonus, rechargeOn: 5}]}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: "Elvish, Undercommon", fr: "Elfique, Commun des profondeurs"}}]}
- name: {en: Druid, fr: Druide}
  icon: oak-leaf
  alignment: Neutral
  profile: {subtypes: [druid], abilities: {dex: 12, con: 13, int: 12, wis: 16, cha: 11}, hitDice: 8, hitPoints: 36, challenge: 2, traits: [{kind: acFormula, base: 12}, {kind: proficiency, to: [skill.medicine, skill.nature, skill.perception]}, {kind: spellcasting, classId: wisMagic, ability: wis}]}
  features:
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: vineStaff}, {feature: vineStaff}]}, {id: option2, nature: ex, activation: attack, routine: [{feature: verdantWisp}, {feature: verdantWisp}]}], icon: crossed-slashes}
    - {name: {en: Vine Staff, fr: Bâton-lierre}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: wis}, effects: [{kind: damage, amount: 1d8+@mod, type: bludgeoning}, {kind: damage, amount: 1d4, type: poison}]}]}
    - {name: {en: Verdant Wisp, fr: Éclat verdoyant}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: fixed, feet: 90}, attack: {ranged: true, ability: wis}, effects: [{kind: damage, amount: 3d6, type: radiant}]}]}
    - {from: spell.druidcraft, classId: wisMagic, traits: [{kind: innate, spell: druidcraft}]}
    - {from: spell.speakWithAnimals, classId: wisMagic, traits: [{kind: innate, spell: speakWithAnimals}]}
    - {from: spell.entangle, classId: wisMagic, traits: [{kind: innate, spell: entangle}], actions: [{uses: {max: 2, per: long}}]}
    - {from: spell.thunderwave, classId: wisMagic, traits: [{kind: innate, spell: thunderwave}], actions: [{uses: {max: 2, per: long}}]}
    - {from: spell.animalMessenger, classId: wisMagic, traits: [{kind: innate, spell: animalMessenger}], actions: [{uses: {max: 1, per: long}}]}
    - {from: spell.longstrider, key: longStrider, classId: wisMagic, traits: [{kind: innate, spell: longStrider}], actions: [{uses: {max: 1, per: long}}]}
    - {from: spell.moonbeam, classId: wisMagic, traits: [{kind: innate, spell: moonbeam}], actions: [{uses: {max: 1, per: long}}]}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: "Common, Druidic, Sylvan", fr: "Commun, Druidique, Sylvestre"}}]}
    - {name: {en: Studded Leather Armor, fr: Armure de cuir clouté}, type: gear}
- name: {en: Dryad, fr: Dryade}
  icon: fairy
  alignment: Neutral
  profile: {type: fey, abilities: {dex: 12, con: 11, int: 14, wis: 15, cha: 18}, hitDice: 5, hitPoints: 22, challenge: 1, traits: [{kind: acFormula, base: 15}, {kind: proficiency, to: [skill.perception]}, {kind: proficiency, to: [skill.stealth], rank: expert}, {kind: sense, sense: darkvision, feet: 60}, {kind: spellcasting, classId: chaMagic, ability: cha}]}
  features:
    - *f1
    - {name: {en: Speak with Beasts and Plants, fr: Communication avec les bêtes et les plantes}, type: ability, notes: {en: Converses with animals and plants., fr: Converse avec les animaux et les plantes.}, automated: false}
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: vineLash}], effects: [{kind: useAction, feature: charmMonster, name: {en: Charm Monster, fr: Charme-monstre}}]}, {id: option2, nature: ex, activation: attack, routine: [{feature: thornBurst}], effects: [{kind: useAction, feature: charmMonster, name: {en: Charm Monster, fr: Charme-monstre}}]}], icon: crossed-slashes}
    - {name: {en: Vine Lash, fr: Vrille cinglante}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {ability: cha}, effects: [{kind: damage, amount: 1d8+@mod, type: slashing}]}]}
    - {name: {en: Thorn Burst, fr: Décharge d’épines}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: fixed, feet: 60}, attack: {ranged: true, ability: cha}, effects: [{kind: damage, amount: 1d6+@mod, type: piercing}]}]}
    - {from: spell.animalFriendship, classId: chaMagic, traits: [{kind: innate, spell: animalFriendship}]}
    - {from: spell.charmMonster, automated: false, classId: chaMagic, traits: [{kind: innate, spell: charmMonster}], notes: {en: "It lasts a day, on one creature at a time.", fr: "Dure un jour, sur une créature à la fois."}}
    - {from: spell.druidcraft, classId: chaMagic, traits: [{kind: innate, spell: druidcraft}]}
    - {from: spell.entangle, classId: chaMagic, traits: [{kind: innate, spell: entangle}], actions: [{uses: {max: 1, per: long}}]}
    - {from: spell.passWithoutTrace, classId: chaMagic, traits: [{kind: innate, spell: passWithoutTrace}], actions: [{uses: {max: 1, per: long}}]}
    - {name: {en: Tree Stride, fr: Passage par les arbres}, type: ability, notes: {en: "Steps from beside one Large or bigger tree to beside another, 60 ft away at most.", fr: "Passe du pied d’un arbre de taille G au moins à celui d’un autre, à 18 m au plus."}, automated: false}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: "Elvish, Sylvan", fr: "Elfique, Sylvestre"}}]}
- name: {en: Dust Mephit, fr: Méphite poussiéreux}
  icon: imp
  alignment: Neutral Evil
  profile: {type: elemental, size: small, abilities: {str: 5, dex: 14, int: 9, wis: 11}, hitDice: 5, hitPoints: 17, speeds: {land: 30, fly: 30}, challenge: 0.5, traits: [{kind: acFormula, base: 10}, {kind: proficiency, to: [skill.perception, skill.stealth]}, {kind: vulnerability, to: [fire]}, {kind: immunity, to: [poison, exhaustion, poisoned]}, {kind: sense, sense: darkvision, feet: 60}, {kind: spellcasting, classId: chaMagic, ability: cha}]}
  features:
    - {name: {en: Death Burst, fr: Explosion finale}, type: ability, actions: [{nature: ex, activation: free, trigger: {on: dies}, range: {type: personal}, area: {shape: emanation, feet: 5}, save: {type: dex, dc: 10, onSuccess: half}, effects: [{kind: damage, amount: 2d4, type: bludgeoning}]}]}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: dex}, effects: [{kind: damage, amount: 1d4+@mod, type: slashing}]}], icon: claw-slashes}
    - {name: {en: Blinding Breath, fr: Souffle aveuglant}, type: ability, actions: [{nature: ex, activation: action, range: {type: personal}, area: {shape: cone, feet: 15}, save: {type: dex, dc: 10}, rechargeOn: 6, effects: [{kind: condition, id: blinded, until: userTurnEnd}]}], icon: dragon-breath}
    - {from: spell.sleep, classId: chaMagic, traits: [{kind: innate, spell: sleep}], actions: [{components: null, uses: {max: 1, per: long}}]}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: "Primordial (Auran, Terran)", fr: "Primordial (Aérien, Terreux)"}}]}
