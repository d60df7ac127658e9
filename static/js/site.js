// The entry point of index.html.

import { keepOffline } from './offline.js';
import { startPage } from './page.js';

/**
 * The other pages have documents of their own, so that the game's load stays small.
 * @returns {boolean}
 */
function forwardToOwnPage() {
  const page = /^#\/(teacher|classic|lab)\b/.exec(location.hash.toLowerCase())?.[1];
  if (page) location.replace(`${page}.html${location.search}${location.hash}`);
  return Boolean(page);
}

addEventListener('hashchange', () => {
  try {
    sessionStorage['petalogic/lang'] = document.documentElement.lang;
  } catch {
    // The page then speaks the browser's language.
  }
  forwardToOwnPage();
});
// Where service workers are refused, the game plays online all the same.
if (!forwardToOwnPage()) startPage({ site: location.origin + location.pathname }).then(keepOffline).catch(() => {});
