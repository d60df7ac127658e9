/** Written by wasm-bindgen at build time: loads the classic game's wasm and runs it. */
export default function start(): Promise<unknown>;
