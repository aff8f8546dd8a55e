import { asText } from "../../common/objects.ts";
import { button, h, repaint, select, valueOf } from "../apps/dom.ts";
import { formInput } from "../apps/inputs.ts";
import { game } from "../core/game.ts";
import { t } from "../core/i18n.ts";
import { onRefresh } from "../core/session.ts";
import type { Menu, Setting } from "../core/settings.ts";
import { DataField } from "../data/field.ts";
import { BooleanField, NumberField, StringField } from "../data/value-fields.ts";
import { confirm } from "./directory.ts";
import { languageField } from "./join.ts";

const THEME = "table.theme";
const theme = (): string => (localStorage.getItem(THEME) === "light" ? "light" : "dark");

export function applyTheme(): void {
  for (const name of ["light", "dark"]) document.body.classList.toggle(`theme-${name}`, name === theme());
}

function fieldOf({ type, choices, range }: Setting): DataField {
  if (type instanceof DataField) return type;
  if (type === Boolean) return new BooleanField();
  return type === Number ? new NumberField({ ...range, choices }) : new StringField({ required: true, choices });
}

const hint = (key: string | undefined): HTMLElement | undefined =>
  key ? h("p.hint", {}, game.i18n.localize(key)) : undefined;

function settingRow(setting: Setting): HTMLElement {
  const { namespace, key } = setting;
  const field = fieldOf(setting);
  const input = formInput(field, {
    name: `${namespace}.${key}`,
    value: game.settings.get(namespace, key),
    localize: true,
  });
  const onchange = async (event: Event): Promise<void> => {
    if (!(input as HTMLInputElement).reportValidity()) return;
    await game.settings.set(
      namespace,
      key,
      field instanceof BooleanField ? (input as HTMLInputElement).checked : valueOf(event),
    );
    if (setting.requiresReload && (await confirm(t("settings.reload"), t("settings.reloadQuestion"))))
      location.reload();
  };
  const label = game.i18n.localize(setting.name ?? (field.label || key));
  return h(
    "div.setting",
    { onchange, "data-value": asText(game.settings.get(namespace, key)) },
    h("label.table-field", {}, label, input),
    hint(setting.hint ?? field.hint),
  );
}

function menuRow([id, menu]: [string, Menu]): HTMLElement {
  const open = (): unknown => new menu.type().render({ force: true });
  return h(
    "div.setting",
    { "data-key": id },
    button("open-menu", game.i18n.localize(menu.label), open, menu.icon, { "data-menu": id }),
    hint(menu.hint),
  );
}

export function settingsPanel(): HTMLElement {
  const own = h("div");
  const onchange = (event: Event): void => {
    localStorage.setItem(THEME, valueOf(event));
    applyTheme();
  };
  const themes = ["dark", "light"].map((name): [string, string] => [name, t(`settings.${name}`)]);
  onRefresh(() => {
    const { isGM } = game.user;
    const settings = [...game.settings.settings.values()].filter(
      ({ config, scope }) => config && (isGM || scope !== "world"),
    );
    repaint(
      own,
      [...game.settings.menus].filter(([, menu]) => isGM || !menu.restricted).map(menuRow),
      settings.map(settingRow),
    );
  });
  return h(
    "section.settings",
    {},
    h("h2", {}, `${game.system.title} ${game.system.version}`),
    own,
    h("h2", {}, t("title")),
    languageField(),
    h("label.table-field", {}, t("settings.theme"), select(themes, theme(), { name: "theme", onchange })),
    h("a", { href: `/?lang=${game.i18n.lang}` }, t("settings.changeUser")),
    h("p.hint", {}, t("join.notFoundry")),
  );
}
