import { existsSync } from "node:fs";
import path from "node:path";

/**
 * Every place on $PATH where a program could be.
 * @param {string} name
 */
export function onPath(name) {
  return (process.env.PATH ?? "").split(path.delimiter).map((dir) => path.join(dir, name));
}

/**
 * The first of these programs that is installed. Each is a name on $PATH, or a whole path.
 * @param {...string} names
 * @returns {string | undefined}
 */
export function findProgram(...names) {
  return names.flatMap((name) => (path.isAbsolute(name) ? name : onPath(name))).find((file) => existsSync(file));
}
