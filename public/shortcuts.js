// A key presses the control that declares it in aria-keyshortcuts: see src/bin/app/components/shortcuts.rs.

/**
 * The key as aria-keyshortcuts writes it. Alone, Shift only chooses the character.
 * @param {KeyboardEvent} event
 */
function nameOf({ altKey, ctrlKey, metaKey, shiftKey, key }) {
  const held = [altKey && "Alt", ctrlKey && "Control", metaKey && "Meta"].filter(Boolean);
  return [...held, ...(shiftKey && held.length > 0 ? ["Shift"] : []), key.toUpperCase()].join("+");
}

/** @param {KeyboardEvent} event */
function press(event) {
  const isInAField = event.target instanceof Element && event.target.closest("input, textarea, select");
  if (isInAField || event.defaultPrevented || document.querySelector("dialog[open]")) return;
  const control = document.querySelector(`[aria-keyshortcuts~="${CSS.escape(nameOf(event))}"]`);
  if (!(control instanceof HTMLElement)) return;
  event.preventDefault();
  if (!event.repeat) control.click();
}

// A listener added as the key comes down runs after the app's own, so a die that is half typed goes in first.
addEventListener("keydown", () => addEventListener("keydown", press, { once: true }), true);
