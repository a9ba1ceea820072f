export interface Run<T> {
  name: string;
  /** Each item comes with its place in the whole list. */
  items: [T, number][];
}

/** Splits a list into runs of neighbours that have the same name. */
export function runsOf<T>(list: T[], nameOf: (item: T) => string): Run<T>[] {
  const runs: Run<T>[] = [];
  list.forEach((item, index) => {
    const name = nameOf(item);
    if (runs.at(-1)?.name !== name) runs.push({ name, items: [] });
    runs.at(-1)?.items.push([item, index]);
  });
  return runs;
}
