- id: 24-D20
  name: { en: D20 Tests, fr: Tests d20 }
  rules:
    - id: 24-D20-1
      kind: auto
      en: Checks, saves and attacks each roll a d20 and add a bonus. A total that matches the DC or the AC is enough.
      fr: Tests, sauvegardes et attaques se jouent avec un d20 et un bonus. Il suffit d’égaler le DD ou la CA.
    - id: 24-D20-2
      kind: auto
      en: Take 10 from a score and halve the rest to get its modifier. Every fraction in the game is dropped downwards.
      fr: Ôtez 10 d’une valeur et divisez le reste par deux pour obtenir son modificateur. Toute fraction du jeu s’arrondit vers le bas.
    - id: 24-D20-3
      kind: auto
      en: "Being proficient with a skill, tool, weapon or save adds the Proficiency Bonus: +2 up to level or challenge 4, and 1 more for every four after. Expertise counts it twice. Neither adds up with itself."
      fr: "Maîtriser une compétence, un outil, une arme ou une sauvegarde ajoute le bonus de maîtrise : +2 jusqu’au niveau ou FP 4, puis 1 de plus tous les quatre. L’Expertise le compte deux fois. Aucun des deux ne se cumule avec lui-même."

- id: 24-ADV
  name: { en: Advantage and Disadvantage, fr: Avantage et Désavantage }
  rules:
    - id: 24-ADV-1
      kind: auto
      en: "Two d20 are rolled: Advantage keeps the better, Disadvantage the worse. More sources bring no more dice."
      fr: "On lance deux d20 : l’Avantage garde le meilleur, le Désavantage le moins bon. D’autres sources n’ajoutent pas de dé."
    - id: 24-ADV-2
      kind: auto
      en: As soon as both apply, a single d20 is rolled, however many sources each side has.
      fr: Dès que les deux s’appliquent, on lance un seul d20, quel que soit le nombre de sources de chaque côté.

- id: 24-SAVE
  name: { en: Saving throws, fr: Jets de sauvegarde }
  rules:
    - id: 24-SAVE-1
      kind: auto
      en: A creature that has no score in an ability cannot succeed on its saves.
      fr: Une créature dépourvue d’une caractéristique ne peut en réussir les sauvegardes.
    - id: 24-SAVE-2
      kind: assist
      explains: [PSI-SAVE-4, PSI-AIM-3]
      en: A creature can give up a save and take the failure. Use Fail a save on purpose beforehand, or overrule the save on the card.
      fr: Une créature peut renoncer à une sauvegarde et accepter l’échec. Utilisez d’abord Rater exprès une sauvegarde, ou corrigez le jet sur la carte.

- id: 24-INSP
  name: { en: Heroic Inspiration, fr: Inspiration héroïque }
  rules:
    - id: 24-INSP-1
      kind: assist
      en: It is spent to roll one die again, and the second roll stands. The card offers it after a failed D20 Test; for damage, tick it before attacking. A character who gains a second one hands it to a companion or loses it.
      fr: Elle se dépense pour relancer un dé, et le second jet reste. La carte la propose après un Test d20 raté ; pour les dégâts, cochez-la avant d’attaquer. Qui en reçoit une seconde la cède à un compagnon ou la perd.

- id: 24-INIT
  name: { en: Initiative, fr: Initiative }
  rules:
    - id: 24-INIT-1
      kind: auto
      en: Initiative is a Dexterity check. A table that prefers scores takes 10 plus the bonus, 5 higher with Advantage and 5 lower with Disadvantage.
      fr: L’Initiative est un test de Dextérité. Une table qui préfère les valeurs fixes prend 10 plus le bonus, 5 de plus avec l’Avantage et 5 de moins avec le Désavantage.
    - id: 24-INIT-2
      kind: auto
      en: Being surprised or Incapacitated gives Disadvantage on it; being Invisible gives Advantage.
      fr: Être surpris ou Neutralisé y impose le Désavantage ; être Invisible y donne l’Avantage.

- id: 24-DEF
  name: { en: Words of the game, fr: Vocabulaire }
  rules:
    - id: 24-DEF-1
      kind: text
      en: A campaign is a series of adventures, and an adventure a series of encounters. Characters earn experience points (XP) and are written down on sheets. A monster’s challenge rating (CR) is the level of a party of four that it suits. Alignment pairs lawful, neutral or chaotic with good, neutral or evil.
      fr: Une campagne est une suite d’aventures, et une aventure une suite de rencontres. Les personnages gagnent des points d’expérience (PX) et tiennent sur une fiche. Le facteur de puissance (FP) d’un monstre est le niveau du groupe de quatre auquel il convient. L’alignement associe loyal, neutre ou chaotique à bon, neutre ou mauvais.
    - id: 24-DEF-2
      kind: text
      en: Players run player characters; the GM runs every other creature, called a monster or, with a name, an NPC. Allies fight on your side and enemies against it. A target is whatever an attack or effect is aimed at. An object is one lifeless thing. A space is occupied when a creature or a solid thing fills it. An effect is magical if a spell or magic item causes it, or its text says so.
      fr: Les joueurs mènent les personnages joueurs ; le MJ mène toutes les autres créatures, dites monstres ou, si elles ont un nom, PNJ. Les alliés sont de votre camp, les ennemis du camp adverse. La cible est ce que vise une attaque ou un effet. Un objet est une chose inanimée. Un espace est occupé si une créature ou un solide le remplit. Un effet est magique s’il vient d’un sort ou d’un objet magique, ou si son texte le dit.
    - id: 24-DEF-3
      kind: assist
      en: "A stat block gives each damage as an average and as dice: use one of them. A setting chooses for the whole world. A Critical Hit always rolls."
      fr: "Un profil de jeu donne ses dégâts en moyenne et en dés : on utilise l’un des deux. Un réglage choisit pour tout le monde. Un Coup critique se lance toujours."
    - id: 24-DEF-4
      kind: text
      explains: [PSI-MAN-4]
      en: "Each creature has a type: Aberration, Beast, Celestial, Construct, Dragon, Elemental, Fey, Fiend, Giant, Humanoid, Monstrosity, Ooze, Plant or Undead. A type does nothing by itself, but an effect meant for one kind of target is wasted on any other."
      fr: "Chaque créature a un type : Aberration, Bête, Céleste, Construction, Dragon, Élémentaire, Fée, Fiélon, Géant, Humanoïde, Monstruosité, Vase, Plante ou Mort-vivant. Le type ne fait rien en soi, mais un effet destiné à une sorte de cible est perdu sur toute autre."
