# Model-written.
names:
  Acid: Acide
  Additional abilities based on mephit type: Autres pouvoirs selon l'élément
  Akly: Aklys
  Aklys: Aklys
  Antennae: Antennes
  Antennae touch: Antennes
  Any one: Au choix
  Arm: Bras
  Astral projection and etherealness: Projection astrale et passage dans l'éther
  Attack: Attaque
  B. weapon: Souffle
  Bite: Morsure
  Br. weapon: Souffle
  Bracers of armor: Bracelets d'armure
  Broken scimitar: Cimeterre brisé
  Burn: Combustion
  Burning touch: Contact brûlant
  Calm animal: Apaisement des animaux
  Chain: Chaîne
  Chain lightning: Éclair multiple
  Chain shirt barding: Barde de mailles
  Channel negative energy: Canalisation d'énergie négative
  Channel positive energy: Canalisation d'énergie positive
  Circle of doom: Cercle de douleur
  Clairvoyance/clairaudience: Clairaudience/clairvoyance
  Claw: Griffe
  Claw touch: Contact de griffe
  Cold iron greatsword: Épée à deux mains en fer froid
  Combat manifestation: Manifestation de guerre
  Cone of cold: Cône de froid
  Construct traits: Traits des créatures artificielles
  Corrupting touch: Toucher corrupteur
  "Craft [blacksmithing]": "Artisanat [forge]"
  "Craft [selected skill]": "Artisanat [au choix]"
  Create wine: Création de vin
  Curse and disease: Putréfaction de momie
  D. magic: Détection de la magie
  D. poison: Détection du poison
  Damage reduction: Réduction des dégâts
  Dancing greatsword: Épée à deux mains dansante
  Disrupting warhammer: Marteau de guerre de destruction
  Distraction: Distraction
  Enchant: Enchantement
  Enchantment: Enchantement
  Ethereal Jaunt: Forme éthérée
  Etherealness: Passage dans l'éther
  Evasion: Esquive totale
  Evil gaze: Regard maléfique
  Eye ray: Rayon oculaire
  Fear aura: Aura de terreur
  Ferocity: Férocité
  Fiery aura: Aura ardente
  Fiery bite: Morsure enflammée
  Filth fever: Fièvre des marais
  Basidirond Spores: Spores de basidirond
  Ghoul fever: Fièvre des goules
  Fireball: Boule de feu
  Fist: Poing
  Flaming composite longbow: Arc long composite de feu
  Flaming whip: Fouet de feu
  Foreclaw: Griffe avant
  Freezing bite: Morsure glaciale
  Frightful gaze: Regard effroyable
  Frost composite longbow: Arc long composite de froid
  Frost greataxe: Grande hache de froid
  Frost spear: Lance de froid
  Full plate armor: Harnois
  G. teleport: Téléportation suprême
  Gargantuan +3 adamantine warhammer: Marteau de guerre gigantesque en adamantium +3
  Gargantuan morningstar: Morgenstern gigantesque
  Gaseous form: État gazeux
  Geas: Quête
  Glitterdust: Poussière scintillante
  Gore: Corne
  Grab: Étreinte
  Grant up to three wishes: Trois souhaits accordés
  Half-plate armor: Armure à plaques
  Head butt: Coup de tête
  Heated rock: Rocher brûlant
  Heavy mace of disruption: Masse d'armes lourde de destruction
  Hide armor: Armure de peau
  Holy composite longbow: Arc long composite saint
  Holy greatsword: Épée à deux mains sainte
  Holy scimitar: Cimeterre saint
  Hoof: Sabot
  Hooves: Sabots
  Horn: Corne
  Hostile mind: Esprit hostile
  Huge greataxe: Très grande hache
  Illusion: Illusion
  Immunity to psionics: Immunité contre les facultés psioniques
  Imp. critical: Science du critique
  Imp. initiative: Science de l'initiative
  Imp. trip: Science du croc-en-jambe
  Improved critcal: Science du critique
  Improved natural weapon: Arme naturelle supérieure
  Incorporeal touch: Contact intangible
  Incorporeal traits: Intangible
  Item creation feat: Don de création d'objets
  Keen scent: Odorat surdéveloppé
  Large greatsword: Grande épée à deux mains
  Large javelin: Grande javeline
  Leather armor: Armure de cuir
  Light blindness: Aveuglé par la lumière
  Light sensitivity: Sensibilité à la lumière
  Lighting reflexes: Réflexes surhumains
  Longspear: Pique
  Mace: Masse d'armes
  Magic missile: Projectile magique
  Mass enlarge: Agrandissement de groupe
  Masterwork composite longbow: Arc long composite de maître
  Masterwork longbow: Arc long de maître
  Mindless: Dénué d'intelligence
  Mithral chain shirt: Chemise de mailles en mithral
  Mwk composite longbow: Arc long composite de maître
  Mwk dagger: Dague de maître
  Mwk falchion: Cimeterre à deux mains de maître
  Mwk greatsword: Épée à deux mains de maître
  Mwk heavy mace: Masse d'armes lourde de maître
  Mwk longbow: Arc long de maître
  Mwk rapier: Rapière de maître
  Mwk scimitar: Cimeterre de maître
  Mwk trident: Trident de maître
  Natural invisibility: Invisibilité naturelle
  Paralyzing Touch: Toucher paralysant
  Paralyzing gaze: Regard paralysant
  Petrifying gaze: Regard pétrifiant
  Pincer: Pince
  Plant traits: Traits des plantes
  Plate barding: Barde de plates
  Pounce: Bond
  Powerful charge: Charge puissante
  Psychic thrust: Assaut psychique
  Quickened spell-like ability: Pouvoir magique rapide
  Quill: Piquant
  R. magic: Lecture de la magie
  Ram: Coup de bélier
  Rock: Rocher
  Rope: Corde
  Same as giant form: Comme sous forme de géant
  Same as human form: Comme sous forme humaine
  Scent: Odorat
  Scorching ray: Rayon ardent
  See in darkness: Vision dans les ténèbres
  See invisibilty: Détection de l'invisibilité
  Selected craft or profession skill: Artisanat ou Profession au choix
  Shock: Décharge
  Short sword: Épée courte
  Slam: Coup
  Snake: Serpent
  Snake bite: Morsure de serpent
  Sonic: Son
  Sonic lance: Lance sonique
  Spell resistance: Résistance à la magie
  Spike: Piquant
  Spine: Épine
  Splintering: Éclats
  Stamp: Piétinement
  Sting: Dard
  Storm breath: Souffle de tempête
  Strand: Filament
  Studded leather armor: Armure de cuir cloutée
  Stunning glance: Regard étourdissant
  Stunning shock: Décharge étourdissante
  Sunlight Powerlessness: Impuissance au soleil
  Superior low-light vision: Vision nocturne supérieure
  Swarm: Nuée
  Tail: Queue
  Tail blade: Lame caudale
  Tail slap: Coup de queue
  Tail sweep: Balayage de queue
  Tail touch: Contact de queue
  Talon: Serre
  Telekinesis: Télékinésie
  Tendril: Vrille
  Tentacle: Tentacule
  Tentacle rake: Tentacule griffu
  Tongue: Langue
  Touch: Contact
  Trans. mud to rock: Transmutation de la boue en pierre
  Trans. rock to mud: Transmutation de la pierre en boue
  Tremorsense: Perception des vibrations
  Trip: Croc-en-jambe
  Uncanny dodge: Esquive instinctive
  Undead traits: Traits des morts-vivants
  Unholy blight: Ténèbres maudites
  Unholy spiked chain: Chaîne cloutée maudite
  Unnerving gaze: Regard déstabilisant
  Vorpal flaming whip: Fouet de feu vorpal
  Vorpal longsword: Épée longue vorpale
  Vorpal unholy longsword: Épée longue maudite vorpale
  Wall of fire: Mur de feu
  Weakness: Faiblesse
  Whirlwind blast: Souffle tourbillonnant
  Wing: Aile
