// The pages other than the game have documents of their own, so that the game's load stays small.

/** @returns {void} */
function forwardToOwnPage() {
  const page = /^#\/(lab)(?:$|[/?])/.exec(location.hash)?.[1];
  if (page) location.replace(`${page}.html${location.search}${location.hash}`);
}

forwardToOwnPage();
addEventListener('hashchange', forwardToOwnPage);
