# The names that the French rules give.
names:
  Aasimar, 1st-Level Warrior: Aasimar, homme d’armes de niveau 1
  Aboleth: Aboleth
  Achaierai: Achaïeraï
  Adult Arrowhawk: Arrawak adulte
  Air Elemental, Greater: Élémentaire de l’Air, noble
  Air Elemental, Huge: Élémentaire de l’Air, taille TG
  Air Elemental, Large: Élémentaire de l’Air, taille G
  Air Elemental, Medium: Élémentaire de l’Air, taille M
  Air Elemental, Small: Élémentaire de l’Air, taille P
  Allip: Allip
  Androsphinx: Androsphinx
  Angel, Astral Deva: Ange, déva astral
  Angel, Planetar: Ange, planétar
  Angel, Solar: Ange, solar
  Animated Object, Colossal: Objet animé, taille C
  Animated Object, Gargantuan: Objet animé, taille Gig
  Animated Object, Huge: Objet animé, taille TG
  Animated Object, Large: Objet animé, taille G
  Animated Object, Medium: Objet animé, taille M
  Animated Object, Small: Objet animé, taille P
  Animated Object, Tiny: Objet animé, taille TP
  Ankheg: Ankheg
  Annis: Annis
  Ape: Gorille
  Aranea: Arachnéa
  Assassin Vine: Liane chasseresse
  Athach: Ath-atch
  Average Salamander: Salamandre commune
  Avoral: Avoral
  Babau: Babau
  Baboon: Babouin
  Badger: Blaireau
  Baleen Whale: Baleine
  Balor: Balor
  Barbed Devil (Hamatula): Diable barbelé (hamatula)
  Barghest: Barghest
  Basilisk: Basilic
  Bat: Chauve-souris
  Bat Swarm: Nuée de chauves-souris
  Bear, Black: Ours noir
  Bear, Brown: Ours brun
  Bear, Polar: Ours polaire
  Bearded Devil (Barbazu): Diable barbu (barbazu)
  Bebilith: Bébilith
  Behir: Béhir
  Belker: Fumigon
  Bison: Bison
  Black Pudding: Pouding noir
  Blink Dog: Chien esquiveur
  Boar: Sanglier
  Bodak: Bodak
  Bone Devil (Osyluth): Diable osseux (osyluth)
  Bralani: Bralani
  Bugbear: Gobelours
  Bulette: Bulette
  Cachalot Whale: Cachalot
  Camel: Chameau
  Cat: Chat
  Centaur: Centaure
  Centipede Swarm: Nuée de mille-pattes
  Chain Devil (Kyton): Diable à chaînes (kyton)
  Chaos Beast: Chaosien
  Chimera: Chimère
  Choker: Étrangleur
  Chuul: Cthuul
  Clay Golem: Golem d’argile
  Cloaker: Manteleur
  Cloud Giant: Géant des nuages
  Cloud Giant Skeleton: Géant des nuages squelette
  Cockatrice: Cockatrice
  Constrictor Snake: Serpent constricteur
  Constrictor Snake, Giant: Serpent constricteur géant
  Couatl: Couatl
  Criosphinx: Criocéphale
  Crocodile: Crocodile
  Crocodile, Giant: Crocodile géant
  Crysmal: Crysmal
  Dark Naga: Naga ténébreux
  Darkmantle: Mante obscure
  Deinonychus: Deinonychus
  Delver: Foreur
  Derro: Derro
  Destrachan: Destrakhan
  Devourer: Dévoreur d’âme
  Digester: Sécréteur
  Dire Ape: Gorille sanguinaire
  Dire Badger: Blaireau sanguinaire
  Dire Bat: Chauve-souris sanguinaire
  Dire Bear: Ours sanguinaire
  Dire Boar: Sanglier sanguinaire
  Dire Lion: Lion sanguinaire
  Dire Rat: Rat sanguinaire
  Dire Shark: Requin sanguinaire
  Dire Tiger: Tigre sanguinaire
  Dire Weasel: Belette sanguinaire
  Dire Wolf: Loup sanguinaire
  Dire Wolverine: Glouton sanguinaire
  Djinni: Djinn
  Dog: Chien
  Dog, Riding: Chien de selle
  Donkey: Âne
  Doppelganger: Doppelganger
  Dragon Turtle: Dragon-tortue
  Dragonne: Dragonne
  Dread Wraith: Âme-en-peine vénérable
  Dretch: Dretch
  Drider: Drider
  Drow, 1st-Level Warrior: Drow, homme d’armes de niveau 1
  Dryad: Dryade
  Duergar, 1st-Level Warrior: Duergar, homme d’armes de niveau 1
  Dwarf, 1st-Level Warrior: Nain, homme d’armes de niveau 1
  Eagle: Aigle
  Earth Elemental, Greater: Élémentaire de la Terre, noble
  Earth Elemental, Huge: Élémentaire de la Terre, taille TG
  Earth Elemental, Large: Élémentaire de la Terre, taille G
  Earth Elemental, Medium: Élémentaire de la Terre, taille M
  Earth Elemental, Small: Élémentaire de la Terre, taille P
  Efreeti: Éfrit
  Eight-Headed Hydra: Hydre, huit têtes
  Elasmosaurus: Élasmosaure
  Elder Arrowhawk: Arrawak ancien
  Elder Tojanida: Tojanida, ancien
  Elder Xorn: Grand xorn
  Elephant: Éléphant
  Elf, 1st-Level Warrior: Elfe, homme d’armes de niveau 1
  Erinyes: Érinye
  Ethereal Filcher: Chapardeur éthéré
  Ethereal Marauder: Maraudeur éthéré
  Ettercap: Ettercap
  Ettin: Ettin
  Fire Elemental, Huge: Élémentaire du Feu, taille TG
  Fire Elemental, Large: Élémentaire du Feu, taille G
  Fire Elemental, Medium: Élémentaire du Feu, taille M
  Fire Elemental, Small: Élémentaire du Feu, taille P
  Fire Giant: Géant du feu
  Five-Headed Hydra: Hydre, cinq têtes
  Flamebrother Salamander: Flamion
  Flesh Golem: Golem de chair
  Formian Myrmarch: Myrmarque formien
  Formian Queen: Reine formienne
  Formian Taskmaster: Contremaître formien
  Formian Warrior: Soldat formien
  Formian Worker: Ouvrier formien
  Frost Giant: Géant du givre
  Frost Worm: Ver des glaces
  Gargoyle: Gargouille
  Gelatinous Cube: Cube gélatineux
  Ghaele: Ghaele
  Ghoul: Goule
  Giant Ant, Queen: Fourmi géante, reine
  Giant Ant, Soldier: Fourmi géante, soldat
  Giant Ant, Worker: Fourmi géante, ouvrière
  Giant Bee: Abeille géante
  Giant Bombardier Beetle: Scarabée géant
  Giant Fire Beetle: Punaise de feu géante
  Giant Praying Mantis: Mante religieuse géante
  Giant Stag Beetle: Charançon géant
  Giant Wasp: Guêpe géante
  Gibbering Mouther: Babélien
  Girallon: Girallon
  Glabrezu: Glabrezu
  Gnoll: Gnoll
  Gnome, 1st-Level Warrior: Gnome, homme d’armes de niveau 1
  Goblin, 1st-Level Warrior: Gobelin, homme d’armes de niveau 1
  Gorgon: Gorgone
  Gray Ooze: Vase grise
  Gray Render: Ravageur gris
  Gray Render Zombie: Zombi ravageur gris
  Greater Barghest: Barghest noble
  Greater Shadow: Ombre, Ombre supérieure
  Green Hag: Guenaude verte
  Grick: Grick
  Griffon: Griffon
  Grig: Grig
  Grimlock: Torve
  Guardian Naga: Naga gardien
  Gynosphinx: Sphinge
  Halfling, 1st-Level Warrior: Halfelin, homme d’armes de niveau 1
  Harpy: Harpie
  Hawk: Faucon
  Hellcat (Bezekira): Chat d’enfer (bazorka)
  Hellhound: Molosse satanique
  Hellwasp Swarm: Nuée de guêpes infernales
  Hezrou: Hezrou
  Hieracosphinx: Hiéracosphinx
  Hill Giant: Géant des collines
  Hill Giant Dire Wereboar Dire Boar Form: Sanglier-garou sanguinaire géant des collines, Forme de sanglier-sanguinaire
  Hill Giant Dire Wereboar Giant Form: Sanglier-garou sanguinaire géant des collines, Forme de géant
  Hippogriff: Hippogriffe
  Hobgoblin, 1st-Level Warrior: Hobgobelin, homme d’armes de niveau 1
  Homunculus: Homoncule
  Horned Devil (Cornugon): Diable cornu (cornugon)
  Horse, Heavy: Cheval lourd
  Horse, Light: Cheval léger
  Hound Archon: Archon canin
  Howler: Hurleur
  Human Commoner Zombie: Zombi homme du peuple humain
  Hyena: Hyène
  Ice Devil (Gelugon): Diable gelé (gélugon)
  Ice Mephit: Méphite gelé
  Imp: Diablotin
  Intellect Devourer: Dévoreur d'intellect
  Invisible Stalker: Traqueur invisible
  Iron Golem: Golem de fer
  Janni: Jann
  Juvenile Arrowhawk: Petit arrawak
  Juvenile Tojanida: Tojanida, jeune
  Kobold Zombie: Zombi kobold
  Kobold, 1st-Level Warrior: Kobold, homme d’armes de niveau 1
  Kolyarut: Kolyarut
  Kraken: Kraken
  Krenshar: Krenshar
  Lamia: Lamie
  Lammasu: Lammasu
  Lemure: Lémure
  Leonal: Léonal
  Lillend: Lilende
  Lion: Lion
  Lizard: Lézard
  Lizard, Monitor: Lézard carnivore (varan)
  Lizardfolk: Homme-lézard
  Locust Swarm: Nuée de criquets
  Magmin: Magmatique
  Manta Ray: Raie manta
  Manticore: Manticore
  Marilith: Marilith
  Marut: Marut
  Medusa: Méduse
  Megaraptor: Mégaraptor
  Merfolk, 1st-Level Warrior: Homme-poisson, hommes d’armes de niveau 1
  Mimic: Mimique
  Minor Xorn: Petit xorn
  Minotaur: Minotaure
  Minotaur Zombie: Zombi minotaure
  Mohrg: Mohrg
  Monkey: Singe
  Monstrous Centipede, Colossal: Mille-pattes monstrueux, colossal
  Monstrous Centipede, Gargantuan: Mille-pattes monstrueux, gigantesque
  Monstrous Centipede, Large: Mille-pattes monstrueux, grand
  Monstrous Centipede, Medium: Mille-pattes monstrueux, moyen
  Monstrous Centipede, Small: Mille-pattes monstrueux, petit
  Monstrous Centipede, Tiny: Mille-pattes monstrueux, très petit
  Monstrous Scorpion, Gargantuan: Scorpion monstrueux, gigantesque
  Monstrous Scorpion, Medium: Scorpion monstrueux, moyen
  Monstrous Scorpion, Small: Scorpion monstrueux, petit
  Monstrous Scorpion, Tiny: Scorpion monstrueux, très petit
  Monstrous Spider, Colossal: Araignée monstrueuse, colossale
  Monstrous Spider, Gargantuan: Araignée monstrueuse, gigantesque
  Monstrous Spider, Huge: Araignée monstrueuse, très grande
  Monstrous Spider, Medium: Araignée monstrueuse, moyenne
  Monstrous Spider, Small: Araignée monstrueuse, petite
  Monstrous Spider, Tiny: Araignée monstrueuse, très petite
  Mule: Mulet
  Mummy: Momie
  Nalfeshnee: Nalfeshnie
  Neothelid: Néothélide
  Night Hag: Tormante
  Nightcrawler: Ténébreux rampant
  Nightmare: Destrier noir
  Nightwalker: Ténébreux bipède
  Nightwing: Ténébreux ailé
  Nine-Headed Hydra: Hydre, neuf têtes
  Nixie: Nixe
  Noble Salamander: Salamandre noble
  Nymph: Nymphe
  Ochre Jelly: Gelée ocre
  Octopus: Pieuvre
  Octopus, Giant: Pieuvre géante
  Ogre: Ogre
  Ogre Mage: Ogre mage
  Ogre Zombie: Zombi ogre
  Orc, 1st-Level Warrior: Orque, homme d’armes de niveau 1
  Orca: Orque épaulard
  Otyugh: Otyugh
  Owl: Chouette
  Owlbear: Ours-hibou
  Pegasus: Pégase
  Phantom Fungus: Thallophyte spectrale
  Phase Spider: Araignée de phase
  Phasm: Plasme
  Pit Fiend: Diantrefosse
  Pixie: Pixie
  Pony: Poney
  Pony, War: Poney de guerre
  Porpoise: Marsouin
  Pseudodragon: Pseudo-dragon
  Purple Worm: Ver pourpre
  Quasit: Quasit
  Rakshasa: Rakshasa
  Rast: Rhast
  Rat: Rat
  Rat Swarm: Nuée, de rats
  Raven: Corbeau
  Ravid: Ravid
  Remorhaz: Remorhaz
  Retriever: Horreur chasseresse
  Rhinoceros: Rhinocéros
  Roc: Rukh
  Roper: Enlaceur
  Rust Monster: Oxydeur
  Sahuagin: Sahuagin
  Satyr: Satyre
  Sea Cat: Félin marin
  Sea Hag: Guenaude marine
  Seven-Headed Hydra: Hydre, sept têtes
  Shadow: Ombre
  Shadow Mastiff: Molosse d’ombre
  Shambling Mound: Tertre errant
  Shark, Huge: Requin, très grand taille
  Shark, Large: Requin, grande taille
  Shark, Medium: Requin, taille moyenne
  Shield Guardian: Garde animé
  Shocker Lizard: Lézard voltaïque
  Shrieker: Criard
  Six-Headed Hydra: Hydre, six têtes
  Skum: Amphibe
  Snake, Large Viper: Serpent venimeux, grand
  Snake, Medium Viper: Serpent venimeux, taille moyenne
  Snake, Small Viper: Serpent venimeux, petit
  Snake, Tiny Viper: Serpent venimeux, très petit
  Spectre: Spectre
  Spider Eater: Arachnophage
  Spider Swarm: Nuée d’araignées
  Spirit Naga: Naga corrupteur
  Squid: Calmar
  Squid, Giant: Calmar géant
  Stirge: Strige
  Stone Giant: Géant des pierres
  Stone Golem: Golem de pierre
  Storm Giant: Géant des tempêtes
  Succubus: Succube
  Svirfneblin, 1st-Level Warrior: Svirfnebelin, homme d’armes de niveau 1
  Tarrasque: Tarasque
  Ten-Headed Hydra: Hydre, dix têtes
  Tendriculos: Tendriculaire
  Thoqqua: Thoqqua
  Tiefling, 1st-Level Warrior: Tieffelin, homme d’armes de niveau 1
  Tiger: Tigre
  Titan: Titan
  Toad: Crapaud
  Treant: Sylvanien
  Triceratops: Tricératops
  Triton: Triton
  Troglodyte: Troglodyte
  Troglodyte Zombie: Zombi troglodyte
  Troll: Troll
  Troll Skeleton: Troll squelette
  Trumpet Archon: Archon messager
  Tyrannosaurus: Tyrannosaure
  Unicorn: Licorne
  Vampire Spawn: Vampirien
  Vargouille: Vargouille
  Violet Fungus: Thallophyte violette
  Vrock: Vrock
  Warhorse, Heavy: Cheval de guerre lourd (ou destrier lourd)
  Warhorse, Light: Cheval de guerre léger (ou destrier léger)
  Water Elemental, Elder: Élémentaire de l’Eau, seigneur
  Water Elemental, Huge: Élémentaire de l’Eau, taille TG
  Water Elemental, Large: Élémentaire de l’Eau, taille G
  Water Elemental, Medium: Élémentaire de l’Eau, taille M
  Water Elemental, Small: Élémentaire de l’Eau, taille P
  Water Naga: Naga aquatique
  Weasel: Belette
  Werebear, Human Form: Ours-garou, forme humaine
  Wereboar, Human Form: Sanglier-garou, forme humaine
  Wererat, Dire Rat Form: Rat-garou, forme animale (rat sanguinaire)
  Wererat, Human Form: Rat-garou, forme humaine
  Wererat, Hybrid Form: Rat-garou, forme hybride
  Weretiger, Human Form: Tigre-garou, forme humaine
  Werewolf, Human Form: Loup-garou, forme humaine
  Wight: Nécrophage
  Will-O’-Wisp: Feu follet
  Winter Wolf: Loup arctique
  Wolf: Loup
  Wolverine: Glouton
  Worg: Worg
  Wraith: Âme-en-peine
  Wyvern: Wiverne
  Wyvern Zombie: Zombi wiverne
  Xill: Xill
  Yeth Hound: Chien de Yeth
  Young Adult Red Dragon Skeleton: Jeune dragon rouge adulte squelette
  Yrthak: Yrthak
  Zelekhut: Zelekhut
  Ability Focus: Attaque spéciale renforcée
  Alertness: Vigilance
  Awesome Blow: Coup fabuleux
  Banded mail: Crevice
  Bastard Sword: Épée bâtarde
  Bastard sword: Épée bâtarde
  Battleaxe: Hache d’armes
  Blind-Fight: Combat en aveugle
  Blind-fight: Combat en aveugle
  Blindsense: Perception aveugle
  Breastplate: Cuirasse
  Breath Weapon: Souffle
  Breath weapon: Souffle
  Buckler: Targe
  Burn: Combustion
  Chain shirt: Chemise de mailles
  Chainmail: Cotte de mailles
  Change Shape: Changement de forme
  Cleave: Enchaînement
  Club: Gourdin
  Combat Casting: Magie de guerre
  Combat Expertise: Expertise du combat
  Combat Reflexes: Attaques réflexes
  Command Undead: Contrôle des morts-vivants
  Composite longbow: Arc long composite
  Dagger: Dague
  Diehard: Dur à cuire
  Disease: Maladie
  Distraction: Distraction
  Drag: Entraînement
  Dwarven waraxe: Hache de guerre naine
  Empower Spell: Extension d’effet
  Empower Spell-Like Ability: Extension de pouvoir magique
  Endurance: Endurance
  Eschew Materials: Dispense de composantes matérielles
  Evasion: Esquive totale
  Exotic Weapon Proficiency: Maniement d’une arme exotique
  Extend Spell: Extension de durée
  Falchion: Cimeterre à deux mains
  Fear: Terreur
  Fly: Vol
  Flyby Attack: Attaque en vol
  Glaive: Coutille
  Great Cleave: Succession d’enchaînements
  Great Fortitude: Vigueur surhumaine
  Greataxe: Grande hache
  Greatclub: Massue
  Greatsword: Épée à deux mains
  Hand crossbow: Arbalète de poing
  Heal: Premiers secours
  Heavy crossbow: Arbalète lourde
  Heavy pick: Pic de guerre lourd
  Heavy shield: Écu
  Heavy steel shield: Écu en acier
  Hide: Discrétion
  Hover: Vol stationnaire
  Improved Bull Rush: Science de la bousculade
  Improved Counterspell: Science du contresort
  Improved Critical: Science du critique
  Improved Disarm: Science du désarmement
  Improved Grapple: Science de la lutte
  Improved Initiative: Science de l’initiative
  Improved Natural Armor: Armure naturelle supérieure
  Improved Natural Attack: Arme naturelle supérieure
  Improved Overrun: Science du renversement
  Improved Sunder: Science de la destruction
  Improved Trip: Science du croc-en-jambe
  Improved Two-Weapon Fighting: Science du combat à deux armes
  Iron Will: Volonté de fer
  Javelin: Javeline
  Leadership: Prestige
  Leather: Armure de cuir
  Light crossbow: Arbalète légère
  Light shield: Rondache
  Light wooden shield: Rondache en bois
  Lightning Reflexes: Réflexes surhumains
  Listen: Perception auditive
  Longbow: Arc long
  Longsword: Épée longue
  Manyshot: Feu nourri
  Maximize Spell: Quintessence des sorts
  Mobility: Souplesse du serpent
  Morningstar: Morgenstern
  Mounted Combat: Combat monté
  Multiattack: Attaques multiples
  Multiweapon Fighting: Combat à plusieurs armes
  Paralysis: Paralysie
  Persuasive: Persuasion
  Point Blank Shot: Tir à bout portant
  Poison: Poison
  Pounce: Bond
  Power Attack: Attaque en puissance
  Precise Shot: Tir de précision
  Quick Draw: Arme en main
  Quicken Spell-Like Ability: Pouvoir magique rapide
  Rage: Rage de berserker
  Rake: Pattes arrière
  Rapid Shot: Tir rapide
  Rapier: Rapière
  Rend: Éventration
  Repeating light crossbow: Arbalète légère à répétition
  Resistance: Résistance
  Ride-By Attack: Attaque au galop
  Run: Course
  Scale mail: Armure d’écailles
  Scimitar: Cimeterre
  Scribe Scroll: Écriture de parchemins
  Short sword: Épée courte
  Shortbow: Arc court
  Shot on the Run: Tir en mouvement
  Skill Focus: Talent
  Sling: Fronde
  Snatch: Capture
  Sneak Attack: Attaque sournoise
  Spear: Lance
  Spell Focus: École renforcée
  Spell-Like Abilities: Pouvoirs magiques
  Spiked chain: Chaîne cloutée
  Spirited Charge: Charge dévastatrice
  Spring Attack: Attaque éclair
  Stealthy: Discret
  Studded leather: Armure de cuir cloutée
  Suggestion: Suggestion
  Survival: Survie
  Telepathy: Télépathie
  Throwing axe: Hache de lancer
  Toughness: Robustesse
  Track: Pistage
  Trample: Piétinement
  Trap Sense: Sens des pièges
  Trident: Trident
  Trip: Croc-en-jambe
  Turn undead: Renvoi des morts-vivants
  Two-Weapon Fighting: Combat à deux armes
  Uncanny Dodge: Esquive instinctive
  Warhammer: Marteau de guerre
  Weapon Finesse: Attaque en finesse
  Weapon Focus: Arme de prédilection
  Weapon Specialization: Spécialisation martiale
  Whirlwind: Tourbillon
  Wingover: Virage sur l’aile
