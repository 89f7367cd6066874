import { Download, EyeOff, FileSpreadsheet, FileText, FileUp, Files, Play, Square, Table } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { BookCell, Column, FoundClass } from "../../protocol";
import * as state from "../../state/marking";
import { attempt } from "../../state/notices";
import { counted, sentence } from "../../wording";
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
      <section class="card" aria-label="Marks">
        <Tools total={marking.rows.length} />
        <Marks marking={marking} found={found} />
      </section>
      <aside class="card" aria-label="Mistakes">
        <div class="scroll stack" tabIndex={0}>
          <h2 class="overline">What to teach again</h2>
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
      <Button label="Other files" icon={Files} look="quiet" title="Mark other files instead" onClick={state.forget} />
      <NamesButton />
      <span class="gap marking-progress">
        {isComplete ? `${counted(total, "pupil")} marked` : `${done} of ${counted(total, "pupil")} marked`}
      </span>
      <span class="unseen" role="status">
        {isOn ? "Marking" : isComplete ? "All are marked" : "Stopped"}
      </span>
      {!isComplete && (
        <Button
          key={isOn}
          label={isOn ? "Stop" : "Go on"}
          icon={isOn ? Square : Play}
          look={isOn ? "danger" : "go"}
          onClick={isOn ? state.stopMarking : state.goOn}
        />
      )}
      <Menu label="Save the marks" icon={Download} showLabel="wide">
        <MenuItem
          label="The gradebook, for a spreadsheet"
          icon={FileSpreadsheet}
          aside=".xlsx"
          disabled={!isComplete}
          onClick={() => state.save("marks.xlsx")}
        />
        <MenuItem
          label="The gradebook, as text"
          icon={Table}
          aside=".csv"
          disabled={!isComplete}
          onClick={() => state.save("marks.csv")}
        />
        <MenuItem
          label="Feedback for each pupil"
          icon={FileText}
          aside=".zip"
          disabled={!isComplete}
          onClick={() => state.save("feedback.zip")}
        />
        <MenuItem
          label="Fill in Moodle's or Canvas's sheet"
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
      label="Hide names"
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
    <div class="scroll" role="region" aria-label="The table of marks" tabIndex={0}>
      <table class="marks-table" ref={table} onKeyDown={onKeyDown}>
        <thead>
          <tr>
            <th scope="col">Pupil</th>
            {found.exercises.map(({ title, max_score }) => (
              <th scope="col" title={title}>
                <span>{title}</span> <small>of {max_score}</small>
              </th>
            ))}
            <th scope="col">
              <span>Total</span> <small>of {found.exercises.reduce((sum, e) => sum + e.max_score, 0)}</small>
            </th>
            <th scope="col">Notes</th>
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
  const notes = state.areNamesHidden.value ? [] : [...(marks?.late ? ["late"] : []), ...(marks?.notes ?? [])];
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
              aria-label={`${name}, ${title}: ${score < 0 ? "no mark" : `${score} of ${max_score}`}`}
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
  if (state.isMarking.value) return <p class="muted">Pupils who failed in the same way will be grouped here.</p>;
  if (all.length === 0) return <p class="muted">No answer that was marked failed a test.</p>;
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
              <b class="count">{counted(rows.length, "pupil")}</b>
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
      {all.length > mostMistakes && <p class="muted">These are the {mostMistakes} largest groups.</p>}
    </>
  );
}

function HowItWasRead({ marking, found }: Props) {
  return (
    <>
      <h2 class="overline">How the files were read</h2>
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
          <summary>Left out, as nobody's: {counted(found.ignored.length, "file")}</summary>
          <pre>{found.ignored.join("\n")}</pre>
        </details>
      )}
      <details>
        <summary>Are these not your pupils?</summary>
        <PatternForm marking={marking} />
      </details>
    </>
  );
}
