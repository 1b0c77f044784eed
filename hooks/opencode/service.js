// remit's plugin for opencode. `remit init` writes this file and `remit uninstall` removes it, so edits don't last.
// It holds no policy: it passes opencode's events to remit's service, and does what the answers say.
// Version 1 of opencode calls `server`, and version 2 `setup`.

import { spawn } from "node:child_process";
import { existsSync, statSync } from "node:fs";
import { connect } from "node:net";
import { homedir } from "node:os";

const APPROVE_PROMPTS = false;
const MANAGED_LAUNCHER = null;

const SOCKET_MS = 8000;
const HOOK_MS = 20000;
const MODEL_MS = 30000;
const QUICKEST_PERSON_MS = 1000;
const LONGEST_SOCKET_PATH = 103; // bytes, on macOS
const MOST_CONSULTATIONS = 8;
const CREDENTIAL = /(KEY|TOKEN|SECRET|PASSWORD|_PASS|_PWD)$/; // any other variable can say where a call lands
const CANNOT_RUN = { systemMessage: "remit could not run. `remit doctor` says why." };
const GRILL = {
  description: "Have the agent say what it understood, for your approval",
  template:
    "Give me an Understanding Report on the task below, or on the task in hand if there is nothing below.\n\n" +
    "$ARGUMENTS",
};
const INTENT_CONTEXT = {
  description: "Show what the user has asked for and forbidden in this session, in their own words.",
  args: { format: { type: "string", enum: ["summary", "raw"], description: "raw leaves out the version lines" } },
};

const home = () => process.env.HOME || homedir();
const launcher = () => MANAGED_LAUNCHER ?? `${home()}/.local/share/remit/hook.sh`;

// The way to the service

async function send(payload) {
  try {
    const text = JSON.stringify(payload);
    return JSON.parse((await throughSocket(text).catch(() => throughHook(text))) || "{}");
  } catch {
    return CANNOT_RUN;
  }
}

// The request is laid out in remit's service/protocol.py.
function throughSocket(text) {
  return new Promise((resolve, reject) => {
    const base = process.env.XDG_STATE_HOME?.startsWith("/") ? process.env.XDG_STATE_HOME : `${home()}/.local/state`;
    const folder = statSync(`${base}/remit`);
    const path = `${base}/remit/service.sock`;
    if (folder.uid !== process.getuid() || folder.mode & 0o077) throw new Error("others could have put a socket there");
    if (Buffer.byteLength(path) > LONGEST_SOCKET_PATH) throw new Error("only the hook can name it, from inside");
    const variables = Object.entries(process.env).filter(([name]) => !CREDENTIAL.test(name));
    const header = ["opencode", "-", process.pid, ...variables.map((pair) => pair.join("="))].join("\0");
    const chunks = [];
    const request = `${header}\0\0${text}`;
    const socket = connect(path, () => socket.write(String(Buffer.byteLength(request)).padStart(12, "0") + request));
    const timer = setTimeout(finish, SOCKET_MS);
    function finish() {
      clearTimeout(timer);
      socket.destroy();
      const answer = Buffer.concat(chunks).toString();
      if (answer.endsWith("\0")) resolve(answer.slice(0, -1));
      else reject(new Error("the service did not answer"));
    }
    socket.on("data", (chunk) => chunks.push(chunk));
    for (const ending of ["end", "close", "error"]) socket.on(ending, finish);
  });
}

// The hook starts the service, or decides without one.
function throughHook(text) {
  return new Promise((resolve, reject) => {
    if (!existsSync(launcher())) return resolve("");
    const child = spawn("/bin/sh", [launcher(), "opencode"], { stdio: ["pipe", "pipe", "ignore"], timeout: HOOK_MS });
    const chunks = [];
    child.stdout.on("data", (chunk) => chunks.push(chunk));
    child.on("error", reject);
    child.on("close", (code) => {
      if (code === 0) resolve(Buffer.concat(chunks).toString());
      else reject(new Error("the hook did not answer"));
    });
    child.stdin.on("error", () => {}); // its exit status tells
    child.stdin.end(text);
  });
}

// What both versions share

function report(name, id, known, cwd, fields) {
  const { XDG_CONFIG_HOME, XDG_DATA_HOME, OPENCODE_DB } = process.env;
  return send({
    hook_event_name: name,
    session_id: id,
    parent_id: known.parent,
    message_id: known.prompt,
    agent: known.agent,
    cwd,
    variables: { XDG_CONFIG_HOME, XDG_DATA_HOME, OPENCODE_DB },
    ...fields,
  });
}

// The answer about a call, once opencode's own model has been asked all that the service wants to know.
async function ruling(tell, consult) {
  const consulted = {};
  let answer = await tell(consulted);
  for (let round = 1; answer.consult; round++) {
    consulted[answer.consult.prompt] = round <= MOST_CONSULTATIONS ? await consult(answer.consult) : null;
    answer = await tell(consulted);
  }
  return answer;
}

function inTime(asked) {
  let timer;
  const late = new Promise((_, reject) => {
    timer = setTimeout(() => reject(new DOMException("the model was late", "TimeoutError")), MODEL_MS);
  });
  return Promise.race([asked, late]).finally(() => clearTimeout(timer));
}

async function quietly(act) {
  try {
    return await act();
  } catch {
    return undefined;
  }
}
