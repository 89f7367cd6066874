import type { Bytes } from "./bytes";

/** Hands the browser a file to save. */
export function download(name: string, content: string | Bytes): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Returns a file's name without its extension. */
export function stem(name: string): string {
  return name.replace(/(?<=.)\.[^.]*$/, "");
}
