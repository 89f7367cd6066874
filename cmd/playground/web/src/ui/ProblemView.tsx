import { reveal } from "../editor/editor";
import type { Place, Problem } from "../protocol";
import { current } from "../state/workspace";

interface Props {
  problem: Problem;
  /** The editor that a line's link leads to, and the file that it holds. */
  editor?: { file: string; reveal: (place: Place) => void };
}

/** An error or a warning: its cause, its line with the fault underlined, and how to mend it. */
export function ProblemView({ problem, editor = { file: current.value.name, reveal } }: Props) {
  const { message, place, detail, hint, calls, warning } = problem;
  return (
    <div class={warning ? "problem warning" : "problem"}>
      <p>
        <b>{message}</b>{" "}
        {place?.file === editor.file ? (
          <button type="button" class="link" onClick={() => editor.reveal(place)}>
            line {place.line}
          </button>
        ) : (
          place?.file.endsWith(".grid") && (
            <span class="muted">
              {place.file}, line {place.line}
            </span>
          )
        )}
      </p>
      {place && (
        <pre>
          {place.before}
          <mark>{place.marked || " "}</mark>
          {place.after}
        </pre>
      )}
      {detail && <pre>{detail}</pre>}
      {hint && (
        <p>
          <b class="hint-label">Hint</b> {hint}
        </p>
      )}
      {calls.map((call) => (
        <p class="muted">{call}</p>
      ))}
    </div>
  );
}
