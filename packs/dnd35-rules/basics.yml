- id: 35-ATK
  name: { en: Attacks and saves, fr: Attaques et sauvegardes }
  rules:
    - id: 35-ATK-1
      kind: auto
      en: An attack, save or check succeeds if it equals or beats its target. On attacks and saves, a natural 1 always fails and a natural 20 always succeeds.
      fr: Une attaque, une sauvegarde ou un test réussit en égalant ou dépassant son seuil. En attaque et en sauvegarde, un 1 naturel échoue toujours et un 20 naturel réussit toujours.
    - id: 35-ATK-2
      kind: auto
      en: A hit whose die is in the weapon’s threat range is critical if a second attack roll also hits.
      fr: Un coup dont le dé est dans la zone de critique de l’arme est critique si un second jet d’attaque touche aussi.
    - id: 35-ATK-3
      kind: auto
      en: A critical hit multiplies the weapon’s own damage, not extra dice or precision damage. It doubles the attack’s own ability loss or negative levels.
      fr: Un critique multiplie les dégâts de l’arme, pas les dés supplémentaires ni les dégâts de précision. Il double la perte de caractéristique ou les niveaux négatifs propres à l’attaque.
    - id: 35-ATK-4
      kind: auto
      en: Concealment, as in dim light, makes 20% of hits miss; total concealment, 50%. Only the worst counts, and either stops precision damage. In the dark without darkvision you are as if blinded.
      fr: Un camouflage, comme la pénombre, fait rater 20 % des coups ; un camouflage total, 50 %. Seul le pire compte, et tous deux empêchent les dégâts de précision. Dans le noir, sans vision adaptée, on est comme aveuglé.
  rulings:
    - en: "The steps come in this order, rounding down at each: antimagic and plane, the hit, concealment, spell resistance, the incorporeal roll, the save or evasion, immunity, damage reduction or resistance, vulnerability, regeneration, temporary hit points."
      fr: "Les étapes se suivent ainsi, en arrondissant chaque fois à l’inférieur : antimagie et plan, jet d’attaque, camouflage, résistance à la magie, jet d’intangibilité, sauvegarde ou esquive, immunité, réduction ou résistance, vulnérabilité, régénération, points de vie temporaires."
    - en: An attack lost to concealment is not a hit, and a creature immune to critical hits never takes one.
      fr: Une attaque perdue par camouflage ne touche pas, et une créature immunisée contre les critiques n’en subit jamais.

- id: 35-STACK
  name: { en: Bonuses, fr: Cumul des bonus }
  rules:
    - id: 35-STACK-1
      kind: auto
      en: Of bonuses of one type only the best counts. Different types add up. So do dodge, circumstance, racial and untyped bonuses and all penalties, unless they come from the same source.
      fr: Des bonus d’un même type, seul le meilleur compte. Les types différents se cumulent, comme les bonus d’esquive, de circonstances, raciaux ou sans type et les malus, sauf s’ils ont la même source.
    - id: 35-STACK-2
      kind: auto
      en: Touch AC leaves out armour, shield and natural armour. Flat-footed AC leaves out Dexterity and dodge bonuses.
      fr: La CA de contact omet armure, bouclier et armure naturelle. La CA pris au dépourvu omet les bonus de Dextérité et d’esquive.
    - id: 35-STACK-3
      kind: auto
      en: What falls due just as a span of time ends happens within that span.
      fr: Ce qui échoit à l’instant où une durée s’achève se produit pendant celle-ci.

- id: 35-HP
  name: { en: Injury and healing, fr: Blessures et guérison }
  rules:
    - id: 35-HP-1
      kind: auto
      en: At 0 hit points you are disabled, and a standard action costs you 1 more. From −1 to −9 you are unconscious and dying. At −10 you are dead.
      fr: À 0 point de vie, vous êtes hors de combat, et une action simple vous en coûte 1. De −1 à −9, vous êtes inconscient et mourant. À −10, vous êtes mort.
    - id: 35-HP-2
      kind: auto
      en: At the start of each of its turns a dying creature has a 10% chance to become stable, or else loses 1 hit point. Any healing stabilises it.
      fr: Au début de chacun de ses tours, un mourant a 10 % de chances de se stabiliser, sinon il perd 1 point de vie. Tout soin le stabilise.
    - id: 35-HP-3
      kind: assist
      en: A DC 15 Heal check stabilises the dying. A stable creature has a 10% chance each hour to wake; if nobody tends it, each failure costs 1 hit point.
      fr: Un test de Premiers secours DD 15 stabilise un mourant. Stable, il a 10 % de chances par heure de se réveiller ; si nul ne le soigne, chaque échec lui coûte 1 point de vie.
    - id: 35-HP-4
      kind: auto
      en: Nonlethal damage is counted apart. When it equals your hit points you are staggered; above them, unconscious. Each hour removes 1 point per level.
      fr: Les dégâts non létaux se comptent à part. Égaux à vos points de vie, ils vous laissent chancelant ; supérieurs, inconscient. Chaque heure en efface 1 par niveau.
    - id: 35-HP-5
      kind: auto
      en: A cure restores hit points up to the maximum, and removes as much nonlethal damage. It does nothing for the dead.
      fr: Un soin rend des points de vie jusqu’au maximum et efface autant de dégâts non létaux. Il ne peut rien pour un mort.
    - id: 35-HP-6
      kind: auto
      en: A night’s rest heals 1 hit point per level. A full day in bed heals 2 per level.
      fr: Une nuit de repos rend 1 point de vie par niveau. Une journée entière au lit en rend 2 par niveau.
    - id: 35-HP-7
      kind: auto
      en: Temporary hit points are lost first, and cannot be healed back.
      fr: Les points de vie temporaires partent en premier et ne se soignent pas.
    - id: 35-HP-8
      kind: auto
      en: "Optional: taking 50 or more damage from one attack, after reductions, calls for a DC 15 Fortitude save. Failure kills."
      fr: "Règle optionnelle : subir au moins 50 dégâts d’une seule attaque, après réductions, impose un jet de Vigueur DD 15. Un échec tue."
  rulings:
    - en: The dying roll comes on the creature’s own turn, after fast healing. Outside combat, what happens each turn happens once a round.
      fr: Le jet du mourant se fait à son tour, après la guérison accélérée. Hors combat, ce qui a lieu à chaque tour a lieu une fois par round.

- id: 35-COND
  name: { en: Conditions at a glance, fr: Les états en bref }
  rules:
    - id: 35-COND-1
      kind: auto
      en: "Blinded: −2 to AC, no Dexterity bonus to it, half speed, and −4 to Search and to Strength and Dexterity skills."
      fr: "Aveuglé : −2 à la CA, sans bonus de Dextérité, vitesse réduite de moitié, et −4 en Fouille et aux compétences de Force et de Dextérité."
    - id: 35-COND-2
      kind: auto
      en: "Stunned or cowering: no actions, −2 to AC and no Dexterity bonus. Dazed: no actions. Nauseated: one move action only."
      fr: "Étourdi ou recroquevillé : aucune action, −2 à la CA, sans bonus de Dextérité. Hébété : aucune action. Nauséeux : une seule action de mouvement."
    - id: 35-COND-3
      kind: auto
      en: "Helpless, as when unconscious or petrified: no physical action, a Dexterity modifier of −5, and a further −4 to AC in melee."
      fr: "Sans défense, comme inconscient ou pétrifié : aucune action physique, modificateur de Dextérité de −5, et encore −4 à la CA au corps à corps."
    - id: 35-COND-4
      kind: auto
      en: "Prone: −4 to melee attacks, −4 to AC in melee and +4 against ranged attacks. Flat-footed: no Dexterity or dodge bonus to AC."
      fr: "À terre : −4 aux attaques et à la CA au corps à corps, +4 à la CA à distance. Pris au dépourvu : ni bonus de Dextérité ni d’esquive à la CA."
    - id: 35-COND-5
      kind: auto
      en: "Sickened: −2 to attacks, weapon damage, saves and checks. Dazzled: −1 to attacks, Spot and Search. Deafened: −4 to initiative, and 20% of spells with a verbal component fail."
      fr: "Fiévreux : −2 aux attaques, dégâts d’arme, sauvegardes et tests. Ébloui : −1 aux attaques, en Détection et en Fouille. Assourdi : −4 à l’initiative, et 20 % d’échec des sorts à composante verbale."
    - id: 35-COND-6
      kind: auto
      en: "Fatigued: −2 Strength and Dexterity until 8 hours of rest. Fatigued again is exhausted: −6 instead and half speed, until an hour’s rest leaves you fatigued."
      fr: "Fatigué : −2 en Force et en Dextérité jusqu’à 8 heures de repos. Fatigué de nouveau, on est épuisé : −6 à la place et vitesse réduite de moitié, jusqu’à une heure de repos qui laisse fatigué."
    - id: 35-COND-7
      kind: auto
      en: "Entangled: −2 to attacks, −4 Dexterity and half speed."
      fr: "Enchevêtré : −2 aux attaques, −4 en Dextérité et vitesse réduite de moitié."
    - id: 35-COND-8
      kind: assist
      en: A coup de grace on a helpless foe is a critical hit with no roll. A survivor makes a Fortitude save, DC 10 + the damage, or dies.
      fr: Un coup de grâce sur un adversaire sans défense est un critique d’office. S’il survit, il réussit un jet de Vigueur DD 10 + les dégâts, ou meurt.
  rulings:
    - en: The AC on a sheet is what holds against everyone. Changes for melee, range or an unseen attacker count attack by attack. Attackers get no further +2 against the blinded.
      fr: La CA de la fiche est celle qui vaut contre tous. Corps à corps, distance et attaquant invisible comptent attaque par attaque. Aucun +2 de plus ne s’applique contre un aveuglé.

- id: 35-TYPE
  name: { en: Immunities and creature types, fr: Immunités et types de créatures }
  rules:
    - id: 35-TYPE-1
      kind: auto
      en: What a creature is immune to does nothing to it. Undead and constructs are immune to mind-affecting effects, poison, disease, sleep, paralysis, stunning, death effects, fatigue, nonlethal damage, energy drain, ability drain and damage (for undead, physical scores only), and Fortitude effects that spare objects.
      fr: Ce contre quoi une créature est immunisée ne lui fait rien. Morts-vivants et créatures artificielles ignorent effets mentaux, poison, maladie, sommeil, paralysie, étourdissement, effets de mort, fatigue, dégâts non létaux, absorption d’énergie, diminution et affaiblissement (physique seulement pour les morts-vivants), et les effets à jet de Vigueur qui épargnent les objets.
    - id: 35-TYPE-2
      kind: auto
      en: Undead and constructs are destroyed at 0 hit points and ignore massive damage. Constructs and mindless undead heal nothing by rest, though fast healing works.
      fr: Morts-vivants et créatures artificielles sont détruits à 0 point de vie et ignorent les dégâts excessifs. Le repos ne soigne ni les créatures artificielles ni les morts-vivants sans intelligence, mais la guérison accélérée agit.
    - id: 35-TYPE-3
      kind: auto
      en: Elementals, oozes and plants are immune to poison, sleep, paralysis and stunning; dragons to sleep and paralysis; plants and the mindless to mind-affecting effects.
      fr: Élémentaires, vases et plantes ignorent poison, sommeil, paralysie et étourdissement ; les dragons, sommeil et paralysie ; les plantes et les êtres sans intelligence, les effets mentaux.
    - id: 35-TYPE-4
      kind: auto
      en: Undead, constructs, elementals, oozes and plants take no critical hits or precision damage.
      fr: Morts-vivants, créatures artificielles, élémentaires, vases et plantes ne subissent ni critiques ni dégâts de précision.

- id: 35-ARMOR
  name: { en: Armour and shields, fr: Armures et boucliers }
  rules:
    - id: 35-ARMOR
      kind: auto
      en: Armour and shields add to AC, but may cap your Dexterity bonus, penalise physical skills and make arcane spells with gestures fail. Medium or heavy armour slows you, unless your race keeps its pace.
      fr: Armures et boucliers augmentent la CA, mais peuvent plafonner le bonus de Dextérité, pénaliser les compétences physiques et faire échouer les sorts profanes à gestes. Une armure intermédiaire ou lourde ralentit, sauf si votre race garde son allure.

- id: 35-CLASS
  name: { en: Class levels, fr: Niveaux de classe }
  rules:
    - id: 35-CLASS
      kind: auto
      en: Each class level brings a Hit Die and skill points. Base attack and base saves follow each class’s own pace, and those of several classes add up.
      fr: Chaque niveau de classe apporte un dé de vie et des points de compétence. Les bonus de base à l’attaque et aux sauvegardes suivent le rythme de chaque classe, et ceux de plusieurs classes s’additionnent.

- id: 35-CAST
  name: { en: Spellcasting, fr: Lancer des sorts }
  rules:
    - id: 35-CAST
      kind: auto
      en: A spell uses a slot of its level, prepared or chosen on the spot as the class has it, and rest brings slots back. The key score must be at least 10 + the spell’s level. The save DC is 10 + that level + the key modifier.
      fr: Un sort dépense un emplacement de son niveau, préparé ou choisi sur le moment selon la classe, et le repos rend les emplacements. La caractéristique clé doit valoir au moins 10 + le niveau du sort. Le DD est de 10 + ce niveau + son modificateur.

- id: 35-FINESSE
  name: { en: Weapon Finesse, fr: Attaque en finesse }
  rules:
    - id: 35-FINESSE
      kind: auto
      en: With a light or finesse weapon you may attack with Dexterity instead of Strength. Damage still goes by Strength.
      fr: Avec une arme légère ou de finesse, vous pouvez attaquer avec la Dextérité au lieu de la Force. Les dégâts suivent toujours la Force.

- id: 35-UNCANNY
  name: { en: Uncanny dodge, fr: Esquive instinctive }
  rules:
    - id: 35-UNCANNY
      kind: auto
      en: You keep your Dexterity bonus to AC when flat-footed or attacked by someone unseen, though not when you cannot move. With the improved form, only a rogue four levels above you can flank you.
      fr: Vous gardez votre bonus de Dextérité à la CA pris au dépourvu ou face à un attaquant invisible, mais pas immobilisé. Avec la forme supérieure, seul un roublard ayant quatre niveaux de plus peut vous prendre en tenaille.

- id: 35-LIMIT
  name: { en: Limits on moving and acting, fr: Limites au déplacement et aux actions }
  rules:
    - id: 35-LIMIT-1
      kind: auto
      en: Some conditions halve all of a creature’s speeds. Others keep it from moving by itself at all.
      fr: Certains états réduisent de moitié toutes les vitesses d’une créature. D’autres l’empêchent de se déplacer par elle-même.
    - id: 35-LIMIT-2
      kind: auto
      en: A turn usually holds a standard and a move action, or one full-round action. Some conditions leave only one action, only a move, no attack, or nothing.
      fr: Un tour compte d’ordinaire une action simple et une de mouvement, ou une action complexe. Certains états ne laissent qu’une action, qu’un mouvement, aucune attaque, ou rien.

- id: 35-SIZE
  name: { en: Size, fr: Taille }
  rules:
    - id: 35-SIZE
      kind: auto
      en: A larger creature is easier to hit and hits less often, but grapples better, fills more space and reaches farther. A change of size moves all of these.
      fr: Une créature plus grande est plus facile à toucher et touche moins, mais lutte mieux, occupe plus d’espace et a plus d’allonge. Un changement de taille modifie tout cela.

- id: 35-LIGHT
  name: { en: Light, fr: Lumière }
  rules:
    - id: 35-LIGHT
      kind: auto
      en: "A light is bright out to its radius, and dim as far again. What counts is the light where the target stands: dim light conceals it, and darkness hides it wholly."
      fr: "Une lumière est vive dans son rayon, et faible sur autant au-delà. C’est la lumière là où se tient la cible qui compte : la pénombre la camoufle, et l’obscurité la cache tout à fait."

- id: 35-AURA
  name: { en: Auras, fr: Auras }
  rules:
    - id: 35-AURA
      kind: auto
      en: An aura is an emanation that moves with its creature. It affects those within its radius and line of effect.
      fr: Une aura est une émanation qui suit sa créature. Elle affecte ceux qui sont dans son rayon et en ligne d’effet.

- id: 35-TRADE
  name: { en: Power Attack and Combat Expertise, fr: Attaque en puissance et Expertise du combat }
  rules:
    - id: 35-TRADE-1
      kind: assist
      en: "With Power Attack, take up to your base attack bonus off your melee attacks for a round and add it to their damage: twice over with two hands, not at all with a light weapon."
      fr: "Avec Attaque en puissance, retirez pour un round jusqu’à votre bonus de base à vos attaques au corps à corps et ajoutez-le aux dégâts : en double à deux mains, pas du tout avec une arme légère."
    - id: 35-TRADE-2
      kind: assist
      en: With Combat Expertise, take up to 5 off your melee attacks for a round, within your base attack bonus, and gain as much dodge to AC.
      fr: Avec Expertise du combat, retirez pour un round jusqu’à 5 à vos attaques au corps à corps, dans la limite de votre bonus de base, et gagnez autant d’esquive à la CA.

- id: 35-RIDER
  name: { en: Effects carried by attacks, fr: Effets portés par les attaques }
  rules:
    - id: 35-RIDER
      kind: auto
      en: An added effect lands with each hit that meets its terms. Its extra dice are not multiplied by a critical hit.
      fr: Un effet ajouté s’applique à chaque coup qui en remplit les conditions. Ses dés supplémentaires ne sont pas multipliés par un critique.

- id: 35-SWARM
  name: { en: Swarms, fr: Nuées }
  rules:
    - id: 35-SWARM
      kind: assist
      en: A swarm is many small creatures that act as one. It cannot be flanked, tripped, grappled or bull rushed, takes no critical hits, and takes half as much again from area effects.
      fr: Une nuée est une foule de petites créatures agissant comme une seule. Elle ignore tenaille, croc-en-jambe, lutte, bousculade et critiques, et subit moitié plus des effets de zone.
