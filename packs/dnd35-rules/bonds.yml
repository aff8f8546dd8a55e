- id: PSI-SHARE
  name: { en: Sharing wounds, fr: Partage des blessures }
  rules:
    - id: PSI-SHARE
      kind: auto
      en: "The bearer takes half of the lethal damage left after the ward’s defences, rounded up. The bond breaks if a wound finds them beyond close range."
      fr: "Le porteur subit la moitié, arrondie au supérieur, des dégâts létaux qui passent les défenses du protégé. Le lien se rompt si une blessure les trouve au-delà de la portée courte."

- id: PSI-DRAIN
  name: { en: Draining weapons, fr: Armes drainantes }
  rules:
    - id: PSI-DRAIN
      kind: auto
      en: "A siphoning hit moves a point of Strength to the wielder; only the best total from one foe counts. A vampiric hit on a living creature, Small or larger, heals half the weapon’s dice."
      fr: Un coup siphonnant transfère un point de Force au porteur ; seul compte le meilleur total pris à un ennemi. Un coup vampirique sur un être vivant de taille P ou plus soigne de la moitié des dés de l’arme.

- id: PSI-REBOUND
  name: { en: Turning powers back, fr: Renvoi des facultés }
  rules:
    - id: PSI-REBOUND
      kind: auto
      en: "A power aimed at the holder alone strikes its manifester, and the ward is spent. Areas, rays, touches and dispelling pass."
      fr: "Une faculté qui ne vise que le porteur frappe son auteur, et la protection s’épuise. Les zones, les rayons, le contact et la dissipation passent."

- id: PSI-SURCHARGE
  name: { en: Costly minds, fr: Esprits coûteux }
  rules:
    - id: PSI-SURCHARGE
      kind: auto
      en: "An unwelcome power aimed at such a mind costs extra points, beyond the manifester’s limit. If the reserve runs out, the power fails."
      fr: "Une faculté importune visant un tel esprit coûte des points en plus, hors de la limite habituelle. Si la réserve s’épuise, la faculté échoue."

- id: PSI-STRIKE
  name: { en: Psychic strike, fr: Frappe psychique }
  rules:
    - id: PSI-STRIKE
      kind: auto
      en: A charged mind blade adds its dice to the next hit on a living creature whose mind can be affected. Other hits and misses keep the charge.
      fr: Une lame psychique chargée ajoute ses dés au prochain coup porté à un être vivant sensible aux effets mentaux. Les autres coups et les échecs conservent la charge.
