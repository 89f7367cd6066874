import { signal } from "@preact/signals";
import { withFrameAdvice } from "../frame";
import { t } from "../language";

/** Why no script can run in this page, if none can. */
export const startFault = signal<(() => string) | undefined>(undefined);

const noWorkers = () =>
  withFrameAdvice(t("The site that shows this page forbids Workers, which gridlang needs to run scripts."));
const noWebAssembly = () =>
  t("This browser cannot run WebAssembly here, which gridlang needs. It may be switched off.");

/** The interpreter, compiled once for all the Workers that run it. */
export const compiled = window.loaded.then((result) => {
  if (result && !(result instanceof Event)) return result;
  const why = result instanceof ErrorEvent ? noWebAssembly : noWorkers; // a Worker that never started has no error to tell
  startFault.value = why;
  throw new Error(why());
});
