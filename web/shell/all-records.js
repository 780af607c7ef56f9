/** Every kind of stored record, so that any page can export or import them all. */
import "./settings.js";
