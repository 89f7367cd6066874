// The playground. Signals in state/ hold all that changes, ui/ draws it, and engine/ asks the interpreter.
import { effect } from "@preact/signals";
import { render } from "preact";
import { onDrag } from "./state/drop";
import { attempt } from "./state/notices";
import { openFirst, openLink } from "./state/opening";
import { current, openings } from "./state/workspace";
import { storageReady } from "./storage/migration";
import "./styles/index.css";
import { App } from "./ui/App";
import { guardClick } from "./ui/clicks";
import { onShortcut } from "./ui/shortcuts";

function start(): void {
  attempt(openFirst());

  const root = document.getElementById("app");
  root?.querySelector(".splash")?.remove();
  if (root) render(<App />, root.appendChild(Object.assign(document.createElement("div"), { className: "page" })));

  addEventListener("keydown", onShortcut, { capture: true });
  addEventListener("click", guardClick, { capture: true });
  addEventListener("hashchange", () => attempt(openLink(location.href)));
  for (const type of ["dragover", "dragleave", "drop"] as const) addEventListener(type, onDrag, { capture: true });
}

void storageReady.then(start);

effect(() => {
  document.title = openings.value > 0 ? `${current.value.name} · gridlang` : "gridlang";
});
