/** Written by wasm-bindgen at build time: loads the teacher's page's wasm and runs it. */
export default function start(): Promise<unknown>;
