// A zip on the computer that follows a pupil's work, in the browsers that let a page write to a file.
import { computed, effect, signal } from "@preact/signals";
import { bytesOf, toBase64, type Bytes } from "../bytes";
import { t } from "../language";
import { opening, type KeptFile } from "../storage/database";
import { editedAt, textsOf, tidyName } from "../storage/documents";
import { nameOf, nobody, owner, type Owner } from "../storage/pupils";
import { attempt, complain } from "./notices";
import { askedFrom } from "./panels";
import { offer, readArchive } from "./restoring";
import { zipOf } from "./work";
import { watchStore } from "./workspace";

/** The file's handle is kept in the database. */
export const canKeepFile = signal(false);
void opening.then((database) => (canKeepFile.value = database !== undefined && "showSaveFilePicker" in window));

/**
 * The pupil's file, if they have one. It is "paused" until the browser is asked again, as it must be at
 * each visit, and "changed" if it holds something that this browser did not write, which is never written over.
 */
export const keptFile = signal<{ name: string; state: "kept" | "paused" | "changed" } | undefined>(undefined);

export const isKeeping = computed(() => keptFile.value?.state === "kept");

const writing = { mode: "readwrite" } as const;
const writeAfter = 1500;

async function recordOf(who: Owner): Promise<KeptFile | undefined> {
  return (await opening)?.get("files", who);
}

async function record(who: Owner, file: KeptFile | undefined): Promise<void> {
  const database = await opening;
  await (file ? database?.put("files", file, who) : database?.delete("files", who));
}

const digestOf = async (bytes: Bytes) => toBase64(new Uint8Array(await crypto.subtle.digest("SHA-256", bytes)));

async function write(who: Owner, { handle, digest }: KeptFile): Promise<"kept" | "paused" | "changed"> {
  if ((await handle.queryPermission(writing)) !== "granted") return "paused";
  const there = await bytesOf(await handle.getFile());
  if (there.length > 0 && (await digestOf(there)) !== digest) return "changed";
  if (nameOf(who) === undefined) return "paused";
  const zip = await zipOf(who);
  const stream = await handle.createWritable(); // the file is replaced only as this is closed
  await stream.write(zip.bytes);
  await stream.close();
  await record(who, { handle, digest: await digestOf(zip.bytes) });
  zip.markFiled();
  return "kept";
}

/** Brings a pupil's file up to date, if they have one. Tabs take turns. */
async function update(who: Owner): Promise<void> {
  if (!(await recordOf(who))) return;
  await navigator.locks.request(`gridlang/file/${who}`, async () => {
    const file = await recordOf(who);
    if (!file) return;
    const { name } = file.handle;
    const state = await write(who, file).catch(() => {
      complain(t("%s could not be written. Was it moved, or was its memory stick taken out?", name));
      return "paused" as const;
    });
    if (who === owner.value) keptFile.value = { name, state };
  });
}

/** Asks where the pupil's file is to be, and writes it. */
export async function chooseKeptFile(): Promise<void> {
  const who = owner.value;
  const types = [{ description: t("Zip of work"), accept: { "application/zip": [".zip"] } }];
  let handle;
  try {
    handle = await window.showSaveFilePicker?.({ suggestedName: `${tidyName(nameOf(who) ?? "work")}.zip`, types });
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
    throw new Error(t("the browser does not let this page write to a file; download your work instead"), {
      cause: error,
    });
  }
  await record(who, handle && { handle, digest: "" });
  await update(who);
}

/** Goes on with a file that is paused or, if it has changed, first offers what it holds. It needs a click. */
export async function resumeKeptFile(): Promise<void> {
  const [who, from] = [owner.value, askedFrom()];
  const { handle } = (await recordOf(who)) ?? {};
  if ((await handle?.requestPermission(writing)) !== "granted" || !handle) return;
  await update(who);
  if (keptFile.value?.state !== "changed") return;
  const file = await handle.getFile();
  const digest = await digestOf(await bytesOf(file));
  const onRestored = async (restoredFor: Owner) => {
    if (restoredFor !== who) return;
    await record(who, { handle, digest });
    await update(who);
  };
  const held = await readArchive(file.name, file);
  await from.othersClosed();
  offer({ ...held, onRestored });
}

export async function stopKeepingFile(): Promise<void> {
  keptFile.value = undefined;
  await record(owner.value, undefined);
}

/** Lets a file follow a pupil to their new name. */
export async function moveKeptFile(from: Owner, to: Owner): Promise<void> {
  await record(to, await recordOf(from));
  await record(from, undefined);
  await update(to);
}

/** It changes with each edit, and with each file that comes or goes. */
const contents = computed(() => {
  watchStore();
  if (!isKeeping.value) return "";
  return textsOf(owner.value)
    .map((id) => `${id} ${editedAt(id)}`)
    .sort()
    .join();
});

const waiting = new Set<Owner>();

owner.subscribe((who) => {
  keptFile.value = undefined;
  if (who !== nobody) attempt(update(who));
});
effect(() => {
  const who = owner.peek();
  if (contents.value === "" || waiting.has(who)) return;
  waiting.add(who);
  setTimeout(() => {
    waiting.delete(who);
    attempt(update(who));
  }, writeAfter);
});
