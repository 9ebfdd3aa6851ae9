// The page's own words. The referee's messages and prompts come in the game's language already.

import de from "./de.js";
import en from "./en.js";
import fr from "./fr.js";
import nl from "./nl.js";

/** @type {Record<SavedGame["language"], Texts>} */
export const TEXTS = { en, de, fr, nl };
