import type { Trait } from "../../rules/engine/pieces.ts";
import { conditionRule, pageUuid, topicOf } from "../../stored/rule-pages.ts";
import { world } from "../platform/game.ts";
import { rules } from "../rules.ts";
import { ruleOfTrait } from "./trait-rules.ts";

export interface RuleLink {
  uuid: string;
  /** The name of the page. */
  title: string;
  /** Plain text. */
  text: string;
}

/** A rule's text and page, in this user's language. A module's own rule may have none. */
export function ruleLink(ruleId: string | undefined): RuleLink | undefined {
  const { i18n } = world();
  if (ruleId === undefined || !i18n.has(`ARBITER.RuleText.${ruleId}`)) return undefined;
  return {
    uuid: pageUuid(rules().id, ruleId),
    title: i18n.localize(`ARBITER.RuleTopic.${topicOf(ruleId)}`),
    text: i18n.localize(`ARBITER.RuleText.${ruleId}`),
  };
}

export function traitLink(trait: Trait): RuleLink | undefined {
  return ruleLink(ruleOfTrait(trait));
}

export function conditionLink(conditionId: string): RuleLink | undefined {
  return ruleLink(conditionRule(conditionId));
}
