// What the frames around the page allow, where a learning platform shows it inside one of its own.
import { t } from "./language";
import { sentences } from "./wording";

/** Only a frame of the page's own origin can be asked. A sandbox that gives the page no origin cannot. */
function downloadsFrom(inner: Window): "allowed" | "forbidden" | "doubtful" {
  if (inner === inner.parent) return inner.origin === "null" && location.protocol !== "file:" ? "doubtful" : "allowed";
  const frame = inner.frameElement as HTMLIFrameElement | null;
  if (!frame) return "doubtful";
  if (frame.hasAttribute("sandbox") && !frame.sandbox.contains("allow-downloads")) return "forbidden";
  return downloadsFrom(inner.parent);
}

export const downloadsAre = downloadsFrom(window);

/** Adds what to do about it to a sentence on what the frame forbids. */
export const withFrameAdvice = (fault: string): string =>
  sentences(fault, t("Open the page in a tab of its own, or download it and open that file."));
