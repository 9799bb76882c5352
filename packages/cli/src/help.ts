export const help = `Boils a file or a folder down to the smallest one on which a command fails in the same way.

Usage:
  boildown INPUT... [options] -- COMMAND [ARGUMENT...]
  boildown INPUT... [options] --interesting SCRIPT
  boildown report [DIR...] [--out DIR] [--json]

report shows the causes in the plugin's folder, .boildown, or merges those of several.

INPUT is a file, text or binary, or a folder. It is never changed.
{} stands for the candidate. Without it, a single file is standard input.

The failure (by default: the exit status or signal, and the shape of the error):
  --match REGEX         The output matches this, whatever the exit status. Repeat it for "and"
  --unresolved REGEX    Output that matches marks an invalid candidate. Repeat it for "or"
  --interesting SCRIPT  A C-Reduce or Shrink Ray test, which exits with 0 on the failure
  --timeout TIME        For one run (default: 10 times the latest failing run, plus 1 s).
                        If INPUT itself takes longer, the hang is the failure

The search:
  --format NAME         text, js, jsx, ts, tsx, json, yaml, css, html, xml, markdown, csv,
                        python, c, cpp, rust, go, java or toml (default: detected)
  --grammar GRAMMAR     Its language: a tree-sitter package or .wasm file, an ANTLR .g4 file,
                        or BNF in a .json file
  --algorithm NAME      auto (default), ddmin, hdd, hdd+, hdd*, gtr, gtr* or perses
  -j, --jobs N          Runs at once, each in its own folder (default: 1). The result is the same
  --time-limit TIME     For the whole search
  --max-runs N          For the whole search
  --no-generalize       Do not look for a pattern
  --seed N              For the pattern's samples (default: 0)

Output:
  -o, --out PATH        Always holds the best result so far (default: NAME.reduced.EXT)
  --json                Print the result as JSON
  -h, --help
  -v, --version

TIME is a number of seconds, or has a unit: 500ms, 10s, 5m, 2h.

Examples:
  boildown crash.ts -- npx tsc --noEmit {}
  boildown big.json --out small.json -- python3 import.py
  boildown bug.c --jobs 4 --match 'internal compiler error' -- gcc -O2 -c {}
  boildown src -- npx tsc -p src
  boildown slow.md --timeout 2s -- sh -c 'pandoc {} | wc'
  boildown bug.c --interesting ./test.sh

Exit status:
  0  Reduced                             5    The command does not fail on INPUT
  2  Wrong usage                         6    It fails in the same way on an empty input
  3  A file cannot be read or written    7    The failure does not repeat
  4  The command cannot be started       130  Interrupted
`
