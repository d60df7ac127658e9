/** Written by wasm-bindgen at build time: loads the lab's wasm and runs it. */
export default function start(): Promise<unknown>;
