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

// Version 1

// opencode's client reports a failure in two ways.
async function data(request) {
  const response = await request;
  if (response.error || response.data === undefined) throw new Error(JSON.stringify(response.error ?? "no data"));
  return response.data;
}

// One hidden conversation, in which opencode's own model answers the service's questions.
class Sidecar {
  #client;
  #queue = Promise.resolve();
  #id;
  #ids = new Set(); // a lost one can still have events on their way

  constructor(client) {
    this.#client = client;
  }

  is(sessionID) {
    return this.#ids.has(sessionID);
  }

  // null where the model gave no answer.
  ask(consultation, parentID) {
    const attempt = () => this.#ask(consultation, parentID);
    this.#queue = this.#queue.then(attempt).catch(async (error) => {
      await this.close();
      return error.name === "TimeoutError" ? null : attempt().catch(() => null); // it may have been lost
    });
    return this.#queue;
  }

  async close() {
    const id = this.#id;
    this.#id = undefined;
    if (!id) return;
    await quietly(() => this.#client.session.abort({ path: { id } }));
    await quietly(() => this.#client.session.delete({ path: { id } }));
  }

  async #ask({ prompt, model }, parentID) {
    // A child is in no list of sessions, and `opencode --continue` passes it over.
    this.#id ??= (await data(this.#client.session.create({ body: { title: Sidecar.TITLE, parentID } }))).id;
    this.#ids.add(this.#id);
    const body = { ...(model && { model }), tools: { "*": false }, parts: [{ type: "text", text: prompt }] };
    const { parts } = await inTime(data(this.#client.session.prompt({ path: { id: this.#id }, body })));
    return parts.flatMap((part) => (part.type === "text" ? [part.text] : [])).join("\n") || null;
  }

  static TITLE = "[remit] validator sidecar";
}

export const Remit = async ({ client, directory }) => {
  // With a copy for the user and one in the project, each event must still be told once.
  const loaded = (globalThis[Symbol.for("remit.loaded")] ??= new WeakSet());
  if (!existsSync(launcher()) || loaded.has(client)) return {};
  loaded.add(client);

  const sidecar = new Sidecar(client);
  const sessions = new Map();
  const allowed = new Set();
  let mcpServers = [];
  let told = Promise.resolve(); // opencode does not wait for `event`, so what follows one waits here

  function session(id) {
    if (!sessions.has(id)) sessions.set(id, {});
    return sessions.get(id);
  }

  async function tell(name, id, fields = {}) {
    const known = session(id);
    known.parent ??= await quietly(async () => (await data(client.session.get({ path: { id } }))).parentID ?? "");
    const answer = await report(name, id, known, directory, fields);
    for (const { event, ...extra } of answer.log ?? []) {
      log(/error|mismatch/.test(event) ? "warn" : "info", event, extra);
    }
    if (answer.systemMessage) {
      const body = { message: answer.systemMessage, variant: "info", duration: 10000 };
      quietly(() => client.tui.showToast({ body }));
      if (answer === CANNOT_RUN) log("error", answer.systemMessage); // other notices can quote the user
    }
    return answer;
  }

  function log(level, message, extra) {
    quietly(() => client.app.log({ body: { service: "remit", level, message, extra } }));
  }

  function callFields({ tool, callID }, args) {
    return { tool_name: tool, tool_input: args ?? {}, tool_use_id: callID, mcp_servers: mcpServers };
  }

  async function turnEnded(id, messageID) {
    const known = session(id);
    const fields = { stop_hook_active: known.retry !== undefined };
    try {
      const { info, parts } = await data(client.session.message({ path: { id, messageID } }));
      fields.parts = parts.filter((part) => part.type === "text");
      if (info.error) fields.stop_hook_active = true; // a turn that the user broke off must stay ended
    } catch (error) {
      fields.transport_error = `message ${messageID} could not be fetched: ${error.message}`;
    }
    const { retry } = await tell("Stop", id, fields);
    if (!retry) return;
    known.retry = retry;
    const body = { agent: known.agent, model: known.model, parts: [{ type: "text", text: retry, synthetic: true }] };
    quietly(() => client.session.promptAsync({ path: { id }, body }));
  }

  function onEvent({ type, properties }) {
    const { info, sessionID } = properties;
    const later = (act) => (told = told.then(() => quietly(act)));
    if (info?.title === Sidecar.TITLE || sidecar.is(sessionID)) return;
    if (type === "session.created") {
      session(info.id).parent = info.parentID ?? "";
      later(() => tell("SessionStart", info.id));
    } else if (type === "session.deleted") {
      session(info.id).parent = info.parentID ?? "";
      later(() => tell("SessionDeleted", info.id).then(() => sessions.delete(info.id)));
    } else if (type === "message.updated" && info.role === "assistant" && !info.summary) {
      const known = session(info.sessionID);
      if (info.id !== known.ended) known.answer = info.id;
    } else if (type === "session.idle" && sessions.get(sessionID)?.answer) {
      const known = session(sessionID);
      const ended = (known.ended = known.answer);
      known.answer = undefined;
      later(() => turnEnded(sessionID, ended));
    } else if (type === "permission.asked" && allowed.has(`${sessionID} ${properties.tool?.callID}`)) {
      const path = { id: sessionID, permissionID: properties.id };
      quietly(() => client.postSessionIdPermissionsPermissionId({ path, body: { response: "once" } }));
    }
  }

  return {
    config: async (config) => {
      mcpServers = Object.keys(config.mcp ?? {});
      config.command = { grill: GRILL, ...config.command };
    },

    event: async ({ event }) => quietly(() => onEvent(event)),

    "command.execute.before": async ({ sessionID, command, arguments: words }) => {
      session(sessionID).typed = { command, arguments: words };
    },

    "chat.message": async ({ sessionID }, { message, parts }) => {
      const known = session(sessionID);
      if (sidecar.is(sessionID) || (known.retry && parts[0]?.text === known.retry && parts[0].synthetic)) return;
      const { typed } = known;
      await told;
      Object.assign(known, { prompt: message.id, agent: message.agent, model: message.model });
      known.typed = known.retry = undefined;
      const texts = parts.filter((part) => part.type === "text" && !part.synthetic);
      const { context } = await tell("UserPromptSubmit", sessionID, { parts: texts, ...typed });
      if (!context) return;
      const id = `${parts.at(-1)?.id ?? `prt_${message.id}`}remit`; // parts are kept in the order of their ids
      parts.push({ id, sessionID, messageID: message.id, type: "text", text: context, synthetic: true });
    },

    "tool.execute.before": async (call, { args }) => {
      if (sidecar.is(call.sessionID)) throw new Error("remit's judge may use no tool.");
      await told;
      const answer = await ruling(
        (consulted) => tell("PreToolUse", call.sessionID, { ...callFields(call, args), consulted }),
        (consultation) => sidecar.ask(consultation, call.sessionID),
      );
      if (answer.decision === "deny") throw new Error(answer.reason);
      const key = `${call.sessionID} ${call.callID}`;
      if (APPROVE_PROMPTS && answer.decision === "allow") allowed.add(key);
      else allowed.delete(key);
    },

    "tool.execute.after": async (call, result) => {
      allowed.delete(`${call.sessionID} ${call.callID}`);
      const metadata = { exit: result?.metadata?.exit, answers: result?.metadata?.answers };
      const { context } = await tell("PostToolUse", call.sessionID, { ...callFields(call, call.args), metadata });
      if (context && typeof result?.output === "string") result.output += `\n\n${context}`;
    },

    "experimental.session.compacting": async ({ sessionID }, output) => {
      if (sidecar.is(sessionID)) return;
      await told;
      const { context } = await tell("SessionStart", sessionID, { source: "compact" });
      if (context) output.context.push(context);
    },

    // The judge reads each case alone, so its cost does not grow and one answer does not sway the next.
    "experimental.chat.messages.transform": async (_, { messages }) => {
      if (sidecar.is(messages.at(-1)?.info.sessionID)) {
        messages.splice(0, Math.max(messages.findLastIndex(({ info }) => info.role === "user"), 0));
      }
    },

    tool: {
      intent_context: {
        description: INTENT_CONTEXT.description,
        args: INTENT_CONTEXT.args,
        execute: async ({ format }, { sessionID }) => {
          const { result } = await tell("IntentContext", sessionID, { format });
          return result ?? CANNOT_RUN.systemMessage;
        },
      },
    },

    dispose: async () => {
      loaded.delete(client);
      await told;
      await sidecar.close();
    },
  };
};

// Version 2

async function setup(host) {
  if (!host.tool || !existsSync(launcher())) return; // version 1 calls this too, and offers no hooks here
  const { directory } = host.location;
  const sessions = new Map();
  const allowed = new Set();
  const keyOf = (sessionID, callID) => `${sessionID} ${callID}`;

  function session(id) {
    if (!sessions.has(id)) sessions.set(id, {});
    return sessions.get(id);
  }

  async function tell(name, sessionID, fields = {}) {
    const known = session(sessionID);
    known.parent ??= await quietly(async () => (await host.session.get({ sessionID })).parentID ?? "");
    const answer = await report(name, sessionID, known, directory, { version: 2, ...fields });
    if (answer === CANNOT_RUN && !known.warned) {
      known.warned = true; // a plugin can show the user nothing, so the agent has to
      await remark(sessionID, `Tell the user this: ${answer.systemMessage}`);
    }
    return answer;
  }

  // For the agent. It is not a prompt, and starts no turn.
  function remark(sessionID, text) {
    return quietly(() => host.session.synthetic({ sessionID, text, resume: false }));
  }

  async function callFields({ tool, id, input }) {
    const servers = tool.includes("_") ? await quietly(async () => (await host.mcp.list()).data) : [];
    return { tool_name: tool, tool_input: input ?? {}, tool_use_id: id, mcp_servers: servers?.map(({ name }) => name) };
  }

  async function consult({ prompt, model }) {
    const named = model && { model: { providerID: model.providerID, id: model.modelID } };
    const generate = host.experimental?.generate ?? host.generate;
    return (await quietly(() => inTime(generate.text({ prompt, ...named }))))?.text || null;
  }

  // Returns only on a person's yes. The dialog shows nothing but the action's name, so that is the question.
  async function ask({ sessionID, agent, messageID, id }, { question, reason }) {
    const source = { type: "tool", messageID, id };
    const began = performance.now();
    const byPerson = () => performance.now() - began >= QUICKEST_PERSON_MS; // --auto answers at once, and unmarked
    try {
      await host.permission.assert({ sessionID, agent, action: question, resources: ["*"], source });
    } catch (error) {
      if (byPerson()) throw error; // their no, with any words that they added
    }
    if (!byPerson()) throw new Error(reason);
  }

  await host.session.hook("prompt", async ({ sessionID, messageID, prompt }) => {
    const known = session(sessionID);
    const { typed } = known;
    Object.assign(known, { prompt: messageID, typed: undefined, retried: false });
    const parts = [{ type: "text", text: prompt.text }];
    const { context } = await tell("UserPromptSubmit", sessionID, { parts, ...typed });
    if (context) await remark(sessionID, context);
  });

  await host.tool.hook("execute.before", async (call) => {
    session(call.sessionID).agent = call.agent;
    const fields = { ...(await callFields(call)), can_ask: Boolean(host.permission.assert) };
    const answer = await ruling((consulted) => tell("PreToolUse", call.sessionID, { ...fields, consulted }), consult);
    allowed.delete(keyOf(call.sessionID, call.id));
    if (answer.question) {
      await ask(call, answer).catch(async (error) => {
        await tell("Declined", call.sessionID, fields);
        throw error;
      });
    } else if (answer.decision === "deny") throw new Error(answer.reason);
    else if (APPROVE_PROMPTS && answer.decision === "allow") allowed.add(keyOf(call.sessionID, call.id));
  });

  await host.permission.hook("evaluate", (request) => {
    if (request.effect === "deny") return;
    if (request.action.startsWith("remit")) request.effect = "ask";
    else if (allowed.has(keyOf(request.sessionID, request.source?.id))) request.effect = "allow";
  });

  await host.tool.hook("execute.after", async (call) => {
    allowed.delete(keyOf(call.sessionID, call.id));
    if (call.status !== "completed") return;
    const { output, metadata } = call.result;
    const outcome = { exit: metadata?.exit, answers: metadata?.answers ?? output?.answers };
    const { context } = await tell("PostToolUse", call.sessionID, { ...(await callFields(call)), metadata: outcome });
    if (context) await remark(call.sessionID, context);
  });

  await host.session.hook("experimental.idle", async ({ sessionID }) => {
    const known = session(sessionID);
    const fields = { stop_hook_active: Boolean(known.retried) };
    try {
      const last = (await host.session.context({ sessionID })).findLast(({ type }) => type === "assistant");
      fields.parts = last?.content.filter(({ type }) => type === "text");
    } catch (error) {
      fields.transport_error = `the last message could not be fetched: ${error.message}`;
    }
    const { retry } = await tell("Stop", sessionID, fields);
    if (!retry) return;
    known.retried = true;
    await quietly(() => host.session.synthetic({ sessionID, text: retry }));
  });

  await host.session.hook("compaction", async ({ sessionID, system }) => {
    const { context } = await tell("SessionStart", sessionID, { source: "compact" });
    if (context) system.push({ type: "text", text: context });
  });

  await host.command.transform((commands) =>
    commands.add({
      name: "grill",
      description: GRILL.description,
      execute: async ({ sessionID, prompt, delivery }) => {
        session(sessionID).typed = { command: "grill", arguments: prompt.text };
        const text = GRILL.template.replace("$ARGUMENTS", () => prompt.text);
        await host.session.prompt({ ...prompt, sessionID, text, delivery });
      },
    }),
  );

  await host.tool.transform((tools) =>
    tools.add({
      name: "intent_context",
      description: INTENT_CONTEXT.description,
      input: { type: "object", properties: INTENT_CONTEXT.args },
      options: { codemode: false },
      execute: async ({ format }, { sessionID }) => {
        const { result } = await tell("IntentContext", sessionID, { format });
        return { content: result?.output ?? CANNOT_RUN.systemMessage };
      },
    }),
  );

  quietly(async () => {
    for await (const { type, data: about } of host.event.subscribe()) {
      if (type !== "session.deleted" || !sessions.has(about.sessionID)) continue;
      await tell("SessionDeleted", about.sessionID);
      sessions.delete(about.sessionID);
    }
  });
}

export default { id: "remit", server: Remit, setup };
