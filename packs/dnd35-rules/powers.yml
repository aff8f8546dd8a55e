- id: PSI-EMPATHY
  name: { en: Shared pain, fr: Douleur partagée }
  rules:
    - id: PSI-EMPATHY
      kind: auto
      en: Harm that passes from one creature to another by empathy has no type. Damage reduction and regeneration do not lessen it.
      fr: Le mal qui passe d’une créature à une autre par empathie n’a pas de type. Ni la réduction des dégâts ni la régénération ne l’atténuent.

- id: PSI-STATIC
  name: { en: Psychic interference, fr: Interférences psychiques }
  rules:
    - id: PSI-STATIC
      kind: auto
      en: Each power calls for a Will save, and costs more on a failure. If that passes the manifester’s limit or reserve, the power fails and costs nothing.
      fr: Chaque faculté impose un jet de Volonté et coûte davantage en cas d’échec. Si cela dépasse la limite ou la réserve, la faculté échoue et ne coûte rien.
