- id: condition-abilityDamaged
  name: { en: Ability damaged, fr: Affaibli }
  rules:
    - id: condition-abilityDamaged
      kind: auto
      en: One or more scores are lowered for now. Each regains 1 point with a night’s rest, or 2 with a day in bed.
      fr: Une ou plusieurs caractéristiques sont abaissées pour un temps. Chacune regagne 1 point par nuit de repos, ou 2 par journée au lit.

- id: condition-abilityDrained
  name: { en: Ability drained, fr: Diminué }
  rules:
    - id: condition-abilityDrained
      kind: auto
      en: One or more scores are lowered for good. Only magic such as restoration gives the points back.
      fr: Une ou plusieurs caractéristiques sont abaissées pour de bon. Seule une magie comme restauration rend ces points.

- id: condition-antimagic
  name: { en: Antimagic field, fr: Zone d’antimagie }
  rules:
    - id: condition-antimagic
      kind: auto
      en: Magic cannot be used by or on the creature. Its running spells, supernatural abilities and magic items are suppressed until it leaves the field.
      fr: La créature ne peut ni user de magie ni en subir. Ses sorts en cours, pouvoirs surnaturels et objets magiques sont réprimés tant qu’elle reste dans la zone.

- id: condition-asleep
  name: { en: Asleep, fr: Endormi }
  rules:
    - id: condition-asleep
      kind: assist
      en: The creature is helpless and takes no actions. A wound wakes it, and so does an ally’s standard action.
      fr: La créature est sans défense et n’agit pas. Une blessure la réveille, tout comme l’action simple d’un allié.

- id: condition-blinded
  name: { en: Blinded, fr: Aveuglé }
  rules:
    - id: condition-blinded
      kind: auto
      en: −2 to AC and no Dexterity bonus to it, half speed, and −4 to Search and to Strength and Dexterity skills. Its attacks miss 50% of the time, and whatever needs sight fails.
      fr: −2 à la CA, sans bonus de Dextérité, vitesse réduite de moitié, et −4 en Fouille et aux compétences de Force et de Dextérité. Ses attaques ratent une fois sur deux, et tout ce qui exige la vue échoue.

- id: condition-blownAway
  name: { en: Blown away, fr: Emporté par le vent }
  rules:
    - id: condition-blownAway
      kind: assist
      en: Wind knocks the creature prone and rolls it 1d4 × 10 ft, for 1d4 nonlethal damage per 10 ft. A flier is thrown back 2d6 × 10 ft, for 2d6 nonlethal damage.
      fr: Le vent met la créature à terre et la roule sur 1d4 × 3 m, pour 1d4 dégâts non létaux par 3 m. En vol, elle est rejetée de 2d6 × 3 m, pour 2d6 dégâts non létaux.

- id: condition-bound
  name: { en: Bound, fr: Ligoté }
  rules:
    - id: condition-bound
      kind: auto
      en: The creature is tied up. It cannot use evasion, and tied fast it is helpless.
      fr: La créature est attachée. Elle perd l’esquive totale et, solidement ligotée, elle est sans défense.

- id: condition-charging
  name: { en: Charging, fr: En charge }
  rules:
    - id: condition-charging
      kind: auto
      en: "The creature has charged: +2 to that attack, and −2 to AC until its next turn."
      fr: "La créature a chargé : +2 à cette attaque, et −2 à la CA jusqu’à son prochain tour."

- id: condition-charmed
  name: { en: Charmed, fr: Charmé }
  rules:
    - id: condition-charmed
      kind: assist
      en: The creature takes the charmer for a friend, but keeps its own values. An attack by the charmer or its allies ends the charm.
      fr: La créature prend le charmeur pour un ami, mais garde ses valeurs. Une attaque du charmeur ou de ses alliés rompt le charme.

- id: condition-checked
  name: { en: Checked, fr: Stoppé }
  rules:
    - id: condition-checked
      kind: assist
      en: Wind or another force keeps the creature from advancing. A flier is pushed back.
      fr: Le vent ou une autre force empêche la créature d’avancer. En vol, elle est repoussée.

- id: condition-commanded
  name: { en: Commanded, fr: Contrôlé }
  rules:
    - id: condition-commanded
      kind: assist
      en: The undead obeys the cleric who took command of it. A cleric commands no more Hit Dice than its level.
      fr: Le mort-vivant obéit au prêtre qui en a pris le contrôle. Un prêtre ne contrôle pas plus de dés de vie que son niveau.

- id: condition-confused
  name: { en: Confused, fr: Confus }
  rules:
    - id: condition-confused
      kind: assist
      en: "Roll d100 each turn: 1–10 it attacks the caster, 11–20 acts normally, 21–50 babbles, 51–70 flees the caster, 71–100 attacks the nearest creature. If attacked, it strikes back on its next turn."
      fr: "Jetez 1d100 à chaque tour : 1–10, elle attaque le lanceur ; 11–20, agit normalement ; 21–50, bredouille ; 51–70, fuit le lanceur ; 71–100, attaque la créature la plus proche. Attaquée, elle riposte à son tour suivant."

- id: condition-cowering
  name: { en: Cowering, fr: Recroquevillé }
  rules:
    - id: condition-cowering
      kind: auto
      en: Fear stops the creature from acting. It has −2 to AC and no Dexterity bonus to it.
      fr: La peur empêche la créature d’agir. Elle a −2 à la CA, sans bonus de Dextérité.

- id: condition-dazed
  name: { en: Dazed, fr: Hébété }
  rules:
    - id: condition-dazed
      kind: auto
      en: The creature takes no actions, but defends itself as usual.
      fr: La créature n’agit pas, mais se défend normalement.

- id: condition-dazzled
  name: { en: Dazzled, fr: Ébloui }
  rules:
    - id: condition-dazzled
      kind: auto
      en: −1 to attacks, Spot and Search.
      fr: −1 aux attaques, en Détection et en Fouille.

- id: condition-dead
  name: { en: Dead, fr: Mort }
  rules:
    - id: condition-dead
      kind: auto
      en: The creature has reached −10 hit points or Constitution 0, or was slain outright. Healing does nothing; only magic that raises the dead helps.
      fr: La créature a atteint −10 points de vie ou 0 en Constitution, ou a été tuée net. Les soins n’y font rien ; seule une magie qui ramène à la vie peut l’aider.

- id: condition-deafened
  name: { en: Deafened, fr: Assourdi }
  rules:
    - id: condition-deafened
      kind: auto
      en: −4 to initiative. Listen checks fail, and so do 20% of spells with a verbal component.
      fr: −4 à l’initiative. Les tests de Perception auditive échouent, comme 20 % des sorts à composante verbale.

- id: condition-delaying
  name: { en: Delaying, fr: Action retardée }
  rules:
    - id: condition-delaying
      kind: assist
      en: The creature has let its turn pass. It may act between two later turns, which becomes its place in the order.
      fr: La créature a laissé passer son tour. Elle peut agir entre deux tours suivants, ce qui devient son rang d’initiative.

- id: condition-disabled
  name: { en: Disabled, fr: Hors de combat }
  rules:
    - id: condition-disabled
      kind: auto
      en: "At 0 hit points, or awake below that: one move or standard action a turn, at half speed. A standard action costs 1 hit point."
      fr: "À 0 point de vie, ou conscient en dessous : une action simple ou de mouvement par tour, à demi-vitesse. Une action simple coûte 1 point de vie."

- id: condition-dismissed
  name: { en: Dismissed, fr: Congédié }
  rules:
    - id: condition-dismissed
      kind: assist
      en: The magic that summoned the creature has been ended, and it is gone from the fight.
      fr: La magie qui avait convoqué la créature a pris fin, et celle-ci a quitté le combat.

- id: condition-dominated
  name: { en: Dominated, fr: Dominé }
  rules:
    - id: condition-dominated
      kind: assist
      en: The creature must obey whoever dominates it. An order against its nature gives a new save, and it ignores a suicidal one.
      fr: La créature doit obéir à qui la domine. Un ordre contraire à sa nature donne un nouveau jet, et elle ignore un ordre suicidaire.

- id: condition-dying
  name: { en: Dying, fr: Mourant }
  rules:
    - id: condition-dying
      kind: auto
      en: Unconscious at −1 to −9 hit points. Each turn it has a 10% chance to become stable, or else loses 1 hit point.
      fr: Inconscient entre −1 et −9 points de vie. À chaque tour, 10 % de chances de se stabiliser, sinon 1 point de vie perdu.

- id: condition-energyDrained
  name: { en: Energy drained, fr: Vidé de son énergie }
  rules:
    - id: condition-energyDrained
      kind: auto
      en: Each negative level gives −1 to attacks, saves, checks and effective level, and may become a lost level after 24 hours. As many as the creature has levels kill it.
      fr: Chaque niveau négatif donne −1 aux attaques, sauvegardes, tests et au niveau effectif, et peut devenir un niveau perdu après 24 heures. En avoir autant que de niveaux est mortel.

- id: condition-entangled
  name: { en: Entangled, fr: Enchevêtré }
  rules:
    - id: condition-entangled
      kind: auto
      en: −2 to attacks, −4 Dexterity, half speed, and no running or charging. Casting or manifesting takes a Concentration check.
      fr: −2 aux attaques, −4 en Dextérité, vitesse réduite de moitié, ni course ni charge. Incanter ou manifester demande un test de Concentration.

- id: condition-ethereal
  name: { en: Ethereal, fr: Éthéré }
  rules:
    - id: condition-ethereal
      kind: auto
      en: "The creature is on the Ethereal Plane: unseen, passing through matter, and unable to affect the material world. Only force, abjurations and gazes reach it."
      fr: "La créature est dans le plan Éthéré : invisible, elle traverse la matière sans pouvoir agir sur le monde matériel. Seuls la force, les abjurations et les regards l’atteignent."

- id: condition-exhausted
  name: { en: Exhausted, fr: Épuisé }
  rules:
    - id: condition-exhausted
      kind: auto
      en: −6 Strength and Dexterity, and half speed. An hour’s rest leaves the creature fatigued.
      fr: −6 en Force et en Dextérité, et vitesse réduite de moitié. Une heure de repos laisse la créature fatiguée.

- id: condition-eyesAverted
  name: { en: Eyes averted, fr: Regard détourné }
  rules:
    - id: condition-eyesAverted
      kind: auto
      en: The creature has a 50% chance to need no save against a gaze, and the gazer has concealment from it.
      fr: La créature a 50 % de chances d’éviter le jet contre un regard, dont l’auteur bénéficie d’un camouflage contre elle.

- id: condition-eyesClosed
  name: { en: Eyes closed, fr: Yeux fermés }
  rules:
    - id: condition-eyesClosed
      kind: auto
      en: The creature needs no save against a gaze, but the gazer has total concealment from it.
      fr: La créature évite tout jet contre un regard, mais son auteur bénéficie d’un camouflage total contre elle.

- id: condition-fascinated
  name: { en: Fascinated, fr: Fasciné }
  rules:
    - id: condition-fascinated
      kind: assist
      en: The creature only watches, with −4 to Spot and Listen. A possible threat gives a new save. A clear one ends it, as does an ally’s standard action.
      fr: La créature ne fait que regarder, avec −4 en Détection et en Perception auditive. Une menace possible donne un nouveau jet. Une menace évidente y met fin, comme l’action simple d’un allié.

- id: condition-fatigued
  name: { en: Fatigued, fr: Fatigué }
  rules:
    - id: condition-fatigued
      kind: auto
      en: −2 Strength and Dexterity, and no running or charging, until 8 hours of rest. More fatigue makes it exhausted.
      fr: −2 en Force et en Dextérité, ni course ni charge, jusqu’à 8 heures de repos. Une fatigue de plus épuise.

- id: condition-fightingDefensively
  name: { en: Fighting defensively, fr: Sur la défensive }
  rules:
    - id: condition-fightingDefensively
      kind: auto
      en: −4 to attacks and +2 dodge to AC, until the creature’s next turn.
      fr: −4 aux attaques et +2 d’esquive à la CA, jusqu’au prochain tour de la créature.

- id: condition-flatFooted
  name: { en: Flat-footed, fr: Pris au dépourvu }
  rules:
    - id: condition-flatFooted
      kind: auto
      en: The creature has not yet acted in the fight. It has no Dexterity or dodge bonus to AC, and makes no attacks of opportunity.
      fr: La créature n’a pas encore agi dans le combat. Elle n’a ni bonus de Dextérité ni d’esquive à la CA, et ne porte pas d’attaques d’opportunité.

- id: condition-frightened
  name: { en: Frightened, fr: Effrayé }
  rules:
    - id: condition-frightened
      kind: assist
      en: −2 to attacks, saves and checks. The creature must flee what it fears, and fights only if cornered.
      fr: −2 aux attaques, sauvegardes et tests. La créature doit fuir ce qui l’effraie, et ne se bat qu’acculée.

- id: condition-gaseous
  name: { en: Gaseous, fr: Gazeux }
  rules:
    - id: condition-gaseous
      kind: auto
      en: The creature is a flying mist with damage reduction 10/magic and no material armour. It cannot attack or cast spells with components.
      fr: La créature est une brume volante, avec une réduction des dégâts de 10/magie et sans armure matérielle. Elle ne peut ni attaquer ni lancer de sort à composantes.

- id: condition-gazeVeiled
  name: { en: Gaze veiled, fr: Regard voilé }
  rules:
    - id: condition-gazeVeiled
      kind: auto
      en: The creature has switched its gaze off, and nobody needs to save against it.
      fr: La créature a suspendu son regard, et nul n’a de jet à faire contre lui.

- id: condition-grappling
  name: { en: Grappling, fr: Agrippé }
  rules:
    - id: condition-grappling
      kind: auto
      en: The creature is wrestling. It threatens no square, cannot move freely, and has no Dexterity bonus to AC against anyone outside the grapple.
      fr: La créature est en lutte. Elle ne contrôle aucune case, ne se déplace pas librement, et perd son bonus de Dextérité à la CA contre ceux qui n’y participent pas.

- id: condition-helpless
  name: { en: Helpless, fr: Sans défense }
  rules:
    - id: condition-helpless
      kind: auto
      en: The creature takes no physical action. Its Dexterity modifier is −5, it has a further −4 to AC in melee, and it is open to sneak attacks and a coup de grace.
      fr: La créature ne fait aucune action physique. Son modificateur de Dextérité est de −5, elle a encore −4 à la CA au corps à corps, et s’expose aux attaques sournoises et au coup de grâce.

- id: condition-incorporeal
  name: { en: Incorporeal, fr: Intangible }
  rules:
    - id: condition-incorporeal
      kind: auto
      en: The creature has no body. Only magic and other incorporeal creatures harm it, and it ignores corporeal damage 50% of the time, force and ghost touch aside.
      fr: La créature n’a pas de corps. Seules la magie et les créatures intangibles la blessent, et elle ignore une fois sur deux les dégâts tangibles, hors force et armes spectrales.

- id: condition-invisible
  name: { en: Invisible, fr: Invisible }
  rules:
    - id: condition-invisible
      kind: auto
      en: Attacks on the creature miss 50% of the time. It has +2 to attack those who cannot see it, and they lose their Dexterity bonus to AC.
      fr: Les attaques contre la créature ratent une fois sur deux. Elle a +2 contre ceux qui ne la voient pas, et ils perdent leur bonus de Dextérité à la CA.

- id: condition-knockedDown
  name: { en: Knocked down, fr: Renversé }
  rules:
    - id: condition-knockedDown
      kind: assist
      en: Wind has thrown the creature prone. A flier is pushed back 1d6 × 10 ft instead.
      fr: Le vent a jeté la créature à terre. En vol, elle est plutôt repoussée de 1d6 × 3 m.

- id: condition-manifested
  name: { en: Manifested, fr: Manifesté }
  rules:
    - id: condition-manifested
      kind: auto
      en: The ghost shows itself on the Material Plane, where it is incorporeal. It is still present on the Ethereal Plane.
      fr: Le fantôme se montre dans le plan Matériel, où il est intangible. Il reste présent dans le plan Éthéré.

- id: condition-nauseated
  name: { en: Nauseated, fr: Nauséeux }
  rules:
    - id: condition-nauseated
      kind: auto
      en: "One move action a turn and nothing else: no attack, spell or concentration."
      fr: "Une action de mouvement par tour et rien d’autre : ni attaque, ni sort, ni concentration."

- id: condition-nullPsionics
  name: { en: Null psionics field, fr: Zone d’antipsionique }
  rules:
    - id: condition-nullPsionics
      kind: auto
      en: Psionics cannot be used by or on the creature, and its running powers are suppressed. So is magic, unless the world treats the two as different.
      fr: La créature ne peut ni user de psionique ni en subir, et ses facultés en cours sont réprimées. La magie aussi, sauf si le monde distingue les deux.

- id: condition-panicked
  name: { en: Panicked, fr: Paniqué }
  rules:
    - id: condition-panicked
      kind: assist
      en: −2 to saves and checks, and no attacks. The creature drops what it holds and flees blindly, or cowers if cornered.
      fr: −2 aux sauvegardes et aux tests, et aucune attaque. La créature lâche ce qu’elle tient et fuit au hasard, ou se recroqueville si elle est acculée.

- id: condition-paralyzed
  name: { en: Paralysed, fr: Paralysé }
  rules:
    - id: condition-paralyzed
      kind: auto
      en: The creature is helpless, with Strength and Dexterity counted as 0. It can take only mental actions.
      fr: La créature est sans défense, sa Force et sa Dextérité comptant pour 0. Elle ne peut agir que par l’esprit.

- id: condition-petrified
  name: { en: Petrified, fr: Pétrifié }
  rules:
    - id: condition-petrified
      kind: auto
      en: The creature is stone, and counts as unconscious. Damage to the statue that is not mended stays when it is flesh again.
      fr: La créature est de pierre, et compte comme inconsciente. Les dommages non réparés de la statue demeurent quand elle redevient chair.

- id: condition-pinned
  name: { en: Pinned, fr: Immobilisé }
  rules:
    - id: condition-pinned
      kind: auto
      en: The creature is held still in a grapple, but is not helpless. It has −4 to AC against all but its holder, and can do little but try to escape.
      fr: La créature est maintenue en lutte, sans être sans défense. Elle a −4 à la CA contre tous sauf celui qui la tient, et ne peut guère que tenter de se dégager.

- id: condition-polymorphed
  name: { en: Polymorphed, fr: Métamorphosé }
  rules:
    - id: condition-polymorphed
      kind: assist
      en: The creature has another form’s physical scores, natural armour, weapons and movement. It keeps its mind, hit points and type.
      fr: La créature a les caractéristiques physiques, l’armure et les armes naturelles et les déplacements d’une autre forme. Elle garde son esprit, ses points de vie et son type.

- id: condition-prone
  name: { en: Prone, fr: À terre }
  rules:
    - id: condition-prone
      kind: auto
      en: −4 to melee attacks, −4 to AC in melee and +4 against ranged attacks. It can shoot only a crossbow. Standing up is a move action that provokes.
      fr: −4 aux attaques et à la CA au corps à corps, +4 à la CA à distance. On ne peut tirer qu’à l’arbalète. Se relever est une action de mouvement qui provoque.

- id: condition-psionicFocus
  name: { en: Psionically focused, fr: Focalisation psionique }
  rules:
    - id: condition-psionicFocus
      kind: assist
      en: The creature can spend its focus to count a Concentration die as 15, or to fuel a feat. Sleep, unconsciousness or an empty reserve ends it.
      fr: La créature peut dépenser sa focalisation pour compter 15 à un dé de Concentration, ou alimenter un don. Sommeil, inconscience ou réserve vide y mettent fin.

- id: condition-readied
  name: { en: Readied action, fr: Action préparée }
  rules:
    - id: condition-readied
      kind: assist
      en: The creature holds an action for a trigger that it has named. The action is lost if its next turn comes first.
      fr: La créature réserve une action pour un déclencheur annoncé. L’action est perdue si son prochain tour arrive avant.

- id: condition-shaken
  name: { en: Shaken, fr: Secoué }
  rules:
    - id: condition-shaken
      kind: auto
      en: −2 to attacks, saves, skill checks and ability checks. More fear makes it frightened.
      fr: −2 aux attaques, aux sauvegardes et aux tests de compétence et de caractéristique. Une peur de plus effraie.

- id: condition-sickened
  name: { en: Sickened, fr: Fiévreux }
  rules:
    - id: condition-sickened
      kind: auto
      en: −2 to attacks, weapon damage, saves, skill checks and ability checks.
      fr: −2 aux attaques, aux dégâts d’arme, aux sauvegardes et aux tests de compétence et de caractéristique.

- id: condition-squeezing
  name: { en: Squeezing, fr: À l’étroit }
  rules:
    - id: condition-squeezing
      kind: auto
      en: "The creature is in too narrow a space: −4 to attacks and AC, no evasion, and each square costs double."
      fr: "La créature est dans un espace trop étroit : −4 aux attaques et à la CA, pas d’esquive totale, et chaque case compte double."

- id: condition-stable
  name: { en: Stable, fr: Stable }
  rules:
    - id: condition-stable
      kind: auto
      en: Below 0 hit points but no longer dying. Each hour it has a 10% chance to wake; if nobody tends it, a failure costs 1 hit point.
      fr: Sous 0 point de vie, mais plus mourant. Chaque heure, 10 % de chances de se réveiller ; sans soins, un échec coûte 1 point de vie.

- id: condition-staggered
  name: { en: Staggered, fr: Chancelant }
  rules:
    - id: condition-staggered
      kind: auto
      en: Nonlethal damage equals the creature’s hit points. It takes one move or standard action a turn.
      fr: Les dégâts non létaux égalent les points de vie de la créature. Elle fait une action simple ou de mouvement par tour.

- id: condition-stunned
  name: { en: Stunned, fr: Étourdi }
  rules:
    - id: condition-stunned
      kind: auto
      en: The creature drops what it holds and takes no actions. It has −2 to AC and no Dexterity bonus to it.
      fr: La créature lâche ce qu’elle tient et n’agit pas. Elle a −2 à la CA, sans bonus de Dextérité.

- id: condition-summoned
  name: { en: Summoned, fr: Convoqué }
  rules:
    - id: condition-summoned
      kind: auto
      en: Magic keeps the creature here. It vanishes for as long as an antimagic field covers its place.
      fr: La magie retient la créature ici. Elle disparaît tant qu’une zone d’antimagie couvre sa place.

- id: condition-surprised
  name: { en: Surprised, fr: Surpris }
  rules:
    - id: condition-surprised
      kind: auto
      en: The creature did not know of its foes. It is flat-footed, and does not act in the surprise round.
      fr: La créature n’avait pas repéré l’ennemi. Prise au dépourvu, elle n’agit pas pendant le round de surprise.

- id: condition-totalDefence
  name: { en: Total defence, fr: Défense totale }
  rules:
    - id: condition-totalDefence
      kind: auto
      en: "+4 dodge to AC until the creature’s next turn. It makes no attacks of opportunity."
      fr: "+4 d’esquive à la CA jusqu’au prochain tour de la créature. Elle ne porte pas d’attaques d’opportunité."

- id: condition-turned
  name: { en: Turned, fr: Renvoyé }
  rules:
    - id: condition-turned
      kind: assist
      en: The undead flees whoever turned it for 10 rounds, and cowers if it cannot.
      fr: Le mort-vivant fuit pendant 10 rounds celui qui l’a renvoyé, et se recroqueville s’il ne le peut pas.

- id: condition-unconscious
  name: { en: Unconscious, fr: Inconscient }
  rules:
    - id: condition-unconscious
      kind: auto
      en: The creature is helpless and takes no actions, not even mental ones.
      fr: La créature est sans défense et n’agit pas, même par l’esprit.

- id: condition-withdrawing
  name: { en: Withdrawing, fr: En retraite }
  rules:
    - id: condition-withdrawing
      kind: auto
      en: The creature spends its round moving away, at up to twice its speed. Leaving its first square provokes no foe that it can see.
      fr: La créature passe son round à s’éloigner, jusqu’au double de sa vitesse. Quitter sa première case ne provoque aucun adversaire qu’elle voit.
