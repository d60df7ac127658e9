import { readFileSync } from 'node:fs';

/** The bytes of the file that pressing `button` saves. */
export async function saved(page, button) {
  const [download] = await Promise.all([page.waitForEvent('download'), button.click()]);
  return readFileSync(await download.path());
}

export const press = (root, name) => root.getByRole('button', { name, exact: true }).click();
export const group = (page, name) => page.getByRole('group', { name, exact: true });
export const textFile = (name, text) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
