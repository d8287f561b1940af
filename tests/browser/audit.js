// WCAG 2.2 AA, and targets that a finger can hit, for whatever is on the screen.
import AxeBuilder from "@axe-core/playwright";
import { dialog, expect, halt, PHONE, TABLET } from "./table.js";

const WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
const SMALLEST_TARGET = 44;

/** Runs in the page. A checkbox is tapped by its label, and a link within a sentence is exempt, as in WCAG. */
function smallTargets(root, smallest) {
  const controls = [...root.querySelectorAll("button, a[href], input, select, textarea, summary, [role=button]")];
  return controls
    .filter((control) => control.checkVisibility() && !control.matches("p a, li a"))
    .map((control) => (control.matches("[type=checkbox], [type=radio], [type=file]") && control.closest("label")) || control)
    .map((target) => [target, target.getBoundingClientRect()])
    .filter(([, box]) => Math.round(Math.min(box.width, box.height)) < smallest)
    .map(([target, box]) => `${target.ariaLabel ?? target.textContent}: ${box.width} x ${box.height}`);
}

/** Checks what is on show: dark on a phone, then light on a tablet, and each theme's contrast at the other size. */
export async function audit(page, what) {
  const scope = (await dialog(page).isVisible()) ? "dialog[open]" : "html";
  for (const [size, themes] of [[PHONE, ["dark", "light"]], [TABLET, ["light", "dark"]]]) {
    await page.setViewportSize(size);
    // Play scrolls to a halt as it comes, and this window has changed size since.
    await halt(page).evaluateAll((halts) => halts.forEach((one) => one.scrollIntoView({ block: "nearest" })));
    const where = `${what} at ${size.width} px`;
    for (const colorScheme of themes) {
      await page.emulateMedia({ colorScheme });
      // Legacy mode spares a second page for each run. It differs only for frames, and there are none.
      const axe = new AxeBuilder({ page }).setLegacyMode().include(scope);
      const { violations } = await (colorScheme === themes[0] ? axe.withTags(WCAG) : axe.withRules("color-contrast")).analyze();
      const findings = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
      expect.soft(findings, `axe findings: ${where}, ${colorScheme}`).toEqual([]);
    }
    expect.soft(await page.locator(scope).evaluate(smallTargets, SMALLEST_TARGET), `small targets: ${where}`).toEqual([]);
    const spill = await page.locator(scope).evaluate((root) => root.scrollWidth - root.clientWidth);
    expect.soft(spill, `sideways scrolling: ${where}`).toBe(0);
  }
}
