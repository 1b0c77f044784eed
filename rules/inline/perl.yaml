# yaml-language-server: $schema=../schemas/inline.schema.json
# What Perl's library calls do. `::` and `->` are written as a dot.
calls:
  - {id: open, names: [open], does: open}
  - {id: write, names: [truncate], kind: file.write, traits: [replace]}
  - {id: mkdir, names: [mkdir, make_path, mkpath], kind: file.write, traits: [folder]}
  - {id: delete, names: [unlink, CORE.unlink], kind: file.delete, each: true}
  - {id: delete-empty, names: [rmdir], kind: file.delete, traits: [folder]}
  - {id: delete-tree, names: [rmtree, remove_tree, File.Path.rmtree, File.Path.remove_tree], kind: file.delete,
     traits: [recursive], each: true}
  - {id: move, names: [rename, File.Copy.move], does: move}
  - {id: copy, names: [File.Copy.copy], does: copy}
  - {id: permit, names: [chmod], kind: file.permit, target: [1], mode: [0]}
  - {id: chdir, names: [chdir], does: chdir}
  - {id: run, names: [system, exec, readpipe, CORE.system], does: run, each: true}
  - {id: kill, names: [kill], kind: process.stop, target: [1]}
  - {id: glob, names: [glob], gives: glob}
