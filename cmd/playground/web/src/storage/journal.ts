// Writes on their way to the database. A tab that is closed may take its last transaction with it,
// but localStorage takes a write at once, so the next page finds it here.

export interface Write {
  /** Null removes the key. */
  value: string | null;
  group: string;
  /** The database could not be read when it was made, so it may replace something that nobody saw. */
  isBlind?: boolean;
}

const prefix = "gridlang/2/pending/";

/** Returns the entries of localStorage under a prefix, without it. There are none where it is refused. */
export function localEntries(start: string): [string, string][] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(start))
      .map((key) => [key.slice(start.length), localStorage.getItem(key) ?? ""]);
  } catch {
    return [];
  }
}

/** Notes a write in place of any earlier one of its key, from whichever tab. It reports whether it could. */
export function note(key: string, write: Write): boolean {
  try {
    localStorage.setItem(prefix + key, JSON.stringify(write));
    return true;
  } catch {
    return false;
  }
}

export function strike(key: string): void {
  try {
    localStorage.removeItem(prefix + key);
  } catch {
    // Where localStorage is refused, nothing was noted.
  }
}

export function noted(): [string, Write][] {
  return localEntries(prefix).flatMap(([key, json]): [string, Write][] => {
    const { value, group, isBlind } = fieldsOf(json);
    const isWrite = (value === null || typeof value === "string") && typeof group === "string";
    return isWrite ? [[key, { value, group, isBlind: isBlind === true }]] : [];
  });
}

/** Returns the fields of a JSON object, or none if it is missing or damaged. */
export function fieldsOf(json = "{}"): Partial<Record<string, unknown>> {
  try {
    return { ...(JSON.parse(json) as object) };
  } catch {
    return {};
  }
}
