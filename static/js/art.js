// The garden's and the path's drawings, which load when one of those opens.

export { outdoors } from './assets.js';

/** Sharp enough to print. */
const SCALE = 3;

/**
 * @param {string} svg
 * @param {string} name
 * @returns {Promise<void>}
 */
export async function saveAsPng(svg, name) {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const canvas = Object.assign(document.createElement('canvas'), { width: SCALE * image.width, height: SCALE * image.height });
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  Object.assign(document.createElement('a'), { href: canvas.toDataURL(), download: name }).click();
}
