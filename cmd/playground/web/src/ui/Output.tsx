import { computed } from "@preact/signals";
import { Download, LoaderCircle, Redo2, Undo2 } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { fromBase64 } from "../bytes";
import { download } from "../download";
import { promptView } from "../editor/prompt";
import { runner } from "../engine/engines";
import { rich, t } from "../language";
import type { Progress } from "../protocol";
import { asking, busy, overdue, paused, progress } from "../state/jobs";
import { log, pieceSize, type LogEntry } from "../state/log";
import { answer, ending, enter, isOutdated } from "../state/session";
import { decimal } from "../wording";
import { Button } from "./Button";
import { FrameButton } from "./FrameButton";
import { useEditor } from "./hooks";
import { MarksView } from "./MarksView";
import { ProblemView } from "./ProblemView";

/** Whether the output ends in an error or in marks, which must be read without scrolling. */
const endsInVerdict = computed(() => ["problem", "marks"].includes(log.value.entries.at(-1)?.kind ?? ""));

/** What a run printed, with the prompt under it. */
export function Output() {
  const cannotUndo = busy.value || paused.value !== undefined;
  return (
    <section class={endsInVerdict.value ? "card output telling" : "card output"} aria-label={t("Output")}>
      <div class="bar slim">
        <h2 class="overline">{t("Output")}</h2>
        <span class="gap outdated">{isOutdated.value && t("The script has changed.")}</span>
        <Activity />
      </div>
      <Log />
      {overdue.value && !progress.value && (
        <p class="banner" role="status">
          {t("This is taking long, and may be a loop that never ends. Stop shows where it is.")}
        </p>
      )}
      <div class={asking.value ? "prompt asking" : "prompt"}>
        <span class="prompt-sign" aria-hidden="true">
          {asking.value ? "?" : "›"}
        </span>
        <div class="prompt-editor" ref={useEditor(promptView)} />
        {asking.value ? (
          <Button
            label={t("End the input")}
            look="quiet"
            title={t("Tell the script that no more lines come (Ctrl+D)")}
            onClick={() => answer()}
          />
        ) : (
          <>
            <Button
              label={t("Undo the last input")}
              icon={Undo2}
              showLabel="never"
              look="quiet"
              disabled={cannotUndo}
              onClick={() => enter(":undo")}
            />
            <Button
              label={t("Redo the input")}
              icon={Redo2}
              showLabel="never"
              look="quiet"
              disabled={cannotUndo}
              onClick={() => enter(":redo")}
            />
          </>
        )}
      </div>
    </section>
  );
}

function wordsFor({ stage, best, bound, seconds }: Progress): string {
  const found = [
    best > 0 && t("best so far %d", best),
    bound > 0 && t("at least %d", bound),
    t("%s s", decimal(seconds, 1)),
  ];
  return t("Solving: %s", [stage, ...found].filter(Boolean).join(", "));
}

function Activity() {
  const isWorking = busy.value && !asking.value;
  return (
    <span class="activity">
      {isWorking && <LoaderCircle class="spinner" aria-hidden="true" />}
      {progress.value && <span>{wordsFor(progress.value)}</span>}
      <span role="status" hidden={progress.value !== undefined}>
        {asking.value ? t("Waiting for input") : busy.value ? t("Running") : paused.value ? t("Paused") : ending.value}
      </span>
    </span>
  );
}

function Log() {
  const { entries: all, isCut } = log.value;
  // A flood that still goes on cannot be read, so only its very end is laid out.
  const entries = isCut && busy.value && !asking.value ? all.slice(-8) : all;
  const element = useRef<HTMLDivElement>(null);
  const followsEnd = useRef(true);
  useLayoutEffect(() => {
    const last = entries.at(-1);
    if (entries.length <= 1 || last?.kind === "input") followsEnd.current = true;
    // Marks are read from their top.
    if (followsEnd.current)
      element.current?.scrollTo({ top: last?.kind === "marks" ? 0 : element.current.scrollHeight });
  }, [all, entries.length]);
  return (
    <div
      class="scroll log"
      ref={element}
      tabIndex={0}
      role="log"
      aria-label={t("Printed output")}
      aria-busy={busy.value && !asking.value}
      onScroll={({ currentTarget: { scrollTop, clientHeight, scrollHeight } }) =>
        (followsEnd.current = scrollTop + clientHeight > scrollHeight - 40)
      }
    >
      {isCut && <p class="note">{t("There was more output than the page keeps. This is the end of it.")}</p>}
      {entries.map((entry) => (
        <EntryView key={entry.key} entry={entry} />
      ))}
    </div>
  );
}

async function downloadWritten(name: string): Promise<void> {
  download(name, fromBase64((await runner.call("written", name)).data));
}

/** A whole piece of a long output is laid out only when it comes into view, and until then is as high as its lines. */
function Printed({ text }: { text: string }) {
  if (text.length < pieceSize) return <pre class="log-output">{text}</pre>;
  return (
    <pre class="log-output piece" style={{ "--lines": text.split("\n").length - 1 }}>
      {text}
    </pre>
  );
}

/** Spaces would not line up a text that has wide characters, so this is a real table. */
function Table({ title, rows }: { title: string; rows: string[][] }) {
  return (
    <table class="log-table">
      {title && <caption>{title}</caption>}
      <tbody>
        {rows.map((row) => (
          <tr>
            {row.map((cell) => (
              <td>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function EntryView({ entry }: { entry: LogEntry }) {
  switch (entry.kind) {
    case "output":
      return <Printed text={entry.text} />;
    case "input":
    case "answer":
    case "value":
      return <pre class={`log-${entry.kind}`}>{entry.text}</pre>;
    case "board":
      return (
        <div class="log-board">
          <pre>{entry.text}</pre>
          <FrameButton frame={entry.frame} />
        </div>
      );
    case "table":
      return <Table title={entry.text} rows={entry.rows ?? []} />;
    case "note":
      return <p class="note">{entry.text}</p>;
    case "file":
      return (
        <p class="note">
          {rich(
            "The script wrote %s",
            <Button
              label={entry.text}
              icon={Download}
              title={t("Download it")}
              onClick={() => downloadWritten(entry.text)}
            />,
          )}
        </p>
      );
    case "problem":
      return entry.problem ? <ProblemView problem={entry.problem} /> : null;
    case "marks":
      return <MarksView marks={entry.marks} />;
  }
}
