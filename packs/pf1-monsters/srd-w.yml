# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: Wasp Swarm, fr: Nuée de guêpes}
  alignment: neutral
  profile: {type: vermin, subtypes: [swarm], size: diminutive, abilities: {str: 1, dex: 13, int: null, wis: 12, cha: 9}, hitDice: 7, hitPoints: 31, baseAttack: 5, saves: {fort: 5, ref: 2, will: 2}, skills: {perception: 8, fly: 4}, speeds: {land: 5, fly: 40}, reach: 0, challenge: 3, traits: [{kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [weapons]}]}
  features:
    - {name: {en: Swarm, fr: Nuée}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing]}, {kind: affliction, name: {en: Poison, fr: Poison}, dc: 13+@con, every: 1 round, times: 4, cure: 1, effects: [{kind: abilityDamage, ability: dex, amount: "1"}]}, {kind: save, type: fort, dc: 13+@con, effects: [{kind: condition, id: nauseated, duration: 1 round}]}]}]}
    - {name: {en: Distraction, fr: Distraction}, type: ability}
    - &f9 {name: {en: Poison, fr: Venin}, type: ability, nature: ex}
- name: {en: Weasel, fr: Belette}
  alignment: neutral
  profile: {type: animal, size: tiny, abilities: {str: 3, dex: 15, int: 2, wis: 12, cha: 5}, hitDice: 1, hitPoints: 4, saves: {fort: 2, ref: 2, will: 0}, skills: {perception: 0, acrobatics: 8, climb: 14, escapeArtist: 1, stealth: 4}, speeds: {land: 20, climb: 20}, reach: 0, challenge: 0.5, traits: [{kind: modifier, to: ac, value: 1, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d3, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: attach}]}]}
    - {name: {en: Attach, fr: Fixation}, type: ability, notes: {en: Deal its bite’s damage yourself in each round that it holds on., fr: Infligez vous-même les dégâts de sa morsure à chaque round où elle reste accrochée.}, automated: false, nature: ex}
    - &f1 {name: {en: Weapon Finesse, fr: Attaque en finesse}, type: feat, traits: [{kind: quality, id: weaponFinesse}]}
- name: {en: Wererat (Human Form), fr: Rat-garou (forme humaine)}
  alignment: lawful evil
  profile: {subtypes: [human, shapechanger], abilities: {str: 13, dex: 15, con: 14, wis: 16, cha: 6}, hitDice: 2, hitPoints: 14, baseAttack: 1, saves: {fort: 0, ref: 3, will: 0}, skills: {perception: 5, acrobatics: 5, bluff: 5, climb: 5, intimidate: 5, knowledgeLocal: 5, senseMotive: 5, stealth: 5, swim: 5}, challenge: 2, traits: [{kind: modifier, to: ac, value: 3, type: armor}, {kind: modifier, to: ac, value: 1, type: dodge}, {kind: sneakAttack, dice: 1}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}, {kind: quality, id: evasion}]}
  features:
    - {name: {en: Short sword, fr: Épée courte}, type: weapon, tags: [light, finesse], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19}, effects: [{kind: damage, amount: 1d6, type: piercing, strength: 1}]}]}
    - &f2 {name: {en: Light crossbow, fr: Arbalète légère}, type: weapon, tags: [crossbow], actions: [{activation: attack, range: {type: fixed, increment: 80}, attack: {ranged: true, threat: 19}, effects: [{kind: damage, amount: 1d8, type: piercing}]}]}
    - &f3 {name: {en: Change shape, fr: Changement de forme}, type: ability, notes: {en: "As a standard action it takes another shape, keeping its scores and trading its natural attacks for the shape’s. True seeing shows it.", fr: "Par une action simple, prend une autre forme, en gardant ses caractéristiques et en troquant ses attaques naturelles contre celles de la forme. La vision lucide la révèle."}, automated: false}
    - {name: {en: Rogue talents, fr: Talents de roublard}, type: ability, notes: {en: It sneaks at full speed., fr: Se déplace discrètement à pleine vitesse.}, automated: false}
    - &f4 {name: {en: Lycanthropic empathy, fr: Empathie lycanthropique}, type: ability, notes: {en: "It talks with animals of its kind, and sways them. Take its figures from your book.", fr: "Communique avec les animaux de son espèce, et les influence. Prenez ses valeurs dans votre livre."}, automated: false}
    - {name: {en: Trapfinding, fr: Recherche des pièges}, type: ability, notes: {en: "It can disarm magic traps, at +1 to find or disarm any.", fr: "Peut désamorcer les pièges magiques, avec +1 pour trouver ou désamorcer tout piège."}, automated: false}
    - {name: {en: Dodge, fr: Esquive}, type: feat}
    - *f1
- name: {en: WerewolF, fr: Loup-garou}
  alignment: chaotic evil
  profile: {subtypes: [human, shapechanger], abilities: {str: 17, dex: 13, con: 14, int: 8, wis: 14, cha: 8}, hitDice: 2, hitPoints: 15, baseAttack: 2, saves: {fort: 3, ref: 0, will: 0}, skills: {perception: 2, climb: 0, intimidate: 5}, challenge: 2, traits: [{kind: modifier, to: ac, value: 6, type: armor}, {kind: modifier, to: save.will, value: 1, when: [descriptor:fear]}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Longsword, fr: Épée longue}, type: weapon, actions: [{activation: attack, range: {type: reach}, attack: {threat: 19}, effects: [{kind: damage, amount: 1d8, type: slashing, strength: 1.5}]}]}
    - *f2
    - *f3
    - *f4
    - {name: {en: Bravery, fr: Courage}, type: ability, traits: [{kind: modifier, to: save.will, value: 1, when: [descriptor:fear]}]}
    - {from: feat.cleave}
    - {name: {en: Combat Reflexes, fr: Attaques réflexes}, type: feat, traits: [{kind: quality, id: combatReflexes}]}
    - &f6 {name: {en: Improved Initiative, fr: Science de l’initiative}, type: feat}
    - {name: {en: Power Attack, fr: Attaque en puissance}, type: feat, traits: [{kind: quality, id: powerAttack}]}
- name: {en: Wight, fr: Nécrophage}
  alignment: lawful evil
  profile: {type: undead, abilities: {str: 12, dex: 12, con: null, int: 11, wis: 13, cha: 15}, hitDice: 4, hitPoints: 18, baseAttack: 3, saves: {fort: 1, ref: 1, will: 4}, skills: {perception: 10, intimidate: 7, knowledgeReligion: 7, stealth: 15}, challenge: 3, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: bludgeoning, strength: 1}, {kind: negativeLevels, amount: 1, dc: 12+@cha, when: ["!self:antimagic", "!foe:antimagic"]}]}]}
    - {name: {en: Create Spawn, fr: Création de rejetons}, type: ability, notes: {en: "A humanoid that it kills rises as one of its kind, under its orders, in 1d4 rounds.", fr: "Un humanoïde qu’il tue se relève en 1d4 rounds, semblable à lui et à ses ordres."}, automated: false, nature: su}
    - {name: {en: Energy drain, fr: Absorption d’énergie}, type: ability}
    - {name: {en: Resurrection Vulnerability, fr: Vulnérabilité à la résurrection}, type: ability, notes: {en: Raise dead destroys it (Will negates)., fr: Rappel à la vie le détruit (Volonté annule).}, automated: false, nature: su}
    - &f5 {name: {en: Blind-Fight, fr: Combat en aveugle}, type: feat, traits: [{kind: quality, id: blindFight}]}
    - &f7 {name: {en: Skill Focus (Perception), fr: Talent (Perception)}, type: feat}
- name: {en: Will-o'-wisp, fr: Feu follet}
  alignment: chaotic evil
  profile: {type: aberration, subtypes: [air], size: small, abilities: {str: 1, dex: 29, int: 15, wis: 16, cha: 14}, hitDice: 9, hitPoints: 40, baseAttack: 6, saves: {fort: 3, ref: 3, will: 6}, skills: {perception: 14, acrobatics: 12, bluff: 9, escapeArtist: 12, fly: 20, stealth: 12}, speeds: {land: 0, fly: 50}, challenge: 6, traits: [{kind: modifier, to: ac, value: 5, type: deflection}, {kind: modifier, to: ac, value: 1, type: dodge}, {kind: sense, sense: darkvision, feet: 60}, {kind: modifier, to: initiative, value: 4}, {kind: modifier, to: cmd, value: -1}]}
  features:
    - {name: {en: Shock, fr: Décharge}, type: weapon, notes: {en: "Several together shock all within 20 ft. every 1d4 rounds: 2d8 each, to 12d8; Reflex DC 10 + their number halves.", fr: "À plusieurs, ils foudroient tout à 6 m tous les 1d4 rounds : 2d8 chacun, jusqu’à 12d8 ; Réflexes DD 10 + leur nombre pour moitié."}, automated: false, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {touch: true}, effects: [{kind: damage, amount: 2d8, type: electricity}]}]}
    - {name: {en: Feed on Fear, fr: Festin de peur}, type: ability, nature: su, traits: [{kind: whenNear, feet: 15, whom: [self:dying|self:shaken|self:cowering], effects: [{kind: heal, amount: 5}]}]}
    - {name: {en: Natural Invisibility, fr: Invisibilité naturelle}, type: ability, nature: ex, actions: [{nature: ex, activation: move, range: {type: personal}, when: ["!self:invisible"], effects: [{kind: condition, id: invisible, endsOn: [attack]}]}, {id: resume, name: {en: Glow again, fr: Luire de nouveau}, nature: ex, activation: move, range: {type: personal}, when: [self:invisible], effects: [{kind: end, names: [naturalInvisibility]}]}]}
    - {name: {en: Immunity to Magic, fr: Immunité contre la magie}, type: ability, notes: {en: Magic missile and maze work on it., fr: Projectile magique et dédale l’affectent.}, automated: false, nature: ex, traits: [{kind: immunity, to: [magic]}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f5
    - {name: {en: Dodge, fr: Esquive}, type: feat}
    - *f6
    - *f1
- name: {en: Winter Wolf, fr: Loup arctique}
  alignment: neutral evil
  profile: {type: magicalBeast, subtypes: [cold], size: large, abilities: {str: 20, dex: 13, con: 18, int: 9, wis: 13}, hitDice: 6, hitPoints: 33, baseAttack: 6, saves: {fort: 5, ref: 5, will: 2}, skills: {perception: 10, stealth: 7, survival: 4}, speeds: {land: 50}, challenge: 5, traits: [{kind: modifier, to: ac, value: 7, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}, {kind: vulnerability, type: fire}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}, {kind: damage, amount: 1d6, type: cold}, {kind: trip}]}]}
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, cold], area: {shape: cone, feet: 15}, save: {type: ref, dc: 13+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 6d6, type: cold}]}]}
    - &f8 {name: {en: Trip, fr: Croc-en-jambe}, type: ability}
    - *f6
    - {from: feat.run}
    - *f7
- name: {en: Wolf, fr: Loup}
  alignment: neutral
  profile: {type: animal, abilities: {str: 13, dex: 15, con: 15, int: 2, wis: 12, cha: 6}, hitDice: 2, hitPoints: 9, baseAttack: 1, saves: {fort: 3, ref: 3, will: 0}, skills: {perception: 7, stealth: 4, survival: 0}, speeds: {land: 50}, challenge: 1, traits: [{kind: modifier, to: ac, value: 2, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: trip}]}]}
    - *f8
    - *f7
- name: {en: Wolverine, fr: Glouton}
  alignment: neutral
  profile: {type: animal, abilities: {str: 15, dex: 15, con: 15, int: 2, wis: 12}, hitDice: 3, hitPoints: 16, baseAttack: 2, saves: {fort: 3, ref: 3, will: 1}, skills: {perception: 9, climb: 8}, speeds: {land: 30, burrow: 10, climb: 10}, challenge: 2, traits: [{kind: modifier, to: ac, value: 2, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "2 claws, bite", fr: "2 griffes, morsure"}, activation: full, routine: [{feature: claw}, {feature: claw}, {feature: bite}]}]}
    - {name: {en: Rage, fr: Rage}, type: ability, nature: ex, traits: [{kind: berserk}], actions: [{when: [self:running:provoked], nature: ex, activation: free, range: {type: personal}, effects: [{kind: rage, traits: [{kind: modifier, to: str, value: 4}, {kind: modifier, to: con, value: 4}, {kind: modifier, to: ac, value: -2}]}]}]}
    - *f7
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
- name: {en: Wood Golem, fr: Golem de bois}
  alignment: neutral
  profile: {type: construct, abilities: {str: 18, dex: 17, con: null, int: null, wis: 17, cha: 1}, hitDice: 8, hitPoints: 64, baseAttack: 8, saves: {fort: 2, ref: 2, will: 2}, skills: {perception: -3}, challenge: 6, traits: [{kind: modifier, to: ac, value: 6, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: vulnerability, type: fire}, {kind: damageReduction, amount: 5, bypass: [[adamantine]]}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 slams, fr: 2 coups}, activation: full, routine: [{feature: slam}, {feature: slam}]}]}
    - {name: {en: Splintering, fr: Éclats}, type: ability, nature: su, actions: [{nature: su, activation: free, range: {type: personal}, area: {shape: burst, feet: 20}, save: {type: ref, dc: 14+@con, onSuccess: half}, recharge: 1d4+1 rounds, effects: [{kind: damage, amount: 6d6, type: slashing}]}]}
    - {name: {en: Immunity to Magic, fr: Immunité contre la magie}, type: ability, notes: {en: "A few spells slow, harm or heal it all the same.", fr: "Quelques sorts le ralentissent, le blessent ou le soignent malgré tout."}, automated: false, nature: ex, traits: [{kind: immunity, to: [magic]}]}
- name: {en: Woolly Rhinoceros, fr: Rhinocéros laineux}
  alignment: neutral
  profile: {type: animal, size: large, abilities: {str: 28, con: 21, int: 2, wis: 13, cha: 3}, hitDice: 8, hitPoints: 36, baseAttack: 6, saves: {fort: 8, ref: 6, will: 2}, skills: {perception: 14}, challenge: 6, traits: [{kind: modifier, to: ac, value: 10, type: natural}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Gore, fr: Corne}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d8, type: piercing, strength: 1.5, when: ["!charge"]}, {kind: damage, amount: 4d8+18, type: piercing, when: [charge]}]}]}
    - {name: {en: Powerful charge, fr: Charge puissante}, type: ability}
    - {name: {en: Trample, fr: Piétinement}, type: ability, actions: [{nature: ex, activation: full, affects: ["@foe.size<=@size-1"], save: {type: ref, dc: 14+@str, onSuccess: half}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1.5}]}]}
    - {from: feat.diehard}
    - {from: feat.endurance}
    - {name: {en: Great Fortitude, fr: Vigueur surhumaine}, type: feat}
    - *f7
- name: {en: Worg, fr: Worg}
  alignment: neutral evil
  profile: {type: magicalBeast, abilities: {str: 17, dex: 15, con: 13, int: 6, wis: 14}, hitDice: 4, hitPoints: 22, baseAttack: 4, saves: {fort: 4, ref: 4, will: 1}, skills: {perception: 9, stealth: 7, survival: 3}, speeds: {land: 50}, challenge: 2, traits: [{kind: modifier, to: ac, value: 2, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}, {kind: trip}]}]}
    - *f8
    - {from: feat.run}
    - *f7
- name: {en: Wyvern, fr: Vouivre (Wyverne)}
  alignment: neutral
  profile: {type: dragon, size: large, abilities: {str: 19, dex: 12, con: 18, int: 7, wis: 12, cha: 9}, hitDice: 7, hitPoints: 45, baseAttack: 7, saves: {fort: 5, ref: 5, will: 7}, skills: {perception: 17, fly: 6, senseMotive: 10, stealth: 10}, speeds: {land: 20, fly: 60}, challenge: 6, traits: [{kind: modifier, to: ac, value: 9, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}, {kind: immunity, to: [sleep]}, {kind: immunity, to: [paralysis]}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Sting, fr: Dard}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: piercing, strength: 1}, {kind: affliction, name: {en: Poison, fr: Poison}, dc: 13+@con, every: 1 round, times: 6, cure: 2, effects: [{kind: abilityDamage, ability: con, amount: 1d4}]}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: grab}]}]}
    - {name: {en: Wing, fr: Aile}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Sting, bite, 2 wings", fr: "Dard, morsure, 2 ailes"}, activation: full, routine: [{feature: sting}, {feature: bite}, {feature: wing}, {feature: wing}]}]}
    - {name: {en: Rake, fr: Pattes arrière}, type: ability, traits: [{kind: quality, id: rake}], actions: [{when: [self:grappled], activation: free, range: {type: reach}, maxTargets: 1, shots: 2, attack: {ability: str}, effects: [{kind: damage, amount: 1d6, type: slashing, strength: 1}]}]}
    - *f9
    - {name: {en: Grab, fr: Étreinte}, type: ability}
    - {from: feat.flybyAttack}
    - *f6
    - {name: {en: Iron Will, fr: Volonté de fer}, type: feat}
    - *f7
