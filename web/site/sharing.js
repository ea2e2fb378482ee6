// Hands an address to another app on a phone, and otherwise to the clipboard.

const sharesItself = () => Boolean(navigator.share) && matchMedia("(pointer: coarse)").matches;

/**
 * Says "shared" or "copied", or nothing if the browser allowed neither.
 * @param {string} url @param {string} title
 */
async function share(url, title) {
  try {
    await (sharesItself() ? navigator.share({ url, title }) : navigator.clipboard.writeText(url));
    return sharesItself() ? "shared" : "copied";
  } catch {
    return "";
  }
}

/**
 * The menu's entry for the puzzle on show. The address of a folder is no use to anyone else.
 * @param {import("../ui/play_screen.js").PlayScreen} playScreen @param {string} name
 * @returns {Button[]}
 */
export function sharingButtons(playScreen, name) {
  async function run() {
    const url = location.href;
    const outcome = await share(url, name);
    if (outcome === "shared" || url !== location.href) return;
    const page = outcome
      ? { title: "Link copied", text: "It opens this puzzle, without your moves." }
      : { title: "Copy this link", text: url };
    playScreen.player.explain({ pages: [page] });
  }
  const label = sharesItself() ? "Share link" : "Copy link";
  return location.protocol === "file:" ? [] : [{ label, run }];
}
