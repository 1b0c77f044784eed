# yaml-language-server: $schema=../schemas/pack.schema.json
description: Programs that show, search and transform text

programs:
  cat|gcat:
    switches: -*
    rules: [{id: cat, effect: info.read, reads: $@, reader: cat, match: cat a.txt, no_match: ls a.txt}]

  head|tail|ghead|gtail:
    values: -n --lines -c --bytes -s --pid
    switches: -*
    rules: [{id: head, effect: info.read, reads: $@, selects: &passes {path: $stdin}, match: tail -n 5 log, no_match: cat log}]

  ? >-
    tac|rev|nl|more|most|bat|batcat|zcat|gzcat|bzcat|xzcat|zstdcat|zless|zmore|od|hexdump|hd|hexyl|strings|fold|fmt|pr|expand|unexpand|column|col|colrm|paste|join|comm|look|tsort|ptx|glow|zipinfo|csvlook|csvcut|csvstat|csvgrep|pv|ts|lolcat
  : values: --line-range --language --style --theme --width
    rules: [{id: show-file, effect: info.read, reads: $@, code: {shell: --pager}, match: nl -ba a.py, no_match: wc a.py}]

  less:
    rules:
      - {id: less, effect: info.read, reads: $@!=+*, writes: -o|-O|--log-file|--LOG-FILE, code: {shell: '$@=/^\+!(.+)/'}, match: less a.txt, no_match: cat a.txt}

  diff|colordiff|sdiff|diff3|delta|difft|zdiff|wdiff:
    values: -x --exclude -I -L --label -W
    switches: -*
    rules:
      - {id: diff, effect: info.read, reads: $@ --from-file|--to-file, traits: {unseen: -q|--brief}, writes: --output, match: diff -u a b, no_match: cmp a b}

  wc|cmp|cksum|sum|md5|md5sum|sha1sum|sha224sum|sha256sum|sha384sum|sha512sum|shasum|b2sum|b3sum:
    switches: -*
    rules: [{id: measure, effect: info.read, loads: $@, traits: [unseen], match: wc -l a.txt, no_match: cat a.txt}]

  tr|envsubst:
    rules: [{id: translate, effect: info.read, selects: *passes, match: tr a-z A-Z, no_match: cat a}]

  cut:
    values: -d --delimiter -f --fields -c --characters -b --bytes
    switches: -*
    rules:
      - {id: cut, effect: info.read, reads: $@, traits: {names-only: '-d|--delimiter== -f|--fields=1'}, match: cut -d= -f1 a.ini, no_match: cat a.ini}

  sort|gsort:
    values: -k --key -t --field-separator -S -T
    switches: -*
    rules:
      - {id: sort, effect: info.read, reads: $@, also: &output [{writes: -o|--output, traits: [replace]}], code: {shell: --compress-program},
         selects: *passes, match: sort -u a, no_match: uniq a}

  uniq:
    values: -f -s -w --skip-fields --skip-chars --check-chars
    switches: -*
    rules: [{id: uniq, effect: info.read, reads: $1, also: &second [{writes: $2, traits: [replace]}], selects: *passes, match: uniq -c a, no_match: sort a}]

  xxd:
    single_dash: true
    values: -l -s -c -g -o -n -len -cols -seek
    rules: [{id: xxd, effect: info.read, reads: $1, also: *second, match: xxd -l 16 a.bin, no_match: od a.bin}]

  base64|base32|basenc|iconv:
    values: -w --wrap -b -f --from-code -t --to-code
    rules: [{id: encode, effect: info.read, reads: $@ -i|--input, also: *output, match: base64 -w0 a.bin, no_match: cat a.bin}]

  dos2unix|unix2dos:
    rules: [{id: line-ends, effect: file.write, targets: {path: $@}, match: dos2unix a.txt, no_match: cat a.txt}]

  grep|egrep|fgrep|ggrep|zgrep|zegrep|bzgrep|xzgrep|pcregrep|ugrep:
    values: >-
      -e --regexp -f --file -m --max-count -A -B -C --after-context --before-context --context -d --directories -D --include --exclude
      --exclude-dir --exclude-from --label --binary-files
    switches: -*
    traits: &hidden
      unseen: -q|--quiet|--silent|-c|--count|-l|--files-with-matches|-L|--files-without-match
      names-only: '-o|--only-matching $args=/^\^(\[[\w-]+\]|\[\^=#?\]|\[\^#=\]|\\w|\w|\\?[*+])+=?$/'
    loads: -f|--file
    rules:
      - {id: grep-names, when: -l|--files-with-matches|-L|--files-without-match, unless: -e|--regexp|-f|--file, effect: info.read, reads: $2..,
         selects: {path: $2.. or $stdin or .}, traits: [filtered], match: grep -rl todo src, no_match: grep todo a.py}
      - {id: grep-patterns, when: -e|--regexp|-f|--file, effect: info.read, reads: $@, selects: *passes, reader: grep,
         match: grep -e a -e b c.txt, no_match: grep a c.txt}
      - {id: grep, effect: info.read, reads: $2.., selects: *passes, reader: grep, also: [{when: -r|-R|--recursive $#=1, reads: .}],
         match: grep -rn todo src, no_match: grep -e todo src}

  rg|ag|ack:
    values: >-
      -e --regexp -f --file -m --max-count -A -B -C --after-context --before-context --context -g --glob --iglob -t --type -T --type-not
      --type-add -r --replace -M --max-columns -j --threads -d --max-depth --max-filesize --sort --sortr --color --colors -E --encoding -G
    switches: -*
    traits:
      unseen: -q|--quiet|-c|--count|--count-matches|-l|--files-with-matches|--files-without-match
    also: [{code: {shell: --pre|--hostname-bin|--pager}}]
    rules:
      - {id: rg-files, when: --files|--type-list, effect: file.list, targets: {path: $@ or .}, selects: {path: $@ or .}, traits: [filtered],
         match: rg --files src, no_match: rg todo}
      - {id: rg-names, when: -l|--files-with-matches, unless: -e|--regexp|-f|--file, effect: info.read, reads: $2.. or ., selects: {path: $2.. or .},
         traits: [filtered], match: rg -l todo, no_match: rg todo}
      - {id: rg-patterns, when: -e|--regexp|-f|--file, effect: info.read, reads: $@, selects: *passes, reader: grep, match: rg -e todo src, no_match: rg todo}
      - {id: rg, effect: info.read, reads: $2.., selects: *passes, reader: grep, also: [{when: $#=1, unless: $stdin, reads: .}],
         match: rg -n todo src, no_match: rg --files}

  ast-grep:
    values: -p --pattern -r --rewrite -l --lang
    rules:
      - {id: ast-grep-rewrite, when: -U|--update-all|-i|--interactive, effect: file.write, targets: {path: $@!=run|scan or .},
         match: ast-grep -p a -r b -U, no_match: ast-grep -p a}
      - {id: ast-grep, effect: info.read, reads: $@!=run|scan, match: ast-grep -p a src, no_match: ast-grep -p a -r b -U}

  sed|gsed:
    abbreviations: true
    values: -e --expression -f --file -l --line-length
    switches: -i? -I? --in-place -*
    rules:
      - {id: sed, reader: sed, traits: {names-only: '$args=/^s(.)=\.[*+]\$?\1[^&\\]*$/'}, match: sed -n 5p a.py, no_match: awk 1 a.py}

  awk|gawk|mawk|nawk:
    ordered: true
    values: -F --field-separator -v --assign -f --file -e --source -i --include
    switches: -*
    rules:
      - {id: awk, reader: awk, traits: {names-only: '-F== $1=/^[^{]*\{\s*print\s+\$1\s*(\"[^\"]*\"\s*)?\}$/'}, match: "awk '{print $1}' a", no_match: sed 1d a}

  sd:
    values: -f --flags -n
    switches: -*
    dry_run: -p|--preview
    rules: [{id: sd, effect: info.read, writes: $3.., match: sd old new a.txt, no_match: sd -p old new a.txt}]

  jq|gojq|jaq:
    values: --arg:2 --argjson:2 --slurpfile:2 --rawfile:2 --indent -L
    switches: -*
    rules:
      - {id: jq, effect: info.read, reads: $2.. --slurpfile|--rawfile=*.*, unless: --args|--jsonargs, traits: {names-only: $1=keys|keys?|length},
         match: jq .name package.json, no_match: jq -n --args . a}
      - {id: jq-arguments, effect: info.read, match: jq -n --args . a, no_match: jq . a.json}

  yq|xq|tomlq|dasel|fx|mlr|xsv|qsv:
    values: -o --output-format -p --input-format -I --indent --arg:2
    rules:
      - {id: yq-edit, when: -i|--inplace|--in-place, effect: file.write, targets: {path: $-1}, match: yq -i '.a = 1' a.yaml, no_match: yq .a a.yaml}
      - {id: yq, effect: info.read, reads: $2.. or $1=*.y*ml|*.json, match: yq .a a.yaml, no_match: yq -i '.a = 1' a.yaml}

  xmllint:
    values: --xpath --schema --encode
    rules: [{id: xmllint, effect: info.read, reads: $@, also: *output, match: xmllint --format a.xml, no_match: cat a.xml}]

  pdftotext|pdfinfo:
    single_dash: true
    values: -f -l -enc
    rules: [{id: pdf-text, effect: info.read, reads: $1, also: *second, match: pdftotext a.pdf -, no_match: cat a.pdf}]

  vi|vim|nvim|view|ex|ed|nano|emacs|pico|micro|hx:
    rules:
      - {id: editor-script, when: [-c|--cmd|-S|--eval|--batch, $@=+*, $stdin], values: -c --cmd -S --eval, effect: unknown, writes: $@!=+*,
         match: vim -c wq a.txt, no_match: vim a.txt}
      - {id: editor, effect: file.write, targets: {path: $@}, reads: $@, match: nano a.txt, no_match: vim -c wq a.txt}
