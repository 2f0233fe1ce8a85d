// Keeps the user's text in its own order in the viewer, as src/direction.rs does in a saved page.

const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}\p{Script=Syriac}\p{Script=Thaana}]/u;
const NUMBER = /(?:\((?=\+?\p{Nd}+\) ?\p{Nd}))?\+?\p{Nd}(?:[\p{Nd} \-–./:()]*\p{Nd})?/gu;

/** Makes a text fit to stand among words of ours. @param {string} text @param {boolean} isRightToLeft */
export function isolated(text, isRightToLeft) {
  if (RIGHT_TO_LEFT.test(text)) return `\u2068${withNumbersInOrder(text)}\u2069`;
  return isRightToLeft && text !== "" ? `\u2068${text}\u2069` : text;
}

/** Makes a text fit to stand on lines of its own. @param {string} text @param {boolean} isRightToLeft */
export function standingAlone(text, isRightToLeft) {
  if (!isRightToLeft && !RIGHT_TO_LEFT.test(text)) return text;
  return text.split("\n").map(withNumbersInOrder).join("\n");
}

/** @param {string} text */
function withNumbersInOrder(text) {
  return text.replaceAll(NUMBER, (number, start) => {
    const before = text.slice(0, start).match(/\p{L}(?=\P{L}*$)/u)?.[0];
    const after = text.slice(start + number.length).match(/^[\p{L}@]/u)?.[0];
    const hasLeftToRightNeighbour = [before, after].some((it) => it && !RIGHT_TO_LEFT.test(it));
    const isInOrder = hasLeftToRightNeighbour && !RIGHT_TO_LEFT.test(number);
    if (isInOrder || /^\p{Nd}+$/u.test(number)) return number;
    return `\u2068${number.replaceAll(/[٠-٩]+/g, "\u200e$&")}\u2069`;
  });
}
