# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: Eagle, fr: Aigle}
  profile: {type: animal, size: small, abilities: {dex: 15, con: 12, int: 2, wis: 14, cha: 6}, hitDice: 1, hitPoints: 4, saves: {fort: 2, ref: 2, will: 0}, skills: {listen: 0, spot: 12}, speeds: {land: 10, fly: 80}, challenge: 0.5, traits: [{kind: modifier, to: ac, value: 1, type: natural}, {kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Talon, fr: Serre}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "2 talons, bite", fr: "2 serres, morsure"}, activation: full, routine: [{feature: talon}, {feature: talon}, {feature: bite}]}]}
    - &f11 {name: {en: Weapon Finesse, fr: Attaque en finesse}, type: feat, traits: [{kind: quality, id: weaponFinesse}]}
- name: {en: "Eagle, Giant", fr: Aigle géant}
  alignment: Usually neutral good
  profile: {type: magicalBeast, size: large, abilities: {str: 18, dex: 17, con: 12, wis: 14}, hitDice: 4, hitPoints: 22, baseAttack: 4, saves: {fort: 4, ref: 4, will: 1}, skills: {knowledgeNature: 2, listen: 4, senseMotive: 2, spot: 13, survival: 1}, speeds: {land: 10, fly: 80}, challenge: 3, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: sense, sense: lowLight}]}
  features:
    - &f23 {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "2 claws, bite", fr: "2 griffes, morsure"}, activation: full, routine: [{feature: claw}, {feature: claw}, {feature: bite}]}]}
    - {name: {en: Evasion, fr: Esquive totale}, type: ability, nature: ex, traits: [{kind: quality, id: evasion}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {from: feat.flybyAttack}
- name: {en: "Earth Elemental, Elder", fr: "Élémentaire de la Terre, seigneur"}
  alignment: Usually neutral
  profile: {type: elemental, subtypes: [earth, extraplanar], size: huge, abilities: {str: 33, dex: 8, con: 21, wis: 11, cha: 11}, hitDice: 24, hitPoints: 108, baseAttack: 18, saves: {fort: 14, ref: 8, will: 10}, skills: {listen: 29, spot: 29}, reach: 15, challenge: 11, traits: [{kind: modifier, to: ac, value: 15, type: natural}, {kind: damageReduction, amount: 10}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19}, effects: [{kind: damage, amount: 2d10, type: bludgeoning, strength: 1}]}]}
    - &f1 {name: {en: Earth Mastery, fr: Maîtrise de la terre}, type: ability, notes: {en: +1 to hit and damage when it and its foe are on the ground; −4 against one in air or water., fr: +1 à l’attaque et aux dégâts si lui et son adversaire sont au sol ; −4 contre une cible en vol ou dans l’eau.}, automated: false, nature: ex}
    - &f2 {name: {en: Push, fr: Poussée}, type: ability, nature: ex, traits: [{kind: quality, id: improvedBullRush}]}
    - &f3 {name: {en: Earth Glide, fr: Nage dans la terre}, type: ability, notes: {en: It swims through earth and stone and leaves no tunnel. Move earth throws it 30 ft. and stuns it 1 round (Fortitude DC 15)., fr: Nage dans la terre et la pierre sans laisser de tunnel. Glissement de terrain le rejette de 9 m et l’étourdit 1 round (Vigueur DD 15).}, automated: false, nature: ex}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {from: feat.awesomeBlow}
    - {from: feat.cleave}
    - {from: feat.greatCleave}
    - &f4 {name: {en: Improved Bull Rush, fr: Science de la bousculade}, type: feat, traits: [{kind: quality, id: improvedBullRush}, {kind: modifier, to: bullRush, value: 4}]}
    - {name: {en: Improved Critical (slam), fr: Science du critique (coup)}, type: feat}
    - &f5 {name: {en: Improved Sunder, fr: Science de la destruction}, type: feat, traits: [{kind: quality, id: improvedSunder}, {kind: modifier, to: sunder, value: 4}]}
    - &f6 {name: {en: Iron Will, fr: Volonté de fer}, type: feat}
    - &f7 {name: {en: Power Attack, fr: Attaque en puissance}, type: feat, traits: [{kind: quality, id: powerAttack}]}
- name: {en: "Earth Elemental, Greater", fr: "Élémentaire de la Terre, noble"}
  alignment: Usually neutral
  profile: {type: elemental, subtypes: [earth, extraplanar], size: huge, abilities: {str: 31, dex: 8, con: 21, int: 8, wis: 11, cha: 11}, hitDice: 21, hitPoints: 94, baseAttack: 15, saves: {fort: 12, ref: 7, will: 9}, skills: {listen: 14, spot: 14}, reach: 15, challenge: 9, traits: [{kind: modifier, to: ac, value: 13, type: natural}, {kind: damageReduction, amount: 10}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - &f8 {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d10, type: bludgeoning, strength: 1}]}]}
    - &f9 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 slams, fr: 2 coups}, activation: full, routine: [{feature: slam}, {feature: slam}]}]}
    - *f1
    - *f2
    - *f3
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {from: feat.awesomeBlow}
    - {from: feat.cleave}
    - {from: feat.greatCleave}
    - *f4
    - *f5
    - *f6
    - *f7
- name: {en: "Earth Elemental, Huge", fr: "Élémentaire de la Terre, taille TG"}
  alignment: Usually neutral
  profile: {type: elemental, subtypes: [earth, extraplanar], size: huge, abilities: {str: 29, dex: 8, con: 21, int: 6, wis: 11, cha: 11}, hitDice: 16, hitPoints: 72, baseAttack: 12, saves: {fort: 10, ref: 5, will: 7}, skills: {listen: 10, spot: 9}, reach: 15, challenge: 7, traits: [{kind: modifier, to: ac, value: 11, type: natural}, {kind: damageReduction, amount: 5}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - *f8
    - *f9
    - *f1
    - *f2
    - *f3
    - {from: feat.awesomeBlow}
    - {from: feat.cleave}
    - {from: feat.greatCleave}
    - *f4
    - *f6
    - *f7
- name: {en: "Earth Elemental, Large", fr: "Élémentaire de la Terre, taille G"}
  alignment: Usually neutral
  profile: {type: elemental, subtypes: [earth, extraplanar], size: large, abilities: {str: 25, dex: 8, con: 19, int: 6, wis: 11, cha: 11}, hitDice: 8, hitPoints: 36, baseAttack: 6, saves: {fort: 6, ref: 2, will: 2}, skills: {listen: 6, spot: 5}, speeds: {land: 20}, reach: 10, challenge: 5, traits: [{kind: modifier, to: ac, value: 10, type: natural}, {kind: damageReduction, amount: 5}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1}]}]}
    - *f9
    - *f1
    - *f2
    - *f3
    - {from: feat.cleave}
    - {from: feat.greatCleave}
    - *f7
- name: {en: "Earth Elemental, Medium", fr: "Élémentaire de la Terre, taille M"}
  alignment: Usually neutral
  profile: {type: elemental, subtypes: [earth, extraplanar], abilities: {str: 21, dex: 8, con: 17, int: 4, wis: 11, cha: 11}, hitDice: 4, hitPoints: 18, baseAttack: 3, saves: {fort: 4, ref: 1, will: 1}, skills: {listen: 4, spot: 3}, speeds: {land: 20}, challenge: 3, traits: [{kind: modifier, to: ac, value: 9, type: natural}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 1.5}]}]}
    - *f1
    - *f2
    - *f3
    - {from: feat.cleave}
    - *f7
- name: {en: "Earth Elemental, Small", fr: "Élémentaire de la Terre, taille P"}
  alignment: Usually neutral
  profile: {type: elemental, subtypes: [earth, extraplanar], size: small, abilities: {str: 17, dex: 8, con: 13, int: 4, wis: 11, cha: 11}, hitDice: 2, hitPoints: 9, baseAttack: 1, saves: {fort: 3, ref: 0, will: 0}, skills: {listen: 3, spot: 2}, speeds: {land: 20}, challenge: 1, traits: [{kind: modifier, to: ac, value: 7, type: natural}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 1.5}]}]}
    - *f1
    - *f2
    - *f3
    - *f7
- name: {en: Earth Mephit, fr: Méphite terreux}
  alignment: Usually neutral
  profile: {type: outsider, subtypes: [earth, extraplanar], size: small, abilities: {str: 17, dex: 8, con: 13, int: 6, wis: 11, cha: 15}, hitDice: 3, hitPoints: 16, baseAttack: 3, saves: {fort: 3, ref: 3, will: 3}, skills: {bluff: 6, escapeArtist: 6, hide: 6, diplomacy: 2, disguise: 0, intimidate: 2, listen: 6, moveSilently: 6, spot: 6, useRope: 0}, speeds: {land: 30, fly: 40}, challenge: 3, traits: [{kind: modifier, to: ac, value: 6, type: natural}, {kind: damageReduction, amount: 5, bypass: [[magic]]}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d3, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 claws, fr: 2 griffes}, activation: full, routine: [{feature: claw}, {feature: claw}]}]}
    - {name: {en: Breath Weapon, fr: Souffle}, type: ability, notes: {en: "It can breathe every 1d4 rounds, as a standard action. Take the area, save and harm from your book.", fr: "Peut souffler tous les 1d4 rounds, par une action simple. Prenez la zone, la sauvegarde et l’effet dans votre livre."}, automated: false, nature: su}
    - {name: {en: Summon Mephit, fr: Convocation de méphite}, type: ability, actions: [{nature: sp, range: {type: personal}, when: ["!self:summoned"], usesPerDay: 1, effects: [{kind: roll, amount: 1d100, table: true, effects: [{kind: summon, creatures: [{key: earthMephit, count: "1"}], duration: 1 hour, when: ["@roll<=25"]}]}]}]}
    - {name: {en: Fast Healing, fr: Guérison accélérée}, type: ability, notes: {en: Only in or near its own element., fr: Seulement dans son élément ou à son contact.}, automated: false, nature: ex, traits: [{kind: fastHealing, amount: 2}]}
    - {name: {en: Spell-Like Abilities, fr: Pouvoirs magiques}, type: ability, notes: {en: Add those of its kind from your book. Their DC is 12 + the spell’s level., fr: Ajoutez ceux de son espèce d’après votre livre. Leur DD est de 12 + le niveau du sort.}, automated: false}
    - *f7
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
    - {from: spell.enlargePerson, traits: [{kind: spellLike, casterLevel: 3, every: 1 hour}], actions: [{range: {type: personal}}]}
- name: {en: Efreeti, fr: Éfrit}
  alignment: Always lawful evil
  profile: {type: outsider, subtypes: [extraplanar, fire], size: large, abilities: {str: 23, dex: 17, con: 14, int: 12, wis: 15, cha: 15}, hitDice: 10, hitPoints: 45, baseAttack: 10, saves: {fort: 7, ref: 7, will: 7}, skills: {bluff: 13, concentration: 13, diplomacy: 4, disguise: 0, intimidate: 15, listen: 13, moveSilently: 13, senseMotive: 13, spellcraft: 13, spot: 13}, speeds: {land: 20, fly: 40}, reach: 10, challenge: 8, traits: [{kind: modifier, to: ac, value: 6, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [fire]}, {kind: vulnerability, type: cold}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 1}, {kind: damage, amount: 1d6, type: fire}]}]}
    - *f9
    - {name: {en: Heat, fr: Chaleur}, type: ability, notes: {en: Its hits have the fire. Deal 1d6 fire yourself in each round that it grapples., fr: Ses coups portent le feu. Infligez vous-même 1d6 points de feu à chaque round de lutte.}, automated: false, nature: ex}
    - {name: {en: Plane shift, fr: Changement de plan}, type: ability, notes: {en: It travels between planes. Take its figures from your book., fr: Voyage entre les plans. Prenez ses valeurs dans votre livre.}, automated: false}
    - &f18 {name: {en: Telepathy, fr: Télépathie}, type: ability, notes: {en: It speaks mind to mind with those nearby who have a language., fr: Parle d’esprit à esprit aux créatures proches douées d’un langage.}, automated: false}
    - {name: {en: Combat Casting, fr: Magie de guerre}, type: feat, traits: [{kind: modifier, to: skill.concentration, value: 4, when: [defensively|self:grappling]}]}
    - &f10 {name: {en: Combat Reflexes, fr: Attaques réflexes}, type: feat, traits: [{kind: quality, id: combatReflexes}]}
    - {from: feat.dodge}
    - &f19 {name: {en: Improved Initiative, fr: Science de l’initiative}, type: feat}
    - {name: {en: Quicken Spell-Like Ability (scorching ray), fr: Pouvoir magique rapide (rayon ardent)}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {from: spell.detectMagic, traits: [{kind: spellLike, casterLevel: 12}]}
    - {from: spell.produceFlame, traits: [{kind: spellLike, casterLevel: 12}]}
    - {from: spell.pyrotechnics, traits: [{kind: spellLike, casterLevel: 12, dc: 12+@cha}]}
    - {from: spell.scorchingRay, automated: false, traits: [{kind: spellLike, casterLevel: 12}], notes: {en: One ray only., fr: Un seul rayon.}}
    - {from: spell.invisibility, traits: [{kind: spellLike, casterLevel: 12, usesPerDay: 3}]}
    - {from: spell.wallOfFire, traits: [{kind: spellLike, casterLevel: 12, usesPerDay: 3, dc: 14+@cha}]}
    - {name: {en: Grant up to three wishes, fr: Trois souhaits accordés}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 12, usesPerDay: 1}], actions: [{nature: spell}]}
    - {from: spell.gaseousForm, traits: [{kind: spellLike, casterLevel: 12, usesPerDay: 1}]}
    - {from: spell.permanentImage, traits: [{kind: spellLike, casterLevel: 12, usesPerDay: 1, dc: 16+@cha}]}
    - {from: spell.polymorph, traits: [{kind: spellLike, casterLevel: 12, usesPerDay: 1}], actions: [{range: {type: personal}}]}
    - {from: spell.enlargePerson, traits: [{kind: spellLike, casterLevel: 12, usesPerDay: 2, dc: 11+@cha}]}
    - {from: spell.reducePerson, traits: [{kind: spellLike, casterLevel: 12, usesPerDay: 2, dc: 11+@cha}]}
- name: {en: Eight-Headed Hydra, fr: "Hydre, huit têtes"}
  alignment: Usually neutral
  profile: {type: magicalBeast, size: huge, abilities: {str: 19, dex: 12, con: 20, int: 2, cha: 9}, hitDice: 8, hitPoints: 47, baseAttack: 8, saves: {fort: 6, ref: 6, will: 4}, skills: {listen: 7, spot: 8, swim: 8}, speeds: {land: 20, swim: 20}, reach: 10, challenge: 7, traits: [{kind: modifier, to: ac, value: 9, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - &f15 {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 1d10, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 8 bites, fr: 8 morsures}, activation: full, routine: [{feature: bite}, {feature: bite}, {feature: bite}, {feature: bite}, {feature: bite}, {feature: bite}, {feature: bite}, {feature: bite}]}]}
    - {name: {en: Fast Healing, fr: Guérison accélérée}, type: ability, nature: ex, traits: [{kind: fastHealing, amount: 18}]}
    - *f10
    - *f6
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
    - &f12 {name: {en: Weapon Focus (bite), fr: Arme de prédilection (morsure)}, type: feat}
- name: {en: "Elan, 1st-Level Warrior", fr: "Élan, homme d’armes de niveau 1"}
  alignment: Usually neutral
  profile: {type: aberration, subtypes: [psionic], abilities: {str: 13, dex: 11, con: 12, wis: 9, cha: 6}, hitDice: 1, hitPoints: 4, baseAttack: 1, saves: {fort: 2, ref: 0, will: 0}, skills: {climb: 2, jump: 2}, challenge: 0.5}
  features:
    - {name: {en: Warhammer, fr: Marteau de guerre}, type: weapon, tags: [hafted], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1, multiplier: 3}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Longbow, fr: Arc long}, type: weapon, tags: [bow], actions: [{activation: attack, range: {type: fixed, increment: 100}, attack: {ranged: true, multiplier: 3}, effects: [{kind: damage, amount: "1d8+min(0,@str)", type: piercing}]}]}
    - &f16 {name: {en: Studded leather, fr: Armure de cuir cloutée}, type: armor, traits: [{kind: modifier, to: ac, value: 3, type: armor}]}
    - &f17 {name: {en: Light shield, fr: Rondache}, type: armor, traits: [{kind: modifier, to: ac, value: 1, type: shield}]}
    - {name: {en: Repletion, fr: Satiété}, type: ability, notes: {en: 1 power point feeds it for a day., fr: 1 point psi le nourrit pour un jour.}, automated: false, nature: su}
    - {name: {en: Resilience, fr: Résilience}, type: ability, notes: {en: "As an immediate action, each power point takes 2 off the damage about to land.", fr: "Par une action immédiate, chaque point psi retire 2 aux dégâts imminents."}, automated: false, nature: su}
    - {name: {en: Resistance, fr: Résistance}, type: ability, notes: {en: "As an immediate action, 1 power point gives +4 on saves for a round.", fr: "Par une action immédiate, 1 point psi donne +4 aux sauvegardes pour un round."}, automated: false, nature: su}
    - {name: {en: Weapon Focus (warhammer), fr: Arme de prédilection (marteau de guerre)}, type: feat}
- name: {en: Elasmosaurus, fr: Élasmosaure}
  alignment: Always neutral
  profile: {type: animal, size: huge, abilities: {str: 26, dex: 14, con: 22, int: 2, wis: 13, cha: 9}, hitDice: 10, hitPoints: 51, baseAttack: 7, saves: {fort: 9, ref: 7, will: 3}, skills: {hide: 2, listen: 3, spot: 8, swim: 8}, speeds: {land: 20, swim: 50}, reach: 10, challenge: 7, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d8, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}]}]}
    - {from: feat.dodge}
    - &f21 {name: {en: Great Fortitude, fr: Vigueur surhumaine}, type: feat}
    - {name: {en: Toughness (2), fr: Robustesse (2)}, type: feat}
- name: {en: Elder Arrowhawk, fr: Arrawak ancien}
  alignment: Always neutral
  profile: {type: outsider, subtypes: [air, extraplanar], size: large, abilities: {str: 22, dex: 21, con: 16, wis: 13, cha: 13}, hitDice: 15, hitPoints: 67, baseAttack: 15, saves: {fort: 9, ref: 9, will: 9}, skills: {diplomacy: 2, escapeArtist: 18, knowledgePlanes: 18, listen: 20, moveSilently: 18, search: 18, senseMotive: 18, spot: 20, survival: 18, useRope: 0}, speeds: {land: 0, fly: 60}, challenge: 8, traits: [{kind: modifier, to: ac, value: 8, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [acid, electricity, poison]}, {kind: energyResistance, type: cold, amount: 10}, {kind: energyResistance, type: fire, amount: 10}]}
  features:
    - {name: {en: Electricity ray, fr: Rayon électrique}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: fixed, feet: 50}, attack: {ranged: true, touch: true}, effects: [{kind: damage, amount: 2d8, type: electricity}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: Bite, fr: Morsure}, activation: full, routine: [{feature: bite, bonus: -1}]}]}
    - {name: {en: Electricity Ray, fr: Rayon électrique}, type: ability, nature: su}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - &f13 {name: {en: Blind-Fight, fr: Combat en aveugle}, type: feat, traits: [{kind: quality, id: blindFight}]}
    - *f10
    - {from: feat.dodge}
    - {from: feat.flybyAttack}
    - *f11
    - *f12
- name: {en: Elder Black Pudding, fr: Pouding noir vénérable}
  alignment: Always neutral
  profile: {type: ooze, size: gargantuan, abilities: {str: 26, dex: 1, con: 28, int: null, wis: 1, cha: 1}, hitDice: 20, hitPoints: 110, baseAttack: 15, saves: {fort: 6, ref: 6, will: 6}, skills: {climb: 8}, speeds: {land: 20, climb: 20}, reach: 20, challenge: 12, traits: [{kind: sense, sense: blindsight, feet: 60}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 3d6, type: bludgeoning, strength: 1.5}, {kind: damage, amount: 3d6, type: acid}, {kind: grab}]}]}
    - {name: {en: Acid, fr: Acide}, type: ability, notes: {en: "Its acid also eats wood, cloth and metal: the armour of one it hits, and a weapon that hits it, need a DC 21 Reflex save.", fr: "Son acide ronge aussi bois, étoffe et métal : l’armure de qui il touche, comme l’arme qui le frappe, demande un jet de Réflexes DD 21."}, automated: false, nature: ex}
    - {name: {en: Constrict, fr: Constriction}, type: ability, notes: {en: "Roll for the victim’s clothes and armour yourself, at −4 against the acid.", fr: "Faites vous-même le jet des vêtements et de l’armure de la victime, à −4 contre l’acide."}, automated: false, nature: ex, actions: [{when: [self:grappling], nature: ex, activation: attack, maxTargets: 1, effects: [{kind: constrict, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1.5}, {kind: damage, amount: 2d6, type: acid}]}]}]}
    - {name: {en: Improved Grab, fr: Étreinte}, type: ability, nature: ex}
    - {name: {en: Split, fr: Division}, type: ability, notes: {en: "A slashing or piercing blow splits it into two, each with half its hit points, while it has over 10.", fr: "Un coup tranchant ou perforant la divise en deux, chacune avec la moitié de ses pv, tant qu’elle en a plus de 10."}, automated: false, nature: ex, traits: [{kind: immunity, to: [slashing, piercing]}]}
- name: {en: Elder Tojanida, fr: "Tojanida, ancien"}
  alignment: Always neutral
  profile: {type: outsider, subtypes: [extraplanar, water], size: large, abilities: {str: 22, dex: 13, con: 19, wis: 12, cha: 9}, hitDice: 15, hitPoints: 67, baseAttack: 15, saves: {fort: 9, ref: 9, will: 9}, skills: {escapeArtist: 18, hide: 18, intimidate: 18, knowledgePlanes: 18, listen: 20, search: 22, senseMotive: 16, spot: 24, survival: 0, swim: 8, useRope: 0}, speeds: {land: 10, swim: 90}, challenge: 9, traits: [{kind: modifier, to: ac, value: 14, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: energyResistance, type: electricity, amount: 10}, {kind: energyResistance, type: fire, amount: 10}, {kind: immunity, to: [acid, cold]}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 4d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: grab}]}]}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d8, type: slashing, tags: [piercing], strength: 0.5}, {kind: grab}]}]}
    - &f20 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 2 claws", fr: "Morsure, 2 griffes"}, activation: full, routine: [{feature: bite}, {feature: claw}, {feature: claw}]}]}
    - {name: {en: Improved Grab, fr: Étreinte}, type: ability, notes: {en: "Move its victim yourself: under water it tows one no larger than itself at its swim speed.", fr: "Déplacez vous-même sa victime : sous l’eau, en remorque une de sa taille au plus à sa vitesse de nage."}, automated: false, nature: ex}
    - {name: {en: Ink Cloud, fr: Nuage d’encre}, type: ability, notes: {en: "The action is its jet, out of water. Under water, place a fog cloud of 30 ft. radius yourself.", fr: "L’action est son jet, hors de l’eau. Sous l’eau, placez vous-même une nappe de brouillard de 9 m de rayon."}, automated: false, nature: ex, actions: [{nature: ex, activation: free, range: {type: fixed, feet: 30}, maxTargets: 1, save: {type: ref, dc: 17+@con}, recharge: 1 minute, effects: [{kind: condition, id: blinded, duration: 1 round}]}]}
    - &f14 {name: {en: All-Around Vision, fr: Vision à 360°}, type: ability, nature: ex, traits: [{kind: immunity, to: [flanking]}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f13
    - {from: feat.cleave}
    - {from: feat.dodge}
    - *f5
    - *f7
- name: {en: Elder Xorn, fr: Grand xorn}
  alignment: Usually neutral
  profile: {type: outsider, subtypes: [extraplanar, earth], size: large, abilities: {str: 25, con: 19, wis: 11}, hitDice: 15, hitPoints: 70, saves: {fort: 9, ref: 9, will: 9}, skills: {hide: 18, intimidate: 18, knowledgeDungeoneering: 18, listen: 18, moveSilently: 18, search: 22, spot: 22, survival: 18}, speeds: {land: 20, burrow: 20}, reach: 10, challenge: 8, traits: [{kind: modifier, to: ac, value: 16, type: natural}, {kind: damageReduction, amount: 5, bypass: [[bludgeoning]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [cold, fire]}, {kind: energyResistance, type: electricity, amount: 10}, {kind: sense, sense: tremorsense, feet: 60}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 15}, effects: [{kind: damage, amount: 4d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 13}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 3 claws", fr: "Morsure, 3 griffes"}, activation: full, routine: [{feature: bite}, {feature: claw}, {feature: claw}, {feature: claw}]}]}
    - *f14
    - *f3
    - {from: feat.awesomeBlow}
    - {from: feat.cleave}
    - {from: feat.greatCleave}
    - *f4
    - &f22 {name: {en: Multiattack, fr: Attaques multiples}, type: feat}
    - *f7
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
- name: {en: Elephant, fr: Éléphant}
  profile: {type: animal, size: huge, abilities: {str: 30, con: 21, int: 2, wis: 13, cha: 7}, hitDice: 11, hitPoints: 49, baseAttack: 8, saves: {fort: 7, ref: 7, will: 5}, skills: {listen: 11, spot: 9}, speeds: {land: 40}, reach: 10, challenge: 7, traits: [{kind: modifier, to: ac, value: 7, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Gore, fr: Corne}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d8, type: piercing, strength: 1.5}]}]}
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Stamp, fr: Piétinement}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Slam, 2 stamps", fr: "Coup, 2 piétinements"}, activation: full, routine: [{feature: slam}, {feature: stamp}, {feature: stamp}]}]}
    - {name: {en: Trample, fr: Piétinement}, type: ability, nature: ex, actions: [{nature: ex, activation: full, affects: ["@foe.size<=@size-1"], save: {type: ref, dc: 15+@str, onSuccess: half}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1.5}]}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {from: feat.endurance}
    - *f6
    - {name: {en: Skill Focus (Listen), fr: Talent (Perception auditive)}, type: feat}
- name: {en: Eleven-Headed Hydra, fr: "Hydre, onze têtes"}
  alignment: Usually neutral
  profile: {type: magicalBeast, size: huge, abilities: {str: 23, dex: 12, con: 20, int: 2, cha: 9}, hitDice: 11, hitPoints: 63, baseAttack: 11, saves: {fort: 7, ref: 7, will: 5}, skills: {listen: 9, spot: 9, swim: 8}, speeds: {land: 20, swim: 20}, reach: 10, challenge: 10, traits: [{kind: modifier, to: ac, value: 12, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - *f15
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 11 bites, fr: 11 morsures}, activation: full, routine: [{feature: bite}, {feature: bite}, {feature: bite}, {feature: bite}, {feature: bite}, {feature: bite}, {feature: bite}, {feature: bite}, {feature: bite}, {feature: bite}, {feature: bite}]}]}
    - {name: {en: Fast Healing, fr: Guérison accélérée}, type: ability, nature: ex, traits: [{kind: fastHealing, amount: 21}]}
    - *f13
    - *f10
    - *f6
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
    - *f12
- name: {en: "Elf, 1st-Level Warrior", fr: "Elfe, homme d’armes de niveau 1"}
  alignment: "Usually chaotic good (Wood: Usually neutral)"
  profile: {subtypes: [elf], abilities: {str: 13, dex: 13, wis: 9, cha: 8}, hitDice: 1, hitPoints: 4, baseAttack: 1, saves: {fort: 2, ref: 0, will: 0}, skills: {hide: 0, listen: 3, search: 3, spot: 3}, challenge: 0.5}
  features:
    - {name: {en: Longsword, fr: Épée longue}, type: weapon, actions: [{activation: attack, range: {type: reach}, attack: {threat: 19}, effects: [{kind: damage, amount: 1d8, type: slashing, strength: 1}]}]}
    - {name: {en: Longbow, fr: Arc long}, type: weapon, tags: [bow], actions: [{activation: attack, range: {type: fixed, increment: 100}, attack: {ranged: true, bonus: 1, multiplier: 3}, effects: [{kind: damage, amount: "1d8+min(0,@str)", type: piercing}]}]}
    - *f16
    - *f17
    - {name: {en: Elf Traits, fr: Traits des elfes}, type: ability, nature: ex, traits: [{kind: immunity, to: [sleep]}, {kind: sense, sense: lowLight}, {kind: modifier, to: save, value: 2, type: racial, when: [school:enchantment]}]}
    - {name: {en: Weapon Focus (longbow), fr: Arme de prédilection (arc long)}, type: feat}
- name: {en: Erinyes, fr: Érinye}
  alignment: Always lawful evil
  profile: {type: outsider, subtypes: [evil, extraplanar, lawful], abilities: {str: 21, dex: 21, con: 21, int: 14, wis: 18, cha: 20}, hitDice: 9, hitPoints: 40, baseAttack: 9, saves: {fort: 6, ref: 6, will: 6}, skills: {concentration: 12, diplomacy: 2, escapeArtist: 12, hide: 12, listen: 12, moveSilently: 12, search: 12, senseMotive: 12, spot: 12, survival: 0, useRope: 0}, speeds: {land: 30, fly: 50}, challenge: 8, traits: [{kind: modifier, to: ac, value: 8, type: natural}, {kind: damageReduction, amount: 5, bypass: [[good]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [fire, poison]}, {kind: energyResistance, type: acid, amount: 10}, {kind: energyResistance, type: cold, amount: 10}, {kind: sense, sense: darkvision}, {kind: quality, id: devilsSight}, {kind: spellResistance, amount: 20}]}
  features:
    - {name: {en: Longsword, fr: Épée longue}, type: weapon, tags: [evil, lawful], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19, iterative: true}, effects: [{kind: damage, amount: 1d8, type: slashing, strength: 1}]}]}
    - {name: {en: +1 flaming composite longbow, fr: Arc long composite de feu +1}, type: weapon, enhancement: 1, tags: [bow, evil, lawful], actions: [{activation: attack, range: {type: fixed, increment: 110}, attack: {ranged: true, multiplier: 3, iterative: true}, effects: [{kind: damage, amount: "1d8+min(5,@str)", type: piercing}, {kind: damage, amount: 1d6, type: fire}]}]}
    - {name: {en: Rope, fr: Corde}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, tags: [evil, lawful], actions: [{activation: attack, range: {type: fixed, feet: 50, increment: 10}, attack: {ranged: true}, effects: [{kind: save, type: ref, dc: 20, effects: [{kind: condition, id: entangled, duration: 16 rounds}]}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: Longsword, fr: Épée longue}, activation: full, routine: [{feature: longsword}, {feature: longsword, bonus: -5}]}, {id: use2, name: {en: +1 flaming composite longbow, fr: Arc long composite de feu +1}, activation: full, routine: [{feature: 1FlamingCompositeLongbow}, {feature: 1FlamingCompositeLongbow, bonus: -5}]}]}
    - {name: {en: Entangle, fr: Enchevêtrement}, type: ability, notes: {en: "The save’s DC is not given, and 20 stands in for it. The victim slips free with a DC 20 Escape Artist check, or bursts the rope with a DC 23 Strength check.", fr: "Le DD de sauvegarde n’est pas donné, et 20 en tient lieu. La victime se dégage par un test d’Évasion DD 20, ou rompt la corde par un test de Force DD 23."}, automated: false, nature: ex}
    - {name: {en: Summon Devil, fr: Convocation de diables}, type: ability, actions: [{nature: sp, range: {type: personal}, when: ["!self:summoned"], usesPerDay: 1, variants: [{id: lemure, name: {en: Lemure, fr: Lémure}, effects: [{kind: roll, amount: 1d100, table: true, effects: [{kind: summon, creatures: [{key: lemure, count: 2d10}], duration: 1 hour, when: ["@roll<=50"]}]}]}, {id: beardedDevilBarbazu, name: {en: Bearded Devil Barbazu, fr: Diable barbu (barbazu)}, effects: [{kind: roll, amount: 1d100, table: true, effects: [{kind: summon, creatures: [{key: beardedDevilBarbazu, count: 1d4}], duration: 1 hour, when: ["@roll<=50"]}]}]}]}]}
    - *f18
    - {name: {en: True Seeing, fr: Vision lucide}, type: ability, nature: su, traits: [{kind: sense, sense: truesight}]}
    - {from: feat.dodge}
    - {name: {en: Mobility, fr: Souplesse du serpent}, type: feat, traits: [{kind: modifier, to: ac, value: 4, type: dodge, when: [opportunity, movement]}]}
    - {name: {en: Point Blank Shot, fr: Tir à bout portant}, type: feat, traits: [{kind: modifier, to: attack, value: 1, when: [ranged, pointBlank]}, {kind: modifier, to: damage, value: 1, when: [ranged, pointBlank]}]}
    - {name: {en: Precise Shot, fr: Tir de précision}, type: feat, traits: [{kind: quality, id: preciseShot}]}
    - {from: feat.rapidShot}
    - {from: feat.shotOnTheRun}
    - {from: spell.greaterTeleport, traits: [{kind: spellLike, casterLevel: 12}], actions: [{range: {type: personal}}]}
    - {from: spell.charmMonster, traits: [{kind: spellLike, casterLevel: 12, dc: 14+@cha}]}
    - {from: spell.minorImage, traits: [{kind: spellLike, casterLevel: 12, dc: 12+@cha}]}
    - {from: spell.unholyBlight, traits: [{kind: spellLike, casterLevel: 12, dc: 14+@cha}]}
- name: {en: Ethereal Filcher, fr: Chapardeur éthéré}
  alignment: Usually neutral
  profile: {type: aberration, abilities: {dex: 18, con: 11, int: 7, wis: 12}, hitDice: 5, hitPoints: 22, baseAttack: 3, saves: {fort: 1, ref: 1, will: 4}, skills: {listen: 8, sleightOfHand: 8, spot: 8}, speeds: {land: 40}, challenge: 3, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Ethereal Jaunt, fr: Forme éthérée}, type: ability, nature: su, actions: [{nature: su, activation: free, range: {type: personal}, when: ["!self:ethereal"], effects: [{kind: condition, id: ethereal, duration: 1 round}]}, {id: back, name: {en: Back to the Material Plane, fr: Retour au plan Matériel}, nature: su, activation: move, range: {type: personal}, when: [self:ethereal], effects: [{kind: end, names: [ethereal]}]}]}
    - {from: feat.dodge}
    - *f19
    - {from: spell.detectMagic, traits: [{kind: spellLike}]}
- name: {en: Ethereal Marauder, fr: Maraudeur éthéré}
  alignment: Always neutral
  profile: {type: magicalBeast, subtypes: [extraplanar], abilities: {str: 14, dex: 12, con: 11, int: 7, wis: 12}, hitDice: 2, hitPoints: 11, baseAttack: 2, saves: {fort: 3, ref: 3, will: 0}, skills: {listen: 4, moveSilently: 4, spot: 3}, speeds: {land: 40}, challenge: 3, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}]}]}
    - {name: {en: Ethereal Jaunt, fr: Forme éthérée}, type: ability, nature: su, traits: [{kind: quality, id: phasing}]}
    - *f19
- name: {en: Ettercap, fr: Ettercap}
  alignment: Usually neutral evil
  profile: {type: aberration, abilities: {str: 14, dex: 17, con: 13, int: 6, wis: 15, cha: 8}, hitDice: 5, hitPoints: 22, baseAttack: 3, saves: {fort: 3, ref: 1, will: 4}, skills: {climb: 8, craftTrapmaking: 6, hide: 6, listen: 2, spot: 6}, speeds: {land: 30, climb: 30}, challenge: 3, traits: [{kind: modifier, to: ac, value: 1, type: natural}, {kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: poison, name: {en: Poison, fr: Poison}, dc: 14+@con, initial: [{kind: abilityDamage, ability: dex, amount: 1d6}], secondary: [{kind: abilityDamage, ability: dex, amount: 2d6}]}]}]}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: damage, amount: 1d3, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - *f20
    - {name: {en: Poison, fr: Venin}, type: ability, nature: ex}
    - {name: {en: Web, fr: Toile}, type: ability, notes: {en: "The web also roots its victim. A Strength check 4 harder bursts it, as does damage.", fr: "La toile immobilise aussi sa victime. Un test de Force plus difficile de 4 la rompt, comme des dégâts."}, automated: false, nature: ex, actions: [{nature: ex, affects: ["@foe.size<=0"], range: {type: fixed, feet: 50, increment: 10}, attack: {ranged: true, touch: true, total: 5}, usesPerDay: 8, effects: [{kind: condition, id: entangled, traits: [{kind: escapable, figures: [skill.escapeArtist], dc: 12+@con}]}]}]}
    - *f21
    - *f22
- name: {en: Ettin, fr: Ettin}
  alignment: Usually chaotic evil
  profile: {type: giant, size: large, abilities: {str: 23, dex: 8, con: 15, int: 6, cha: 11}, hitDice: 10, hitPoints: 45, baseAttack: 7, saves: {fort: 7, ref: 3, will: 5}, skills: {listen: 10, search: 3, spot: 10}, reach: 10, challenge: 6, traits: [{kind: modifier, to: ac, value: 7, type: natural}, {kind: sense, sense: lowLight}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Morningstar, fr: Morgenstern}, type: weapon, tags: [hafted], actions: [{activation: attack, range: {type: reach}, attack: {iterative: true}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, tags: [piercing], strength: 1}]}]}
    - &f24 {name: {en: Javelin, fr: Javeline}, type: weapon, tags: [hafted], actions: [{activation: attack, range: {type: fixed, feet: 150, increment: 30}, attack: {ranged: true}, effects: [{kind: damage, amount: 1d8, type: piercing, strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 morningstars, fr: 2 morgensterns}, activation: full, routine: [{feature: morningstar}, {feature: morningstar, bonus: -5}, {feature: morningstar}, {feature: morningstar, bonus: -5}]}, {id: use2, name: {en: 2 javelins, fr: 2 javelines}, activation: full, routine: [{feature: javelin}, {feature: javelin}]}]}
    - {name: {en: Hide, fr: Discrétion}, type: armor, traits: [{kind: modifier, to: ac, value: 3, type: armor}]}
    - {name: {en: Superior Two-Weapon Fighting, fr: Combat à deux armes supérieur}, type: ability, nature: ex}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f19
    - *f6
    - *f7
- name: {en: Ettin Skeleton, fr: Squelette d’ettin}
  alignment: Always neutral evil
  profile: {type: undead, size: large, abilities: {str: 23, con: null, int: null, cha: 1}, hitDice: 10, hitPoints: 65, baseAttack: 5, saves: {fort: 3, ref: 3, will: 7}, speeds: {land: 40}, reach: 10, challenge: 5, traits: [{kind: modifier, to: ac, value: 2, type: natural}, {kind: damageReduction, amount: 5, bypass: [[bludgeoning]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [cold]}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Morningstar, fr: Morgenstern}, type: weapon, tags: [hafted], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, tags: [piercing], strength: 1}]}]}
    - *f23
    - *f24
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 morningstars, fr: 2 morgensterns}, activation: full, routine: [{feature: morningstar}, {feature: morningstar}]}, {id: use2, name: {en: 2 claws, fr: 2 griffes}, activation: full, routine: [{feature: claw}, {feature: claw}]}, {id: use3, name: {en: 2 javelins, fr: 2 javelines}, activation: full, routine: [{feature: javelin}, {feature: javelin}]}]}
    - {name: {en: Superior twoweapon, fr: Combat à deux armes supérieur}, type: ability}
    - *f19
