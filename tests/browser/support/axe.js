import axe from 'axe-core';

import { expect } from './game.js';

/** Every rule of axe-core, WCAG 2.2's target size included. */
export async function expectAccessible(page, options = {}) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate((more) => window.axe.run({ rules: { 'target-size': { enabled: true } }, ...more }), options);
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(' ')}`)).toEqual([]);
}
