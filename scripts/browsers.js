/** The oldest version of each browser that plays the game, by its name in MDN's compatibility data. */
export const OLDEST = {
  chrome: 120,
  chrome_android: 120,
  edge: 120,
  firefox: 124,
  firefox_android: 124,
  safari: 17.4,
  safari_ios: 17.4,
  samsunginternet_android: 25,
};

/** What some of those lack, and the code does without. */
export const OPTIONAL = [
  // A result is copied instead.
  'Navigator.share',
  // Used only where there is no full screen.
  'HTMLElement.popover',
  'HTMLElement.showPopover',
  // The editor's strokes are a little coarser.
  'PointerEvent.getCoalescedEvents',
  // A skin's pictures are shrunk a little less smoothly.
  'CanvasRenderingContext2D.imageSmoothingQuality',
  // A Mac sends no touch events.
  'TouchEvent.touches',
  'TouchEvent.changedTouches',
  'TouchList.length',
];

export const CSS_TARGET = [`chrome${OLDEST.chrome}`, `firefox${OLDEST.firefox}`, `safari${OLDEST.safari}`];

/**
 * Lets browsers back to Chrome 91, Firefox 90 and Safari 15 read the scripts, and so say that they are too old.
 * It rewrites only static blocks and lookbehinds. Naming Safari 15 would rewrite every private field too, for 5 kB.
 */
export const SYNTAX_TARGET = ['firefox90', 'safari16'];
