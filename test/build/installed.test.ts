import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, realpathSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, describe, expect, test } from "vitest";
import { DIST } from "../../src/build/paths.ts";
import { folderWith } from "./support.ts";

const HALF_AN_HOUR = 1_800_000;
const BLOCK = `Bog Witch
Medium Fey
Hit Dice: 4d6+4 (18 hp)
Initiative: +1
Speed: 30 ft.
Armor Class: 11 (+1 Dex), touch 11, flat-footed 10
Base Attack/Grapple: +2/+2
Attack: Claw +2 melee (1d4)
Special Attacks: Spell-like abilities
Saves: Fort +2, Ref +5, Will +4
Abilities: Str 10, Dex 12, Con 12, Int 10, Wis 10, Cha 14
Challenge Rating: 2

Spell-Like Abilities: 1/day—magic missile. Caster level 4th.
`;

const output = (cwd: string, command: string, ...args: string[]) =>
  execFileSync(command, args, { cwd, encoding: "utf8", stdio: "pipe", maxBuffer: 2 ** 26 });

function pack(folder: string, ...options: string[]): string {
  output(".", "npm", "pack", "--pack-destination", folder, ...options);
  return path.join(
    folder,
    readdirSync(folder).find((name) => name.endsWith(".tgz"))!,
  );
}

/** What is built already, with the checkout's copies of its declared dependencies and no others. It needs no network. */
function unpack(folder: string): void {
  const home = path.join(folder, "node_modules", "arbiter");
  mkdirSync(home, { recursive: true });
  output(home, "tar", "-xzf", pack(folder, "--ignore-scripts"), "--strip-components=1");
  const { dependencies } = JSON.parse(readFileSync(path.join(home, "package.json"), "utf8"));
  for (const name of Object.keys(dependencies))
    symlinkSync(realpathSync(path.join("node_modules", name)), path.join(folder, "node_modules", name));
  mkdirSync(path.join(folder, "node_modules", ".bin"));
  symlinkSync("../arbiter/dist/cli.js", path.join(folder, "node_modules", ".bin", "arbiter"));
}

// The real installs build from scratch and need the registry: `npm run test:install`.
const WAYS: Record<string, (folder: string) => unknown> =
  import.meta.env.MODE === "install"
    ? {
        "installed from npm pack": (folder) => output(folder, "npm", "install", pack(folder)),
        "installed from git": (folder) => output(folder, "npm", "install", `git+${pathToFileURL(".").href}`),
      }
    : { "packed, outside the checkout": unpack };

describe.each(Object.keys(WAYS))("%s", (way) => {
  const folder = folderWith({ "package.json": "{}", "witch.txt": BLOCK });
  const command = path.join(folder, "node_modules", ".bin", "arbiter");
  const arbiter = (...args: string[]) => output(folder, command, ...args);
  const inCheckout = (...args: string[]) => output(folder, process.execPath, path.join(DIST, "cli.js"), ...args);
  beforeAll(() => void WAYS[way](folder), HALF_AN_HOUR);

  test("arbiter run plays the manual's scenario", () => {
    const [, example] = /```yaml\n(.*?)```/s.exec(readFileSync("docs/scenarios.md", "utf8"))!;
    writeFileSync(path.join(folder, "silver.yaml"), example);
    const [{ steps }] = JSON.parse(arbiter("run", "silver.yaml", "--json"));
    expect(steps.map(({ actual }) => actual["wolf.hp"])).toEqual([33, 40]);
  });

  test("arbiter import reads a stat block, and finds its spells in the packs", () => {
    const { summary } = JSON.parse(arbiter("import", "witch.txt", "--json", "--out", "actors"));
    expect(summary).toMatchObject({ hp: 18, ac: 11 });
    const [file] = readdirSync(path.join(folder, "actors"));
    const { items } = JSON.parse(readFileSync(path.join(folder, "actors", file), "utf8"));
    const spell = items.find(({ system }) => system.key === "magicMissile");
    expect(JSON.stringify(spell.system.actions)).toContain('"force"');
  });

  test("arbiter packs counts what the checkout does", () => {
    expect(arbiter("packs", "--json")).toBe(inCheckout("packs", "--json"));
  });

  test("arbiter table serves its page and the system", async () => {
    const child = spawn(command, ["table", "--port", "0"], { cwd: folder, stdio: ["ignore", "pipe", "inherit"] });
    const exited = once(child, "exit");
    try {
      const [said] = await Promise.race([once(child.stdout, "data"), exited]);
      const [url] = /http:\/\/127\.0\.0\.1:\d+/.exec(String(said))!;
      const [, script] = /src="([^"]+)"/.exec(await (await fetch(url)).text())!;
      for (const name of [script, "/systems/arbiter/system.json", "/systems/arbiter/arbiter.mjs"])
        expect((await fetch(new URL(name, url))).status, name).toBe(200);
    } finally {
      child.kill();
      await exited;
    }
  });

  test("the core can be imported", () => {
    const code = 'console.log(typeof (await import("arbiter")).resolve)';
    expect(output(folder, process.execPath, "--input-type=module", "-e", code)).toBe("function\n");
  });
});
