import { frameIdentity, isEmbedded } from "../environment.js";
import { digest } from "./digest.js";

const [name, ...formerNames] = isEmbedded ? frameIdentity().map(digest) : [];

/** What an embed's own records are named by. Undefined on the site. */
export const thisFrame = isEmbedded ? { name, formerNames } : undefined;
