import { reveal } from "../editor/editor";
import type { Problem } from "../protocol";
import { current } from "../state/workspace";

/** An error or a warning: its cause, its line with the fault underlined, and how to mend it. */
export function ProblemView({ problem }: { problem: Problem }) {
  const { message, place, detail, hint, calls, warning } = problem;
  return (
    <div class={warning ? "problem warning" : "problem"}>
      <p>
        <b>{message}</b>{" "}
        {place?.file === current.value.name ? (
          <button type="button" class="link" onClick={() => reveal(place)}>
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
