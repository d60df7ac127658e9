// What a page can find out about the frames around it.

/**
 * Tells apart the iframes of one host page, by their numbers on the way down from the top.
 * @returns {string} Empty for a page in no frame.
 */
export function framePath() {
  let path = '';
  for (let view = /** @type {Window} */ (window); view !== view.parent; view = view.parent) {
    const { parent } = view;
    path += `/${Array.from({ length: parent.length }, (_, index) => parent[index]).indexOf(view)}`;
  }
  return path;
}

/**
 * Safari accepts what a frame of another site stores, and drops it when it quits.
 * @returns {boolean}
 */
export function forgetsStorage() {
  // Another origin of the same site keeps its storage, but a page cannot tell the two apart.
  const top = [...location.ancestorOrigins ?? []].at(-1) ?? location.origin;
  return navigator.vendor.startsWith('Apple') && top !== location.origin;
}

/** @returns {boolean} */
export function isReload() {
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType('navigation'));
  return navigation?.type === 'reload';
}
