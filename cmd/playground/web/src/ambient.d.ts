// What the bundler supplies: see bundle.js.

declare const LOADER_SOURCE: string;
declare const WORKER_SOURCE: string;
declare const VERSION: string;
declare const MODULE_BYTES: number;

declare module "*.css";

declare module "*.md" {
  const text: string;
  export default text;
}

/** The host of a Go program, from Go's own wasm_exec.js. */
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

interface Window {
  /** From engine/boot.ts: the compiled interpreter, or else the loader's error, if it could be made at all. */
  loaded: Promise<WebAssembly.Module | Event | undefined>;
}

// The File System Access API, which only Chromium has.
interface Window {
  showSaveFilePicker?: (options: {
    suggestedName: string;
    types: { description: string; accept: Record<string, string[]> }[];
  }) => Promise<FileSystemFileHandle>;
}

interface DataTransferItem {
  getAsFileSystemHandle?: () => Promise<FileSystemHandle | null>;
}

interface FileSystemHandle {
  queryPermission(options: { mode: "readwrite" }): Promise<PermissionState>;
  requestPermission(options: { mode: "readwrite" }): Promise<PermissionState>;
}

/** The page's part of each catalogue, by its language's tag. bundle.js makes it. */
declare module "catalogues" {
  const catalogues: Partial<Record<string, { plural: (count: number) => number; messages: string }>>;
  export default catalogues;
}
