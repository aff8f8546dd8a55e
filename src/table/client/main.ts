import { tableLanguage } from "../common/strings.ts";
import { bootGame } from "./boot.ts";
import { t } from "./core/i18n.ts";
import { report } from "./core/problems.ts";
import { session } from "./core/session.ts";
import { showJoinPage, type Lobby } from "./page/join.ts";

async function main(): Promise<void> {
  const lobby = (await (await fetch("/join.json")).json()) as Lobby;
  const query = new URLSearchParams(location.search);
  session.language = document.documentElement.lang = tableLanguage(
    query.get("lang") ?? lobby.language ?? navigator.language,
  );
  const wanted = query.get("user");
  const user = lobby.users.find(({ name }) => name.toLowerCase() === wanted?.trim().toLowerCase());
  document.title = [user?.name, lobby.title, t("title")].filter(Boolean).join(" · ");
  if (user && location.pathname === "/game") await bootGame(user._id);
  else showJoinPage(lobby, wanted);
}

main().catch((error: unknown) => {
  report("The table failed to start", error);
  document.body.dataset.failed = "";
  document.body.append(t("errors.boot"));
});
