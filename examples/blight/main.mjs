/* global Hooks, game */

const WARD = { en: "Blight ward", fr: "Garde contre la flétrissure" };

Hooks.once("arbiter.init", (/** @type {import("arbiter").ArbiterApi} */ arbiter) => {
  const { fields } = arbiter;
  arbiter.registerDamageType({ id: "blight", name: { en: "blight", fr: "flétrissure" } });

  arbiter.registerCondition({
    id: "withered",
    name: { en: "Withered", fr: "Flétri" },
    traits: [{ kind: "modifier", to: "attack", value: -2 }],
  });

  // An item can now have the effect { kind: "wither", percent: 25 }.
  arbiter.registerEffect({
    kind: "wither",
    name: { en: "Wither", fr: "Flétrir" },
    fields: { percent: fields.formula },
    describe: ({ percent }) => ({
      en: `withers ${percent}% of its hit points`,
      fr: `flétrit ${percent} % de ses points de vie`,
    }),
    land({ target, roll, land }, { percent }) {
      const amount = Math.floor((target.hp.value * roll(percent)) / 100);
      land([
        { kind: "damage", amount, type: "blight" },
        { kind: "condition", id: "withered", duration: "1 minute" },
      ]);
    },
  });

  arbiter.registerTrait({
    kind: "blightWard",
    name: WARD,
    fields: { bonus: fields.integer },
    describe: ({ bonus }) => ({ en: `${WARD.en} +${bonus}`, fr: `${WARD.fr} +${bonus}` }),
    grants: ({ bonus }) => [{ kind: "modifier", to: "save", value: bonus }],
  });

  // A pasted stat block, or the sheet's trait field, now understands "blight ward +2".
  arbiter.registerPhrase({
    wording: { en: "blight ward #", fr: "garde contre la flétrissure #" },
    traits: (bonus) => [{ kind: "blightWard", bonus }],
  });
});

// A ward also keeps off the withering itself. The card says so.
Hooks.on("arbiter.beforeStep", (/** @type {import("arbiter").StepEvent} */ event) => {
  const isWithering = event.stage === "effect" && event.step === "wither";
  if (isWithering && event.target && game.arbiter.traitsOf(event.target, "blightWard").length > 0) event.skip(WARD);
});
