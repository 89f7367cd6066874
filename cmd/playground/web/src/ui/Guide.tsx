import { X } from "lucide-preact";
import { t } from "../language";
import { exercise } from "../state/course";
import { guide, topic, type GuideTab } from "../state/panels";
import { Button } from "./Button";
import { Choice } from "./Choice";
import { Reference } from "./Reference";
import { Task } from "./Task";
import { Tutorial } from "./Tutorial";

/** The panel beside the editor: the task, the tutorial or the reference. */
export function Guide() {
  const tab = guide.value;
  if (!tab) return null;
  const tabs: { value: GuideTab; label: string }[] = [
    ...(exercise.value ? [{ value: "task" as const, label: t("Task") }] : []),
    { value: "tutorial", label: t("Tutorial") },
    { value: "reference", label: t("Reference") },
  ];
  // Each page starts at its top.
  const page = {
    task: `${exercise.value?.id.course ?? ""}/${exercise.value?.id.name ?? ""}`,
    tutorial: "",
    reference: topic.value,
  }[tab];
  return (
    <section class="card guide" aria-label={t("Guide")}>
      <div class="bar">
        <Choice label={t("Guide")} options={tabs} value={tab} onChoose={(chosen) => (guide.value = chosen)} />
        <span class="gap" />
        <Button
          label={t("Close the guide")}
          icon={X}
          showLabel="never"
          look="quiet"
          onClick={() => (guide.value = undefined)}
        />
      </div>
      <div
        class="scroll"
        key={`${tab} ${page ?? ""}`}
        tabIndex={0}
        role="group"
        aria-label={tabs.find(({ value }) => value === tab)?.label.toLowerCase()}
      >
        {tab === "task" ? <Task /> : tab === "tutorial" ? <Tutorial /> : <Reference />}
      </div>
    </section>
  );
}
