// `npm start`: builds Myosu and the site, then serves it. Arguments go to `myosu serve`.

import { buildMyosu, run } from "./tools.mjs";

const { binary } = buildMyosu(["--release"]);
run([binary, "build"]);
run([binary, "serve", ...process.argv.slice(2)]);
