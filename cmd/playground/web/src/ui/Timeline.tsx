import { ChevronLeft, ChevronRight, Pause, Play } from "lucide-preact";
import { t } from "../language";
import { frameCount, playing, position, seek, speed, togglePlaying } from "../state/timeline";
import { Button } from "./Button";

const speeds = [0.25, 0.5, 1, 2, 4, 8];

export function Timeline() {
  const last = frameCount.value - 1;
  const at = position.value;
  return (
    <div class="tray timeline" role="group" aria-label={t("Timeline")}>
      <Button
        label={playing.value ? t("Pause the film") : t("Play the film")}
        icon={playing.value ? Pause : Play}
        showLabel="never"
        onClick={togglePlaying}
      />
      <Button
        label={t("Previous frame")}
        icon={ChevronLeft}
        showLabel="never"
        look="quiet"
        disabled={at === 0}
        onClick={() => seek(at - 1)}
      />
      <Button
        label={t("Next frame")}
        icon={ChevronRight}
        showLabel="never"
        look="quiet"
        disabled={at === last}
        onClick={() => seek(at + 1)}
      />
      <input
        type="range"
        aria-label={t("Frame")}
        min={0}
        max={last}
        value={at}
        style={{ "--filled": `${(100 * at) / last}%` }}
        onInput={({ currentTarget }) => seek(currentTarget.valueAsNumber)}
      />
      <span class="count" style={{ minWidth: `${2 * String(last).length + 2}ch` }}>
        {at} / {last}
      </span>
      <select
        aria-label={t("Speed")}
        value={speed.value}
        onChange={({ currentTarget }) => (speed.value = Number(currentTarget.value))}
      >
        {speeds.map((times) => (
          <option value={times}>{times}×</option>
        ))}
      </select>
    </div>
  );
}
