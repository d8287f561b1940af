import { execFileSync } from "node:child_process";
import { row } from "./figures.js";
import { inProject } from "./stage.js";

export const title = "A picture's grid and groups";

export default async function measure() {
  const output = execFileSync(inProject("target/release/examples/picture"), { encoding: "utf8" });
  const { jpeg, png, quarter } = JSON.parse(output);
  return [
    row("Grid and groups of a 4,000 × 3,000 JPEG, natively", jpeg.search, "ms"),
    row("That ÷ decoding it", jpeg.search / jpeg.decode, "×", 10),
    row("The same for a PNG of flat colours", png.search / png.decode, "×", 10),
    row("Four times the pixels", jpeg.search / quarter.search, "×", 4),
  ];
}
