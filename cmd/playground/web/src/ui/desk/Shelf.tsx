import { ArchiveRestore, Plus, Trash2 } from "lucide-preact";
import { analyser } from "../../engine/engines";
import { openCourse, openSet, records } from "../../state/desk";
import { newSet } from "../../state/sets";
import * as sets from "../../storage/sets";
import { counted } from "../../wording";
import { Button } from "../Button";
import { useAnswer } from "../hooks";
import { FileButtons } from "./FileButtons";

/** The desk's first screen: the teacher's sets, and the built-in courses. */
export function Shelf() {
  const courses = useAnswer(() => analyser.call("courses", {}), []);
  const own = records.value.filter(({ isDeleted }) => !isDeleted);
  const deleted = records.value.filter(({ isDeleted }) => isDeleted);
  return (
    <div class="card">
      <div class="scroll">
        <div class="desk-sheet">
          <p>
            A set is a week's exercises. Write it here, hand it out as one page, and mark what your pupils hand in.
            Nothing is uploaded.
          </p>
          <div class="actions">
            <Button label="New set" icon={Plus} look="primary" onClick={newSet} />
            <FileButtons label="Open a saved set or exercises" />
          </div>
          <h2 class="overline">Your sets</h2>
          {own.length === 0 && <p class="nothing">No sets yet. Begin a new one, or drop your exercises here.</p>}
          <div class="gallery">
            {own.map(({ id, title, exercises, isInFile }) => (
              <button type="button" class="tile" key={id} onClick={() => openSet(id)}>
                <b>{title}</b>
                <span class="muted">
                  {counted(exercises.length, "exercise")}
                  {!isInFile && " · Not yet in a file"}
                </span>
              </button>
            ))}
          </div>
          <h2 class="overline">Mark a built-in course</h2>
          <div class="gallery">
            {courses?.map((course) => (
              <button type="button" class="tile" key={course.name} onClick={() => openCourse(course)}>
                <b>{course.title}</b>
              </button>
            ))}
          </div>
          {deleted.length > 0 && <h2 class="overline">Deleted sets</h2>}
          <ul class="files">
            {deleted.map((set) => (
              <DeletedSet key={set.id} set={set} />
            ))}
          </ul>
        </div>
      </div>
    </div>
  );
}

function DeletedSet({ set: { id, title } }: { set: sets.SetRecord }) {
  const restore = () => sets.note(id, { isDeleted: false });
  const erase = () => confirm(`Erase ${title} and all its exercises? This cannot be undone.`) && sets.erase(id);
  return (
    <li>
      <span class="row muted">{title}</span>
      <Button label={`Restore ${title}`} icon={ArchiveRestore} showLabel="never" look="quiet" onClick={restore} />
      <Button label={`Erase ${title} for good`} icon={Trash2} showLabel="never" look="quiet" onClick={erase} />
    </li>
  );
}
