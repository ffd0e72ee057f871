/** The English words for which another language may write 0, 1, 2 and so on. */
const SPELLED = [
  'zero no none',
  'one once first single a an another january',
  'two twice second both double doubled pair half halved february',
  'three third march',
  'four fourth quarter april',
  'five fifth may',
  'six sixth june',
  'seven seventh july',
  'eight eighth august',
  'nine ninth september',
  'ten tenth october',
  'eleven november',
  'twelve dozen december',
].map((words) => words.split(' '));

/** In every script, the ten digits stand in a row from zero. */
function westernDigit(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let value = 0;
  while (value < 9 && /\p{Nd}/u.test(String.fromCodePoint(code - value - 1))) value++;
  return String(value);
}

/** Whatever separates its thousands or its decimals. A sign counts only where it starts a word. */
function numbersIn(text: string): string[] {
  const digits = text.replace(/(?![0-9])\p{Nd}/gu, westernDigit);
  const joined = digits.replace(/(?<=\d)[.,'’\u00a0\u202f](?=\d{3}(?!\d))/g, '');
  const signed = joined.replace(/[−–]/g, '-').match(/((?<=^|[\s(])-)?\d+/g);
  return signed ?? [];
}

function without(numbers: readonly string[], others: readonly string[]): string[] {
  const left = [...others];
  return numbers.filter((number) => {
    const at = left.indexOf(number);
    if (at >= 0) left.splice(at, 1);
    return at < 0;
  });
}

/**
 * The numbers that only the translation has, and those that only the English has. In a message,
 * each branch repeats its numbers, so how `often` one stands does not count.
 */
export function numberFaults(english: string, text: string, often = true) {
  const [wanted = [], found = []] = [english, text]
    .map(numbersIn)
    .map((numbers) => (often ? numbers : [...new Set(numbers)]));
  const [lost, extra] = [without(wanted, found), without(found, wanted)];
  const words = english.toLowerCase().match(/[a-z]+/g) ?? [];
  const spelled = words.map((word) => String(SPELLED.findIndex((each) => each.includes(word))));
  // A new number may stand for an English word such as "two", unless a number was also lost.
  const unexplained = without(
    extra,
    spelled.filter((number) => number !== '-1'),
  );
  return { wrong: lost.length ? extra : unexplained, lost };
}
