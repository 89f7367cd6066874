import { carried } from "../page";

export function startWorker(source: string): Worker {
  return new Worker(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
}

/** The interpreter, compiled once for all the Workers that run it. */
export const compiled = new Promise<WebAssembly.Module>((resolve, reject) => {
  const loader = startWorker(LOADER_SOURCE);
  loader.onmessage = ({ data }: MessageEvent<WebAssembly.Module>) => resolve(data);
  loader.onerror = (event) => {
    event.preventDefault();
    reject(new Error("this browser cannot run WebAssembly, which gridlang needs; it may be switched off"));
  };
  loader.postMessage(carried("module"));
});
