# Model-written.
names:
  "1st-Level Astral Construct": Créature astrale de niveau 1
  "2nd-Level Astral Construct": Créature astrale de niveau 2
  "3rd-Level Astral Construct": Créature astrale de niveau 3
  "4th-Level Astral Construct": Créature astrale de niveau 4
  "5th-Level Astral Construct": Créature astrale de niveau 5
  "6th-Level Astral Construct": Créature astrale de niveau 6
  "7th-Level Astral Construct": Créature astrale de niveau 7
  "8th-Level Astral Construct": Créature astrale de niveau 8
  "9th-Level Astral Construct": Créature astrale de niveau 9
  "Aboleth Mage, 10th-Level Wizard": "Aboleth mage, magicien de niveau 10"
  Abyssal Greater Basilisk: Basilic noble abyssal
  Adult Black Dragon: "Dragon noir, adulte"
  Adult Blue Dragon: "Dragon bleu, adulte"
  Adult Brass Dragon: "Dragon d'airain, adulte"
  Adult Bronze Dragon: "Dragon de bronze, adulte"
  Adult Copper Dragon: "Dragon de cuivre, adulte"
  Adult Gold Dragon: "Dragon d'or, adulte"
  Adult Green Dragon: "Dragon vert, adulte"
  Adult Red Dragon: "Dragon rouge, adulte"
  Adult Silver Dragon: "Dragon d'argent, adulte"
  Adult Tojanida: Tojanida adulte
  Adult White Dragon: "Dragon blanc, adulte"
  Advanced Megaraptor Skeleton: Squelette de mégaraptor évolué
  "Air Elemental, Elder": "Élémentaire de l'Air, seigneur"
  Air Mephit: Méphite aérien
  Ancient Black Dragon: "Dragon noir, vénérable"
  Ancient Blue Dragon: "Dragon bleu, vénérable"
  Ancient Brass Dragon: "Dragon d'airain, vénérable"
  Ancient Bronze Dragon: "Dragon de bronze, vénérable"
  Ancient Copper Dragon: "Dragon de cuivre, vénérable"
  Ancient Gold Dragon: "Dragon d'or, vénérable"
  Ancient Green Dragon: "Dragon vert, vénérable"
  Ancient Red Dragon: "Dragon rouge, vénérable"
  Ancient Silver Dragon: "Dragon d'argent, vénérable"
  Ancient White Dragon: "Dragon blanc, vénérable"
  Brain Mole: Taupe cérébrale
  Bugbear Zombie: Zombi gobelours
  Caller in Darkness: Appel des ténèbres
  "Celestial Charger, 7th-Level Cleric": "Destrier céleste, prêtre de niveau 7"
  Cerebrilith: Cérébrilith
  Cheetah: Guépard
  Chimera Skeleton: Squelette de chimère
  "Dromite, 1st-Level Warrior": "Dromite, homme d'armes de niveau 1"
  Dust Mephit: Méphite poussiéreux
  "Eagle, Giant": Aigle géant
  "Earth Elemental, Elder": "Élémentaire de la Terre, seigneur"
  Earth Mephit: Méphite terreux
  "Elan, 1st-Level Warrior": "Élan, homme d'armes de niveau 1"
  Elder Black Pudding: Pouding noir vénérable
  Eleven-Headed Hydra: "Hydre, onze têtes"
  Ettin Skeleton: Squelette d'ettin
  "Fire Elemental, Elder": "Élémentaire du Feu, seigneur"
  "Fire Elemental, Greater": "Élémentaire du Feu, noble"
  Fire Mephit: Méphite enflammé
  Folugub: Folugub
  "Frost Giant Jarl, 8th-Level Blackguard": "Jarl géant du givre, chevalier noir de niveau 8"
  Ghast: Blême
  Golden Protector (Celestial Half-Dragon Lammasu): Protecteur doré (lammasu demi-dragon céleste)
  Gray Glutton: Glouton gris
  Great Wyrm Black Dragon: "Dragon noir, grand dracosire"
  Great Wyrm Blue Dragon: "Dragon bleu, grand dracosire"
  Great Wyrm Brass Dragon: "Dragon d'airain, grand dracosire"
  Great Wyrm Bronze Dragon: "Dragon de bronze, grand dracosire"
  Great Wyrm Copper Dragon: "Dragon de cuivre, grand dracosire"
  Great Wyrm Gold Dragon: "Dragon d'or, grand dracosire"
  Great Wyrm Green Dragon: "Dragon vert, grand dracosire"
  Great Wyrm Red Dragon: "Dragon rouge, grand dracosire"
  Great Wyrm Silver Dragon: "Dragon d'argent, grand dracosire"
  Great Wyrm White Dragon: "Dragon blanc, grand dracosire"
  Greater Stone Golem: Golem de pierre monumental
  "Half-Giant, 1st-Level Warrior": "Demi-géant, homme d'armes de niveau 1"
  "Harpy Archer, 7th-Level Fighter": "Harpie archère, guerrière de niveau 7"
  Hill Giant Dire Wereboar Hybrid Boar Form: "Géant des collines sanglier-garou, forme hybride"
  "Hound Archon Hero, 11th-Level Paladin": "Héros archon canin, paladin de niveau 11"
  Juvenile Black Dragon: "Dragon noir, adolescent"
  Juvenile Blue Dragon: "Dragon bleu, adolescent"
  Juvenile Brass Dragon: "Dragon d'airain, adolescent"
  Juvenile Bronze Dragon: "Dragon de bronze, adolescent"
  Juvenile Copper Dragon: "Dragon de cuivre, adolescent"
  Juvenile Gold Dragon: "Dragon d'or, adolescent"
  Juvenile Green Dragon: "Dragon vert, adolescent"
  Juvenile Red Dragon: "Dragon rouge, adolescent"
  Juvenile Silver Dragon: "Dragon d'argent, adolescent"
  Juvenile White Dragon: "Dragon blanc, adolescent"
  Leopard: Léopard
  "Maenad, 1st-Level Warrior": "Ménade, homme d'armes de niveau 1"
  Magma Mephit: Méphite magmatique
  Mature Adult Black Dragon: "Dragon noir, âge mûr"
  Mature Adult Blue Dragon: "Dragon bleu, âge mûr"
  Mature Adult Brass Dragon: "Dragon d'airain, âge mûr"
  Mature Adult Bronze Dragon: "Dragon de bronze, âge mûr"
  Mature Adult Copper Dragon: "Dragon de cuivre, âge mûr"
  Mature Adult Gold Dragon: "Dragon d'or, âge mûr"
  Mature Adult Green Dragon: "Dragon vert, âge mûr"
  Mature Adult Red Dragon: "Dragon rouge, âge mûr"
  Mature Adult Silver Dragon: "Dragon d'argent, âge mûr"
  Mature Adult White Dragon: "Dragon blanc, âge mûr"
  "Monstrous Centipede, Huge": "Mille-pattes monstrueux, très grand"
  "Monstrous Scorpion, Colossal": "Scorpion monstrueux, colossal"
  "Monstrous Scorpion, Huge": "Scorpion monstrueux, très grand"
  "Monstrous Scorpion, Large": "Scorpion monstrueux, grand"
  "Monstrous Spider, Large": "Araignée monstrueuse, grande"
  "Mummy Lord, 10th-Level Cleric": "Seigneur momie, prêtre de niveau 10"
  Nessian Warhound: Molosse de guerre de Nessus
  "Nightmare, Cauchemar": "Destrier noir, cauchemar"
  "Ogre, 4th-Level Barbarian": "Ogre, barbare de niveau 4"
  Old Black Dragon: "Dragon noir, vieux"
  Old Blue Dragon: "Dragon bleu, vieux"
  Old Brass Dragon: "Dragon d'airain, vieux"
  Old Bronze Dragon: "Dragon de bronze, vieux"
  Old Copper Dragon: "Dragon de cuivre, vieux"
  Old Gold Dragon: "Dragon d'or, vieux"
  Old Green Dragon: "Dragon vert, vieux"
  Old Red Dragon: "Dragon rouge, vieux"
  Old Silver Dragon: "Dragon d'argent, vieux"
  Old White Dragon: "Dragon blanc, vieux"
  Ooze Mephit: Méphite vaseux
  "Owl, Giant": Hibou géant
  Phthisic: Phtisique
  Psion-Killer: Tueur de psions
  Puppeteer: Marionnettiste
  "Puppeteer, Flesh Harrower": Marionnettiste écorcheur
  Salt Mephit: Méphite salin
  "Snake, Huge Viper": "Serpent venimeux, très grand"
  Steam Mephit: Méphite vaporeux
  Temporal Filcher: Chapardeur temporel
  Thought Eater: Mangeur de pensées
  Thought Slayer: Tueur de pensées
  "Troll Hunter, 6th-Level Ranger": "Troll chasseur, rôdeur de niveau 6"
  Twelve-Headed Hydra: "Hydre, douze têtes"
  Udoroot: Udoracine
  Unbodied: Désincarné
  Very Old Black Dragon: "Dragon noir, très vieux"
  Very Old Blue Dragon: "Dragon bleu, très vieux"
  Very Old Brass Dragon: "Dragon d'airain, très vieux"
  Very Old Bronze Dragon: "Dragon de bronze, très vieux"
  Very Old Copper Dragon: "Dragon de cuivre, très vieux"
  Very Old Gold Dragon: "Dragon d'or, très vieux"
  Very Old Green Dragon: "Dragon vert, très vieux"
  Very Old Red Dragon: "Dragon rouge, très vieux"
  Very Old Silver Dragon: "Dragon d'argent, très vieux"
  Very Old White Dragon: "Dragon blanc, très vieux"
  Very Young Black Dragon: "Dragon noir, très jeune"
  Very Young Blue Dragon: "Dragon bleu, très jeune"
  Very Young Brass Dragon: "Dragon d'airain, très jeune"
  Very Young Bronze Dragon: "Dragon de bronze, très jeune"
  Very Young Copper Dragon: "Dragon de cuivre, très jeune"
  Very Young Gold Dragon: "Dragon d'or, très jeune"
  Very Young Green Dragon: "Dragon vert, très jeune"
  Very Young Red Dragon: "Dragon rouge, très jeune"
  Very Young Silver Dragon: "Dragon d'argent, très jeune"
  Very Young White Dragon: "Dragon blanc, très jeune"
  "Water Elemental, Greater": "Élémentaire de l'Eau, noble"
  Water Mephit: Méphite aqueux
  "Werebear, Bear Form": "Ours-garou, forme animale"
  "Werebear, Hybrid Form": "Ours-garou, forme hybride"
  "Wereboar, Boar Form": "Sanglier-garou, forme animale"
  "Wereboar, Hybrid Form": "Sanglier-garou, forme hybride"
  "Weretiger, Hybrid Form": "Tigre-garou, forme hybride"
  "Weretiger, Tiger Form": "Tigre-garou, forme animale"
  "Werewolf Lord, Dire Wolf Form": "Seigneur loup-garou, forme animale"
  "Werewolf Lord, Human Form": "Seigneur loup-garou, forme humaine"
  "Werewolf Lord, Hybrid Form": "Seigneur loup-garou, forme hybride"
  "Werewolf, Hybrid Form": "Loup-garou, forme hybride"
  "Werewolf, Wolf Form": "Loup-garou, forme animale"
  Wyrm Black Dragon: "Dragon noir, dracosire"
  Wyrm Blue Dragon: "Dragon bleu, dracosire"
  Wyrm Brass Dragon: "Dragon d'airain, dracosire"
  Wyrm Bronze Dragon: "Dragon de bronze, dracosire"
  Wyrm Copper Dragon: "Dragon de cuivre, dracosire"
  Wyrm Gold Dragon: "Dragon d'or, dracosire"
  Wyrm Green Dragon: "Dragon vert, dracosire"
  Wyrm Red Dragon: "Dragon rouge, dracosire"
  Wyrm Silver Dragon: "Dragon d'argent, dracosire"
  Wyrm White Dragon: "Dragon blanc, dracosire"
  Wyrmling Black Dragon: "Dragon noir, dragonnet"
  Wyrmling Blue Dragon: "Dragon bleu, dragonnet"
  Wyrmling Brass Dragon: "Dragon d'airain, dragonnet"
  Wyrmling Bronze Dragon: "Dragon de bronze, dragonnet"
  Wyrmling Copper Dragon: "Dragon de cuivre, dragonnet"
  Wyrmling Gold Dragon: "Dragon d'or, dragonnet"
  Wyrmling Green Dragon: "Dragon vert, dragonnet"
  Wyrmling Red Dragon: "Dragon rouge, dragonnet"
  Wyrmling Silver Dragon: "Dragon d'argent, dragonnet"
  Wyrmling White Dragon: "Dragon blanc, dragonnet"
  "Xeph, 1st-Level Warrior": "Xeph, homme d'armes de niveau 1"
  Young Adult Black Dragon: "Dragon noir, jeune adulte"
  Young Adult Blue Dragon: "Dragon bleu, jeune adulte"
  Young Adult Brass Dragon: "Dragon d'airain, jeune adulte"
  Young Adult Bronze Dragon: "Dragon de bronze, jeune adulte"
  Young Adult Copper Dragon: "Dragon de cuivre, jeune adulte"
  Young Adult Gold Dragon: "Dragon d'or, jeune adulte"
  Young Adult Green Dragon: "Dragon vert, jeune adulte"
  Young Adult Red Dragon: "Dragon rouge, jeune adulte"
  Young Adult Silver Dragon: "Dragon d'argent, jeune adulte"
  Young Adult White Dragon: "Dragon blanc, jeune adulte"
  Young Black Dragon: "Dragon noir, jeune"
  Young Blue Dragon: "Dragon bleu, jeune"
  Young Brass Dragon: "Dragon d'airain, jeune"
  Young Bronze Dragon: "Dragon de bronze, jeune"
  Young Copper Dragon: "Dragon de cuivre, jeune"
  Young Gold Dragon: "Dragon d'or, jeune"
  Young Green Dragon: "Dragon vert, jeune"
  Young Red Dragon: "Dragon rouge, jeune"
  Young Silver Dragon: "Dragon d'argent, jeune"
  Young White Dragon: "Dragon blanc, jeune"
