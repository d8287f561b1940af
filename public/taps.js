// A double tap presses once. The second tap is dropped before the app sees it, whatever has come under the finger.

const DOUBLE_TAP_MS = 400;
/** How far apart the two taps of one finger can land, in pixels. */
const DRIFT = 24;
/** What is meant to be pressed again and again: see Button::repeatable. */
const REPEATABLE = "[data-repeats], .stepper";

/**
 * The last press, while nothing else has been done since.
 * @type {{ event: MouseEvent, time: number, control: Element, words: string | null, repeats: boolean } | undefined}
 */
let last;
/** The key that was last pressed. */
let lastKey = "";

/**
 * Whether a press is one more of a run: on one repeatable control, or from a die to the next die.
 * @param {Element} earlier
 * @param {Element | null} control
 */
function goesOn(earlier, control) {
  const kindOf = (/** @type {Element} */ pressed) => pressed.closest(".faces, .stepper")?.className ?? pressed;
  return control?.closest(REPEATABLE) && kindOf(control) === kindOf(earlier);
}

/**
 * @param {MouseEvent} event
 * @param {MouseEvent} earlier
 */
const isUnderTheFinger = (event, earlier) => Math.hypot(event.clientX - earlier.clientX, event.clientY - earlier.clientY) <= DRIFT;

/**
 * @param {MouseEvent} event
 * @param {Element | null} control
 */
function isSecondTap(event, control) {
  if (!last || event.timeStamp - last.time >= DOUBLE_TAP_MS) return false;
  if (last.repeats && goesOn(last.control, control)) return false;
  // A key's click has no place on the screen.
  const isByPointer = event.detail > 0 && last.event.detail > 0;
  return (isByPointer && isUnderTheFinger(event, last.event)) || (control === last.control && control.textContent === last.words);
}

document.addEventListener(
  "click",
  (event) => {
    const control = event.target instanceof Element ? event.target.closest("button, a") : null;
    if (isSecondTap(event, control)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else if (control) {
      const repeats = control.closest(REPEATABLE) !== null;
      last = { event, time: event.timeStamp, control, words: control.textContent, repeats };
    } else {
      last = undefined;
    }
  },
  true,
);

// A map acts on the touch itself and waits for no click. On Play, the first tap can bring it under the finger.
document.addEventListener(
  "pointerdown",
  (event) => {
    const isOnAMap = event.target instanceof Element && event.target.closest(".surface");
    if (isOnAMap && last && event.timeStamp - last.time < DOUBLE_TAP_MS && isUnderTheFinger(event, last.event)) {
      event.stopImmediatePropagation();
    }
  },
  true,
);

document.addEventListener("input", () => (last = undefined), true);
document.addEventListener(
  "keydown",
  (event) => {
    if (![lastKey, "Enter", " "].includes(event.key)) last = undefined;
    lastKey = event.key;
    // Enter clicks again for as long as it is held.
    const control = event.target instanceof Element ? event.target.closest("button") : null;
    if (event.key === "Enter" && event.repeat && control && !control.closest(REPEATABLE)) event.preventDefault();
  },
  true,
);
