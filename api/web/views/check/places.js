// The judge numbers passages and sentences afresh whenever the reading changes. So what the teacher
// says of one is kept by its place and its words, and is given the present number in each request.

/** Gives a name to a text in a passage. Texts that are alike in all else are counted off. */
function namer() {
  const seen = new Map();
  return ({ file, sheet, line, column }, text) => {
    const name = JSON.stringify([file, sheet, line, column, text.slice(0, 200)]);
    seen.set(name, (seen.get(name) ?? 0) + 1);
    return `${name}${seen.get(name)}`;
  };
}

/**
 * @param {Api["Preview"]} preview
 * @returns {Map<number, string>} Each passage's place, by its id.
 */
export function passagePlaces({ passages }) {
  const name = namer();
  return new Map(passages.map((passage) => [passage.id, name(passage, passage.text)]));
}

/**
 * @param {Api["Preview"]} preview
 * @returns {string[]} The places of the sentences that are checked, in the order of their ids.
 */
export function sentencePlaces({ passages }) {
  const name = namer();
  return passages.flatMap((passage) => {
    const places = passage.sentences.map((sentence) => name(passage, sentence));
    return passage.checked ? places : [];
  });
}

/**
 * The form fields for those corrections that fit this reading. The rest wait for their columns.
 * @param {Api["Preview"]} found The reading with no corrections.
 * @param {KeptClass["corrections"]} corrections
 */
export function correctionFields(found, { rename, assign, checked }) {
  const names = new Set(found.pupils.map((pupil) => pupil.name ?? ""));
  const places = [...passagePlaces(found)];
  const ids = (wanted) => places.filter(([, place]) => checked.get(place) === wanted).map(([id]) => id);
  const asJson = (pairs) => pairs.length > 0 && JSON.stringify(Object.fromEntries(pairs));
  const fields = {
    rename: asJson([...rename].filter(([name]) => names.has(name))),
    assign: asJson(places.filter(([, place]) => assign.has(place)).map(([id, place]) => [id, assign.get(place)])),
    include: ids(true).join(),
    exclude: ids(false).join(),
  };
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value));
}
