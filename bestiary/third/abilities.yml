# Model-written. src/build/bestiary/notes.ts gives the form.
abilities:
  "2 rays only": ["2 rayons", Two rays only., Deux rayons seulement.]
  Acid: [Acide, "Its acid also eats wood, cloth and metal: the armour of one it hits, and a weapon that hits it, need a DC {dc} Reflex save.", "Son acide ronge aussi bois, étoffe et métal : l'armure de qui il touche, comme l'arme qui le frappe, demande un jet de Réflexes DD {dc}."]
  gelatinousCube / Acid: [Acide, Metal and stone are safe from it., Le métal et la pierre ne le craignent pas., {automated: true}]
  ochreJelly / Acid: [Acide, Only flesh suffers from it., Seule la chair en souffre.]
  Adhesive: [Adhésif, "Its slam holds with no check until strong alcohol dissolves the glue. A weapon that hits it sticks (Reflex DC {dc} avoids, Strength DC {dc} frees).", "Son coup agrippe sans test, tant qu'un alcool fort n'a pas dissous la colle. L'arme qui le frappe reste collée (Réflexes DD {dc} pour l'éviter, Force DD {dc} pour la dégager)."]
  Air Mastery: [Maîtrise de l'air, Flying foes are at −1 to hit and damage it., Les adversaires en vol ont −1 à l'attaque et aux dégâts contre lui.]
  All-Around Vision: Vision à 360°
  Amorphous: Corps informe
  Amphibious: [Amphibie, It lives as well on land as in water., Vit aussi bien sur terre que dans l'eau.]
  Animate Trees: [Animation des arbres, "Up to two trees within 180 ft. uproot in 1 round and fight as treants at speed 10 ft., while it is able and in range.", "Jusqu'à deux arbres à 54 m se déracinent en 1 round et combattent en sylvaniens (vitesse 3 m), tant qu'il est valide et à portée."]
  Attach: [Fixation, "It clings on after a hit, losing its Dexterity bonus to AC, until it is wrestled off.", "Reste accroché après avoir touché, sans bonus de Dextérité à la CA, jusqu'à ce qu'on l'arrache en lutte."]
  Aura of Menace: [Aura de menace, A foe sheds the penalty by hitting the archon., Un adversaire se défait du malus en touchant l'archon.]
  Barbed Defense: [Défense barbelée, {traits: [{kind: backlash, effects: [{kind: damage, amount: 1d8+6, type: piercing}], when: ["!tag:reach"]}]}]
  Bay: [Aboiement, {says: "300-foot spread (except allies), Will DC {dc} negates, panicked for 2d4 rounds. This is a sonic effect. Whether or not the save is successful, it is immune to it for 24 hours"}]
  Beard: Barbe
  Berserk: [Folie dévastatrice, Each round of a fight adds 1% to the chance that it slips control and attacks whatever is nearest., Chaque round de combat ajoute 1 % au risque qu'il échappe à tout contrôle et attaque ce qui est le plus proche.]
  vargouille / Bite: {automated: true}
  nightHag / Bite: {automated: true}
  Blinding Beauty: [Beauté aveuglante, {traits: [{kind: gaze}], actions: [{nature: su, activation: attack, descriptors: [gaze], range: {type: fixed, feet: 30}, maxTargets: 1, affects: ["foe:type:humanoid"], save: {type: fort}, effects: [{kind: condition, id: blinded}]}]}]
  Blood Drain: [Absorption de sang, It drinks from the foe that it holds., Boit le sang de l'adversaire qu'il tient.]
  stirge / Blood Drain: [Absorption de sang, It lets go once it has taken 4 Constitution., Lâche prise après avoir pris 4 points de Constitution.]
  Blood Frenzy: Frénésie sanglante
  Body Thief: [Voleur de corps, "As a full-round action it eats the brain of a helpless or dead creature, and wears the body as its own.", "Par une action complexe, dévore le cerveau d'une créature morte ou sans défense, et se sert du corps comme du sien."]
  Breath Weapon: Souffle
  Camouflage: [Camouflage, "At rest it passes for a plant: DC {dc} to notice, with Survival or Knowledge (nature) too.", "Au repos, passe pour une plante : DD {dc} pour la remarquer, y compris par Survie ou Connaissances (nature)."]
  Dragon$ / Camouflage: [Camouflage, It can hide in natural terrain with no cover., Peut se cacher sans abri en milieu naturel.]
  Capsize: [Retournement de navires, "It can overturn a boat by coming up beneath it, the larger the less easily.", "Peut renverser un bateau en surgissant dessous, d'autant moins aisément qu'il est grand."]
  Captivating Song: [Chant captivant, "While it sings, the captivated walk to it and only defend themselves; a dangerous path gives a new save.", "Tant qu'elle chante, les captivés marchent vers elle et ne font que se défendre ; un chemin dangereux donne un nouveau jet.", {says: "300-foot spread (except harpies), Will DC {dc} negates, fascinated for 1 minute. This is a sonic mind-affecting charm effect. It is immune to it for 24 hours"}]
  Carapace: [Carapace, "Rays, lines, cones and magic missiles fail against it, and 30% of them turn back on their caster.", "Rayons, lignes, cônes et projectiles magiques échouent contre elle, et 30 % reviennent sur leur lanceur."]
  Change Shape: [Changement de forme, "As a standard action it takes another shape, keeping its scores and trading its natural attacks for the shape's. True seeing shows it.", "Par une action simple, prend une autre forme, en gardant ses caractéristiques et en troquant ses attaques naturelles contre celles de la forme. La vision lucide la révèle."]
  barghest / Change Shape: [Changement de forme, "It can be a goblin (weapons, no natural attacks) or a wolf (bite only).", "Peut devenir gobelin (armes, sans attaque naturelle) ou loup (morsure seule)."]
  aranea / Change Shape: [Changement de forme, "It can be one humanoid of its own (no bite, web or poison), or a hybrid that keeps them and wields weapons.", "Peut devenir un humanoïde qui lui est propre (sans morsure, toile ni venin), ou un hybride qui les garde et manie des armes."]
  earthMephit / Change Size: [Changement de taille, {casts: "(CL 3rd) 1/hour—enlarge person (self only)"}]
  Cold: Froid
  Constrict: Constriction
  choker / Constrict: [Constriction, One that it holds cannot speak., Celui qu'il tient ne peut pas parler.]
  animatedObject / Constrict: [Constriction, "Only for a rope, a rug or the like. From Large, it can crush several that are two sizes smaller.", "Seulement pour une corde, un tapis ou un objet semblable. Dès la taille G, en enserre plusieurs ayant deux tailles de moins."]
  Create Spawn: [Création de rejetons, "A humanoid that it kills rises as one of its kind, under its orders, in 1d4 rounds.", "Un humanoïde qu'il tue se relève en 1d4 rounds, semblable à lui et à ses ordres."]
  mohrg|vampire / Create Spawn: [Création de rejetons, Those that it kills rise as its undead servants., Ceux qu'il tue se relèvent en serviteurs morts-vivants.]
  created vegetable matter is permanent: [végétaux permanents, Plant matter that it makes lasts for good., La matière végétale créée dure toujours.]
  Crush: [Écrasement, "Those who fail are pinned, and take the damage again each round that they stay under it.", "Ceux qui échouent sont immobilisés, et subissent de nouveau les dégâts à chaque round passé dessous."]
  mimic / Crush: [Écrasement, {automated: true}]
  Cursed Wound: Blessure maudite
  Dance of Ruin: [Danse de la ruine, Use it after three rounds of dancing. Vrocks that dance together raise it to 20d6., À utiliser après trois rounds de danse. Des vrocks qui dansent ensemble la portent à 20d6., {says: "100-foot radius (except demons), {dice} electricity, Reflex DC {dc} half"}]
  Dancing Chains: [Chaînes dansantes, "It makes up to four chains within 20 ft. strike as its own do. The holder of one keeps it with a DC {dc} Will save.", "Fait frapper comme les siennes jusqu'à quatre chaînes à 6 m. Qui en tient une la garde sur un jet de Volonté DD {dc}."]
  Death Throes: [Dernier sursaut, Use it as the creature falls., À utiliser au moment où la créature tombe.]
  balor / Death Throes: [Dernier sursaut, Use it as the creature falls., À utiliser au moment où la créature tombe., {says: "100-foot radius, 100 damage, Reflex DC {dc} half"}]
  Despair: Désespoir
  Detect evil: [Détection du Mal, {casts: At will—detect evil}]
  Detect good: [Détection du Bien, {casts: At will—detect good}]
  Detect Magic: [Détection de la magie, {casts: At will—detect magic}]
  Detect Thoughts: [Détection de pensées, {casts: At will—detect thoughts}]
  Devil chills: Diantrespasme
  Disease: Maladie
  Double Damage against Objects: [Dégâts doublés contre les objets, Its full attack deals double damage to objects and buildings., Son attaque à outrance inflige le double de dégâts aux objets et aux bâtiments.]
  Drag: [Traction, One that it hits is drawn 10 ft. nearer each round until it breaks or cuts the strand., "Celui qu'il touche est tiré de 3 m par round, jusqu'à rompre ou couper le filament."]
  Dream Haunting: [Hantise des rêves, "From the Ethereal Plane it rides a chaotic or evil sleeper, who wakes with 1 Constitution drained.", "Depuis le plan Éthéré, chevauche un dormeur chaotique ou mauvais, qui s'éveille avec 1 point de Constitution en moins."]
  Drench: [Extinction des feux, "Its touch puts out fires up to Large, and dispels magical ones with its Hit Dice as caster level.", "Son contact éteint les feux jusqu'à la taille G, et dissipe les feux magiques avec ses DV pour NLS."]
  Earth Glide: [Nage dans la terre, It swims through earth and stone and leaves no tunnel. Move earth throws it 30 ft. and stuns it 1 round (Fortitude DC 15)., Nage dans la terre et la pierre sans laisser de tunnel. Glissement de terrain le rejette de 9 m et l'étourdit 1 round (Vigueur DD 15).]
  Earth Mastery: [Maîtrise de la terre, "+1 to hit and damage when it and its foe are on the ground; −4 against one in air or water.", "+1 à l'attaque et aux dégâts si lui et son adversaire sont au sol ; −4 contre une cible en vol ou dans l'eau."]
  Electricity: Électricité
  Electricity Sense: [Perception de l'électricité, It senses any discharge within 100 ft., Perçoit toute décharge à 30 m.]
  Elemental Endurance: [Endurance élémentaire, After 48 hours on an elemental plane it takes 1 damage an hour., "Après 48 heures sur un plan élémentaire, subit 1 point de dégâts par heure."]
  Energy Drain: Absorption d'énergie
  Engulf: Enveloppement
  cloaker / Engulf: [Enveloppement, "It grapples a Medium or smaller foe without provoking, and bites it at +4. Blows on it are shared half and half with the victim.", "Agrippe sans provoquer une cible de taille M ou moins, et la mord à +4. Les coups qu'il reçoit sont partagés avec la victime."]
  gelatinousCube / Engulf: [Enveloppement, "It rolls over Large or smaller foes, who choose an attack of opportunity or a DC {dc} Reflex save. The engulfed are held, and meet its acid and paralysis.", "Roule sur les cibles de taille G ou moins, qui choisissent entre une attaque d'opportunité et un jet de Réflexes DD {dc}. Les enveloppés sont agrippés, et subissent son acide et sa paralysie."]
  Entangle: Enchevêtrement
  assassinVine / Entangle: [Enchevêtrement, {casts: "(CL 4th) At will—entangle (DC 13)"}]
  balor / Entangle: [Enchevêtrement, A foe hit by its whip is hauled against its body if the balor wins a check to hold it., Un adversaire touché par son fouet est tiré contre lui si le balor remporte un test pour le saisir.]
  erinyes / Entangle: [Enchevêtrement, "The victim slips free with a DC 20 Escape Artist check, or bursts the rope with a DC 23 Strength check.", "La victime se dégage par un test d'Évasion DD 20, ou rompt la corde par un test de Force DD 23.", {says: A creature hit by its rope must make a DC 20 Reflex save or be entangled for 16 rounds}]
  Evil Eye: Mauvais œil
  Eye Rays: [Rayons oculaires, One ray a round; each has its own entry., Un rayon par round ; chacun a sa propre entrée., {automated: true}]
  Fast Healing: Guérison accélérée
  Fear: Terreur
  cloaker / Fear: [Terreur, {says: "(Ex) 30-foot spread, Will DC 15 negates, panicked for 2 rounds. This is a sonic mind-affecting effect. The DC is Charisma-based. One that saves is immune to it for 24 hours"}]
  Feed: [Ingestion de cadavres, "It grows by eating humanoid corpses, which are then hard to bring back to life.", "Grandit en dévorant des cadavres humanoïdes, qu'il devient difficile de ramener à la vie."]
  Find Target: [Localisation de cible, "Given a quarry, it finds it as if by discern location.", Trouve la proie qu'on lui désigne comme par localisation suprême.]
  Fire: Feu
  Flaming Body: [Corps enflammé, Anyone in a grapple with it takes 6d6 fire each round., Quiconque lutte avec lui subit 6d6 points de feu par round.]
  Flight: [Vol, "Its flight is magical: ground it where magic fails. It stops and starts as a free action.", "Son vol est magique : clouez-le au sol là où la magie cesse. Il s'interrompt et reprend par une action libre."]
  for 1 week: ["1 semaine", It lasts a week at most., Dure une semaine au plus.]
  Freedom of Movement: [Liberté de mouvement, {casts: Constant—freedom of movement}]
  Freeze: [Immobilité, Standing still it passes for a statue., "Immobile, passe pour une statue."]
  Frightful Presence: Présence terrifiante
  Gaze: Regard
  Ghoul spawn: [Rejetons de goule, "A humanoid who dies of its fever rises at midnight as a ghoul, or a ghast from 4 Hit Dice.", "Un humanoïde mort de sa fièvre se relève à minuit en goule, ou en blême à partir de 4 DV."]
  Ground Manipulation: [Manipulation du sol, As a standard action it turns the ground around it to mire., "Par une action simple, change en bourbier le sol qui l'entoure."]
  Guarded Thoughts: [Pensées protégées, Its mind cannot be read., On ne peut lire dans son esprit.]
  Haste: [Rapidité, {casts: "(CL 3rd) 1/day—haste (self only)"}]
  Heat: Chaleur
  remorhaz / Heat: [Chaleur, "A weapon that hits it needs a DC {dc} Fortitude save.", "Une arme qui le frappe demande un jet de Vigueur DD {dc}.", {traits: [{kind: backlash, effects: [{kind: damage, amount: 8d6, type: fire}], when: ["tag:natural|tag:unarmed"]}]}]
  efreeti / Heat: [Chaleur, "Its hits have the fire. Deal 1d6 fire yourself in each round that it grapples.", "Ses coups portent le feu. Infligez vous-même 1d6 points de feu à chaque round de lutte."]
  Hold Breath: [Retenir son souffle, It can stay under water several times as long as others., Peut rester sous l'eau plusieurs fois plus longtemps que les autres.]
  Horrific Appearance: Apparence horrible
  Icewalking: [Marche sur la glace, It walks and climbs on ice as if by spider climb., Marche et grimpe sur la glace comme par pattes d'araignée.]
  Immunity to Magic: [Immunité contre la magie, "A few spells slow, harm or heal it all the same.", "Quelques sorts le ralentissent, le blessent ou le soignent malgré tout."]
  stoneGolem / Immunity to Magic: [Immunité contre la magie, "Even so: rock to mud slows it 2d6 rounds; mud to rock heals it fully; stone to flesh lifts its reduction and immunity for 1 round.", "Toutefois : la transmutation de la pierre en boue le ralentit 2d6 rounds ; l'inverse le guérit ; celle de la pierre en chair lève sa RD et son immunité 1 round."]
  willOWisp / Immunity to Magic: [Immunité contre la magie, Magic missile and maze work on it., Projectile magique et dédale l'affectent.]
  Impale: Empalement
  Implant: [Implantation, "It lays eggs in a helpless creature, which the young later devour. Remove disease or surgery saves the host.", "Pond dans une créature sans défense, que les petits dévorent plus tard. Guérison des maladies ou la chirurgie sauve l'hôte."]
  Improved Tracking: [Pistage supérieur, It follows tracks better than others., Suit une piste mieux que les autres.]
  Ink Cloud: [Nuage d'encre, "Once a minute, as a free action, it clouds the water around it: total concealment.", "Une fois par minute, par une action libre, trouble l'eau autour de lui : camouflage total."]
  Invisibility: [Invisibilité, {traits: [{kind: condition, id: invisible}]}]
  Jet: [Propulsion, As a full-round action it shoots backwards in a straight line without provoking., "Par une action complexe, file en arrière en ligne droite sans provoquer d'attaque."]
  Kiss: [Baiser, "A helpless victim that it touches (Fortitude DC {dc}) turns into a vargouille in four stages of 1d6 hours. Sunlight pauses it; remove disease cures it.", "Une victime sans défense qu'elle touche (Vigueur DD {dc}) devient une vargouille en quatre étapes de 1d6 heures. Le soleil suspend le mal ; guérison des maladies le soigne."]
  Leap: [Bondissement, "Leaping, it strikes with four claws and no bite.", "En bondissant, frappe de quatre griffes, sans morsure."]
  Light Ray: [Rayon de lumière, {traits: [{kind: passesReduction, when: [ranged, touch]}]}]
  Madness: [Folie, {traits: [{kind: immunity, to: [confused]}]}]
  Magic Circle against Evil: [Cercle magique contre le Mal, "The bonuses apply by themselves. Its ward against mental control and summoned creatures is yours.", "Les bonus s'appliquent seuls. Sa protection contre le contrôle mental et les créatures convoquées vous revient.", {traits: [{kind: aura, feet: 10, affects: all, traits: [{kind: modifier, to: ac, value: 2, type: deflection, when: ["foe:alignment:evil"]}, {kind: modifier, to: save, value: 2, type: resistance, when: ["foe:alignment:evil"]}]}]}]
  lammasu / Magic Circle against Evil: [Cercle magique contre le Mal, "The bonuses apply by themselves. Its ward against mental control and summoned creatures is yours.", "Les bonus s'appliquent seuls. Sa protection contre le contrôle mental et les créatures convoquées vous revient.", {traits: [{kind: aura, feet: 20, affects: all, traits: [{kind: modifier, to: ac, value: 2, type: deflection, when: ["foe:alignment:evil"]}, {kind: modifier, to: save, value: 2, type: resistance, when: ["foe:alignment:evil"]}]}]}]
  Memory Loss: [Perte de mémoire, "The arrow's victim forgets unless it makes a DC {dc} Will save.", "La victime de la flèche oublie, sauf jet de Volonté DD {dc}."]
  Mimicry: [Imitation, It imitates animal calls., Imite les cris d'animaux.]
  doppelganger / Mimicry: [Imitation, "It can use any weapon, armour, wand or scroll.", "Sait se servir de toute arme, armure, baguette ou parchemin."]
  Moan: [Gémissement, "Each of its four effects has its own entry. Leave cloakers out of the targets: they are immune.", "Chacun de ses quatre effets a sa propre entrée. Retirez les manteleurs des cibles : ils y sont immunisés."]
  Mucus Cloud: [Nuage de mucus, "In water, one next to it who fails a DC {dc} Fortitude save cannot breathe air for 3 hours.", "Dans l'eau, qui le côtoie et rate un jet de Vigueur DD {dc} ne peut plus respirer d'air pendant 3 heures."]
  Mummy Rot: Putréfaction de momie
  Natural Cunning: [Ruse naturelle, "It never gets lost. Spare it the maze spell yourself.", "Ne se perd jamais. Épargnez-lui vous-même le sort dédale.", {traits: [{kind: immunity, to: [flatFooted]}]}]
  Nausea: Nausée
  cloaker / Nausea: [Nausée, {says: "(Ex) 30-foot cone, Fortitude DC 15 negates, prone and nauseated for 1d4+1 rounds. This is a sonic mind-affecting effect. The DC is Charisma-based. One that saves is immune to it for 24 hours"}]
  Oversized Weapon: [Arme démesurée, {automated: true}]
  Paralysis: Paralysie
  gelatinousCube / Paralysis: [Paralysie, {says: "A target hit by its slam must make a DC {dc} Fortitude save or be paralyzed for 3d6 rounds"}]
  Petrification: Pétrification
  Planewalk: [Marche planaire, "Going back to the Ethereal Plane takes it two still rounds, with 20% then 50% miss chance. It can carry one creature.", "Regagner le plan Éthéré lui prend deux rounds d'immobilité, avec 20 % puis 50 % de chances de le rater. Peut emporter une créature.", {traits: [{kind: quality, id: phasing}]}]
  Poison: Venin
  Poison Use: [Utilisation du poison, It never poisons itself by accident., Ne s'empoisonne jamais par accident., {automated: true}]
  Protective Aura: [Aura de protection, "The bonuses apply by themselves. Its ward against mental control and summoned creatures is yours.", "Les bonus s'appliquent seuls. Sa protection contre le contrôle mental et les créatures convoquées vous revient.", {traits: [{kind: aura, feet: 20, affects: all, traits: [{kind: modifier, to: ac, value: 4, type: deflection, when: ["foe:alignment:evil"]}, {kind: modifier, to: save, value: 4, type: resistance, when: ["foe:alignment:evil"]}, {kind: spellWard, level: 3}]}]}]
  Protective Slime: [Mucus protecteur, A held weapon takes the acid in its wielder's place., Une arme tenue subit l'acide à la place de son porteur., {traits: [{kind: backlash, effects: [{kind: save, type: ref, dc: 18, effects: [{kind: damage, amount: 1d8, type: acid}]}], when: ["tag:natural|tag:unarmed"]}]}]
  Push: [Poussée, {traits: [{kind: quality, id: improvedBullRush}]}]
  Quickness: [Célérité, It has one more action each turn., Dispose d'une action de plus à chaque tour.]
  Rage: Rage
  Rake: Pattes arrière
  sahuagin|skum / Rake: [Pattes arrière, "While it swims it also rakes with no hold: make those two attacks yourself.", "À la nage, s'en sert aussi sans agripper : faites vous-même ces deux attaques."]
  Regeneration: Régénération
  tarrasque / Regeneration: [Régénération, Even death effects only fell it for a while. No ordinary means kills it for good., Même les effets de mort ne l'abattent qu'un temps. Aucun moyen ordinaire ne la tue pour de bon.]
  Rend: Éventration
  Rock Catching: [Réception de rochers, "Once a round it catches a rock that would hit it with a Reflex save: DC 15, 20 or 25 by size.", "Une fois par round, attrape un rocher qui le toucherait sur un jet de Réflexes : DD 15, 20 ou 25 selon la taille."]
  Rock throwing: Jet de rochers
  erinyes / Rope: {automated: false}
  Rust: [Rouille, "Metal that its antennae touch rusts away. Magic metal gets a DC {dc} Reflex save.", "Le métal que touchent ses antennes tombe en rouille. Le métal magique a droit à un jet de Réflexes DD {dc}."]
  Shadow Blend: Fusion dans les ombres
  Shriek: Hurlement
  vargouille / Shriek: [Hurlement, A victim is freed when the vargouille attacks it or is out of sight., Une victime est libérée si la vargouille l'attaque ou sort de sa vue., {says: "60-foot spread (except vargouilles), Fortitude DC 12 negates, paralyzed for 2d4 rounds. This is a mind-affecting fear effect. It is immune to it for 24 hours"}]
  six questions: [six questions, Six questions., Six questions.]
  Slaying: [Flèche tueuse, Each arrow is a slaying arrow of the kind that it chooses., Chaque flèche est une flèche tueuse du type de son choix.]
  Sleep: Sommeil
  Slime: [Mucus, "One hit by a tentacle (Fortitude DC {dc}) grows a clear skin, and takes 1d12 every 10 minutes unless kept wet. Remove disease cures it.", "Qui est touché par un tentacule (Vigueur DD {dc}) voit sa peau devenir translucide, et subit 1d12 toutes les 10 minutes s'il n'est pas mouillé. Guérison des maladies le soigne."]
  Slow: Lenteur
  stoneGolem / Slow: [Lenteur, {says: "As a free action, every 2 rounds, 10-foot burst, Will DC {dc} negates, slowed for 7 rounds"}]
  Smite Evil: Châtiment du Mal
  Smite Good: Châtiment du Bien
  Sneak Attack: Attaque sournoise
  Sound imitation: [Imitation des sons, It copies any voice or sound that it has heard., Reproduit toute voix ou tout son déjà entendu.]
  Speak with Sharks: [Communication avec les requins, It gives sharks within 150 ft. simple orders by thought., Donne par la pensée des ordres simples aux requins à 45 m.]
  Special Arrows: [Flèches spéciales, "Each kind has its own entry, and deals no damage.", "Chaque sorte a sa propre entrée, et n'inflige aucun dégât."]
  Spell Deflection: [Détournement de sorts, "Spells aimed at the mind or soul strike the soul that it holds instead, and may free it.", "Les sorts qui visent l'esprit ou l'âme frappent à sa place l'âme captive, et peuvent la libérer."]
  Spell-Like Abilities: Pouvoirs magiques
  Spells: Sorts
  Spider Climb: [Pattes d'araignée, {traits: [{kind: grantedSpeed, mode: climb, feet: 20}]}]
  Spikes: [Piquants, "Count them: it has 24 a day.", "Comptez-les : en a 24 par jour."]
  Spit: [Crachat, {automated: true}]
  Spit Acid: Crachat d'acide
  ankheg / Spit Acid: [Crachat d'acide, Its bite has no acid until this is ready again., Sa morsure est sans acide tant que ce pouvoir n'est pas rechargé., {says: "30-foot line, every 6 hours, 4d4 acid, Reflex DC {dc} half"}]
  Split: [Division, "A slashing or piercing blow splits it into two, each with half its hit points, while it has over 10.", "Un coup tranchant ou perforant la divise en deux, chacune avec la moitié de ses pv, tant qu'elle en a plus de 10.", {traits: [{kind: immunity, to: [slashing, piercing]}]}]
  Spores: [Spores, "Bless, holy water or a cure for disease ends the growth.", "Bénédiction, l'eau bénite ou un remède aux maladies arrête la pousse.", {actions: [{nature: ex, activation: free, recharge: "3 rounds", range: {type: personal}, area: {shape: burst, feet: 5}, effects: [{kind: damage, amount: 1d8, type: untyped}, {kind: recurringDamage, amount: 1d4, type: untyped, rounds: 9}]}]}]
  Sprint: [Sprint, Now and then it has a round of great speed., "De temps à autre, dispose d'un round de grande vitesse."]
  cheetah / Sprint: [Sprint, Once an hour it can charge 500 ft., "Une fois par heure, peut charger sur 150 m."]
  Stampede: [Débandade, "A herd that runs together tramples all in its way, more fiercely than one alone.", "Un troupeau qui court ensemble piétine tout sur son passage, plus durement qu'une bête seule."]
  Stench: Puanteur
  Stonecunning: [Connaissance de la pierre, "+2 to notice odd stonework, which it checks for just by passing.", "+2 pour remarquer une maçonnerie insolite, qu'il repère rien qu'en passant."]
  Strands: [Filaments, "It has six, of 50 ft. Each can be cut, and grows back.", "En a six, de 15 m. Chacun peut être tranché, et repousse."]
  Strength Damage: Affaiblissement de Force
  Stun: Étourdissement
  astralDeva / Stun: [Étourdissement, {says: "If it strikes twice in one round with its mace, the foe must make a DC {dc} Fortitude save or be stunned for 1d6 rounds"}]
  Stunning Screech: [Cri étourdissant, {says: "Once per hour, 30-foot spread (except demons), Fortitude DC {dc} negates, stunned for 1 round"}]
  Stupor: Stupeur
  Summon: Convocation
  Superior Two-Weapon Fighting: [Combat à deux armes supérieur, {automated: true}]
  Swallow Whole: Engloutissement
  Telepathy: [Télépathie, It speaks mind to mind with those nearby who have a language., Parle d'esprit à esprit aux créatures proches douées d'un langage.]
  Tongues: [Don des langues, It speaks with anything that has a language., Parle avec toute créature douée d'un langage.]
  Trample: Piétinement
  Transparent: [Transparence, DC 15 to notice it. One who does not walks into it., DD 15 pour la remarquer. Qui échoue marche droit dedans.]
  Tree Dependent: [Symbiose, "More than 300 yards from its tree, it sickens and dies.", "À plus de 270 m de son arbre, dépérit et meurt."]
  True Seeing: Vision lucide
  Trumpet: [Trompe, As a free action the trumpet becomes its greatsword., "Par une action libre, la trompe devient son épée à deux mains.", {says: "100-foot burst (except archons), Fortitude DC {dc} negates, paralyzed for 1d4 rounds", automated: true}]
  Unearthly Grace: [Grâce surnaturelle, {automated: true}]
  Unnatural Aura: [Aura surnaturelle, "Its master keeps an animal calm with a DC {dc} Handle Animal, Ride or wild empathy check.", "Son maître garde un animal calme par un test de Dressage, d'Équitation ou d'empathie sauvage DD {dc}."]
  Unnerve: [Déstabilisation, "After six rounds of it, a DC 15 Will save or a helpless trance until the moan stops. A save spares from it for a day.", "Après six rounds, jet de Volonté DD 15 ou transe sans défense jusqu'à la fin du gémissement. Un jet réussi en protège pendant un jour.", {actions: [{nature: ex, descriptors: [sonic, mindAffecting], range: {type: personal}, area: {shape: spread, feet: 60}, effects: [{kind: buff, traits: [{kind: modifier, to: attack, value: -2}, {kind: modifier, to: damage, value: -2}], duration: "1 round"}]}]}]
  visual and auditory elements only: [image et son, Sight and sound only., Image et son seulement.]
  Vortex: [Vortex, "Under water, every 10 minutes, it whirls for 1 round per 2 Hit Dice. Smaller creatures that it meets make two Reflex saves: against its slam's damage, and against being swept up.", "Sous l'eau, toutes les 10 minutes, tourbillonne 1 round par 2 DV. Les créatures plus petites qu'il rencontre font deux jets de Réflexes : contre les dégâts de son coup, et pour ne pas être emportées."]
  Vulnerability to Protection from Evil: [Vulnérabilité à la protection contre le Mal, That spell holds it off as it does a summoned creature., Ce sort le repousse comme une créature convoquée.]
  Vulnerability to Sunlight: [Vulnérabilité au soleil, Each hour in the sun costs it 1 Constitution., Chaque heure au soleil lui coûte 1 point de Constitution.]
  Water Breathing: [Respiration aquatique, "It breathes water, and all its powers work there.", "Respire sous l'eau, où tous ses pouvoirs fonctionnent."]
  Water Mastery: [Maîtrise de l'eau, "+1 to hit and damage when it and its foe are in water; −4 when either is on land.", "+1 à l'attaque et aux dégâts si lui et son adversaire sont dans l'eau ; −4 si l'un d'eux est à terre."]
  Web: [Toile, "The web also roots its victim. A Strength check 4 harder bursts it, as does damage.", "La toile immobilise aussi sa victime. Un test de Force plus difficile de 4 la rompt, comme des dégâts."]
  Whirlwind: [Cyclone, "Every 10 minutes it whirls for 1 round per 2 Hit Dice. Smaller creatures that it meets make two Reflex saves: against its slam's damage, and against being lifted.", "Toutes les 10 minutes, tourbillonne 1 round par 2 DV. Les créatures plus petites qu'il rencontre font deux jets de Réflexes : contre les dégâts de son coup, et pour ne pas être soulevées."]
  Wild Empathy: [Empathie sauvage, It sways animals as a druid does., Influence les animaux comme un druide.]
  Wisdom Drain: Diminution de Sagesse
  lamia / Wisdom Drain: [Diminution de Sagesse, {says: A creature hit by its touch takes 1d4 Wisdom drain}]
