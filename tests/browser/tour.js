// A tour of every screen and dialog. It runs inside the page, so that one script serves all three engines.

/** Every dialog has something that opens it here, once Ada has rolled a 20 and Bo an 18. */
export const TOUR_PLAN = {
  name: "The grand tour",
  ruleset: "5a",
  supply: 50,
  weather: "clear",
  options: { encounters: "none" },
  calendar: "gregorian",
  pursuer: { name: "Bailiffs", days: 3 },
  party: [{ name: "Ada", activity: "pray" }, { name: "Bo", activity: "gossip" }],
  watch_order: [["Ada"], ["Bo"]],
  regions: [{ name: "Weald", type: "country-shire", tier: 1 }],
  tables: [{ name: "Beasts", dice: "d2", rows: [{ from: 1, to: 2, text: "A hare" }] }],
  map: { scale: 5_760_000, hexes: ["0r*30"], places: [{ hex: [4, 0], name: "Gate", notes: "Its key is in [[0301]]." }] },
  course: Array.from({ length: 30 }, (_, column) => [column, 0]),
};

const dialog = (opener, title) => [opener, `dialog[open] h2: ${title}`, "Close$"];
const tab = (name, landmark) => [`${name}$`, landmark];

/** A step presses the control whose name starts so, or waits for `selector: pattern`. */
export const TOUR = [
  "20$", ".die: 20", "18$", "Roll for everyone", ".halt h2: In sight", ".country text: Gate", "The party",
  dialog("Ada: Pray", "Ada"),
  dialog("Ada Blessings", "Ada"),
  dialog("Adjust", "Adjust"),
  dialog("1 boon owed", "A boon for Ada"),
  dialog("Pursuer", "Pursuer"),
  dialog(".*against DC", "Ada"),
  dialog("[\\d.]+ of \\d+", "Distance"),
  dialog("Lose time", "Time"),
  dialog("Keyboard", "Keyboard shortcuts"),
  dialog("\\d+ [A-Z]\\w+ \\d+", "Calendar"),
  dialog(".* Pace$", "Pace"),
  dialog("There is said", ".*rumour"),
  dialog("Country Shire", "Weald"),
  "Roll on a table", "dialog[open] h2: Roll on a table", "App rolls",
  dialog("Pick a row", ".*Beasts"),
  dialog("Stay", "Stay"),
  dialog("Supply \\d+", "Stores"),
  dialog("Suggest", "Suggested jobs"),
  dialog(".*Call a halt", "Call a halt"),
  dialog(".* Weather$", "Weather"),
  dialog("Hex 0301", ".*03"),
  "Go on", ".halt h2: At .?Gate", "Go on",
  dialog("Watches", "Watch order"),
  "More", "dialog[open] h2: More",
  "Turn back", "dialog[open] h2: From when",
  dialog("From now", "The new gap"),
  dialog("Fast-forward", ".*went by"),
  dialog("End game night", "Recap for the players"),
  tab("Party", "h2: Somebody joins"),
  tab("Route", "h1: Route"),
  tab("Map", ".desk h1: Map"),
  tab("Forecast", "h1: Forecast"),
  tab("Journal", ".journal: Day 1"),
  dialog("Notes", "Notes on day"),
  dialog("Correct", "Correct day"),
  tab("Rules", "h1: .*[Rr]ules"),
  tab("Settings", "h2: Calendar"),
  "Your tables", "h2: Bring tables in",
  tab("Settings", "h2: Calendar"),
  "Edit the house rules", "h1: House rules",
  "Play$", "Hide secrets", ".players h1: Day", "Hide secrets",
  "All journeys", "New journey", "h1: New journey",
].flat();

/** Resolves to the steps that were taken, and stops at the first that cannot be. */
export async function takeTour(steps) {
  const pause = (ms) => new Promise((later) => setTimeout(later, ms));
  const find = (step) => {
    const [, selector, pattern] = step.match(/^([.a-z][^:*]*): (.*)/) ?? [null, null, step];
    const scope = selector ? document : (document.querySelector("dialog[open]") ?? document);
    const name = (element) => (element.getAttribute("aria-label") ?? element.textContent).trim();
    const matches = (element) => new RegExp(selector ? pattern : `^${pattern}`).test(name(element));
    const found = [...scope.querySelectorAll(selector ?? "a, button:not([hidden] *)")].find(matches);
    return found && { found, isControl: !selector };
  };
  const taken = [];
  let pressed;
  for (const step of steps) {
    for (let tries = 0; tries < 400 && !find(step); tries++) await pause(25);
    if (!find(step)) break;
    // A second press of one control within 400 ms is taken for a slip.
    await pause(step === pressed ? 450 : 25);
    const { found, isControl } = find(step);
    if (isControl) found.click();
    pressed = isControl ? step : pressed;
    taken.push(step);
  }
  return taken;
}
