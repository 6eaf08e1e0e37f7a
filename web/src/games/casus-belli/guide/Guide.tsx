import type { Device } from "../command/Pointer";
import type { Session } from "../command/Session";
import { LESSONS, type Lesson } from "./lessons";

const HOW: Record<Lesson["control"], Record<Device, string>> = {
  move: {
    mouse: "Click the unit, then the square.",
    touch: "Tap the unit, tap the square, then confirm.",
    keys: "2, 4, 6 and 8 move the cursor. Press 5 on the unit, then 5 on the square.",
  },
  city: {
    mouse: "Click the city.",
    touch: "Tap the city.",
    keys: "Press 1 for the menu. 2 and 8 move through it, and 5 chooses.",
  },
  end: {
    mouse: "End turn is at the bottom right.",
    touch: "End turn is at the bottom right.",
    keys: "Press 1, and choose End turn.",
  },
};

export function Guide({ session }: { session: Session }) {
  const lesson = session.lesson.value;
  if (!lesson) return null;
  return (
    <section class="cb-guide" aria-label="Guide" aria-live="polite">
      <p class="eyebrow">
        {lesson.step} of {LESSONS} · {lesson.title}
      </p>
      <p>
        {lesson.text} <span class="muted">{HOW[lesson.control][session.pointer.device.value]}</span>
      </p>
    </section>
  );
}
