/** ISO weekday numbers: Monday is 1. */
const WEEK = [1, 2, 3, 4, 5, 6, 7];
const INITIALS = ['mo', 'tu', 'we', 'th', 'fr', 'sa', 'su'];

const DAY = String.raw`(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?s?`;
const SHORT_DAY = `(?:${DAY}|${INITIALS.join('|')})`;
const TO = String.raw`\.?\s*(?:-|\.\.|to|through|thru|till|until)\s*`;

/** The towns whose names start like a day. Listing them saves loading every city to read `mon wed`. */
const PLACE_NAME = /^(?:thu dau mot|mon repos|sa kaeo)\b/i;

function daysPattern(day: string): RegExp {
  const kinds = [
    String.raw`(?<workdays>(?:week|work|working|business)[ -]?days?|work ?week|m-f)`,
    String.raw`(?<weekend>week[ -]?ends?)`,
    String.raw`(?<all>(?:every|each|all) ?days?|daily|(?:7|seven) days(?: a week)?|all(?: week)?)`,
    `(?<first>${SHORT_DAY})${TO}(?<last>${SHORT_DAY})`,
    `(?<day>${day})`,
  ];
  const except = String.raw`(?<except>(?:except|but not|but|not|no|without|excluding|skip)\s+(?:(?:on|for|at|the)\s+)*)?`;
  return new RegExp(String.raw`(?<!\p{L})${except}(?:${kinds.join('|')})(?!\p{L})`, 'giu');
}

// Among other words, "fr" and "sa" are countries.
const AMONG_WORDS = daysPattern(DAY);
const ALONE = daysPattern(SHORT_DAY);

/**
 * Takes `weekdays`, `mon-fri`, `mon, wed and fri` or `every day except sunday` out of the text,
 * leaving a line break for each. `days` is undefined if the text names none.
 */
export function takeDays(text: string, isDaysOption: boolean): { days?: number[]; rest: string } {
  const [wanted, unwanted] = [new Set<number>(), new Set<number>()];
  let [rest, end, into] = ['', 0, wanted];
  for (const match of text.matchAll(isDaysOption ? ALONE : AMONG_WORDS)) {
    const { groups = {}, index } = match;
    if (groups.day && PLACE_NAME.test(text.slice(index))) continue;
    if (groups.except) into = unwanted;
    // "Every day" narrows to whatever else is named.
    if (!groups.all || into === unwanted) for (const day of daysOf(groups)) into.add(day);
    rest += `${text.slice(end, index)}\n`;
    end = index + match[0].length;
  }
  if (end === 0) return { rest: text };
  const days = WEEK.filter((day) => (wanted.size === 0 || wanted.has(day)) && !unwanted.has(day));
  return { days, rest: rest + text.slice(end) };
}

function daysOf({
  workdays,
  weekend,
  all,
  day = '',
  first = day,
  last = day,
}: Partial<Record<string, string>>): number[] {
  if (all) return WEEK;
  if (workdays) return WEEK.slice(0, 5);
  if (weekend) return WEEK.slice(5);
  const [from, to] = [numberOf(first), numberOf(last)];
  // "Sun-thu" runs over the end of the week.
  return WEEK.filter((each) =>
    from <= to ? each >= from && each <= to : each >= from || each <= to,
  );
}

function numberOf(day: string): number {
  return INITIALS.indexOf(day.slice(0, 2).toLowerCase()) + 1;
}
