/** Every kind of stored record, so that any page can export or import them all. */
import "../play/records.js";
import "../solver/records.js";
import "../trail/records.js";
import "./settings.js";
