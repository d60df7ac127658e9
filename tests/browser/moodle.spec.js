import { readFileSync } from 'node:fs';

import { expect, test } from './support/game.js';
import { moodle } from './support/moodle.js';
import { dist } from './support/server.js';

const FOUR = 'puzzle=2x3.AB-oo,1x2.A-r,1x2.B-r,2x2.AA-rr&timer=off';

test.use({ viewport: { width: 1366, height: 768 } });

async function launch({ page, host, game }, query, options) {
  const pages = { '/lms.html': moodle(`sco.html?${query}`, options), '/sco.html': readFileSync(`${dist}petalogic.html`) };
  await page.goto(`${(await host({ pages })).origin}/lms.html`);
  return game.within(page.frameLocator('iframe'));
}

const stored = (page, name) => page.evaluate((key) => window.lms.stored()[`cmi.${key}`], name);
const expectGrade = (page, grade) => expect.poll(() => stored(page, 'core.score.raw')).toBe(grade);

test('fault: an LMS that sets "completed" itself does not freeze the grade, and is told each answer', async ({ page, host, game }) => {
  const framed = await launch({ page, host, game }, FOUR, { forcesCompleted: true });
  await framed.playOne();
  await expectGrade(page, '25');
  await page.reload();
  await framed.visit('start', 'next');
  await framed.play(3);
  await expectGrade(page, '100');
  const told = (field) => Promise.all([0, 1, 2, 3, 4].map((index) => stored(page, `interactions.${index}.${field}`)));
  expect(await told('student_response')).toEqual(['BA', 'B', 'A', 'BB', undefined]);
  expect(await told('result')).toEqual([...Array(4).fill('correct'), undefined]);
});

for (const options of [{ mode: 'browse' }, { credit: 'no-credit' }]) {
  test(`fault: a launch with ${Object.values(options)} is not graded, and says so`, async ({ page, host, game }) => {
    const framed = await launch({ page, host, game }, FOUR, options);
    await framed.playOne();
    await expect(framed.root.locator('.lms-note')).toContainText('not graded');
    await page.reload();
    await framed.id('start').waitFor();
    expect([await stored(page, 'core.score.raw'), await stored(page, 'suspend_data')]).toEqual([undefined, undefined]);
  });
}

test('fault: a refused commit is shown, and tried until it is taken', async ({ page, host, game }) => {
  const framed = await launch({ page, host, game }, FOUR);
  await page.evaluate(() => { window.lms.refuses = true; });
  await framed.playOne();
  await expect(framed.root.locator('.lms-note')).toBeVisible();
  await page.evaluate(() => { window.lms.refuses = false; });
  await expectGrade(page, '25');
  await expect(framed.root.locator('.lms-note')).toHaveCount(0);
  expect(await stored(page, 'interactions.1.id')).toBeUndefined();
});

test('fault: grading goes on in a page that returns from the back/forward cache', async ({ page, host, game }) => {
  const framed = await launch({ page, host, game }, FOUR);
  await framed.playOne();
  await page.evaluate(() => {
    window.frames[0].dispatchEvent(new PageTransitionEvent('pagehide', { persisted: true }));
    window.API.LMSFinish('');
    window.frames[0].dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }));
  });
  await framed.id('next').click();
  await framed.answer();
  await expectGrade(page, '50');
});

test('fault: the time of a session that ends abruptly is added to the next', async ({ page, host, game }) => {
  await page.clock.install();
  const framed = await launch({ page, host, game }, FOUR);
  await framed.id('start').waitFor();
  await page.clock.fastForward('05:00');
  await framed.playOne();
  await expect.poll(() => stored(page, 'core.session_time')).toMatch(/^00:05:/);
  await page.evaluate(() => { window.API.LMSFinish = () => 'false'; });
  await page.reload();
  await framed.visit('start', 'next');
  await framed.answer();
  await expectGrade(page, '50');
  expect([await stored(page, 'core.total_time'), await stored(page, 'core.session_time') > '00:05']).toEqual(['00:00:00', true]);
});

test("fault: in Moodle's frame no coin goes until the flowers and OK are in view", async ({ page, host, game }) => {
  await page.clock.install();
  const framed = await launch({ page, host, game }, 'board=2x3');
  await page.addStyleTag({ content: 'iframe { position: fixed !important }' });
  await framed.id('start').dispatchEvent('click');
  await expect(framed.id('ok')).not.toBeInViewport();
  await page.clock.fastForward(60_000);
  await framed.expectValue('coins', 20);

  await page.reload();
  await framed.id('start').click();
  await expect(framed.id('ok')).toBeInViewport({ ratio: 0.95 });
  await expect(framed.id('coins')).not.toHaveAttribute('data-value', '20');
});
