// The place in a run's frames, and its playback. The frames themselves stay in the runner.
import { batch, signal } from "@preact/signals";

export const frameCount = signal(0);
export const position = signal(0);
export const playing = signal(false);
export const speed = signal(1);

/** The line of the script that made the frame in view; 0 on the last frame, where the run is over. */
export const frameLine = signal(0);

/** Rises when a frame that may be in view has become another. */
export const framesRevision = signal(0);

const prefersStill = matchMedia("(prefers-reduced-motion: reduce)");

/** Whether frames that arrive are played. Taking hold of the timeline ends that. */
let playsArrivals = false;
let animation = 0;

/** A short film is slow enough to follow, and a long one hurries. */
function frameTime(): number {
  return Math.min(400, Math.max(1000 / 60, 10_000 / frameCount.value)) / speed.value;
}

export function pause(): void {
  cancelAnimationFrame(animation);
  playing.value = false;
}

function playOn(): void {
  if (playing.value) return;
  playing.value = true;
  let owed = 0;
  let before: number | undefined;
  const tick = (now: number) => {
    owed += Math.min(now - (before ?? now), 100) / frameTime();
    before = now;
    position.value = Math.min(position.value + Math.floor(owed), frameCount.value - 1);
    owed %= 1;
    if (position.value < frameCount.value - 1) animation = requestAnimationFrame(tick);
    else pause();
  };
  animation = requestAnimationFrame(tick);
}

export function togglePlaying(): void {
  playsArrivals = !playing.value;
  if (playing.value) {
    pause();
    return;
  }
  if (position.value >= frameCount.value - 1) position.value = 0;
  playOn();
}

export function seek(frame: number): void {
  playsArrivals = false;
  pause();
  position.value = Math.max(0, Math.min(frame, frameCount.value - 1));
}

export function seekEnd(): void {
  seek(Infinity);
}

/** Readies the timeline for a job whose frames are to be played as they come. */
export function playArrivals(): void {
  seekEnd();
  playsArrivals = true;
}

export function setFrameCount(count: number): void {
  batch(() => {
    frameCount.value = count;
    position.value = Math.max(0, Math.min(position.value, count - 1));
    framesRevision.value++;
    if (count === 0) {
      pause();
      frameLine.value = 0;
    }
    if (!playsArrivals || position.value >= count - 1) return;
    if (prefersStill.matches) position.value = count - 1;
    else playOn();
  });
}

/** Returns the position, and makes the caller follow what the frame there holds as well. */
export function frameInView(): number {
  return framesRevision.value >= 0 ? position.value : 0;
}
