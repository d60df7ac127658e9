// Loads the wasm once.

import start from '../petalogic-web.js';
import { wasm } from './assets.js';

/** @type {Promise<unknown> | undefined} */
let loading;

/** @returns {Promise<unknown>} */
export function loadEngine() {
  loading ??= (async () => start({ module_or_path: wasm() }))().catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}
