// Memory over 1,000 puzzles, and over adding and removing the element 200 times.

import { chromium } from '@playwright/test';
import { launchOptions } from '../support/chromium.js';
import { serve } from '../support/server.js';

function instrument() {
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (...given) => {
    const made = await instantiate(...given);
    window.wasmMemory = made.instance.exports.memory;
    return made;
  };
  // A hundred times as fast, so that the pauses after a press pass at once.
  const [now, wait] = [performance.now.bind(performance), setTimeout];
  performance.now = () => 100 * now();
  window.setTimeout = (call, ms) => wait(call, ms / 100);
  window.press = async (game, ids) => {
    const find = () => game.shadowRoot.querySelector(ids.map((id) => `[data-testid=${id}]:enabled`).join());
    while (!find()) await new Promise((resolve) => { wait(resolve); });
    const button = find();
    button.click();
    await new Promise((resolve) => { wait(resolve); });
    return button.dataset.testid;
  };
}

const tasks = {
  puzzles: [250, async (count) => {
    const game = document.querySelector('petalogic-game');
    for (let done = 0; done < count;) done += Number(await window.press(game, ['start', 'skip', 'next', 'again']) === 'skip');
  }],
  elements: [50, async (count) => {
    for (let done = 0; done < count; done += 1) {
      const game = document.body.appendChild(document.createElement('petalogic-game'));
      game.setAttribute('timer', 'off');
      await window.press(game, ['start', 'flower-A']);
      game.remove();
    }
  }],
};

const pages = { '/host': '<!doctype html><script type="module" src="petalogic.js"></script><petalogic-game level="15" timer="off"></petalogic-game>' };
const [site, browser] = [await serve({ pages }), await chromium.launch(launchOptions)];
for (const [name, [count, task]] of Object.entries(tasks)) {
  const page = await browser.newPage({ reducedMotion: 'reduce' });
  await page.addInitScript(instrument);
  await page.goto(`${site.origin}/host`);
  const session = await page.context().newCDPSession(page);
  for (let quarter = 1; quarter <= 4; quarter += 1) {
    await page.evaluate(task, count);
    for (let sweep = 0; sweep < 3; sweep += 1) await session.send('HeapProfiler.collectGarbage');
    const [{ usedSize }, { nodes, jsEventListeners }] = [await session.send('Runtime.getHeapUsage'), await session.send('Memory.getDOMCounters')];
    const wasmBytes = await page.evaluate(() => window.wasmMemory.buffer.byteLength);
    console.log(`${quarter * count} ${name}: wasm ${wasmBytes >> 10} kB, script ${usedSize >> 10} kB, ${nodes} nodes, ${jsEventListeners} listeners`);
  }
  await page.close();
}
await browser.close();
site.close();
