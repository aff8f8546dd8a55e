import { stableId } from "../rules/engine/ids.ts";
import { type StoredText, SYSTEM_ID } from "./format.ts";

const CONDITION = "condition-";

/** A condition's text has a rule id of its own. */
export function conditionRule(conditionId: string): string {
  return CONDITION + conditionId;
}

/** The ids under which a game's texts may explain a trait, the most exact first. */
export function traitRules(kind: string, id: string): string[] {
  return [`trait-${kind}-${id}`, `trait-${kind}`];
}

export function isConditionRule(ruleId: string): boolean {
  return ruleId.startsWith(CONDITION);
}

/** Rules whose ids differ only in their last number share a page: "35-DR-2" is on "35-DR". */
export function topicOf(ruleId: string): string {
  return ruleId.replace(/-\d+$/, "");
}

/** The id of a topic's journal entry, and of its one page. */
export function pageId(topic: string): string {
  return stableId(`rules:${topic}`);
}

export function pageUuid(ruleSetId: string, ruleId: string): string {
  const id = pageId(topicOf(ruleId));
  return `Compendium.${SYSTEM_ID}.${ruleSetId}-rules.JournalEntry.${id}.JournalEntryPage.${id}`;
}

/** `flags.arbiter` of a page. Its entry has the label alone. */
export interface PageFlags {
  topic: string;
  label: StoredText;
  content: StoredText;
  /** A condition that takes effect with no ruling. */
  automated: boolean;
}
