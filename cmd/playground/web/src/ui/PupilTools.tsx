import { Send, UserRound } from "lucide-preact";
import { t } from "../language";
import { pageClass } from "../page";
import { exercise } from "../state/course";
import { openLast } from "../state/opening";
import { askWho, pupil } from "../state/pupil";
import { showHandIn } from "../state/work";
import { Button } from "./Button";

/** Who is working, and their way to hand in. */
export function PupilTools() {
  const name = pupil.value;
  const course = exercise.value?.course.name ?? pageClass?.id;
  return (
    <div class="pupil-tools">
      {name !== undefined && course !== undefined && (
        <Button label={t("Hand in")} icon={Send} look="quiet" onClick={() => showHandIn(course)} />
      )}
      <Button
        label={name ?? t("Who is working?")}
        icon={UserRound}
        title={name && t("%s is working. Choose another pupil", name)}
        onClick={() => askWho(openLast)}
      />
    </div>
  );
}
