# yaml-language-server: $schema=../schemas/pack.schema.json
description: Pickers, the desktop, browsers, and media and document tools

programs:
  fzf|sk|peco|fzy:
    values: -q --query -f --filter -d --delimiter --header --prompt
    rules:
      - id: picker
        effect: info.read
        code:
          shell: >-
            --preview --info-command
            --bind=/(?:execute|become|reload|transform|preview)[\w-]{0,30}(?::(.+)|\((.{1,999})\)|\[(.{1,999})\])/
        writes: --history
        also: [{when: --listen-unsafe, effect: access.widen}]
        match: fzf --preview 'cat {}'
        no_match: fzf --help

  open|xdg-open|wslview|gnome-open:
    values: -a -b
    rules:
      - {id: open-page, when: '$@=http://*|https://*', effect: web.read, targets: {host: $@},
         match: 'open https://example.com', no_match: open a.pdf}
      - {id: open-program, when: ['$@=*.command|*.sh|*.pkg|*.scpt|*.workflow|*.terminal|*.desktop|*:*', -a=Terminal|iTerm*],
         effect: unknown, targets: {resource: $@}, match: open setup.command, no_match: open a.pdf}
      - {id: open-file, effect: task.run, loads: $@, match: open -a Preview a.pdf, no_match: open setup.command}

  code|code-insiders|codium|cursor|windsurf|zed|subl|idea:
    rules:
      - {id: editor-install, when: --install-extension, effect: software.install, targets: {package: --install-extension},
         match: code --install-extension a.b, no_match: code .}
      - {id: editor-uninstall, when: --uninstall-extension, effect: software.remove, targets: {package: --uninstall-extension},
         match: code --uninstall-extension a.b, no_match: code .}
      - {id: editor-tunnel, command: tunnel, effect: access.widen, match: code tunnel, no_match: code .}
      - {id: editor-open, effect: info.read, match: code --list-extensions, no_match: code tunnel}

  pbcopy|pbpaste|xclip|xsel|wl-copy|wl-paste|clip|say|espeak|afplay|paplay|aplay|notify-send|terminal-notifier|figlet|cowsay|gum:
    rules: [{id: desktop-output, effect: info.read, match: notify-send Done, no_match: say --help}]

  chrome|chromium|chromium-browser|google-chrome|google-chrome-stable|firefox|msedge:
    switches: --screenshot --print-to-pdf
    rules:
      - {id: browser-open, effect: web.read, targets: {host: '$@=*:*'}, writes: --screenshot|--print-to-pdf,
         match: 'chromium --headless https://example.com', no_match: chromium --version}

  agent-browser|playwright-cli:
    values: --session -s --profile
    rules:
      - {id: browser-visit, command: open|goto|navigate, effect: web.read, targets: {host: '$1=*:*'},
         match: 'agent-browser open https://example.com', no_match: agent-browser click a}
      - {id: browser-look,
         command: snapshot|screenshot|get|is|wait|console|errors|scroll*|back|forward|reload|close|tab*|hover|set|resize|pdf,
         effect: info.read, match: agent-browser snapshot -i, no_match: agent-browser fill a b}

  otool|ldd|nm|objdump|readelf|size|c++filt|addr2line|symbols|atos|dwarfdump:
    rules: [{id: binary-look, effect: info.read, match: nm -g a.out, no_match: strip a.out}]

  ffprobe|mediainfo|identify|soxi|pdffonts|chafa|imgcat:
    rules: [{id: media-look, effect: info.read, match: ffprobe a.mp4, no_match: ffmpeg -i a.mp4 b.mp4}]

  ffmpeg|convert|magick|sox|rsvg-convert|cwebp|dwebp|gifski|pdftoppm|pdfunite|qpdf|wkhtmltopdf|weasyprint|screencapture|scrot|tesseract:
    single_dash: true
    values: -i -f -vf -af -filter_complex -c -c:* -b:* -r -ss -t -to -map -loglevel -v -frames:v -resize -quality
    help: [-h|-help|-version, $1=identify]
    rules:
      - {id: media-convert, effect: task.run, writes: '-o|--output or $-1=/^[^:]*\.\w{2,5}$/',
         match: ffmpeg -i a.mp4 b.gif, no_match: ffmpeg -version}

  mogrify|optipng|oxipng|pngquant|jpegoptim|gifsicle:
    single_dash: true
    rules:
      - {id: media-rewrite, effect: task.run, writes: '-o|--output or $@=/\.[a-zA-Z]{3,4}$/',
         match: optipng a.png, no_match: optipng --help}

  sips|exiftool:
    single_dash: true
    values: -g --getProperty
    rules:
      - {id: image-change,
         when: [-s|-z|-Z|-r|-c|-p|-f|-d|--set*|--resample*|--rotate|--crop*|--flip|--delete*|-overwrite_original, '$args=/^-[\w:*]+[+-]?=/'],
         effect: task.run, writes: -o|--out or $-1, match: sips -Z 800 a.png, no_match: sips -g all a.png}
      - {id: image-look, effect: info.read, match: exiftool a.jpg, no_match: exiftool -all= a.jpg}

  pandoc|asciidoctor|typst|pdflatex|xelatex|lualatex|latexmk|tectonic|bibtex|biber|dot|d2|plantuml|gnuplot|soffice|libreoffice|inkscape|markitdown|marp|msgfmt|xgettext:
    rules: [{id: document-build, effect: task.run, writes: -o|--output, match: pandoc a.md -o a.pdf, no_match: pandoc --version}]
