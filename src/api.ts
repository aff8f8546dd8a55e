// What modules and macros may use: `game.arbiter`, or the global `arbiter`. See docs/api.md.
import { applyCondition, applyDamage, applyHealing, removeCondition, undo, useAction } from "./foundry/modules/acts.ts";
import { registry } from "./foundry/modules/registry.ts";
import { say } from "./foundry/i18n.ts";
import { importActors, selfTest } from "./foundry/on-demand.ts";
import { previewUse, request, submit, targetedCreatures } from "./foundry/referee/submit.ts";
import { rules } from "./foundry/rules.ts";
import { builtInScenarios } from "./foundry/self-test/built-in.ts";
import type { ArbiterApi } from "./modules/api-types.ts";
import { fields } from "./modules/fields.ts";
import { traitsOfKind } from "./modules/landing.ts";

export const api: Readonly<ArbiterApi> = Object.freeze({
  ...{ useAction, applyDamage, applyHealing, applyCondition, removeCondition, importStatBlock: importActors, undo },
  ...{ submit, request, previewUse, targetedCreatures, traitsOf: traitsOfKind, say, fields, ...registry },
  ...{ rules, selfTest, builtInScenarios },
});

export type Api = typeof api;
