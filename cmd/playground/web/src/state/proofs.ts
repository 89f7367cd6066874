// Each exercise of the open set is proven sound as it is edited, on a Worker of its own.
import { computed, effect, signal } from "@preact/signals";
import { Engine } from "../engine/engine";
import { language } from "../language";
import type { ExerciseSet, Proof, Setup } from "../protocol";
import { isDeskOpen, selected, subject } from "./desk";
import { complain } from "./notices";

/** The set's files that are no exercises, as one text. A proof stands while this and its own exercise stay the same. */
const otherFiles = computed(() => {
  const { files = {}, exercises = [] } = subject.value ?? {};
  return JSON.stringify(Object.entries(files).filter(([name]) => !exercises.includes(name)));
});

const setup = computed<Setup>(() => ({
  files: Object.fromEntries(JSON.parse(otherFiles.value) as [string, string][]),
}));

/** Proves the open set's exercises, and answers its editor. */
export const author = new Engine(() => setup.peek());

/** The latest proof of each exercise, by its set's id and its name, with the texts that it is of. */
const proofs = signal<Record<string, { text?: string; others: string; tag: string; proof: Proof } | undefined>>({});

/** Returns the latest proof of an exercise, and whether that is of the text that stands. */
export function proofOf({ id, files }: ExerciseSet, name: string): { proof?: Proof; isFresh: boolean } {
  const latest = proofs.value[`${id}/${name}`];
  const isFresh = latest?.text === files[name] && latest?.others === otherFiles.value && latest.tag === language.value;
  return { proof: latest?.proof, isFresh };
}

let round = Promise.resolve();
let timer: number | undefined;

/** Proves what has no fresh proof, the exercise in view first, until the set changes. */
async function proveAll(set: ExerciseSet, tag: string): Promise<void> {
  const others = otherFiles.value;
  const inView = set.exercises.filter((name) => name === selected.value);
  for (const name of [...inView, ...set.exercises]) {
    if (subject.value !== set || language.value !== tag) return;
    if (proofOf(set, name).isFresh) continue;
    const proof = await author.call("prove", { set, name });
    if (proof) proofs.value = { ...proofs.value, [`${set.id}/${name}`]: { text: set.files[name], others, tag, proof } };
  }
}

effect(() => {
  const [set, tag] = [isDeskOpen.value ? subject.value : undefined, language.value];
  clearTimeout(timer);
  if (!set?.exercises.length) return;
  const pause = 250; // in typing
  timer = window.setTimeout(() => {
    round = Promise.all([round, author.call("cancel", "job")])
      .then(() => proveAll(set, tag))
      .catch(complain);
  }, pause);
});
