// ./run, in a copy of the project whose PATH has stand-ins for the real tools. No browser is used.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { test as base, expect } from "@playwright/test";
import { findProgram } from "./programs.js";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const REAL = "awk bash cat chmod cp diff dirname find gzip mkdir mktemp rm sleep sort tar wc".split(" ");
const PROJECT = {
  "Cargo.toml": 'rust-version = "1.95"\n',
  "Cargo.lock": 'name = "wasm-bindgen"\nversion = "0.2.1"\n',
  "public/licences.txt": "Crate: base64 0.22.1\nCrate: leptos 0.8.2\n",
  "dist/index.html": "",
  LICENSE: "",
};

const rustc = (version) => `case $1 in --version) echo "rustc ${version} (0 2026-01-01)" ;; *) pwd ;; esac`;
const wasmOpt = (version) => `echo "wasm-opt version ${version} (version_${version})"`;
const cargo = (...crates) => `[ "$1" != tree ] || printf '%s\\n' "rutter v0.1.0 (/here)" "${crates.join('" "')}"`;
const trunk = (serve = "") => `case $* in
  --version) echo "trunk $(awk -F= '$1 == "TRUNK_VERSION" { print $2 }' .ci/tools.sh)" ;;
  build*) echo "built with \${TRUNK_TOOLS_WASM_OPT:-$(wasm-opt --version)}" ;;
  *serve*) echo "trunk is serving"; ${serve} ;;
esac`;
/** As conda-forge would, it puts the file `fresh` in the cache under a tool's name. */
const micromamba = (tool) => `mkdir -p "$RUTTER_CACHE/rust/bin"; cp tools/fresh "$RUTTER_CACHE/rust/bin/${tool}"`;

const CURRENT = {
  rustc: rustc("1.95.0"),
  cargo: cargo("leptos v0.8.2", "base64 v0.22.1", "base64 v0.22.1 (*)"),
  trunk: trunk(),
  "wasm-opt": wasmOpt(121),
  "wasm-bindgen": "echo wasm-bindgen 0.2.1",
};

async function listen(port = 0) {
  const server = createServer((socket) => socket.destroy());
  await once(server.listen(port, "127.0.0.1"), "listening");
  return { port: server.address().port, close: () => once(server.close(), "close") };
}

async function freePort() {
  const { port, close } = await listen();
  await close();
  return port;
}

/** `run(command, tools, port)` starts ./run. `tools` replace the current ones, and null removes one. */
const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright requires the pattern.
  run: async ({}, use) => {
    const folder = mkdtempSync(path.join(tmpdir(), "rutter run "));
    const at = (...parts) => path.join(folder, ...parts);
    for (const name of ["run", ".ci"]) cpSync(path.join(ROOT, name), at(name), { recursive: true });
    for (const name of ["tools", "dist", "public"]) mkdirSync(at(name));
    for (const [name, text] of Object.entries({ ...PROJECT, calls: "" })) writeFileSync(at(name), text);
    for (const name of REAL) symlinkSync(findProgram(name), at("tools", name));

    let child;
    await use((command, tools = {}, port = "") => {
      for (const [name, body] of Object.entries({ ...CURRENT, ...tools }).filter(([, body]) => body !== null)) {
        const script = `#!/bin/sh\necho "${name} $*" >>"${at("calls")}"\n${body}\n`;
        writeFileSync(at("tools", name), script, { mode: 0o755 });
      }
      const env = { PATH: at("tools"), RUTTER_CACHE: at("cache"), PORT: String(port), NODE: process.execPath };
      child = spawn(at("run"), [command], { env });
      const running = { child, output: "", calls: () => readFileSync(at("calls"), "utf8") };
      for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (running.output += text));
      // It closes only when everything that it started has ended too.
      running.ended = once(child, "close").then(([status]) => ({ ...running, status }));
      return running;
    });
    child?.kill();
    rmSync(folder, { recursive: true });
  },
});

test("the address is printed once the port answers, and Ctrl-C closes the port", async ({ run }) => {
  const port = await freePort();
  const server = `require("net").createServer((socket) => socket.destroy()).listen(${port}, "127.0.0.1")`;
  const running = run("serve", { trunk: trunk(`read -r _; exec "$NODE" -e '${server}'`) }, port);
  await expect.poll(() => running.output).toContain("trunk is serving");
  await new Promise((later) => setTimeout(later, 600));
  expect(running.output).not.toContain("http://");

  running.child.stdin.end("open the port\n");
  await expect.poll(() => running.output).toContain(`http://localhost:${port}/`);
  const socket = connect(port, "127.0.0.1");
  await once(socket, "connect");
  socket.destroy();
  running.child.kill("SIGINT");
  await running.ended;
  await (await listen(port)).close();
});

test("a server that fails gives its status, and no address", async ({ run }) => {
  const { status, output } = await run("serve", { trunk: trunk("exit 3") }, await freePort()).ended;
  expect([status, output]).toEqual([3, expect.not.stringContaining("http://")]);
});

test("a port that is taken is named before anything is built", async ({ run }) => {
  const { port, close } = await listen();
  const { status, output, calls } = await run("serve", {}, port).ended;
  await close();
  expect([status, output, calls()]).toEqual([1, expect.stringContaining(`port ${port} is taken`), ""]);
});

test("a port that is taken during the build is not passed off as Rutter's", async ({ run }) => {
  const port = await freePort();
  const running = run("serve", { trunk: `[ "$1" != build ] || { echo building; read -r _; }\n${trunk()}` }, port);
  await expect.poll(() => running.output).toContain("building");
  const { close } = await listen(port);
  running.child.stdin.end("finish\n");
  const { status, output } = await running.ended;
  await close();
  expect([status, output]).toEqual([1, expect.stringContaining(`port ${port} is taken`)]);
});

for (const port of ["eighty", "0", "65536"]) {
  test(`PORT=${port} is refused`, async ({ run }) => {
    const { status, output } = await run("serve", {}, port).ended;
    expect([status, output]).toEqual([1, `run: PORT is '${port}', which is not a number from 1 to 65535\n`]);
  });
}

const unfitRusts = [
  ["an old Rust", rustc("1.94.1"), "needs Rust 1.95 or later, and this is 1.94.1"],
  ["no Rust", null, "needs Rust 1.95 or later: install it"],
];
for (const [title, rustc, advice] of unfitRusts) {
  test(`${title} is reported before any tool is compiled`, async ({ run }) => {
    const { status, output, calls } = await run("build", { rustc, trunk: null }).ended;
    expect([status, output]).toEqual([1, expect.stringContaining(advice)]);
    expect(calls()).not.toContain("cargo");
  });
}

for (const version of ["1.95.0", "1.100.0", "1.97.0-nightly"]) {
  test(`Rust ${version} will do`, async ({ run }) => {
    expect((await run("build", { rustc: rustc(version) }).ended).status).toBe(0);
  });
}

test("micromamba replaces an old Rust", async ({ run }) => {
  const tools = { rustc: rustc("1.63.0"), micromamba: micromamba("rustc"), fresh: rustc("1.96.0") };
  const { status, calls } = await run("build", tools).ended;
  expect([status, calls()]).toEqual([0, expect.stringMatching(/micromamba create .* rust=/)]);
});

const optimisers = [
  ["a recent wasm-opt is used", { "wasm-opt": wasmOpt(124) }, "wasm-opt version 124"],
  ["Trunk is told to pass over Debian 12's wasm-opt", { "wasm-opt": wasmOpt(108) }, "version_121"],
  ["Trunk is told to pass over a wasm-opt that does not run", { "wasm-opt": "exit 127" }, "version_121"],
  [
    "micromamba replaces Debian 12's wasm-opt",
    { "wasm-opt": wasmOpt(108), micromamba: micromamba("wasm-opt"), fresh: wasmOpt(121) },
    "wasm-opt version 121",
  ],
];
for (const [title, tools, used] of optimisers) {
  test(title, async ({ run }) => {
    const { status, output } = await run("build", tools).ended;
    expect([status, output]).toEqual([0, expect.stringContaining(`built with ${used}`)]);
  });
}

test("the site is packaged while its licence notices match its crates", async ({ run }) => {
  const { status, output } = await run("package").ended;
  expect([status, output]).toEqual([0, expect.stringContaining("Wrote target/rutter-site.tar.gz")]);
});

const changes = [
  ["is added", ["base64 v0.22.1", "leptos v0.8.2", "ryu v1.0.0"], "> ryu 1.0.0"],
  ["is updated", ["base64 v0.22.1", "leptos v0.8.3"], "> leptos 0.8.3"],
  ["is dropped", ["leptos v0.8.2"], "< base64 0.22.1"],
];
for (const [change, crates, difference] of changes) {
  test(`it is not packaged once a crate ${change}`, async ({ run }) => {
    const { status, output, calls } = await run("package", { cargo: cargo(...crates) }).ended;
    expect([status, output]).toEqual([1, expect.stringContaining("run ./run licences")]);
    expect(output).toContain(difference);
    expect(calls()).not.toContain("trunk build");
  });
}
