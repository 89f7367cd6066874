import type { Bytes } from "./bytes";
import { downloadsAre, withFrameAdvice } from "./frame";
import { t } from "./language";
import { complain, notify } from "./state/notices";

/** Hands the browser a file to save. A frame that forbids that says nothing, so the page must. */
export function download(name: string, content: string | Bytes): void {
  if (downloadsAre === "forbidden") {
    complain(withFrameAdvice(t("The site around this page forbids saving files.")));
    return;
  }
  if (downloadsAre === "doubtful")
    notify(withFrameAdvice(t("If %s was not saved, the site around this page forbids it.", name)));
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
