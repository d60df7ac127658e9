// The entry point of petalogic-teacher.html, which is the whole desk in one file.

import start from '../petalogic-teacher.js';
import { wasm } from './assets.js';
import { runPage } from './other-page.js';

if (typeof document !== 'undefined') {
  const copy = new Blob([document.currentScript?.textContent ?? ''], { type: 'text/javascript' });
  document.getElementById('petalogic')?.setAttribute('data-worker', URL.createObjectURL(copy));
}
runPage('teacher', () => start({ module_or_path: wasm() }));
