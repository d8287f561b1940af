import { DIST, serve } from "./server.js";

/** Serves dist/ for the whole run, and returns the teardown. */
export default async function setup() {
  const site = await serve(DIST, Number(process.env.PORT ?? 0));
  process.env.RUTTER_URL = site.url;
  return site.stop;
}
