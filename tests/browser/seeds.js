// No test is left to chance: every journey that one begins has a known seed. These run in the page, in any engine.

/** A new journey takes its seed from the browser's next random bytes. Fixing those fixes every app die. */
export function fixNextSeed(seed) {
  crypto.getRandomValues = (bytes) => {
    delete crypto.getRandomValues;
    return bytes.fill(seed);
  };
}

function fixEverySeed(fixNextSeed) {
  const beginsAJourney = /^\s*(Play the .* sample|Set out|Import)\s*$/;
  for (const [type, control] of [["click", "button"], ["change", "label"]]) {
    const fix = ({ target }) => {
      const isChosen = Object.hasOwn(crypto, "getRandomValues");
      if (!isChosen && beginsAJourney.test(target.closest(control)?.textContent)) fixNextSeed(1);
    };
    addEventListener(type, fix, true);
  }
}

/** A script that gives seed 1 to each journey for which the test has chosen none. */
export const FIX_EVERY_SEED = `(${fixEverySeed})(${fixNextSeed})`;
