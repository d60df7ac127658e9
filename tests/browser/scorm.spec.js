import { readFileSync } from 'node:fs';

import { strFromU8, unzipSync } from 'fflate';

import { expect, test } from './support/game.js';
import { pageWith } from './support/recipes.js';
import { dist } from './support/server.js';

const runtime = readFileSync(new URL(import.meta.resolve('scorm-again/scorm12')));

/** An LMS that keeps only what was committed, and starts the package's page with it. */
const lms = (address) => pageWith(`<iframe width="900" height="600"></iframe><script type="module">
  import { Scorm12API } from './runtime.js';
  const api = window.API = new Scorm12API({ logLevel: 5 });
  api.loadFromJSON(JSON.parse(sessionStorage.cmi ?? '{}'), 'cmi');
  window.commits = [];
  window.faults = [];
  const set = api.LMSSetValue.bind(api);
  api.LMSSetValue = (name, value) => set(name, value) === 'true' && value.length <= 4096 ? 'true' : faults.push(name);
  api.on('LMSCommit', () => {
    const { core: { lesson_status, score: { raw } }, suspend_data } = api.cmi;
    commits.push([lesson_status, raw]);
    sessionStorage.cmi = JSON.stringify({ core: { lesson_status, score: { raw } }, suspend_data });
  });
  document.querySelector('iframe').src = '${address}';
</script>`);

async function launch({ page, host, game }, query) {
  const files = unzipSync(readFileSync(`${dist}petalogic-scorm.zip`));
  const [, start] = strFromU8(files['imsmanifest.xml']).match(/scormtype="sco" href="(.*?)"/);
  const pages = { '/runtime.js': runtime, '/lms.html': lms(`course/${start}?${query}`), [`/course/${start}`]: files[start] };
  await page.goto(`${(await host({ pages })).origin}/lms.html`);
  return game.within(page.frameLocator('iframe'));
}

const commits = (page) => page.evaluate(() => window.commits);

test('fault: a fixed set commits its grade after every puzzle, and resumes', async ({ page, host, game }) => {
  const framed = await launch({ page, host, game }, 'puzzle=2x3.AB-oo,1x2.A-r,1x2.B-r,2x2.AA-rr&timer=off');
  await framed.playOne();
  await framed.id('next').click();
  await framed.id('skip').click();
  await expect.poll(() => commits(page)).toEqual([['incomplete', '25'], ['incomplete', '25']]);

  await page.reload();
  await framed.id('start').click();
  await framed.expectValue('result', 'skipped');
  for (let left = 2; left > 0; left -= 1) {
    await framed.id('next').click();
    await framed.answer();
  }
  await framed.expectValue('score', 30);
  await framed.id('next').click();
  await framed.id('again').click();
  await framed.answer('CC');
  expect(await commits(page)).toEqual([['incomplete', '50'], ['completed', '75'], ['completed', '75']]);
  expect(await page.evaluate(async () => [window.faults, localStorage.length, await indexedDB.databases()])).toEqual([[], 0, []]);
});

test('fault: in an adaptive round too, a skip earns nothing', async ({ page, host, game }) => {
  const framed = await launch({ page, host, game }, 'count=2');
  await framed.playOne();
  await framed.id('next').click();
  await framed.id('skip').click();
  await expect.poll(() => commits(page)).toEqual([['incomplete', '50'], ['completed', '50']]);
  expect(await page.evaluate(() => window.faults)).toEqual([]);
});

test('where the LMS refuses a second start, the pupil is told', async ({ page, host, game }) => {
  const framed = await launch({ page, host, game }, 'count=2');
  await framed.playOne();
  await page.evaluate(() => window.frames[0].location.reload());
  await expect(framed.root.getByText('will not be graded')).toBeVisible();
});
