import { X } from "lucide-preact";
import { notice } from "../state/notices";
import { Button } from "./Button";

export function Notice() {
  const shown = notice.value;
  return (
    <div class="notice-place" role="status">
      {shown && (
        <div class={shown.isFault ? "notice fault" : "notice"}>
          <p>{shown.text}</p>
          <Button label="Dismiss" icon={X} showLabel="never" look="quiet" onClick={() => (notice.value = undefined)} />
        </div>
      )}
    </div>
  );
}
