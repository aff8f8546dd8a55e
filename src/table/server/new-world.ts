import { asList, asText, deepClone, isId, randomID, type Data } from "../common/objects.ts";
import { EMBEDDED, type World, type Write } from "../common/world.ts";
import type { Release } from "./release.ts";

/** The ids are fixed, so that an adventure can give ownership to one player. */
const USERS = [
  { _id: "gamemaster000001", name: "Gamemaster", role: 4, color: "#e0a03c" },
  { _id: "gamemaster000002", name: "Second GM", role: 4, color: "#c86bd6" },
  { _id: "player0000000001", name: "Player 1", role: 1, color: "#4cb5f0" },
  { _id: "player0000000002", name: "Player 2", role: 1, color: "#63cf7c" },
];
const ADVENTURE_FIELDS = {
  folders: "Folder",
  items: "Item",
  actors: "Actor",
  journal: "JournalEntry",
  scenes: "Scene",
  combats: "Combat",
};

/** What a new world holds. */
export interface Start {
  /** The pack whose first adventure it opens on: by default the system's first such pack, and with null none. */
  adventure?: string | null;
  /** World settings, by "namespace.key". */
  settings?: Data;
}

function adventuresOf({ manifest, packs }: Release, packName?: string | null): Data[] {
  return (manifest.packs ?? [])
    .filter(({ type, name }) => type === "Adventure" && (packName === undefined || name === packName))
    .flatMap(({ name }) => packs.get(name) ?? []);
}

/** The description of the adventure that the active scene comes from. */
export function introductionTo(release: Release, world: World): string {
  const active = [...world.collection("Scene").values()].find((scene) => scene.active);
  const holdsIt = ({ scenes }: Data): boolean => asList(scenes).some(({ _id }) => _id === active?._id);
  return asText(adventuresOf(release).find(holdsIt)?.description);
}

export function withIds(documentName: string, data: Data): Data {
  if (!isId(data._id)) data._id = randomID();
  for (const [childName, field] of Object.entries(EMBEDDED[documentName] ?? {})) {
    for (const child of asList(data[field])) withIds(childName, child);
  }
  return data;
}

export function newWorld(release: Release, start: Start): Write[] {
  const adventure = deepClone(adventuresOf(release, start.adventure)[0] ?? {});
  for (const [index, scene] of asList(adventure.scenes).entries()) scene.active = index === 0;
  const write = (documentName: string, data: Data): Write => ({
    documentName,
    id: asText(withIds(documentName, data)._id),
    data,
  });
  return [
    ...USERS.map((user) => write("User", { ...user })),
    ...Object.entries(ADVENTURE_FIELDS).flatMap(([field, name]) =>
      asList(adventure[field]).map((data) => write(name, data)),
    ),
  ];
}
