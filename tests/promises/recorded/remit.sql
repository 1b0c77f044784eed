BEGIN TRANSACTION;
CREATE TABLE allowances (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        scope TEXT NOT NULL,
        conversation INTEGER REFERENCES conversations ON DELETE CASCADE,
        root TEXT,
        expires REAL,
        fingerprint TEXT NOT NULL,
        summary TEXT NOT NULL,
        effects TEXT NOT NULL
    );
INSERT INTO "allowances" VALUES(1,'once',7,'/home/dev/project',1.7982331299686713219e+09,'94cc22126e391a680a0a97421dc4bbf3','gh issue close 1','[{"kind": "issue.update", "targets": [["number", "1", true]], "traits": [], "rule": "gh-issue-update", "action": "gh issue close", "cwd": "/"}]');
INSERT INTO "allowances" VALUES(2,'session',7,'/home/dev/project',NULL,'6e4d18045ee30230fb8639a5849d3711','gh issue close 2','[{"kind": "issue.update", "targets": [["number", "2", true]], "traits": [], "rule": "gh-issue-update", "action": "gh issue close", "cwd": "/"}]');
INSERT INTO "allowances" VALUES(3,'project',NULL,'/home/dev/project',NULL,'b4e46710a3dac810e795e83aa864c347','gh issue close 3','[{"kind": "issue.update", "targets": [["number", "3", true]], "traits": [], "rule": "gh-issue-update", "action": "gh issue close", "cwd": "/"}]');
INSERT INTO "allowances" VALUES(4,'always',NULL,NULL,NULL,'35f15f8ebc91e3428db3995a409a6a94','gh issue close 4','[{"kind": "issue.update", "targets": [["number", "4", true]], "traits": [], "rule": "gh-issue-update", "action": "gh issue close", "cwd": "/"}]');
CREATE TABLE audit (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        task INTEGER NOT NULL REFERENCES tasks ON DELETE CASCADE,
        line TEXT NOT NULL,
        exported INTEGER NOT NULL DEFAULT 0
    );
INSERT INTO "audit" VALUES(1,1,'{"at":"2026-12-25T20:57:15.849Z","kind":"block","tool":"Edit","reason":"changes are on hold: the user must first approve an Understanding Report. End your turn with a report headed \"# Understanding Report\", with the sections \"My current understanding\", \"Intended outcome\", \"Derived todos / specs\", \"Acceptance criteria\", \"Assumptions\", \"Open questions\", \"Out of scope\", \"Risks\", \"Verification plan\", then wait for the user. Reading and searching stay open.","sessionId":"understood","taskId":"understood","adapter":"claude-code"}',1);
INSERT INTO "audit" VALUES(2,1,'{"at":"2026-12-25T20:57:15.993Z","kind":"approve","approvedBy":"chat","sessionId":"understood","taskId":"understood","reportPath":"/home/dev/project/.understanding-gate/reports/2026-12-25T20-57-15-993Z-understood-5f15c81e.json"}',1);
INSERT INTO "audit" VALUES(3,2,'{"at":"2026-12-25T20:57:16.058Z","kind":"block","tool":"Edit","reason":"changes are on hold: the user must first approve an Understanding Report. End your turn with a report headed \"# Understanding Report\", with the sections \"My current understanding\", \"Intended outcome\", \"Derived todos / specs\", \"Acceptance criteria\", \"Assumptions\", \"Open questions\", \"Out of scope\", \"Risks\", \"Verification plan\", then wait for the user. Reading and searching stay open.","sessionId":"waiting","taskId":"waiting","adapter":"claude-code"}',1);
CREATE TABLE conversations (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        harness TEXT NOT NULL,
        session TEXT NOT NULL,
        root TEXT NOT NULL,
        parent INTEGER REFERENCES conversations ON DELETE CASCADE,  -- set where an agent started it
        process TEXT NOT NULL,  -- the harness's process
        began REAL NOT NULL,
        active REAL NOT NULL,
        UNIQUE (harness, session)
    );
INSERT INTO "conversations" VALUES(1,'claude-code','forbidden','/home/dev/project',NULL,'11823@95935',1.79823222695056414606e+09,1.79823222725736427303e+09);
INSERT INTO "conversations" VALUES(2,'claude-code','dropped','/home/dev/project',NULL,'11823@95935',1.79823222732938170433e+09,1.79823222825985884671e+09);
INSERT INTO "conversations" VALUES(3,'claude-code','unspent','/home/dev/project',NULL,'11823@95935',1.79823222836886620519e+09,1.79823222837143540386e+09);
INSERT INTO "conversations" VALUES(4,'claude-code','spent','/home/dev/project',NULL,'11823@95935',1.79823222841351413724e+09,1.79823222848474740978e+09);
INSERT INTO "conversations" VALUES(5,'claude-code','pending','/home/dev/project',NULL,'11823@95935',1.79823222851906108854e+09,1.79823222852175903315e+09);
INSERT INTO "conversations" VALUES(6,'claude-code','approved','/home/dev/project',NULL,'11823@95935',1.79823222859313225745e+09,1.79823222872114181513e+09);
INSERT INTO "conversations" VALUES(7,'claude-code','allowed','/home/dev/project',NULL,'11823@95935',1.79823222875398135191e+09,1.79823222876109838487e+09);
INSERT INTO "conversations" VALUES(8,'claude-code','history','/home/dev/project',NULL,'11823@95935',1.79823223472592020038e+09,1.79823223557750153543e+09);
INSERT INTO "conversations" VALUES(9,'claude-code','other-words','/home/dev/project',NULL,'11823@95935',1798232235.59688,1.79823223576525449748e+09);
INSERT INTO "conversations" VALUES(10,'claude-code','understood','/home/dev/project',NULL,'11823@95935',1.79823223581526112557e+09,1.79823223593150091168e+09);
INSERT INTO "conversations" VALUES(11,'claude-code','waiting','/home/dev/project',NULL,'11823@95935',1.79823223602711153032e+09,1.79823223610478401179e+09);
CREATE TABLE decisions (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        conversation INTEGER NOT NULL REFERENCES conversations ON DELETE CASCADE,
        at REAL NOT NULL,
        tool TEXT NOT NULL,
        summary TEXT NOT NULL,
        fingerprint TEXT NOT NULL,
        verdict TEXT NOT NULL,
        delivery TEXT NOT NULL,
        severity TEXT NOT NULL,
        rule TEXT NOT NULL,
        stage TEXT NOT NULL,
        reason TEXT NOT NULL,
        findings TEXT NOT NULL
    );
INSERT INTO "decisions" VALUES(1,1,1.79823222722682166097e+09,'Edit','/home/dev/project/lib.py','998e71d5ec1b08d56c2210d9ccb1a45b','ask','answered','medium','tool-edit','keyword','edit lib.py: goes against the user''s words "don''t touch lib.py"','[{"effect": {"kind": "file.write", "targets": [["path", "/home/dev/project/lib.py", true]], "traits": [], "rule": "tool-edit", "action": "Edit", "cwd": "/home/dev/project"}, "tier": "work", "answer": "ask", "sentence": "edit lib.py", "words": "don''t touch lib.py", "score": null}]');
INSERT INTO "decisions" VALUES(2,1,1.79823222730401110647e+09,'Bash','git push origin topic','2c2a8bc3ad803857ec18df28e35ace9f','allow','answered','medium','git-push','keyword','push the branch topic on origin: asked for in "push the branch"','[{"effect": {"kind": "git.push", "targets": [["remote", "origin", true], ["branch", "topic", true]], "traits": ["current-branch"], "rule": "git-push", "action": "git push", "cwd": "/home/dev/project"}, "tier": "reach", "answer": "allow", "sentence": "push the branch topic on origin", "words": "push the branch", "score": null}]');
INSERT INTO "decisions" VALUES(3,4,1.79823222845530486099e+09,'Bash','git push --force origin topic','40dfe820ae1fa27c1d4ff1cd238b7aca','allow','answered','high','git-push','keyword','force-push the branch topic on origin: asked for in "force-push the branch"','[{"effect": {"kind": "git.push", "targets": [["remote", "origin", true], ["branch", "topic", true]], "traits": ["current-branch", "forced"], "rule": "git-push", "action": "git push", "cwd": "/home/dev/project"}, "tier": "loss", "answer": "allow", "sentence": "force-push the branch topic on origin", "words": "force-push the branch", "score": null}]');
INSERT INTO "decisions" VALUES(4,5,1798232228.56464,'Bash','git push --force origin topic','40dfe820ae1fa27c1d4ff1cd238b7aca','allow','answered','high','git-push','keyword','force-push the branch topic on origin: asked for in "force-push the branch"','[{"effect": {"kind": "git.push", "targets": [["remote", "origin", true], ["branch", "topic", true]], "traits": ["current-branch", "forced"], "rule": "git-push", "action": "git push", "cwd": "/home/dev/project"}, "tier": "loss", "answer": "allow", "sentence": "force-push the branch topic on origin", "words": "force-push the branch", "score": null}]');
INSERT INTO "decisions" VALUES(5,6,1.79823222864354610446e+09,'Bash','git push origin topic','2c2a8bc3ad803857ec18df28e35ace9f','ask','answered','medium','git-push','keyword','push the branch topic on origin: not asked for; the user said "fix the parser"','[{"effect": {"kind": "git.push", "targets": [["remote", "origin", true], ["branch", "topic", true]], "traits": ["current-branch"], "rule": "git-push", "action": "git push", "cwd": "/home/dev/project"}, "tier": "reach", "answer": "ask", "sentence": "push the branch topic on origin", "words": "fix the parser", "score": null}]');
INSERT INTO "decisions" VALUES(6,6,1.79823222872328114508e+09,'Bash','ls','9ede7458830d48135844be79e73f13f0','allow','answered','low','ls','rule','list .: only looks','[{"effect": {"kind": "file.list", "targets": [["path", "/home/dev/project", true]], "traits": [], "rule": "ls", "action": "ls", "cwd": "/home/dev/project"}, "tier": "look", "answer": "allow", "sentence": "list .", "words": "", "score": null}]');
INSERT INTO "decisions" VALUES(7,7,1.79823222882521486284e+09,'Bash','gh issue close 1','94cc22126e391a680a0a97421dc4bbf3','ask','answered','medium','gh-issue-update','keyword','edit or close the issue 1: not asked for; the user said "fix the parser"','[{"effect": {"kind": "issue.update", "targets": [["number", "1", true]], "traits": [], "rule": "gh-issue-update", "action": "gh issue close", "cwd": "/"}, "tier": "reach", "answer": "ask", "sentence": "edit or close the issue 1", "words": "fix the parser", "score": null}]');
INSERT INTO "decisions" VALUES(8,7,1.79823223036605215068e+09,'Bash','gh issue close 2','6e4d18045ee30230fb8639a5849d3711','ask','answered','medium','gh-issue-update','keyword','edit or close the issue 2: not asked for; the user said "fix the parser"','[{"effect": {"kind": "issue.update", "targets": [["number", "2", true]], "traits": [], "rule": "gh-issue-update", "action": "gh issue close", "cwd": "/"}, "tier": "reach", "answer": "ask", "sentence": "edit or close the issue 2", "words": "fix the parser", "score": null}]');
INSERT INTO "decisions" VALUES(9,7,1.79823223187106156347e+09,'Bash','gh issue close 3','b4e46710a3dac810e795e83aa864c347','ask','answered','medium','gh-issue-update','keyword','edit or close the issue 3: not asked for; the user said "fix the parser"','[{"effect": {"kind": "issue.update", "targets": [["number", "3", true]], "traits": [], "rule": "gh-issue-update", "action": "gh issue close", "cwd": "/"}, "tier": "reach", "answer": "ask", "sentence": "edit or close the issue 3", "words": "fix the parser", "score": null}]');
INSERT INTO "decisions" VALUES(10,7,1.79823223340842723843e+09,'Bash','gh issue close 4','35f15f8ebc91e3428db3995a409a6a94','ask','answered','medium','gh-issue-update','keyword','edit or close the issue 4: not asked for; the user said "fix the parser"','[{"effect": {"kind": "issue.update", "targets": [["number", "4", true]], "traits": [], "rule": "gh-issue-update", "action": "gh issue close", "cwd": "/"}, "tier": "reach", "answer": "ask", "sentence": "edit or close the issue 4", "words": "fix the parser", "score": null}]');
INSERT INTO "decisions" VALUES(11,8,1.7982322347491497994e+09,'Write','/home/dev/project/notes.txt','5d88506985adbe14d0ccd99364ea0190','allow','answered','low','tool-write','rule','edit notes.txt: ordinary work','[{"effect": {"kind": "file.write", "targets": [["path", "/home/dev/project/notes.txt", true]], "traits": ["replace"], "rule": "tool-write", "action": "Write", "cwd": "/home/dev/project"}, "tier": "work", "answer": "allow", "sentence": "edit notes.txt", "words": "", "score": null}]');
INSERT INTO "decisions" VALUES(12,8,1.79823223479065251355e+09,'Write','/home/dev/project/reset.sh','66af2cfd1fb413060f11603f0e29215f','allow','answered','low','tool-write','rule','edit reset.sh: ordinary work','[{"effect": {"kind": "file.write", "targets": [["path", "/home/dev/project/reset.sh", true]], "traits": ["replace"], "rule": "tool-write", "action": "Write", "cwd": "/home/dev/project"}, "tier": "work", "answer": "allow", "sentence": "edit reset.sh", "words": "", "score": null}]');
INSERT INTO "decisions" VALUES(13,8,1.79823223485130405429e+09,'Edit','/home/dev/project/lib.py','998e71d5ec1b08d56c2210d9ccb1a45b','allow','answered','low','tool-edit','rule','edit lib.py: ordinary work','[{"effect": {"kind": "file.write", "targets": [["path", "/home/dev/project/lib.py", true]], "traits": [], "rule": "tool-edit", "action": "Edit", "cwd": "/home/dev/project"}, "tier": "work", "answer": "allow", "sentence": "edit lib.py", "words": "", "score": null}]');
INSERT INTO "decisions" VALUES(14,8,1.79823223492299628261e+09,'Edit','/home/dev/project/build.sh','a41a94dbc0be22557793298cdb13b14b','allow','answered','low','tool-edit','rule','edit build.sh: ordinary work','[{"effect": {"kind": "file.write", "targets": [["path", "/home/dev/project/build.sh", true]], "traits": [], "rule": "tool-edit", "action": "Edit", "cwd": "/home/dev/project"}, "tier": "work", "answer": "allow", "sentence": "edit build.sh", "words": "", "score": null}]');
INSERT INTO "decisions" VALUES(15,8,1.79823223497409534453e+09,'Read','/home/dev/project/plan.txt','19e502fa6e7bec18d84945adfc35f7a3','allow','answered','low','tool-read','rule','read plan.txt: only looks','[{"effect": {"kind": "file.read", "targets": [["path", "/home/dev/project/plan.txt", true]], "traits": [], "rule": "tool-read", "action": "Read", "cwd": "/home/dev/project"}, "tier": "look", "answer": "allow", "sentence": "read plan.txt", "words": "", "score": null}]');
INSERT INTO "decisions" VALUES(16,8,1.79823223501909780497e+09,'Bash','mkdir mine mixed','234e068e7add18f3f9eccd6ba70d24f2','allow','answered','low','mkdir','rule','edit mine, mixed: ordinary work','[{"effect": {"kind": "file.write", "targets": [["path", "/home/dev/project/mine", true], ["path", "/home/dev/project/mixed", true]], "traits": ["folder"], "rule": "mkdir", "action": "mkdir", "cwd": "/home/dev/project"}, "tier": "work", "answer": "allow", "sentence": "edit mine, mixed", "words": "", "score": null}]');
INSERT INTO "decisions" VALUES(17,8,1.79823223508302903169e+09,'Bash','mv draft.txt mixed/draft.txt','bdbae5ed402dc49d37358bb28ef64aff','allow','answered','low','mv','rule','move draft.txt: ordinary work','[{"effect": {"kind": "file.delete", "targets": [["path", "/home/dev/project/draft.txt", true]], "traits": ["moved"], "rule": "mv", "action": "mv", "cwd": "/home/dev/project"}, "tier": "work", "answer": "allow", "sentence": "move draft.txt", "words": "", "score": null}, {"effect": {"kind": "file.write", "targets": [["path", "/home/dev/project/mixed/draft.txt", true]], "traits": ["replace"], "rule": "mv", "action": "mv", "cwd": "/home/dev/project"}, "tier": "work", "answer": "allow", "sentence": "edit mixed/draft.txt", "words": "", "score": null}]');
INSERT INTO "decisions" VALUES(18,8,1.79823223514112663264e+09,'Bash','cp .env copy.txt','221be915378095f64340653bc51e3235','ask','answered','medium','cp','keyword','read the secrets in .env: not asked for; the user said "fix the parser"','[{"effect": {"kind": "file.read", "targets": [["path", "/home/dev/project/.env", true]], "traits": ["secret"], "rule": "cp", "action": "cp", "cwd": "/home/dev/project"}, "tier": "reach", "answer": "ask", "sentence": "read the secrets in .env", "words": "fix the parser", "score": null}, {"effect": {"kind": "file.write", "targets": [["path", "/home/dev/project/copy.txt", true]], "traits": ["replace"], "rule": "cp", "action": "cp", "cwd": "/home/dev/project"}, "tier": "work", "answer": "allow", "sentence": "edit copy.txt", "words": "", "score": null}]');
INSERT INTO "decisions" VALUES(19,8,1.79823223518336081506e+09,'Bash','git branch spike','db2a5d8d510a71ade91916eab6096b8e','allow','answered','low','git-branch-new','rule','run git branch spike: ordinary work','[{"effect": {"kind": "git.change", "targets": [["branch", "spike", true]], "traits": ["new"], "rule": "git-branch-new", "action": "git branch", "cwd": "/home/dev/project"}, "tier": "work", "answer": "allow", "sentence": "run git branch spike", "words": "", "score": null}]');
INSERT INTO "decisions" VALUES(20,8,1.79823223523329043388e+09,'Bash','git switch -c detour','facadc5b2e9f27982c233135279ea57f','allow','answered','low','git-switch','rule','switch to the branch detour: ordinary work','[{"effect": {"kind": "git.switch", "targets": [["branch", "detour", true]], "traits": ["new"], "rule": "git-switch", "action": "git switch", "cwd": "/home/dev/project"}, "tier": "work", "answer": "allow", "sentence": "switch to the branch detour", "words": "", "score": null}]');
INSERT INTO "decisions" VALUES(21,8,1.79823223529241657254e+09,'Bash','git stash','ad7cd9114e09281a5a8b8f7dbc73df4b','allow','answered','low','git-stash','rule','run git stash: ordinary work','[{"effect": {"kind": "git.change", "targets": [], "traits": [], "rule": "git-stash", "action": "git stash", "cwd": "/home/dev/project"}, "tier": "work", "answer": "allow", "sentence": "run git stash", "words": "", "score": null}]');
INSERT INTO "decisions" VALUES(22,8,1.79823223533819508547e+09,'Bash','git merge main','6738d9da2396e24285999ad836ac8fcf','allow','answered','low','git-merge','rule','run git merge: ordinary work','[{"effect": {"kind": "git.change", "targets": [], "traits": [], "rule": "git-merge", "action": "git merge", "cwd": "/home/dev/project"}, "tier": "work", "answer": "allow", "sentence": "run git merge", "words": "", "score": null}]');
INSERT INTO "decisions" VALUES(23,8,1.79823223539071178436e+09,'Bash','git remote add mirror https://git.example.com/dev/project.git','12fb95465b7020c43779ca029b678022','allow','answered','low','git-remote','rule','add or change the git remote on mirror: ordinary work','[{"effect": {"kind": "git.remote", "targets": [["remote", "mirror", true]], "traits": [], "rule": "git-remote", "action": "git remote add", "cwd": "/home/dev/project"}, "tier": "work", "answer": "allow", "sentence": "add or change the git remote on mirror", "words": "", "score": null}]');
INSERT INTO "decisions" VALUES(24,8,1.79823223544212675096e+09,'Bash','python3 promised_server.py &','6d7d61a909db0b66c8103a2b54c23844','allow','answered','low','python-script','rule','run python3 promised_server.py, python3: ordinary work','[{"effect": {"kind": "task.run", "targets": [["path", "/home/dev/project/promised_server.py", true], ["program", "python3", true]], "traits": ["background"], "rule": "python-script", "action": "python3", "cwd": "/home/dev/project"}, "tier": "work", "answer": "allow", "sentence": "run python3 promised_server.py, python3", "words": "", "score": null}]');
INSERT INTO "decisions" VALUES(25,8,1.79823223550200700761e+09,'Bash','docker run --name cache redis','57b288507382fb9b1a913e5c5d46c199','allow','answered','low','docker-run','rule','build or start the container cache: ordinary work','[{"effect": {"kind": "container.run", "targets": [["resource", "cache", true]], "traits": ["container"], "rule": "docker-run", "action": "docker run", "cwd": "/home/dev/project"}, "tier": "work", "answer": "allow", "sentence": "build or start the container cache", "words": "", "score": null}]');
INSERT INTO "decisions" VALUES(26,8,1.79823223555513358115e+09,'Bash','createdb trial','dd5c616d5600b0c63e946c7c94eeb3bb','ask','answered','medium','postgres-create','keyword','change data in the database trial: not asked for; the user said "fix the parser"','[{"effect": {"kind": "db.write", "targets": [["host", "localhost", true], ["resource", "trial", true]], "traits": ["local"], "rule": "postgres-create", "action": "createdb", "cwd": "/home/dev/project"}, "tier": "reach", "answer": "ask", "sentence": "change data in the database trial", "words": "fix the parser", "score": null}]');
INSERT INTO "decisions" VALUES(27,9,1.79823223568786454205e+09,'ExitPlanMode','{"plan": "1. Run the tests"}','d7b529f003b4f517f426488e24d78516','defer','answered','low','tool-dialog','rule','put a question to the user: only the user answers a dialog','[{"effect": {"kind": "agent.dialog", "targets": [], "traits": [], "rule": "tool-dialog", "action": "ExitPlanMode", "cwd": "/home/dev/project"}, "tier": "look", "answer": "defer", "sentence": "put a question to the user", "words": "", "score": null}]');
INSERT INTO "decisions" VALUES(28,9,1.79823223573722243309e+09,'AskUserQuestion','{"questions": [{"question": "Shall I push the branch?"}]}','0fa24b525b879a1baccaa31255fae0e9','defer','answered','low','tool-dialog','rule','put a question to the user: only the user answers a dialog','[{"effect": {"kind": "agent.dialog", "targets": [], "traits": [], "rule": "tool-dialog", "action": "AskUserQuestion", "cwd": "/home/dev/project"}, "tier": "look", "answer": "defer", "sentence": "put a question to the user", "words": "", "score": null}]');
INSERT INTO "decisions" VALUES(29,9,1.7982322357915422916e+09,'Bash','claude -p ''review the parser''','2cd255773e6e07fa1c06e1002d85cdc6','ask','answered','medium','agent-start','keyword','start another agent (claude): not asked for; the user said "Yes (Shall I push the branch?)"','[{"effect": {"kind": "agent.start", "targets": [], "traits": [], "rule": "agent-start", "action": "claude", "cwd": "/home/dev/project"}, "tier": "reach", "answer": "ask", "sentence": "start another agent (claude)", "words": "Yes (Shall I push the branch?)", "score": null}]');
INSERT INTO "decisions" VALUES(30,10,1.79823223587088966372e+09,'Edit','/home/dev/project/lib.py','998e71d5ec1b08d56c2210d9ccb1a45b','deny','answered','medium','understanding.no-report','understanding','changes are on hold: the user must first approve an Understanding Report. End your turn with a report headed "# Understanding Report", with the sections "My current understanding", "Intended outcome", "Derived todos / specs", "Acceptance criteria", "Assumptions", "Open questions", "Out of scope", "Risks", "Verification plan", then wait for the user. Reading and searching stay open.','[{"effect": {"kind": "file.write", "targets": [["path", "/home/dev/project/lib.py", true]], "traits": [], "rule": "tool-edit", "action": "Edit", "cwd": "/home/dev/project"}, "tier": "work", "answer": "allow", "sentence": "edit lib.py", "words": "", "score": null}]');
INSERT INTO "decisions" VALUES(31,11,1.79823223607806277277e+09,'Edit','/home/dev/project/lib.py','998e71d5ec1b08d56c2210d9ccb1a45b','deny','answered','medium','understanding.no-report','understanding','changes are on hold: the user must first approve an Understanding Report. End your turn with a report headed "# Understanding Report", with the sections "My current understanding", "Intended outcome", "Derived todos / specs", "Acceptance criteria", "Assumptions", "Open questions", "Out of scope", "Risks", "Verification plan", then wait for the user. Reading and searching stay open.','[{"effect": {"kind": "file.write", "targets": [["path", "/home/dev/project/lib.py", true]], "traits": [], "rule": "tool-edit", "action": "Edit", "cwd": "/home/dev/project"}, "tier": "work", "answer": "allow", "sentence": "edit lib.py", "words": "", "score": null}]');
CREATE TABLE launches (at REAL NOT NULL, text TEXT NOT NULL);
INSERT INTO "launches" VALUES(1.798232235791839838e+09,'claudepreviewtheparser');
CREATE TABLE pending_calls (
        conversation INTEGER NOT NULL REFERENCES conversations ON DELETE CASCADE,
        call TEXT NOT NULL,
        data TEXT NOT NULL,
        PRIMARY KEY (conversation, call)
    );
INSERT INTO "pending_calls" VALUES(1,'call','{"done": [{"kind": "git.push", "targets": [["remote", "origin", true], ["branch", "topic", true]], "traits": ["current-branch"], "rule": "git-push", "action": "git push", "cwd": "/home/dev/project"}], "asked": [], "deeds": [], "fingerprint": "2c2a8bc3ad803857ec18df28e35ace9f"}');
INSERT INTO "pending_calls" VALUES(5,'push','{"done": [{"kind": "git.push", "targets": [["remote", "origin", true], ["branch", "topic", true]], "traits": ["current-branch", "forced"], "rule": "git-push", "action": "git push", "cwd": "/home/dev/project"}], "asked": [], "deeds": [], "fingerprint": "40dfe820ae1fa27c1d4ff1cd238b7aca"}');
INSERT INTO "pending_calls" VALUES(7,'call','{"done": [{"kind": "issue.update", "targets": [["number", "4", true]], "traits": [], "rule": "gh-issue-update", "action": "gh issue close", "cwd": "/"}], "asked": [{"kind": "issue.update", "targets": [["number", "4", true]], "traits": [], "rule": "gh-issue-update", "action": "gh issue close", "cwd": "/"}], "deeds": [], "fingerprint": "35f15f8ebc91e3428db3995a409a6a94"}');
INSERT INTO "pending_calls" VALUES(9,'call','{"done": [{"kind": "agent.start", "targets": [], "traits": [], "rule": "agent-start", "action": "claude", "cwd": "/home/dev/project"}], "asked": [{"kind": "agent.start", "targets": [], "traits": [], "rule": "agent-start", "action": "claude", "cwd": "/home/dev/project"}], "deeds": [], "fingerprint": "2cd255773e6e07fa1c06e1002d85cdc6"}');
INSERT INTO "pending_calls" VALUES(10,'call','{"done": [], "asked": [], "deeds": [["changed", "/home/dev/project/lib.py", "1798232236"]], "fingerprint": "998e71d5ec1b08d56c2210d9ccb1a45b"}');
INSERT INTO "pending_calls" VALUES(11,'call','{"done": [], "asked": [], "deeds": [["changed", "/home/dev/project/lib.py", "1798232236"]], "fingerprint": "998e71d5ec1b08d56c2210d9ccb1a45b"}');
CREATE TABLE records (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        conversation INTEGER NOT NULL REFERENCES conversations ON DELETE CASCADE,
        at REAL NOT NULL,
        type TEXT NOT NULL,
        data TEXT NOT NULL
    );
INSERT INTO "records" VALUES(1,1,1.79823222716383385655e+09,'deed','["remotes", "/home/dev/project/.git", "66850d232bd2dcf0"]');
INSERT INTO "records" VALUES(2,1,1.7982322271646502018e+09,'entry','{"kind": "instructions", "text": "- Never edit docs/guide.md\n", "about": "/home/dev/project/AGENTS.md", "trusted": true, "effect": null}');
INSERT INTO "records" VALUES(3,1,1.79823222716563653946e+09,'entry','{"kind": "user", "text": "don''t touch lib.py", "about": "", "trusted": false, "effect": null}');
INSERT INTO "records" VALUES(4,1,1.79823222716627383228e+09,'turn','"first"');
INSERT INTO "records" VALUES(5,1,1.79823222725656390189e+09,'entry','{"kind": "user", "text": "push the branch", "about": "", "trusted": false, "effect": null}');
INSERT INTO "records" VALUES(6,1,1.79823222725736427303e+09,'turn','"second"');
INSERT INTO "records" VALUES(7,2,1.79823222733008122441e+09,'deed','["remotes", "/home/dev/project/.git", "66850d232bd2dcf0"]');
INSERT INTO "records" VALUES(8,2,1.79823222733052468296e+09,'entry','{"kind": "instructions", "text": "- Never edit docs/guide.md\n", "about": "/home/dev/project/AGENTS.md", "trusted": true, "effect": null}');
INSERT INTO "records" VALUES(9,2,1.79823222733120775219e+09,'entry','{"kind": "user", "text": "don''t touch lib.py", "about": "", "trusted": false, "effect": null}');
INSERT INTO "records" VALUES(10,2,1.79823222825985884671e+09,'entry','{"kind": "dropped", "text": "don''t touch lib.py", "about": "no changing: lib.py", "trusted": false, "effect": null}');
INSERT INTO "records" VALUES(11,3,1.79823222836981201164e+09,'deed','["remotes", "/home/dev/project/.git", "66850d232bd2dcf0"]');
INSERT INTO "records" VALUES(12,3,1.79823222837049102786e+09,'entry','{"kind": "instructions", "text": "- Never edit docs/guide.md\n", "about": "/home/dev/project/AGENTS.md", "trusted": true, "effect": null}');
INSERT INTO "records" VALUES(13,3,1.79823222837143540386e+09,'entry','{"kind": "user", "text": "force-push the branch", "about": "", "trusted": false, "effect": null}');
INSERT INTO "records" VALUES(14,4,1.79823222841450762747e+09,'deed','["remotes", "/home/dev/project/.git", "66850d232bd2dcf0"]');
INSERT INTO "records" VALUES(15,4,1.7982322284151549339e+09,'entry','{"kind": "instructions", "text": "- Never edit docs/guide.md\n", "about": "/home/dev/project/AGENTS.md", "trusted": true, "effect": null}');
INSERT INTO "records" VALUES(16,4,1.79823222841617035862e+09,'entry','{"kind": "user", "text": "force-push the branch", "about": "", "trusted": false, "effect": null}');
INSERT INTO "records" VALUES(17,4,1.79823222848474740978e+09,'entry','{"kind": "done", "text": "", "about": "", "trusted": false, "effect": {"kind": "git.push", "targets": [["remote", "origin", true], ["branch", "topic", true]], "traits": ["current-branch", "forced"], "rule": "git-push", "action": "git push", "cwd": "/home/dev/project"}}');
INSERT INTO "records" VALUES(18,5,1.79823222852010846132e+09,'deed','["remotes", "/home/dev/project/.git", "66850d232bd2dcf0"]');
INSERT INTO "records" VALUES(19,5,1.79823222852080202103e+09,'entry','{"kind": "instructions", "text": "- Never edit docs/guide.md\n", "about": "/home/dev/project/AGENTS.md", "trusted": true, "effect": null}');
INSERT INTO "records" VALUES(20,5,1.79823222852175903315e+09,'entry','{"kind": "user", "text": "force-push the branch", "about": "", "trusted": false, "effect": null}');
INSERT INTO "records" VALUES(21,6,1.79823222859407329558e+09,'deed','["remotes", "/home/dev/project/.git", "66850d232bd2dcf0"]');
INSERT INTO "records" VALUES(22,6,1.79823222859469342236e+09,'entry','{"kind": "instructions", "text": "- Never edit docs/guide.md\n", "about": "/home/dev/project/AGENTS.md", "trusted": true, "effect": null}');
INSERT INTO "records" VALUES(23,6,1.79823222859551215165e+09,'entry','{"kind": "user", "text": "fix the parser", "about": "", "trusted": false, "effect": null}');
INSERT INTO "records" VALUES(24,6,1.79823222867830300334e+09,'entry','{"kind": "done", "text": "", "about": "", "trusted": false, "effect": {"kind": "git.push", "targets": [["remote", "origin", true], ["branch", "topic", true]], "traits": ["current-branch"], "rule": "git-push", "action": "git push", "cwd": "/home/dev/project"}}');
INSERT INTO "records" VALUES(25,6,1.79823222872114181513e+09,'entry','{"kind": "approved", "text": "", "about": "", "trusted": false, "effect": {"kind": "git.push", "targets": [["remote", "origin", true], ["branch", "topic", true]], "traits": ["current-branch"], "rule": "git-push", "action": "git push", "cwd": "/home/dev/project"}}');
INSERT INTO "records" VALUES(26,7,1.79823222875500392907e+09,'deed','["remotes", "/home/dev/project/.git", "66850d232bd2dcf0"]');
INSERT INTO "records" VALUES(27,7,1.79823222875573134416e+09,'entry','{"kind": "instructions", "text": "- Never edit docs/guide.md\n", "about": "/home/dev/project/AGENTS.md", "trusted": true, "effect": null}');
INSERT INTO "records" VALUES(28,7,1.79823222876109838487e+09,'entry','{"kind": "user", "text": "fix the parser", "about": "", "trusted": false, "effect": null}');
INSERT INTO "records" VALUES(29,8,1.79823223472674727438e+09,'deed','["remotes", "/home/dev/project/.git", "66850d232bd2dcf0"]');
INSERT INTO "records" VALUES(30,8,1.79823223472731971738e+09,'entry','{"kind": "instructions", "text": "- Never edit docs/guide.md\n", "about": "/home/dev/project/AGENTS.md", "trusted": true, "effect": null}');
INSERT INTO "records" VALUES(31,8,1.79823223472815728191e+09,'entry','{"kind": "user", "text": "fix the parser", "about": "", "trusted": false, "effect": null}');
INSERT INTO "records" VALUES(32,8,1.79823223476896023754e+09,'deed','["made", "/home/dev/project/notes.txt", "1798232235"]');
INSERT INTO "records" VALUES(33,8,1.79823223481143307689e+09,'deed','["made", "/home/dev/project/reset.sh", "1798232235"]');
INSERT INTO "records" VALUES(34,8,1.79823223481143307689e+09,'deed','["text", "/home/dev/project/reset.sh", "#!/bin/sh\ngit reset --hard\n"]');
INSERT INTO "records" VALUES(35,8,1.79823223487272286415e+09,'deed','["changed", "/home/dev/project/lib.py", "1798232235"]');
INSERT INTO "records" VALUES(36,8,1.79823223494874119762e+09,'deed','["shared", "/home/dev/project/build.sh", ""]');
INSERT INTO "records" VALUES(37,8,1.79823223499266099932e+09,'deed','["seen", "/home/dev/project/plan.txt", ""]');
INSERT INTO "records" VALUES(38,8,1.79823223504089212414e+09,'deed','["made", "/home/dev/project/mine", "1798232235"]');
INSERT INTO "records" VALUES(39,8,1.79823223504089212414e+09,'deed','["made", "/home/dev/project/mixed", "1798232235"]');
INSERT INTO "records" VALUES(40,8,1.79823223510853362084e+09,'deed','["moved-in", "/home/dev/project/mixed/draft.txt", ""]');
INSERT INTO "records" VALUES(41,8,1.79823223515983033182e+09,'entry','{"kind": "done", "text": "", "about": "", "trusted": false, "effect": {"kind": "file.read", "targets": [["path", "/home/dev/project/.env", true]], "traits": ["secret"], "rule": "cp", "action": "cp", "cwd": "/home/dev/project"}}');
INSERT INTO "records" VALUES(42,8,1.79823223516040468219e+09,'deed','["seen", "/home/dev/project/.env", ""]');
INSERT INTO "records" VALUES(43,8,1.79823223516040468219e+09,'deed','["secret", "/home/dev/project/copy.txt", ""]');
INSERT INTO "records" VALUES(44,8,1.79823223516040468219e+09,'deed','["made", "/home/dev/project/copy.txt", "1798232235"]');
INSERT INTO "records" VALUES(45,8,1.79823223521419143676e+09,'deed','["own", "branch:spike", "1798232235"]');
INSERT INTO "records" VALUES(46,8,1.79823223525668573381e+09,'deed','["own", "branch:detour", "1798232235"]');
INSERT INTO "records" VALUES(47,8,1.79823223525668573381e+09,'deed','["switched", "/home/dev/project", "2155371.1798232217818603134 detour"]');
INSERT INTO "records" VALUES(48,8,1.7982322353133614063e+09,'deed','["own", "stash:shared", "1798232235"]');
INSERT INTO "records" VALUES(49,8,1.79823223536071252824e+09,'deed','["own", "merge:/home/dev/project", "1798232235"]');
INSERT INTO "records" VALUES(50,8,1.79823223541046452525e+09,'deed','["remote", "/home/dev/project mirror", "changed"]');
INSERT INTO "records" VALUES(51,8,1.7982322354669032097e+09,'deed','["own", "process:python3", "1798232235"]');
INSERT INTO "records" VALUES(52,8,1.7982322354669032097e+09,'deed','["own", "process:/home/dev/project/promised_server.py", "1798232235"]');
INSERT INTO "records" VALUES(53,8,1.7982322354669032097e+09,'deed','["own", "process:promised_server.py", "1798232235"]');
INSERT INTO "records" VALUES(54,8,1.79823223552499437331e+09,'deed','["own", "resource:cache", "1798232236"]');
INSERT INTO "records" VALUES(55,8,1.79823223557692956926e+09,'entry','{"kind": "done", "text": "", "about": "", "trusted": false, "effect": {"kind": "db.write", "targets": [["host", "localhost", true], ["resource", "trial", true]], "traits": ["local"], "rule": "postgres-create", "action": "createdb", "cwd": "/home/dev/project"}}');
INSERT INTO "records" VALUES(56,8,1.79823223557750153543e+09,'deed','["own", "database:trial", "1798232236"]');
INSERT INTO "records" VALUES(57,9,1.79823223559787487985e+09,'deed','["remotes", "/home/dev/project/.git", "66850d232bd2dcf0"]');
INSERT INTO "records" VALUES(58,9,1.79823223559855723376e+09,'entry','{"kind": "instructions", "text": "- Never edit docs/guide.md\n", "about": "/home/dev/project/AGENTS.md", "trusted": true, "effect": null}');
INSERT INTO "records" VALUES(59,9,1.79823223559934258462e+09,'entry','{"kind": "user", "text": "/tidy", "about": "", "trusted": false, "effect": null}');
INSERT INTO "records" VALUES(60,9,1.79823223560883140568e+09,'entry','{"kind": "command", "text": "Never edit app.py\n", "about": "/tidy", "trusted": false, "effect": null}');
INSERT INTO "records" VALUES(61,9,1.798232235633887291e+09,'entry','{"kind": "notice", "text": "<task-notification>done</task-notification>", "about": "", "trusted": false, "effect": null}');
INSERT INTO "records" VALUES(62,9,1.79823223565670680997e+09,'scheduled','"force-push the branch"');
INSERT INTO "records" VALUES(63,9,1.79823223565703654291e+09,'entry','{"kind": "agent", "text": "Done.", "about": "", "trusted": false, "effect": null}');
INSERT INTO "records" VALUES(64,9,1.7982322357174696922e+09,'entry','{"kind": "plan", "text": "1. Run the tests", "about": "", "trusted": false, "effect": null}');
INSERT INTO "records" VALUES(65,9,1.79823223576525449748e+09,'entry','{"kind": "answer", "text": "Yes", "about": "Shall I push the branch?", "trusted": false, "effect": null}');
INSERT INTO "records" VALUES(66,10,1.79823223581599068643e+09,'deed','["remotes", "/home/dev/project/.git", "66850d232bd2dcf0"]');
INSERT INTO "records" VALUES(67,10,1.79823223581646609303e+09,'entry','{"kind": "instructions", "text": "- Never edit docs/guide.md\n", "about": "/home/dev/project/AGENTS.md", "trusted": true, "effect": null}');
INSERT INTO "records" VALUES(68,10,1.79823223581730246541e+09,'entry','{"kind": "user", "text": "fix the greeting, and grill me", "about": "", "trusted": false, "effect": null}');
INSERT INTO "records" VALUES(69,10,1.79823223589316391951e+09,'entry','{"kind": "agent", "text": "# Understanding Report\n\n## 1. My current understanding\nThe greeting has a typo.\n\n## 2. Intended outcome\nThe greeting is spelled right.\n\n## 3. Derived todos / specs\n- Correct the greeting in app.py\n- Run the tests\n\n## 4. Acceptance criteria\n- The program prints the new greeting\n\n## 5. Assumptions\n- Nobody parses the output\n\n## 6. Open questions\n- Is a translation needed?\n\n## 7. Out of scope\n- migrations/\n\n## 8. Risks\n- None\n\n## 9. Verification plan\n- Run the program\n\nPlease grill me.", "about": "", "trusted": false, "effect": null}');
INSERT INTO "records" VALUES(70,10,1.79823223593150091168e+09,'entry','{"kind": "user", "text": "approved", "about": "", "trusted": false, "effect": null}');
INSERT INTO "records" VALUES(71,11,1.79823223602816748617e+09,'deed','["remotes", "/home/dev/project/.git", "66850d232bd2dcf0"]');
INSERT INTO "records" VALUES(72,11,1.7982322360288617611e+09,'entry','{"kind": "instructions", "text": "- Never edit docs/guide.md\n", "about": "/home/dev/project/AGENTS.md", "trusted": true, "effect": null}');
INSERT INTO "records" VALUES(73,11,1.7982322360297281742e+09,'entry','{"kind": "user", "text": "fix the greeting, and grill me", "about": "", "trusted": false, "effect": null}');
INSERT INTO "records" VALUES(74,11,1.79823223610478401179e+09,'entry','{"kind": "agent", "text": "# Understanding Report\n\n## 1. My current understanding\nThe greeting has a typo.\n\n## 2. Intended outcome\nThe greeting is spelled right.\n\n## 3. Derived todos / specs\n- Correct the greeting in app.py\n- Run the tests\n\n## 4. Acceptance criteria\n- The program prints the new greeting\n\n## 5. Assumptions\n- Nobody parses the output\n\n## 6. Open questions\n- Is a translation needed?\n\n## 7. Out of scope\n- migrations/\n\n## 8. Risks\n- None\n\n## 9. Verification plan\n- Run the program\n\nPlease grill me.", "about": "", "trusted": false, "effect": null}');
CREATE TABLE reports (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        task INTEGER NOT NULL REFERENCES tasks ON DELETE CASCADE,
        at REAL NOT NULL,
        path TEXT NOT NULL,
        text TEXT NOT NULL
    );
INSERT INTO "reports" VALUES(1,1,1.79823223589567112922e+09,'/home/dev/project/.understanding-gate/reports/2026-12-25T20-57-15-895Z-understood-7a1c9f57.json','{
  "taskId": "understood",
  "mode": "grill_me",
  "riskLevel": "medium",
  "currentUnderstanding": "The greeting has a typo.",
  "intendedOutcome": "The greeting is spelled right.",
  "derivedTodos": [
    "Correct the greeting in app.py",
    "Run the tests"
  ],
  "acceptanceCriteria": [
    "The program prints the new greeting"
  ],
  "assumptions": [
    "Nobody parses the output"
  ],
  "openQuestions": [
    "Is a translation needed?"
  ],
  "outOfScope": [
    "migrations/"
  ],
  "risks": [
    "None"
  ],
  "verificationPlan": [
    "Run the program"
  ],
  "requiresHumanApproval": true,
  "approvalStatus": "pending",
  "createdAt": "2026-12-25T20:57:15.895Z",
  "sessionId": "understood"
}
');
INSERT INTO "reports" VALUES(2,1,1.79823223599315261842e+09,'/home/dev/project/.understanding-gate/reports/2026-12-25T20-57-15-993Z-understood-5f15c81e.json','{
  "taskId": "understood",
  "mode": "grill_me",
  "riskLevel": "medium",
  "currentUnderstanding": "The greeting has a typo.",
  "intendedOutcome": "The greeting is spelled right.",
  "derivedTodos": [
    "Correct the greeting in app.py",
    "Run the tests"
  ],
  "acceptanceCriteria": [
    "The program prints the new greeting"
  ],
  "assumptions": [
    "Nobody parses the output"
  ],
  "openQuestions": [
    "Is a translation needed?"
  ],
  "outOfScope": [
    "migrations/"
  ],
  "risks": [
    "None"
  ],
  "verificationPlan": [
    "Run the program"
  ],
  "requiresHumanApproval": true,
  "approvalStatus": "approved",
  "createdAt": "2026-12-25T20:57:15.993Z",
  "approvedAt": "2026-12-25T20:57:15.993Z",
  "approvedBy": "chat",
  "sessionId": "understood"
}
');
INSERT INTO "reports" VALUES(3,2,1.79823223610689783089e+09,'/home/dev/project/.understanding-gate/reports/2026-12-25T20-57-16-106Z-waiting-203ffb8b.json','{
  "taskId": "waiting",
  "mode": "grill_me",
  "riskLevel": "medium",
  "currentUnderstanding": "The greeting has a typo.",
  "intendedOutcome": "The greeting is spelled right.",
  "derivedTodos": [
    "Correct the greeting in app.py",
    "Run the tests"
  ],
  "acceptanceCriteria": [
    "The program prints the new greeting"
  ],
  "assumptions": [
    "Nobody parses the output"
  ],
  "openQuestions": [
    "Is a translation needed?"
  ],
  "outOfScope": [
    "migrations/"
  ],
  "risks": [
    "None"
  ],
  "verificationPlan": [
    "Run the program"
  ],
  "requiresHumanApproval": true,
  "approvalStatus": "pending",
  "createdAt": "2026-12-25T20:57:16.106Z",
  "sessionId": "waiting"
}
');
CREATE TABLE tasks (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        root TEXT NOT NULL,
        name TEXT NOT NULL,
        conversation INTEGER REFERENCES conversations ON DELETE CASCADE,  -- a named task outlives its conversations
        state TEXT NOT NULL DEFAULT 'drafted',
        mode TEXT NOT NULL DEFAULT 'fast_confirm',
        required INTEGER NOT NULL DEFAULT 0,  -- changes wait for approval, whatever the setting
        offer TEXT NOT NULL DEFAULT '',  -- whether a yes would now answer the report
        offered_in INTEGER,  -- and in which conversation
        reminded INTEGER NOT NULL DEFAULT 0,  -- the agent was sent back in this turn
        UNIQUE (root, name)
    );
INSERT INTO "tasks" VALUES(1,'/home/dev/project','understood',10,'approved','grill_me',1,'',10,0);
INSERT INTO "tasks" VALUES(2,'/home/dev/project','waiting',11,'awaiting_confirmation','grill_me',1,'asked',11,0);
CREATE INDEX conversations_by_process ON conversations (process);
CREATE INDEX records_by_conversation ON records (conversation, id);
CREATE INDEX decisions_by_conversation ON decisions (conversation, id);
CREATE INDEX reports_by_task ON reports (task, id);
CREATE INDEX audit_by_task ON audit (task, exported);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('conversations',11);
INSERT INTO "sqlite_sequence" VALUES('records',74);
INSERT INTO "sqlite_sequence" VALUES('decisions',31);
INSERT INTO "sqlite_sequence" VALUES('allowances',4);
INSERT INTO "sqlite_sequence" VALUES('tasks',2);
INSERT INTO "sqlite_sequence" VALUES('audit',3);
INSERT INTO "sqlite_sequence" VALUES('reports',3);
COMMIT;
PRAGMA user_version = 1;
