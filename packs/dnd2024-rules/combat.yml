- id: 24-AC
  name: { en: Armor Class, fr: Classe d’armure }
  rules:
    - id: 24-AC-1
      kind: auto
      en: AC starts from 10 plus the Dexterity modifier. Armor or a feature may replace that sum; with several to choose from, only the best counts.
      fr: La CA part de 10 plus le modificateur de Dextérité. Une armure ou une aptitude peut remplacer ce calcul ; s’il y en a plusieurs, seul le meilleur compte.

- id: 24-ARMOR
  name: { en: Armor training, fr: Formation aux armures }
  rules:
    - id: 24-ARMOR-1
      kind: auto
      en: Armor worn without training gives Disadvantage on every D20 Test of Strength or Dexterity, and prevents spellcasting. An untrained shield gives no AC.
      fr: Une armure portée sans formation impose le Désavantage à tout Test d20 de Force ou de Dextérité et empêche de lancer des sorts. Un bouclier sans formation ne donne pas de CA.

- id: 24-ATK
  name: { en: Attacks, fr: Attaques }
  rules:
    - id: 24-ATK-1
      kind: auto
      en: A 20 on the die hits any AC, and is a Critical Hit.
      fr: Un 20 au dé touche n’importe quelle CA et donne un Coup critique.
    - id: 24-ATK-2
      kind: auto
      explains: [trait-attackEffects]
      en: A Critical Hit doubles the number of damage dice. Modifiers and fixed damage are not doubled.
      fr: Un Coup critique double le nombre de dés de dégâts. Les modificateurs et les dégâts fixes ne doublent pas.
    - id: 24-ATK-3
      kind: auto
      en: A 1 on the die misses. On checks and saves, 1 and 20 are numbers like any other.
      fr: Un 1 au dé rate. Aux tests et aux sauvegardes, 1 et 20 sont des résultats comme les autres.
    - id: 24-ATK-4
      kind: auto
      explains: [PSI-RNG-1, trait-ammunition]
      en: Melee needs the target in reach, usually 5 feet. A ranged attack has Disadvantage past its normal range and cannot go past its long range.
      fr: Le corps à corps exige que la cible soit à portée d’allonge, 1,50 m en général. Une attaque à distance a le Désavantage au-delà de sa portée normale et ne dépasse pas sa portée longue.
    - id: 24-ATK-5
      kind: auto
      en: An enemy within 5 feet that can see the shooter and can act gives a ranged attack Disadvantage.
      fr: Un ennemi à 1,50 m qui voit le tireur et peut agir impose le Désavantage à une attaque à distance.
    - id: 24-ATK-6
      kind: auto
      en: Not seeing the target gives Disadvantage. Not being seen by it gives Advantage.
      fr: Ne pas voir la cible impose le Désavantage. Ne pas être vu d’elle donne l’Avantage.
  rulings:
    - en: Every square counts 5 feet, diagonals too.
      fr: Chaque case compte pour 1,50 m, diagonales comprises.

- id: 24-SNEAK
  name: { en: Sneak Attack, fr: Attaque sournoise }
  rules:
    - id: 24-SNEAK-1
      kind: auto
      explains: [trait-sneakAttack]
      en: Once a turn, a hit with a Finesse or Ranged weapon adds its dice. It needs Advantage, or else no Disadvantage and an ally who can act within 5 feet of the target.
      fr: Une fois par tour, un coup d’une arme de Finesse ou à distance ajoute ses dés. Il faut l’Avantage, ou bien aucun Désavantage et un allié capable d’agir à 1,50 m de la cible.
  rulings:
    - en: The dice go on the first hit of the turn that qualifies.
      fr: Les dés s’ajoutent au premier coup du tour qui remplit les conditions.

- id: 24-COVER
  name: { en: Cover, fr: Abri }
  rules:
    - id: 24-COVER-1
      kind: assist
      en: Half Cover adds 2 to AC and Dexterity saves, Three-Quarters Cover adds 5, and nothing can be aimed through Total Cover. Only the best counts. Corners and creatures on the board give Half Cover; choose another degree as you attack, or tick it on the token.
      fr: Un demi-abri ajoute 2 à la CA et aux sauvegardes de Dextérité, un abri supérieur ajoute 5, et rien ne se vise à travers un abri total. Seul le meilleur compte. Les angles et les créatures du plateau donnent un demi-abri ; choisissez un autre degré en attaquant, ou cochez-le sur le pion.

- id: 24-OA
  name: { en: Opportunity Attacks, fr: Attaques d’Opportunité }
  rules:
    - id: 24-OA-1
      kind: assist
      en: When a creature that you see moves out of your reach by its own means, your Reaction buys one melee attack, made just before it goes. Being pushed or teleported provokes nothing.
      fr: Quand une créature que vous voyez sort de votre allonge par ses propres moyens, votre Réaction permet une attaque de corps à corps, juste avant son départ. Être poussé ou téléporté ne provoque rien.

- id: 24-UNARM
  name: { en: Unarmed Strikes, fr: Attaques à mains nues }
  rules:
    - id: 24-UNARM-1
      kind: auto
      en: Anyone can strike within 5 feet, with Strength and proficiency, for 1 bludgeoning damage plus the Strength modifier.
      fr: Chacun peut frapper à 1,50 m, avec sa Force et sa maîtrise, pour 1 dégât contondant plus son modificateur de Force.
    - id: 24-UNARM-2
      kind: assist
      en: The strike can instead grapple, shove 5 feet or knock Prone a creature at most one size larger. The target saves with the better of Strength and Dexterity, against 8 + Strength modifier + Proficiency Bonus.
      fr: La frappe peut aussi agripper, repousser de 1,50 m ou jeter À terre une créature d’au plus une taille de plus. La cible se sauvegarde avec la meilleure de sa Force et de sa Dextérité, contre 8 + modificateur de Force + bonus de maîtrise.

- id: 24-IMPR
  name: { en: Improvised weapons, fr: Armes improvisées }
  rules:
    - id: 24-IMPR-1
      kind: assist
      en: A makeshift weapon deals 1d4, gets no Proficiency Bonus, and can be thrown 20 feet, or 60 with Disadvantage. One that closely resembles a real weapon may count as it.
      fr: Une arme de fortune inflige 1d4, sans bonus de maîtrise, et se lance à 6 m, ou 18 m avec le Désavantage. Si elle ressemble de près à une vraie arme, elle peut en tenir lieu.

- id: 24-MAST
  name: { en: Weapon mastery, fr: Bottes d’arme }
  rules:
    - id: 24-MAST-1
      kind: auto
      en: "Graze: a miss still deals the ability modifier. Sap: the target’s next attack has Disadvantage. Slow: damage takes 10 feet off its Speed for a round. Topple: it saves with Constitution or falls Prone. Vex: damage gives Advantage on the next attack against it. Nick: the extra attack of a Light weapon takes no Bonus Action, once a turn."
      fr: "Écorchure : un échec inflige tout de même le modificateur de caractéristique. Sape : la prochaine attaque de la cible a le Désavantage. Ralentissement : les dégâts ôtent 3 m à sa Vitesse pour un round. Renversement : elle se sauvegarde en Constitution ou tombe À terre. Ouverture : les dégâts donnent l’Avantage à l’attaque suivante contre elle. Coup double : l’attaque supplémentaire d’une arme Légère ne prend pas d’action Bonus, une fois par tour."
    - id: 24-MAST-2
      kind: assist
      en: "Push: a hit may move a Large or smaller target 10 feet away. Cleave: once a turn, a hit allows an attack on a second creature beside the first, with no ability bonus to its damage."
      fr: "Poussée : un coup peut éloigner de 3 m une cible de taille G au plus. Enchaînement : une fois par tour, un coup permet d’attaquer une deuxième créature voisine de la première, sans bonus de caractéristique aux dégâts."

- id: 24-ACT
  name: { en: Actions, fr: Actions }
  rules:
    - id: 24-ACT-1
      kind: auto
      en: Each turn brings one action, and one Bonus Action if something offers it. The Reaction comes back as the creature’s turn starts.
      fr: Chaque tour apporte une action, et une action Bonus si quelque chose en offre une. La Réaction revient au début du tour de la créature.
    - id: 24-ACT-2
      kind: assist
      en: The Attack action holds one or more attacks, with a weapon or unarmed. A weapon can be drawn or put away with each, and the attacker can move in between. After a Light weapon, another Light weapon attacks as a Bonus Action, with no ability bonus to damage.
      fr: L’action Attaque compte une ou plusieurs attaques, armées ou à mains nues. On peut dégainer ou ranger une arme à chacune, et bouger entre deux. Après une arme Légère, une autre arme Légère attaque par une action Bonus, sans bonus de caractéristique aux dégâts.
    - id: 24-ACT-3
      kind: auto
      en: Dash adds the creature’s present Speed to its movement for the turn.
      fr: La Pointe ajoute la Vitesse actuelle de la créature à son déplacement du tour.
    - id: 24-ACT-4
      kind: auto
      en: After Disengage, no movement in that turn provokes.
      fr: Après un Désengagement, aucun déplacement de ce tour ne provoque d’attaque.
    - id: 24-ACT-5
      kind: assist
      en: The Magic action casts a spell or works a magic feature or item. A casting of a minute or longer takes that action every turn, and Concentration; if it is broken off, the slot is kept.
      fr: L’action Magie lance un sort ou active une aptitude ou un objet magique. Une incantation d’une minute ou plus prend cette action à chaque tour, et la Concentration ; interrompue, elle ne coûte pas l’emplacement.
    - id: 24-ACT-6
      kind: assist
      en: Ready names a trigger and a response. If the trigger comes before the creature’s next turn, its Reaction makes the response. A readied spell is paid for at once and held by Concentration.
      fr: L’Intention fixe un déclencheur et une réponse. Si le déclencheur survient avant le prochain tour de la créature, sa Réaction permet la réponse. Un sort tenu prêt se paie aussitôt et se maintient par la Concentration.
    - id: 24-ACT-7
      kind: assist
      en: "Search is a Wisdom check: Perception for what is concealed, Insight for a mood, Medicine for an ailment, Survival for tracks or food."
      fr: "L’Observation est un test de Sagesse : Perception pour ce qui est caché, Intuition pour un état d’esprit, Médecine pour un mal, Survie pour des traces ou des vivres."
    - id: 24-ACT-8
      kind: assist
      en: "Study is an Intelligence check: Arcana for magic and the planes, History for the past, Investigation for traps and riddles, Nature for land and weather, Religion for gods and rites."
      fr: "L’Étude est un test d’Intelligence : Arcanes pour la magie et les plans, Histoire pour le passé, Investigation pour pièges et énigmes, Nature pour le terrain et le climat, Religion pour les dieux et les rites."
    - id: 24-ACT-9
      kind: assist
      en: Utilize works an object that takes a whole action.
      fr: L’Utilisation actionne un objet qui demande toute une action.
    - id: 24-ACT-10
      kind: assist
      en: Whoever’s turn it is puts simultaneous effects in order. A setting makes the card ask.
      fr: Celui dont c’est le tour ordonne les effets simultanés. Un réglage permet à la carte de le demander.

- id: 24-LEG
  name: { en: Legendary Actions, fr: Actions Légendaires }
  rules:
    - id: 24-LEG-1
      kind: assist
      en: A legendary monster may take one of these after each other creature’s turn, unless it is Incapacitated. Its uses come back as its own turn starts.
      fr: Un monstre légendaire peut en effectuer une après le tour de chaque autre créature, sauf s’il est Neutralisé. Ses utilisations reviennent au début de son propre tour.

- id: 24-DODGE
  name: { en: Dodge, fr: Esquive }
  rules:
    - id: 24-DODGE-1
      kind: auto
      en: Until the creature’s next turn, attackers that it sees have Disadvantage, and its Dexterity saves have Advantage.
      fr: Jusqu’à son prochain tour, les assaillants que la créature voit ont le Désavantage, et ses sauvegardes de Dextérité l’Avantage.
    - id: 24-DODGE-2
      kind: auto
      en: Being Incapacitated or brought to Speed 0 ends it.
      fr: Être Neutralisé ou tomber à une Vitesse de 0 y met fin.

- id: 24-HELP
  name: { en: Help, fr: Soutien }
  rules:
    - id: 24-HELP-1
      kind: assist
      en: "Help gives Advantage once, before the helper’s next turn: to an ally’s check with a skill or tool that the helper knows, or to an ally’s attack on an enemy beside the helper."
      fr: "Le Soutien donne l’Avantage une fois, avant le prochain tour de celui qui aide : au test d’un allié avec une compétence ou un outil qu’il maîtrise, ou à l’attaque d’un allié contre un ennemi à son contact."

- id: 24-HIDE
  name: { en: Hide, fr: Furtivité }
  rules:
    - id: 24-HIDE-1
      kind: assist
      en: Out of every enemy’s sight, in darkness or fog or behind at least Three-Quarters Cover, a DC 15 Stealth check hides a creature. Its total is the DC to find it with Perception.
      fr: Hors de vue de tout ennemi, dans les ténèbres, la brume ou derrière au moins un abri supérieur, un test de Discrétion DD 15 cache une créature. Son total est le DD pour la trouver en Perception.
    - id: 24-HIDE-2
      kind: auto
      en: A hidden creature is Invisible until it makes an attack roll, speaks a spell or is found. Untick it if it makes more noise than a whisper.
      fr: Une créature cachée est Invisible jusqu’à ce qu’elle fasse un jet d’attaque, prononce un sort ou soit trouvée. Décochez l’état si elle fait plus de bruit qu’un murmure.

- id: 24-INFL
  name: { en: Influence, fr: Influence }
  rules:
    - id: 24-INFL-1
      kind: assist
      en: A willing creature agrees and an unwilling one refuses. A hesitant one takes a social check against 15, or its Intelligence score if that is higher. After a failure the same approach waits 24 hours.
      fr: Une créature consentante accepte, une créature réticente refuse. Une créature hésitante demande un test social contre 15, ou sa valeur d’Intelligence si elle est supérieure. Après un échec, la même approche doit attendre 24 heures.
    - id: 24-INFL-2
      kind: auto
      en: That check has Advantage with a Friendly creature and Disadvantage with a Hostile one. Most are Indifferent.
      fr: Ce test a l’Avantage avec une créature Amicale et le Désavantage avec une créature Hostile. La plupart sont Indifférentes.

- id: 24-GRAP
  name: { en: Grappling, fr: Agripper }
  rules:
    - id: 24-GRAP-1
      kind: auto
      en: A Grappled creature has Speed 0, which nothing raises.
      fr: Une créature Agrippée a une Vitesse de 0, que rien n’augmente.
    - id: 24-GRAP-2
      kind: auto
      en: Its attacks have Disadvantage, except on whoever holds it.
      fr: Ses attaques ont le Désavantage, sauf contre celui qui la tient.
    - id: 24-GRAP-3
      kind: assist
      en: The grappler may drag it along. Each foot then costs one more, unless it is Tiny or at least two sizes smaller.
      fr: Celui qui la tient peut la traîner. Le déplacement coûte alors le double, sauf si elle est de taille TP ou d’au moins deux tailles de moins.
    - id: 24-GRAP-4
      kind: assist
      en: A hold takes a free hand, or the limb that a stat block names. Escaping takes an action and an Athletics or Acrobatics check against the hold’s DC.
      fr: Une prise demande une main libre, ou le membre que cite le profil. S’en libérer prend une action et un test d’Athlétisme ou d’Acrobaties contre le DD de la prise.
    - id: 24-GRAP-5
      kind: auto
      en: The hold ends when the grappler lets go, is Incapacitated, dies, or is further away than its range.
      fr: La prise cesse si son auteur lâche, est Neutralisé, meurt ou se trouve au-delà de sa portée.
