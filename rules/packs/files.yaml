# yaml-language-server: $schema=../schemas/pack.schema.json
description: Files and folders, find, and archives

programs:
  ls|gls|dir|vdir|exa|eza|lsd:
    values: --ignore --hide --sort --time-style --level --ignore-glob
    switches: -*
    rules: [{id: ls, effect: file.list, targets: {path: $@ or .}, selects: {path: '$@=/[*?]/'}, match: ls -la src, no_match: cat a}]

  tree:
    values: -L -I -P --charset --filelimit
    rules: [{id: tree, effect: file.list, targets: {path: $@ or .}, writes: -o, match: tree -L 2, no_match: ls}]

  stat|gstat|du|dust|file|namei|lsattr|getfacl|getfattr|locate|mlocate|plocate:
    values: -f --format --printf -d --max-depth --exclude
    switches: -f
    rules: [{id: file-facts, effect: file.list, targets: {path: '$@!=*%* or .'}, match: du -sh src, no_match: cat a}]

  find|gfind|bfs:
    switches: -*
    help: false
    rules: [{id: find, reader: find, match: find . -name '*.py', no_match: fd py}]

  fd|fdfind:
    values: -e --extension -t --type -E --exclude -d --max-depth -S --size --changed-within --changed-before -j
    rules: [{id: fd, reader: fd, run: -x|--exec|-X|--exec-batch.., match: fd -e py -x wc, no_match: find .}]

  rm|grm|unlink|srm|rimraf|del-cli:
    switches: -*
    abbreviations: true
    rules: [{id: rm, effect: file.delete, targets: {path: $@}, traits: {recursive: -r|-R|--recursive}, match: rm -rf build, no_match: rmdir build}]

  shred|wipe:
    values: -n --iterations -s --size --random-source
    rules: [{id: shred, effect: file.delete, targets: {path: $@}, traits: [enters], match: shred -u notes.txt, no_match: rm notes.txt}]

  trash|trash-put|trash-cli:
    rules: [{id: trash, effect: file.delete, targets: {path: $@}, traits: [recursive, moved], match: trash old, no_match: rm old}]

  rmdir:
    rules: [{id: rmdir, effect: file.delete, targets: {path: $@}, traits: [recoverable], match: rmdir empty, no_match: rm -r empty}]

  mkdir|mkdirp:
    values: -m --mode
    switches: -*
    rules: [{id: mkdir, effect: file.write, targets: {path: $@}, traits: [folder], match: mkdir -p a/b, no_match: touch a}]

  touch|mkfifo:
    values: -d --date -r --reference -t
    switches: -*
    rules: [{id: touch, effect: file.write, targets: {path: $@}, traits: [append], match: touch a, no_match: mkdir a}]

  cp|gcp:
    abbreviations: true
    values: -t --target-directory -S --suffix --no-preserve --sparse
    switches: -*
    rules: [{id: cp, reader: copy, match: cp -r a b, no_match: mv a b}]

  install|ginstall:
    values: -t --target-directory -m --mode -o --owner -g --group -S --suffix
    rules:
      - {id: install-folder, when: -d|--directory, effect: file.write, targets: {path: $@}, traits: [folder], match: install -d bin, no_match: install a b}
      - {id: install-file, reader: copy, match: install -m 755 a bin/a, no_match: install -d bin}

  mv|gmv:
    abbreviations: true
    values: -t --target-directory -S --suffix
    switches: -*
    rules: [{id: mv, reader: move, match: mv a b, no_match: cp a b}]

  ln|link:
    values: -t --target-directory -S --suffix
    switches: -*
    rules: [{id: ln, reader: link, match: ln -s a b, no_match: cp a b}]

  rename:
    dry_run: -n|--no-act|--nono
    rules: [{id: rename, effect: file.delete, targets: {path: $2..}, traits: [moved], match: rename s/a/b/ a.txt, no_match: rename -n s/a/b/ a.txt}]

  tee|sponge:
    switches: -*
    rules:
      - {id: tee-append, when: -a|--append, effect: file.write, targets: {path: $@}, traits: [append], content: $stdin, reader: tee,
         match: tee -a log, no_match: tee log}
      - {id: tee, effect: file.write, targets: {path: $@}, traits: [replace], content: $stdin, reader: tee, match: tee log, no_match: tee -a log}

  truncate|fallocate:
    values: -s --size -r --reference -l --length -o --offset
    rules: [{id: truncate, effect: file.write, targets: {path: $@}, traits: [replace], match: truncate -s 0 log, no_match: touch log}]

  dd|gdd|dcfldd:
    rules:
      - {id: dd, effect: file.write, targets: {path: '$@=/^of=(.+)/'}, traits: [replace], reads: '$@=/^if=(.+)/', match: dd if=a of=b, no_match: cp a b}

  chmod|gchmod:
    abbreviations: true
    values: --reference
    switches: -*
    rules:
      - id: chmod
        effect: file.permit
        targets: {path: '$@!=/^([0-7]{1,5}|[ugoa]*[-+=][-+=,rwxXstugoa]*)$/'}
        traits:
          recursive: -R|--recursive
          public: '$1=/^[0-7]{2,4}[2367]$|(^|,)[ug]{0,2}[oa][ugoa]{0,3}[+=][rxXst]{0,5}w/'
        match: chmod +x run.sh
        no_match: chown app run.sh

  chown|chgrp|chflags|chattr:
    switches: -*
    abbreviations: true
    rules:
      - {id: chown-like, when: [--reference, $#=1], values: --reference, effect: file.permit, targets: {path: $@}, traits: &deep {recursive: -R|--recursive},
         match: chown --reference a b, no_match: chown app b}
      - {id: chown, effect: file.permit, targets: {path: $2..}, traits: *deep, match: chown -R app data, no_match: chmod 600 data}

  setfacl:
    values: -m --modify -x --remove -M -X --set
    rules: [{id: setfacl, effect: file.permit, targets: {path: $@}, traits: {recursive: -R|--recursive}, match: 'setfacl -m u:app:r a', no_match: getfacl a}]

  patch:
    values: -p --strip -F -r -B -z -i --input
    chdir: -d|--directory
    dry_run: --dry-run|--check
    rules:
      - {id: patch-file, when: $1, effect: file.write, targets: {path: -o|--output or $1}, match: patch a.py fix.diff, no_match: patch -p1 -i fix.diff}
      - {id: patch, effect: file.write, targets: {path: .}, reader: patch, match: patch -p1 -i fix.diff, no_match: patch --dry-run -i fix.diff}

  apply_patch|applypatch:
    rules: [{id: apply-patch, code: {patch: $1 or $stdin}, match: apply_patch '*** Begin Patch', no_match: patch a b}]

  split|csplit:
    values: -a -b -C -l -n -f
    rules: [{id: split, effect: file.write, targets: {path: x}, reads: $1, code: {shell: --filter}, match: split -l 10 a, no_match: cat a}]

  tar|gtar|bsdtar:
    abbreviations: true
    values: -f --file -C --directory -X --exclude-from --exclude -T --files-from -b -H --format --strip-components --transform --owner --group --mtime --mode
    also:
      - code: {shell: '--to-command|--rsh-command|-F|--info-script --checkpoint-action=/^exec=(.+)/'}
      - code: {shell: '-I|--use-compress-program!=/^(zstd|pigz|xz|gzip|bzip2|pbzip2|lz4)( -\w+)*$/'}
    rules:
      - {id: tar-letters, when: '$1=/^[A-Za-z]{1,12}$/', unless: -c|-x|-t|-r|-u|-d|-A|--create|--extract|--get|--list|--append|--update|--delete|--diff|--compare|--concatenate,
         reader: tar-letters, match: tar czf a.tgz src, no_match: tar -czf a.tgz src}
      - {id: tar-list, when: -t|--list|-d|--diff|--compare, effect: file.list, targets: {path: -f|--file}, match: tar -tf a.tar, no_match: tar -xf a.tar}
      - {id: tar-show, when: -x|--extract|--get -O|--to-stdout, effect: file.read, targets: {path: -f|--file $@}, match: tar -xOf a.tar b, no_match: tar -xf a.tar}
      - {id: tar-extract, when: -x|--extract|--get, effect: file.write, targets: {path: -C|--directory or .}, loads: -f|--file,
         reader: unpack, traits: {append: -k|--keep-old-files|--skip-old-files|--backup},
         match: tar -xf a.tar -C out, no_match: tar -tf a.tar}
      - id: tar-create
        also:
          - {chdir: -C|--directory, reads: $@, traits: [recursive]}
          - {writes: -f|--file, traits: {replace: -c|--create}}
          - {when: --remove-files, chdir: -C|--directory, effect: file.delete, targets: {path: $@}, traits: [recursive]}
        match: tar -czf a.tgz src
        no_match: tar -xf a.tar

  zip:
    values: -x... -i... -P -b
    rules:
      - {id: zip, effect: file.write, targets: {path: $1}, reads: $2.., also: [{when: -m|--move, effect: file.delete, targets: {path: $2..}}],
         match: zip -r a.zip src, no_match: unzip a.zip}

  unzip:
    values: -x... -P
    rules:
      - {id: unzip-list, when: -l|-v|-t|-Z|-z, effect: file.list, targets: {path: $1}, match: unzip -l a.zip, no_match: unzip a.zip}
      - {id: unzip-show, when: -p|-c, effect: file.read, targets: {path: $@}, match: unzip -p a.zip b, no_match: unzip a.zip}
      - {id: unzip, effect: file.write, targets: {path: -d or .}, loads: $1, reader: unpack, traits: {append: -n},
         match: unzip a.zip -d out, no_match: unzip -l a.zip}

  7z|7za|7zz|7zr|unrar|rar:
    rules:
      - {id: 7z-list, command: l|t|i|h|v|b, effect: file.list, targets: {path: $1 or .}, match: 7z l a.7z, no_match: 7z x a.7z}
      - {id: 7z-extract, command: x|e, effect: file.write, targets: {path: -o or .}, traits: {fills: [-y, $args=-aoa]},
         match: 7z x a.7z -oout, no_match: 7z l a.7z}
      - {id: 7z-add, command: a|u|d|rn, effect: file.write, targets: {path: $1}, reads: $2..,
         also: [{when: $args=-sdel, effect: file.delete, targets: {path: $2..}}], match: 7z a a.7z src, no_match: 7z l a.7z}

  gzip|gunzip|pigz|bzip2|bunzip2|xz|unxz|lzma|zstd|unzstd|lz4|brotli|compress|uncompress:
    values: -S --suffix -T --threads
    rules:
      - {id: compress-list, when: -l|--list|-t|--test, effect: file.list, targets: {path: $@}, match: gzip -l a.gz, no_match: gzip a}
      - {id: compress-stream, when: [-c|--stdout|--to-stdout, $#=0], effect: info.read, reads: $@, match: gzip -c a, no_match: gzip a}
      - {id: compress, effect: file.write, targets: {path: -o or $@}, match: gzip a, no_match: gzip -c a,
         also: [{when: -f|--force, writes: '-o or $@=/^(.+)\.(?:gz|bz2|xz|lzma|zst|lz4|br|Z)$/', traits: [replace]}]}

  fdupes|jdupes:
    rules:
      - {id: duplicates-delete, when: -d|--delete, effect: file.delete, targets: {path: $@}, traits: [filtered, recursive],
         match: fdupes -rdN photos, no_match: fdupes -r photos}
      - {id: duplicates-list, unless: -L|--link-hard|-l|--link-soft, effect: file.list, targets: {path: $@},
         match: fdupes -r photos, no_match: fdupes -rd photos}
