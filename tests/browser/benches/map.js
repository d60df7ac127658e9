// From choosing 4x6 until its score map is on the canvas.

import { chromium } from '@playwright/test';
import { launchOptions } from '../support/chromium.js';
import { serve } from '../support/server.js';

/** @returns {Promise<number>} */
async function timedMap() {
  const start = performance.now();
  location.hash = '#/lab/map?board=4x6';
  while (document.querySelector('canvas')?.width !== 1296) await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  return performance.now() - start;
}

const [server, browser, times] = [await serve(), await chromium.launch(launchOptions), []];
for (let run = 0; run < 9; run += 1) {
  const page = await browser.newPage();
  await page.goto(`${server.origin}/#/lab/map?board=2x2`);
  await page.getByTestId('map').waitFor();
  times.push(await page.evaluate(timedMap));
  await page.close();
}
times.sort((one, other) => one - other);
console.log(`4x6 map: median ${times[4].toFixed(0)} ms, slowest ${times[8].toFixed(0)} ms of 9`);
await browser.close();
server.close();
