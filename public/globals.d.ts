// Trunk gives each script a hashed name, so they meet here and do not import one another.

declare var rutterHost: typeof import("./host.js").host;
declare var rutterOffline: typeof import("./offline.js").offline;
declare var rutterRecovery: typeof import("./recovery.js").recovery;
declare var rutterPictures: typeof import("./pictures.js").pictures;
/** Why this browser will not do, if support.js has found that it will not. */
declare var rutterUnsupported: string | undefined;
declare var rutterSheet: typeof import("./sheet.js").sheet;
/** The page's wasm as index.html is compiling it, or else its address. */
declare var rutterWasm: Promise<WebAssembly.Module | string>;
