// Real failures of pinned programs. `test` is a shell script that exits with 0 on the failure.
// $P is the folder of programs, and paths of inputs start there.
const GCC_TESTS = 'gcc-12.2.0/gcc/testsuite'
const PYTHON_TESTS = 'python-3.12.1/lib/python3.12'
const python = (code) => `PYTHONPATH=$P/root/usr/lib/python3/dist-packages /usr/bin/python3 -S -c '${code}'`
const says = (command, text) => `{ ${command}; } 2>&1 | grep -qF "${text}"`

export const cases = [
  {
    id: 'gcc-fold-convert',
    program: 'GCC 11.3',
    inputs: [`${GCC_TESTS}/gcc.c-torture/compile/pr10153-2.c`],
    test: says('gcc-11 -w -O2 -S -o /dev/null pr10153-2.c', 'internal compiler error: in fold_convert_loc'),
  },
  {
    id: 'go-recursive-type',
    program: 'Go 1.19.8',
    inputs: ['go122/go/test/fixedbugs/issue56103.go'],
    test: says(
      '/usr/lib/go-1.19/pkg/tool/linux_amd64/compile -p p -o p.o issue56103.go',
      'internal compiler error: invalid recursive type',
    ),
  },
  {
    id: 'go-live-at-entry',
    program: 'Go 1.18.5',
    inputs: ['a.go', 'b.go'].map((name) => `go122/go/test/fixedbugs/issue52590.dir/${name}`),
    test: `compile=$P/go118/go/pkg/tool/linux_amd64/compile; mkdir -p test
${says('$compile -p test/a -o test/a.o a.go && $compile -p b -D test -I . -o b.o b.go', 'Value live at entry')}`,
  },
  {
    id: 'g++-unify',
    program: 'GCC 11.3',
    inputs: [`${GCC_TESTS}/g++.dg/cpp2a/nontype-class51.C`],
    test: says('g++-11 -w -std=c++20 -fsyntax-only nontype-class51.C', 'internal compiler error: in unify'),
  },
  {
    id: 'wave-extensible',
    program: "Python 3.11's wave",
    isBinary: true,
    inputs: [`${PYTHON_TESTS}/test/audiodata/pluck-pcm24-ext.wav`],
    test: says(python('import wave; wave.open("pluck-pcm24-ext.wav")'), 'unknown format: 65534'),
  },
  {
    id: 'astor-positional-only',
    program: 'astor 0.8.1',
    inputs: [`${PYTHON_TESTS}/test/test_inspect/inspect_fodder.py`],
    test: says(
      python(
        'import ast, astor; compile(astor.to_source(ast.parse(open("inspect_fodder.py").read(), "in")), "out", "exec", ast.PyCF_ONLY_AST)',
      ),
      'non-default argument follows',
    ).replace('grep -qF', `grep -A9 'File "out"' | grep -qF`),
  },
  {
    id: 'pngjs-palette',
    program: 'pngjs 7.0.0',
    isBinary: true,
    inputs: ['/usr/share/go-1.19/src/image/png/testdata/invalid-palette.png'],
    test: says(
      `NODE_PATH=$P/node_modules node -e 'require("pngjs").PNG.sync.read(fs.readFileSync("invalid-palette.png"))'`,
      'not in palette',
    ).replace('grep -qF', `grep '^Error' | grep -qF`),
  },
  {
    id: 'toml-five-quotes',
    program: 'toml 0.10.2',
    inputs: [`${PYTHON_TESTS}/test/test_tomllib/data/valid/five-quotes.toml`],
    test: says(
      python(
        'import tomllib, toml; text = open("five-quotes.toml").read(); tomllib.loads(text); toml.loads(text)',
      ),
      'TomlDecodeError: Unterminated string found',
    ),
  },
  {
    id: 'g++-consteval',
    program: 'GCC 11.3',
    inputs: [`${GCC_TESTS}/g++.dg/cpp2a/consteval20.C`],
    test: says(
      'g++-11 -w -std=c++20 -fsyntax-only consteval20.C',
      'internal compiler error: in cp_genericize_r',
    ),
  },
  {
    id: 'rustc-serialize',
    program: 'rustc 1.95.0',
    inputs: ['lib', 'base64', 'collection_impls', 'hex', 'json', 'serialize'].map(
      (name) => `root/usr/share/cargo/registry/rustc-serialize-0.3.24/src/${name}.rs`,
    ),
    // No other error may come before it.
    test: `"$P/rustc" --emit=metadata --crate-type=lib --cap-lints allow lib.rs 2>&1 | head -n 1 | grep -qF 'error[E0310]'`,
  },
  // The code was not tuned on the rest.
  {
    id: 'go-method-call',
    program: 'Go 1.19.8',
    inputs: ['go122/go/test/fixedbugs/issue57309.go'],
    test: says(
      '/usr/lib/go-1.19/pkg/tool/linux_amd64/compile -p p -o p.o issue57309.go',
      'internal compiler error: order.stmt CALLMETH',
    ),
  },
  {
    id: 'g++-thunk',
    program: 'GCC 11.3',
    inputs: [`${GCC_TESTS}/g++.dg/cpp2a/constexpr-virtual20.C`],
    test: says(
      'g++-11 -w -std=c++20 -fsyntax-only constexpr-virtual20.C',
      'internal compiler error: in cxx_eval_thunk_call',
    ),
  },
]
