import { say } from "./foundry/i18n.ts";
import { previewUse, request, submit, targetedCreatures } from "./foundry/referee/submit.ts";
import { rules } from "./foundry/rules.ts";

export const api = { say, previewUse, request, submit, targetedCreatures, rules };
export type Api = typeof api;
