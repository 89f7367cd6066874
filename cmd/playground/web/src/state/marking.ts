// A class's hand-ins on the desk. They are marked by a Worker of their own, and nothing of them is stored.
import { batch, computed, signal, type Signal } from "@preact/signals";
import { bytesOf, fromBase64, toBase64 } from "../bytes";
import type { ChosenFile } from "../chosen";
import { download } from "../download";
import { Engine } from "../engine/engine";
import { language, t } from "../language";
import type { BookCell, ExerciseSet, FoundClass, Mistake, Output, PupilMarks, File as Sent } from "../protocol";

const noSetup = { files: {} };
export const marker = new Engine(() => noSetup);

/** What was handed in for a set, and as much as is known of it. */
export interface Marking {
  set: ExerciseSet;
  files: Sent[];
  /** Where the pupils' names stand, if the teacher has said so. */
  pattern: string;
  /** Missing while the files are being read. */
  found?: FoundClass;
  /** Each is a signal, so that a new row draws nothing but itself. */
  rows: Signal<PupilMarks | undefined>[];
  /** That of its notes and reasons. */
  language: string;
}

export const marking = signal<Marking | undefined>(undefined);

/** How many rows are marked. They are marked in order. */
export const markedCount = signal(0);
export const isMarking = signal(false);
export const isComplete = computed(() => markedCount.value > 0 && markedCount.value === marking.value?.rows.length);

/** How the pupils failed, once the marking has ended or been stopped. */
export const mistakes = signal<Mistake[]>([]);

/** The cell that is open, among the rows that the arrows go through. */
export const openCell = signal<(BookCell & { among: number[] }) | undefined>(undefined);

/** The platform's sheet that is being filled in. */
export const sheet = signal<{ file: Sent; headings: string[] } | undefined>(undefined);

export const areNamesHidden = signal(false);

/** The rows in the order shown. Without names it is a random one, since the class knows its own alphabet. */
export const order = computed(() => {
  const rows = marking.value?.rows.map((_, row) => ({ row, key: areNamesHidden.value ? Math.random() : row })) ?? [];
  return rows.sort((a, b) => a.key - b.key).map(({ row }) => row);
});

export function nameOf(row: number): string {
  return areNamesHidden.value ? t("Pupil %d", order.value.indexOf(row) + 1) : (marking.value?.found?.pupils[row] ?? "");
}

const mostBytes = 64 << 20;

/** Returns as much of a file as marking reads. Of a photo that is nothing, and of a script enough to tell that it is too long. */
function partOf({ path, file }: ChosenFile): Blob {
  const mayBeRead = /\.(zip|grid|txt|json)|^[^.]*$/i.test(file.name) && !path.includes("/.");
  return /\.zip$/i.test(path) ? file : file.slice(0, mayBeRead ? (256 << 10) + 1 : 0);
}

/** Marks what was picked or dropped, in place of what was before. */
export async function takeHandIns(set: ExerciseSet, chosen: ChosenFile[]): Promise<void> {
  const [first] = chosen;
  if (!first) throw new Error(t("there is no file in what you chose"));
  if (chosen.length === 1 && /\.csv$/i.test(first.path) && marking.value?.set.id === set.id)
    return takeSheet(first.file);
  const parts = chosen.map((one) => ({ name: one.path, part: partOf(one) }));
  if (parts.reduce((sum, { part }) => sum + part.size, 0) > mostBytes) {
    throw new Error(t("these files are past the limit of 64 MiB; unpack the download, and choose its folder"));
  }
  const reading = begin({ set, files: [], pattern: "" });
  const files = await Promise.all(parts.map(({ name, part }) => sendable(name, part))).catch(giveUp(reading));
  if (marking.value === reading) await mark({ set, files, pattern: "" });
}

async function sendable(name: string, content: Blob): Promise<Sent> {
  return { name, data: toBase64(await bytesOf(content)) };
}

type Request = Pick<Marking, "set" | "files" | "pattern">;

/** Ends what is under way, and shows that files are being read. */
function begin({ set, files, pattern }: Request): Marking {
  forget();
  return (marking.value = { set, files, pattern, rows: [], language: language.value });
}

/** Returns what to do if reading fails. Work that was ended for something newer has not failed. */
const giveUp = (reading: Marking) => (error: unknown) => {
  if (marking.value !== reading) return new Promise<never>(() => {});
  forget();
  throw error;
};

export function forget(): void {
  batch(() => {
    marking.value = openCell.value = sheet.value = undefined;
    markedCount.value = 0;
    isMarking.value = false;
    mistakes.value = [];
  });
  marker.terminate("the marking was ended");
}

/** Finds the pupils, and marks them. */
export async function mark({ set, files, pattern }: Request): Promise<void> {
  const reading = begin({ set, files, pattern });
  const found = await marker.call("findClass", { set, files, pattern }).catch(giveUp(reading));
  marking.value = { ...reading, found, rows: found.pupils.map(() => signal(undefined)) };
  if (found.pupils.length > 0) await goOn();
}

let isStopAsked = false;

/** Marks the rows that are left. */
export async function goOn(): Promise<void> {
  const own = marking.value;
  if (!own || isMarking.value) return;
  isStopAsked = false;
  isMarking.value = true;
  for (const [row, marks] of [...own.rows.entries()].slice(markedCount.value)) {
    const result = await marker.call("markPupil", { row, column: 0 }).catch(giveUp(own));
    if (result) {
      marks.value = result;
      markedCount.value++;
    }
    if (isStopAsked as boolean) break;
  }
  mistakes.value = await marker.call("mistakes", {}).catch(giveUp(own));
  isMarking.value = false;
}

export async function stopMarking(): Promise<void> {
  isStopAsked = true;
  await marker.call("cancel", "job");
}

export async function save(output: Output): Promise<void> {
  const { name, data } = await marker.call("saveMarks", output);
  download(name, fromBase64(data));
}

export async function takeSheet(chosen: File): Promise<void> {
  if (!isComplete.value) throw new Error(t("mark every pupil first, and then choose the sheet"));
  const file = await sendable(chosen.name, chosen);
  const headings = await marker.call("sheetHeadings", file);
  batch(() => {
    openCell.value = undefined;
    sheet.value = { file, headings };
  });
}
