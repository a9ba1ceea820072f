// The browser's storage: a table of texts that never change. store/mirror.py says what they hold.

import { type IDBPDatabase, openDB } from "idb";

type Rows = Record<string, string>;

const TABLE = "rows";
let database: IDBPDatabase | undefined;
let known = new Set<string>();

async function opened(): Promise<IDBPDatabase> {
  database ??= await openDB("tiltyard", 1, {
    upgrade: (created) => void created.createObjectStore(TABLE),
    terminated: () => {
      database = undefined;
    },
  });
  return database;
}

/** A quotation mark inside a row's values is escaped, so only a game's row has this key. */
export function holdGames(rows: Rows): boolean {
  return Object.values(rows).some((text) => String(text).includes('"record":'));
}

/** The rows that have been added and the keys that have been dropped since the last look. */
export async function news(): Promise<[Rows, string[]]> {
  try {
    const { store } = (await opened()).transaction(TABLE);
    const keys = new Set((await store.getAllKeys()).map(String));
    const fresh = [...keys].filter((key) => !known.has(key));
    const added = await Promise.all(fresh.map(async (key) => [key, await store.get(key)]));
    const dropped = [...known].filter((key) => !keys.has(key));
    known = keys;
    return [Object.fromEntries(added), dropped];
  } catch {
    return [{}, []]; // The player is warned when something cannot be stored.
  }
}

/** Makes all the changes, or none of them. */
export async function change(added: Rows, dropped: string[]): Promise<boolean> {
  try {
    const { store, done } = (await opened()).transaction(TABLE, "readwrite");
    await Promise.all([
      done,
      ...Object.entries(added).map(([key, text]) => store.add(text, key)),
      ...dropped.map((key) => store.delete(key)),
    ]);
  } catch {
    return false;
  }
  for (const key of Object.keys(added)) known.add(key);
  for (const key of dropped) known.delete(key);
  return true;
}
