// Short messages that float over the page.
import { effect, signal, type ReadonlySignal } from "@preact/signals";
import { messageOf, sentence } from "../wording";

export interface Notice {
  text: string;
  isFault: boolean;
  cause?: ReadonlySignal<boolean>;
}

export const notice = signal<Notice | undefined>(undefined);

let timer: number | undefined;

/** Shows a message for a few seconds, and no longer than its cause holds, if it has one. */
export function notify(text: string, cause?: ReadonlySignal<boolean>): void {
  clearTimeout(timer);
  notice.value = { text, isFault: false, cause };
  timer = window.setTimeout(() => (notice.value = undefined), 6000);
}

effect(() => {
  if (notice.value?.cause?.value === false) notice.value = undefined;
});

/** Shows why something failed, until it is dismissed or the user goes on to something else. */
export function complain(error: unknown): void {
  clearTimeout(timer);
  notice.value = { text: sentence(messageOf(error)), isFault: true };
}

/** Lets some work go on by itself, and shows its failure. */
export function attempt(work: Promise<unknown>): void {
  work.catch(complain);
}

/** Takes away the notice of a failure, since the user has gone on: its cause may be gone, and if not it will come again. */
export function dropComplaint(): void {
  if (notice.peek()?.isFault) notice.value = undefined;
}
