// What Foundry 14 has and the version 13 types do not know. docs/foundry-api.md gives a source for each.

interface Globals {
  _replace: <T>(value: T) => T;
  _del: unknown;
}

const globals = globalThis as unknown as Globals;

/** In an update: put this in the place of the stored object instead of merging the two. */
export function replace<T>(value: T): T {
  return globals._replace(value);
}

/** In an update: delete this key. */
export function remove(): never {
  return globals._del as never;
}

/** One write of a batch, with its options. */
export interface Write {
  action: "create" | "update" | "delete";
  documentName: string;
  parent: object | null;
  data?: object[];
  updates?: object[];
  ids?: string[];
  keepId?: boolean;
}

/** Sends several writes as one request. */
export async function modifyBatch(writes: Write[]): Promise<void> {
  await (foundry.documents as unknown as { modifyBatch: (writes: Write[]) => Promise<unknown> }).modifyBatch(writes);
}

/** Options for a field that effects and token bars can reach but that is never stored. */
export const NOT_STORED = { persisted: false } as object;

export declare class EffectModelShape extends foundry.abstract.TypeDataModel<
  foundry.data.fields.DataSchema,
  ActiveEffect.Implementation
> {
  static defineSchema(): foundry.data.fields.DataSchema;
}

export const ActiveEffectTypeDataModel = (
  foundry.data as unknown as { ActiveEffectTypeDataModel: typeof EffectModelShape }
).ActiveEffectTypeDataModel;

/** Fields that keep an effect's icon on its token, and leave its end to the rules core. */
export function shownAndUntimed(shown = true): object {
  const { ACTIVE_EFFECT_SHOW_ICON } = CONST as unknown as {
    ACTIVE_EFFECT_SHOW_ICON: Record<"ALWAYS" | "NEVER", number>;
  };
  return { showIcon: ACTIVE_EFFECT_SHOW_ICON[shown ? "ALWAYS" : "NEVER"], duration: { value: null, expiry: null } };
}

/** With no `_id`, the HUD lights a status for any effect that has it alone, whoever made that. */
export interface Status {
  id: string;
  name: string;
  img: string;
  hud: boolean;
}

/** Foundry keeps its own registry, which modules also read as a list: assigning a list empties it. */
export function setStatuses(statuses: readonly Status[]): void {
  CONFIG.statusEffects = [];
  for (const status of statuses) Object.assign(CONFIG.statusEffects, { [status.id]: status });
}

export interface Audience {
  whisper: string[];
  blind: boolean;
}

/** Who may read this user's next message, by the mode chosen in the chat log. */
export function chosenAudience(): Audience {
  const settings = game.settings as unknown as { get: (namespace: "core", key: "messageMode") => string };
  const messages = ChatMessage as unknown as { applyMode: (data: Partial<Audience>, mode: string) => void };
  const data: Partial<Audience> = {};
  const mode = settings.get("core", "messageMode");
  // Speaking in character is public, and needs a speaker.
  messages.applyMode(data, mode === "ic" ? "public" : mode);
  return { whisper: data.whisper ?? [], blind: data.blind ?? false };
}

/** Options that keep a public message public, whichever mode its writer has chosen. */
export function asAddressed({ whisper }: Audience): object {
  return whisper.length === 0 ? { messageMode: "public" } : {};
}

/** Options for a move that the rules have already checked, so that Foundry does not stop it short. */
export function unhindered(): object {
  return { constrainOptions: { ignoreWalls: true, ignoreCost: true } };
}

const [EQUIDISTANT, ALTERNATING] = [0, 4];

/** Makes Foundry's ruler count diagonals as the rules do. */
export async function setDiagonals(alternating: boolean): Promise<void> {
  const settings = game.settings as unknown as {
    settings: ReadonlyMap<string, unknown>;
    get: (namespace: "core", key: "gridDiagonals") => number;
    set: (namespace: "core", key: "gridDiagonals", value: number) => Promise<unknown>;
  };
  if (!settings.settings.has("core.gridDiagonals")) return;
  const wanted = alternating ? ALTERNATING : EQUIDISTANT;
  if (settings.get("core", "gridDiagonals") !== wanted) await settings.set("core", "gridDiagonals", wanted);
}

/** Puts a new token on the same level of the scene as this one. */
export function onLevelOf(token: TokenDocument): object {
  const { level } = token.toObject() as { level?: string | null };
  return level ? { level } : {};
}
