# The names that the French rules give.
names:
  Aasimar: Aasimar
  Aboleth: Aboleth
  Adult Black Dragon: Dragon noir adulte
  Adult Blue Dragon: Dragon bleu adulte
  Adult Brass Dragon: Dragon d'airain adulte
  Adult Bronze Dragon: Dragon de bronze adulte
  Adult Copper Dragon: Dragon de cuivre adulte
  Adult Gold Dragon: Dragon d'or adulte
  Adult Green Dragon: Dragon vert adulte
  Adult Red Dragon: Dragon rouge adulte
  Adult Silver Dragon: Dragon d'argent adulte
  Adult White Dragon: Dragon blanc adulte
  Ancient Black Dragon: Dragon noir vénérable
  Ancient Blue Dragon: Dragon bleu vénérable
  Ancient Brass Dragon: Dragon d'airain vénérable
  Ancient Bronze Dragon: Dragon de bronze vénérable
  Ancient Copper Dragon: Dragon de cuivre vénérable
  Ancient Gold Dragon: Dragon d'or vénérable
  Ancient Green Dragon: Dragon vert vénérable
  Ancient Red Dragon: Dragon rouge vénérable
  Ancient Silver Dragon: Dragon d'argent vénérable
  Ancient White Dragon: Dragon blanc vénérable
  Ankheg: Ankheg
  Ankylosaurus: Ankylosaure
  Army Ant Swarm: Nuée de fourmis soldats
  Assassin Vine: Liane meurtrière
  Astral Deva: Déva astral
  Aurochs: Auroch
  Babau: Babau
  Balor: Balor
  Barbed Devil (Hamatula): Diable barbelé (Hamatula)
  Barghest: Barghest
  Basidirond: Basidirond
  Basilisk: Basilic
  Bat: Chauve-souris
  Bat Swarm: Nuée de chauves-souris
  Bearded Devil (Barbazu): Diable barbu (Barbazu)
  Bebilith: Bébilith
  Behir: Béhir
  Bison: Bison
  Black Pudding: Pouding noir
  Boar: Sanglier
  Boggard: Bourbiérin
  Bone Devil (Osyluth): Diable osseux (Osyluth)
  Brachiosaurus: Brachiosaure
  Bralani: Bralani
  Bugbear: Gobelours
  Bulette: Bulette
  Cat: Chat
  Cauchemar: Cauchemar
  Cave Fisher: Pêcheur des grottes
  Centaur: Centaure
  Centipede Swarm: Nuée de mille-pattes
  Cheetah: Guépard
  Chimera: Chimère
  Choker: Étrangleur
  Chuul: Chuul
  Clay Golem: Golem d'argile
  Cloaker: Manteleur
  Cloud Giant: Géant des nuages
  Cockatrice: Cockatrice
  Constrictor Snake: Serpent constricteur
  Couatl: Couatl
  Crab Swarm: Nuée de crabes
  Crag Linnorm: Linnorm des falaises
  Crocodile: Crocodile
  Cyclops: Cyclope
  Dark Creeper: Fureteur obscur
  Dark Naga: Naga ténébreux
  Dark Stalker: Traqueur obscur
  Darkmantle: Mante obscure
  Deinonychus: Déinonychus
  Derro: Derro
  Devourer: Dévoreur
  Dire Ape (Gigantopithecus): Gorille sanguinaire
  Dire Bat: Chauve-souris sanguinaire
  Dire Bear (Cave Bear): Ours sanguinaire (Ours des cavernes)
  Dire Boar (Daeodon): Sanglier sanguinaire (Dæodon)
  Dire Crocodile: Crocodile sanguinaire
  Dire Hyena (Hyaenodon): Hyène sanguinaire (Hyænodon)
  Dire Lion (Spotted Lion): Lion sanguinaire
  Dire Rat: Rat sanguinaire
  Dire Shark (Megalodon): Requin sanguinaire (Mégalodon)
  Dire Tiger (Smilodon): Tigre sanguinaire (Smilodon)
  Dire Wolf: Loup sanguinaire
  Dire Wolverine: Glouton sanguinaire (Palaeonictis)
  Djinni: Djinn
  Dog: Chien
  Dolphin: Dauphin
  Doppelganger: Doppelganger
  Dracolisk: Dracolisque
  Dragon Turtle: Dragon-tortue
  Dretch: Dretch
  Drider: Drider
  Drow: Drow
  Drow Noble: Drow noble
  Dryad: Dryade
  Duergar: Duergar (ou Nain Gris)
  Eagle: Aigle
  Efreeti: Efrit
  Elasmosaurus: Élasmosaure
  Elder Air Elemental: Seigneur élémentaire de l'Air
  Elder Earth Elemental: Seigneur élémentaire de la Terre
  Elder Fire Elemental: Seigneur élémentaire du Feu
  Elder Water Elemental: Seigneur élémentaire de l'Eau
  Electric Eel: Anguille électrique
  Elephant: Éléphant
  Erinyes: Érinye
  Ettercap: Ettercap
  Ettin: Ettin
  Fire Beetle: Punaise de feu
  Fire Giant: Géant du feu
  Flesh Golem: Golem de chair
  Froghemoth: Froghémoth
  Frost Giant: Géant, Géant du froid
  Gargoyle: Gargouille
  Gelatinous Cube: Cube gélatineux
  Ghaele: Ghaéle
  Ghost: Fantôme
  Ghoul: Goule
  Giant Ant: Fourmi géante
  Giant Centipede: Mille-pattes géant
  Giant Crab: Crabe géant
  Giant Eagle: Aigle géant
  Giant Flytrap: Attrape-mouches géant
  Giant Frilled Lizard: Lézard à collerette géant
  Giant Frog: Grenouille géante
  Giant Leech: Sangsue géante
  Giant Mantis: Mante géante
  Giant Moray Eel: Murène géante
  Giant Octopus: Pieuvre géante
  Giant Scorpion: Scorpion géant
  Giant Slug: Limace géante
  Giant Spider: Araignée géante
  Giant Squid: Calmar géant
  Giant Stag Beetle: Charançon géant
  Giant Wasp: Guêpe géante
  Gibbering Mouther: Babélien
  Girallon: Girallon
  Glabrezu: Glabrezu
  Gnoll: Gnoll
  Goblin: Gobelin
  Goblin Dog: Chien gobelin
  Gorgon: Gorgone
  Gorilla: Gorille
  Gray Ooze: Vase grise
  Greater Air Elemental: Élémentaire de l'Air noble
  Greater Barghest: Barghest noble
  Greater Earth Elemental: Élémentaire de la Terre noble
  Greater Fire Elemental: Élémentaire du Feu noble
  Greater Shadow: Ombre supérieure
  Greater Water Elemental: Élémentaire de l'Eau noble
  Green Hag: Guenaude verte
  Griffon: Griffon
  Grizzly Bear: Grizzly
  Guardian Naga: Naga gardien
  Half-Celestial Unicorn: Licorne demi-céleste
  Half-Fiend Minotaur: Minotaure demi-fiélon
  Harpy: Harpie
  Hawk: Faucon
  Hell Hound: Molosse infernal
  Hezrou: Hezrou
  Hill Giant: Géant des collines
  Hobgoblin: Hobgobelin
  Homunculus: Homoncule
  Horned Devil (Cornugon): Diable, Diable cornu (ou Cornugon)
  Horse: Cheval
  Hound Archon: Archon canin
  Huge Air Elemental: Élémentaire de l'Air de taille TG
  Huge Earth Elemental: Élémentaire de la Terre de taille TG
  Huge Fire Elemental: Élémentaire du Feu de taille TG
  Huge Water Elemental: Élémentaire de l'Eau de taille TG
  Human Skeleton: Squelette humain
  Human Zombie: Zombi humain
  Hydra: Hydre
  Hyena: Hyène
  Ice Devil (Gelugon): Diable des glaces (Gelugon)
  Ice Golem: Golem de glace
  Ice Linnorm: Linnorm des glaces
  Imp: Diablotin
  Intellect Devourer: Dévoreur d'intellect
  Invisible Stalker: Traqueur invisible
  Iron Cobra: Cobra de fer
  Iron Golem: Golem de fer
  Janni: Jann
  Kobold: Kobold
  Kraken: Kraken
  Kyton: Kyton (ou Évangéliste)
  Lamia: Lamie
  Lantern Archon: Archon lumineux
  Large Air Elemental: Élémentaire de l'Air de taille G
  Large Earth Elemental: Élémentaire de la Terre de taille G
  Large Fire Elemental: Élémentaire du Feu de taille G
  Large Water Elemental: Élémentaire de l'Eau de taille G
  Leech Swarm: Nuée de sangsue
  Lemure: Lémure
  Leopard: Léopard
  Lich: Liche
  Lillend: Lillende
  Lion: Lion
  Lizard: Lézard
  Lizardfolk: Homme-lézard
  Manticore: Manticore
  Marid: Marid
  Marilith: Marilith
  Mastodon: Mastodonte
  Medium Air Elemental: Élémentaire de l'Air de taille M
  Medium Earth Elemental: Élémentaire de la Terre de taille M
  Medium Fire Elemental: Élémentaire du Feu de taille M
  Medium Water Elemental: Élémentaire de l'Eau de taille M
  Medusa: Méduse
  Mephit: Méphite
  Merfolk: Homme-poisson
  Mimic: Mimique
  Minotaur: Minotaure
  Mite: Mite
  Mohrg: Mohrg
  Monitor Lizard: Varan
  Monkey: Singe
  Morlock: Morlock
  Mummy: Momie
  Nabasu: Nabasu
  Nalfeshnee: Nalfeshnie
  Neothelid: Néothélide
  Nessian Warhound: Molosse nessien
  Night Hag: Guenaude noire
  Nightmare: Destrier noir
  Nymph: Nymphe
  Ochre Jelly: Gelée ocre
  Octopus: Pieuvre
  Ogre: Ogre
  Ogre Mage: Ogre mage
  Orc: Orque
  Orca: Orque épaulard
  Otyugh: Otyugh
  Owl: Chouette
  Owlbear: Ours-hibou
  Pegasus: Pégase
  Phase Spider: Araignée de phase
  Phoenix: Phœnix
  Pit Fiend: Diantrefosse
  Pixie: Pixie
  Planetar: Planétar
  Poison Frog: Grenouille venimeuse
  Pony: Poney
  Pseudodragon: Pseudo-dragon
  Pteranodon: Ptéranodon
  Purple Worm: Ver pourpre
  Quasit: Quasit
  Rakshasa: Rakshasa
  Rat: Rat
  Rat Swarm: Nuée de rats
  Raven: Corbeau
  Remorhaz: Rémorhaz
  Retriever: Horreur chasseresse
  Rhinoceros: Rhinocéros
  Riding Dog: Chien de selle
  Roc: Roc
  Roper: Enlaceur
  Rust Monster: Oxydeur
  Sahuagin: Sahuagin
  Salamander: Salamandre
  Satyr: Satyre
  Sea Hag: Guenaude marine
  Sea Serpent: Serpent de mer
  Shadow: Ombre
  Shadow Demon: Démon des ombres
  Shaitan: Shaitan
  Shambling Mound: Tertre errant
  Shark: Requin
  Shocker Lizard: Lézard voltaïque
  Shoggoth: Shoggoth
  Skum (Ulat-Kini): Skum (ulat-kini)
  Small Air Elemental: Élémentaire de l'Air de taille P
  Small Earth Elemental: Élémentaire de la Terre de taille P
  Small Fire Elemental: Élémentaire du Feu de taille P
  Small Water Elemental: Élémentaire de l'Eau de taille P
  Solar: Solar
  Spectre: Spectre
  Sphinx (Gynosphinx): Gynosphinx
  Spider Swarm: Nuée d'araignées
  Spirit Naga: Naga corrupteur
  Squid: Calmar
  Stegosaurus: Stégosaure
  Stirge: Strige
  Stone Giant: Géant de pierre
  Stone Golem: Golem de pierre
  Storm Giant: Géant des tempêtes
  Succubus: Succube
  Svirfneblin: Svirfneblin (Gnome des profondeur)
  Tarn Linnorm: Linnorm des lacs
  Tarrasque: Tarasque
  Tengu: Tengu
  Tiefling: Tieffelin
  Tiger: Tigre
  Toad: Crapaud
  Treant: Sylvanien
  Triceratops: Tricératops
  Troglodyte: Troglodyte
  Troll: Troll
  Trumpet Archon: Archon messager
  Tyrannosaurus: Tyrannosaure
  Unicorn: Licorne
  Vampire: Vampire
  Vargouille: Vargouille
  Vegepygmy: Végépygmée
  Venomous Snake: Serpent venimeux
  Violet Fungus: Fongoïde violet
  Viper: Vipère
  Vrock: Vrock
  Wasp Swarm: Nuée de guêpes
  Weasel: Belette
  Wererat (Human Form): Rat-garou (forme humaine)
  WerewolF: Loup-garou
  Wight: Nécrophage
  Will-o'-wisp: Feu follet
  Winter Wolf: Loup arctique
  Wolf: Loup
  Wolverine: Glouton
  Wood Golem: Golem de bois
  Woolly Rhinoceros: Rhinocéros laineux
  Worg: Worg
  Wyvern: Vouivre (Wyverne)
  Xill: Xill
  Xorn: Xorn
  Yellow Musk Creeper: Moisissure jaune
  Yeth Hound: Chien hurleur (Chien de Yeth)
  Yeti: Yéti
  Young Black Dragon: Jeune dragon noir
  Young Blue Dragon: Jeune dragon bleu
  Young Brass Dragon: Jeune dragon d'airain
  Young Bronze Dragon: Jeune dragon de bronze
  Young Copper Dragon: Jeune dragon de cuivre
  Young Gold Dragon: Jeune dragon d'or
  Young Green Dragon: Jeune dragon vert
  Young Red Dragon: Jeune dragon rouge
  Young Silver Dragon: Jeune dragon d'argent
  Young White Dragon: Jeune dragon blanc
  Ability Focus: Attaque spéciale renforcée
  Agile Maneuvers: Manœuvres agiles
  Alertness: Vigilance
  Awesome Blow: Coup fabuleux
  Bardic performance: Représentation bardique
  Bleed: Saignement
  Bleeding Critical: Critique sanglant
  Blind-Fight: Combat en aveugle
  Blinding Critical: Critique aveuglant
  Bluff: Bluff
  Breath Weapon: Souffle
  Breath weapon: Souffle
  Burn: Combustion
  Change Shape: Changement de forme
  Change shape: Changement de forme
  Channel Smite: Châtiment canalisé
  Cleave: Enchaînement
  Club: Gourdin
  Combat Casting: Magie de guerre
  Combat Expertise: Expertise du combat
  Combat Reflexes: Attaques réflexes
  Composite longbow: Arc long composite
  Craft Wondrous Item: Création d’objets merveilleux
  Critical Focus: Don pour les critiques
  Dagger: Dague
  Dart: Fléchettes
  Dazzling Display: Démonstration
  Deadly Aim: Viser
  Deadly Stroke: Frappe mortelle
  Deceitful: Fourberie
  Defensive Combat Training: Maîtrise du combat défensif
  Diehard: Dur à cuire
  Disease: Maladie
  Distraction: Distraction
  Dodge: Esquive
  Double Slice: Double frappe
  Drag: Entraînement
  Empower Spell: Extension d’effet
  Endurance: Endurance
  Eschew Materials: Dispense de composantes matérielles
  Extend Spell: Extension de durée
  Falchion: Cimeterre à deux mains
  Fear: Terreur
  Flail: Fléau d’armes léger
  Fly: Vol
  Flyby Attack: Attaque en vol
  Glaive: Coutille
  Grab: Étreinte
  Great Cleave: Succession d'enchaînements
  Great Fortitude: Vigueur surhumaine
  Greataxe: Grande hache
  Greatclub: Massue
  Greater Bull Rush: Bousculade supérieure
  Greater Overrun: Renversement supérieur
  Greater Spell Focus: École supérieure
  Greater Trip: Croc-en-jambe supérieur
  Greater Two-Weapon Fighting: Combat à deux armes supérieur
  Greater Vital Strike: Frappe décisive supérieure
  Greatsword: Épée à deux mains
  Hand crossbow: Arbalète de poing
  Heal: Premiers secours
  Heavy crossbow: Arbalète lourde
  Heavy mace: Masse d'armes lourde
  Heavy pick: Pic de guerre lourd
  Hover: Vol stationnaire
  Improved Bull Rush: Science de la bousculade
  Improved Critical: Science du critique
  Improved Disarm: Science du désarmement
  Improved Initiative: Science de l’initiative
  Improved Iron Will: Science de la volonté de fer
  Improved Lightning Reflexes: Science des réflexes surhumains
  Improved Natural Attack: Arme naturelle supérieure
  Improved Overrun: Science du renversement
  Improved Sunder: Science de la destruction
  Improved Trip: Science du croc-en-jambe
  Improved Two-Weapon Fighting: Science du combat à deux armes
  Improved Vital Strike: Science de la frappe décisive
  Intimidating Prowess: Force intimidante
  Iron Will: Volonté de fer
  Javelin: Javeline
  Kukri: Kukri
  Light crossbow: Arbalète légère
  Lightning Reflexes: Réflexes surhumains
  Lightning Stance: Comme l’éclair
  Longbow: Arc long
  Longspear: Pique
  Longsword: Épée longue
  Lunge: Fente
  Martial Weapon Proficiency: Maniement d’une arme de guerre
  Mass suggestion: Suggestion de groupe
  Maximize Spell: Quintessence des sorts
  Mobility: Souplesse du serpent
  Morningstar: Morgenstern
  Mounted Combat: Combat monté
  Multiattack: Attaques multiples
  Paralysis: Paralysie
  Penetrating Strike: Frappe puissante
  Perception: Perception
  Persuasive: Persuasion
  Point-Blank Shot: Tir à bout portant
  Poison: Poison
  Power Attack: Attaque en puissance
  Precise Shot: Tir de précision
  Quick Draw: Arme en main
  Quicken Spell: Incantation rapide
  Quicken Spell-Like Ability: Pouvoir magique rapide
  Rage: Rage de berserker
  Rake: Pattes arrière
  Rapid Shot: Tir rapide
  Rapier: Rapière
  Rend: Éventration
  Repeating light crossbow: Arbalète légère à répétition
  Resistance: Résistance
  Rogue talents: Talents de roublard
  Run: Course
  Scimitar: Cimeterre
  Scribe Scroll: Écriture de parchemins
  Shatter Defenses: Briser les défenses
  Short bow: Arc court
  Short sword: Épée courte
  Shot on the Run: Tir en mouvement
  Silent Spell: Incantation silencieuse
  Skill Focus: Talent
  Sleight of Hand: Escamotage
  Sling: Fronde
  Sneak attack: Attaque sournoise
  Spear: Lance
  Spell Focus: École renforcée
  Spell-Like Abilities: Pouvoirs magiques
  Spiked chain: Chaîne cloutée
  Spring Attack: Attaque éclair
  Staggered: Chancelant
  Staggering Critical: Critique ralentissant
  Stealth: Discrétion
  Stealthy: Discret
  Still Spell: Incantation statique
  Suggestion: Suggestion
  Survival: Survie
  Swim: Natation
  Toughness: Robustesse
  Trample: Piétinement
  Trapfinding: Recherche des pièges
  Trident: Trident
  Trip: Croc-en-jambe
  Turn Undead: Renvoi des morts-vivants
  Two-Weapon Fighting: Combat à deux armes
  Uncanny Dodge: Esquive instinctive
  Vital Strike: Frappe décisive
  Warhammer: Marteau de guerre
  Weapon Finesse: Attaque en finesse
  Weapon Focus: Arme de prédilection
  Whirlwind: Tourbillon
  Wind Stance: Comme le vent
