// The script in the page's head. It starts the loader while the rest of the file is still being read, since a Worker
// cannot start once the page is busy drawing itself, and hands it the interpreter as soon as that has been read.

window.loaded = new Promise<WebAssembly.Module | Event | undefined>((resolve) => {
  const loader = new Worker(URL.createObjectURL(new Blob([LOADER_SOURCE], { type: "text/javascript" })));
  loader.onmessage = ({ data }: MessageEvent<WebAssembly.Module>) => resolve(data);
  loader.onerror = (event: Event) => {
    event.preventDefault();
    resolve(event);
  };
  new MutationObserver((_, observer) => {
    const module = document.getElementById("module");
    if (!module?.nextSibling) return;
    observer.disconnect();
    loader.postMessage(module.textContent);
  }).observe(document, { childList: true, subtree: true });
}).catch(() => undefined);
