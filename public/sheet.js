// Keeps the die that the pad asks for, or the halt, in view, without making the browser lay the page out early.

/** What is worth seeing with a die: its character's row, or its step of the day. */
const CONTEXT = ".character, .step";
/** In a window this low the pad lies over the sheet, which an observer cannot tell. As in style/play.css. */
const padCovers = matchMedia("(max-height: 499px)");

/**
 * The die that the pad asked for last.
 * @type {Element | null}
 */
let asked = null;
/**
 * What should be in view. Where not all of it fits, the later wins.
 * @type {Element[]}
 */
let wanted = [];

// It reports once the frame has been laid out anyway, so a sheet that has no need to scroll is never measured.
const observer = new IntersectionObserver((entries) => {
  observer.disconnect();
  if (padCovers.matches || entries.some((entry) => entry.intersectionRatio < 0.99)) {
    for (const element of wanted) element.scrollIntoView({ block: "nearest" });
  }
});

export const sheet = {
  /** @param {"dawn" | "halt" | "die" | "pointing"} after */
  followPad(after) {
    requestAnimationFrame(() => {
      const result = asked?.closest(CONTEXT) ?? asked?.parentElement;
      const parts = [".day .place", ".step:last-child", ".halt", ".halt-title"];
      const [dawn, step, halt, title] = parts.map((part) => document.querySelector(part));
      // A long halt is read from its top, and its choices stick to the foot of the sheet.
      const before = { dawn: [dawn], halt: [step, halt, title], die: [result], pointing: [] }[after];
      asked = document.querySelector(".die.target");
      const all = [...before, asked?.closest(CONTEXT), asked?.parentElement];
      wanted = all.flatMap((element) => (element?.isConnected ? [element] : []));
      observer.disconnect();
      for (const element of wanted) observer.observe(element);
    });
  },
};

globalThis.rutterSheet = sheet;
