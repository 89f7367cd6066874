import { ArchiveRestore, Plus, Trash2 } from "lucide-preact";
import { analyser } from "../../engine/engines";
import { t, tn } from "../../language";
import { openCourse, openSet, records } from "../../state/desk";
import { newSet } from "../../state/sets";
import * as sets from "../../storage/sets";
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
            {t(
              "A set is a week's exercises. Write it here, hand it out as one page, and mark what your pupils hand in. Nothing is uploaded.",
            )}
          </p>
          <div class="actions">
            <Button label={t("New set")} icon={Plus} look="primary" onClick={newSet} />
            <FileButtons label={t("Open a saved set or exercises")} />
          </div>
          <h2 class="overline">{t("Your sets")}</h2>
          {own.length === 0 && <p class="nothing">{t("No sets yet. Begin a new one, or drop your exercises here.")}</p>}
          <div class="gallery">
            {own.map(({ id, title, exercises, isInFile }) => (
              <button type="button" class="tile" key={id} onClick={() => openSet(id)}>
                <b>{title}</b>
                <span class="muted">
                  {tn(exercises.length, "%d exercise", "%d exercises", exercises.length)}
                  {!isInFile && ` · ${t("Not yet in a file")}`}
                </span>
              </button>
            ))}
          </div>
          <h2 class="overline">{t("Mark a built-in course")}</h2>
          <div class="gallery">
            {courses?.map((course) => (
              <button type="button" class="tile" key={course.name} onClick={() => openCourse(course)}>
                <b>{course.title}</b>
              </button>
            ))}
          </div>
          {deleted.length > 0 && <h2 class="overline">{t("Deleted sets")}</h2>}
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
  const erase = () => confirm(t("Erase %s and all its exercises? This cannot be undone.", title)) && sets.erase(id);
  return (
    <li>
      <span class="row muted">{title}</span>
      <Button label={t("Restore %s", title)} icon={ArchiveRestore} showLabel="never" look="quiet" onClick={restore} />
      <Button label={t("Erase %s for good", title)} icon={Trash2} showLabel="never" look="quiet" onClick={erase} />
    </li>
  );
}
