// Reads test_build.py's scripts as JSON, and prints what esbuild makes of each.

import { json } from "node:stream/consumers";
import { build } from "esbuild";

async function parsed([name, contents]) {
  const { outputFiles, metafile } = await build({
    stdin: { contents, sourcefile: name },
    format: "esm",
    minifyWhitespace: true,
    legalComments: "none",
    metafile: true,
    write: false,
  });
  const [{ exports }] = Object.values(metafile.outputs);
  return [name, { code: outputFiles[0].text, exports: exports.sort() }];
}

const parseAll = async (scripts) =>
  Object.fromEntries(await Promise.all(Object.entries(scripts).map(parsed)));

console.log(JSON.stringify(await Promise.all((await json(process.stdin)).map(parseAll))));
