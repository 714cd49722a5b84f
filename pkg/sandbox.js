// The sandbox, for a site that has copied only this folder. The full build starts it by itself.

import { instantiate } from "./engine.js";

await instantiate("full");
