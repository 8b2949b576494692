// Runs precompile.py in Pyodide, since only the Python that the browser runs can write its bytecode.
// Usage: node precompile.mjs NODE_MODULES FOLDER FUNCTION
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [nodeModules, folder, name] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${nodeModules}/pyodide/pyodide.mjs`));

try {
  // A fixed hash seed gives the same bytes at every build. Tracebacks keep lines, but no columns.
  const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
  const pyodide = await loadPyodide({ env });
  pyodide.mountNodeFS("/job", folder);
  pyodide.mountNodeFS("/pyodide", `${nodeModules}/pyodide`);
  pyodide.runPython(readFileSync(new URL("precompile.py", import.meta.url), "utf8"));
  pyodide.runPython(`${name}()`);
} catch (error) {
  console.error(error.message.trim().split("\n").slice(-4).join("\n"));
  process.exitCode = 1;
}
