import { openSearchPanel } from "@codemirror/search";
import {
  Check,
  CircleAlert,
  CircleDot,
  CircleHelp,
  Diamond,
  Ellipsis,
  History,
  Link,
  Search,
  TriangleAlert,
  WandSparkles,
} from "lucide-preact";
import { askForCondition, toggleBreakpoint } from "../editor/breakpoints";
import { format, reveal, view } from "../editor/editor";
import { lookUpWord } from "../editor/help";
import { analysis } from "../editor/problems";
import { t, tn } from "../language";
import { exercise } from "../state/course";
import { paused } from "../state/jobs";
import { attempt } from "../state/notices";
import { goBack, leftBehind } from "../state/opening";
import { dialog } from "../state/panels";
import { visiting } from "../state/program";
import { endVisit, ranText } from "../state/session";
import { current, isScript } from "../state/workspace";
import { Controls } from "./Controls";
import { useEditor } from "./hooks";
import { Menu, MenuItem } from "./Menu";
import { SaveState } from "./SaveState";
import { shortcut } from "./shortcuts";
import { Variables } from "./Variables";

export function EditorPane() {
  return (
    <section class="card editor-pane" aria-label={t("Editor")}>
      <div class="bar">
        <Controls />
        <span class="gap" />
        <Menu label={t("Editor tools")} icon={Ellipsis}>
          <MenuItem
            label={t("Format")}
            icon={WandSparkles}
            aside="Shift+Alt+F"
            disabled={!isScript.value || visiting.value !== undefined}
            onClick={format}
          />
          <MenuItem
            label={t("Find and replace")}
            icon={Search}
            aside={shortcut("F")}
            onClick={() => openSearchPanel(view)}
          />
          <MenuItem
            label={t("Help on this word")}
            icon={CircleHelp}
            aside={shortcut("I")}
            onClick={() => lookUpWord(view)}
          />
          <MenuItem
            label={t("Breakpoint on this line")}
            icon={CircleDot}
            aside={shortcut("B")}
            onClick={() => toggleBreakpoint(view)}
          />
          <MenuItem
            label={t("Breakpoint with a condition")}
            icon={Diamond}
            aside="Shift+F9"
            onClick={() => askForCondition(view)}
          />
          <MenuItem
            label={t("Earlier versions")}
            icon={History}
            disabled={visiting.value !== undefined}
            onClick={() => (dialog.value = "versions")}
          />
        </Menu>
      </div>
      {!visiting.value && current.value.origin === "link" && ranText.value === undefined && (
        <p class="banner">
          <Link aria-hidden="true" /> {t("This program came in a link. It does nothing until you press Run.")}
        </p>
      )}
      <WayBack />
      <div class="editor" ref={useEditor(view)} />
      <p id="editor-escape" hidden>
        {t("Tab indents. To leave the editor, press Escape and then Tab.")}
      </p>
      {paused.value && <Variables pause={paused.value} />}
      {!visiting.value && (
        <div class={exercise.value?.lesson.limit ? "status limited" : "status"}>
          <FirstProblem />
          <span class="gap" />
          <Length />
          <SaveState />
        </div>
      )}
    </section>
  );
}

/** Trying an example, as from the manual, must not lose the way to the work in hand. */
function WayBack() {
  if (visiting.value) {
    return (
      <p class="banner calm">
        <b>{visiting.value.title}</b> {t("You can run this, but not change it.")}
        <button type="button" class="link" onClick={() => attempt(endVisit())}>
          {t("Back")}
        </button>
      </p>
    );
  }
  const left = leftBehind.value;
  if (!left || current.value.origin !== "example") return null;
  return (
    <p class="banner calm">
      {t("This is an example.")}
      <button type="button" class="link" onClick={() => attempt(goBack(left))}>
        {left.lesson ? t("Back to your exercise") : t("Back to %s", left.name)}
      </button>
    </p>
  );
}

/** How long an answer is, if its exercise has a limit. */
function Length() {
  const [length, limit] = [analysis.value?.length, exercise.value?.lesson.limit];
  if (!limit || length === undefined) return null;
  return (
    <b
      class={length > limit ? "length failed" : "length"}
      title={t("Each further move after apply moves counts as one too")}
    >
      {tn(limit, "%d of %d statement", "%d of %d statements", length, limit)}
    </b>
  );
}

/** The first problem in words, for those who have no pointer to rest on its underline. */
function FirstProblem() {
  if (!analysis.value) return null;
  const [first, ...others] = analysis.value.problems;
  if (!first) {
    return (
      <span class="all-well">
        <Check aria-hidden="true" /> <span>{t("No problems")}</span>
      </span>
    );
  }
  const { place, message, hint, warning } = first;
  const told = hint ? `${message} — ${hint}` : message;
  const words = place ? t("Line %d: %s", place.line, told) : told;
  return (
    <button
      type="button"
      class={warning ? "first-problem warning" : "first-problem"}
      title={words}
      onClick={() => place?.file === current.value.name && reveal(place)}
    >
      {warning ? <TriangleAlert aria-hidden="true" /> : <CircleAlert aria-hidden="true" />}
      <span>{words}</span>
      {others.length > 0 && <b>+{others.length}</b>}
    </button>
  );
}
