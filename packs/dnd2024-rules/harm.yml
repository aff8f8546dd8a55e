- id: 24-HP
  name: { en: Hit Points, fr: Points de vie }
  rules:
    - id: 24-HP-1
      kind: auto
      en: Damage takes Hit Points away and healing gives them back. They stay between 0 and the maximum.
      fr: Les dégâts ôtent des points de vie et les soins en rendent. Ils restent entre 0 et le maximum.
    - id: 24-HP-2
      kind: auto
      en: With half its maximum or less, a creature is Bloodied. Temporary Hit Points are not counted.
      fr: À la moitié de son maximum ou moins, une créature est En péril. Les points de vie temporaires ne comptent pas.

- id: 24-THP
  name: { en: Temporary Hit Points, fr: Points de vie temporaires }
  rules:
    - id: 24-THP-1
      kind: auto
      explains: [35-HP-7]
      en: They are lost before Hit Points. Gaining them is not healing, and wakes nobody.
      fr: Ils se perdent avant les points de vie. En gagner n’est pas un soin et ne réveille personne.
    - id: 24-THP-2
      kind: assist
      explains: [PSI-STK-3]
      en: Two amounts never add up. The higher is kept; a character is asked if the higher would end sooner.
      fr: Deux montants ne s’additionnent jamais. Le plus élevé est gardé ; un personnage a le choix si le plus élevé finit plus tôt.
    - id: 24-THP-3
      kind: auto
      en: They last for their stated time, and never past a Long Rest.
      fr: Ils durent le temps indiqué, et jamais au-delà d’un Repos long.

- id: 24-DMG
  name: { en: Damage, fr: Dégâts }
  rules:
    - id: 24-DMG-1
      kind: text
      en: The types are acid, bludgeoning, cold, fire, force, lightning, necrotic, piercing, poison, psychic, radiant, slashing and thunder.
      fr: "Les types sont : acide, contondant, feu, force, foudre, froid, nécrotique, perforant, poison, psychique, radiant, tonnerre et tranchant."
    - id: 24-DMG-2
      kind: auto
      en: Resistance halves damage of its type. Several do no more than one.
      fr: La Résistance divise par deux les dégâts de son type. Plusieurs ne font pas mieux qu’une.
    - id: 24-DMG-3
      kind: auto
      en: Vulnerability doubles damage of its type. Several do no more than one.
      fr: La Vulnérabilité double les dégâts de son type. Plusieurs ne font pas pire qu’une.
    - id: 24-DMG-4
      kind: auto
      explains: [35-TYPE-1, trait-immunity]
      en: Immunity keeps off a type of damage or a condition altogether. Poison damage and being Poisoned are two separate things.
      fr: L’Immunité écarte entièrement un type de dégâts ou un état. Les dégâts de poison et l’état Empoisonné sont deux choses distinctes.
    - id: 24-DMG-5
      kind: auto
      explains: [trait-quality-evasion]
      en: Bonuses, reductions and a save’s half come first, then Resistance, then Vulnerability. Each step rounds down.
      fr: Bonus, réductions et moitié due à une sauvegarde viennent d’abord, puis la Résistance, puis la Vulnérabilité. Chaque étape s’arrondit vers le bas.
    - id: 24-DMG-6
      kind: auto
      en: With a damage threshold, an attack or effect that deals less does nothing, and one that reaches it deals everything.
      fr: Avec un seuil de dégâts, une attaque ou un effet qui inflige moins ne fait rien, et tout passe dès qu’il est atteint.
  rulings:
    - en: "The damage of one hit is summed by type, and is one instance: one threshold, one Concentration save, one failed death save."
      fr: "Les dégâts d’un même coup s’additionnent par type et comptent une seule fois : un seuil, une sauvegarde de Concentration, un échec contre la mort."

- id: 24-DEATH
  name: { en: Dropping to 0 Hit Points, fr: Tomber à 0 point de vie }
  rules:
    - id: 24-DEATH-1
      kind: auto
      en: A monster dies at 0. A character is dying, and Unconscious until it has Hit Points again.
      fr: Un monstre meurt à 0. Un personnage est mourant, et Inconscient jusqu’à ce qu’il retrouve des points de vie.
    - id: 24-DEATH-2
      kind: auto
      en: A character dies at once if the damage beyond 0 is as much as its maximum, or if that maximum falls to 0.
      fr: Un personnage meurt aussitôt si les dégâts au-delà de 0 égalent son maximum, ou si ce maximum tombe à 0.
    - id: 24-DEATH-3
      kind: auto
      en: "Each of a dying character’s turns starts with a death save: DC 10, with no ability. Three successes make it Stable and three failures kill it, in any order."
      fr: "Chaque tour d’un personnage mourant s’ouvre par une sauvegarde contre la mort : DD 10, sans caractéristique. Trois réussites le stabilisent et trois échecs le tuent, dans n’importe quel ordre."
    - id: 24-DEATH-4
      kind: auto
      en: A 1 on the die is two failures. A 20 gives back 1 Hit Point.
      fr: Un 1 au dé vaut deux échecs. Un 20 rend 1 point de vie.
    - id: 24-DEATH-5
      kind: auto
      en: Damage at 0 is a failure, or two from a Critical Hit. As much as the maximum kills.
      fr: Des dégâts à 0 valent un échec, ou deux pour un Coup critique. Un montant égal au maximum tue.
    - id: 24-DEATH-6
      kind: auto
      en: Healing or becoming Stable clears both counts.
      fr: Un soin ou la stabilisation efface les deux comptes.
  rulings:
    - en: Exhaustion counts on death saves, as on any D20 Test.
      fr: L’Épuisement compte aux sauvegardes contre la mort, comme à tout Test d20.

- id: 24-STABLE
  name: { en: Stabilizing, fr: Stabilisation }
  rules:
    - id: 24-STABLE-1
      kind: auto
      en: A Stable creature stays Unconscious at 0 but makes no death saves. Damage sets it dying again. Left alone, it regains 1 Hit Point in 1d4 hours.
      fr: Une créature Stabilisée reste Inconsciente à 0 mais ne fait plus de sauvegarde contre la mort. Des dégâts la rendent de nouveau mourante. Sans soins, elle regagne 1 point de vie en 1d4 heures.
    - id: 24-STABLE-2
      kind: assist
      en: First aid takes an action and a DC 10 Medicine check.
      fr: Les premiers soins demandent une action et un test de Médecine DD 10.

- id: 24-DEAD
  name: { en: Death, fr: Mort }
  rules:
    - id: 24-DEAD-1
      kind: auto
      en: The dead have no Hit Points, and healing gives them none.
      fr: Les morts n’ont pas de points de vie, et les soins ne leur en rendent pas.
    - id: 24-DEAD-2
      kind: auto
      en: A creature that is brought back keeps the conditions, contagions and curses that have not run out. It has one level of Exhaustion less, and no attunement.
      fr: Une créature ramenée à la vie garde les états, contagions et malédictions qui n’ont pas expiré. Elle a un niveau d’Épuisement de moins, et plus aucune harmonisation.

- id: 24-KO
  name: { en: Knocking out, fr: Assommer }
  rules:
    - id: 24-KO-1
      kind: assist
      en: A melee attack that would bring a creature to 0 can leave it at 1, Unconscious. It wakes after an hour, or sooner with healing or first aid.
      fr: Une attaque de corps à corps qui ferait tomber une créature à 0 peut la laisser à 1, Inconsciente. Elle se réveille au bout d’une heure, ou plus tôt avec un soin ou les premiers soins.

- id: 24-OBJ
  name: { en: Objects, fr: Objets }
  rules:
    - id: 24-OBJ-1
      kind: auto
      en: An actor of the type Object breaks at 0 Hit Points, ignores poison and psychic damage, fails every save and makes no checks.
      fr: Un acteur de type Objet se brise à 0 point de vie, ignore les dégâts de poison et psychiques, rate toute sauvegarde et ne fait pas de test.
    - id: 24-OBJ-2
      kind: assist
      en: "The Material trait gives its AC: cloth 11, glass 13, wood 15, stone 17, iron 19, mithral 21, adamantine 23. Fragile or resilient, it has 2 or 5 Hit Points if Tiny, 3 or 10 if Small, 4 or 18 if Medium, 5 or 27 if Large. Break anything bigger into Large sections."
      fr: "Le trait Matériau donne sa CA : tissu 11, verre 13, bois 15, pierre 17, fer 19, mithral 21, adamantium 23. Fragile ou solide, il a 2 ou 5 points de vie en taille TP, 3 ou 10 en P, 4 ou 18 en M, 5 ou 27 en G. Découpez plus grand en sections de taille G."

- id: 24-REST
  name: { en: Rests, fr: Repos }
  rules:
    - id: 24-REST-1
      kind: auto
      en: Nobody starts a rest at 0 Hit Points.
      fr: Nul ne commence un repos à 0 point de vie.
    - id: 24-REST-2
      kind: assist
      explains: [trait-classTable]
      en: After a Short Rest of an hour, Hit Dice can be spent one at a time. Each heals its roll plus the Constitution modifier, and at least 1.
      fr: Après un Repos court d’une heure, on peut dépenser ses dés de vie un à un. Chacun soigne son résultat plus le modificateur de Constitution, et au moins 1.
    - id: 24-REST-3
      kind: auto
      en: A Long Rest of 8 hours, 6 of them asleep, brings back every Hit Point and Hit Die, a lowered maximum and lowered scores.
      fr: Un Repos long de 8 heures, dont 6 de sommeil, rend tous les points et dés de vie, ainsi qu’un maximum et des valeurs réduits.
    - id: 24-REST-4
      kind: auto
      en: The next Long Rest cannot start for 16 hours.
      fr: Le Repos long suivant ne peut commencer avant 16 heures.
    - id: 24-REST-5
      kind: auto
      en: A Short Rest is lost to Initiative, to damage, or to casting more than a cantrip.
      fr: Un Repos court est perdu en cas d’Initiative, de dégâts ou de sort autre qu’un sort mineur.
    - id: 24-REST-6
      kind: assist
      en: The same things, or an hour’s effort, interrupt a Long Rest. An hour already rested counts as a Short Rest. Each interruption makes the rest an hour longer. A sleeper is Unconscious until something wakes it.
      fr: Les mêmes causes, ou une heure d’effort, interrompent un Repos long. Une heure déjà passée vaut un Repos court. Chaque interruption allonge le repos d’une heure. Un dormeur est Inconscient tant que rien ne le réveille.
    - id: 24-REST-7
      kind: auto
      explains: [35-BREATH-2]
      en: Limited uses come back with the rest that they name; uses a day, with a Long Rest. A Recharge comes back on a d6 at the start of a turn, or with any rest.
      fr: Les utilisations limitées reviennent avec le repos indiqué ; celles par jour, avec un Repos long. Une Recharge revient sur un d6 au début d’un tour, ou avec n’importe quel repos.

- id: 24-BURN
  name: { en: Fire, fr: Brûlure }
  rules:
    - id: 24-BURN-1
      kind: auto
      en: A burning creature starts each turn by taking 1d4 fire damage.
      fr: Une créature en feu commence chaque tour en subissant 1d4 dégâts de feu.
    - id: 24-BURN-2
      kind: assist
      en: It can spend an action to roll on the ground, ending up Prone. Water or lack of air also puts it out.
      fr: Elle peut consacrer une action à se rouler au sol, et finit À terre. L’eau ou le manque d’air éteint aussi les flammes.

- id: 24-FALL
  name: { en: Falling, fr: Chute }
  rules:
    - id: 24-FALL-1
      kind: auto
      en: A fall deals 1d6 bludgeoning for each 10 feet, up to 20d6. Whoever is hurt by it lands Prone.
      fr: Une chute inflige 1d6 dégâts contondants par tranche de 3 m, jusqu’à 20d6. Qui en est blessé se retrouve À terre.
    - id: 24-FALL-2
      kind: assist
      en: Falling into liquid, a Reaction and a DC 15 Athletics or Acrobatics check halve the damage.
      fr: En tombant dans un liquide, une Réaction et un test d’Athlétisme ou d’Acrobaties DD 15 réduisent les dégâts de moitié.

- id: 24-WATER
  name: { en: Dehydration, fr: Déshydratation }
  rules:
    - id: 24-WATER-1
      kind: assist
      en: Less than half a day’s water gives a level of Exhaustion, which stays until a full day’s is drunk. A day’s is 1 litre if Tiny, 4 if Small or Medium, 15 if Large, 61 if Huge, 242 if Gargantuan.
      fr: Moins de la moitié de l’eau d’une journée donne un niveau d’Épuisement, qui reste tant qu’une ration entière n’est pas bue. La ration est de 1 litre en taille TP, 4 en P ou M, 15 en G, 61 en TG, 242 en Gig.

- id: 24-FOOD
  name: { en: Malnutrition, fr: Malnutrition }
  rules:
    - id: 24-FOOD-1
      kind: assist
      en: "Less than half a day’s food calls for a DC 10 Constitution save against a level of Exhaustion; from the fifth day with none there is no save. The levels stay until a full day’s is eaten: 0.11 kg if Tiny, 0.45 if Small or Medium, 1.8 if Large, 7.3 if Huge, 29 if Gargantuan."
      fr: "Moins de la moitié des vivres d’une journée impose une sauvegarde de Constitution DD 10 contre un niveau d’Épuisement ; dès le cinquième jour sans rien, plus de sauvegarde. Les niveaux restent jusqu’à une ration entière : 0,11 kg en taille TP, 0,45 en P ou M, 1,8 en G, 7,3 en TG, 29 en Gig."

- id: 24-SUFF
  name: { en: Suffocation, fr: Asphyxie }
  rules:
    - id: 24-SUFF-1
      kind: auto
      en: Breath can be held for one minute more than the Constitution modifier, and never less than 30 seconds.
      fr: On retient son souffle une minute de plus que son modificateur de Constitution, et jamais moins de 30 secondes.
    - id: 24-SUFF-2
      kind: auto
      en: After that, each turn ends with a level of Exhaustion. Air removes those levels, and no others.
      fr: Ensuite, chaque tour s’achève par un niveau d’Épuisement. L’air retire ces niveaux, et aucun autre.

- id: 24-COND
  name: { en: Conditions, fr: États }
  rules:
    - id: 24-COND-1
      kind: auto
      en: Having a condition twice is no worse than once, except for Exhaustion. It holds for as long as any of its causes does.
      fr: Subir un état deux fois n’est pas pire qu’une, sauf pour l’Épuisement. Il dure tant que l’une de ses causes dure.
