// A pupil's card or a class's pictures, after the # of the page's address.

/** @returns {boolean} */
export function isInvited() {
  return /^#(card|class)=/.test(location.hash);
}

/**
 * A card leaves the address, or a reload would take the game from whoever plays by then. The class stays.
 * @returns {string | undefined}
 */
export function takeInvitation() {
  if (!isInvited()) return undefined;
  const invitation = location.hash.slice(1);
  history.replaceState(history.state, '', location.href.replace(/#card=.*|&pupil=\d+$/, ''));
  return invitation;
}
