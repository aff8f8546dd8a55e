import { isGM } from "../../common/permissions.ts";
import { LANGUAGES } from "../../common/strings.ts";
import { h, icon, select, valueOf } from "../apps/dom.ts";
import { t } from "../core/i18n.ts";
import { session } from "../core/session.ts";

export interface Lobby {
  title: string;
  language?: string;
  users: { _id: string; name: string; role: number; color: string }[];
}

export function languageField(): HTMLElement {
  const onchange = (event: Event): void => {
    const url = new URL(location.href);
    url.searchParams.set("lang", valueOf(event));
    location.assign(url);
  };
  return h(
    "label.table-field",
    {},
    t("language"),
    select(Object.entries(LANGUAGES), session.language, { name: "language", onchange }),
  );
}

export function showJoinPage({ title, users }: Lobby, unknownUser: string | null): void {
  const seats = users.map((user) => {
    const href = `/game?${new URLSearchParams({ user: user.name, lang: session.language })}`;
    const role = t(isGM(user) ? "join.gm" : "join.player");
    return h(
      "a.seat",
      { href, "data-user": user.name, style: `--user: ${user.color}` },
      icon(isGM(user) ? "crown" : "user"),
      h("strong", {}, user.name),
      h("small", {}, role),
    );
  });
  document.body.append(
    h(
      "main.join",
      {},
      h("h1", {}, title, h("small", {}, t("title"))),
      h("p", {}, t("join.intro")),
      unknownUser && h("p.notification.warning", {}, t("join.unknown", { name: unknownUser })),
      h("nav.seats", { "aria-label": t("users") }, seats),
      languageField(),
      h("p.hint", {}, t("join.notFoundry")),
    ),
  );
}
