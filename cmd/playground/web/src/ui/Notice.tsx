import { X } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { t } from "../language";
import { dropComplaint, notice } from "../state/notices";
import { filming, stopFilmOrRun } from "../state/pictures";
import { Button } from "./Button";

export function Notice() {
  const shown = notice.value;
  useEffect(() => {
    const onClick = ({ target }: Event) => {
      if (target instanceof Element && target.closest("button") && !target.closest(".notice")) dropComplaint();
    };
    addEventListener("click", onClick, { capture: true });
    return () => removeEventListener("click", onClick, { capture: true });
  }, []);
  return (
    <div class="notice-place" role="status">
      <Filming />
      {shown && (
        <div class={shown.isFault ? "notice fault" : "notice"}>
          <p>{shown.text}</p>
          <Button
            label={t("Dismiss")}
            icon={X}
            showLabel="never"
            look="quiet"
            onClick={() => (notice.value = undefined)}
          />
        </div>
      )}
    </div>
  );
}

function Filming() {
  if (!filming.value) return null;
  const { name, done, total } = filming.value;
  return (
    <div class="notice">
      <p>{t("Making %s…", name)}</p>
      <progress aria-label={t("Frames drawn")} max={total} value={done} />
      <Button label={t("Stop the film")} look="danger" onClick={stopFilmOrRun} />
    </div>
  );
}
