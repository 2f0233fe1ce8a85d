import { expect, test } from "vitest";

import { htmlWithoutIdentityNumbers, withoutIdentityNumbers } from "./identity";

test.each([
  "010219-1234",
  "0102191234",
  "102191234",
  "010219 1234",
  "010219 12345",
  "01021912345",
  "20190201-1234",
  "201902011234",
  "01.02.19-1234",
  "01-02-2019-1234",
  "2019-02-01-1234",
  "01 02 19 12345",
  "19.02.01-123.45",
  "123-45-6789",
])("%s is left out", (number) => {
  expect(withoutIdentityNumbers(`Ida Holm;${number};pige`)).toBe("Ida Holm;;pige");
});

test.each([
  "20123456",
  "20 12 34 56",
  "+45 20 12 34 56",
  "+4520123456",
  "070-123 45 67",
  "01.02.2019",
  "Skolevej 12, 2100 København Ø",
])("%s stays", (text) => {
  expect(withoutIdentityNumbers(`Ida Holm\t${text}`)).toBe(`Ida Holm\t${text}`);
});

test("a table loses its numbers, and is not stored if tags hide one", () => {
  expect(htmlWithoutIdentityNumbers("<td>Ida</td><td>010219-1234</td>")).toBe(
    "<td>Ida</td><td></td>",
  );
  expect(htmlWithoutIdentityNumbers("<td>010219<span>-1234</span></td>")).toBeNull();
  expect(htmlWithoutIdentityNumbers("<td>010219&nbsp;1234</td>")).toBeNull();
});
