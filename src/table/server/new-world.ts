import { asList, asText, deepClone, isId, randomID, type Data } from "../common/objects.ts";
import { EMBEDDED, type Write } from "../common/world.ts";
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

export function firstAdventure({ manifest, packs }: Release): Data {
  const adventures = (manifest.packs ?? []).filter((pack) => pack.type === "Adventure");
  return adventures.flatMap((pack) => packs.get(pack.name) ?? [])[0] ?? {};
}

export function withIds(documentName: string, data: Data): Data {
  if (!isId(data._id)) data._id = randomID();
  for (const [childName, field] of Object.entries(EMBEDDED[documentName] ?? {})) {
    for (const child of asList(data[field])) withIds(childName, child);
  }
  return data;
}

export function newWorld(release: Release): Write[] {
  const adventure = deepClone(firstAdventure(release));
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
