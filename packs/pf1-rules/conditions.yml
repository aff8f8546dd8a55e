- id: condition-abilityDamaged
  name: { en: Ability damaged, fr: Affaibli }
  rules:
    - id: condition-abilityDamaged
      kind: auto
      en: Each full 2 points of damage lower the ability’s modifier by 1. A night’s rest heals 1 point, a day in bed 2.
      fr: Chaque tranche de 2 points d’affaiblissement abaisse le modificateur de 1. Une nuit de repos rend 1 point, une journée au lit 2.

- id: condition-bleed
  name: { en: Bleeding, fr: Saignement }
  rules:
    - id: condition-bleed
      kind: auto
      en: The creature takes the stated damage as each of its turns starts, until healing magic or DC 15 Heal stops it.
      fr: La créature subit les dégâts indiqués au début de chacun de ses tours, jusqu’à des soins magiques ou un test de Premiers secours de DD 15.

- id: condition-blinded
  name: { en: Blinded, fr: Aveuglé }
  rules:
    - id: condition-blinded
      kind: auto
      en: −2 to AC and no Dexterity bonus to it, and −4 to Perception and to Strength and Dexterity skills. Half its attacks miss. Past half speed it falls unless it makes DC 10 Acrobatics.
      fr: −2 à la CA sans bonus de Dextérité, et −4 en Perception et aux compétences de Force et de Dextérité. Une attaque sur deux rate. Au-delà de la mi-vitesse, elle tombe sauf test d’Acrobaties de DD 10.

- id: condition-broken
  name: { en: Broken item, fr: Objet brisé }
  rules:
    - id: condition-broken
      kind: auto
      en: An item has lost half its hit points. A weapon has −2 to attack and damage, and only doubles on a 20. Armour gives half its bonus and twice its penalty.
      fr: Un objet a perdu la moitié de ses points de résistance. Une arme a −2 à l’attaque et aux dégâts, et ne double que sur un 20. Une armure donne la moitié de son bonus et le double de son malus.

- id: condition-confused
  name: { en: Confused, fr: Confus }
  rules:
    - id: condition-confused
      kind: assist
      en: "Roll d100 each turn: 1–25 it acts freely, 26–50 babbles, 51–75 hurts itself, 76–100 attacks the nearest creature. If attacked, it strikes back."
      fr: "Lancez d100 à chaque tour : 1–25 elle agit librement, 26–50 bafouille, 51–75 se blesse, 76–100 attaque la créature la plus proche. Attaquée, elle riposte."

- id: condition-dazzled
  name: { en: Dazzled, fr: Ébloui }
  rules:
    - id: condition-dazzled
      kind: auto
      en: −1 to attacks and Perception.
      fr: −1 aux attaques et en Perception.

- id: condition-dead
  name: { en: Dead, fr: Mort }
  rules:
    - id: condition-dead
      kind: auto
      en: The creature has sunk to minus its Constitution score, lost all its Constitution, or was slain outright. Only magic that raises the dead helps.
      fr: La créature est tombée à l’opposé de sa Constitution, a perdu toute sa Constitution ou a été tuée net. Seule une magie qui ramène les morts peut l’aider.

- id: condition-deafened
  name: { en: Deafened, fr: Assourdi }
  rules:
    - id: condition-deafened
      kind: auto
      en: −4 to initiative and Perception. It hears nothing, and 20% of its spoken spells fail.
      fr: −4 à l’initiative et en Perception. Elle n’entend rien, et 20 % de ses sorts verbaux échouent.

- id: condition-dying
  name: { en: Dying, fr: Mourant }
  rules:
    - id: condition-dying
      kind: auto
      en: Unconscious below 0 hit points. Each turn a DC 10 Constitution check, less its negative hit points, makes it stable; a failure costs 1 hit point.
      fr: Inconsciente sous 0 point de vie. À chaque tour, un test de Constitution de DD 10, moins ses points de vie négatifs, la stabilise ; un échec coûte 1 point de vie.

- id: condition-energyDrained
  name: { en: Energy drained, fr: Vidé de son énergie }
  rules:
    - id: condition-energyDrained
      kind: auto
      en: Each negative level gives −1 to rolls, CMD and effective level, and −5 hit points. As many as its Hit Dice kill it.
      fr: Chaque niveau négatif impose −1 aux jets, au DMD et au niveau effectif, et −5 points de vie. Autant que ses DV la tuent.

- id: condition-fascinated
  name: { en: Fascinated, fr: Fasciné }
  rules:
    - id: condition-fascinated
      kind: assist
      en: The creature only watches, with −4 to Perception. A possible threat gives a new save. A clear one ends it, as does an ally’s standard action.
      fr: La créature ne fait que regarder, avec −4 en Perception. Une menace possible donne un nouveau jet. Une menace claire y met fin, de même qu’une action simple d’un allié.

- id: condition-grappled
  name: { en: Grappled, fr: Agrippé }
  rules:
    - id: condition-grappled
      kind: auto
      en: −4 Dexterity and −2 to attacks, but for grapple checks. It cannot move, use two hands or make attacks of opportunity, and must concentrate to cast.
      fr: −4 en Dextérité et −2 aux attaques, hors tests de lutte. Elle ne peut ni se déplacer, ni user de ses deux mains, ni faire d’attaque d’opportunité, et doit se concentrer pour incanter.

- id: condition-incorporeal
  name: { en: Incorporeal, fr: Intangible }
  rules:
    - id: condition-incorporeal
      kind: auto
      en: The creature has no body. Nothing mundane harms it, and corporeal magic deals half damage, force and ghost touch apart.
      fr: La créature n’a pas de corps. Rien d’ordinaire ne la blesse, et la magie tangible inflige la moitié des dégâts, hormis la force et les armes spectrales.

- id: condition-pinned
  name: { en: Pinned, fr: Immobilisé }
  rules:
    - id: condition-pinned
      kind: auto
      en: −4 to AC and no Dexterity bonus to it. It can only speak, think and try to get free.
      fr: −4 à la CA sans bonus de Dextérité. Elle ne peut que parler, penser et tenter de se libérer.

- id: condition-stable
  name: { en: Stable, fr: Stable }
  rules:
    - id: condition-stable
      kind: auto
      en: Below 0 hit points but no longer dying. Each hour a Constitution check may wake it; if nobody tends it, a failure costs 1 hit point.
      fr: Sous 0 point de vie mais plus mourante. Chaque heure, un test de Constitution peut la réveiller ; sans soins, un échec coûte 1 point de vie.

- id: condition-staggered
  name: { en: Staggered, fr: Chancelant }
  rules:
    - id: condition-staggered
      kind: auto
      en: The creature takes one move or standard action a turn.
      fr: La créature n’a qu’une action simple ou de mouvement par tour.

- id: condition-sunlit
  name: { en: In sunlight, fr: En plein soleil }
  rules:
    - id: condition-sunlit
      kind: assist
      en: Tick it while the creature stands in sunlight or the like. It matters only to those with a weakness to light.
      fr: À cocher tant que la créature est en plein soleil. Cela ne compte que pour celles qui craignent la lumière.
