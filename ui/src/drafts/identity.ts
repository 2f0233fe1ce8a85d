// A draft is stored before the importer can say which of its numbers are identity numbers, so all
// that have the shape of one are left out of it. That takes some telephone numbers too.

const SHAPES = [
  // A date and a serial number, as in 01.02.19-1234 and 19.02.01-123.45.
  /\d{2,4}[ ./-]\d\d[ ./-](?:\d{4}|\d\d)[ -]\d{3,5}(?:[ .]\d\d\b)?/,
  // 010219-1234, 20190201-1234 and 010219 12345.
  /\d{6,8}(?: ?[-–+] ?|[ ./A\u00a0])\d{3,5}/,
  /\d{3}[ .-]\d\d[ .-]\d{4}/,
  /\d{9,}/,
];
/** A number that is dialled with its country's code is matched first, and so spared. */
const NUMBER = new RegExp(`(\\B\\+\\d{9,})|${SHAPES.map((shape) => shape.source).join("|")}`, "g");

export function withoutIdentityNumbers(text: string): string {
  return text.replace(NUMBER, "$1");
}

/** Null if such a number is still there, in pieces with tags between them. */
export function htmlWithoutIdentityNumbers(html: string): string | null {
  const rest = withoutIdentityNumbers(html);
  const cells = rest.replace(/<\/(td|th|p|div|li)>|<br[^>]*>/gi, "\n");
  const text = cells.replace(/<[^>]*>/g, "").replace(/&#?\w+;/g, " ");
  return withoutIdentityNumbers(text) === text ? rest : null;
}
