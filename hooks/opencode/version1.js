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
