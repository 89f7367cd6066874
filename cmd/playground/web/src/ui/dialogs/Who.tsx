import { useSignal } from "@preact/signals";
import { UserRound } from "lucide-preact";
import { pageClass } from "../../page";
import { attempt } from "../../state/notices";
import { answerWho, mayOwnUnnamed, question } from "../../state/pupil";
import { watchStore } from "../../state/workspace";
import { answeredLessons, fileNames } from "../../storage/documents";
import { formerName } from "../../storage/migration";
import { enrol, nameOf, nobody, owner, ownerCalled, pupilNames } from "../../storage/pupils";
import { Button } from "../Button";
import { Dialog } from "../Dialog";
import { NameField } from "../NameField";
import { amountOfWork, RestoreButton } from "../SavingParts";

/** What must be settled about a name before the work begins. */
interface Doubt {
  about: "namesake" | "unnamed";
  name: string;
}

export function Who() {
  watchStore();
  const doubt = useSignal<Doubt | undefined>(undefined);

  async function choose(name: string): Promise<void> {
    if (mayOwnUnnamed(ownerCalled(name))) doubt.value = { about: "unnamed", name };
    else await answerWho(enrol(name));
  }

  async function enter(typed: string): Promise<void> {
    const known = nameOf(ownerCalled(typed));
    if (known === undefined) await choose(typed);
    else doubt.value = { about: "namesake", name: known };
  }

  const { about, name = "" } = doubt.value ?? {};
  if (about === "namesake") {
    return (
      <Dialog key={about} title={`Are you ${name}?`}>
        <p>
          That name has {amountOfWork(ownerCalled(name))} here. If you are somebody else, add to your name so that it
          differs.
        </p>
        <div class="actions">
          <Button label="Yes, that is me" look="primary" onClick={() => choose(name)} />
          <Button label="No, I am somebody else" onClick={() => (doubt.value = undefined)} />
        </div>
      </Dialog>
    );
  }
  if (about === "unnamed") {
    const names = [...answeredLessons(nobody).map((lesson) => lesson.name), ...fileNames(nobody)];
    return (
      <Dialog key={about} title={`Is this your work, ${name}?`}>
        <p>This browser has {amountOfWork(nobody)} under no name.</p>
        <p class="muted excerpt">{names.join(", ")}</p>
        <div class="actions">
          <Button label="Yes, it is mine" onClick={() => answerWho(enrol(name), true)} />
          <Button label="No, leave it" onClick={() => answerWho(enrol(name))} />
        </div>
      </Dialog>
    );
  }
  const names = pupilNames();
  return (
    <Dialog title="Who is working?">
      {pageClass && <p class="excerpt">{pageClass.title}</p>}
      <ul class="pupils">
        {names.map((one) => (
          <li key={one}>
            <button
              type="button"
              class="tile"
              aria-current={ownerCalled(one) === owner.value}
              onClick={() => attempt(choose(one))}
            >
              <UserRound aria-hidden="true" />
              <bdi>{one}</bdi>
            </button>
          </li>
        ))}
      </ul>
      <NameField
        label={names.length > 0 ? "Not on the list? Your first and last name" : "Your first and last name"}
        action="Start"
        initial={names.length > 0 ? "" : formerName()}
        isMain={names.length === 0}
        onName={enter}
      />
      <p class="muted">
        Your work is kept under your name, in this browser. There are no passwords. If you worked on another computer,
        or your name is gone, restore the file that you saved.
      </p>
      <div class="actions dialog-foot">
        <RestoreButton />
        <span class="gap" />
        {!question.value?.needsName && (
          <Button label="Go on without a name" look="quiet" onClick={() => answerWho(nobody)} />
        )}
      </div>
    </Dialog>
  );
}
