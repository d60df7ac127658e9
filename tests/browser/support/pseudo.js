// A pseudo-language with long words, and what it shows up.

import { readdirSync, readFileSync } from 'node:fs';

import { dist } from './server.js';

const ACCENTED = Object.fromEntries([...'abcdefghijklmnopqrstuvwxyz'].map((letter, index) => [letter, 'áḃçḋéḟĝĥíĵķĺṁñóṗɋŕšţúṽŵẋýž'[index]]));

/** Each word gets accents, and grows by two fifths. */
function stretched(text) {
  if (text === 'ltr') return text;
  return text.replace(/[a-z]+/gi, (word) => [...word.toLowerCase()].map((letter) => ACCENTED[letter]).join('') + 'é'.repeat(0.4 * word.length + 0.5));
}

/** Serves it in place of the language with this tag. Blanks and tables have no letters, and stay as they are. */
export async function speakPseudo(page, tag) {
  await page.context().route(`**/words/${tag}-*`, (route) => {
    const part = route.request().url().split('.').at(-2);
    const name = readdirSync(`${dist}words`).find((file) => file.startsWith('en-') && file.endsWith(`.${part}.json`));
    const english = JSON.parse(readFileSync(`${dist}words/${name}`, 'utf8'));
    return route.fulfill({ json: { ...english, messages: english.messages.split('\x1e').map(stretched).join('\x1e') } });
  });
}

/** Runs in the page. Words in plain letters, other than names, notation and the English guide. */
export function untranslated() {
  const known = /Petalogic|English|Nederlands|Deutsch|Español|Français|\b[A-J]+\b|\d+x\d+\S*|\w+=\S*|count/g;
  const texts = [...document.querySelectorAll('#petalogic *:not(svg *, textarea, [lang=en] *), .plot text')].flatMap((element) => [
    ...[...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE).map((node) => node.data),
    ...['aria-label', 'title', 'placeholder'].map((name) => element.getAttribute(name) ?? ''),
  ]);
  return [...new Set(texts.filter((text) => /[a-z]{3}/i.test(text.replace(known, ''))))];
}

/** Runs in the page. Text that sticks out of its button or card, or out of a box that does not scroll. */
export function cutOff() {
  const [walker, range, found] = [document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), document.createRange(), new Set()];
  while (walker.nextNode()) {
    const text = walker.currentNode;
    if (text.parentElement.closest('.unseen, svg, select, textarea') || !text.parentElement.checkVisibility()) continue;
    range.selectNodeContents(text);
    const own = range.getBoundingClientRect();
    const checked = { x: own.width > 0, y: own.width > 0 };
    for (let box = text.parentElement; box; box = box.parentElement) {
      const [{ overflowX, overflowY }, edges] = [getComputedStyle(box), box.getBoundingClientRect()];
      const holds = box.matches('.button, .card, .desk button');
      checked.x &&= overflowX !== 'auto';
      checked.y &&= overflowY !== 'auto';
      const across = checked.x && (holds || overflowX === 'hidden' || box === document.body) && (own.left < edges.left - 1 || own.right > edges.right + 1);
      const down = checked.y && (holds || overflowY === 'hidden') && (own.top < edges.top - 3 || own.bottom > edges.bottom + 3);
      if (across || down) found.add(`${box.className || box.tagName}: ${text.data.slice(0, 40)}`);
    }
  }
  return [...found];
}
