import { english } from "./en";
import rules from "./en/rules.json";

// Imported for this effect, so that the guide's text travels with its code and no table waits for it.
Object.assign(english, rules);
