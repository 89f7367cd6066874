import { placeNow, reveal } from "../editor/editor";
import { t } from "../language";
import type { Place, Problem } from "../protocol";
import { programName } from "../state/program";

interface Props {
  problem: Problem;
  /** The editor that a line's link leads to, the file that it holds, and where a place stands after its later edits. */
  editor?: { file: string; reveal: (place: Place) => void; follow?: (place: Place) => Place };
}

/** An error or a warning: its cause, its line with the fault underlined, and how to mend it. */
export function ProblemView({ problem, editor = { file: programName.value, reveal, follow: placeNow } }: Props) {
  const follow = editor.follow ?? ((place: Place) => place);
  const { message, place, detail, hint, calls, warning } = problem;
  return (
    <div class={warning ? "problem warning" : "problem"}>
      <p>
        <b>{message}</b>{" "}
        {place?.file === editor.file ? (
          <button type="button" class="link" onClick={() => editor.reveal(follow(place))}>
            {t("line %d", follow(place).line)}
          </button>
        ) : (
          place?.file.endsWith(".grid") && <span class="muted">{t("%s, line %d", place.file, place.line)}</span>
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
          <b class="hint-label">{t("Hint")}</b> {hint}
        </p>
      )}
      {calls.map((call) => (
        <p class="muted">{call}</p>
      ))}
    </div>
  );
}
