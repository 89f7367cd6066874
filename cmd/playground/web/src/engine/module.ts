import { signal } from "@preact/signals";
import { withFrameAdvice } from "../frame";
import { t } from "../language";
import { carried } from "../page";

export function startWorker(source: string): Worker {
  return new Worker(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
}

/** Why no script can run in this page, if none can. */
export const startFault = signal<(() => string) | undefined>(undefined);

const noWorkers = () =>
  withFrameAdvice(t("The site that shows this page forbids Workers, which gridlang needs to run scripts."));
const noWebAssembly = () =>
  t("This browser cannot run WebAssembly here, which gridlang needs. It may be switched off.");

/** The interpreter, compiled once for all the Workers that run it. */
export const compiled = new Promise<WebAssembly.Module>((resolve, reject) => {
  const fail = (why: () => string) => {
    startFault.value = why;
    reject(new Error(why()));
  };
  try {
    const loader = startWorker(LOADER_SOURCE);
    loader.onmessage = ({ data }: MessageEvent<WebAssembly.Module>) => resolve(data);
    loader.onerror = (event: Event) => {
      event.preventDefault();
      fail(event instanceof ErrorEvent ? noWebAssembly : noWorkers); // a Worker that never started has no error to tell
    };
    loader.postMessage(carried("module"));
  } catch {
    fail(noWorkers);
  }
});
