import { Download, EyeOff, FileSpreadsheet, FileText, FileUp, Files, Play, Square, Table } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t, tn } from "../../language";
import type { BookCell, Column, FoundClass } from "../../protocol";
import * as state from "../../state/marking";
import { attempt } from "../../state/notices";
import { scoreOutOf, sentence } from "../../wording";
import { Button } from "../Button";
import { Menu, MenuItem } from "../Menu";
import { pickFiles } from "../pick";
import { ProblemView } from "../ProblemView";
import { PatternForm } from "./Readings";

interface Props {
  marking: state.Marking;
  found: FoundClass;
}

/** The table of pupils by exercises, and beside it how they failed. */
export function Gradebook({ marking, found }: Props) {
  return (
    <div class="gradebook">
      <section class="card" aria-label={t("Marks")}>
        <Tools total={marking.rows.length} />
        <Marks marking={marking} found={found} />
      </section>
      <aside class="card" aria-label={t("Mistakes")}>
        <div class="scroll stack" tabIndex={0}>
          <h2 class="overline">{t("What to teach again")}</h2>
          <Mistakes exercises={found.exercises} />
          {!state.areNamesHidden.value && <HowItWasRead marking={marking} found={found} />}
        </div>
      </aside>
    </div>
  );
}

function Tools({ total }: { total: number }) {
  const [done, isOn, isComplete] = [state.markedCount.value, state.isMarking.value, state.isComplete.value];
  const chooseSheet = () => pickFiles({ accept: ".csv,.txt,.tsv" }, ([file]) => file && attempt(state.takeSheet(file)));
  return (
    <div class="bar">
      <Button
        label={t("Other files")}
        icon={Files}
        look="quiet"
        title={t("Mark other files instead")}
        onClick={state.forget}
      />
      <NamesButton />
      <span class="gap marking-progress">
        {isComplete
          ? tn(total, "%d pupil marked", "%d pupils marked", total)
          : tn(total, "%d of %d pupil marked", "%d of %d pupils marked", done, total)}
      </span>
      <span class="unseen" role="status">
        {isOn ? t("Marking") : isComplete ? t("All are marked") : t("Stopped")}
      </span>
      {!isComplete && (
        <Button
          key={isOn}
          label={isOn ? t("Stop") : t("Go on")}
          icon={isOn ? Square : Play}
          look={isOn ? "danger" : "go"}
          onClick={isOn ? state.stopMarking : state.goOn}
        />
      )}
      <Menu label={t("Save the marks")} icon={Download} showLabel="wide">
        <MenuItem
          label={t("The gradebook, for a spreadsheet")}
          icon={FileSpreadsheet}
          aside=".xlsx"
          disabled={!isComplete}
          onClick={() => state.save("marks.xlsx")}
        />
        <MenuItem
          label={t("The gradebook, as text")}
          icon={Table}
          aside=".csv"
          disabled={!isComplete}
          onClick={() => state.save("marks.csv")}
        />
        <MenuItem
          label={t("Feedback for each pupil")}
          icon={FileText}
          aside=".zip"
          disabled={!isComplete}
          onClick={() => state.save("feedback.zip")}
        />
        <MenuItem
          label={t("Fill in Moodle's or Canvas's sheet")}
          icon={FileUp}
          disabled={!isComplete}
          onClick={chooseSheet}
        />
      </Menu>
    </div>
  );
}

export function NamesButton({ showLabel }: { showLabel?: "never" }) {
  const { areNamesHidden } = state;
  return (
    <Button
      label={t("Hide names")}
      icon={EyeOff}
      look="quiet"
      showLabel={showLabel}
      pressed={areNamesHidden.value}
      onClick={() => (areNamesHidden.value = !areNamesHidden.value)}
    />
  );
}

/** The cell that was last open, to which the keyboard comes back. */
let lastOpen: BookCell | undefined;
state.openCell.subscribe((cell) => (lastOpen = cell ?? lastOpen));

const steps: Record<string, [number, number] | undefined> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** The table is one stop for Tab, and the arrows move within it. */
function Marks({ marking, found }: Props) {
  const table = useRef<HTMLTableElement>(null);
  const order = state.order.value;
  const buttonAt = (place: number, column: number) =>
    table.current?.tBodies[0]?.rows[place]?.cells[column + 1]?.querySelector("button");
  useLayoutEffect(() => {
    if (lastOpen) buttonAt(order.indexOf(lastOpen.row), lastOpen.column)?.focus();
    lastOpen = undefined;
  }, []);

  function onKeyDown(event: KeyboardEvent): void {
    const [step, cell] = [steps[event.key], (event.target as Element).closest("td")];
    if (!step || !cell) return;
    event.preventDefault();
    buttonAt(
      (cell.parentElement as HTMLTableRowElement).sectionRowIndex + step[0],
      cell.cellIndex - 1 + step[1],
    )?.focus();
  }

  return (
    <div class="scroll" role="region" aria-label={t("The table of marks")} tabIndex={0}>
      <table class="marks-table" ref={table} onKeyDown={onKeyDown}>
        <thead>
          <tr>
            <th scope="col">{t("Pupil")}</th>
            {found.exercises.map(({ title, max_score }) => (
              <th scope="col" title={title}>
                <span>{title}</span> <small>{t("of %d", max_score)}</small>
              </th>
            ))}
            <th scope="col">
              <span>{t("Total")}</span>{" "}
              <small>
                {t(
                  "of %d",
                  found.exercises.reduce((sum, e) => sum + e.max_score, 0),
                )}
              </small>
            </th>
            <th scope="col">{t("Notes")}</th>
          </tr>
        </thead>
        <tbody>
          {order.map((row, place) => (
            <Row key={row} marking={marking} found={found} row={row} isFirst={place === 0} />
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Row({ marking, found, row, isFirst }: Props & { row: number; isFirst: boolean }) {
  const marks = marking.rows[row]?.value;
  const name = state.nameOf(row);
  const notes = state.areNamesHidden.value ? [] : [...(marks?.late ? [t("late")] : []), ...(marks?.notes ?? [])];
  const open = (column: number) => {
    state.openCell.value = { row, column, among: state.order.value.filter((other) => marking.rows[other]?.value) };
  };
  return (
    <tr>
      <th scope="row">{name}</th>
      {found.exercises.map(({ title, max_score }, column) => {
        const score = marks?.scores[column];
        if (score === undefined) return <td />;
        const look = score < 0 ? "none" : score === max_score ? "full" : score === 0 ? "zero" : "part";
        return (
          <td>
            <button
              type="button"
              class={`score ${look}`}
              tabIndex={isFirst && column === 0 ? 0 : -1}
              aria-label={`${name}, ${title}: ${scoreOutOf(score, max_score)}`}
              onClick={() => open(column)}
            >
              {score < 0 ? "–" : score}
            </button>
          </td>
        );
      })}
      <td class="total">{marks?.total}</td>
      <td class="notes" title={notes.join("\n")}>
        {notes.join(" · ")}
      </td>
    </tr>
  );
}

const mostMistakes = 30;

function Mistakes({ exercises }: { exercises: Column[] }) {
  const all = state.mistakes.value;
  if (state.isMarking.value) return <p class="muted">{t("Pupils who failed in the same way will be grouped here.")}</p>;
  if (all.length === 0) return <p class="muted">{t("No answer that was marked failed a test.")}</p>;
  const open = (column: number, rows: number[]) => {
    const among = state.order.value.filter((row) => rows.includes(row));
    state.openCell.value = { row: among[0] ?? 0, column, among };
  };
  return (
    <>
      <ol class="mistakes">
        {all.slice(0, mostMistakes).map(({ column, rows, test, reason }) => (
          <li>
            <button type="button" class="row" onClick={() => open(column, rows)}>
              <b class="count">{tn(rows.length, "%d pupil", "%d pupils", rows.length)}</b>
              <span>
                <b>{exercises[column]?.title}</b>
                {test && <span class="muted"> · {test}</span>}
                <br />
                {reason}
              </span>
            </button>
          </li>
        ))}
      </ol>
      {all.length > mostMistakes && <p class="muted">{t("These are the %d largest groups.", mostMistakes)}</p>}
    </>
  );
}

function HowItWasRead({ marking, found }: Props) {
  return (
    <>
      <h2 class="overline">{t("How the files were read")}</h2>
      {found.layouts.map((layout) => (
        <p class="muted">{layout}</p>
      ))}
      {found.unread.map((reason) => (
        <p class="failed">{sentence(reason)}</p>
      ))}
      {found.warnings.map((problem) => (
        <ProblemView problem={problem} editor={{ file: "", reveal: () => {} }} />
      ))}
      {found.ignored.length > 0 && (
        <details>
          <summary>
            {tn(
              found.ignored.length,
              "Left out, as nobody's: %d file",
              "Left out, as nobody's: %d files",
              found.ignored.length,
            )}
          </summary>
          <pre>{found.ignored.join("\n")}</pre>
        </details>
      )}
      <details>
        <summary>{t("Are these not your pupils?")}</summary>
        <PatternForm marking={marking} />
      </details>
    </>
  );
}
