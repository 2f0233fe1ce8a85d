// Keeps the user's text in its own order in the viewer, as src/direction.rs does in a saved page.

const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}\p{Script=Syriac}\p{Script=Thaana}]/u;
const NUMBER = /(?:\((?=\+?\p{Nd}+\) ?\p{Nd}))?\+?\p{Nd}(?:[\p{Nd} \-–./:()]*\p{Nd})?/gu;
const USERS_TEXTS = ["title", "heading", "shown", "name", "label", "words", "place"];

/**
 * The plan with each of the user's texts fit to stand among our words.
 * @param {import("./link.js").Plan} plan
 * @param {boolean} isRightToLeft
 * @returns {import("./link.js").Plan}
 */
export function withTextsIsolated(plan, isRightToLeft) {
  return JSON.parse(JSON.stringify(plan), (key, value) => {
    if (!USERS_TEXTS.includes(key) || typeof value !== "string" || value === "") return value;
    if (RIGHT_TO_LEFT.test(value)) return `\u2068${withNumbersInOrder(value)}\u2069`;
    return isRightToLeft ? `\u2068${value}\u2069` : value;
  });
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
