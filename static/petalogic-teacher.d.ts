/** Written by wasm-bindgen at build time: loads the teacher's page's wasm and runs it. */
export default function start(options?: { module_or_path: Promise<Response> | BufferSource }): Promise<unknown>;
