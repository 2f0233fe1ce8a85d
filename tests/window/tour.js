// A walk past every screen and dialog, in Danish and with long names.

import { Key } from "selenium-webdriver";
import {
  arrange,
  choose,
  confirm,
  DIALOG,
  fill,
  inventedNames,
  noDialog,
  paste,
  removeChild,
  setDate,
  type,
  UNDATED,
} from "./screens.js";
import { tourHandouts } from "./share.js";

const GIRLS =
  "Anna-Margrethe Østergaard-Kristoffersen,Anna-Margrethe Overgaard,Ida Holm,Ida Skov,Wilhelmine,Lærke,Nguyễn Thị Ánh,Åse,Zahra,Josephine,Karla,Ella";
const BOYS =
  "Christian-Frederik Abildgaard,Mohammad Abdulrahman,Mohammad Ali,Thorbjørn,Valdemar,Noah,Carl-Emil,Ebbe,Maximilian,Łukasz,Bo,Aksel";

/** Calls `look(name)` at each sight. */
export async function tour(app, look) {
  const escape = async () => {
    await type(app, Key.ESCAPE);
    await noDialog(app);
  };
  const inDialog = async (name, selector, words, steps) => {
    await app.click(selector, words);
    await app.find(DIALOG);
    await steps?.();
    await look(name);
    await escape();
  };

  await app.find(".welcome");
  await look("welcome");
  await inDialog("paste", "button", "Indsæt en liste");
  await inDialog("preferences", "button", "Indstillinger");
  await inDialog("help", "button", "Hjælp");
  await inDialog("maths", "button", "Hjælp", () =>
    app.click("button", "Sådan virker matematikken"),
  );
  await app.click("button", "Skriv navnene");
  await app.find(".roster");
  await look("class-empty");

  const rows = [
    ...GIRLS.split(",").map((name) => `${name};pige`),
    ...BOYS.split(",").map((name) => `${name};dreng`),
  ];
  await paste(app, ["Navn;Køn", ...rows.toSorted()].join("\n"));
  await app.find(DIALOG, "Thorbjørn");
  await look("import");
  await confirm(app);
  await fill(app, "input", "Klassens navn", "1.B på Skovvangskolen");
  await look("class");
  await fill(app, "input", "Navn på barn 1", "");
  await app.find("[role=alert]");
  await look("failure");
  await app.click("[role=alert] button");
  await app.click("input", "Navn på barn 1");
  await type(app, Key.ESCAPE);

  await inDialog("rules", ".list-button", "Regler", async () => {
    await app.click("button", "Hold to børn adskilt");
    await choose(app, "Barn", "Bo");
    await choose(app, "Det andet barn", "Noah");
    await app.click(`${DIALOG} button[type=submit]`);
    await app.find(".removable");
    await app.click("button", "Hold to børn sammen");
    await app.click(".tick", "Kun på bestemte");
  });
  await inDialog("looser-rules", ".list-button", "Regler", async () => {
    await app.click("summary", "Flere slags regler");
    await app.click("button", "Altid sammen med en ven");
    await app.click(`${DIALOG} .chip`, "Karla");
  });
  await inDialog("home", ".roster-home", "Ebbe");
  await inDialog("two-homes", ".roster-home", "Christian-Frederik", async () => {
    await app.click("button", "Bror eller søster");
    await choose(app, "Bror eller søster", "Wilhelmine");
    await app.click(`${DIALOG} button[type=submit]`);
    await app.find(".sibling");
    await app.click(`${DIALOG} .chip`, "marts");
    await app.click("button", "Tilføj et hjem");
    await app.find(".home-name:focus");
    await app.click("button", "Andre dage");
  });
  const further = (name, words, steps) =>
    inDialog(name, ".list-button", "Avanceret", async () => {
      await app.click(`${DIALOG} .list-button`, words);
      await steps?.();
    });
  await further("school-classes", "Parallelklasser", async () => {
    await fill(app, ".field", "første klasses", "1.A");
    await app.click(`${DIALOG} .chip`, "Lærke");
    await fill(app, ".field", "næste klasses", "1.B");
    await app.click(`${DIALOG} .chip`, "Åse");
    await app.find(".tick", "mere end én klasse");
  });

  await look("class-remarks");
  await inDialog("dates", ".list-button", "Skoleår", async () => {
    await app.click(".tick", "En dag");
    await app.find(".field", "Første dato");
    await app.click("button", "Andre fridage");
    await setDate(app, "Første dag", "2027-11-06");
    await app.click(".tick", "Efterårsferie");
    await app.click(`${DIALOG} [type=submit]`, "Tilføj");
    await app.find(".removable");
  });
  await inDialog("earlier", ".list-button", "Tidligere grupper", async () => {
    await app.click("button", "Vælg børnene selv");
    for (const name of ["Wilhelmine", "Ebbe", "Karla"]) await app.click(`${DIALOG} .chip`, name);
    await app.click("button", "Ebbe var vært");
  });
  await inDialog("advanced", ".list-button", "Avanceret");

  // The search is much quicker without a rule on girls and boys.
  await choose(app, "Piger og drenge", "Det er lige meget");
  await app.click("button", "Lav planen");
  await app.find(".round .house");
  await look("plan");
  await app.click("summary");
  await app.click('[data-round="0"] li:nth-child(2) .child');
  await app.find(".menu");
  await look("child-menu");
  await app.click("[role=menuitem]", "Skift gruppe");
  await app.find(".move-here");
  await look("moving");
  await type(app, Key.ESCAPE);
  for (const [tab, sight] of Object.entries({ meetings: ".heat", hosts: ".hosts" })) {
    await app.click(`#tab-${tab}`);
    await app.find(sight);
    await look(tab);
  }
  await app.click("#tab-rounds");
  await choose(app, "Følg et barn", "Lærke");
  await app.find(".journey");
  await look("follow");
  await app.click("button", "Vis alle");
  await app.click("button", "Del planen");
  await app.find("[data-screen=share] h1");
  await tourHandouts(app, look);

  await app.click(".steps button", "Planen");
  await app.click('[data-round="0"] .host .child');
  await app.click("[role=menuitem]", "Mere");
  await app.click("[role=menuitem]", "Markér som afholdt");
  await app.find('[data-round="0"] .over');
  await app.click(".steps button", "Klassen");
  await removeChild(app, "Aksel");
  await app.find(".changes");
  await confirm(app);
  await app.click(".steps button", "Klassen");
  await fill(app, "input", "Navn på et nyt barn", "Yrsa");
  await app.find(".changes", "Yrsa");
  await look("changes");
  await confirm(app);

  await app.click(".steps button", "Klassen");
  await app.click(".tick", "Samme gruppe");
  await app.find(".changes");
  await confirm(app);
  await app.click(".steps button", "Planen");
  await app.find(".in-turn");
  await look("in-turn");
  await inDialog("news", "button", "Giv familierne besked");
  await inDialog("children", "button", "Et barn stopper eller begynder");
  await app.click(".in-turn .host .child");
  await inDialog("host", "[role=menuitem]", "Kan ikke være vært", () => app.find(".host-choice"));
  await app.click(".in-turn .host .child");
  await app.click("[role=menuitem]", "Mere");
  await inDialog("visit-time", "[role=menuitem]", "Flyt besøget");
  await app.click(".class-menu");
  await look("class-menu");
  await type(app, Key.ESCAPE);
  const inClassMenu = async (name, words, steps) => {
    await app.click(".class-menu");
    await inDialog(name, "[role=menuitem]", words, steps);
  };
  await inClassMenu("ask", "Spørg familierne", async () => {
    await app.click(".ask .field textarea");
    await type(app, "Karla; 20304050; højst 6 gæster\nEbbe; kun lige uger");
    await app.click("button", "Udfyld med svarene");
    await app.find(".unread");
  });
  await inClassMenu("working-copy", "Arbejdskopi");
  await inClassMenu("handover", "Giv opgaven videre");
  await inClassMenu("new-plan", "Ny plan");
  await app.click(".class-menu");
  await app.click("[role=menuitem]", "Ny plan");
  await app.click(`${DIALOG} .list-button`, "Spisegrupper");
  await app.find(".plan-switch");
  await look("second-plan");
  await app.click(".class-menu");
  await inDialog("delete", "[role=menuitem]", "Slet denne klasse");
  await app.press("ctrl+n");
  await app.find(".recent");
  await look("recent");

  // Only a large class is sure to keep the search going for long enough.
  await paste(app, inventedNames(290).join("\n"));
  await confirm(app);
  await inDialog("girls", "button", "Markér pigerne");
  await arrange(app, UNDATED);
  await app.click("button", "Lav planen");
  await app.find("[role=progressbar]");
  await look("search");
}
