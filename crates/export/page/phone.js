// The script of the page for phones. It shows the plan that the page holds, or else the one in
// the page's link. Names only ever become text nodes.

/**
 * @typedef {{ date?: string, label?: string } | null} Time
 * @typedef {{ number: number, label: string, visits: Time[], hosts: number[][] }} Details
 * @typedef {{ n: string[], p: number[][][], l?: (string | null)[] | null,
 *   x?: { title: string, rounds: Details[] } }} Payload The JSON of a view link.
 * @typedef {"da" | "en"} Language
 * @typedef {{ language: Language, words: Record<Language, Record<string, string>>,
 *   mostBytes: number, plan: Payload | null }} Data
 * @typedef {{ members: number[], hosts: number[] }} Group
 * @typedef {{ number: number, label: string, visits: Time[], groups: Group[] }} Round
 * @typedef {{ round: Round, group: Group, index: number, host?: number, date?: Date }} Visit
 */

const DAY = 24 * 60 * 60 * 1000;

/** Runs the page. */
export async function start() {
  const main = document.querySelector("main");
  if (!main) return;
  /** @type {Data} */
  const data = JSON.parse(document.getElementById("data")?.textContent ?? "");
  if (data.plan) return showPlan(main, data, true);

  addEventListener("hashchange", () => location.reload());
  const fields = new URLSearchParams(location.hash.slice(1));
  const [code, language] = [fields.get("v"), fields.get("lang")];
  if (language === "da" || language === "en") data.language = language;
  document.documentElement.lang = data.language;
  let problem = code ? "export-page-old-browser" : "export-link-no-plan";
  try {
    if (code) {
      const inflater = new DecompressionStream("deflate-raw");
      problem = "export-link-damaged";
      showPlan(main, { ...data, plan: await unpack(code, inflater, data.mostBytes) }, true);
      return;
    }
  } catch {
    // `problem` says how far it got.
  }
  const word = wording(data);
  main.replaceChildren(make("h1", "", word("export-play-groups")), make("p", "card", word(problem)));
}

/**
 * Fills `main` with the plan, and throws if that is not sound.
 * @param {HTMLElement} main
 * @param {Data} data
 * @param {boolean} remembers Whether the chosen child is kept until the next time.
 */
export function showPlan(main, data, remembers) {
  if (!data.plan) return;
  const [names, title] = [data.plan.n.map(String), data.plan.x?.title];
  const page = new Page(data, names, readRounds(data.plan));
  const playGroups = page.word("export-play-groups");

  const select = document.createElement("select");
  const collator = new Intl.Collator(data.language);
  const options = names.map((name, child) => new Option(name, String(child)));
  options.sort((first, second) => collator.compare(first.text, second.text));
  select.append(new Option(page.word("export-page-whole-class"), ""), ...options);

  const content = make("div", "");
  const key = `legegrupper:${title ?? ""}`;
  const show = () =>
    content.replaceChildren(...(select.value ? page.family(Number(select.value)) : page.wholePlan()));
  select.addEventListener("change", () => {
    show();
    if (remembers) withStorage((storage) => storage.setItem(key, names[parseInt(select.value)] ?? ""));
  });
  if (remembers) {
    withStorage((storage) => {
      const child = names.indexOf(storage.getItem(key) ?? "");
      select.value = child < 0 ? "" : String(child);
    });
  }
  show();
  main.replaceChildren(
    make("header", "", title && make("p", "", playGroups), make("h1", "", title || playGroups)),
    make("label", "", page.word("export-page-choose"), select),
    content,
  );
}

/**
 * @param {string} code
 * @param {DecompressionStream} inflater
 * @param {number} mostBytes
 * @returns {Promise<Payload>}
 */
async function unpack(code, inflater, mostBytes) {
  const binary = atob(code.replaceAll("-", "+").replaceAll("_", "/"));
  const packed = new Blob([Uint8Array.from(binary, (byte) => byte.charCodeAt(0))]);
  let size = 0;
  const limit = new TransformStream({
    transform(chunk, controller) {
      size += chunk.length;
      if (size > mostBytes) throw new RangeError("too large");
      controller.enqueue(chunk);
    },
  });
  const payload = await new Response(packed.stream().pipeThrough(inflater).pipeThrough(limit)).json();
  if (!payload) throw new TypeError("no plan");
  return payload;
}

/**
 * @param {Payload} payload
 * @returns {Round[]}
 */
function readRounds({ n: names, p: rounds, l: labels, x: ours }) {
  return rounds.map((groups, index) => {
    const placed = groups.flat();
    const isSound =
      new Set(placed).size === placed.length &&
      placed.every((child) => Number.isInteger(child) && child in names) &&
      (ours !== undefined || placed.length === names.length);
    if (!isSound) throw new RangeError(`round ${index + 1}`);
    const details = ours?.rounds[index];
    return {
      number: details?.number ?? index + 1,
      label: details?.label ?? labels?.[index] ?? "",
      visits: details?.visits ?? [null],
      groups: groups.map((members, group) => ({
        members,
        hosts: (details?.hosts[group] ?? [0]).flatMap((place) => members[place] ?? []),
      })),
    };
  });
}

class Page {
  /**
   * @param {Data} data
   * @param {string[]} names
   * @param {Round[]} rounds
   */
  constructor(data, names, rounds) {
    this.names = names;
    this.rounds = rounds;
    this.word = wording(data);
    const locale = data.language === "da" ? "da-DK" : "en-GB";
    this.lists = new Intl.ListFormat(locale);
    /** @type {Intl.DateTimeFormatOptions} */
    const day = { timeZone: "UTC", day: "numeric", year: "numeric" };
    this.shortDates = new Intl.DateTimeFormat(locale, { ...day, weekday: "short", month: "short" });
    this.longDates = new Intl.DateTimeFormat(locale, { ...day, weekday: "long", month: "long" });
  }

  wholePlan() {
    return this.rounds.map((round) => {
      const [kind, time] = round.visits.length > 1 ? ["in-turn", ""] : ["once", this.time(round, 0)];
      const groups = round.groups.map((group) => this.group(round, group));
      const heading = make("h3", "", this.heading(round), " ", make("small", "", time));
      return make("section", "round", heading, make("div", `groups ${kind}`, ...groups));
    });
  }

  /** @param {Round} round @param {Group} group */
  group(round, group) {
    const hosts = visitsOf(round, group).map(({ index, host }) => {
      const role = host === undefined ? "" : this.word("export-host");
      const note = make("small", "", round.visits.length > 1 ? this.time(round, index) : role);
      return host === undefined
        ? make("li", "elsewhere", this.word("export-elsewhere"), " ", note)
        : make("li", "host", this.names[host], " ", note);
    });
    const guests = group.members.filter((member) => !group.hosts.includes(member));
    return make("ul", "group", ...hosts, ...guests.map((guest) => make("li", "", this.names[guest])));
  }

  /** @param {number} child */
  family(child) {
    const byRound = this.rounds.flatMap((round) =>
      round.groups
        .filter((group) => group.members.includes(child))
        .map((group) => ({ round, group, visits: visitsOf(round, group) })),
    );
    const visits = byRound.flatMap((entry) => entry.visits);
    const coming = comingVisits(visits);
    const [next] = coming;
    /** @param {Visit} visit */
    const state = (visit) => `${coming.has(visit) ? "" : "past"} ${visit.host === child ? "home" : ""}`;

    const cards = byRound.map(({ round, group, visits }) => {
      const lines = visits.map((visit) => {
        const place = make("div", visit.host === child ? "host" : "", this.place(visit, child));
        return make("li", state(visit), make("small", "", this.time(round, visit.index)), place);
      });
      const heading = make("h3", "", this.heading(round));
      return make("section", "card", heading, make("p", "", this.mates(group, child)), make("ul", "", ...lines));
    });
    const turns = visits
      .filter((visit) => visit.host === child)
      .map((visit) => make("li", coming.has(visit) ? "" : "past", this.occasion(visit, this.shortDates)));
    const turnsHeading = make("h2", "host", this.word("export-your-turns"));
    const wholePlan = make("summary", "", this.word("export-page-whole-plan"));
    return [
      next
        ? this.next(next, child, visits.some((visit) => visit.date))
        : make("p", "next", this.word("export-page-over")),
      ...(turns.length > 0 ? [make("section", "card turns", turnsHeading, make("ul", "", ...turns))] : []),
      make("h2", "", this.word("export-page-all-visits")),
      ...cards,
      make("details", "", wholePlan, ...this.wholePlan()),
    ];
  }

  /**
   * Without dates, nothing tells which visit is next, so it is called the first.
   * @param {Visit} visit @param {number} child @param {boolean} isDated
   */
  next(visit, child, isDated) {
    return make(
      "section",
      "next",
      make("h2", "", this.word(isDated ? "export-page-next" : "export-page-first")),
      make("p", "time", this.occasion(visit, this.longDates)),
      make("strong", "", this.place(visit, child)),
      make("p", "", this.mates(visit.group, child)),
    );
  }

  /** @param {Round} round */
  heading(round) {
    return join(this.word("round", round.number), round.label);
  }

  /** @param {Round} round @param {number} index */
  time(round, index, dates = this.shortDates) {
    const time = round.visits[index];
    if (time?.date) {
      const date = new Date(time.date);
      return join(dates.format(date), this.word("week", isoWeek(date)).replace(" ", "\u00a0"));
    }
    return time?.label ?? (round.visits.length > 1 ? this.word("export-visit", index + 1) : "");
  }

  /**
   * The time of a visit, with its round where it has no date.
   * @param {Visit} visit @param {Intl.DateTimeFormat} dates
   */
  occasion({ round, index, date }, dates) {
    return join(date ? "" : this.heading(round), this.time(round, index, dates));
  }

  /** @param {Visit} visit @param {number} child */
  place({ host }, child) {
    if (host === undefined) return this.word("export-elsewhere");
    return host === child ? this.word("export-at-home") : this.word("export-at", this.names[host]);
  }

  /** @param {Group} group @param {number} child */
  mates(group, child) {
    const mates = group.members.flatMap((member) => (member === child ? [] : (this.names[member] ?? [])));
    return mates.length > 0 ? this.word("export-with", this.lists.format(mates)) : "";
  }
}

/** @param {Round} round @param {Group} group @returns {Visit[]} */
function visitsOf(round, group) {
  return Array.from({ length: Math.max(1, group.hosts.length) }, (_, index) => {
    const date = round.visits[index]?.date;
    return { round, group, index, host: group.hosts[index], date: date ? new Date(date) : undefined };
  });
}

/** A visit without a date is over once a later one is. @param {Visit[]} visits */
function comingVisits(visits) {
  const now = new Date();
  const today = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate());
  const isOver = visits.map(({ date }) => date !== undefined && date.getTime() < today);
  const lastOver = isOver.lastIndexOf(true);
  return new Set(visits.filter(({ date }, index) => (date ? !isOver[index] : index > lastOver)));
}

/** A week belongs to the year of its Thursday. @param {Date} date */
function isoWeek(date) {
  const thursday = new Date(date.getTime() + (3 - ((date.getUTCDay() + 6) % 7)) * DAY);
  return Math.floor((thursday.getTime() - Date.UTC(thursday.getUTCFullYear(), 0, 1)) / DAY / 7) + 1;
}

/** @param {Data} data @returns {(id: string, value?: string | number) => string} */
function wording({ words, language }) {
  return (id, value) => (words[language][id] ?? id).replace("{}", () => String(value));
}

/** @param {string[]} parts */
function join(...parts) {
  return parts.filter(Boolean).join("\u00a0· ");
}

/** @param {string} tag @param {string} className @param {(Node | string | undefined)[]} children */
function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children.map((child) => child ?? ""));
  return element;
}

/** @param {(storage: Storage) => void} use */
function withStorage(use) {
  try {
    use(localStorage);
  } catch {
    // Some browsers give a page from a file no storage; the child is then chosen each time.
  }
}
