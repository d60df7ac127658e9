// Starts the teacher's page, the classic game or the lab.

import { showFailure } from './failure.js';

/**
 * @param {string} name
 * @param {() => Promise<unknown>} start
 * @returns {void}
 */
export function runPage(name, start) {
  const forward = () => {
    if (/^#\//.test(location.hash) && !location.hash.startsWith(`#/${name}`)) location.replace(`index.html${location.search}${location.hash}`);
  };
  addEventListener('hashchange', forward);
  start().catch((error) => showFailure(/** @type {Element} */ (document.getElementById('petalogic')), error));
}
