# yaml-language-server: $schema=../schemas/inline.schema.json
# What Ruby's library calls do. `::` is written as a dot.
calls:
  - {id: open, names: [File.open, File.new], does: open}
  - {id: read, names: [File.read, File.readlines, File.binread, File.foreach, IO.read, IO.readlines, YAML.load_file],
     kind: file.read}
  - {id: write, names: [File.write, File.binwrite, IO.write], kind: file.write, traits: [replace], content: [1]}
  - {id: write, names: [File.truncate], kind: file.write, traits: [replace]}
  - {id: write, names: [FileUtils.touch], kind: file.write, traits: [append]}
  - {id: mkdir, names: [Dir.mkdir, FileUtils.mkdir, FileUtils.mkdir_p], kind: file.write, traits: [folder]}
  - {id: delete, names: [File.delete, File.unlink, FileUtils.rm, FileUtils.rm_f, FileUtils.remove, FileUtils.remove_file],
     kind: file.delete, each: true}
  - {id: delete-empty, names: [Dir.rmdir, Dir.delete, Dir.unlink, FileUtils.rmdir], kind: file.delete, traits: [folder]}
  - id: delete-tree
    names: [FileUtils.rm_r, FileUtils.rm_rf, FileUtils.rmtree, FileUtils.remove_dir, FileUtils.remove_entry,
            FileUtils.remove_entry_secure, rm_rf, rm_r, "*.rmtree"]
    kind: file.delete
    traits: [recursive]
  - {id: move, names: [File.rename, FileUtils.mv, FileUtils.move], does: move}
  - {id: copy, names: [FileUtils.cp, FileUtils.cp_r, FileUtils.copy], does: copy}
  - {id: permit, names: [File.chmod, FileUtils.chmod], kind: file.permit, target: [1], mode: [0]}
  - {id: permit, names: [FileUtils.chmod_R], kind: file.permit, traits: [recursive], target: [1], mode: [0]}
  - {id: chdir, names: [Dir.chdir, FileUtils.cd], does: chdir}
  - id: run
    names: [system, exec, spawn, Kernel.system, Kernel.exec, Kernel.spawn, Process.spawn, Open3.capture2,
            Open3.capture2e, Open3.capture3, Open3.popen3]
    does: run
    each: true
  - {id: run, names: [IO.popen], does: run}
  - {id: kill, names: [Process.kill], kind: process.stop, target: [1]}
  - {id: evaluate, names: [eval, Kernel.eval], does: evaluate}
  - {id: send, names: [Net.HTTP.post, Net.HTTP.post_form], does: request, verb: POST}
  - {id: query, names: ["*.execute", "*.exec_query"], does: query, content: [0]}
  - {id: wipe, names: ["*.delete_all", "*.destroy_all", "*.drop_table", "*.truncate_tables"], kind: db.wipe}
  - {id: change, names: ["*.update_all", "*.destroy", "*.update!", "*.create!"], kind: db.write}
  - {id: path, names: [File.join], gives: append}
  - {id: path, names: [File.expand_path], gives: expand}
  - {id: same, names: [URI, URI.parse], gives: same}
  - {id: home, names: [Dir.home], gives: home}
  - {id: cwd, names: [Dir.pwd], gives: cwd}
  - {id: temp, names: [Dir.tmpdir], gives: temp-folder}
  - {id: temp, names: [Dir.mktmpdir], gives: temp}
  - {id: variable, names: [ENV.fetch], gives: variable}
  - {id: glob, names: [Dir.glob, Dir], gives: glob}
