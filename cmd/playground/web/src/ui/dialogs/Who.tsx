import { useSignal } from "@preact/signals";
import { UserRound } from "lucide-preact";
import { t } from "../../language";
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
      <Dialog key={about} title={t("Are you %s?", name)}>
        <p>
          {t(
            "That name has %s here. If you are somebody else, add to your name so that it differs.",
            amountOfWork(ownerCalled(name)),
          )}
        </p>
        <div class="actions">
          <Button label={t("Yes, that is me")} look="primary" onClick={() => choose(name)} />
          <Button label={t("No, I am somebody else")} onClick={() => (doubt.value = undefined)} />
        </div>
      </Dialog>
    );
  }
  if (about === "unnamed") {
    const names = [...answeredLessons(nobody).map((lesson) => lesson.name), ...fileNames(nobody)];
    return (
      <Dialog key={about} title={t("Is this your work, %s?", name)}>
        <p>{t("This browser has %s under no name.", amountOfWork(nobody))}</p>
        <p class="muted excerpt">{names.join(", ")}</p>
        <div class="actions">
          <Button label={t("Yes, it is mine")} onClick={() => answerWho(enrol(name), true)} />
          <Button label={t("No, leave it")} onClick={() => answerWho(enrol(name))} />
        </div>
      </Dialog>
    );
  }
  const names = pupilNames();
  return (
    <Dialog title={t("Who is working?")}>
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
        label={names.length > 0 ? t("Not on the list? Your first and last name") : t("Your first and last name")}
        action={t("Start")}
        initial={names.length > 0 ? "" : formerName()}
        isMain={names.length === 0}
        onName={enter}
      />
      <p class="muted">
        {t(
          "Your work is kept under your name, in this browser. There are no passwords. If you worked on another computer, or your name is gone, restore the file that you saved.",
        )}
      </p>
      <div class="actions dialog-foot">
        <RestoreButton />
        <span class="gap" />
        {!question.value?.needsName && (
          <Button label={t("Go on without a name")} look="quiet" onClick={() => answerWho(nobody)} />
        )}
      </div>
    </Dialog>
  );
}
