import { Download, LoaderCircle, Redo2, Undo2 } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { fromBase64 } from "../bytes";
import { download } from "../download";
import { promptView } from "../editor/prompt";
import { runner } from "../engine/engines";
import type { Progress } from "../protocol";
import { asking, busy, overdue, paused, progress } from "../state/jobs";
import { log, type LogEntry } from "../state/log";
import { answer, ending, enter } from "../state/session";
import { Button } from "./Button";
import { FrameButton } from "./FrameButton";
import { useEditor } from "./hooks";
import { MarksView } from "./MarksView";
import { ProblemView } from "./ProblemView";

/** What a run printed, with the prompt under it. */
export function Output() {
  const cannotUndo = busy.value || paused.value !== undefined;
  return (
    <section class="card output" aria-label="Output">
      <div class="bar slim">
        <h2 class="overline">Output</h2>
        <span class="gap" />
        <Activity />
      </div>
      <Log />
      {overdue.value && !progress.value && (
        <p class="banner" role="status">
          This is taking long, and may be a loop that never ends. Stop shows where it is.
        </p>
      )}
      <div class={asking.value ? "prompt asking" : "prompt"}>
        <span class="prompt-sign" aria-hidden="true">
          {asking.value ? "?" : "›"}
        </span>
        <div class="prompt-editor" ref={useEditor(promptView)} />
        {asking.value ? (
          <Button
            label="End the input"
            look="quiet"
            title="Tell the script that no more lines come (Ctrl+D)"
            onClick={() => answer()}
          />
        ) : (
          <>
            <Button
              label="Undo the last input"
              icon={Undo2}
              showLabel="never"
              look="quiet"
              disabled={cannotUndo}
              onClick={() => enter(":undo")}
            />
            <Button
              label="Redo the input"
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
  const found = [best > 0 && `best so far ${best}`, bound > 0 && `at least ${bound}`, `${seconds.toFixed(1)} s`];
  return `Solving: ${[stage, ...found].filter(Boolean).join(", ")}`;
}

function Activity() {
  const isWorking = busy.value && !asking.value;
  return (
    <span class="activity">
      {isWorking && <LoaderCircle class="spinner" aria-hidden="true" />}
      {progress.value && <span>{wordsFor(progress.value)}</span>}
      <span role="status" hidden={progress.value !== undefined}>
        {asking.value ? "Waiting for input" : busy.value ? "Running" : paused.value ? "Paused" : ending.value}
      </span>
    </span>
  );
}

function Log() {
  const { entries, isCut } = log.value;
  const element = useRef<HTMLDivElement>(null);
  const followsEnd = useRef(true);
  useLayoutEffect(() => {
    const last = entries.at(-1);
    if (entries.length <= 1 || last?.kind === "input") followsEnd.current = true;
    // Marks are read from their top.
    if (followsEnd.current)
      element.current?.scrollTo({ top: last?.kind === "marks" ? 0 : element.current.scrollHeight });
  }, [entries]);
  return (
    <div
      class="scroll log"
      ref={element}
      tabIndex={0}
      role="log"
      aria-label="Printed output"
      aria-busy={busy.value && !asking.value}
      onScroll={({ currentTarget: { scrollTop, clientHeight, scrollHeight } }) =>
        (followsEnd.current = scrollTop + clientHeight > scrollHeight - 40)
      }
    >
      {isCut && <p class="note">There was more output than the page keeps. This is the end of it.</p>}
      {entries.map((entry) => (
        <EntryView key={entry.key} entry={entry} />
      ))}
    </div>
  );
}

async function downloadWritten(name: string): Promise<void> {
  download(name, fromBase64((await runner.call("written", { name })).data));
}

function EntryView({ entry }: { entry: LogEntry }) {
  switch (entry.kind) {
    case "output":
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
    case "note":
      return <p class="note">{entry.text}</p>;
    case "file":
      return (
        <p class="note">
          The script wrote{" "}
          <Button label={entry.text} icon={Download} title="Download it" onClick={() => downloadWritten(entry.text)} />
        </p>
      );
    case "problem":
      return entry.problem ? <ProblemView problem={entry.problem} /> : null;
    case "marks":
      return <MarksView marks={entry.marks} />;
  }
}
